/** Words that say a value without spelling it: "family-friendly" for yes, "medium" for M. */
import { groupBy } from "../diagnostics/grouping.ts";
import { isAdjectival, isFunctionWord, isNeutralVerb } from "../english/guess/words.ts";
import { areKin } from "../english/words/derivation.ts";
import { categoryOf, type Example, type Predicate, shareOf, type Statement } from "./corpus.ts";
import { below, lineOf, type Sentence, type Site } from "./sites.ts";

/** Of the texts with a word, so many must have its value; and chance must explain that less often than this. */
const PRECISION = 0.9;
const CHANCE = 0.05;
/** And no more than this share may name a fact that holds or fails. */
const NAMED = 0.5;
/** It must be in this share of the texts for its value. */
const RECALL = 0.15;

/** For each value of a fact, the words that go with it. */
export type Associations = ReadonlyMap<string, ReadonlySet<string>>;

function isContent({ node, mention }: Site): boolean {
  return !mention && node.hint !== undefined && node.hint.tag !== "" && /\p{L}/u.test(node.pred) &&
    !isFunctionWord(node.pred) && !isNeutralVerb(node.pred);
}

function mayAbbreviate(code: string | undefined, word: string): boolean {
  return /^[A-Z]{1,4}$/.test(code ?? "") && code![0].toLowerCase() === word[0];
}

/** `spare` has the words of each example that no wording has yet accounted for. */
export function associationsOf(
  predicate: Predicate,
  spare: ReadonlyMap<Example, readonly Site[]>,
): Associations {
  const categories = new Map(predicate.statements.map((one) => [one.example, categoryOf(one)]));
  const codes = new Map(predicate.statements.map((one) => [categoryOf(one), one.values[1]]));
  const sizes = groupBy(spare.keys(), (example) => categories.get(example));
  const uses = [...spare].flatMap(([example, sites]) => {
    const words = [...new Set(sites.filter(isContent).map(({ node }) => node.pred))];
    const named = predicate.isYesNo && words.some((word) => predicate.isNamedBy(word));
    return words.map((word) => ({ word, named, category: categories.get(example) }));
  });
  const found = new Map<string, Set<string>>();
  const words = [...groupBy(uses, ({ word }) => word)].filter(([, all]) => all.length > 1);
  // Among many words, some will go with a value by chance.
  const chance = CHANCE / words.length;
  for (const [word, all] of words) {
    // A text that says the fact in its own words has some other use for this one.
    if (shareOf(all, ({ named }) => named) > NAMED && !predicate.isNamedBy(word)) continue;
    for (const [category, { length }] of groupBy(all, (one) => one.category)) {
      const size = sizes.get(category)!.length;
      if (category === undefined || length < PRECISION * all.length) continue;
      // That "medium" begins with its code M is evidence too.
      const spelt = length >= size / 2 && mayAbbreviate(codes.get(category), word);
      if (!spelt && (length < RECALL * size || (size / spare.size) ** length > chance)) continue;
      found.set(category, (found.get(category) ?? new Set()).add(word));
    }
  }
  return found;
}

/** The phrases of a sentence that may say a fact, each by its highest such word. */
export function anchorsIn(
  { sites }: Sentence,
  statement: Statement,
  associations: Associations | undefined,
): Site[] {
  const { predicate, values } = statement;
  const associated = associations?.get(categoryOf(statement));
  const says = (word: string): boolean =>
    associated?.has(word) ||
    (predicate.isYesNo || predicate.arity === 1
      ? predicate.isNamedBy(word)
      : !values[1].includes(" ") && isAdjectival(values[1]) &&
        word === values[1].toLowerCase().replace(/(ly)?$/, "ly") && areKin(word, values[1]));
  const found = sites.filter((site) => isContent(site) && says(site.node.pred));
  // In "allows pets" the clause is reached from the noun, and in "family friendly" from the adjective.
  const isPartOf = (site: Site, other: Site): boolean =>
    site !== other && (other.node.hint!.tag.startsWith("V") ? false : site.parent === other) ||
    (site !== other && site.node.hint!.tag.startsWith("V") && below(site).includes(other) &&
      lineOf(other).indexOf(site) <= 2);
  return found.filter((site) => !found.some((other) => isPartOf(site, other)));
}
