/** The traits that a plan or a domain may declare for an entity, such as gender and number. */
import { didYouMean } from "../diagnostics/suggest.ts";
import { readYesNo } from "../values/value.ts";
import type { Gender, Traits } from "./plan.ts";

export const TRAITS: readonly string[] = [
  "id",
  "gender",
  "person",
  "plural",
  "noun",
  "short",
  "kind",
];

const GENDERS: ReadonlyMap<string, Gender> = new Map([
  ["male", "male"],
  ["m", "male"],
  ["female", "female"],
  ["f", "female"],
  ["neutral", "neutral"],
  ["nonbinary", "neutral"],
  ["non-binary", "neutral"],
]);

/** Checks traits given as text or as values. An empty one is taken as not given. */
export function readTraits(
  given: Iterable<readonly [string, unknown]>,
  fail: (message: string, trait: string) => Error,
): Traits {
  const traits: { -readonly [Trait in keyof Traits]: Traits[Trait] } = {};
  for (const [trait, value] of given) {
    if (!TRAITS.includes(trait)) {
      const hint = didYouMean(trait, TRAITS) || `; the traits are ${TRAITS.join(", ")}`;
      throw fail(`unknown trait "${trait}"${hint}`, trait);
    }
    if (value === undefined || value === null || value === "") continue;
    if (typeof value === "object") throw fail(`${trait} takes one value`, trait);
    const text = String(value).trim();
    if (trait === "id" || trait === "noun" || trait === "short" || trait === "kind") {
      traits[trait] = text;
    } else if (trait === "gender") {
      traits.gender = GENDERS.get(text.toLowerCase());
      if (!traits.gender) throw fail(`gender is male, female or neutral, not "${text}"`, trait);
    } else if (readYesNo(text, true) !== undefined) {
      traits[trait === "person" ? trait : "plural"] = readYesNo(text, true);
    } else throw fail(`${trait} is true or false, not "${text}"`, trait);
  }
  return traits;
}
