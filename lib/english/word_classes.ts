/** What the search may ask of a common word in a value. Words that give the same answers are of one class. */
import { memoize } from "../diagnostics/cache.ts";
import { countOf } from "../values/numbers.ts";
import { isFiniteWord } from "./misfits.ts";
import { isReserved } from "./reserved.ts";
import { namesRole } from "./semantics.ts";
import {
  adjectiveRank,
  describesPerson,
  holdsOfEach,
  isAttributiveWord,
  isCharacteristic,
  isVerdictWord,
  looksAdjectival,
} from "./words/adjectives.ts";
import { isAttributeNoun, isMedialAdverb, isTimeNoun, nounGender } from "./words/classes.ts";
import { numberOfPhrase } from "./words/countability.ts";
import { listedPersonhood } from "./words/nouns.ts";
import { headOf, plural } from "./words/plural.ts";
import { MADE_UP } from "./words/table.ts";

/** One word of each class. A word of any other is rare, and stays as it is. */
const EXAMPLES = `kettle kettles lamp plant chef chefs baker mess lens sheep flour brass heating
  meeting payment nice big light modern round blue wooden cotton electric portable waterproof
  organic active damaged painted healthy cautious jealous deadly`.split(/\s+/);

/** The engine's own words, and those whose ending or place in a phrase has a meaning. */
function isSpecial(word: string): boolean {
  return isReserved(word) || isTimeNoun(word) || isAttributeNoun(word) || isMedialAdverb(word) ||
    isVerdictWord(word) || nounGender(word) !== undefined || countOf(word) !== undefined ||
    /(self|day|illions?|(teen|eleven|twelf|tie|four|fif|six|seven|eigh|nin|ten)th)$|^[^aeiouy]+$/
      .test(word) ||
    (word.endsWith("s") && isReserved(word.slice(0, -1))) || word.split("-").some(isReserved) ||
    headOf(["x", word]) !== 1 || headOf([word, "in", "x", "x"]) !== 0;
}

function answersFor(word: string): string {
  const person = listedPersonhood(word);
  return [
    person,
    listedPersonhood(`x ${word}`),
    listedPersonhood(word.replace(/s$/, "")) === true,
    person === true && namesRole(word),
    numberOfPhrase(word),
    plural(word) === word,
    adjectiveRank(word),
    isAttributiveWord(word),
    describesPerson(word),
    isCharacteristic(word),
    holdsOfEach(word),
    looksAdjectival(word),
    !word.includes("-") && isFiniteWord(word),
    /...(ing|ed)$/.test(word),
    /[^sui]s$/.test(word),
    word.endsWith("s"),
    word.endsWith("ly"),
  ].join();
}

/** A made-up word that is in every list that `example` is in. Each `index` below 600 gives another. */
export function madeUpWord(index: number, example: string): string {
  return MADE_UP + String.fromCharCode(97 + Math.floor(index / 25), 97 + index % 25) + example;
}

let examples: ReadonlyMap<string, string> | undefined;

/** The example of a word's class; "" for a word that the search must see. */
export const exampleOf: (word: string) => string = memoize(4_000, (word: string) => {
  if (!/^[a-z]{3,}(-[a-z]+)*$/.test(word) || isSpecial(word)) return "";
  examples ??= new Map(EXAMPLES.toReversed().map((one) => [answersFor(madeUpWord(0, one)), one]));
  return examples.get(answersFor(word)) ?? "";
});
