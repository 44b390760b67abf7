/** What passes between a session and the terminal. All of it is plain data, to cross threads. */
import type { Block } from "../view/block.ts";
import type { Workspace } from "./workspace.ts";

/** What a session knows by name, for completion and hints. */
export interface Vocabulary {
  /** One for each entry of each fact. */
  readonly facts: readonly {
    readonly name: string;
    readonly parameters: readonly string[];
    readonly wording: string;
    /** The values known for each parameter. */
    readonly values: readonly (readonly string[])[];
  }[];
  readonly rules: readonly string[];
  /** The last form that `:parse` gave, on one line, or "". */
  readonly form: string;
  /** The last plan, or "". */
  readonly plan: string;
}

/** The part of an entry that has not run, and the place of the fault in it. */
export interface RefusedText {
  readonly text: string;
  readonly offset: number;
}

/** An entry that was refused. */
export interface Failure {
  readonly blocks: readonly Block[];
  /** Present if the fault lies in what was typed. */
  readonly refused?: RefusedText;
}

export type Ending =
  | { readonly kind: "done" | "quit" | "interrupted" }
  | { readonly kind: "failed"; readonly failure: Failure };

export type Request =
  | { readonly kind: "run" | "preview"; readonly text: string }
  /** Asks for any loaded file that has been saved to be loaded again. */
  | { readonly kind: "refresh" | "interrupt" };

/** How the first workspace loaded. */
export interface Opening {
  readonly kind: "opened";
  readonly ending: Ending;
  readonly vocabulary: Vocabulary;
}

export type Reply =
  | Opening
  | { readonly kind: "print"; readonly blocks: readonly Block[] }
  | { readonly kind: "preview"; readonly text: string; readonly blocks: readonly Block[] }
  | { readonly kind: "ended"; readonly ending: Ending }
  /** After each change. A session that must be killed starts again from its last workspace. */
  | { readonly kind: "state"; readonly vocabulary: Vocabulary; readonly workspace: Workspace };

/** A session as the terminal sees it. */
export interface Connection {
  send(request: Request): void;
  /** Replies that came before there was a listener are given to it at once. */
  listen(listener: (reply: Reply) => void): void;
}

export const NO_VOCABULARY: Vocabulary = { facts: [], rules: [], form: "", plan: "" };
