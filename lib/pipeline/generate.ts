/** The functions of the full module, where the restaurant domain is the default. */
import type * as Effect from "effect/Effect";
import type * as Stream from "effect/Stream";
import { compileDomain } from "../lexicalize/compile.ts";
import { readRules } from "../rules/notation.ts";
import { mergeRules, type RuleSet } from "../rules/rule.ts";
import type { Domain } from "../lexicalize/wording.ts";
import { writtenRules } from "../combine/written/rules.ts";
import { comparison, recommendation } from "../records/advice.ts";
import type { FactBuilders } from "../plan/builders.ts";
import type { DomainDefinition } from "../plan/definition.ts";
import type { Plan } from "../plan/plan.ts";
import { planOfRow } from "../records/records.ts";
import type { SyndetonError } from "../diagnostics/errors.ts";
import { BUILTIN } from "./builtin.ts";
import { effectOf, type PlanInput, streamOf, stringOf } from "./entries.ts";
import { domainOf, type Options } from "./options.ts";
import type { Lexicalized } from "./stages.ts";
import { lexicalizing, type Stage } from "./streams.ts";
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
export const lexicalize: Stage<string | Plan, Lexicalized> = /* @__PURE__ */ lexicalizing(BUILTIN);

/** Checks a domain and parses its wordings. Do it once, and keep the result. */
export function defineDomain<Signature extends string>(
  definition: DomainDefinition<Signature>,
): Domain<FactBuilders<Signature>> {
  return compileDomain(definition) as Domain<FactBuilders<Signature>>;
}

/** Reads the texts of rule files. `"builtin"` stands for the built-in rules. */
export function defineRules(...texts: readonly string[]): RuleSet {
  return mergeRules(texts.map((text) => text === "builtin" ? writtenRules().all : readRules(text)));
}

/** The plan that the domain's `record` gives for a row; undefined if the row has nothing to say. */
export function fromRecord(row: object, options: Options = {}): Plan | undefined {
  return planOfRow(domainOf(options, BUILTIN), row);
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
