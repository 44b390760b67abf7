/** Words that mean something else together: "high chair", "fish and chips". */
import { COMMON_IDIOMS, FIXED_PAIRS } from "./pairs_data.ts";
import { wordSet, wordTable } from "./table.ts";

const idioms = wordTable(COMMON_IDIOMS);
let partners: ReadonlyMap<string, readonly string[]> | undefined;

/** Whether two words, with a "+" between them, name one thing when "and" joins them. */
export const isFixedPair: (pair: string) => boolean = wordSet(FIXED_PAIRS);

export function isIdiom(adjective: string, noun: string): boolean {
  return idioms().get(noun)?.includes(adjective) ?? false;
}

function allPartners(): ReadonlyMap<string, readonly string[]> {
  const found = new Map<string, string[]>();
  const add = (word: string, other: string): unknown =>
    found.get(word)?.push(other) ?? found.set(word, [other]);
  const pairs = [
    ...FIXED_PAIRS.split(" ").map((pair) => pair.split("+")),
    ...[...idioms()].flatMap(([noun, adjectives]) => adjectives.map((one) => [one, noun])),
  ];
  for (const [first, second] of pairs) {
    add(first, second);
    add(second, first);
  }
  return found;
}

/** The words that make an idiom or a fixed pair with one, before it or after. */
export function partnersOf(word: string): readonly string[] {
  return (partners ??= allPartners()).get(word) ?? [];
}
