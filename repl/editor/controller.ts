/** The interactive REPL without its terminal: keys and replies in, a screen's state out. */
import { printFault } from "../../lib/diagnostics/errors.ts";
import { FileError } from "../input/text.ts";
import { namesIn, workspaceNames } from "../session/home.ts";
import {
  type Connection,
  type Ending,
  type Failure,
  NO_VOCABULARY,
  type Reply,
} from "../session/protocol.ts";
import { type Block, GAP, hint, warning } from "../view/block.ts";

import { edit, EMPTY_EDITOR, isReady, type Stroke } from "./editor.ts";
import { type Prompt, viewRefused, viewTyped } from "./frame.ts";
import { readHistory, recordEntry, withEntry } from "./history.ts";

export interface Screen extends Prompt {
  /** What has been printed, since the screen was last cleared. */
  readonly transcript: readonly Block[];
  /** How many times the screen has been cleared. */
  readonly page: number;
  /** The entry that is running. It joins the transcript with its first output. */
  readonly running: { readonly text: string; readonly echoed: boolean } | undefined;
  readonly finished: boolean;
}

export class Controller {
  readonly #connection: Connection;
  readonly #home: string;
  readonly #listeners = new Set<() => void>();
  /** Entries made while another ran. Null asks to leave once they are done. */
  readonly #waiting: (string | null)[] = [];
  #keepsHistory = true;
  #screen: Screen;

  /** `example` is the oldest entry of every history, so that ↑ has something to give at first. */
  constructor(connection: Connection, home: string, welcome: readonly Block[], example: string) {
    [this.#connection, this.#home] = [connection, home];
    this.#screen = {
      editor: EMPTY_EDITOR,
      history: [example],
      vocabulary: NO_VOCABULARY,
      preview: [],
      fault: undefined,
      transcript: [...welcome, GAP],
      page: 0,
      running: undefined,
      finished: false,
    };
    this.#withHistory(() =>
      this.#update({ history: [...new Set([example, ...readHistory(home)])] })
    );
    connection.listen((reply) => this.#receive(reply));
  }

  readonly screen = (): Screen => this.#screen;

  readonly subscribe = (listener: () => void): () => void => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  press(stroke: Stroke): void {
    const { editor, history, vocabulary, fault, finished, page } = this.#screen;
    const key = "key" in stroke ? stroke.key : "";
    if (finished) return;
    if (key === "ctrl-c") return this.#abandon();
    if (fault?.offset === editor.draft.cursor && "text" in stroke && stroke.text.startsWith(":")) {
      // A colon mends nothing: it is the start of a command, such as :quit.
      this.#abandon();
      return this.press(stroke);
    }
    if (key === "ctrl-d" && editor.draft.text === "") return this.#enqueue(null);
    if (key === "ctrl-l") return this.#update({ transcript: [], page: page + 1 });
    if (key === "enter" && isReady(editor)) return this.#enter(editor.draft.text);
    const workspaces = (): string[] => workspaceNames(this.#home);
    const next = edit(editor, stroke, { history, vocabulary, files: namesIn, workspaces });
    if (next.draft.text === editor.draft.text) return this.#update({ editor: next });
    this.#update({ editor: next, fault: undefined, ...next.draft.text === "" && { preview: [] } });
    this.#askPreview();
  }

  /** Looks for loaded files that have been saved. */
  refresh(): void {
    if (!this.#screen.running) this.#connection.send({ kind: "refresh" });
  }

  #update(changes: Partial<Screen>): void {
    this.#screen = { ...this.#screen, ...changes };
    for (const listener of this.#listeners) listener();
  }

  #print(...blocks: readonly Block[]): void {
    const { transcript, running, vocabulary } = this.#screen;
    const echo = running && !running.echoed ? [viewTyped(running.text.trimEnd(), vocabulary)] : [];
    this.#update({
      transcript: transcript.concat(echo, blocks),
      running: running && { ...running, echoed: true },
    });
  }

  /** A history file that cannot be used is said once, and the REPL goes on without it. */
  #withHistory(use: () => void): void {
    try {
      if (this.#keepsHistory) use();
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      this.#keepsHistory = false;
      this.#print(warning(`history is not kept: ${printFault(error)}`));
    }
  }

  #askPreview(): void {
    const { editor: { draft: { text } }, running } = this.#screen;
    if (!running && text !== "") this.#connection.send({ kind: "preview", text });
  }

  #clearPrompt(): void {
    const editor = { ...EMPTY_EDITOR, cut: this.#screen.editor.cut };
    this.#update({ editor, preview: [], fault: undefined });
  }

  #abandon(): void {
    const { editor: { draft: { text } }, running, vocabulary, fault } = this.#screen;
    this.#waiting.length = 0;
    this.#clearPrompt();
    if (running) this.#connection.send({ kind: "interrupt" });
    else if (fault) {
      this.#print(viewRefused({ text, offset: fault.offset }, vocabulary), ...fault.blocks, GAP);
    } else if (text !== "") this.#print(viewTyped(text, vocabulary, "^C"));
    else this.#print(viewTyped("", vocabulary, "^C  (Ctrl-D leaves)"));
  }

  #enter(text: string): void {
    const entry = text.trimEnd();
    this.#clearPrompt();
    if (entry === "") {
      return this.#screen.running ? undefined : this.#print(viewTyped("", NO_VOCABULARY));
    }
    this.#update({ history: withEntry(this.#screen.history, entry) });
    this.#withHistory(() => recordEntry(this.#home, entry));
    this.#enqueue(text);
  }

  #enqueue(entry: string | null): void {
    this.#waiting.push(entry);
    if (!this.#screen.running) this.#next();
  }

  #next(): void {
    const text = this.#waiting.shift();
    if (text === undefined) return this.#askPreview();
    if (text === null) return this.#update({ finished: true });
    this.#update({ running: { text, echoed: false } });
    this.#connection.send({ kind: "run", text });
  }

  /** A refused entry goes back into the prompt, unless the user has already typed on. */
  #refuse({ blocks, refused }: Failure): void {
    const { editor, vocabulary } = this.#screen;
    if (!refused) return this.#print(...blocks, GAP);
    this.#update({ running: undefined });
    if (editor.draft.text !== "" || this.#waiting.length > 0) {
      return this.#print(viewRefused(refused, vocabulary), ...blocks, GAP);
    }
    const { text, offset } = refused;
    this.#update({
      editor: { ...editor, draft: { text, cursor: offset } },
      fault: { blocks, offset },
    });
  }

  #end(ending: Ending): void {
    if (ending.kind === "failed") this.#refuse(ending.failure);
    else if (ending.kind === "interrupted") this.#print(hint("Interrupted."), GAP);
    else this.#print(...ending.kind === "quit" ? [] : [GAP]);
    this.#update({ running: undefined, finished: ending.kind === "quit" });
    if (ending.kind !== "quit") this.#next();
  }

  #receive(reply: Reply): void {
    const { editor, running } = this.#screen;
    if (reply.kind === "ended") this.#end(reply.ending);
    else if (reply.kind === "print" && reply.blocks.length > 0) this.#print(...reply.blocks);
    else if (reply.kind === "preview" && reply.text === editor.draft.text && !running) {
      this.#update({ preview: reply.blocks });
    } else if (reply.kind === "state") {
      this.#update({ vocabulary: reply.vocabulary });
      this.#askPreview();
    }
  }
}
