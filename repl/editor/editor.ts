/** The line editor: what each key does to its state. It touches no terminal. */
import { openBrackets } from "../../lib/plan/batch.ts";
import { callOf, entriesOf, isComplete } from "../session/entries.ts";
import { type Candidate, complete, type Completion, type Names } from "./completion.ts";
import {
  type Draft,
  draftOf,
  left,
  lineEnd,
  lineStart,
  type Motion,
  replace,
  right,
  tokenLeft,
  transpose,
  vertically,
  wordLeft,
  wordRight,
} from "./draft.ts";

/** Text to insert, or a key by its name, such as `ctrl-a` or `alt-left`. */
export type Stroke = { readonly text: string } | { readonly key: string };

/** What the arrows and Tab are doing at present. */
export type Mode =
  | { readonly kind: "typing" | "cutting" | "other" }
  /** `at` is the selected candidate, or -1. `base` is the draft without it. */
  | { readonly kind: "menu"; readonly base: Draft; readonly offer: Completion; readonly at: number }
  /** `at` counts back through the past entries that hold the text of `base`. */
  | { readonly kind: "recall"; readonly base: Draft; readonly at: number }
  | { readonly kind: "search"; readonly base: Draft; readonly query: string; readonly at: number };

export interface Editor {
  readonly draft: Draft;
  readonly mode: Mode;
  /** The last text that was cut. */
  readonly cut: string;
  readonly undo: readonly Draft[];
}

type Action = (editor: Editor, names: Names) => Editor;

const OTHER: Mode = { kind: "other" };
const MOST_UNDO = 200;

export const EMPTY_EDITOR: Editor = { draft: draftOf(""), mode: OTHER, cut: "", undo: [] };

/** A run of typing, or of choosing from a list, is undone as one step. */
function change(editor: Editor, draft: Draft, mode: Mode = OTHER): Editor {
  const sameStep = draft.text === editor.draft.text ||
    (mode.kind === editor.mode.kind && mode.kind !== "other" && mode.kind !== "cutting");
  const undo = sameStep ? editor.undo : [...editor.undo.slice(-MOST_UNDO), editor.draft];
  return { ...editor, draft, mode, undo };
}

function insert(editor: Editor, text: string, mode?: Mode): Editor {
  const { draft } = editor;
  return change(editor, replace(draft, draft.cursor, draft.cursor, text), mode);
}

function move(motion: Motion): Action {
  return (editor) => change(editor, { ...editor.draft, cursor: motion(editor.draft) });
}

function erase(motion: Motion): (editor: Editor) => Editor {
  return (editor) => {
    const ends = [editor.draft.cursor, motion(editor.draft)];
    return change(editor, replace(editor.draft, Math.min(...ends), Math.max(...ends), ""));
  };
}

/** Cuts in a row join up, so that one paste brings them all back. */
function cut(motion: Motion): Action {
  return (editor) => {
    const { draft: { text, cursor }, mode } = editor;
    const to = motion(editor.draft);
    if (to === cursor) return editor;
    const kept = mode.kind === "cutting" ? editor.cut : "";
    const cut = to < cursor ? text.slice(to, cursor) + kept : kept + text.slice(cursor, to);
    return { ...erase(motion)(editor), cut, mode: { kind: "cutting" } };
  };
}

/** The past entries that hold a text, the latest first. A query in lower case ignores case. */
export function recalled(history: readonly string[], query: string): string[] {
  const exact = query !== query.toLowerCase();
  return history.filter((entry) => (exact ? entry : entry.toLowerCase()).includes(query)).reverse();
}

/** The rest of the latest entry that began as this one does. */
export function suggestion({ draft, mode }: Editor, history: readonly string[]): string {
  const { text, cursor } = draft;
  if (text === "" || cursor < text.length || mode.kind !== "typing") return "";
  const entry = history.findLast((one) => one.startsWith(text) && !one.includes("\n", cursor));
  return entry?.slice(cursor) ?? "";
}

/** A motion to the right, which at the end of the text takes up as much of the suggestion. */
function advance(motion: Motion): Action {
  return (editor, names) => {
    const rest = suggestion(editor, names.history);
    if (rest === "") return move(motion)(editor, names);
    return insert(editor, rest.slice(0, motion({ text: rest, cursor: 0 })), editor.mode);
  };
}

function choose(editor: Editor, mode: Mode & { kind: "menu" }, step: 1 | -1): Editor {
  const { base, offer: { from, candidates } } = mode;
  const at = ((mode.at < 0 && step < 0 ? 0 : mode.at) + step + candidates.length) %
    candidates.length;
  return change(editor, replace(base, from, base.cursor, candidates[at].inserted), { ...mode, at });
}

function sharedStart([{ label }, ...others]: readonly Candidate[]): string {
  const characters = [...label];
  while (!others.every((other) => other.label.startsWith(characters.join("")))) characters.pop();
  return characters.join("");
}

function tab(step: 1 | -1): Action {
  return (editor, names) => {
    const { draft, mode } = editor;
    if (mode.kind === "menu") return choose(editor, mode, step);
    const offer = complete(draft, names);
    const { from, candidates } = offer;
    if (candidates.length === 0) return editor;
    const only = candidates.length === 1;
    const sure = only ? candidates[0].inserted : sharedStart(candidates);
    const longer = only || sure.length >= draft.cursor - from;
    const base = longer ? replace(draft, from, draft.cursor, sure) : draft;
    return change(editor, base, only ? OTHER : { kind: "menu", base, offer, at: -1 });
  };
}

/** Up and down: through a menu, through the lines of the text, and then through history. */
function vertical(direction: -1 | 1): Action {
  return (editor, { history }) => {
    const { draft, mode } = editor;
    if (mode.kind === "menu") return choose(editor, mode, direction);
    const cursor = mode.kind === "recall" ? undefined : vertically(draft, direction);
    if (cursor !== undefined) return change(editor, { ...draft, cursor });
    const { base, at: last } = mode.kind === "recall" ? mode : { base: draft, at: -1 };
    const entries = recalled(history, base.text).filter((entry) => entry !== base.text);
    const at = last - direction;
    if (at < 0) return change(editor, base);
    if (at >= entries.length) return editor;
    return change(editor, draftOf(entries[at]), { kind: "recall", base, at });
  };
}

function search(
  editor: Editor,
  { history }: Names,
  wanted: Mode & { kind: "search" },
): Editor {
  const found = wanted.query === "" ? [] : recalled(history, wanted.query);
  const at = Math.max(0, Math.min(wanted.at, found.length - 1));
  return change(editor, at < found.length ? draftOf(found[at]) : wanted.base, { ...wanted, at });
}

/** A plan goes on further in for each open bracket. In a form, the indentation is the user's. */
const newLine: Action = (editor) => {
  const { text, cursor } = editor.draft;
  const entry = entriesOf(text.slice(0, cursor)).at(-1)!.text;
  const depth = callOf(entry) ? 0 : Math.max(0, openBrackets(entry));
  return insert(editor, "\n" + "  ".repeat(depth));
};

const cancel: Action = (editor) =>
  change(editor, "base" in editor.mode ? editor.mode.base : editor.draft);

const undo: Action = (editor) => ({
  ...editor,
  draft: editor.undo.at(-1) ?? editor.draft,
  undo: editor.undo.slice(0, -1),
  mode: OTHER,
});

const BINDINGS: readonly (readonly [keys: string, action: Action])[] = [
  ["left ctrl-b", move(left)],
  [
    "right ctrl-f",
    (editor, names) =>
      (suggestion(editor, names.history) ? advance(lineEnd) : move(right))(editor, names),
  ],
  ["alt-left ctrl-left alt-b", move(wordLeft)],
  ["alt-right ctrl-right alt-f", advance(wordRight)],
  ["home ctrl-a", move(lineStart)],
  ["end ctrl-e", advance(lineEnd)],
  ["ctrl-home alt-<", move(() => 0)],
  ["ctrl-end alt->", move(({ text }) => text.length)],
  ["up ctrl-p", vertical(-1)],
  ["down ctrl-n", vertical(1)],
  ["backspace", erase(left)],
  ["delete ctrl-d", erase(right)],
  ["ctrl-w", cut(tokenLeft)],
  ["alt-backspace", cut(wordLeft)],
  ["alt-d ctrl-delete alt-delete", cut(wordRight)],
  ["ctrl-u", cut((draft) => Math.min(lineStart(draft), left(draft)))],
  ["ctrl-k", cut((draft) => Math.max(lineEnd(draft), right(draft)))],
  ["ctrl-y", (editor) => insert(editor, editor.cut)],
  ["ctrl-t", (editor) => change(editor, transpose(editor.draft))],
  ["ctrl-z ctrl-_", undo],
  ["tab", tab(1)],
  ["shift-tab", tab(-1)],
  ["alt-enter", newLine],
  [
    "enter",
    (editor, names) =>
      editor.mode.kind === "menu" && editor.mode.at >= 0
        ? change(editor, editor.draft)
        : newLine(editor, names),
  ],
  ["escape ctrl-g", cancel],
  [
    "ctrl-r",
    (editor) =>
      change(editor, editor.draft, { kind: "search", base: editor.draft, query: "", at: 0 }),
  ],
];

const ACTIONS: ReadonlyMap<string, Action> = new Map(
  BINDINGS.flatMap(([keys, action]) => keys.split(" ").map((key) => [key, action] as const)),
);

/** The keys that stay within a search. Any other takes the entry found, and then does its own job. */
function searching(mode: Mode & { kind: "search" }, stroke: Stroke): typeof mode | undefined {
  if ("text" in stroke) return { ...mode, query: mode.query + stroke.text, at: 0 };
  const { key } = stroke;
  if (key === "ctrl-r" || key === "up") return { ...mode, at: mode.at + 1 };
  if (key === "ctrl-s" || key === "down") return { ...mode, at: mode.at - 1 };
  if (key !== "backspace") return undefined;
  return { ...mode, query: mode.query.slice(0, left(draftOf(mode.query))), at: 0 };
}

/** Whether Enter runs the text. An empty last line runs even an unfinished plan, to get its error. */
export function isReady({ draft: { text, cursor }, mode }: Editor): boolean {
  if (mode.kind === "search" || (mode.kind === "menu" && mode.at >= 0)) return false;
  return isComplete(text) || (cursor === text.length && /\n *\n *$/.test(text));
}

export function edit(editor: Editor, stroke: Stroke, names: Names): Editor {
  const { mode } = editor;
  if (mode.kind === "search") {
    const next = searching(mode, stroke);
    if (next) return search(editor, names, next);
    if ("key" in stroke && /^(enter|tab)$/.test(stroke.key)) return change(editor, editor.draft);
  }
  if ("key" in stroke) return ACTIONS.get(stroke.key)?.(editor, names) ?? editor;
  return insert(editor, stroke.text, { kind: "typing" });
}
