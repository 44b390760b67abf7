/** Where a name is looked for: in the item at hand, then in those around it, and last in the row. */
import { fold } from "../values/value.ts";
import type { Columns } from "./columns.ts";
import { ABSENT, fieldOf, isRecord } from "./fields.ts";
import { isGroup, Subgroup } from "./groups.ts";

export interface Scope {
  readonly item: unknown;
  /** The list that the item came from. Its name stands for an item that has no fields. */
  readonly list: string | undefined;
  /** The path from the row to that list. */
  readonly path: string;
  readonly outer: Scope | undefined;
  readonly depth: number;
}

/** Items, as they stand in the row or as a formula has made them. */
export interface List {
  readonly items: readonly unknown[];
  /** The path from the row to the items, which says how their cells are read. */
  readonly path: string;
  readonly name?: string;
}

export function rootScope(row: unknown): Scope {
  return { item: row, list: undefined, path: "", outer: undefined, depth: 0 };
}

export function scopeOf(item: unknown, { name, path }: List, outer: Scope): Scope {
  return { item, list: name, path, outer, depth: outer.depth + 1 };
}

/** Whether a name stands for a scope's item itself. */
export function namesItem(name: string, { item, list, outer }: Scope): boolean {
  return outer !== undefined && (name === "." || (name === list && !isRecord(item)));
}

/** The column that a name reads in a scope. */
export function pathOf(name: string, { item, path }: Scope): string {
  const ofRows = name.startsWith("rows") && (item instanceof Subgroup || isGroup(item));
  const own = ofRows ? name.replace(/^rows(\.\d+)?(\.|$)/, "") : name;
  return path && own ? `${path}.${own}` : path || own;
}

/** Whether a name is a group's own, and not that of a column of its rows. */
export function isOfSubgroup(name: string, { column }: Subgroup): boolean {
  return /^(key|rows(\..*)?)$/i.test(name) || fold(name) === column;
}

/** The scope that answers for a name. With `whole`, the name of a list stays that of the list. */
export function ownerOf(name: string, innermost: Scope, columns: Columns, whole: boolean): Scope {
  for (let scope = innermost;; scope = scope.outer) {
    const { item } = scope;
    if (!scope.outer || (namesItem(name, scope) && (!whole || name === "."))) return scope;
    const has = item instanceof Subgroup
      ? isOfSubgroup(name, item)
      : fieldOf(item, name) !== ABSENT;
    // An item that lacks what its siblings have does not take it from its row.
    if (has || columns.has(pathOf(name, scope))) return scope;
  }
}
