/** Rows taken together: a whole table, those that share a value, or a group that a formula has made. */
import { groupBy } from "../diagnostics/grouping.ts";
import type { Fields } from "../diagnostics/objects.ts";
import { fold } from "../values/value.ts";
import type { Cell, Columns } from "./columns.ts";
import { ABSENT, fieldOf, isRecord } from "./fields.ts";

export type Group = Fields & { readonly rows: readonly Fields[] };

const groups = new WeakSet<object>();

/** An item of what the function `group` gives. */
export class Subgroup {
  readonly key: Cell;
  readonly rows: readonly unknown[];
  /** The folded name that also stands for its key, if it was grouped by a name. */
  readonly column: string | undefined;
  /** The formula that made it, and the list of all that it made. */
  readonly origin: string;
  readonly siblings: object;

  constructor(
    key: Cell,
    rows: readonly unknown[],
    column: string | undefined,
    origin: string,
    siblings: object,
  ) {
    this.key = key;
    this.rows = rows;
    this.column = column;
    this.origin = origin;
    this.siblings = siblings;
  }
}

/** Whether a record's `rows` are rows of its table, and not a list of its own. */
export function isGroup(record: unknown): record is Group {
  return groups.has(record as object);
}

/** The text of one cell, or "" where the row has none. */
export function columnOf(row: unknown, column: string, columns: Columns): string {
  const cell = fieldOf(row, column);
  return cell === ABSENT ? "" : columns.read(cell, column).text;
}

/** What two cells of one group have in common. Case tells codes apart, but not names. */
export function groupKey(text: string): string {
  return /\d|^.$/.test(text) ? text : fold(text);
}

/** The cell that some rows agree on, gaps aside; undefined if they differ. */
export function agreedIn(cells: readonly unknown[], column: string, columns: Columns): unknown {
  let [first, agreed]: [unknown, string] = [undefined, ""];
  for (const cell of cells) {
    if (cell === first) continue;
    const text = isRecord(cell) || Array.isArray(cell)
      ? JSON.stringify(cell)
      : groupKey(columns.read(cell, column).text);
    if (agreed === "" && text !== "") [first, agreed] = [cell, text];
    else if (text !== "" && text !== agreed) return undefined;
  }
  return first;
}

/** One record of some rows: what all of them agree on, and `rows`. */
export function groupOf(rows: readonly Fields[], columns: Columns): Group {
  const keys = new Set<string>();
  for (const row of rows) for (const key of Object.keys(row)) keys.add(key);
  const shared = [...keys].map((key) => [key, agreedIn(rows.map((row) => row[key]), key, columns)]);
  const group = { ...Object.fromEntries(shared), rows };
  groups.add(group);
  return group;
}

/** One record of each set of rows that share a value. */
export function groupRows(all: readonly Fields[], column: string, columns: Columns): Group[] {
  const keyOf = (row: Fields): unknown => groupKey(columnOf(row, column, columns)) || row;
  return [...groupBy(all, keyOf).values()].map((rows) => groupOf(rows, columns));
}
