/** A table as columns, each read as numbers or as categories. */
import { type Fault, RecordError } from "../../diagnostics/errors.ts";
import { type Header, readHeader, type Unit } from "../../english/tables/headers.ts";
import type { Cell, Columns } from "../../records/columns.ts";
import { isRecord } from "../../records/fields.ts";
import { isGapMark, mayBeGapMark } from "../../records/gaps.ts";
import type { LocateCell } from "../../records/records.ts";
import { currencyOf, signOf } from "../../values/currencies.ts";
import { isPlain } from "../../values/numbers.ts";
import { fold, GAP, isCode, isQuantity, type Quantity, readYesNo } from "../../values/value.ts";

/** So many cells, spread through a column, show what it holds. */
const SAMPLE = 200;
/** A column with more different cells than this repeats them too seldom for keeping them to pay. */
const KEPT = 10_000;
const SIMPLE = /^-?\d{1,9}(\.\d{1,6})?$/;
/** A number with its unit: "12 kg". */
const MEASURED = /^(.*\d) ?(\p{Ll}{1,4}[²³]?|°[CF]|[kMG]Wh?|[KMGT]B)$/u;

/** Rows as they are read, kept by column. */
export class Table {
  readonly cells: Map<string, unknown[]> = new Map();
  size: number = 0;

  add(row: unknown): void {
    if (!isRecord(row)) {
      const message = `row ${this.size + 1} is not an object whose keys are its columns`;
      throw new RecordError({ message });
    }
    for (const key of Object.keys(row)) {
      const cells = this.cells.get(key) ?? this.cells.set(key, []).get(key)!;
      while (cells.length < this.size) cells.push(undefined);
      cells.push(row[key]);
    }
    this.size++;
  }
}

export interface Numbers {
  /** NaN is a gap. */
  readonly values: Float64Array;
  /** What its cells show of their unit. */
  readonly unit: Partial<Unit>;
  /** Whether all are whole, and none is negative. */
  readonly counts: boolean;
  /** The first cell that has digits but is not such a number, and so may be the greatest or least. */
  readonly fault?: Fault;
}

export interface Categories {
  /** As each was first spelt. */
  readonly labels: readonly string[];
  /** For each row, the position of its label; -1 is a gap. */
  readonly codes: Int32Array;
}

function markOf(quantity: Quantity): string {
  return quantity.type === "money" ? quantity.currency : quantity.type === "number" ? "" : "%";
}

export class Column {
  readonly name: string;
  readonly header: Header;
  readonly size: number;
  readonly #cells: readonly unknown[];
  readonly #reader: Columns;
  readonly #locate: LocateCell;
  readonly #read = new Map<unknown, Cell>();
  #numbers: Numbers | undefined;
  #categories: Categories | undefined;
  #variety: number | undefined;
  #sample: readonly Cell[] | undefined;

  /** `locate` is told the column, and the row's position from 0. */
  constructor(table: Table, name: string, reader: Columns, locate: LocateCell) {
    [this.name, this.header, this.size] = [name, readHeader(name), table.size];
    [this.#cells, this.#reader, this.#locate] = [table.cells.get(name)!, reader, locate];
  }

  cell(row: number): Cell {
    const given = this.#cells[row];
    if (given == null || Array.isArray(given) || isRecord(given)) return GAP;
    if (this.#read.size >= KEPT) return this.#reader.read(given, this.name);
    return this.#read.get(given) ??
      this.#read.set(given, this.#reader.read(given, this.name)).get(given)!;
  }

  /** A cell as the table spells it. */
  spelling(row: number): string {
    const given = this.#cells[row];
    return typeof given === "string" ? given.trim() : this.cell(row).text;
  }

  fault(row: number, message: string): Fault {
    return { message: `in "${this.name}", ${message}`, ...this.#locate(this.name, row) };
  }

  /** Some of its cells that are not gaps. */
  get sample(): readonly Cell[] {
    if (this.#sample) return this.#sample;
    const [sample, stride] = [[] as Cell[], Math.ceil(this.size / SAMPLE)];
    for (let from = 0; from < this.size; from += stride) {
      for (let row = from; row < from + stride && row < this.size; row++) {
        const cell = this.cell(row);
        if (cell.type !== "gap" && !cell.placeholder && sample.push(cell)) break;
      }
    }
    return this.#sample = sample;
  }

  /** Whether most of its cells are so. */
  mostly(holds: (cell: Cell) => boolean): boolean {
    return this.sample.filter(holds).length > 0.6 * this.sample.length;
  }

  get isNumeric(): boolean {
    if (this.sample.some(({ text, type }) => type === "text" && isCode(text))) return false;
    return this.mostly((cell) => cell.unsayable || this.#quantity(cell) !== undefined);
  }

  /** Whether hardly two rows have the same cell, as with names. */
  get namesRows(): boolean {
    return this.variety > 0.7 * this.size;
  }

  /** How many categories it has. In a long table, spellings are counted, which is quicker. */
  get variety(): number {
    return this.#variety ??= this.size > KEPT
      ? new Set(this.#cells).size
      : this.categories.labels.length;
  }

  #quantity(cell: Cell): readonly [number, string] | undefined {
    if (isQuantity(cell)) return [cell.amount.toNumber(), markOf(cell)];
    const [, digits, unit] = cell.type === "text" && MEASURED.exec(cell.text) || [];
    const bare = digits && !/^(st|nd|rd|th|[ap]m)$/.test(unit) &&
      this.#reader.read(digits, this.name);
    return bare && bare.type === "number" ? [bare.amount.toNumber(), ` ${unit}`] : undefined;
  }

  get numbers(): Numbers {
    if (this.#numbers) return this.#numbers;
    const values = new Float64Array(this.size);
    const direct = !this.#reader.hasSettings(this.name);
    // Once "1.250" has been read with a decimal point, its like need not be read in full.
    let pointed = false;
    let [mark, counts, fault]: [string, boolean, Fault | undefined] = ["", true, undefined];
    for (let row = 0; row < this.size; row++) {
      const given = this.#cells[row];
      const simple = direct && typeof given === "string" && SIMPLE.test(given);
      if (simple && (pointed || isPlain(given))) values[row] = Number(given);
      else if (direct && typeof given === "number") values[row] = given;
      else {
        const cell = this.cell(row);
        const [value = NaN, own = ""] = this.#quantity(cell) ?? [];
        values[row] = value;
        pointed ||= simple && given.includes(".") && value === Number(given);
        if (own !== "" && own !== (mark ||= own)) {
          fault ??= this.fault(
            row,
            `"${cell.text}" is not in ${mark.trim()}, as those above it are`,
          );
        } else if (Number.isNaN(value) && /\d/.test(cell.text) && !cell.text.startsWith("#")) {
          fault ??= this.fault(row, cell.doubt ?? `"${cell.text}" is not a number`);
        }
      }
      if (!Number.isFinite(values[row])) values[row] = NaN;
      else counts &&= values[row] >= 0 && Number.isInteger(values[row]);
    }
    const unit = mark === "" ? {} : /^[ %]/.test(mark) ? { after: mark.replace(" °", "°") } : {
      before: /^\p{Sc}$/u.test(mark) ? mark : signOf(currencyOf(mark) ?? mark),
    };
    return this.#numbers = { values, unit, counts, fault };
  }

  /** Cells that differ only in case, width, spacing or a last full stop are one category, as are "Y" and "yes". */
  get categories(): Categories {
    if (this.#categories) return this.#categories;
    const [labels, codes] = [[] as string[], new Int32Array(this.size)];
    const byFolded = new Map<string, number>();
    const direct = !this.#reader.hasSettings(this.name);
    const answers = this.sample.every(({ text }) => readYesNo(text, true) !== undefined);
    for (let row = 0; row < this.size; row++) {
      const text = this.spelling(row);
      const answer = answers ? readYesNo(text, true) : undefined;
      const folded = answer?.toString() ??
        fold(/[^ -~]/.test(text) ? text.normalize("NFKC") : text).replace(/(?<=\p{L})\.$/u, "");
      let code = byFolded.get(folded);
      if (code === undefined) {
        const gap = (!direct || isGapMark(text) || mayBeGapMark(text)) &&
          this.cell(row).type === "gap";
        byFolded.set(folded, code = gap ? -1 : labels.push(text) - 1);
      }
      if (code >= 0 && `${text}.` === labels[code]) labels[code] = text;
      codes[row] = code;
    }
    return this.#categories = { labels, codes };
  }
}
