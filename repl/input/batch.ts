/** The inputs in a file, one at a time: plans, in notation or JSON, or rows of data. */
import { extname } from "node:path";
import { PlanCutter, type PlanText } from "../../lib/plan/batch.ts";
import { checkPlan, looksLikePlan } from "../../lib/plan/check.ts";
import { type DomainOf, fold } from "../../lib/plan/domain.ts";
import { readPlan } from "../../lib/plan/notation.ts";
import type { Plan } from "../../lib/plan/plan.ts";
import { Columns } from "../../lib/records/columns.ts";
import { withoutPositions } from "../../lib/records/fields.ts";
import type { Layout } from "../../lib/records/annotations.ts";
import type { Observer } from "../../lib/records/evaluate.ts";
import { columnOf, groupOf, groupRows } from "../../lib/records/groups.ts";
import { Lookahead } from "../../lib/records/lookahead.ts";
import { type LocateCell, planOfRow } from "../../lib/records/records.ts";
import { columnsOf } from "../../lib/records/vocabulary.ts";
import type { Template } from "../../lib/plan/template.ts";
import {
  type Fault,
  isSyndetonError,
  PlanError,
  RecordError,
  type SyndetonError,
} from "../../lib/diagnostics/errors.ts";
import { type Fields, isObject, type Path } from "../../lib/diagnostics/objects.ts";
import { didYouMean } from "../../lib/diagnostics/suggest.ts";
import { CsvReader } from "./csv.ts";
import { type Located, readJson, withAllDigits } from "./document.ts";
import type { TableRow } from "./table.ts";
import { FileError, nameOf, readStretches } from "./text.ts";

export const SOURCES = ["plan", "json", "jsonl", "csv", "tsv", "xlsx"] as const;
type Source = (typeof SOURCES)[number];

/** One input. */
export interface Item {
  /** Where it stands, or one cell of it. */
  readonly locate: LocateCell;
  /** Undefined for a row with nothing to say. It throws if the input is bad. */
  plan(observe?: Observer): Plan | undefined;
  /** The row, if it is one. */
  readonly fields?: Fields;
  /** How the cells of its file are read. */
  readonly columns?: Columns;
  readonly table?: TableRow;
  /** Why it could not even be read. */
  readonly fault?: SyndetonError;
}

export interface BatchOptions {
  /** What the file holds, where its name does not say. */
  readonly from?: Source;
  readonly groupBy?: string;
  /** Whether the domain's `report`, if it has one, stands in place of its `record`. */
  readonly reporting?: boolean;
  /** Columns that a table must have besides those of the domain's `record`. */
  readonly columns?: readonly string[];
  /** Whether the file is known to hold rows, and not plans. */
  readonly tabular?: boolean;
  /** Whether the file may hold rows though the domain has no `record` for them. */
  readonly open?: boolean;
  /** Whether rows of totals are given like any other. */
  readonly totals?: boolean;
  /** The sheet of a workbook. */
  readonly sheet?: string;
  /** Is told of each row that is left out, and of anything else that a person should know. */
  readonly warn?: (fault: Fault) => void;
}

const EXTENSIONS: Readonly<Record<string, Source>> = {
  ".plan": "plan",
  ".json": "json",
  ".jsonl": "jsonl",
  ".ndjson": "jsonl",
  ".csv": "csv",
  ".tsv": "tsv",
  ".xlsx": "xlsx",
  ".xlsm": "xlsx",
};
const OTHER_WORKBOOKS = /\.(xls|xlsb|ods|numbers)$/i;

/** Of so many rows that are held, each cell's place is kept. Of the rest only the line is, to save memory. */
const PLACED_ROWS = 10_000;

/** An item, with what the rows around it are judged by. */
interface Entry {
  readonly item: Item;
  readonly fields?: Fields;
  readonly layout?: Layout;
}

/** Takes each line, and then `undefined`, and gives the items that it completes. */
type Reader = (line: string | undefined) => Iterable<Item>;

function failed(fault: SyndetonError, table?: TableRow): Item {
  const { file, line, column } = fault;
  const plan = (): never => {
    throw fault;
  };
  return { locate: () => ({ file, line, column }), plan, fault, table };
}

class Batch {
  readonly #file: string;
  readonly #domain: DomainOf<unknown>;
  readonly #csv: CsvReader;
  readonly columns: Columns;
  /** The columns that a table must have. */
  readonly needed: readonly string[];

  /** Whether the rows are said together, by the domain's `report`. */
  readonly reporting: boolean;
  /** Whether the file holds anything, if only a header. */
  begun: boolean = false;
  readonly #template: Template | undefined;
  readonly #tabular: boolean;
  readonly #open: boolean;

  constructor(file: string, domain: DomainOf<unknown>, options: BatchOptions) {
    const { groupBy, columns = [], reporting = false } = options;
    [this.#file, this.#domain, this.columns] = [file, domain, new Columns(domain)];
    this.reporting = reporting && domain.report !== undefined;
    this.#template = this.reporting ? domain.report : domain.record;
    [this.#tabular, this.#open] = [options.tabular ?? false, options.open ?? false];
    const together = this.reporting || groupBy !== undefined;
    const own = (this.#template ? columnsOf(domain, this.#template) : [])
      .map((cell) => together && /^rows(\.|$)/.test(cell) ? withoutPositions(cell).slice(5) : cell)
      .filter((cell) => cell !== "." && cell !== "");
    this.needed = [...new Set([...own, ...groupBy ? [groupBy] : [], ...columns])];
    this.#csv = new CsvReader(file, this.needed);
  }

  /** What a file with no telling name holds, by its first line. */
  sourceOf(line: string): Source {
    if (/^\s*[[{]/.test(line)) return /^\s*\{.*\}\s*$/.test(line) ? "jsonl" : "json";
    const planned = /^\s*(#|"|[^\s,;()"]+\s*\()/.test(line) || !(this.#template || this.#open);
    return planned && !this.#tabular && this.#csv.namedIn(line) === 0 ? "plan" : "csv";
  }

  reader(source: Source): Reader {
    if (source === "plan") return this.#plans();
    if (source === "csv" || source === "tsv") return (line) => this.#rows(line);
    const lines: string[] = [];
    let [number, whole]: [number, boolean | undefined] = [0, source === "json" || undefined];
    return (line) => {
      // A first line that only opens a list shows one value over many lines.
      if (line?.trim()) whole ??= /^\s*\[(.*[[{,])?\s*$/.test(line);
      if (!whole) return this.#json(line ?? "", ++number);
      return line === undefined ? this.#json(lines.join("\n"), number + 1) : (lines.push(line), []);
    };
  }

  record(fields: Fields, locate: LocateCell, table?: TableRow): Item {
    const { columns } = this;
    const plan = (observe?: Observer): Plan | undefined =>
      planOfRow(this.#domain, fields, { locate, columns, observe }, this.#template);
    return { locate, fields, columns, table, plan };
  }

  #plans(): Reader {
    const cutter = new PlanCutter(this.#file);
    const item = ({ text, start }: PlanText): Item => ({
      locate: () => start,
      plan: () => readPlan(text, start),
    });
    return (line) => (line === undefined ? cutter.end() : cutter.add(line)).map(item);
  }

  *#rows(line: string | undefined): Generator<Item> {
    for (const row of this.#csv.add(line)) {
      // Where the comma is the decimal mark, cells are parted by something else.
      this.columns.usual = this.#csv.separator === "," ? "." : undefined;
      yield this.record(row.fields, row.locate, row);
    }
  }

  *#json(text: string, line: number): Generator<Item> {
    if (text.trim() === "") return;
    let json: Located;
    try {
      json = readJson(text, { file: this.#file, line }, (fault) => new PlanError(fault));
    } catch (error) {
      if (!isSyndetonError(error)) throw error;
      return yield failed(error);
    }
    const [value, { locate }] = [withAllDigits(json.value, text), json];
    if (!Array.isArray(value)) return yield this.#value(value, [], locate);
    for (const [at, one] of value.entries()) yield this.#value(one, [at], locate);
  }

  #value(value: unknown, path: Path, within: Located["locate"]): Item {
    const locate: LocateCell = (column) => within(column === undefined ? path : [...path, column]);
    if (typeof value === "string") return { locate, plan: () => readPlan(value, locate()) };
    if (isObject(value) && !looksLikePlan(value)) return this.record(value, locate);
    return { locate, plan: () => checkPlan(value, (below) => within([...path, ...below])) };
  }
}

/** The items of a file, some at a time. */
async function* read(
  path: string,
  batch: Batch,
  { from, sheet, warn = () => {} }: BatchOptions,
): AsyncGenerator<Iterable<Item>> {
  const source = from ?? EXTENSIONS[extname(path).toLowerCase()];
  if (!source && OTHER_WORKBOOKS.test(path)) {
    throw new FileError(path, "this kind of workbook cannot be read; save it as .xlsx or as CSV");
  }
  if (source === "xlsx") {
    const { readWorkbook } = await import("./workbook.ts");
    const rows = await readWorkbook(path, { columns: batch.needed, sheet, warn });
    [batch.columns.usual, batch.begun] = [undefined, true];
    for (const row of rows) yield [batch.record(row.fields, row.locate, row)];
    return;
  }
  if (sheet !== undefined) throw new FileError(nameOf(path), "--sheet is for an .xlsx workbook");
  let reader = source && batch.reader(source);
  let blank = 0;
  const itemsOf = function* (lines: readonly string[]): Generator<Item> {
    for (const line of lines) {
      if (!reader && line.trim() === "") blank++;
      else {
        batch.begun ||= line.trim() !== "";
        reader ??= batch.reader(batch.sourceOf(line));
        for (; blank > 0; blank--) yield* reader("");
        yield* reader(line);
      }
    }
  };
  for await (const lines of readStretches(path)) yield itemsOf(lines);
  if (reader) yield reader(undefined);
}

/** Gives each item once the rows below it have been seen, and leaves out a table's notes and units. */
async function* judged(
  parts: AsyncIterable<Iterable<Item>>,
  lookahead: Lookahead<Entry>,
  warn: BatchOptions["warn"],
): AsyncGenerator<Item> {
  const next = (ended: boolean): Item | undefined => {
    for (let one; (one = lookahead.take(ended));) {
      const { item: { item }, isData, remark } = one;
      if (remark) warn?.({ ...item.locate(), message: remark });
      if (!isData) continue;
      const fault = item.table?.fault();
      return fault ? failed(fault, item.table) : item;
    }
    return undefined;
  };
  try {
    for await (const items of parts) {
      for (const item of items) {
        const { table } = item;
        // The cells of a broken row may be in the wrong columns.
        lookahead.add({ item, fields: table?.fault() ? undefined : item.fields, layout: table });
        for (let ready; (ready = next(false));) yield ready;
      }
    }
  } catch (error) {
    for (let ready; (ready = next(true));) yield ready;
    throw error;
  }
  for (let ready; (ready = next(true));) yield ready;
}

/**
 * One record of all the rows, or one for each value of a column in the order that the values first
 * appear. With `whole`, a row that cannot be read stops them all, since a sum without it would be false.
 */
async function* grouped(
  items: AsyncIterable<Item>,
  batch: Batch,
  column: string | undefined,
  whole: boolean,
): AsyncGenerator<Item> {
  const places = new Map<unknown, LocateCell | number>();
  const all: Fields[] = [];
  let [others, broken] = [false, false];
  for await (const item of items) {
    if (item.fields) {
      const line = item.table && all.length >= PLACED_ROWS ? item.locate()?.line : undefined;
      places.set(all[all.push(item.fields) - 1], line ?? item.locate);
    } else {
      [others, broken] = [true, broken || item.fault !== undefined];
      yield item;
    }
  }
  if ((whole && broken) || (all.length === 0 && (others || !batch.begun))) return;
  const locate: LocateCell = (cell, row = all[0]) => {
    const place = places.get(row);
    return typeof place === "number" ? { file: locate()?.file, line: place } : place?.(cell);
  };
  if (column !== undefined && all.length > 0) checkGrouping(all, column, locate);
  const { columns } = batch;
  for (
    const group of column === undefined ? [groupOf(all, columns)] : groupRows(all, column, columns)
  ) {
    const item = batch.record(
      group,
      (cell, item) => locate(cell, places.has(item) ? item : group.rows[0]),
    );
    // A report's row of output has the value that its rows share, and not all of them.
    const fields = column === undefined
      ? {}
      : { [column]: columnOf(group.rows[0], column, columns) };
    yield batch.reporting ? { ...item, fields } : item;
  }
}

function checkGrouping(rows: readonly Fields[], column: string, locate: LocateCell): void {
  const names = [column, column.split(".")[0]].map(fold);
  if (rows.some((row) => Object.keys(row).some((key) => names.includes(fold(key))))) return;
  const hint = didYouMean(column, [...new Set(rows.flatMap(Object.keys))]);
  throw new RecordError({
    message: `no row has a field "${column}" to group by${hint}`,
    ...locate(),
  });
}

export function itemsIn(
  path: string,
  domain: DomainOf<unknown>,
  options: BatchOptions = {},
): AsyncGenerator<Item> {
  const batch = new Batch(nameOf(path), domain, options);
  const lookahead = new Lookahead<Entry>(batch.columns, path === "-", options.totals);
  const items = judged(read(path, batch, options), lookahead, options.warn);
  if (options.groupBy === undefined && !batch.reporting) return items;
  return grouped(items, batch, options.groupBy, batch.reporting || domain.formulas.size > 0);
}
