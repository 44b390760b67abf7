/** Distinguishes a field that one row lacks from a field that the domain names wrongly. */
import { didYouMean, nearest } from "../diagnostics/suggest.ts";
import { fold } from "../values/value.ts";
import { ABSENT, fieldOf, isRecord } from "./fields.ts";

/** A path that a row, or an item of it, does not have. */
export interface Absence {
  readonly path: string;
  /** The row, and within `each` the item, where it was looked for first. */
  readonly item: unknown;
  /** The list that the item came from, if it is one. */
  readonly list: string | undefined;
  /** Whether another row or item has it. */
  readonly elsewhere: boolean;
}

/** How far a path leads: the path to there, what it holds, and the name that it lacks. */
function lastStep({ path, item, list }: Absence): [string | undefined, unknown[], string] {
  const names = path.split(".");
  for (let length = names.length - 1; length > 0; length--) {
    const head = names.slice(0, length).join(".");
    const holder = fieldOf(item, head);
    if (holder !== ABSENT) return [head, [holder].flat(), names[length]];
  }
  return [list, [item], path];
}

/**
 * What is wrong with an absent path, if anything. `known` holds the names that the domain reads.
 * `silent` says that the row came to nothing, and `hopeless` that no row to come will have the path.
 */
export function faultOf(
  absence: Absence,
  known: ReadonlySet<string>,
  silent: boolean,
  hopeless: boolean,
): string | undefined {
  const [head, holders, name] = lastStep(absence);
  const records = holders.filter(isRecord);
  if (records.length === 0 && head !== absence.list && !absence.elsewhere) {
    return `{${absence.path}} can have no value: {${head}} has no fields`;
  }
  const spare = [...new Set(records.flatMap(Object.keys))].filter((key) => !known.has(fold(key)));
  const other = nearest(name, spare);
  // Short names are often alike by chance, so they count only if the row comes to nothing.
  const slip = other !== undefined &&
    (silent || (name.length > 4 && Math.abs(other.length - name.length) < 2));
  if (!slip && !(silent && hopeless && !absence.elsewhere)) return undefined;
  const holder = head === undefined ? "the row" : `{${head}}`;
  return `${holder} has no field "${name}"${didYouMean(name, spare)}`;
}
