/** The predicates of single words and of fixed expressions. */
import { withCommas } from "../../values/numbers.ts";
import { inflect, type Inflection } from "../words/inflect.ts";
import { writtenEnglish } from "../written.ts";
import { all, is, isBare, isVerb, lower, type Phrase, without } from "./trees.ts";

/** Of two prepositions on one noun, these stand nearer to it, the last nearest. */
const INNER: readonly string[] = "from for at about in on with than as to of over around under"
  .split(" ");
const QUOTES: ReadonlyMap<string, string> = new Map([["``", "open"], ["''", "close"]]);

/** The order in which the grammar lists some words as one, if it does. */
export function listedOrder(first: readonly string[], rest: readonly string[]): string | undefined {
  if (rest.length > 3) return undefined;
  if (rest.length === 0) {
    return writtenEnglish().byKey(first.join("_")).length > 0 ? first.join("_") : undefined;
  }
  return rest.map((word, at) => listedOrder([...first, word], rest.toSpliced(at, 1))).find(Boolean);
}

export function outermostFirst(words: readonly Phrase[]): Phrase[] {
  return words.toSorted((a, b) => INNER.indexOf(lower(a)) - INNER.indexOf(lower(b)));
}

function inflectionOf(word: Phrase): Inflection | undefined {
  const { Degree, Number, Tense, VerbForm, Person } = word.features;
  if (/^(more|most|less|least)$/i.test(word.lemma)) return undefined;
  if (Degree === "Cmp") return "comparative";
  if (Degree === "Sup") return "superlative";
  if (!isVerb(word)) {
    return Number === "Plur" && /NOUN|PROPN/.test(word.upos) ? "plural" : undefined;
  }
  if (Tense === "Past") return VerbForm === "Fin" ? "past" : "past-participle";
  if (VerbForm === "Ger" || VerbForm === "Part") return "present-participle";
  return Person === "3" && Number === "Sing" ? "third-singular" : undefined;
}

/** A word whose inflection no category shows, as in "a broken cup" and "works harder". */
export function inflected(word: Phrase): string {
  const kind = inflectionOf(word);
  if (kind === "plural" && /^\p{Lu}.*s$|\.$/u.test(word.lemma)) return word.lemma;
  return kind ? inflect(kind, word.lemma) : word.lemma;
}

export function isClitic(word: Phrase): boolean {
  return /^['’]s?$/.test(word.lemma) && isBare(word);
}

/** The lemma of a number has lost the commas between its thousands. */
export function grouped(number: string): string {
  return /^(?!19|20)\d{4}$|^[1-9]\d{4,14}$/.test(number) ? withCommas(number) : number;
}

/** Makes one word of each fixed expression, and of each word that a stray space has split. */
export function joinWords(tree: Phrase): Phrase {
  const phrase = { ...tree, dependents: tree.dependents.map(joinWords) };
  const clitic = all(phrase, "case").find(isClitic);
  if (clitic && phrase.relation !== "nmod:poss") {
    const lemma = inflect("possessive", inflected(phrase));
    return { ...without(phrase, [clitic]), lemma, upos: "PROPN", features: {} };
  }
  const [only, another] = phrase.dependents;
  if (
    only && !another && isBare(only) && lower(only) === "at" && /^(least|most)$/.test(lower(phrase))
  ) {
    const lemma = `at_${lower(phrase)}`;
    if (is(phrase, "nmod", "obl")) {
      return { ...without(phrase, [only]), lemma, upos: "ADV", features: {}, relation: "advmod" };
    }
  }
  const parts = all(phrase, "fixed", "goeswith").filter(isBare);
  const rest = outermostFirst(parts.filter(({ lemma }) => lemma !== "_")).map(inflected);
  if (rest.length === 0) return without(phrase, parts);
  const head = inflected(phrase).toLowerCase();
  const lemma = listedOrder([head], rest) ?? [head, ...rest].join("_");
  const upos = phrase.features.ExtPos ?? phrase.upos;
  return { ...without(phrase, parts), lemma, upos, features: {} };
}

/** A mark that can join two words, or open or close a quotation, is named for which it does. */
export function markOf({ lemma, xpos }: Phrase): string {
  if (lemma === "-" && xpos === "HYPH") return "hyphen";
  if (lemma === "/") return "slash";
  const side = /^["']$/.test(lemma) && QUOTES.get(xpos);
  return side ? `${side}-${lemma === '"' ? "quote" : "single"}` : lemma;
}

/** Whether a mark stays with its noun, inside any preposition or conjunction. */
export function staysWithNoun(mark: Phrase): boolean {
  return /^(["'“”‘’]|''|``)$/.test(mark.lemma);
}
