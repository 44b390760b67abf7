/** Whether the first word of a sentence is a name, or a common word that owes its capital to its place. */
import { childOf, featureOf, type Node, nodesOf, someNode } from "../../lf/form.ts";
import { isConcrete, isOfClass, isTime, sensesOf } from "../semantics.ts";
import { isName, isPlural, isPronoun } from "../syntax.ts";
import { looksAdjectival } from "../words/adjectives.ts";
import { mayBeMassNoun } from "../words/countability.ts";
import { isAlsoName, isKnownGivenName, nounClasses } from "../words/lexicon.ts";
import { isLikelyName } from "../words/names.ts";
import { readings } from "../words/tags.ts";
import { isCreationVerb, isHumanVerb, isPunctualVerb, isScalarVerb } from "../words/verbs.ts";

export interface Capital {
  /** The word as it was written. */
  readonly word: string;
  /** What it is to be read as, and whether it could be the other. */
  readonly name: boolean;
  readonly doubtful: boolean;
}

/** Nouns of these senses often stand bare in the singular: "revenue", "rain", "breakfast". */
const MASS = /^(food|substance|plant|money|attribute|phenomenon|ailment|state|idea|time|quantity)$/;

const TECHNICAL = /....(therapy|ology|graphy|scopy|ectomy|itis|osis|icide|ware|ism)$/;

/** Whether a lower-case word is the plural of a known noun, and nobody's name. */
export function isCommonPlural(word: string): boolean {
  const known = (lemma: string): boolean => lemma !== word && nounClasses(lemma).length > 0;
  return !isAlsoName(word) &&
    (readings(word).some(({ tag, lemma }) => tag === "NNS" && known(lemma)) ||
      (word.endsWith("oes") && known(word.slice(0, -2))));
}

/** Whether a lower-case word that the table of tags lacks is a common one by its ending. */
export function isRareCommonWord(word: string): boolean {
  return TECHNICAL.test(word) ||
    (word.length > 7 && looksAdjectival(word) && /([ai]ble|ous|less|proof|ed|free)$/.test(word));
}

function suitsPerson(clause: Node): boolean {
  const { pred } = clause;
  if (featureOf(clause, "voice")) {
    return /^(bear|arrest|book|promote|elect|appoint|injure|hire|sack|fine|name)$/.test(pred);
  }
  return isHumanVerb(pred) || isPunctualVerb(pred) || isOfClass(clause, "agentive") ||
    (pred === "work" && featureOf(clause, "prog") !== undefined);
}

function ofCommonReading(noun: Node, clause: Node, word: string): Capital | undefined {
  const lower = word.toLowerCase();
  // "Staff have" and "poultry are" speak of living things. Any other such noun is a team: "Sale have".
  const living = sensesOf(noun).some((sense) => /^(group|person|organization|animal)$/.test(sense));
  if (featureOf(noun, "collective") && !living && !mayBeMassNoun(lower)) {
    return { word, name: true, doubtful: false };
  }
  if (isPlural(noun)) return isAlsoName(lower) ? { word, name: false, doubtful: true } : undefined;
  if (isScalarVerb(clause.pred)) return undefined;
  if (isAlsoName(lower)) {
    return { word, name: true, doubtful: !suitsPerson(clause) && !isKnownGivenName(lower) };
  }
  // What was written or directed has a title.
  const titled = featureOf(clause, "voice") && featureOf(clause, "tense") === "past" &&
    isCreationVerb(clause.pred);
  if (titled) return { word, name: true, doubtful: true };
  const [sense = ""] = sensesOf(noun);
  const mass = /(ing|ion|ment|ness|ity|[ae]nce|age|ics|ry)$/.test(lower) || TECHNICAL.test(lower) ||
    (MASS.test(sense) && !suitsPerson(clause));
  if (mass) {
    // What does something to an object may be somebody: "Root made 104".
    const acts = featureOf(clause, "tense") === "past" && !featureOf(clause, "voice") &&
      clause.pred !== "be" && childOf(clause, "Arg1") !== undefined;
    const counted = /^(food|plant|substance)$/.test(sense) && !mayBeMassNoun(lower);
    return acts && counted ? { word, name: true, doubtful: true } : undefined;
  }
  // A noun that can be counted does not stand bare, unless it is a name.
  return {
    word,
    name: isConcrete(noun) || sense === "person" || suitsPerson(clause),
    doubtful: true,
  };
}

function ofNameReading(name: Node, clause: Node, word: string): Capital | undefined {
  const lower = word.toLowerCase();
  if (isLikelyName(lower) || isKnownGivenName(lower) || !/^\p{Lu}\p{Ll}+$/u.test(word)) return;
  const [sense = ""] = nounClasses(lower.replace(/our$/, "or"));
  const mass = MASS.test(sense) || /(ing|our)$/.test(lower);
  // "Livestock" and "clergy" are plural with no "s".
  const common = isPlural(name) && name.links.length === 0
    ? (lower.endsWith("s") || /^(group|animal)$/.test(sense)) && !isAlsoName(lower)
    : mass && !suitsPerson(clause);
  return common ? { word, name: true, doubtful: true } : undefined;
}

/** The noun phrase that a sentence opens with, if that is its subject or the subject's owner, and its clause. */
export function openingPhrase(
  form: Node,
  clause: Node = form,
): [noun: Node, clause: Node] | undefined {
  const subject = childOf(form, "Arg0");
  const inner = subject ?? childOf(form, "First") ?? childOf(form, "GenOwn");
  if (inner) return openingPhrase(inner, subject ? childOf(form, "First") ?? form : clause);
  const opens = featureOf(form, "num") && someNode(form, ({ hint }) => hint?.position === 0);
  return opens ? [form, clause] : undefined;
}

/** What is in question about the first word of an annotated reading; undefined if nothing is. */
export function capitalOf(form: Node): Capital | undefined {
  const [noun, clause] = openingPhrase(form) ?? [];
  if (!noun || !clause) return undefined;
  const first = nodesOf(noun).find(({ hint }) => hint?.position === 0)!;
  const written = first.hint!.form;
  const word = written[0].toUpperCase() + written.slice(1);
  if (first.kind !== "word" || childOf(noun, "Det")) return undefined;
  // "Diesel prices", "Polish workers"
  if (first !== noun || noun.links.length > 0) {
    if (first !== noun && word === written) {
      const lower = word.toLowerCase();
      const known = (nounClasses(lower).length > 0 || isAlsoName(lower)) && !isLikelyName(lower) &&
        !isKnownGivenName(lower);
      return known ? { word, name: false, doubtful: true } : undefined;
    }
    const open = first.hint!.tag !== "" && word !== written && isAlsoName(written);
    return open ? { word, name: false, doubtful: true } : undefined;
  }
  if (isName(noun)) return ofNameReading(noun, clause, written);
  // Of bare singulars, little but a time owns anything: "Today's rate", but "Apple's debt".
  const owns = someNode(form, (one) => childOf(one, "GenOwn") === noun);
  if (owns && !isPlural(noun) && !isTime(noun) && !isPronoun(noun)) {
    return { word, name: true, doubtful: true };
  }
  return featureOf(noun, "det") === "nil" ? ofCommonReading(noun, clause, word) : undefined;
}
