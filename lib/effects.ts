/** Whatever can fail on bad input, as an Effect with typed errors; and a layer for each service. */
import type * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import type { Grammar } from "./ccg/grammar.ts";
import type { SyndetonError } from "./diagnostics/errors.ts";
import type { Domain } from "./lexicalize/wording.ts";
import {
  compare,
  defineDomain,
  defineRules,
  fromRecord,
  fromRows,
  recommend,
} from "./pipeline/generate.ts";
import type { Options, Ranker } from "./pipeline/options.ts";
import {
  attempt,
  CurrentDomain,
  CurrentGrammar,
  CurrentRanker,
  CurrentRules,
  withOptions,
} from "./pipeline/services.ts";
import type { FactBuilders } from "./plan/builders.ts";
import type { DomainDefinition } from "./plan/definition.ts";
import type { Plan } from "./plan/plan.ts";
import type { RuleSet } from "./rules/rule.ts";
import { type Compiled, loadCompiled } from "./store/compiled.ts";
import { loadModel } from "./store/model.ts";

type Fallible<Value> = Effect.Effect<Value, SyndetonError>;

/** `defineDomain` as an Effect. */
export function defineDomainEffect<Signature extends string>(
  definition: DomainDefinition<Signature>,
): Fallible<Domain<FactBuilders<Signature>>> {
  return attempt(() => defineDomain(definition));
}

/** `defineRules` as an Effect. */
export function defineRulesEffect(...texts: readonly string[]): Fallible<RuleSet> {
  return attempt(() => defineRules(...texts));
}

/** `loadModel` as an Effect. */
export function loadModelEffect(json: unknown): Fallible<Ranker> {
  return attempt(() => loadModel(json));
}

/** `loadCompiled` as an Effect. */
export function loadCompiledEffect(json: unknown): Fallible<Compiled> {
  return attempt(() => loadCompiled(json));
}

/** `fromRecord` as an Effect. The domain's service stands in where the options give none. */
export function fromRecordEffect(row: object, options: Options = {}): Fallible<Plan | undefined> {
  return withOptions(options, (all) => fromRecord(row, all));
}

/** `fromRows` as an Effect. The domain's service stands in where the options give none. */
export function fromRowsEffect(
  rows: Iterable<object>,
  options: Options = {},
): Fallible<Plan | undefined> {
  return withOptions(options, (all) => fromRows(rows, all));
}

/** `recommend` as an Effect. The domain's service stands in where the options give none. */
export function recommendEffect(
  rows: object | readonly object[],
  options: Options = {},
): Fallible<Plan | undefined> {
  return withOptions(options, (all) => recommend(rows, all));
}

/** `compare` as an Effect. The domain's service stands in where the options give none. */
export function compareEffect(
  rows: readonly object[],
  options: Options = {},
): Fallible<Plan | undefined> {
  return withOptions(options, (all) => compare(rows, all));
}

/** Gives the domain of a definition, which is checked and parsed when the layer is built. */
export function domainLayer(definition: DomainDefinition): Layer.Layer<never, SyndetonError> {
  return Layer.effect(CurrentDomain, defineDomainEffect(definition));
}

/** Gives the rules in the texts of some rule files. `"builtin"` stands for the built-in ones. */
export function rulesLayer(...texts: readonly string[]): Layer.Layer<never, SyndetonError> {
  return Layer.effect(CurrentRules, defineRulesEffect(...texts));
}

/** Gives a ranker. */
export function rankerLayer(ranker: Ranker): Layer.Layer<never> {
  return Layer.succeed(CurrentRanker, ranker);
}

/** Gives a grammar, such as one that `loadGrammar` of `syndeton/ccg` has read. */
export function grammarLayer(grammar: Grammar): Layer.Layer<never> {
  return Layer.succeed(CurrentGrammar, grammar);
}
