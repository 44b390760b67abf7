/** Whether the first word of a sentence is a name, or a common word that owes its capital to its place. */
import { childOf, featureOf, type Node } from "../lf/form.ts";
import { isConcrete, isOfClass, sensesOf } from "./semantics.ts";
import { isName, isPlural } from "./syntax.ts";
import { looksAdjectival } from "./words/adjectives.ts";
import { isAlsoName, isKnownGivenName, nounClasses } from "./words/lexicon.ts";
import { readings } from "./words/tags.ts";
import { isCreationVerb, isHumanVerb, isPunctualVerb, isScalarVerb } from "./words/verbs.ts";

export interface Capital {
  /** The word as it was written. */
  readonly word: string;
  /** What it is to be read as, and whether it could be the other. */
  readonly name: boolean;
  readonly doubtful: boolean;
}

/** Nouns of these senses often stand bare in the singular: "revenue", "rain", "breakfast". */
const MASS = /^(food|substance|money|attribute|phenomenon|ailment|state|idea|time|quantity)$/;

const TECHNICAL = /....(therapy|ology|graphy|scopy|ectomy|itis|osis|icide|ware|ism)$/;

/** Whether a lower-case word that the table of tags lacks is a common one all the same. */
export function isRareCommonWord(word: string): boolean {
  if (isAlsoName(word)) return false;
  const plural = (lemma: string): boolean =>
    lemma !== word && !isAlsoName(lemma) && nounClasses(lemma).length > 0;
  return readings(word).some(({ tag, lemma }) => tag === "NNS" && plural(lemma)) ||
    TECHNICAL.test(word) ||
    (word.endsWith("oes") && plural(word.slice(0, -2))) ||
    (word.length > 7 && looksAdjectival(word) && /([ai]ble|ous|less|proof|ed|free)$/.test(word));
}

function suitsPerson(clause: Node): boolean {
  const { pred } = clause;
  if (featureOf(clause, "voice")) return /^(bear|arrest|book|promote|elect|appoint)$/.test(pred);
  return isHumanVerb(pred) || isPunctualVerb(pred) || isOfClass(clause, "agentive") ||
    (pred === "work" && featureOf(clause, "prog") !== undefined);
}

function ofCommonReading(noun: Node, clause: Node, word: string): Capital | undefined {
  const lower = word.toLowerCase();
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
  if (mass) return undefined;
  // A noun that can be counted does not stand bare, unless it is a name.
  return {
    word,
    name: isConcrete(noun) || sense === "person" || suitsPerson(clause),
    doubtful: true,
  };
}

function ofNameReading(name: Node, word: string): Capital | undefined {
  const lower = word.toLowerCase();
  if (isAlsoName(lower) || !/^\p{Lu}\p{Ll}+$/u.test(word)) return undefined;
  const common = isPlural(name) ? lower.endsWith("s") : MASS.test(nounClasses(lower)[0] ?? "");
  return common ? { word, name: true, doubtful: true } : undefined;
}

/** The one word that is the whole of a sentence's first subject, or its owner, and that subject's clause. */
export function openingWord(
  form: Node,
  clause: Node = form,
): [word: Node, clause: Node] | undefined {
  const subject = childOf(form, "Arg0");
  const inner = subject ?? childOf(form, "First") ?? childOf(form, "GenOwn");
  if (inner) return openingWord(inner, subject ? childOf(form, "First") ?? form : clause);
  const alone = form.links.length === 0 && form.kind === "word" && featureOf(form, "num");
  return alone && form.hint?.position === 0 ? [form, clause] : undefined;
}

/** What is in question about the first word of an annotated reading; undefined if nothing is. */
export function capitalOf(form: Node): Capital | undefined {
  const [node, clause] = openingWord(form) ?? [];
  if (!node || !clause) return undefined;
  const written = node.hint!.form;
  if (isName(node)) return ofNameReading(node, written);
  if (featureOf(node, "det") !== "nil") return undefined;
  return ofCommonReading(node, clause, written[0].toUpperCase() + written.slice(1));
}
