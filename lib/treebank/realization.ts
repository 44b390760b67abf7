/** The realizer's options for a treebank's trees. */
import { treebankTokensOf } from "../english/dependencies/tokens.ts";
import { oracle } from "../realize/oracle.ts";
import type { RealizeOptions } from "../realize/realize.ts";
import { byCost, type Scoring } from "../realize/sign.ts";
import type { Hypertagger } from "./hypertagger.ts";
import { blend, scoringOf, type TreebankModel } from "./model.ts";
import { usualOrder } from "./usual_order.ts";

/** A list holds the categories whose probability is within this factor of the best. */
const BETAS: readonly number[] = [0.01, 0.001, 0];
const BEAM = 8;
const BUDGET = 400_000;

/** The search, which is the same whatever ranks its results. */
export function searchWith(hypertagger: Hypertagger | undefined): RealizeOptions {
  return {
    tagging: hypertagger && ((form, instances) => hypertagger.lists(form, instances, BETAS)),
    beam: BEAM,
    budget: BUDGET,
  };
}

export function optionsOf(model: TreebankModel | undefined): RealizeOptions {
  const scoring = model ? scoringOf(model.ranking) : usualOrder;
  return { ...searchWith(model?.hypertagger), scoring };
}

/** The oracle for words parted by spaces. Of two derivations of one string it takes the plainer. */
export function treebankOracle(words: string): Scoring {
  return blend(oracle(words, treebankTokensOf), byCost, 1e-6);
}
