/**
 * Whether a parse is to be believed. The grammar takes any word for any part of speech at some cost,
 * so it finds a reading for most strings of words. The limits were set on WebNLG's train split.
 */
import { childOf, featureOf, type Node, nodesOf } from "../../lf/form.ts";
import { isConcrete, sensesOf } from "../semantics.ts";
import { isCommonWord, readings } from "../words/tags.ts";

/** What a word of an ordinary sentence costs, and how far over that a whole one may go. */
const PER_WORD = 0.3;
const MOST_STRAIN = 4.5;
const MOST_STRAIN_IF_UNKNOWN = 2;

/** Constructions that the grammar makes dear so as not to see them everywhere, and what each costs. */
function allowanceFor(node: Node): number {
  const mood = featureOf(node, "mood");
  return (mood === "frag" ? 5.5 : mood === "imp" || mood === "urge" ? 2.5 : 0) +
    (featureOf(node, "collective") ? 3.5 : 0) +
    (node.links.some(({ rel }) => rel === "Quote") ? 5 : 0);
}

/** The table of tags has no noun for "vet" or "herd", and so makes one dear. WordNet has. */
function allowanceForNoun(node: Node): number {
  if (!node.hint?.tag.startsWith("NN") || sensesOf(node).length === 0) return 0;
  const cost = readings(node.hint.form).find(({ tag }) => tag === node.hint!.tag)?.cost ?? 0;
  return childOf(node, "Det") || isConcrete(node) ? Math.max(0, cost - 1) : 0;
}

export type Plausibility = "plausible" | "strained" | "foreign";

export function plausibilityOf(sentence: string, form: Node, cost: number): Plausibility {
  const nodes = nodesOf(form);
  const words = sentence.split(/\s+/);
  const strain = nodes.reduce(
    (left, node) => left - allowanceFor(node) - allowanceForNoun(node),
    cost - PER_WORD * words.length,
  );
  if (strain <= MOST_STRAIN_IF_UNKNOWN) return "plausible";
  const unknown = nodes.filter(({ kind, hint, classes }) =>
    kind === "word" && hint?.tag && /^\p{Ll}+$/u.test(hint.form) && classes.length === 0 &&
    !isCommonWord(hint.form)
  );
  const plain = words.filter((word) => /^\p{Ll}/u.test(word));
  if (unknown.length >= 2 && 2 * unknown.length >= plain.length) return "foreign";
  return strain > MOST_STRAIN ? "strained" : "plausible";
}
