/** Rows that share a value, as one record. */
import { groupBy } from "../diagnostics/grouping.ts";
import type { Fields } from "../diagnostics/objects.ts";
import { fold } from "../values/value.ts";
import type { Columns } from "./columns.ts";
import { ABSENT, fieldOf, isRecord } from "./fields.ts";

export type Group = Fields & { readonly rows: readonly Fields[] };

const groups = new WeakSet<object>();

/** Whether a record's `rows` are rows of its table, and not a list of its own. */
export function isGroup(record: Fields): boolean {
  return groups.has(record);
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

/** One record of each set of rows that share a value: what all of them agree on, and `rows`. */
export function groupRows(all: readonly Fields[], column: string, columns: Columns): Group[] {
  const keyOf = (row: Fields): unknown => groupKey(columnOf(row, column, columns)) || row;
  return [...groupBy(all, keyOf).values()].map((rows) => {
    const shared = [...new Set(rows.flatMap(Object.keys))].map((key) => {
      const textOf = (cell: unknown): string =>
        isRecord(cell) || Array.isArray(cell)
          ? JSON.stringify(cell)
          : groupKey(columns.read(cell, key).text);
      const given = rows.map((row) => row[key]).filter((cell) => textOf(cell) !== "");
      const first = textOf(given[0]);
      return [key, given.every((cell) => textOf(cell) === first) ? given[0] : undefined];
    });
    const group = { ...Object.fromEntries(shared), rows };
    groups.add(group);
    return group;
  });
}
