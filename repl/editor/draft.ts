/** The text being typed, with its cursor, and the places that the cursor can move to. */
import { columnsOf, graphemesOf } from "../view/line.ts";

export interface Draft {
  readonly text: string;
  /** In UTF-16 units, and never inside a character. */
  readonly cursor: number;
}

/** Finds a place from the cursor. */
export type Motion = (draft: Draft) => number;

/** No character of any script is longer, so a motion need look no further. */
const REACH = 64;
const WORD = String.raw`\p{L}\p{N}\p{M}_`;
const NEXT_WORD = new RegExp(`^[^${WORD}]*[${WORD}]*`, "u");
const IN_WORD = new RegExp(`[${WORD}]`, "u");

export function draftOf(text: string): Draft {
  return { text, cursor: text.length };
}

/** The draft with a stretch replaced, and the cursor after what is new. */
export function replace({ text }: Draft, from: number, to: number, inserted: string): Draft {
  return { text: text.slice(0, from) + inserted + text.slice(to), cursor: from + inserted.length };
}

export const left: Motion = ({ text, cursor }) =>
  cursor - (graphemesOf(text.slice(Math.max(0, cursor - REACH), cursor)).at(-1)?.length ?? 0);

export const right: Motion = ({ text, cursor }) =>
  cursor + (graphemesOf(text.slice(cursor, cursor + REACH))[0]?.length ?? 0);

/** Goes left over what is not `inside`, and then over what is. */
function leftOver(inside: RegExp): Motion {
  return ({ text, cursor }) => {
    for (const wanted of [false, true]) {
      for (let to; (to = left({ text, cursor })) < cursor; cursor = to) {
        if (inside.test(text.slice(to, cursor)) !== wanted) break;
      }
    }
    return cursor;
  };
}

export const wordLeft: Motion = leftOver(IN_WORD);

/** To the start of a value or a name, which may hold hyphens, dots and slashes. */
export const tokenLeft: Motion = leftOver(/[^\s,([]/);

export const wordRight: Motion = ({ text, cursor }) =>
  cursor + NEXT_WORD.exec(text.slice(cursor))![0].length;

export const lineStart: Motion = ({ text, cursor }) => text.slice(0, cursor).lastIndexOf("\n") + 1;

export const lineEnd: Motion = ({ text, cursor }) => (text + "\n").indexOf("\n", cursor);

/** The same column of the line above or below, if there is such a line. */
export function vertically(draft: Draft, direction: -1 | 1): number | undefined {
  const { text } = draft;
  const beyond = direction < 0 ? lineStart(draft) - 1 : lineEnd(draft) + 1;
  if (beyond < 0 || beyond > text.length) return undefined;
  let columns = columnsOf(text.slice(lineStart(draft), draft.cursor));
  let cursor = lineStart({ text, cursor: beyond });
  for (const grapheme of graphemesOf(text.slice(cursor, lineEnd({ text, cursor })))) {
    if ((columns -= columnsOf(grapheme)) < 0) break;
    cursor += grapheme.length;
  }
  return cursor;
}

/** Swaps the characters on either side of the cursor, or at the end of a line the last two. */
export function transpose(draft: Draft): Draft {
  const { text } = draft;
  const cursor = draft.cursor === lineEnd(draft) ? left(draft) : draft.cursor;
  const [from, to] = [left({ text, cursor }), right({ text, cursor })];
  if (from < lineStart(draft) || from === cursor) return draft;
  return replace(draft, from, to, text.slice(cursor, to) + text.slice(from, cursor));
}
