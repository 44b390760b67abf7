/** Learning and training as Effects. */
import * as Effect from "effect/Effect";
import { printRules } from "../rules/notation.ts";
import { mergeRules, type RuleSet } from "../rules/rule.ts";
import type { Options } from "../pipeline/options.ts";
import { attempt, withOptions } from "../pipeline/services.ts";
import type { SyndetonError } from "../diagnostics/errors.ts";
import { inducing } from "./learn.ts";
import type { Miss, Pair } from "./pairs.ts";
import type { Progress } from "../diagnostics/progress.ts";
import { type Trained, training } from "./ranker/train.ts";

export interface LearnOptions extends Pick<Options, "domain" | "rules" | "dialect"> {
  /** Called before each example. */
  readonly onProgress?: (progress: Progress) => void;
}

export interface Learned {
  /** The new rules with those that they were built on, for `options.rules`. */
  readonly rules: RuleSet;
  /** The new rules as the text of a rule file. */
  readonly source: string;
  /** For each pair, why the rules do not reproduce it; undefined if they do. */
  readonly misses: readonly (Miss | undefined)[];
}

/** It can be interrupted between any two examples. */
export function effectOf<Example, Result>(
  examples: Iterable<Example>,
  options: LearnOptions,
  start: (examples: readonly Example[], options: Options) => Generator<Progress, Result>,
): Effect.Effect<Result, SyndetonError> {
  return Effect.gen(function* () {
    const work = yield* withOptions(
      options,
      ({ domain, rules, ranker, dialect }) =>
        start([...examples], { domain, rules, ranker, dialect }),
    );
    for (;;) {
      const step = yield* attempt(() => work.next());
      if (step.done) return step.value;
      options.onProgress?.(step.value);
      yield* Effect.yieldNow;
    }
  });
}

/**
 * Learns the rules that give some texts from their plans, on top of `options.rules` or else from
 * nothing. A pair that cannot be used is a miss, and no failure.
 */
export function learn(
  pairs: Iterable<Pair>,
  options: LearnOptions = {},
): Effect.Effect<Learned, SyndetonError> {
  return effectOf(pairs, options, function* (pairs, all) {
    const { learned, misses } = yield* inducing(pairs, all);
    return {
      rules: mergeRules([all.rules?.all ?? [], learned]),
      source: printRules(learned),
      misses,
    };
  });
}

/** Fits a ranker that prefers texts like these, among those that `options.rules` give. */
export function train(
  pairs: Iterable<Pair>,
  options: LearnOptions = {},
): Effect.Effect<Trained, SyndetonError> {
  return effectOf(pairs, options, (pairs, all) => training(pairs, { ...all, ranker: undefined }));
}
