/** What the REPL shows, before it knows the width of the terminal. Blocks are plain data. */
import type { Derivation } from "../../lib/ccg/derivation.ts";
import { faint, type Line, type Span, span } from "./line.ts";

export interface Paragraph {
  readonly kind: "text";
  /** What stands before the first row, and before the others if that is not blank. */
  readonly lead: Line;
  readonly indent?: Line;
  readonly body: Line;
  /** It ends the last row if it fits there. */
  readonly aside: Line;
}

/** Source text with a lead on each line, and perhaps a caret under one of its offsets. */
export interface Source {
  readonly kind: "source";
  readonly leads: readonly [first: Line, other: Line];
  readonly text: Line;
  readonly caret?: number;
}

export type Block =
  | Paragraph
  /** The last column wraps. */
  | { readonly kind: "table"; readonly rows: readonly (readonly Line[])[] }
  /** Outlines, side by side where there is room. */
  | { readonly kind: "panels"; readonly panels: readonly (readonly Line[])[] }
  | { readonly kind: "derivation"; readonly derivation: Derivation }
  | Source
  | { readonly kind: "heading"; readonly title: string };

export const MARGIN: Span = span("  ");

export function text(body: Line, lead: Line = [MARGIN], aside: Line = []): Paragraph {
  return { kind: "text", lead, body, aside };
}

export const GAP: Block = text([], []);

/** A sentence of the REPL's own, in which `backquotes` mark what can be typed. */
export function prose(sentence: string, style: "plain" | "faint" = "plain"): Line {
  return sentence.split("`").map((piece, at) => span(piece, at % 2 === 1 ? "keyword" : style));
}

export function remark(sentence: string): Block {
  return text([span(sentence)]);
}

/** What the user might do next. */
export function hint(sentence: string): Block {
  return text(prose(sentence, "faint"));
}

export function warning(sentence: string, lead: Span = MARGIN): Block {
  return text([span(sentence)], [lead, span("! ", "warning")]);
}

export function source(text: Line, lead: Line = [MARGIN], caret?: number): Block {
  return { kind: "source", leads: [lead, lead], text, caret };
}

export function heading(title: string): Block {
  return { kind: "heading", title };
}

export function table(rows: readonly (readonly Line[])[]): Block {
  return { kind: "table", rows };
}

export function panels(...outlines: readonly (readonly Line[])[]): Block {
  return { kind: "panels", panels: outlines };
}

/** The lead of a numbered item. */
export function numeral(number: number): Line {
  return [faint(`${String(number).padStart(3)}  `)];
}
