/** All that a session has been told, as plain data. Everything else is worked out from it. */
import { isAbsolute, relative, resolve } from "node:path";
import type { Dialect } from "../../lib/english/words/inflect.ts";

/** What one `:fact` did. */
export interface FactEdit {
  readonly signature: string;
  readonly wording: string;
  /** Whether it joins the fact's other wordings, and does not replace them. */
  readonly added: boolean;
}

export interface Preferences {
  readonly n: number;
  readonly seed?: string;
  readonly dialect?: Dialect;
  readonly fallback: "glue" | "greedy" | "none";
  readonly preview: boolean;
}

/** A source is the name of something built in, or an absolute path. */
interface Sources {
  readonly domain?: string;
  /** Without these, the rules are a compiled domain's own, or else the built-in ones. */
  readonly rules?: readonly string[];
  readonly model?: string;
  readonly grammar?: string;
}

/** The loaded file of plans or rows. A workspace has its path, and no copy. */
export interface Table {
  readonly path: string;
  readonly sheet?: string;
  readonly groupBy?: string;
  /** The number of the row or plan that the last plan is, from 1. */
  readonly picked?: number;
}

export interface Workspace extends Sources {
  /** The text of each file as it was loaded, by absolute path. */
  readonly files: Readonly<Record<string, string>>;
  readonly facts: readonly FactEdit[];
  /** The rules that `:teach` has learned or reweighed, by name, in the notation of a rule file. */
  readonly taught: Readonly<Record<string, string>>;
  /** The names of the rules that are switched off. */
  readonly off: readonly string[];
  readonly preferences: Preferences;
  /** The last plan. */
  readonly plan?: string;
  readonly table?: Table;
}

export const NEW_WORKSPACE: Workspace = {
  files: {},
  facts: [],
  taught: {},
  off: [],
  preferences: { n: 4, fallback: "glue", preview: true },
};

export function sourceOf(given: string, ...builtin: readonly string[]): string {
  return builtin.includes(given) ? given : resolve(given);
}

/** A source as a person would type it from here, unless that would mean something else. */
export function nameOfSource(source: string): string {
  if (!isAbsolute(source)) return source;
  const near = relative(".", source);
  return /^(\.\.|(-|builtin|restaurants|insights|)$)/.test(near) ? source : near;
}
