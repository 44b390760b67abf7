/** Wh-phrases and relative pronouns: which phrase opens a clause, and where it leaves a gap. */
import { writtenEnglish } from "../written.ts";
import type { Node } from "../../lf/form.ts";
import { all, find, is, isBare, isVerb, lower, type Phrase, replace } from "./trees.ts";

/** A wh-word in the complement of one of these opens that complement, not their own clause. */
const ASKING = /^(know|wonder|learn|tell|ask|show|decide|understand|figure|explain|see|teach)$/;
/** And one in the finite complement of one of these opens their own. */
const BRIDGING = /^(think|believe|suppose|guess|reckon)$/;
const WITHIN = ["det", "nmod", "advmod", "amod", "nummod"];

interface Extraction {
  readonly word: Phrase;
  /** The whole phrase that holds the word, and the verb that it depends on. */
  readonly phrase: Phrase;
  readonly verb: Phrase;
}

function whWordIn(phrase: Phrase, type: string): Phrase | undefined {
  if (phrase.features.PronType === type) return phrase;
  return all(phrase, ...WITHIN).map((one) => whWordIn(one, type)).find(Boolean);
}

/** The phrase with a pronoun of this type, `Int` or `Rel`, that opens a clause. */
export function extractionOf(verb: Phrase, type: string): Extraction | undefined {
  for (const phrase of all(verb, "nsubj", "obj", "iobj", "obl", "advmod", "xcomp", "nmod")) {
    const word = isVerb(phrase) ? undefined : whWordIn(phrase, type);
    if (word) return { word, phrase, verb };
  }
  const reaches = (one: Phrase): boolean =>
    type === "Rel" || (is(one, "xcomp") ? !ASKING.test(verb.lemma) : BRIDGING.test(verb.lemma));
  return all(verb, "xcomp", "ccomp").filter(reaches).map((one) => extractionOf(one, type))
    .find(Boolean);
}

/** Whether a predicate is itself asked for: "who she is", "how big it is". */
export function isAsked(predicate: Phrase): boolean {
  return !find(predicate, "case") && whWordIn(predicate, "Int") !== undefined;
}

/** The clause with a gap for a phrase. Its preposition, if it has one, stays behind. */
export function withGap(clause: Phrase, phrase: Phrase, gap: Node): Phrase {
  return replace(clause, phrase, { ...phrase, features: {}, dependents: all(phrase, "case"), gap });
}

/** Whether the phrase leaves a gap, as an object does, or modifies the clause from the front. */
export function leavesGap({ word, phrase }: Extraction): boolean {
  if (find(phrase, "case")) return word === phrase && /^(what|who|that|where)$/.test(lower(word));
  return is(phrase, "obj", "iobj", "xcomp");
}

/**
 * A relative clause less its pronoun, and the `rel` feature that says the pronoun. One that the
 * grammar has no relative for, such as "some of which", stays in the clause as a wh-phrase.
 */
export function relativize(clause: Phrase, noun: Node): readonly [Phrase, string] {
  const found = extractionOf(clause, "Rel");
  if (!found) {
    const that = all(clause, "mark").find((one) => lower(one) === "that" && isBare(one));
    return that ? [replace(clause, that), "that"] : [clause, "nil"];
  }
  const { word, phrase, verb } = found;
  const subject = is(phrase, "nsubj") && verb === clause;
  if (subject && lower(word) === "whose" && isBare(word) && phrase.dependents.includes(word)) {
    return [withGap(clause, word, noun), "whose"];
  }
  const prepositions = all(word, "case").filter(isBare);
  if (word === phrase && word.dependents.length === prepositions.length) {
    if (subject || leavesGap(found)) return [withGap(clause, word, noun), lower(word)];
    const rel = [...prepositions, word].map(lower).join("_");
    const listed = writtenEnglish().byKey("rel")
      .some(({ pred, entry }) => pred === rel && entry.name === "adverbial-relative");
    if (listed) return [replace(clause, word), rel];
  }
  return [clause, "nil"];
}
