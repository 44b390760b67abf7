/** The rules and the ranker for a drafted domain. */
import type { Progress } from "../diagnostics/progress.ts";
import { inducing } from "../learn/learn.ts";
import type { Pair } from "../learn/pairs.ts";
import { type Trained, training } from "../learn/ranker/train.ts";
import type { Options } from "../pipeline/options.ts";
import { writtenRules } from "../rules/builtin.ts";
import { mergeRules, type Rule, type RuleSet } from "../rules/rule.ts";

export interface Style extends Trained {
  /** The new rules, and those with the rules that they were built on. */
  readonly learned: readonly Rule[];
  readonly rules: RuleSet;
}

/** Rules are induced from at most so many pairs. */
const MOST_PAIRS = 2_000;
/** Among more than a few texts, a rule that under this share of them use is one writer's whim. */
const SUPPORT = 0.005;
const FEW = 12;
/** With fewer texts, an n-gram model chooses no better than the weights do. */
const MANY = 500;

export function* styleOf(
  pairs: readonly Pair[],
  { domain, rules = writtenRules(), ranker }: Options,
): Generator<Progress, Style> {
  const step = Math.ceil(pairs.length / MOST_PAIRS);
  const induced = yield* inducing(pairs.filter((_, at) => at % step === 0), { domain, rules });
  const least = pairs.length <= FEW ? 1 : Math.max(2, SUPPORT * pairs.length / step);
  const learned = induced.learned.filter(({ support = 0 }) => support >= least);
  const all = mergeRules([rules.all, learned]);
  return {
    ...yield* training(pairs, { domain, rules: all, ranker }, pairs.length < MANY),
    learned,
    rules: all,
  };
}
