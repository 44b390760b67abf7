/** A result with several effects. Its connective reaches one sentence, so each later one needs its own. */
import { objectionTo } from "../english/conditions/sentences.ts";
import { isAddedAside, isFronted, isLinking } from "../english/syntax.ts";
import type { LexicalTree } from "../lexicalize/lexicalize.ts";
import { makeNode, someNode } from "../lf/form.ts";
import { count, sum, type Weights, ZERO } from "../rank/tally.ts";
import { readAuditedRule } from "../rules/notation.ts";
import { applyRule } from "../rules/rewrite.ts";
import { relationPred, type Rule } from "../rules/rule.ts";
import type { Planning } from "./context.ts";
import { charged, extended, type Passage, sentencesOf } from "./passage.ts";
import type { Candidates } from "./round.ts";
import { madeSentence, partsOf, type Sentence } from "./sentence.ts";
import { FURTHER_EFFECTS } from "../english/rules/narrating.ts";

let rules: readonly Rule[] | undefined;

/** The first fact of each effect. A detail is none, and nor is what a concession grants. */
function effectsOf(tree: LexicalTree): number[] {
  if ("leaf" in tree) return [tree.phrasings[0].forms[0].facts[0]];
  const { relation, children } = tree;
  const effects = relation === "infer" ? children : [children[relation === "concession" ? 1 : 0]];
  return effects.flatMap(effectsOf);
}

/** In "so the backup, which failed, was retried", the failure is no longer a result. */
function hidesEffect({ form }: Sentence, effects: readonly number[]): boolean {
  return someNode(
    form,
    ({ links }) =>
      links.some((link) =>
        isAddedAside(link) && link.node.facts.some((one) => effects.includes(one))
      ),
  );
}

function marked(before: Sentence, sentence: Sentence, weights: Weights): Sentence {
  const { form, mood, doubtful } = sentence;
  // "Also" carries the result on.
  const tied = form.links.some((link) => isLinking(link) || isFronted(link.node));
  if (tied || doubtful || mood !== "dcl") return sentence;
  rules ??= FURTHER_EFFECTS.map((text) => readAuditedRule(text));
  const links = [{ rel: "Arg1", node: before.form }, { rel: "Arg2", node: form }];
  for (const rule of rules) {
    const [result] = applyRule(rule, makeNode({ pred: relationPred("result"), links }));
    const after = result.links.map(({ node }) => node);
    if (objectionTo(after[1])) continue;
    const step = { rule, relation: "result", before: [before, sentence], after } as const;
    const cost = count(ZERO, weights, "parted-effects");
    return madeSentence(after[1], [sentence], step, cost, weights);
  }
  return sentence;
}

function passageOf(sentences: readonly Sentence[], weights: Weights): Passage {
  return sentences.reduce(
    (before: Passage | undefined, sentence) => extended(before, sentence, weights),
    undefined,
  )!;
}

export function opensWithConcession(tree: LexicalTree): boolean {
  return !("leaf" in tree) &&
    (tree.relation === "concession" || opensWithConcession(tree.children[0]));
}

/**
 * A connective before a concession must lead to its point: "so she walked, even though she is 80".
 * Where the point cannot come first, the concession takes no connective.
 */
export function withPointFirst(concession: LexicalTree, candidates: Candidates): Candidates {
  const points = effectsOf(concession);
  const passages = candidates.passages.filter(({ first }) => points.includes(first.form.facts[0]));
  return passages.length > 0 ? { ...candidates, passages } : { ...candidates, detached: true };
}

/** The ways to say a result's second child so that a reader takes each effect for one. */
export function asEffects(
  tree: LexicalTree,
  candidates: Candidates,
  { weights }: Planning,
): Candidates {
  if (candidates.detached) return candidates;
  const effects = effectsOf(tree);
  const passages = candidates.passages.flatMap((passage) => {
    const sentences = sentencesOf(passage);
    if (sentences.some((sentence) => hidesEffect(sentence, effects))) return [];
    const said = new Set<number>();
    const linked = sentences.map((sentence, at) => {
      const fresh = partsOf(sentence).map(({ form }) => form.facts[0])
        .filter((fact) => said.size < said.add(fact).size);
      return at > 0 && fresh.some((fact) => effects.includes(fact))
        ? marked(sentences[at - 1], sentence, weights)
        : sentence;
    });
    const charges = sum(passage.tally, passageOf(sentences, weights).tally, -1);
    return charged(passageOf(linked, weights), charges);
  }).sort((a, b) => b.score - a.score);
  return passages.length > 0 ? { ...candidates, passages } : candidates;
}
