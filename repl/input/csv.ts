/** Tables in text files, as people save them: any separator, a title, cells of several lines. */
import Papa from "papaparse";
import { type Place, RecordError } from "../../lib/diagnostics/errors.ts";
import { LIMITS } from "../../lib/diagnostics/limits.ts";
import { isAside, mayBeNote } from "../../lib/records/annotations.ts";
import { byLikelihood, type Header, headerOf, isFullWidth, TITLE_ROWS } from "./header.ts";
import { type PlaceCell, Table, type TableRow } from "./table.ts";

const SEPARATORS = [",", ";", "\t", "|"];

/** One row, and the lines that it takes. */
interface Cut {
  readonly text: string;
  readonly lines: number;
  readonly cells: readonly string[];
  readonly unclosed: boolean;
}

interface Candidate extends Header {
  readonly separator: string;
  readonly start: number;
  readonly cut: Cut;
}

/** For each separator, a quoted cell with the spaces before it. */
const PADDED = new Map(SEPARATORS.map((separator) => [
  separator,
  new RegExp(`(^|[${separator}]) *("[^"]*(?:""[^"]*)*(?:" *$|"|$))`, "g"),
]));

/** Made once, since `Papa.parse` takes longer to set itself up than to read a line. */
const PARSERS = new Map(
  SEPARATORS.map((delimiter) => [delimiter, new Papa.Parser({ delimiter, newline: "\n" })]),
);

function parse(text: string, delimiter: string): Papa.ParseResult<string[]> {
  // The parser takes a quotation mark after a space for part of the value.
  const tight = / "|" +$/.test(text)
    ? text.replace(PADDED.get(delimiter)!, (_, before, cell) => before + cell.replace(/" +$/, '"'))
    : text;
  return PARSERS.get(delimiter)!.parse(tight, 0, false);
}

/** The row that starts at a line; undefined if a quoted cell may yet be closed by a line to come. */
function cutAt(
  lines: readonly string[],
  start: number,
  separator: string,
  ended: boolean,
): Cut | undefined {
  for (let end = start + 1; end <= lines.length; end++) {
    if (end > start + 1 && !lines[end - 1].includes('"')) continue;
    const text = end === start + 1 ? lines[start] : lines.slice(start, end).join("\n");
    const { data: [cells = []], errors: [error] } = parse(text, separator);
    if (!error) return { text, lines: end - start, cells, unclosed: false };
    if (error.code !== "MissingQuotes") return strayAt(lines[start], separator);
  }
  return ended ? strayAt(lines[start], separator) : undefined;
}

/** The lines that a stray quotation mark would swallow are rows of their own. */
function strayAt(text: string, separator: string): Cut {
  const [cells = []] = parse(text, separator).data;
  return { text, lines: 1, cells, unclosed: true };
}

/** Whether two cells look like the halves of one: "1" and "200", or "Smith" and " John". */
function looksSpilled(cells: readonly string[]): boolean {
  const padded = cells.slice(1).filter(Boolean).map((cell) => cell.startsWith(" "));
  return (padded.includes(true) && padded.includes(false)) ||
    cells.some((cell, at) =>
      /^\D{0,4}\d{1,3}$/.test(cell) && /^\d{3}(\.\d+)?$/.test(cells[at + 1])
    );
}

export class CsvReader {
  /** Known once the header is found, unless that has a single cell. */
  separator: string | undefined;
  readonly #file: string;
  readonly #columns: readonly string[];
  readonly #lines: string[] = [];
  /** The number of the first of those. */
  #number = 1;
  #table: Table | undefined;
  /** The fewest cells that a row has had, and whether any has shown no sign of a spilled cell. */
  #fewest = Infinity;
  #sound = false;
  #rows = 0;

  /** `columns` are those that the table must have. */
  constructor(file: string, columns: readonly string[]) {
    this.#file = file;
    this.#columns = columns;
  }

  /** The rows that one more line completes, or with none, those that are left. */
  *add(line: string | undefined): Generator<TableRow> {
    const ended = line === undefined;
    if (!ended) this.#lines.push(line);
    // Only a quotation mark can close a cell that is open.
    const full = this.#lines.length >= LIMITS.characters.most;
    if (this.#table && !ended && !full && this.#lines.length > 1 && !line.includes('"')) return;
    this.#table ??= this.#findHeader(ended || this.#lines.length >= TITLE_ROWS);
    while (this.#table && this.#lines.length > 0) {
      const last = ended || this.#lines.length >= LIMITS.characters.most;
      const cut = cutAt(this.#lines, 0, this.separator ?? ",", last);
      if (!cut) return;
      const row = this.#row(this.#table, cut);
      if (row) yield row;
    }
    if (ended && this.#rows === 0 && this.#table?.fault) throw this.#table.fault;
  }

  /** How many of the columns a line names. */
  namedIn(line: string): number {
    return Math.max(
      ...SEPARATORS.map((one) => headerOf(cutAt([line], 0, one, true)!.cells, this.#columns).named),
    );
  }

  /** The first row that names all the columns, with any separator; failing that, the likeliest. */
  #findHeader(ended: boolean): Table | undefined {
    // With no names to look for, a title is known by being narrower than the rows below it.
    const nameless = this.#columns.length === 0;
    if (nameless && !ended) return undefined;
    const candidates: Candidate[] = [];
    for (const separator of SEPARATORS) {
      for (let start = 0; start < this.#lines.length;) {
        const cut = cutAt(this.#lines, start, separator, ended);
        if (!cut) break;
        if (cut.text.trim() !== "") {
          candidates.push({ ...headerOf(cut.cells, this.#columns), separator, start, cut });
        }
        start += cut.lines;
      }
    }
    const fits = (one: Candidate): number =>
      +(nameless &&
        isFullWidth(
          one.cells,
          candidates.filter((row) => row.separator === one.separator).map(({ cells }) => cells),
        ));
    const [best] = candidates.sort((a, b) =>
      byLikelihood(a, b) || fits(b) - fits(a) || a.start - b.start ||
      b.cells.length - a.cells.length
    );
    if (!best || (!ended && best.named < this.#columns.length)) return undefined;
    this.separator = best.cells.length > 1 ? best.separator : undefined;
    this.#take(best.start);
    const place = this.#placer(best.cut);
    this.#take(best.cut.lines);
    return new Table(best, this.#columns, place);
  }

  #take(lines: number): void {
    this.#lines.splice(0, lines);
    this.#number += lines;
  }

  #placer({ text, cells }: Cut): PlaceCell {
    const [file, line] = [this.#file, this.#number];
    return (cell): Place => {
      let offset = 0;
      for (let at = 0; at <= cell && at < cells.length; at++) {
        const from = at === 0 ? 0 : offset + cells[at - 1].length + 1;
        offset = Math.max(from, text.indexOf(cells[at], from));
      }
      if (!text.includes("\n")) return { file, line, column: offset + 1 };
      const before = text.slice(0, offset).split("\n");
      return { file, line: line + before.length - 1, column: before.at(-1)!.length + 1 };
    };
  }

  #row(table: Table, cut: Cut): TableRow | undefined {
    const [{ cells }, place] = [cut, this.#placer(cut)];
    this.#take(cut.lines);
    const row = table.row(cells, place, () => {
      const spilled = this.#spill(cells, table.header.keys);
      if (!cut.unclosed && spilled < 0) return undefined;
      const named = table.header.keys.findLastIndex(Boolean) + 1;
      const message = cut.unclosed
        ? 'a quotation mark is not closed; write a cell with one as "a ""b"" c"'
        : `this row has ${cells.length} cells and the header ${named}; ` +
          `a cell that holds ${JSON.stringify(this.separator ?? ",")} needs double quotes`;
      return new RecordError({ message, ...place(cut.unclosed ? cells.length : spilled) });
    });
    if (!row) return undefined;
    this.#rows++;
    if (isAside(row) || mayBeNote(row)) return row;
    if (cells.length >= table.header.keys.length) {
      this.#fewest = Math.min(this.#fewest, cells.length);
      this.#sound ||= !looksSpilled(cells);
    }
    return row;
  }

  /** The first cell too many, or -1. Empty ones are harmless only where every row ends with them. */
  #spill(cells: readonly string[], keys: readonly string[]): number {
    const named = keys.findLastIndex(Boolean) + 1;
    if (cells.length <= named) return -1;
    const extra = cells.findIndex((cell, at) => at >= named && cell.trim() !== "");
    const suspect = (this.separator ?? ",") === "," && looksSpilled(cells);
    if (extra >= keys.length || (extra >= 0 && suspect)) return extra;
    if (cells.length <= keys.length) return -1;
    return cells.length > this.#fewest || (suspect && !this.#sound) ? keys.length : -1;
  }
}
