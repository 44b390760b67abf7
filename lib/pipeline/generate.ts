/** The functions of the full module, where the restaurant domain is the default. */
import type * as Effect from "effect/Effect";
import * as Stream from "effect/Stream";
import { compileDomain } from "../lexicalize/compile.ts";
import { readRuleFile } from "../rules/notation.ts";
import type { RuleSet } from "../rules/rule.ts";
import type { Domain } from "../lexicalize/wording.ts";
import { rulesOf } from "../rules/builtin.ts";
import { comparison, recommendation } from "../records/advice.ts";
import type { FactBuilders } from "../plan/builders.ts";
import type { DomainDefinition } from "../plan/definition.ts";
import type { Plan } from "../plan/plan.ts";
import { planOfRow } from "../records/records.ts";
import { planOfRows } from "../records/reports.ts";
import type { SyndetonError } from "../diagnostics/errors.ts";
import { BUILTIN } from "./builtin.ts";
import { effectOf, type PlanInput, streamOf, stringOf } from "./entries.ts";
import { domainOf, type Options } from "./options.ts";
import type { Combined, Lexicalized, Realized, Referred } from "./alternatives.ts";
import { COMBINE } from "./stages/combine.ts";
import { LEXICALIZE } from "./stages/lexicalize.ts";
import { RANK } from "./stages/rank.ts";
import { REALIZE } from "./stages/realize.ts";
import { REFER } from "./stages/refer.ts";
import { type Step, stepOf } from "./streams.ts";
import type { Text } from "./text.ts";

/** The best text for a plan. Bad input is a typed failure. */
export function generate(
  plan: PlanInput,
  options: Options = {},
): Effect.Effect<Text, SyndetonError> {
  return effectOf(plan, options, BUILTIN);
}

/** A plan's distinct texts, best first, each computed when it is pulled. */
export function alternatives(
  plan: PlanInput,
  options: Options = {},
): Stream.Stream<Text, SyndetonError> {
  return streamOf(plan, options, BUILTIN);
}

/**
 * The best text as a string. It throws what `generate` fails with.
 *
 * ```ts
 * import { equal } from "node:assert/strict";
 * equal(say("decor(Aromi, good)"), "Aromi has good decor.");
 * ```
 */
export function say(plan: PlanInput, options: Options = {}): string {
  return stringOf(plan, options, BUILTIN);
}

/** Reads each plan and gives its facts their logical forms. */
export const lexicalize: Step<string | Plan, Lexicalized> = /* @__PURE__ */ stepOf(
  LEXICALIZE,
  BUILTIN,
);

/** Gives each plan's ways to group its facts into sentences, best first. */
export const combine: Step<Lexicalized, Combined> = /* @__PURE__ */ stepOf(COMBINE, BUILTIN);

/** Gives each grouping's choices of pronouns and descriptions, best first. */
export const refer: Step<Combined, Referred> = /* @__PURE__ */ stepOf(REFER, BUILTIN);

/** Gives each alternative its words, from the chart. */
export const realize: Step<Referred, Realized> = /* @__PURE__ */ stepOf(REALIZE, BUILTIN);

/** Gives each plan's distinct texts, in the ranker's order. */
export const rank: Step<Realized, Text> = (inputs) =>
  Stream.map(stepOf(RANK, BUILTIN)(inputs), ({ text }) => text);

/** Checks a domain and parses its wordings. Do it once, and keep the result. */
export function defineDomain<Signature extends string>(
  definition: DomainDefinition<Signature>,
): Domain<FactBuilders<Signature>> {
  return compileDomain(definition) as Domain<FactBuilders<Signature>>;
}

/** Reads the texts of rule files. `"builtin"` stands for the built-in rules. */
export function defineRules(...texts: readonly string[]): RuleSet {
  return rulesOf(texts.map((text) => text === "builtin" ? text : readRuleFile(text)));
}

/** The plan that the domain's `record` gives for a row; undefined if the row has nothing to say. */
export function fromRecord(row: object, options: Options = {}): Plan | undefined {
  return planOfRow(domainOf(options, BUILTIN), row);
}

/** The plan that the domain's `report` gives for a table; undefined if it has nothing to say. */
export function fromRows(rows: Iterable<object>, options: Options = {}): Plan | undefined {
  return planOfRows(domainOf(options, BUILTIN), rows);
}

/** A plan that recommends the best of some rows, and justifies that by its good values. */
export function recommend(
  rows: object | readonly object[],
  options: Options = {},
): Plan | undefined {
  return recommendation(domainOf(options, BUILTIN), [rows].flat());
}

/** A plan that contrasts some rows on each of their ordered values. */
export function compare(rows: readonly object[], options: Options = {}): Plan | undefined {
  return comparison(domainOf(options, BUILTIN), [rows].flat());
}
