/**
 * The traits of a value: all that the search may ask of it. They are kept as a made-up value that
 * has just those traits, its stand-in.
 */
import { memoize } from "../diagnostics/cache.ts";
import { withoutStop } from "./read/tokens.ts";
import { DATE, isTimeName } from "./semantics.ts";
import { surnameOf } from "./surnames.ts";
import { lengthOf, NAME_LENGTHS } from "./syntax.ts";
import { exampleOf, madeUpWord } from "./word_classes.ts";
import { adjectiveRank, looksNational, ORIGIN_RANK } from "./words/adjectives.ts";
import { listedPersonhood } from "./words/nouns.ts";
import { partnersOf } from "./words/pairs.ts";

export interface StandIn {
  readonly text: string;
  /** The made-up stretches of the text, and what the value has in the place of each. */
  readonly holes: readonly string[];
  readonly fillings: readonly string[];
}

/** What the places that a name fills let the search ask of it. */
export interface Exposure {
  /** It may be read as a common noun, whose ending gives its number. */
  readonly inflected: boolean;
  /** A count may make it plural. */
  readonly counted: boolean;
  /** It may be a person's, or nothing says whose it is. */
  readonly personal: boolean;
  /** A wording has "the" before it. */
  readonly articled: boolean;
  readonly adjectival: boolean;
  /** Its last letter may decide the form of a possessive. */
  readonly sibilant: boolean;
  /** It may end a heading, which loses its full stop. */
  readonly unstopped: boolean;
}

/** A plan may have so many made-up values. */
export const MOST_STAND_INS = 100;
/** A longer phrase of common words stays as it is. */
const [MOST_WORDS, LONGEST_PHRASE] = [6, 80];

const NAME = /^(the )?\p{Lu}[\p{L}\p{M}\d.&'’/-]*( [\p{L}\p{M}\d.&'’/-]+)*$/u;
/** Titles, denials, years, possessives and stops all have a meaning. */
const MEANINGFUL =
  /^(Mrs?|Ms|Mx|Miss|Dr|Prof|Professor|Sir|Dame|No|Not|Never|Only)\b|(self|['’]s?|[.&/-]|(^| )[12]\d{3}|(^| )\d+(st|nd|rd|th))$/i;
/** "USD 5" is an amount, but "Lot 5" is a name. */
const CODED = /^[A-Z]{3} ?\.?\d/;
const AMOUNT =
  /^((?:(?!an? )\p{Ll}+ ){0,2}(?:[A-Z]{0,2}\p{Sc}|[A-Z]{3} )?)(\d+(?:,\d{3})*(?:\.\d+)?)(%?(?:[a-zA-Z]{1,3})?(?: \p{Ll}+| [A-Z][a-zA-Z]{0,2})*(?: out of \d\d?)?)$/u;
/** Most numbers are like this: neither 1 nor a year. */
const COUNT = /^(?!1$)\d{1,3}(,\d{3})*(\.\d+)?$/;
const DAY = /^(\d\d? )?\p{L}{3,}( \d\d?,?)?( \d{4})?$/u;

/** Most names are like this, and need few of the tests. */
const SIMPLE =
  /^(?!(?:Mrs?|Ms|Mx|Miss|Dr|Prof|Professor|Sir|Dame|No|Not|Never|Only|[A-Z][a-z]+days?) )[A-Z][a-z]+(?: [A-Za-z][a-z]+)+$/;

/** Made-up words begin with a consonant, and are in no list. The key is a count in thousands, and an index. */
const madeUp = memoize(8 * MOST_STAND_INS, (key: number): string => {
  const index = key % 1_000;
  const letters = String.fromCharCode(98 + Math.floor(index / 10), 98 + index % 10);
  return [..."aeiou".slice(0, Math.floor(key / 1_000))].map((vowel) => `Zq${vowel}${letters}v`)
    .join(" ");
});

function wordsFor(index: number, count: number): string {
  return madeUp(1_000 * count + index);
}

function single(before: string, hole: string, after: string, filling: string): StandIn {
  return { text: before + hole + after, holes: [hole], fillings: [filling] };
}

function ofName(value: string, index: number, exposure: Exposure): StandIn | undefined {
  if (exposure.inflected || value.length < 4) return undefined;
  const simple = SIMPLE.test(value) && !value.endsWith("self");
  if (
    !simple &&
    (!NAME.test(value) || MEANINGFUL.test(value) || CODED.test(value) || isTimeName(value))
  ) {
    return undefined;
  }
  const article = value.startsWith("The ") ? "The " : value.startsWith("the ") ? "the " : "";
  if (exposure.unstopped && withoutStop(`${value}.`) !== value) return undefined;
  const length = lengthOf(value);
  if (length > NAME_LENGTHS.long || (length === 1 && partnersOf(value.toLowerCase()).length > 0)) {
    return undefined;
  }
  if (article === "The " && exposure.personal && listedPersonhood(value)) return undefined;
  const kept = article === "the " || exposure.articled || exposure.personal ? article : "";
  const numbered = !simple && /\d|(^| )\p{Lu}$/u.test(value) ? "7" : "";
  if (numbered && exposure.adjectival) return undefined;
  const ending = numbered +
    (exposure.adjectival && length === 1 && looksNational(value) ? "ian" : "") +
    (exposure.sibilant ? /[sxz]$/i.exec(value)?.[0] ?? "" : "");
  if (exposure.sibilant && ending.endsWith("ian")) return undefined;
  const surname = exposure.personal ? surnameOf(value) : undefined;
  if (surname !== undefined) {
    // "Van der Berg" has a capital only where it opens a sentence.
    if (numbered || surname.includes(" ")) return undefined;
    const holes = (wordsFor(index, 2) + ending).split(" ");
    return {
      text: holes.join(" "),
      holes,
      fillings: [value.slice(0, -surname.length - 1), surname],
    };
  }
  const words = length - (kept ? 1 : 0);
  // Before a noun, a name is placed by its last word.
  const rank = adjectiveRank(value);
  const apart = rank === undefined && numbered && words > 1;
  const hole = apart ? `${wordsFor(index, words - 1)} ${ending}` : wordsFor(index, words) + ending;
  return apart || rank === ORIGIN_RANK
    ? single(kept, hole, "", value.slice(kept.length))
    : undefined;
}

function ofNumber(value: string, index: number): StandIn | undefined {
  if (COUNT.test(value)) return single("", `739${100 + index}`, "", value);
  if (!/^\p{Sc}?[\d,.]+$/u.test(value) && DATE.test(value)) {
    if (!DAY.test(value) || /day/.test(value)) return undefined;
    const day = String(index).padStart(2, "0");
    return single(
      "",
      value.replace(
        /\p{L}+|\d+/gu,
        (part) => /\D/.test(part) ? "March" : part.length > 2 ? `19${day}` : day,
      ),
      "",
      value,
    );
  }
  const [, before, digits, after] = AMOUNT.exec(value) ?? [];
  // One is singular, and a time or an ordinal has a grammar of its own.
  if (digits === undefined || value === "1" || /^(st|nd|rd|th|s| ?[ap]m)\b/.test(after)) {
    return undefined;
  }
  if (!/^[12]\d{3}$/.test(digits)) return single(before, `739${100 + index}`, after, digits);
  const century = /^(19|20)/.test(digits) ? 2000 : digits[0] === "1" ? 1000 : 2900;
  return single(before, String(century + index), after, digits);
}

/** The examples of the classes of a value's words; none if the search must see any of them. */
const examplesOf = memoize(4_000, (value: string): readonly string[] => {
  const examples = value.split(" ").map(exampleOf);
  return examples.length > MOST_WORDS || examples.includes("") ? [] : examples;
});

function ofWords(value: string, index: number, { counted }: Exposure): StandIn | undefined {
  const examples = counted || value.length > LONGEST_PHRASE ? [] : examplesOf(value);
  const words = examples.map((example, at) => madeUpWord(MOST_WORDS * index + at, example));
  return words.length === 0 ? undefined : single("", words.join(" "), "", value);
}

/** Whether a value begins with a common word. */
function isCommon(value: string): boolean {
  const first = value.charCodeAt(0);
  return first >= 0x61 && first <= 0x7a && !value.startsWith("the ");
}

/** Undefined for a value that the search must see as it is. Stand-ins with different indexes differ. */
export function standInOf(value: string, index: number, exposure: Exposure): StandIn | undefined {
  if (!/\d/.test(value)) return (isCommon(value) ? ofWords : ofName)(value, index, exposure);
  return exposure.inflected ? undefined : ofNumber(value, index) ?? ofName(value, index, exposure);
}
