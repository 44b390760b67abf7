/** The fields of a row, by name or by path. */
import { type Fields, isObject } from "../diagnostics/objects.ts";
import { fold, type Value } from "../values/value.ts";

/** A cell whose type its file gives, as a workbook's does. It is never read again. */
export class TypedCell {
  readonly value: Value;

  constructor(value: Value) {
    this.value = value;
  }

  toString(): string {
    return this.value.text;
  }

  toJSON(): string {
    return this.value.text;
  }
}

/** What `fieldOf` gives for a field that is not there, as against one that is empty. */
export const ABSENT: unique symbol = Symbol();

/** Whether a value has fields of its own. */
export function isRecord(value: unknown): value is Fields {
  return isObject(value) && !(value instanceof Date || value instanceof TypedCell);
}

/** A field by its name, in any case, or by a path. In a list, `0` is the first item and a name is each item's. */
export function fieldOf(item: unknown, name: string): unknown {
  if (isRecord(item)) {
    if (Object.hasOwn(item, name)) return item[name];
    const folded = fold(name);
    const key = Object.keys(item).find((one) => fold(one) === folded);
    if (key !== undefined) return item[key];
  }
  const [, head = name, rest] = /^([^.]+)\.(.+)$/.exec(name) ?? [];
  if (Array.isArray(item)) {
    const each = item.map((one) => fieldOf(one, name));
    if (each.some((one) => one !== ABSENT)) return each.map((one) => one === ABSENT ? null : one);
    if (!/^\d+$/.test(head)) return item.length > 0 ? ABSENT : null;
    const one: unknown = item[Number(head)] ?? null;
    return rest === undefined || one === null ? one : fieldOf(one, rest);
  }
  const inner = rest === undefined ? ABSENT : fieldOf(item, head);
  return inner === ABSENT ? inner : inner == null || inner === "" ? null : fieldOf(inner, rest);
}

/** A path without its positions in lists: the column that it reads. */
export function withoutPositions(path: string): string {
  return path.replace(/\.\d+(?=\.|$)/g, "");
}
