/** What passes between the stages, and how a stage of one's own makes it. */
import type { Sentence } from "../combine/sentence.ts";
import type { Fault } from "../diagnostics/errors.ts";
import { type LexicalLeaf, withBlocks } from "../lexicalize/lexicalize.ts";
import type { Domain } from "../lexicalize/wording.ts";
import {
  featureOf,
  makeNode,
  mapNodes,
  type Node,
  nodesOf,
  revise,
  withFeature,
} from "../lf/form.ts";
import { checkPlan } from "../plan/check.ts";
import { readPlan } from "../plan/notation.ts";
import { withOwnFacts } from "../plan/documents.ts";
import { BLOCKS, isBlock, type Leaf, leavesOf, type Plan } from "../plan/plan.ts";
import type { Tally } from "../rank/tally.ts";
import type { Expression } from "../refer/expression.ts";
import { type Said, type Text, textOf } from "./text.ts";

/** A plan whose leaves have their logical forms. */
export interface Lexicalized {
  readonly plan: Plan;
  /** One for each leaf of the plan, in order. All the alternatives for a plan share this array. */
  readonly leaves: readonly LexicalLeaf[];
  readonly warnings: readonly Fault[];
  /** Higher is better. Later stages only lower it. */
  readonly score: number;
}

/** How the built-in stages came by a form. */
export interface Origin {
  readonly form: Node;
  readonly sentence: Sentence;
  /** The sentence before, if the form's referring expressions were chosen to follow it. */
  readonly after?: Sentence;
}

export interface SentencePlan {
  readonly form: Node;
  /** @internal */
  readonly origin?: Origin;
}

/** One way to group the facts into sentences. */
export interface Combined extends Lexicalized {
  readonly sentences: readonly SentencePlan[];
  /** The rules applied so far, in order. */
  readonly rules: readonly string[];
  /** @internal */
  readonly tally?: Tally;
  /** @internal */
  readonly costly?: boolean;
}

/** A grouping whose sentences have their referring expressions in place. */
export interface Referred extends Combined {
  /** @internal */
  readonly expressions?: readonly Expression[];
}

/** An alternative with its text. */
export interface Realized extends Referred {
  readonly text: Text;
  /** @internal */
  readonly said: readonly Said[];
}

/** Undefined where a user's step has made the sentence, or changed its form. */
export function originOf({ form, origin }: SentencePlan): Origin | undefined {
  return origin?.form === form ? origin : undefined;
}

/** Reads a plan, if it is in the notation, and checks it. */
export function planOf(given: string | Plan, domain?: Domain): Plan {
  const plan = typeof given === "string" ? readPlan(given) : given;
  const shadowed = domain && BLOCKS.some((name) => domain.entries.has(name));
  return checkPlan(
    shadowed ? withOwnFacts(plan, (name) => isBlock(name) && domain.entries.has(name)) : plan,
  );
}

/** A plan in which each leaf is said by the sentences that `wording` gives. It throws if the plan is bad. */
export function makeLexicalized(
  given: string | Plan,
  wording: (leaf: Leaf) => readonly Node[],
): Lexicalized {
  const plan = planOf(given);
  const leaves = leavesOf(plan).map((leaf, at): LexicalLeaf => {
    const forms = wording(leaf).map((form) =>
      mapNodes(
        withFeature(form, "mood", featureOf(form, "mood") ?? "dcl"),
        (node) => revise(node, { facts: [at] }),
      )
    );
    return { leaf, phrasings: [{ text: "", forms }], anaphoric: false, worth: undefined };
  });
  return { plan, leaves: withBlocks(plan, leaves), warnings: [], score: 0 };
}

/** An alternative with one sentence for each form. */
export function makeCombined(
  { plan, leaves, warnings, score }: Lexicalized,
  forms: readonly Node[],
): Combined {
  return { plan, leaves, warnings, score, rules: [], sentences: forms.map((form) => ({ form })) };
}

/** An alternative with these forms in place of its own. */
export function makeReferred(combined: Combined, forms: readonly Node[]): Referred {
  return { ...combined, sentences: forms.map((form) => ({ form })) };
}

/** An alternative with one text for each of its sentences. An empty one says none of its facts. */
export function makeRealized(referred: Referred, texts: readonly string[]): Realized {
  if (texts.length !== referred.sentences.length) {
    throw new TypeError(
      `${referred.sentences.length} sentences need as many texts, not ${texts.length}`,
    );
  }
  const said = referred.sentences.map(({ form }, at): Said => {
    const facts = new Set(nodesOf(form).flatMap(({ facts }) => facts));
    const spans = [...facts].map((fact) => ({ fact, start: 0, end: texts[at].length }));
    return { form, text: texts[at], status: "complete", omitted: [], spans };
  });
  return { ...referred, said, text: textOf(said, referred) };
}

/**
 * A noun phrase in other words, which are said as they are. It still says its facts, and keeps what
 * hangs from it for other facts, such as an aside.
 */
export function withWords({ id, features, facts, links }: Node, words: string): Node {
  return makeNode({
    kind: "literal",
    id,
    pred: words,
    facts,
    features: features.filter(({ name }) => name === "num"),
    links: links.filter(({ node }) => facts.some((fact) => !node.facts.includes(fact))),
  });
}
