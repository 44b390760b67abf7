/**
 * Whether a parse is to be believed. The grammar takes any word for any part of speech at some cost,
 * so it finds a reading for most strings of words. The limits were set on WebNLG's train split.
 */
import { featureOf, type Node, nodesOf } from "../lf/form.ts";
import { isCommonWord } from "./words/tags.ts";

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

export type Plausibility = "plausible" | "strained" | "foreign";

export function plausibilityOf(sentence: string, form: Node, cost: number): Plausibility {
  const nodes = nodesOf(form);
  const words = sentence.split(/\s+/);
  const strain = nodes.reduce(
    (left, node) => left - allowanceFor(node),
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
