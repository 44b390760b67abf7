/**
 * Syndeton turns facts into fluent English.
 *
 * ```ts
 * import { equal } from "node:assert/strict";
 * import { say } from "syndeton";
 *
 * const text = say("infer(decor(Sonia Rose, good), service(Sonia Rose, good))");
 * equal(text, "Sonia Rose has good decor and good service.");
 * ```
 *
 * @module
 */
export {
  alternatives,
  combine,
  compare,
  defineDomain,
  defineRules,
  fromRecord,
  fromRows,
  generate,
  lexicalize,
  rank,
  realize,
  recommend,
  refer,
  say,
} from "./lib/pipeline/generate.ts";
export {
  makeCombined,
  makeLexicalized,
  makeRealized,
  makeReferred,
  withWords,
} from "./lib/pipeline/alternatives.ts";
export { mapNodes } from "./lib/lf/form.ts";
export {
  configure,
  CurrentDomain,
  CurrentGrammar,
  CurrentRanker,
  CurrentRules,
} from "./lib/pipeline/services.ts";
export {
  compareEffect,
  defineDomainEffect,
  defineRulesEffect,
  domainLayer,
  fromRecordEffect,
  fromRowsEffect,
  grammarLayer,
  loadCompiledEffect,
  loadModelEffect,
  rankerLayer,
  recommendEffect,
  rulesLayer,
} from "./lib/effects.ts";
export { draft } from "./lib/draft/effects.ts";
export { learn, train } from "./lib/learn/effects.ts";
export { loadCompiled } from "./lib/store/compiled.ts";
export { loadModel } from "./lib/store/model.ts";
export { inflect } from "./lib/english/words/inflect.ts";
export {
  DomainError,
  FormError,
  GrammarError,
  LimitError,
  ModelError,
  PlanError,
  RecordError,
  RuleError,
} from "./lib/diagnostics/errors.ts";

export type { Dialect, Inflection } from "./lib/english/words/inflect.ts";
export type { Drafted, DraftOptions } from "./lib/draft/effects.ts";
export type { DraftedWording } from "./lib/draft/writer.ts";
export type { Example } from "./lib/draft/inputs.ts";
export type { Learned, LearnOptions } from "./lib/learn/effects.ts";
export type { Pair } from "./lib/learn/pairs.ts";
export type { Trained } from "./lib/learn/ranker/train.ts";
export type { RuleSet } from "./lib/rules/rule.ts";
export type { Domain } from "./lib/lexicalize/wording.ts";
export type { Options, Ranker } from "./lib/pipeline/options.ts";
export type {
  Combined,
  Lexicalized,
  Realized,
  Referred,
  SentencePlan,
} from "./lib/pipeline/alternatives.ts";
export type { Step } from "./lib/pipeline/streams.ts";
export type { Node } from "./lib/lf/form.ts";
export type { Span, Text } from "./lib/pipeline/text.ts";
export type { FactBuilders } from "./lib/plan/builders.ts";
export type { DomainDefinition } from "./lib/plan/definition.ts";
export type { Argument, FactPlan, Plan } from "./lib/plan/plan.ts";
export type { SyndetonError } from "./lib/diagnostics/errors.ts";
