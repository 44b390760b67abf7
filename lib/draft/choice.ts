/** The best few wordings of a fact, and the values or kinds that need their own. */
import { groupBy } from "../diagnostics/grouping.ts";
import { hasIndefiniteArticle } from "../english/function_words.ts";
import {
  isAdjectival,
  isDegreeWord,
  isFunctionWord,
  isPreposition,
} from "../english/guess/words.ts";
import { numberOfPhrase } from "../english/words/countability.ts";
import { areKin } from "../english/words/derivation.ts";
import { isListingVerb } from "../english/words/verbs.ts";
import { childOf, featureOf, nodesOf, someNode } from "../lf/form.ts";
import { mark, MARKS, slotIn } from "../lexicalize/wording.ts";
import { categoryOf, shareOf } from "./corpus.ts";
import type { Sighting } from "./sightings.ts";
import { isVerbatim } from "./verbatim.ts";

/** All the sightings of one wording. */
export type Attested = readonly Sighting[];

const MOST_WORDINGS = 4;
/** A wording must be seen this often, beside the commonest. One with no word of its own, much more. */
const RARE = 0.12;
const RARE_IF_BARE = 0.4;
/** A word of a fact's name that this share of its clauses have is needed to tell it from other facts. */
const TELLING = 0.5;
/** A wording that says a value in other words must be seen with that value in this share of its uses. */
const PRECISION = 0.85;
/** What a use counts for if the writer said the fact in a phrase, and so chose no verb. */
const SUPPLIED = 0.1;
/** A group needs so many sightings to have wordings of its own. */
const FEWEST = 6;

function wordsOf({ form }: Sighting): string[] {
  return nodesOf(form).filter(({ pred }) => pred.length > 1 && !isFunctionWord(pred)).map((
    { pred },
  ) => pred);
}

export function hasOwnSubject({ form }: Sighting): boolean {
  return childOf(form, "Arg0")?.pred === mark(0);
}

/** "Its runway is 900 m long" must not become "it is 900 m long". */
function telling(sightings: readonly Sighting[]): readonly Sighting[] {
  const words =
    sightings[0]?.statement.predicate.header.words.filter((word) => !isFunctionWord(word)) ?? [];
  const has = (one: Sighting, word: string): boolean =>
    wordsOf(one).some((own) => own.split(/[- ]/).some((part) => areKin(part, word)));
  const distinct = [...groupBy(sightings, ({ text }) => text).values()];
  const needed = words.slice(0, -1).filter((word) =>
    /\d/.test(word) ||
    distinct.filter(([one]) => has(one, word)).flat().length >= TELLING * sightings.length
  );
  return sightings[0]?.target.mention
    ? distinct.filter(([one]) => needed.every((word) => has(one, word))).flat()
    : sightings;
}

/** Wordings with the entity as their subject combine best, so they count for more. */
function meritOf(attested: Attested, uses: number = attested.length): number {
  return uses * (hasOwnSubject(attested[0]) && !isBareCopula(attested[0]) ? 1.5 : 1) -
    attested[0].text.length / 1e3;
}

/** The order in which wordings are offered: first, that which writers chose for a clause of its own. */
export function asClauses(best: readonly Attested[]): Attested[] {
  const meritAlone = (attested: Attested): number =>
    meritOf(
      attested,
      attested.reduce((sum, { clause }) => sum + (clause.supplied ? SUPPLIED : 1), 0),
    );
  return best.toSorted((a, b) => meritAlone(b) - meritAlone(a));
}

function lettersOf({ text }: Sighting): string[] {
  return text.toLowerCase().split(/[ .]+/).filter(Boolean);
}

/** Whether a wording is likely to be a commoner one, miswritten or misread. */
function isSlip([one]: Attested, [better]: Attested): boolean {
  const [own, theirs] = [lettersOf(one), lettersOf(better)];
  const swapped = one.text.replace(MARKS, (slot) => mark(slotIn(slot) ^ 1));
  const missing = theirs.filter((word) => !own.includes(word));
  const sameVerb = one.form.pred === better.form.pred && one.form.pred !== "be" &&
    childOf(one.form, "Arg0")?.pred === childOf(better.form, "Arg0")?.pred;
  return swapped === better.text || own.join() === theirs.join() ||
    (own.length === theirs.length - 1 && missing.length === 1 &&
      (isFunctionWord(missing[0]) || own.includes("by")) &&
      own.every((word) => theirs.includes(word))) ||
    (sameVerb &&
      ["voice", "perf", "prog"].some((name) =>
        featureOf(one.form, name) !== featureOf(better.form, name)
      ));
}

export function isWellCovered({ statement, target }: Sighting): boolean {
  return target.mention !== undefined &&
    statement.predicate.statements.filter(({ example }) => example.text !== undefined).length >
      2 * FEWEST;
}

/** Whether it says no more than "is" of a value. */
export function isBareCopula({ form }: Sighting): boolean {
  const complement = childOf(form, "Arg1");
  return form.pred === "be" && complement?.pred === mark(1) && complement.links.length === 0 &&
    childOf(form, "Arg0")?.pred === mark(0);
}

/** The best first. `isSound` is asked only of those that could be kept. */
export function bestOf(
  sightings: readonly Sighting[],
  isSound: (attested: Attested) => boolean,
): Attested[] {
  const sureOf = (attested: Attested): number =>
    attested.filter(({ clause }) => clause.sure).length;
  const seen = [...groupBy(telling(sightings), ({ text }) => text).values()];
  const surest = Math.max(1, ...seen.map(sureOf));
  const all = seen.filter((one) => sureOf(one) >= Math.max(1, RARE * surest)).sort((a, b) =>
    meritOf(b) - meritOf(a)
  );
  const kept: Attested[] = [];
  for (const one of all) {
    const bare = wordsOf(one[0]).length === 0;
    const least = (bare ? RARE_IF_BARE : RARE) * (kept[0]?.length ?? 0);
    if (kept.length === MOST_WORDINGS || (sureOf(one) === 1 && kept.length > 0)) continue;
    // Among many texts that could not be used, one that could is more likely a slip than a wording.
    if (
      one.length < least || (one.length === 1 && (isWellCovered(one[0]) || !isVerbatim(one[0])))
    ) continue;
    if (!kept.some((better) => isSlip(one, better)) && isSound(one)) kept.push(one);
  }
  return kept;
}

/** "French", "Americans", "the Irish people". */
function namesPeople(value: string): boolean {
  const word = /^(?:the )?(\p{Lu}\p{Ll}+?)(?:s| people)?$/u.exec(value)?.[1];
  return word !== undefined && /(ish|ese|an|ench|utch)$/.test(word) && isAdjectival(word);
}

/** Whether a wording can be said of a value. "Is {value}" needs an adjective that describes. */
export function suits([one]: Attested, value: string): boolean {
  const { form } = one;
  const object = hasOwnSubject(one) && childOf(form, "Arg1");
  if (
    form.pred === "be" &&
    form.links.every(({ node }) => node.pred.length === 1 && node.links.length === 0) && !object
  ) return false;
  const adjective = isAdjectival(value) || /^\p{L}+ed$/u.test(value);
  if (object && object.pred === mark(1) && !childOf(object, "Det")) {
    if (form.pred === "be") {
      return (adjective && !isDegreeWord(value.toLowerCase())) ||
        isPreposition(value.split(" ")[0]);
    }
    if (adjective && (form.pred === "have" || isListingVerb(form.pred))) return false;
  }
  // "Is a {value}" needs a noun for one thing, which "Americans", "French" and "the Netherlands" are not.
  const classing = form.pred === "be" && object && object.pred === mark(1) &&
    hasIndefiniteArticle(object);
  if (classing && /^(the )?\p{Lu}/u.test(value) && (adjective || numberOfPhrase(value) !== "one")) {
    return false;
  }
  // One is from a place, and not from its people.
  const origin = someNode(
    form,
    (node) => /^(from|citizen)$/.test(node.pred) && someNode(node, ({ pred }) => pred === mark(1)),
  );
  if (origin && namesPeople(value)) return false;
  // "A less than £20 price range" is hard to read.
  return !/\d/.test(value) || !/[ -]/.test(value) ||
    /^\p{Lu}|^\d+-?\p{L}+$|^\d\S* \p{L}+$/u.test(value) ||
    !someNode(
      form,
      ({ links }) => links.some(({ rel, node }) => rel === "Mod" && node.pred === mark(1)),
    );
}

/** The sightings whose wording suits nearly all of some values. */
export function suiting(sightings: readonly Sighting[], values: readonly string[]): Sighting[] {
  const sample = values.slice(0, 100);
  return [...groupBy(sightings, ({ text }) => text).values()]
    .filter((one) => shareOf(sample, (value) => suits(one, value)) >= 0.9).flat();
}

/** The sightings whose wording is seen in most of the groups that have enough: of values, or of kinds. */
export function widespread(
  sightings: readonly Sighting[],
  groupOf: (one: Sighting) => unknown,
  least: number,
): Sighting[] {
  const groups = [...groupBy(sightings, groupOf).values()].filter(({ length }) => length >= least);
  const isIn = (text: string) => (group: readonly Sighting[]): boolean =>
    shareOf(group, (one) => one.text === text) >= RARE / 3;
  const all = [...groupBy(sightings, ({ text }) => text)].map(([text, own]) => ({
    own,
    spread: groups.filter(isIn(text)).length,
  }));
  const widest = Math.max(...all.map(({ spread }) => spread));
  return all.filter(({ spread }) => spread >= 0.6 * widest).flatMap(({ own }) => own);
}

/** Whether a group's texts differ enough from all the fact's for it to have its own wordings. */
export function differs(
  own: readonly Sighting[],
  best: readonly Attested[],
  general: readonly Attested[],
  total: number,
): boolean {
  if (best.length === 0 || best[0].length < 2) return false;
  const texts = general.map(([{ text }]) => text);
  if (own.length < FEWEST) {
    return !texts.includes(best[0][0].text) && best[0].length > own.length / 2;
  }
  const lacks = (one: Attested): boolean => {
    const expected = own.length * one.length / total;
    return expected >= 3 && own.filter(({ text }) => text === one[0].text).length < expected / 5;
  };
  return !texts.includes(best[0][0].text) || general.some(lacks);
}

/** The sightings whose words go with one value of their fact, and not with the others. */
export function tiedTo(category: string, sightings: readonly Sighting[]): Sighting[] {
  const isOwn = (one: Sighting): boolean => categoryOf(one.statement) === category;
  return [...groupBy(sightings, ({ text }) => text).values()].flatMap((all) => {
    const [{ form, statement: { predicate } }] = all;
    const denied = someNode(
      form,
      (node) => !!featureOf(node, "neg") || /^(no|not|never|non-.*)$/.test(node.pred),
    );
    const named = someNode(form, ({ pred }) => pred.length > 2 && predicate.isNamedBy(pred));
    const plain = !predicate.header.words.some((word) => /^(no|not|non|without)$/i.test(word));
    // The fact's own words hold or are denied, whatever a careless text does with them.
    // "Is friendly" does not say "family friendly".
    if (
      named &&
      wordsOf(all[0]).join(" ").split(/[ -]/).length <
        Math.min(
          2,
          predicate.header.words.filter((word) => !isFunctionWord(word.toLowerCase())).length,
        )
    ) return [];
    if (named && plain && (predicate.isYesNo || predicate.arity === 1)) {
      return denied === (category === "no") && shareOf(all, isOwn) > 0.5 ? all.filter(isOwn) : [];
    }
    return shareOf(all, isOwn) >= PRECISION && all.length > 1 ? all.filter(isOwn) : [];
  });
}
