/** The open-class tags that a node could take, from its sort, its features and its relations. */
import type { Word } from "../ccg/grammar.ts";
import type { FlatForm, Nominal } from "../lf/flatten.ts";
import { childOf, featureOf, isReference, type Node } from "../lf/form.ts";
import { isTimeNoun } from "./words/classes.ts";

/** Any preposition can take any complement. One that is listed with it needs no tag. */
const COMPLEMENTS: Readonly<Record<string, readonly [tag: string, family: string]>> = {
  thing: ["IN", "preposition"],
  ing: ["IN", "preposition"],
  quality: ["IN-JJ", "adjectival-preposition"],
  place: ["IN-PP", "stacking-preposition"],
  event: ["IN-S", "subordinator"],
  pass: ["IN-VP", "reducing-subordinator"],
  inf: ["IN-TO", "purpose"],
  gap: ["STRANDED", "stranded-preposition"],
};

const SPECIFIERS: ReadonlyMap<string, readonly [tag: string, family: string]> = new Map([
  ["Det", ["DT", "determiner"]],
  ["Prt", ["RP", "particle"]],
  ["Pre", ["PDT", "predeterminer"]],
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
  if (has("neg") || has("stressed") || featureOf(verb, "inv") === "+") return ["VB"];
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

function qualityTags(
  { node, rel, parent }: Nominal,
  { nominals }: FlatForm,
  listed: readonly Word[],
): readonly string[] {
  const degree = featureOf(node, "degree");
  if (degree) return [degree === "cmp" ? "JJR" : "JJS"];
  if (rel === "Num" || rel === "Amount") return ["CD"];
  if (rel === "Focus") return ["RB"];
  const fixed = SPECIFIERS.get(rel);
  if (fixed) {
    const [tag, family] = fixed;
    return listed.some(({ entry }) => entry.name === family) ? [] : [tag];
  }
  if (rel === "Mod") return nominals[parent].sort === "thing" ? ["JJ"] : ["RB", "JJ"];
  if (rel === "FreeMod") return ["RB", "JJ"];
  return rel.startsWith("Arg") ? ["JJ"] : ["JJ", "RB", "CD"];
}

function prepositionTags(
  { node, predications }: Nominal,
  { nominals }: FlatForm,
  listed: readonly Word[],
): readonly string[] {
  const link = predications.find(({ name, target }) => name === "Arg1" && target >= 0);
  if (!link) return listed.length > 0 ? [] : ["IN"];
  const { node: object, sort } = nominals[link.target];
  const finite =
    childOf(object, "Arg0") && !featureOf(object, "form") && !featureOf(object, "absolute") ||
    featureOf(object, "tense");
  const form = featureOf(object, "form") ?? featureOf(object, "voice");
  const kind = sort === "event" && !finite && form && form !== "imp" ? form : sort;
  const kinds = isReference(childOf(node, "Arg1") ?? node) ? [kind, "gap"] : [kind];
  return kinds.map((one) => COMPLEMENTS[one] ?? COMPLEMENTS.thing)
    .filter(([, family]) => !listed.some(({ entry }) => entry.name === family))
    .map(([tag]) => tag);
}

function markTags(mark: string): readonly string[] {
  if (/^([.?!]|[?!]+|[)\]}”]|close-\w+)$/.test(mark)) return ["CLOSE"];
  return /^([([{“]|open-\w+)$/.test(mark) ? ["OPEN"] : ["OPEN", "CLOSE"];
}

/** `listed` holds the words that the grammar lists for the node's predicate. */
export function tagsOf(
  nominal: Nominal,
  form: FlatForm,
  listed: readonly Word[],
): readonly string[] {
  const { node, sort, rel } = nominal;
  if (rel === "Punct") return markTags(node.pred);
  if (sort === "mark") return ["MARK"];
  if (rel === "Conj") return [/^(and|&|plus)$/.test(node.pred) ? "CC-AND" : "CC"];
  if (childOf(node, "First")) return [];
  if (sort === "thing") return nounTags(nominal);
  if (sort === "event") return verbTags(node);
  if (sort === "place") return prepositionTags(nominal, form, listed);
  if (sort === "quality") return qualityTags(nominal, form, listed);
  // A whole form with no features is said as it stands.
  const plain = rel === "" && node.features.length === 0;
  return ["UNMARKED", "JJ", "RB", "CD", ...plain ? ["VB"] : verbTags(node)];
}
