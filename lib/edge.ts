/**
 * Generation alone, from a domain that `syndeton compile` has written. A bundle of it holds no
 * parser, learner, XML or YAML.
 *
 * @module
 */
import type * as Effect from "effect/Effect";
import type * as Stream from "effect/Stream";
import { fixedForm } from "./lexicalize/wording.ts";
import { effectOf, type PlanInput, streamOf, stringOf } from "./pipeline/entries.ts";
import { type Defaults, domainOf, settle } from "./pipeline/options.ts";
import { sampleArguments } from "./check/samples.ts";
import { EMPTY_TEXT, type Text } from "./pipeline/text.ts";
import { resultsOf } from "./pipeline/shapes/shapes.ts";
import { type Plan, relate } from "./plan/plan.ts";
import { planOfRow } from "./records/records.ts";
import { planOfRows } from "./records/reports.ts";
import { columnsOf } from "./records/vocabulary.ts";
import { DomainError, isSyndetonError, type SyndetonError } from "./diagnostics/errors.ts";
import type { Compiled } from "./store/compiled.ts";

export { type Compiled, loadCompiled } from "./store/compiled.ts";
export { isSyndetonError, type SyndetonError } from "./diagnostics/errors.ts";
export type { Span, Text } from "./pipeline/text.ts";
export type { Plan } from "./plan/plan.ts";

const EDGE: Defaults = {
  domain: () => {
    throw new DomainError({ message: "there is no built-in domain here; use loadCompiled" });
  },
  // With no parser, a plain sentence is said as it is written.
  readSentence: (text) => [fixedForm(text)],
};

/** The best text for a plan. Bad input is a typed failure. */
export function generate(plan: PlanInput, options: Compiled): Effect.Effect<Text, SyndetonError> {
  return effectOf(plan, options, EDGE);
}

/** A plan's distinct texts, best first, each computed when it is pulled. */
export function alternatives(
  plan: PlanInput,
  options: Compiled,
): Stream.Stream<Text, SyndetonError> {
  return streamOf(plan, options, EDGE);
}

/** The best text as a string. It throws what `generate` fails with. */
export function say(plan: PlanInput, options: Compiled): string {
  return stringOf(plan, options, EDGE);
}

/**
 * What `alternatives` gives, as a plain iterator that throws. A bundle that uses only this and `say`
 * holds none of Effect's runtime.
 */
export function* texts(plan: PlanInput, options: Compiled): Generator<Text, undefined> {
  if (plan === undefined) return void (yield EMPTY_TEXT);
  for (const result of resultsOf(plan, settle(options, EDGE))) if (result) yield result.text;
}

/** The plan that the domain's `record` gives for a row; undefined if the row has nothing to say. */
export function fromRecord(row: object, options: Compiled): Plan | undefined {
  return planOfRow(domainOf(options, EDGE), row);
}

/** The plan that the domain's `report` gives for a table; undefined if it has nothing to say. */
export function fromRows(rows: Iterable<object>, options: Compiled): Plan | undefined {
  return planOfRows(domainOf(options, EDGE), rows);
}

/** About as many facts as one record has. */
const WARM_UP_FACTS = 8;
const WARM_UP_TEXTS = 4;

/** A made-up value may not suit its slot, which is no matter here. */
function rehearse(work: () => void): void {
  try {
    work();
  } catch (error) {
    if (!isSyndetonError(error)) throw error;
  }
}

/**
 * Says some of the domain's facts with made-up values, so that the grammar is read and the code is
 * compiled before the first request. Call it at load.
 */
export function warmUp(options: Compiled): void {
  const { domain } = options;
  const facts = [...domain.entries.values()];
  const cells = domain.record ? columnsOf(domain, domain.record) : [];
  rehearse(() => fromRecord(Object.fromEntries(cells.map((cell) => [cell, "1"])), options));
  for (let round = 0; round < WARM_UP_TEXTS; round++) {
    const start = round * WARM_UP_FACTS < facts.length ? round * WARM_UP_FACTS : 0;
    const children = facts.slice(start, start + WARM_UP_FACTS).map((entries) => {
      const entry = entries[round % entries.length];
      return { fact: entry.fact, args: sampleArguments(domain, entry, entry.wordings[0], false) };
    });
    rehearse(() => say(relate("infer", children), options));
  }
}
