/** The best few wordings of a fact, and the values or kinds that need their own. */
import { groupBy } from "../diagnostics/grouping.ts";
import { isAdjectival, isDegreeWord, isFunctionWord } from "../english/guess/words.ts";
import { areKin } from "../english/words/derivation.ts";
import { childOf, featureOf, nodesOf, someNode } from "../lf/form.ts";
import { mark } from "../lexicalize/wording.ts";
import { categoryOf, shareOf } from "./corpus.ts";
import type { Sighting } from "./sightings.ts";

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
/** A group needs so many sightings to have wordings of its own. */
const FEWEST = 6;

function wordsOf({ form }: Sighting): string[] {
  return nodesOf(form).filter(({ pred }) => pred.length > 1 && !isFunctionWord(pred)).map(({ pred }) => pred);
}

export function hasOwnSubject({ form }: Sighting): boolean {
  return childOf(form, "Arg0")?.pred === mark(0);
}

/** "Its runway is 900 m long" must not become "it is 900 m long". */
function telling(sightings: readonly Sighting[]): readonly Sighting[] {
  const words = sightings[0]?.statement.predicate.header.words.filter((word) => !isFunctionWord(word)) ?? [];
  const has = (one: Sighting, word: string): boolean =>
    wordsOf(one).some((own) => own.split(/[- ]/).some((part) => areKin(part, word)));
  const distinct = [...groupBy(sightings, ({ text }) => text).values()];
  const needed = words.slice(0, -1).filter((word) =>
    distinct.filter(([one]) => has(one, word)).flat().length >= TELLING * sightings.length
  );
  return sightings[0]?.target.mention
    ? distinct.filter(([one]) => needed.every((word) => has(one, word))).flat()
    : sightings;
}

/** Wordings with the entity as their subject combine best, so they count for more. */
function meritOf(attested: Attested): number {
  return attested.length * (hasOwnSubject(attested[0]) ? 1.5 : 1) - attested[0].text.length / 1e3;
}

/** The best first. `isSound` is asked only of those that could be kept. */
export function bestOf(sightings: readonly Sighting[], isSound: (attested: Attested) => boolean): Attested[] {
  const all = [...groupBy(telling(sightings), ({ text }) => text).values()].sort((a, b) => meritOf(b) - meritOf(a));
  const kept: Attested[] = [];
  for (const one of all) {
    const most = kept[0]?.length ?? 0;
    const least = (wordsOf(one[0]).length === 0 ? RARE_IF_BARE : RARE) * most;
    if (kept.length === MOST_WORDINGS || (one.length === 1 && kept.length > 0)) continue;
    if (one.length >= least && isSound(one)) kept.push(one);
  }
  return kept;
}

function isBareCopula([one]: Attested): boolean {
  return one.form.pred === "be" && childOf(one.form, "Arg1")?.pred === mark(1) && hasOwnSubject(one) &&
    !childOf(childOf(one.form, "Arg1")!, "Det");
}

/** Whether a wording can be said of a value. "Is {value}" needs an adjective that describes. */
export function suits(attested: Attested, value: string): boolean {
  return !isBareCopula(attested) || (isAdjectival(value) && !isDegreeWord(value.toLowerCase()));
}

/** Of a fact with few values, the sightings whose wording is seen with values of every form. */
export function generalOf(sightings: readonly Sighting[]): readonly Sighting[] {
  const formOf = ({ statement }: Sighting): boolean => /\d/.test(statement.values[1]);
  const [forms, values] = [formOf, (one: Sighting): string => categoryOf(one.statement)]
    .map((keyOf) => (some: readonly Sighting[]): number => new Set(some.map<unknown>(keyOf)).size);
  const all = [...groupBy(sightings, ({ text }) => text).values()]
    .filter((one) => shareOf(one[0].statement.predicate.valuesAt(1), (value) => suits(one, value)) === 1);
  const widest = all.filter((one) => forms(one) === Math.max(...all.map(forms)));
  const most = Math.max(...widest.map(values));
  return widest.filter((one) => values(one) >= most / 2).flat();
}

/** Whether a group's texts differ enough from all the fact's for it to have its own wordings. */
export function differs(own: readonly Sighting[], best: readonly Attested[], general: readonly Attested[], total: number): boolean {
  if (best.length === 0 || best[0].length < 2) return false;
  const texts = general.map(([{ text }]) => text);
  if (own.length < FEWEST) return !texts.includes(best[0][0].text) && best[0].length > own.length / 2;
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
    const denied = someNode(form, (node) => !!featureOf(node, "neg") || /^(no|not|never|non-.*)$/.test(node.pred));
    const named = someNode(form, ({ pred }) => pred.length > 2 && predicate.isNamedBy(pred));
    const plain = !predicate.header.words.some((word) => /^(no|not|non|without)$/i.test(word));
    // The fact's own words hold or are denied, whatever a careless text does with them.
    if (named && plain && (predicate.isYesNo || predicate.arity === 1)) {
      return denied === (category === "no") && shareOf(all, isOwn) > 0.5 ? all.filter(isOwn) : [];
    }
    return shareOf(all, isOwn) >= PRECISION && all.length > 1 ? all.filter(isOwn) : [];
  });
}
