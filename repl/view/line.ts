/** Styled lines of text, and how they break to fit a terminal. */
import stringWidth from "string-width";
import { visible } from "../output/streams.ts";

/** What a stretch of text is. A number is the position of a fact in its plan. */
export type Style =
  | number
  | "plain"
  | "strong"
  | "faint"
  | "keyword"
  | "value"
  | "warning"
  | "error"
  | "selected";

export interface Span {
  readonly text: string;
  readonly style: Style;
}

export type Line = readonly Span[];

/** One character as a reader counts them, safe to send to a terminal. */
interface Cell extends Span {
  readonly width: number;
  /** Where it starts in the text of its line. */
  readonly offset: number;
}

const PRINTABLE_ASCII = /^[ -~]*$/;
let segmenter: Intl.Segmenter | undefined;

export function span(text: string, style: Style = "plain"): Span {
  return { text, style };
}

export function faint(text: string): Span {
  return span(text, "faint");
}

export function graphemesOf(text: string): string[] {
  if (PRINTABLE_ASCII.test(text)) return text.split("");
  return Array.from((segmenter ??= new Intl.Segmenter()).segment(text), ({ segment }) => segment);
}

/** The columns that a text takes once its control characters are shown. */
export function columnsOf(text: string): number {
  return PRINTABLE_ASCII.test(text) ? text.length : stringWidth(visible(text));
}

export function widthOf(line: Line): number {
  return line.reduce((width, { text }) => width + columnsOf(text), 0);
}

export function cellsOf(line: Line): Cell[] {
  const cells: Cell[] = [];
  let offset = 0;
  for (const { text, style } of line) {
    for (const grapheme of graphemesOf(text)) {
      cells.push({ text: visible(grapheme), style, width: columnsOf(grapheme), offset });
      offset += grapheme.length;
    }
  }
  return cells;
}

/** The same text in the fewest spans. */
export function merged(line: Line): Line {
  const spans: Span[] = [];
  for (const { text, style } of line) {
    if (spans.at(-1)?.style === style) spans.push(span(spans.pop()!.text + text, style));
    else if (text !== "") spans.push(span(text, style));
  }
  return spans;
}

export function blank(width: number): Span {
  return span(" ".repeat(Math.max(0, width)));
}

export function padded(line: Line, width: number): Line {
  return [...line, blank(width - widthOf(line))];
}

/** The part of a line between two offsets of its text. */
export function sliced(line: Line, from: number, to: number): Line {
  const spans: Span[] = [];
  let offset = 0;
  for (const { text, style } of line) {
    if (offset < to && offset + text.length > from) {
      spans.push(span(text.slice(Math.max(0, from - offset), to - offset), style));
    }
    offset += text.length;
  }
  return spans;
}

/** Cuts a line at its line ends. */
export function splitLines(text: Line): Line[] {
  const lines: Span[][] = [[]];
  for (const { text: whole, style } of text) {
    whole.split("\n").forEach((piece, at) => {
      if (at > 0) lines.push([]);
      if (piece !== "") lines[lines.length - 1].push(span(piece, style));
    });
  }
  return lines;
}

/** Breaks cells into rows: after a space where one is near, and otherwise anywhere. */
export function rowsOf(cells: readonly Cell[], width: number): Cell[][] {
  const rows: Cell[][] = [];
  let [start, used, opening] = [0, 0, 0];
  for (let at = 0; at < cells.length; at++) {
    const { text, width: columns } = cells[at];
    const hangs = text === " " && used <= width;
    if (used + columns > width && at > start && !hangs) {
      const end = opening > start ? opening : at;
      rows.push(cells.slice(start, end));
      [start, used, at] = [end, 0, end - 1];
      continue;
    }
    used += columns;
    if (text === " ") opening = at + 1;
  }
  return [...rows, cells.slice(start)];
}

export function wrapped(line: Line, width: number): Line[] {
  return rowsOf(cellsOf(line), width).map((row) =>
    merged(row.slice(0, row.findLastIndex(({ text }) => text !== " ") + 1))
  );
}

/** As much of a line as fits, with an ellipsis if that is not all. */
export function clipped(line: Line, width: number): Line {
  if (widthOf(line) <= width) return line;
  let used = 0;
  return merged([...cellsOf(line).filter((cell) => (used += cell.width) < width), faint("…")]);
}

/** "1 fact", "2 facts". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
