/** What a word, or a value, looks like when it stands alone. */
import { isLocatingVerb } from "../words/verbs.ts";
import { adjectiveClasses, nounClasses } from "../words/lexicon.ts";
import { wordSet, wordTable } from "../words/table.ts";
import { isCommonWord, readings, type Tag } from "../words/tags.ts";
import { writtenEnglish } from "../written.ts";

/** Whether the grammar lists it as a preposition. */
export function isPreposition(word: string): boolean {
  return writtenEnglish().byForm(word).some(({ entry }) => entry.name === "preposition");
}

export const isFunctionWord: (word: string) => boolean = wordSet(
  `a an the and or of in on at to for from by with as is are was were be has have had it its they
  their he she his her this that which who not no but also there de la le del di da van von`,
);

const isPlain = wordSet("be have call name offer provide come find");

/** Whether a verb claims nothing beyond the link between its subject and its value. */
export function isNeutralVerb(verb: string): boolean {
  return isPlain(verb) || isLocatingVerb(verb);
}

/** Words that make an amount or a claim less than it would be without them. */
export const isHedge: (word: string) => boolean = wordSet(
  `about around approximately roughly over under up_to at_least more_than less_than former formerly
  once previously alleged supposed partly non sometimes fairly somewhat quite very too`,
);

/** Adjectives that tell of a price or a rating, and not of what has it. */
export const isDegreeWord: (word: string) => boolean = wordSet(
  "high low average moderate medium mid top bottom higher lower",
);

/** Adjectives that are part of a unit. */
export const isUnitAdjective: (word: string) => boolean = wordSet("square cubic nautical metric");

/** How much less likely a tag is for a word than its likeliest; Infinity if it cannot have it. */
export function costAs(word: string, tags: RegExp): number {
  const costs = readings(word).filter(({ tag }) => tags.test(tag)).map(({ cost }) => cost);
  return Math.min(...costs);
}

/** The likeliest tag of a lower-case word. */
export function tagOf(word: string): Tag {
  return readings(word).toSorted((a, b) => a.cost - b.cost)[0].tag;
}

/** Whether a value can follow "is" as an adjective: "cheap", "Thai", "family-friendly". */
export function isAdjectival(value: string): boolean {
  const last = value.slice(value.lastIndexOf(" ") + 1).toLowerCase();
  if (!/^[\p{L} -]+$/u.test(value) || /. \p{Lu}/u.test(value)) return false;
  if (last.includes("-")) {
    return !/\p{Lu}/u.test(value.slice(1)) && costAs(last.split("-").at(-1)!, /JJ|VBN/) < 1;
  }
  if (/^(thai|french|greek|dutch|swiss|welsh|czech|german|korean|european)$/.test(last)) {
    return true;
  }
  return isCommonWord(last)
    ? costAs(last, /^JJ/) <= (adjectiveClasses(last).length > 0 ? 1 : 0.3)
    : /(ian|ican|ese|ish|ic)$/.test(last);
}

const isUnitSymbol = wordSet("kg mg km cm mm ml lb oz ft sq hr min");
const isListedInitialism = wordSet("sku isbn issn ean upc id url vin vat iban eta ac");

/** Two or three letters that are no word are likely to be initials. */
function isInitialism(word: string): boolean {
  return isListedInitialism(word) ||
    (/^[a-z]{2,3}$/.test(word) && !isCommonWord(word) && !isFunctionWord(word) &&
      !isPreposition(word) && !isUnitSymbol(word) &&
      nounClasses(word).length === 0);
}

const abbreviations = wordTable(
  `mfr,manufacturer mfg,manufacturing loc,location dt,date pkg,package pkgs,packages emp,employee addr,address
  desc,description yr,year wt,weight ht,height pt,point pts,points cust,customer acct,account mgr,manager
  dob,birth,date`,
);

/** "Youthclub" is "youth club". */
function parted(word: string): string[] {
  if (!/^[a-z]{7,}$/.test(word) || isCommonWord(word) || nounClasses(word).length > 0) {
    return [word];
  }
  const cuts = Array.from(word, (_, at) => [word.slice(0, at), word.slice(at)]).slice(4, -3);
  return cuts.find((halves) => halves.every(isCommonWord)) ?? [word];
}

/** The words of a fact's name as a sentence has them. A note, and all but the first of several names, only label it. */
export function wordsOfName(given: readonly string[]): string[] {
  const words = given.join(" ").replace(/ ?\(.*\)|\/.*|["{}?:]/g, "").replace(
    /(?<=\p{Ll})-(?=\p{L})/gu,
    " ",
  )
    .split(" ").filter(Boolean);
  // In a long name, a capital is likelier to be that of a name within it.
  const lowered = words.map((word, at) =>
    /^\p{Lu}\p{Ll}*$/u.test(word) &&
      (words.length < 5 || at === 0 || isFunctionWord(word.toLowerCase()))
      ? word.toLowerCase()
      : word
  )
    .flatMap((word) => abbreviations().get(word) ?? parted(word)).map((word) =>
      isInitialism(word) ? word.toUpperCase() : word
    );
  if (lowered.length > 1 && /^(daily|weekly|monthly|yearly|annual)$/.test(lowered.at(-1)!)) {
    lowered.unshift(lowered.pop()!);
  }
  return lowered.length > 0 ? lowered : ["value"];
}
