/** Builds the tables of word classes from WordNet. lib/english/words/codes.ts says what each means. */
import { createRequire } from "node:module";
import { isAttributiveWord } from "../../lib/english/words/adjectives.ts";
import { listedPersonhood } from "../../lib/english/words/nouns.ts";
import { hashText } from "../../lib/lf/equivalence.ts";
import { BRANCH, CODES, type WordClass } from "../../lib/english/words/codes.ts";
import { frontCoded, isPlainWord, writeTables } from "./tables.ts";
import { closure, readWordNet, type Sense, type Synset } from "./wordnet.ts";

const [nouns, verbs, adjectives] = [readWordNet("noun"), readWordNet("verb"), readWordNet("adj")];

const TAGGED: object = createRequire(import.meta.url)("wink-lexicon").lexicon;

/** Whether a word occurs in a tagged corpus. Most of WordNet's do not, and would double the tables. */
function isCurrent(lemma: string, senses: readonly Sense[]): boolean {
  return senses.some(({ count }) => count > 0) || Object.hasOwn(TAGGED, lemma) ||
    Object.hasOwn(TAGGED, `${lemma}s`);
}

/** Senses written as `lemma.number`. */
function roots(names: string): Synset[] {
  return names.split(" ").map((name) => name.split("."))
    .map(([lemma, number = "1"]) => nouns.senses.get(lemma)![Number(number) - 1].synset);
}

function isUnder(synset: Synset, tops: readonly Synset[]): boolean {
  const above = closure(nouns, synset, "@");
  return tops.some((top) => above.has(top));
}

/** A noun's sense is of the first of these that it falls under, or else of its file's class. */
const BRANCHES: readonly (readonly [WordClass, readonly Synset[]])[] = [
  ["person", roots("person")],
  ["animal", roots("animal")],
  ["food", roots("food")],
  ["organization", roots("organization")],
  ["ailment", roots("ill_health symptom disorder injury mental_illness")],
  ["vehicle", roots("conveyance.3")],
  ["room", roots("room housing")],
  ["building", roots("structure facility way.6 workplace")],
  ["clothing", roots("clothing footwear.2")],
  ["substance", roots("drug fabric")],
  ["work", roots("creation.2 software written_communication show.3 musical_composition")],
];
const FILES: Readonly<Record<number, WordClass>> = {
  4: "event",
  5: "animal",
  6: "goods",
  7: "attribute",
  8: "body",
  9: "idea",
  10: "message",
  11: "event",
  12: "state",
  13: "food",
  14: "group",
  15: "place",
  16: "idea",
  17: "place",
  18: "person",
  19: "phenomenon",
  20: "plant",
  21: "money",
  22: "event",
  23: "quantity",
  24: "attribute",
  25: "attribute",
  26: "state",
  27: "substance",
  28: "time",
};
/** Short nouns of these classes are kept even where no corpus has them. */
const EVERYDAY: readonly WordClass[] = [
  "food",
  "clothing",
  "vehicle",
  "building",
  "room",
  "ailment",
  "substance",
  "plant",
];
const TRADES = roots(
  "worker professional creator.2 scientist expert entertainer athlete businessperson writer engineer",
);
const YOUNG = roots("young");
const RELATIONS = roots("relative peer friend rival acquaintance.3 lover adversary neighbor");
/** A noun with so many kinds under it may well cover another that is counted beside it. */
const MANY_KINDS = 12;
/** Things of these classes are sorted into branches, each with at most so many kinds. */
const BRANCHING: readonly WordClass[] = [
  "goods",
  "clothing",
  "vehicle",
  "animal",
  "food",
  "plant",
  "building",
  "room",
  "trade",
];
const BRANCH_SIZE = 200;
/** A verb with more senses than this may change its sense with each object. */
const FEW_SENSES = 8;
/** The share of a word's tagged uses at which a sense counts. */
const LIVE = 0.15;
const SOMETHING_FRAMES = [1, 4, 5, 6, 10, 11, 23, 34, 35];
const TWO_OBJECTS_FRAME = 14;
const OBJECTLESS_FRAMES = [1, 2, 3, 4, 6, 7, 12, 13, 22, 23, 27, 28, 32, 33, 35];

function classOf(synset: Synset): WordClass {
  return BRANCHES.find(([, tops]) => isUnder(synset, tops))?.[0] ?? FILES[synset.file] ?? "idea";
}

/** The senses that a reader would think of: the often tagged ones, or with few tags the first two. */
function liveSenses(senses: readonly Sense[]): Synset[] {
  const total = senses.reduce((sum, { count }) => sum + count, 0);
  return senses.filter(({ count }, at) => at === 0 || (total < 3 ? at < 2 : count >= LIVE * total))
    .map(({ synset }) => synset);
}

function has({ pointers }: Synset, symbol: string): boolean {
  return pointers.some((pointer) => pointer.symbol === symbol);
}

function nounClasses(lemma: string, all: readonly Sense[]): WordClass[] {
  const senses = all.filter(({ synset }) => synset.words.includes(lemma));
  if (senses.length === 0) return [];
  const live = liveSenses(senses);
  const classes = new Set(live.map(classOf));
  const everyday = [...classes].some((one) => EVERYDAY.includes(one)) && lemma.length <= 10;
  const trade = live.some((one) => isUnder(one, TRADES));
  if (!isCurrent(lemma, senses) && !everyday && !trade) return [];
  // A sense with a usage note is slang: "dog" for a man.
  const people = senses.map(({ synset }) => synset)
    .filter((synset) => classOf(synset) === "person" && !has(synset, ";u"));
  if (!classes.has("person") && people.length > 0) classes.add("personal-sense");
  if (trade && !live.some((one) => isUnder(one, RELATIONS))) classes.add("trade");
  if (!classes.has("person") && live.some((one) => closure(nouns, one, "~").size > MANY_KINDS)) {
    classes.add("general");
  }
  return [...classes];
}

/** The highest of a sense's first hypernyms that is no greater than a branch; undefined if it is itself. */
function branchOf(synset: Synset): Synset | undefined {
  // Calves are cattle too.
  if (closure(nouns, synset, "~").size > BRANCH_SIZE || isUnder(synset, YOUNG)) return undefined;
  const [, parent] = closure(nouns, synset, "@");
  return parent && branchOf(parent) || synset;
}

/** The lower-case letter of a noun's branch. Branches that share a letter are only merged less. */
function branchLetter(lemma: string, classes: string): string {
  const live = liveSenses(
    nouns.senses.get(lemma)!.filter(({ synset }) => synset.words.includes(lemma)),
  );
  const branch =
    BRANCHING.some((one) => classes.startsWith(CODES[one]) || classes === `p${CODES[one]}`) &&
    branchOf(live[0]);
  return branch
    ? BRANCH + String.fromCharCode(97 + (hashText(branch.words.join()) >>> 0) % 26)
    : "";
}

function verbClasses(lemma: string, senses: readonly Sense[]): WordClass[] {
  const framesOf = (synsets: readonly Synset[]): number[] =>
    synsets.flatMap(({ frames, words }) =>
      frames.filter(({ word }) => word === 0 || words[word - 1] === lemma).map(({ frame }) => frame)
    );
  const live = framesOf(liveSenses(senses));
  const holds: readonly (readonly [WordClass, boolean])[] = [
    ["narrow", senses.length <= FEW_SENSES],
    ["agentive", !live.some((frame) => SOMETHING_FRAMES.includes(frame))],
    ["intransitive", live.every((frame) => OBJECTLESS_FRAMES.includes(frame))],
    ["ditransitive", framesOf(senses.map(({ synset }) => synset)).includes(TWO_OBJECTS_FRAME)],
    ["transitive", !live.some((frame) => OBJECTLESS_FRAMES.includes(frame))],
  ];
  return holds.flatMap(([name, held]) => held && isCurrent(lemma, senses) ? [name] : []);
}

/** No sense classifies, as "civil" does, or is kept to one side of its noun, as "late" is. */
function adjectiveClasses(lemma: string, senses: readonly Sense[]): WordClass[] {
  const free = senses.every(({ synset }) => !has(synset, "\\") && synset.words.includes(lemma));
  const classifying = nouns.senses.has(lemma) || /(al|ic|ary)$/.test(lemma);
  return free && !classifying && senses.length <= 4 && isCurrent(lemma, senses)
    ? ["qualifying"]
    : [];
}

function tableOf(
  senses: ReadonlyMap<string, readonly Sense[]>,
  classify: (lemma: string, senses: readonly Sense[]) => readonly WordClass[],
): Map<string, string> {
  return new Map([...senses].flatMap(([lemma, own]) => {
    const classes = isPlainWord(lemma) ? classify(lemma, own) : [];
    return classes.length > 0 ? [[lemma, classes.map((one) => CODES[one]).join("")]] : [];
  }));
}

const nounTable = tableOf(nouns.senses, nounClasses);
const adjectiveTable = tableOf(adjectives.senses, adjectiveClasses);

// The names of WordNet's people and places: the given names, and those that are common words too.
const names = new Map<string, string>();
for (const synset of nouns.synsets.values()) {
  // Languages, programs, parties and peoples are kinds, and have capitals all the same.
  for (const name of has(synset, "@i") || [10, 14, 18].includes(synset.file) ? synset.words : []) {
    const parts = name.split("_");
    if (!parts.every((part) => /^[A-Z][a-z]+$/.test(part))) continue;
    const [first, last] = [parts[0].toLowerCase(), parts.at(-1)!.toLowerCase()];
    const person = synset.file === 18 && has(synset, "@i");
    const common = (word: string): boolean =>
      nounTable.has(word) || nounTable.has(word.replace(/s$/, "")) || adjectives.senses.has(word);
    if (parts.length === 1 && common(last)) names.set(last, CODES.name);
    // "Joseph Conrad" beside "Conrad" has a given name, where "Mount Everest" has none.
    if (person && parts.length > 1 && synset.words.includes(parts.at(-1)!) && !common(first)) {
      names.set(first, CODES["given-name"]);
    }
  }
}

// A fixed phrase means more than its words: "high chair", "fish and chips".
const idioms = new Map<string, string>();
for (const [lemma, senses] of nouns.senses) {
  const [adjective, noun, more] = lemma.split("_");
  const common = senses.some(({ synset }) => synset.words.includes(lemma) && synset.file !== 20);
  const folds = isAttributiveWord(adjective) || adjectiveTable.has(adjective);
  if (!common || more || !folds || !nounTable.has(noun)) continue;
  idioms.set(noun, `${idioms.get(noun) ?? noun},${adjective}`);
}
const pairs = [...nouns.senses, ...adjectives.senses].flatMap(([lemma]) =>
  /^([a-z]{3,})[_-]and[_-]([a-z]{3,})$/.exec(lemma)?.slice(1).join("+") ?? []
);

writeTables("classes_data.ts", "The classes of words, front-coded.", {
  NOUNS: frontCoded(
    new Map(
      [...nounTable].map(([lemma, classes]) => [lemma, classes + branchLetter(lemma, classes)]),
    ),
    CODES.event,
  ),
  VERBS: frontCoded(tableOf(verbs.senses, verbClasses), "NAT"),
  ADJECTIVES: frontCoded(adjectiveTable, CODES.qualifying),
  NAMES: frontCoded(names, CODES["given-name"]),
  IDIOMS: [...idioms.values()].sort().join(" "),
});
writeTables("pairs_data.ts", "Pairs of words that make one thing, for telling so of a value.", {
  COMMON_IDIOMS: [...idioms].flatMap(([noun, row]) => listedPersonhood(noun) === false ? row : [])
    .sort().join(" "),
  FIXED_PAIRS: [...new Set(pairs)].sort().join(" "),
});
