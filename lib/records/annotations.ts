/** The rows of a table that are not data: units under the header, and notes below the last row. */
import { ASIDE, BRACKETED, FOOTNOTE, NOTE, UNIT } from "../english/tables/labels.ts";
import { numeralOf } from "../values/numbers.ts";
import { ordersOf, readMoment } from "../values/dates.ts";
import { isGapMark, mayBeGapMark } from "./gaps.ts";

/** A row as it stands in its table. */
export interface Layout {
  readonly cells: readonly unknown[];
  /** How many columns the header names. */
  readonly width: number;
  /** Whether an empty row stands above it. */
  readonly apart: boolean;
}

function textsOf({ cells }: Layout): string[] {
  return cells.map((cell) => String(cell ?? "").trim());
}

function isFigure(text: string): boolean {
  return !!numeralOf(text) || !!readMoment(text) || ordersOf(text).length > 0;
}

/** Whether a row is not data wherever it stands. */
export function isAside(row: Layout): boolean {
  const first = String(row.cells[0] ?? "").trim();
  if (!ASIDE.test(first) && !(row.width > 1 && NOTE.test(first))) return false;
  return textsOf(row).slice(1).every((text) => /^([-=:]{3,})?$/.test(text));
}

/** Whether a row reads as a note, if no data follows it. `apart` says that an empty row came before. */
export function mayBeNote(row: Layout, apart: boolean = row.apart): boolean {
  const first = String(row.cells.find((cell) => cell !== "") ?? "").trim();
  if (NOTE.test(first)) return true;
  // "Source" may have a cell to itself.
  if (NOTE.test(`${first}:`)) {
    const rest = textsOf(row).filter(Boolean).slice(1);
    return !rest.some((text) => numeralOf(text)) && (apart || rest.join(" ").split(" ").length > 3);
  }
  const filled = row.cells.filter((cell) => cell !== "").length;
  if (filled > 1 && !apart && row.cells.length === row.width) return false;
  const texts = textsOf(row).filter(Boolean);
  // The commas of a sentence part it into cells, each with a space before it.
  const whole = row.cells.every((cell, at) => at === 0 || cell === "" || /^ \S/.test(String(cell)));
  if (row.width === 1 || (texts.length > 1 && !(whole && (apart || FOOTNOTE.test(first))))) {
    return false;
  }
  const words = first.split(" ").length;
  if (texts.length > 1) return FOOTNOTE.test(first) || (words > 3 && !texts.some(isFigure));
  // A name has capitals, but a sentence ends in lower-case words.
  const prose = / \p{Ll}+ \p{Ll}+$/u.test(first) && (words > 4 || row.cells.length < row.width);
  return FOOTNOTE.test(first) || prose || (words > 3 && /[.:]$|: /.test(first)) ||
    (apart && (words > 2 || first.includes(":") || row.cells.length < row.width && words > 1));
}

/** Whether the first row could be one of units: it has only short cells, and no number. */
export function mayBeUnits(row: Layout): boolean {
  return textsOf(row).every((text) =>
    text.length <= 20 && (!isFigure(text) || /^\D*000\D*$/.test(text))
  );
}

/** Whether such a row has known units above its numbers, or else no words but there or in brackets. */
export function isUnits(row: Layout, below: readonly Layout[]): boolean {
  const rows = below.slice(0, 20).map(textsOf);
  const headsFigures = (at: number): boolean => {
    const cells = rows.map((texts) => texts[at] ?? "")
      .filter((text) => !isGapMark(text) && !mayBeGapMark(text));
    return 2 * cells.filter(isFigure).length > cells.length;
  };
  const texts = textsOf(row);
  const above = texts.filter((text, at) => text !== "" && headsFigures(at));
  if (above.length === 0) return false;
  return above.every((text) => UNIT.test(text)) ||
    texts.every((text, at) => /^-?$/.test(text) || BRACKETED.test(text) || headsFigures(at));
}
