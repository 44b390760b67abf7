/** Plain objects that a user supplies, and where their parts stand in a file. */
import type { Place } from "./errors.ts";

export type Fields = Readonly<Record<string, unknown>>;

/** The keys that lead to one part of an object. */
export type Path = readonly (string | number)[];

/** Finds where a part stands in the file that the object was read from: its value, or its key. */
export type Locate = (path: Path, part?: "key" | "content") => Place | undefined;

export function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function printPath(path: Path): string {
  return path.map((key, at) => typeof key === "number" ? `[${key}]` : at > 0 ? `.${key}` : key)
    .join("");
}
