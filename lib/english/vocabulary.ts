/** The open vocabulary: the words that could say a predicate, from its sort and its features. */
import { keyOf, type Word } from "../ccg/grammar.ts";
import type { FlatForm, Nominal, Predication } from "../lf/flatten.ts";
import { childOf, featureOf, type Node } from "../lf/form.ts";
import { isTimeNoun } from "./words/classes.ts";
import { type Dialect, inflect, type Inflection } from "./words/inflect.ts";
import { writtenEnglish } from "./written.ts";

const INFLECTED: ReadonlyMap<string, Inflection> = new Map([
  ["NNS", "plural"],
  ["TIMES", "plural"],
  ["NAMES", "plural"],
  ["VBZ", "third-singular"],
  ["VBD", "past"],
  ["VBN", "past-participle"],
  ["PASS", "past-participle"],
  ["VBG", "present-participle"],
  ["JJR", "comparative"],
  ["JJS", "superlative"],
]);
const MOST_LEMMAS = 4_000;
/** Families whose words are never open-class words of the same sort. */
const CLOSED: ReadonlyMap<string, string> = new Map([
  ["copula", "event"],
  ["pronoun", "thing"],
  ["preposition", "place"],
  ["subordinator", "place"],
  ["purpose", "place"],
  ["specification", "place"],
]);

function verbTags(verb: Node): readonly string[] {
  const has = (name: string): boolean => featureOf(verb, name) !== undefined;
  if (has("voice")) return ["PASS"];
  if (has("prog")) return ["VBG"];
  if (has("perf")) return ["VBN"];
  const [tense, form] = [featureOf(verb, "tense"), featureOf(verb, "form")];
  if (form) return [form === "ing" ? "VBG" : "VB"];
  if (has("modal") || tense === "fut") return ["VB"];
  // With no tense of its own, it is joined to another verb under a shared auxiliary.
  if (!tense) return ["VB", "VBG", "VBN", "PASS"];
  if (has("neg") || has("inv")) return ["VB"];
  const finite = tense === "past" ? ["VBD"] : ["VBZ", "VBP"];
  return featureOf(verb, "mood") === "int" ? ["VB", ...finite] : finite;
}

function nounTags({ node, rel }: Nominal): readonly string[] {
  const num = featureOf(node, "num");
  if (!num) return ["UNMARKED"];
  const timely = isTimeNoun(node.pred) || node.hint?.family === "time-noun";
  const [noun, name] = num === "pl"
    ? [timely ? "TIMES" : "NNS", "NAMES"]
    : [timely ? "TIME" : "NN", "NAME"];
  if (featureOf(node, "det") || childOf(node, "Det") || childOf(node, "GenOwn")) return [noun];
  return rel === "Mod" || rel === "First" || rel === "Next" || rel === "" ? [noun, name] : [name];
}

function qualityTags({ node, rel, parent }: Nominal, form: FlatForm): readonly string[] {
  const degree = featureOf(node, "degree");
  if (degree) return [degree === "cmp" ? "JJR" : "JJS"];
  if (rel === "Num") return ["CD"];
  if (rel === "Det" || rel === "Prt" || rel === "Pre") return [];
  if (rel === "Mod") return form.nominals[parent].sort === "thing" ? ["JJ"] : ["RB", "JJ"];
  return rel.startsWith("Arg") ? ["JJ"] : ["JJ", "RB", "CD"];
}

function tagsOf(nominal: Nominal, form: FlatForm): readonly string[] {
  const { node, sort } = nominal;
  if (childOf(node, "First")) return [];
  if (sort === "thing") return nounTags(nominal);
  if (sort === "event") return verbTags(node);
  if (sort === "place") return ["IN"];
  if (sort === "quality") return qualityTags(nominal, form);
  return ["UNMARKED", "JJ", "RB", "CD", ...verbTags(node)];
}

/** Makes the `wordsFor` of a dialect's lexicon. */
export function vocabulary(
  dialect: Dialect,
): (predication: Predication, form: FlatForm) => readonly Word[] {
  const { byKey, open } = writtenEnglish();
  const known = new Map<string, Map<string, readonly Word[]>>();
  const wordsOf = (form: string, pred: string, tag: string, literal: boolean): Word[] =>
    open(tag).map((entry) => ({ form, pred, entry, cost: 0, literal, tag }));

  const inflected = (pred: string, tag: string): readonly Word[] => {
    let byTag = known.get(pred);
    if (!byTag) {
      if (known.size >= MOST_LEMMAS) known.clear();
      known.set(pred, byTag = new Map());
    }
    let words = byTag.get(tag);
    if (words) return words;
    const kind = /^\p{Ll}/u.test(pred) ? INFLECTED.get(tag) : undefined;
    byTag.set(tag, words = wordsOf(kind ? inflect(kind, pred, dialect) : pred, pred, tag, false));
    return words;
  };

  return (predication, form) => {
    if (predication.kind !== "pred") return byKey(keyOf(predication));
    const nominal = form.nominals[predication.nominal];
    const { kind, hint } = nominal.node;
    const pred = predication.value;
    const words = kind === "literal" ? [] : byKey(pred).slice();
    if (words.some(({ entry }) => CLOSED.get(entry.name) === nominal.sort)) return words;
    for (const tag of tagsOf(nominal, form)) {
      const regular = kind === "literal" ? wordsOf(pred, pred, tag, true) : inflected(pred, tag);
      // An author's own spelling, such as "learnt", stands while the word keeps its form.
      const own = kind === "word" && hint?.tag === (tag === "PASS" ? "VBN" : tag) &&
        hint.form !== regular[0].form;
      for (const word of own ? wordsOf(hint.form, pred, tag, false) : regular) words.push(word);
    }
    return words;
  };
}
