/** Reads the cells that names stand for, and keeps note of those that are not there. */
import { BoundedCache } from "../diagnostics/cache.ts";
import { type Place, RecordError } from "../diagnostics/errors.ts";
import { GAP, isQuantity } from "../values/value.ts";
import type { Absence } from "./absence.ts";
import type { Cell, Columns } from "./columns.ts";
import { ABSENT, fieldOf, isRecord, TypedCell } from "./fields.ts";
import { agreedIn, Subgroup } from "./groups.ts";
import { answerOf, Memo } from "./memo.ts";
import { isOfSubgroup, type List, namesItem, ownerOf, pathOf, type Scope } from "./scope.ts";

/** Where a row stands, or one cell of it. Within `each`, it is also told the item. */
export type LocateCell = (column?: string, item?: unknown) => Place | undefined;

/** What a name or a formula comes to. */
export type Result = Cell | List;

/** One cell that was read. */
export interface Reading {
  readonly column: string;
  readonly text: string;
  /** The name that it was read by, and the row or item that holds it. */
  readonly name: string;
  readonly item: unknown;
}

/** How many different cells of one column are kept as they were read. */
const KEPT = 4_096;

export function isList(result: Result): result is List {
  return "items" in result;
}

export class CellReader {
  /** The paths that were looked for, and not found. */
  readonly absences: Map<string, Absence> = new Map();
  readonly memo: Memo = new Memo();
  readonly columns: Columns;
  readonly locate: LocateCell;
  readonly #readings: Reading[] | undefined;
  readonly #read = new Map<string, BoundedCache<unknown, Cell>>();

  /** Each cell that it reads is added to `readings`, if they are given. */
  constructor(columns: Columns, locate: LocateCell, readings?: Reading[]) {
    this.columns = columns;
    this.locate = locate;
    this.#readings = readings;
  }

  fail(message: string, column?: string, item?: unknown): RecordError {
    return new RecordError({ message, ...this.locate(column, item) });
  }

  /** What a name stands for. With `whole`, the name of a list stays that of the list within `each`. */
  lookup(name: string, scope: Scope, whole: boolean): Result {
    const owner = !scope.outer && !this.memo.busy ? scope : this.memo.ask(
      whole ? `[${name}` : name,
      (one) => answerOf(ownerOf(name, one, this.columns, whole)),
      scope,
    ).home!;
    const own = namesItem(name, owner);
    const path = own ? owner.path : pathOf(name, owner);
    const field = own ? owner.item : this.#field(name, owner, path);
    if (field === ABSENT) {
      const [{ item, list }, elsewhere] = [scope, this.columns.has(path)];
      if (!this.absences.has(name)) this.absences.set(name, { path: name, item, list, elsewhere });
      return GAP;
    }
    const split = own ? field : this.columns.split(field, path);
    if (Array.isArray(split)) return { items: split, path, name };
    if (isRecord(split)) return { items: [split], path, name };
    const cell = this.#cell(split, path, scope.depth > 0);
    // A group's key is no cell of the table.
    if (path !== "" && !(owner.item instanceof Subgroup && isOfSubgroup(name, owner.item))) {
      this.#readings?.push({ column: path, text: cell.text, name, item: owner.item });
    }
    return cell;
  }

  /** The cells of a list, gaps among them. A group stands for its key. */
  cellsOf({ items, path, name = "." }: List): Cell[] {
    return items.flat(8).map((one) => {
      if (one instanceof Subgroup) return one.key;
      const [key] = isRecord(one) ? Object.keys(one) : [];
      if (key === undefined) return isRecord(one) ? GAP : this.#cell(one, path, items.length > 1);
      const example = name === "." ? key : `${name}.${key}`;
      throw this.fail(`{${name}} holds an object; name a field, as in {${example}}`, name);
    });
  }

  /** `often` says that the column is likely to be read again. */
  #cell(field: unknown, path: string, often: boolean): Cell {
    if (field == null) return GAP;
    if (field instanceof TypedCell && path === "") return field.value;
    if (!often || typeof field === "object") return this.columns.read(field, path);
    const read = this.#read.get(path) ?? this.#read.set(path, new BoundedCache(KEPT)).get(path)!;
    return read.get(field) ?? read.set(field, this.columns.read(field, path));
  }

  #field(name: string, { item }: Scope, path: string): unknown {
    if (!(item instanceof Subgroup)) return fieldOf(item, name);
    if (isOfSubgroup(name, item)) {
      return /^rows(\.|$)/i.test(name)
        ? fieldOf({ rows: item.rows }, name)
        : new TypedCell(item.key);
    }
    const cells = item.rows.map((row) => fieldOf(row, name)).filter((cell) => cell !== ABSENT);
    // That rows have the same amount does not make it the group's.
    if (cells.some((cell) => !isRecord(cell) && isQuantity(this.#cell(cell, path, true)))) {
      const message =
        `a group has no {${name}} of its own; use a formula such as sum({rows}, {${name}})`;
      throw this.fail(message, name, item.rows[0]);
    }
    return agreedIn(cells, path, this.columns);
  }
}
