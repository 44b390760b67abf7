/** The sizes past which an input is refused. */
import { LimitError, type Place } from "./errors.ts";

export const LIMITS = {
  facts: { most: 5_000, of: "facts in one plan" },
  levels: { most: 200, of: "levels in one plan" },
  characters: { most: 10_000, of: "characters in one value" },
  nodes: { most: 500, of: "nodes in one sentence's logical form" },
  formula: { most: 2_000, of: "characters in one formula" },
  words: { most: 150, of: "words in a sentence to parse" },
} as const;

/** Throws a `LimitError` that names the limit if `count` is past it. */
export function checkLimit(limit: keyof typeof LIMITS, count: number, place?: Place): void {
  const { most, of } = LIMITS[limit];
  if (count <= most) return;
  const figure = String(most).replace(/\B(?=(\d{3})+$)/g, ",");
  throw new LimitError({ message: `past the limit of ${figure} ${of}`, ...place });
}
