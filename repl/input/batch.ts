/** The inputs in a file, one at a time: plans, in notation or JSON, or rows of data. */
import { extname } from "node:path";
import { PlanCutter, type PlanText } from "../../lib/plan/batch.ts";
import { checkPlan, looksLikePlan } from "../../lib/plan/check.ts";
import { type DomainOf, fold } from "../../lib/plan/domain.ts";
import { readPlan } from "../../lib/plan/notation.ts";
import type { Plan } from "../../lib/plan/plan.ts";
import { groupRows, type LocateCell, planOfRow } from "../../lib/records/records.ts";
import { cellsOf } from "../../lib/plan/template.ts";
import {
  isSyndetonError,
  PlanError,
  RecordError,
  type SyndetonError,
} from "../../lib/diagnostics/errors.ts";
import { type Fields, isObject, type Path } from "../../lib/diagnostics/objects.ts";
import { didYouMean } from "../../lib/diagnostics/suggest.ts";
import { type Located, readJson } from "./document.ts";
import { TableReader, type TableRow } from "./table.ts";
import { nameOf, readLines } from "./text.ts";

export const SOURCES = ["plan", "json", "jsonl", "csv", "tsv"] as const;
type Source = (typeof SOURCES)[number];

/** One input. */
export interface Item {
  /** Where it stands, or one cell of it. */
  readonly locate: LocateCell;
  /** Undefined for a row with nothing to say. It throws if the input is bad. */
  plan(): Plan | undefined;
  /** The row, if it is one. */
  readonly fields?: Fields;
  readonly table?: TableRow;
  /** Why it could not even be read. */
  readonly fault?: SyndetonError;
}

export interface BatchOptions {
  /** What the file holds, where its name does not say. */
  readonly from?: Source;
  readonly groupBy?: string;
  /** Columns that a table must have besides those of the domain's `record`. */
  readonly columns?: readonly string[];
}

const EXTENSIONS: Readonly<Record<string, Source>> = {
  ".plan": "plan",
  ".json": "json",
  ".jsonl": "jsonl",
  ".ndjson": "jsonl",
  ".csv": "csv",
  ".tsv": "tsv",
};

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
  readonly #table: TableReader;

  constructor(file: string, domain: DomainOf<unknown>, { groupBy, columns = [] }: BatchOptions) {
    [this.#file, this.#domain] = [file, domain];
    const own = (domain.record ? cellsOf(domain.record) : [])
      .filter((cell) => cell !== "." && !(groupBy !== undefined && /^rows(\.|$)/.test(cell)));
    this.#table = new TableReader(file, [
      ...new Set([...own, ...groupBy ? [groupBy] : [], ...columns]),
    ]);
  }

  /** What a file with no telling name holds, by its first line. */
  sourceOf(line: string): Source {
    if (/^\s*[[{]/.test(line)) return /^\s*\{.*\}\s*$/.test(line) ? "jsonl" : "json";
    const planned = /^\s*(#|"|[^\s,;()"]+\s*\()/.test(line) || !this.#domain.record;
    return planned && this.#table.namedIn(line) === 0 ? "plan" : "csv";
  }

  reader(source: Source): Reader {
    if (source === "plan") return this.#plans();
    if (source === "csv" || source === "tsv") return (line) => this.#rows(line);
    const lines: string[] = [];
    let number = 0;
    return (line) => {
      if (source === "jsonl") return this.#json(line ?? "", ++number);
      return line === undefined ? this.#json(lines.join("\n"), 1) : (lines.push(line), []);
    };
  }

  record(fields: Fields, locate: LocateCell, table?: TableRow): Item {
    return { locate, fields, table, plan: () => planOfRow(this.#domain, fields, locate) };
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
    for (const row of this.#table.add(line)) {
      yield row.fault ? failed(row.fault, row) : this.record(row.fields, row.locate, row);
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
    const { value, locate } = json;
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

async function* read(path: string, batch: Batch, from: Source | undefined): AsyncGenerator<Item> {
  const source = from ?? EXTENSIONS[extname(path).toLowerCase()];
  let reader = source && batch.reader(source);
  let blank = 0;
  for await (const line of readLines(path)) {
    if (!reader && line.trim() === "") blank++;
    else {
      reader ??= batch.reader(batch.sourceOf(line));
      for (; blank > 0; blank--) yield* reader("");
      for (const item of reader(line)) yield item;
    }
  }
  if (reader) yield* reader(undefined);
}

/** One record for each value of a column, in the order that the values first appear. */
async function* grouped(
  items: AsyncIterable<Item>,
  batch: Batch,
  column: string,
): AsyncGenerator<Item> {
  const rows = new Map<unknown, Item>();
  const all: Fields[] = [];
  for await (const item of items) {
    if (!item.fields) yield item;
    else {
      all.push(item.fields);
      rows.set(item.fields, item);
    }
  }
  const keys = [...new Set(all.flatMap(Object.keys))];
  const names = [column, column.split(".")[0]].map(fold);
  if (rows.size > 0 && !keys.some((key) => names.includes(fold(key)))) {
    const message = `no row has a field "${column}" to group by${didYouMean(column, keys)}`;
    throw new RecordError({ message, ...[...rows.values()][0].locate() });
  }
  for (const group of groupRows(all, column)) {
    yield batch.record(
      group,
      (cell, item) => (rows.get(item) ?? rows.get(group.rows[0])!).locate(cell),
    );
  }
}

export function itemsIn(
  path: string,
  domain: DomainOf<unknown>,
  options: BatchOptions = {},
): AsyncGenerator<Item> {
  const batch = new Batch(nameOf(path), domain, options);
  const items = read(path, batch, options.from);
  return options.groupBy === undefined ? items : grouped(items, batch, options.groupBy);
}
