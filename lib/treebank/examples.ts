/** Training examples: for each sentence of a treebank, the derivation that comes nearest to it. */
import type { FlatForm } from "../lf/flatten.ts";
import type { Node } from "../lf/form.ts";
import type { Instance } from "../realize/edge.ts";
import { type Realization, realizeForm, type RealizeOptions } from "../realize/realize.ts";
import { instancesOf, type Sign } from "../realize/sign.ts";
import { treebankEnglish } from "./grammar.ts";
import { type Factors, factorsOf } from "./language_models.ts";
import type { Derived } from "./ranker.ts";
import { treebankOracle } from "./realization.ts";

export interface Example {
  readonly form: FlatForm;
  /** The oracle's derivation, with its words and rules, and its tokens. */
  readonly derivation: Derived;
  readonly used: readonly Instance[];
  readonly tokens: readonly Factors[];
  /** Its n-gram precision against the sentence, from 0 to 1. */
  readonly precision: number;
}

export function tokensIn({ words }: Realization): Factors[] {
  return words.flatMap(({ word }) => factorsOf(word));
}

/** A copy that lets its chart be collected. */
function detach({ step: { rule, instance }, edge: { schema }, left, right }: Sign): Derived {
  return {
    step: { rule, instance },
    edge: { schema },
    left: left && detach(left),
    right: right && detach(right),
  };
}

export function exampleOf(
  root: Node,
  words: readonly string[],
  options: RealizeOptions,
): Example | undefined {
  const scoring = treebankOracle(words.join(" "));
  const { form, realizations: [best] } = realizeForm(treebankEnglish(), root, {
    ...options,
    scoring,
  });
  return best && {
    form,
    derivation: detach(best.sign),
    used: instancesOf(best.sign),
    tokens: tokensIn(best),
    precision: best.score,
  };
}
