/** What a word's neighbours say of its readings: costs that the grammar cannot see. */
import type { Word } from "../../ccg/grammar.ts";
import { BLANK, can, type Token, type Window, within } from "./neighbours.ts";
import { isMedialAdverb } from "../words/classes.ts";
import { inflect } from "../words/inflect.ts";
import { isStativeVerb } from "../words/verbs.ts";
import { wordSet } from "../words/table.ts";
import { MONTHS } from "../../values/dates.ts";

interface Preference {
  /** Matches the tags, or the families, of the readings that it bears on. */
  readonly of: RegExp;
  readonly cost: number;
  readonly when: (near: Window, word: Word) => boolean;
}

const NOUN = /^(NNS?|TIMES?)$/;
const isCopula = wordSet("is are was were be been being am 's 're");
const isAuxiliary = wordSet("is are was were do does did has have had can will could would");
const isArticle = wordSet("a an the its his her their our your my this these those");
/** Verbs whose passive can have an object: "is called Nova". */
const keepsObject = wordSet(
  `call name nickname title entitle dub label term mark number code rate rank vote elect appoint
  crown declare consider deem make age give offer award grant assign pay owe charge fine send show
  tell ask allow deny serve locate situate position elevate base`,
);
const isUnit = wordSet(
  `mm cm m km ft sq inch inches foot feet yard yards mile miles metre metres meter meters kilometres
  kilometers g kg lb lbs oz grams kilograms pounds tonnes tons ml litre litres liter liters gallons
  ms s milliseconds mph km/h kph knots degrees percent acre acres hectares star bedroom square cubic watts volts
  calories dollars euros cents pence points stars people KB MB GB TB Hz MHz GHz W kW kWh mAh Mbps`,
);
const isMonth = (word: string): boolean => MONTHS.includes(word);

/** Whether the words from an offset on say when or how long: "the last five minutes". */
function isTime(near: Window, from: number): boolean {
  for (let at = from; at < from + 4; at++) {
    if (can(near(at), /^TIME/, 0.6)) return !NOUN.test(near(at + 1).likeliest);
    if (!near(at).opaque && !/determiner|^(JJ|CD|adjective)/.test(near(at).likeliest)) return false;
  }
  return false;
}

/** Whether the next words are a date: "1931", "3 May 1931", but not "1500 words" or "May Street". */
function precedesDate(near: Window): boolean {
  const words = [1, 2, 3, 4].map((at) => near(at).text);
  const end = words.findIndex((word) => !isMonth(word) && !/^\d{1,4}(st|nd|rd|th)?$/.test(word));
  const dated = words.slice(0, end).some((word) => isMonth(word) || /^(1\d|20)\d\d$/.test(word));
  return end > 0 && dated && !/^(NN|JJ|TIME|NAME)/.test(near(end + 1).likeliest);
}

function followsCopula(near: Window): boolean {
  return isCopula(near(-1).text) ||
    (isCopula(near(-2).text) && (near(-1).text === "not" || near(-1).opaque));
}

/** An adverb that grades the word after it sooner than it says when or how often. */
function isGrading({ text, likeliest }: Token): boolean {
  return (likeliest === "RB" && text.endsWith("ly") && !isMedialAdverb(text)) || text === "well";
}

function isPassive({ entry }: Word): boolean {
  return entry.category.target.features.get("form") === "pass";
}

/** Whether the sentence has had its verb, and no sign of another clause. */
function followsVerb(near: Window): boolean {
  let verbs = 0;
  for (let at = -1; near(at) !== BLANK; at--) {
    const { likeliest } = near(at);
    // A verb of saying has a discount on the frame that takes a clause.
    const reports = can(near(at), /^reporting$/, -0.5);
    if (reports || can(near(at), /relative|conjunction|subordinator|comma|stop/)) return false;
    const object = near(at + 1).opaque || isArticle(near(at + 1).text);
    if (likeliest === "VBZ" || (/^VB[DN]$/.test(likeliest) && object)) verbs++;
  }
  return verbs > 0;
}

/** Whether a singular unit stands between its number and a noun. */
function measuresNoun(near: Window): boolean {
  const { text, likeliest } = near(0);
  const unit = likeliest === "TIME" || (isUnit(text) && !/^(NNS|JJ)$/.test(likeliest));
  const noun = near(near(1).likeliest === "JJ" && !near(1).opaque ? 2 : 1);
  return unit && can(near(-1), /^CD$/) && !isUnit(near(1).text) && can(noun, NOUN, 1);
}

function opensObject({ text, likeliest }: Token): boolean {
  return isArticle(text) || /^(NN|JJ|NAME|CD)/.test(likeliest);
}

/** "And so does Zizzi", as against "and so is popular". */
function echoes(near: Window): boolean {
  const { text, likeliest } = near(2);
  return isAuxiliary(near(1).text) && (/^(NAME|pronoun)/.test(likeliest) || isArticle(text)) &&
    text !== "a" && text !== "an";
}

/** Which word is the verb, and what it takes. */
const VERBS: readonly Preference[] = [
  // "The time that she spent _ in space"
  {
    of: /^shifted$/,
    cost: -2.1,
    when: (near, word) =>
      word.tag !== "VBG" && !isPassive(word) &&
      within(near, -2, -5, ({ text }) => /^(that|which|whom?|what)$/.test(text)),
  },
  // "Costs £5 a month", "costs £5 more than Zizzi"
  {
    of: /^ditransitive$/,
    cost: 1.5,
    when: (near, { pred }) =>
      /^(cost|charge|pay|earn|save)$/.test(pred) &&
      within(near, 2, 4, ({ text }, at) => text === "than" || isTime(near, at)),
  },
  // "Restarted three times"
  {
    of: /^transitive$/,
    cost: 1.5,
    when: (near) => can(near(1), /^CD$/) && near(2).text === "times",
  },
  // "A pub offering Thai food", but "the living room"
  {
    of: /^(NN|JJ)$/,
    cost: 2,
    when: (near) =>
      can(near(0), /^VBG$/) && (NOUN.test(near(-1).likeliest) || near(-1).opaque) &&
      (near(1).opaque || /^(JJ|NAME|CD)/.test(near(1).likeliest)) && !isAuxiliary(near(2).text),
  },
  // "Is drinking tea", but "is amazing value"
  {
    of: /^(NN|JJ)$/,
    cost: 2,
    when: (near) =>
      followsCopula(near) && near(0).likeliest === "NN" && can(near(0), /^VBG$/) &&
      NOUN.test(near(1).likeliest),
  },
  // "Was last seen five minutes ago"
  {
    of: /^JJ$/,
    cost: 2.5,
    when: (near) =>
      can(near(0), /^VB[DN]$/) && near(1).likeliest === "CD" && !isArticle(near(-1).text),
  },
  // "Colour: red", "Free delivery" and "Made in Italy" have no verb.
  {
    of: /^VB[DPZ]?$/,
    cost: 7,
    when: (near, { tag }) =>
      near(-1) === BLANK &&
      (near(1).text === ":" || (near(2).text === ":" && NOUN.test(near(1).likeliest)) ||
        (near(0).likeliest === "JJ" && NOUN.test(near(1).likeliest)) ||
        (tag === "VBD" && can(near(0), /^VBN$/) && can(near(1), /^preposition$/))),
  },
  // "Is moderately priced" describes, where "is moderately priced by critics" tells.
  {
    of: /^VBN$/,
    cost: 2,
    when: (near, word) =>
      isPassive(word) && isGrading(near(-1)) &&
      /^([,;.]|and|but|or)$/.test(near(1).text),
  },
  // "The lamp ships free" has its verb before "free".
  {
    of: /^VBP$/,
    cost: 2,
    when: (near) =>
      near(-2) !== BLANK && (near(-2).opaque || near(-2).likeliest === "NN") &&
      can(near(-1), /^VBZ$/) && !/^(VB|NN)/.test(near(0).likeliest),
  },
  // So has "sits on a large plot" before "plot".
  { of: /^VB[PZ]$/, cost: 2.5, when: (near) => NOUN.test(near(0).likeliest) && followsVerb(near) },
  // "Has 5 GB left"
  {
    of: /^NN$/,
    cost: 4,
    when: (near) =>
      (near(0).likeliest === "JJ" || /^(left|remaining|total)$/.test(near(0).text)) &&
      !near(0).opaque && within(near, -1, -2, (token) => can(token, /^CD$/, 0)) &&
      !within(near, -1, -3, ({ text }) => isArticle(text)),
  },
  // "Scored two last season"
  {
    of: /^(JJ|adjective)$/,
    cost: 3,
    when: (near, { pred }) =>
      /^(last|next)$/.test(pred) && can(near(-1), /^CD$/) && can(near(1), /^TIME$/),
  },
  // "The team last won"
  { of: /^NN$/, cost: 2, when: (near) => near(0).text === "last" && can(near(1), /^VBD$/) },
  // "The side defeated Leeds by 5 runs" is no passive.
  {
    of: /^transitive$/,
    cost: 1.5,
    when: (_, word) => isPassive(word) && !keepsObject(word.pred),
  },
  // "People have signed up" is a perfect, whatever "has heated seats" may be.
  {
    of: /^(transitive|shifted)$/,
    cost: 3,
    when: (near, { pred }) =>
      pred === "have" && /^VB[DN]$/.test(near(1).likeliest) && !near(2).opaque &&
      !/^(NN|JJ|TIME|NAME)/.test(near(2).likeliest),
  },
  // "Available to rent"
  {
    of: NOUN,
    cost: 1.5,
    when: (near) =>
      near(-1).text === "to" && (near(-2).likeliest === "JJ" || near(-2).text === "yet") &&
      can(near(0), /^VB$/),
  },
  // "Saves money to buy books", but "is close to train stations"
  {
    of: /^(NN|JJ)$/,
    cost: 1.5,
    when: (near) =>
      near(-1).text === "to" && /^VBP?$/.test(near(0).likeliest) && NOUN.test(near(1).likeliest),
  },
  // "Three nurses quit" tells of the past, unlike "they cost £5".
  {
    of: /^VBP$/,
    cost: 1.6,
    when: (near, { pred }) =>
      can(near(0), /^VBD$/) && pred === near(0).text && inflect("past", pred) === pred &&
      !isStativeVerb(pred),
  },
  // "Was quiet and needed repairs", but "has a bar and heated pools"
  {
    of: /^(JJ|VBN)$/,
    cost: 2.5,
    when: (near) =>
      /^(and|but)$/.test(near(-1).text) && can(near(0), /^VBD$/, 1) && opensObject(near(1)) &&
      within(
        near,
        -3,
        -14,
        ({ text, likeliest }) => /^(was|were|had)$/.test(text) || likeliest === "VBD",
      ),
  },
  // "Offers parking and seats 90 guests"
  {
    of: /^NNS$/,
    cost: 2.5,
    when: (near) =>
      can(near(0), /^VBZ$/, 1) && near(-1) !== BLANK && /^(CD|NAME)$/.test(near(1).likeliest) &&
      !near(1).opaque,
  },
  // "Rises at six and sets at nine"
  {
    of: /^NNS$/,
    cost: 2,
    when: (near) =>
      /^(and|but)$/.test(near(-1).text) && can(near(0), /^VBZ$/) &&
      can(near(1), /^preposition$/) && near(1).text !== "of" &&
      !NOUN.test(near(-2).likeliest) &&
      within(near, -3, -9, (token, at) => can(token, /^VBZ$/) && can(near(at + 1), /^preposition/)),
  },
];

/** Adverbs, prepositions and other small words. */
const MODIFIERS: readonly Preference[] = [
  // "Has been down for an hour"
  {
    of: /^(RB|adverb)$/,
    cost: 2.5,
    when: (near, { pred }) =>
      followsCopula(near) && !isMedialAdverb(pred) && can(near(0), /^(JJR?|adjective)$/) &&
      !/^(JJ|VBN|adjective)/.test(near(1).likeliest),
  },
  // "Is 20% off this week"
  {
    of: /^preposition$/,
    cost: 3,
    when: (near, { pred }) =>
      /^(off|up|down)$/.test(pred) && /^(this|last|next)$/.test(near(1).text) && isTime(near, 1),
  },
  // "At half time", but "half the time"
  {
    of: /^predeterminer$/,
    cost: 2,
    when: (near, { pred }) => pred === "half" && !isArticle(near(1).text),
  },
  // "30 by 40 cm", but "rated 4 by 20 customers"
  {
    of: /^range$/,
    cost: 3,
    when: (near, { pred }) => pred === "by" && !isUnit(near(2).text) && near(2).text !== "by",
  },
  // "Opens daily"
  {
    of: /^(NN|JJ)$/,
    cost: 2,
    when: (near) =>
      /^(hour|dai|night|week|month|quarter|year)ly$/.test(near(0).text) &&
      !NOUN.test(near(1).likeliest) && !near(1).opaque && !isArticle(near(-1).text),
  },
  // "As well as" has a reading of its own.
  { of: /^degree$/, cost: 2, when: (near) => near(0).text === "well" && near(1).text === "as" },
  // "So does Zizzi"
  {
    of: /^(adverb|pronoun|degree)$/,
    cost: 6,
    when: (near, { pred }) => /^(so|neither)$/.test(pred) && echoes(near),
  },
  { of: /^echo/, cost: 6, when: (near) => !echoes(near) },
];

/** Opaque text, such as a slot. */
const VALUES: readonly Preference[] = [
  // "Is £5 cheaper than"
  { of: /^NN$/, cost: 2, when: (near) => near(0).opaque && near(2).text === "than" },
  // A value before a unit is a number.
  {
    of: /^(JJ|NN|NAME)$/,
    cost: 1,
    when: (near) =>
      near(0).opaque && can(near(0), /^CD$/) &&
      (isUnit(near(1).text) || near(1).likeliest === "TIMES"),
  },
  // After a noun a value is its name or the head, and no adjective: "gate 9", "a two bedroom flat".
  {
    of: /^JJ$/,
    cost: 2,
    when: (near) => near(0).opaque && near(-1).likeliest === "NN" && !near(-1).opaque,
  },
  {
    of: /^NNS?$/,
    cost: 1.5,
    when: (near) =>
      near(0).opaque && near(0).likeliest !== "NN" && near(-1).likeliest === "NN" &&
      !near(-1).opaque && !within(near, -2, -4, ({ text }) => /^an?$/.test(text)),
  },
];

const PREFERENCES: readonly Preference[] = [...VERBS, ...MODIFIERS, ...VALUES];

/** What a reading of the token at the middle of a window costs beyond its own price. */
export function preference(word: Word, near: Window): number {
  let total = 0;
  for (const { of, cost, when } of PREFERENCES) {
    if ((of.test(word.entry.name) || of.test(word.tag ?? "")) && when(near, word)) total += cost;
  }
  return total;
}

/** Tags that a token has only among these neighbours, with their costs. */
export function occasionalTags(near: Window): readonly (readonly [string, number])[] {
  const { text } = near(0);
  // "Comes fully furnished"
  if (isGrading(near(0)) && can(near(1), /^JJ$/, 1.2)) return [["RB-DEGREE", 0.1]];
  // "8 GB storage", but "8 sq ft"
  if (measuresNoun(near)) return [["UNIT", 0]];
  // "8 GB of memory and 2 TB of storage"
  if (text === "and") return [["CC-PARALLEL", 0]];
  // A time, and the end of a change, go with the verb sooner than with the noun before them.
  const verbal = /^(in|on|at|for|within|over|by)$/.test(text)
    ? isTime(near, 1) || (/^(in|on)$/.test(text) && precedesDate(near))
    : text === "to" && within(near, -2, -4, ({ text }) => text === "from") &&
      !can(near(-1), /^CD$/);
  return verbal ? [["IN-ADVERBIAL", -0.2]] : [];
}
