/** The rules and the ranker for a drafted domain. */
import type { Progress } from "../diagnostics/progress.ts";
import { inducing } from "../learn/learn.ts";
import type { Pair } from "../learn/pairs.ts";
import { type Trained, training, WHOLE } from "../learn/ranker/train.ts";
import type { Domain } from "../lexicalize/wording.ts";
import type { Options } from "../pipeline/options.ts";
import { writtenRules } from "../rules/builtin.ts";
import { mergeRules, type Rule, type RuleSet } from "../rules/rule.ts";

export interface Style extends Trained {
  /** The new rules, and those with the rules that they were built on. */
  readonly learned: readonly Rule[];
  readonly rules: RuleSet;
  /** How many rounds the ranker has had. */
  readonly rounds: number;
}

/** Rules are induced from at most so many pairs. */
const MOST_PAIRS = 2_000;
/** Among more than a few texts, a rule that under this share of them use is one writer's whim. */
const SUPPORT = 0.005;
const FEW = 12;
/** With fewer texts, an n-gram model chooses no better than the weights do. */
const MANY = 500;

/** A ranker for few texts has no more rounds than this in all. */
const BRIEF = 3;

/** A few texts are meant as they stand, and many agree. Between the two, a small change of weight is chance. */
function noiseIn({ length }: readonly Pair[]): number {
  return length > FEW && length < MANY ? 0.15 : 0;
}

/** Induces and weighs rules, and then gives the ranker of the round `before` one more round with them. */
export function* styleOf(
  pairs: readonly Pair[],
  { domain, rules = writtenRules(), ranker }: Options,
  before: Style | undefined,
): Generator<Progress, Style> {
  const step = Math.ceil(pairs.length / MOST_PAIRS);
  const induced = yield* inducing(pairs.filter((_, at) => at % step === 0), { domain, rules });
  const least = pairs.length <= FEW ? 1 : Math.max(2, SUPPORT * pairs.length / step);
  const learned = induced.learned.filter(({ support = 0 }) => support >= least);
  const all = mergeRules([rules.all, learned]);
  const rounds = (before?.rounds ?? 0) + 1;
  const options = { domain, rules: all, ranker: before?.model ?? ranker };
  return {
    ...yield* training(pairs, options, {
      first: rounds,
      last: rounds,
      rescoring: false,
      noise: noiseIn(pairs),
    }),
    learned,
    rules: all,
    rounds,
  };
}

/** The last round's style, with its ranker fitted to the end. */
export function* finished(
  pairs: readonly Pair[],
  domain: Domain,
  style: Style,
): Generator<Progress, Style> {
  const first = style.rounds + 1;
  const schedule = pairs.length < MANY
    ? { first, last: Math.max(first, BRIEF), rescoring: false, noise: noiseIn(pairs) }
    : { ...WHOLE, first };
  const options = { domain, rules: style.rules, ranker: style.model };
  return { ...style, ...yield* training(pairs, options, schedule), rounds: schedule.last };
}
