/** Tables as people save them: any separator, a title above the header, empty rows. */
import Papa from "papaparse";
import { fold } from "../../lib/plan/domain.ts";
import type { LocateCell } from "../../lib/records/records.ts";
import { type Place, RecordError } from "../../lib/diagnostics/errors.ts";
import { LIMITS } from "../../lib/diagnostics/limits.ts";
import type { Fields } from "../../lib/diagnostics/objects.ts";
import { didYouMean } from "../../lib/diagnostics/suggest.ts";

export interface TableRow {
  readonly fields: Fields;
  /** The header and the cells, as they stand in the file. */
  readonly header: readonly string[];
  readonly cells: readonly string[];
  readonly locate: LocateCell;
  /** Why the row cannot be used, if it cannot. */
  readonly fault: RecordError | undefined;
}

interface Line {
  readonly text: string;
  readonly number: number;
}

interface Header extends Line {
  readonly cells: readonly string[];
  readonly delimiter: string;
  /** For each cell, the column that it names, as the domain spells it. */
  readonly keys: readonly string[];
  readonly named: number;
}

/** How far down the header may stand. */
const TITLE_LINES = 50;

export class TableReader {
  readonly #file: string;
  readonly #columns: readonly string[];
  #lines: Line[] = [];
  #count = 0;
  #header: Header | undefined;
  /** What is wrong with the header, and so with every row. */
  #fault: RecordError | undefined;

  /** `columns` are those that the table must have. */
  constructor(file: string, columns: readonly string[]) {
    this.#file = file;
    this.#columns = columns;
  }

  /** The rows that one more line completes, or with none, those that are left. */
  *add(text: string | undefined): Generator<TableRow> {
    if (text !== undefined) this.#lines.push({ text, number: ++this.#count });
    if (!this.#header) this.#findHeader(text === undefined);
    while (this.#header && this.#lines.length > 0) {
      const row = this.#row(this.#header, text === undefined);
      if (row === "unfinished") return;
      if (row) yield row;
    }
  }

  /** How many of the columns a line names. */
  namedIn(text: string): number {
    return this.#asHeader({ text, number: 0 }).named;
  }

  #asHeader(line: Line): Header {
    const { data: [cells = []], meta: { delimiter } } = Papa.parse<string[]>(line.text);
    const keys = cells.map((cell) =>
      this.#columns.find((column) => column === cell.trim()) ??
        this.#columns.find((column) => fold(column) === fold(cell)) ?? cell.trim()
    );
    const named = this.#columns.filter((column) => keys.some((key) => fold(key) === fold(column)));
    return { ...line, cells, delimiter, keys, named: named.length };
  }

  /** The first line that names all the columns; failing that, the one that names most. */
  #findHeader(ended: boolean): void {
    const last = this.#lines.at(-1);
    if (!last) return;
    let header = this.#asHeader(last);
    if (header.named < this.#columns.length || last.text.trim() === "") {
      if (!ended && this.#lines.length < TITLE_LINES) return;
      [header] = this.#lines.filter(({ text }) => text.trim() !== "")
        .map((line) => this.#asHeader(line))
        .sort((a, b) =>
          b.named - a.named || Math.sign(b.cells.length - 1) - Math.sign(a.cells.length - 1)
        );
      if (!header) return void (this.#lines = []);
    }
    this.#lines = this.#lines.filter(({ number }) => number > header.number);
    this.#header = header;
    this.#fault = this.#faultOf(header);
  }

  #faultOf(header: Header): RecordError | undefined {
    const { keys, cells } = header;
    const fail = (message: string, cell: number): RecordError =>
      new RecordError({ message, ...this.#placeOf(header, cells, cell) });
    const twice = keys.findIndex((key, at) =>
      this.#columns.includes(key) && keys.indexOf(key) < at
    );
    if (twice >= 0) return fail(`two columns are named "${keys[twice]}"; rename one`, twice);
    const missing = this.#columns.filter((one) => !keys.some((key) => fold(key) === fold(one)));
    if (missing.length === 0) return undefined;
    const spare = keys.filter((key) => key !== "" && !this.#columns.includes(key));
    const near = missing.map((column) => didYouMean(column, spare)).find(Boolean);
    const hint = missing.includes("rows")
      ? "; --group-by COLUMN makes {rows}"
      : near ?? `; it has ${keys.filter(Boolean).slice(0, 20).join(", ")}`;
    const names = missing.map((column) => `"${column}"`).join(", ");
    const cell = keys.findIndex((key) => near?.includes(JSON.stringify(key)));
    return fail(`the table has no column ${names}${hint}`, cell);
  }

  #placeOf({ text, number }: Line, cells: readonly string[], cell: number): Place {
    let offset = 0;
    for (let at = 0; at <= cell && at < cells.length; at++) {
      const from = at === 0 ? 0 : offset + cells[at - 1].length + 1;
      offset = Math.max(from, text.indexOf(cells[at], from));
    }
    const before = text.slice(0, offset).split("\n");
    return {
      file: this.#file,
      line: number + before.length - 1,
      column: before.at(-1)!.length + 1,
    };
  }

  /** Takes the lines of the next row. An empty row, or the header again, gives nothing. */
  #row(header: Header, ended: boolean): TableRow | "unfinished" | undefined {
    const { delimiter, keys } = header;
    const { number } = this.#lines[0];
    let [text, used] = ["", 0];
    let parsed: Papa.ParseResult<string[]>;
    const parse = (lines: number): Papa.ParseResult<string[]> => {
      [text, used] = [this.#lines.slice(0, lines).map(({ text }) => text).join("\n"), lines];
      return Papa.parse<string[]>(text, { delimiter, newline: "\n" });
    };
    do parsed = parse(used + 1); while (
      parsed.errors[0]?.code === "MissingQuotes" && used < this.#lines.length &&
      (used = this.#nextQuote(used)) < this.#lines.length
    );
    const open = parsed.errors[0]?.code === "MissingQuotes";
    // A quoted cell with more lines than a value may have characters is taken as never closed.
    if (open && !ended && this.#lines.length < LIMITS.characters.most) {
      return "unfinished";
    }
    // The lines that a stray quotation mark has swallowed are rows of their own.
    if (parsed.errors.length > 0) parsed = parse(1);
    this.#lines.splice(0, used);
    const [cells = []] = parsed.data;
    if (cells.every((cell) => cell.trim() === "")) return undefined;
    if (header.cells.every((name, at) => fold(name) === fold(cells[at] ?? ""))) return undefined;
    const place = (cell: number): Place => this.#placeOf({ text, number }, cells, cell);
    const extra = cells.findIndex((cell, at) => at >= keys.length && cell.trim() !== "");
    const message = parsed.errors.length > 0
      ? 'a quotation mark is not closed; write a cell with one as "a ""b"" c"'
      : `this row has ${cells.length} cells and the header ${keys.length}; ` +
        `a cell that holds ${JSON.stringify(delimiter)} needs double quotes`;
    const broken = parsed.errors.length > 0 || extra >= 0;
    return {
      fields: Object.fromEntries(keys.map((key, at) => [key, cells[at] ?? ""])),
      header: header.cells,
      cells,
      locate: (column) => place(column === undefined ? 0 : keys.indexOf(column)),
      fault: this.#fault ??
        (broken
          ? new RecordError({ message, ...place(extra < 0 ? cells.length : extra) })
          : undefined),
    };
  }

  /** The first line from `start` on that could close a quoted cell. */
  #nextQuote(start: number): number {
    const at = this.#lines.findIndex(({ text }, at) => at >= start && text.includes('"'));
    return at < 0 ? this.#lines.length : at;
  }
}
