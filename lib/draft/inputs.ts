/** The examples that a draft starts from, as plans: those that were given, or those of a table's rows. */
import { isSyndetonError, PlanError } from "../diagnostics/errors.ts";
import { checkLimit } from "../diagnostics/limits.ts";
import { type Fields, isObject } from "../diagnostics/objects.ts";
import type { Domain } from "../lexicalize/wording.ts";
import { checkPlan, looksLikePlan } from "../plan/check.ts";
import { isReserved } from "../plan/definition.ts";
import { fold } from "../plan/domain.ts";
import { readPlan } from "../plan/notation.ts";
import { leavesOf, type Plan } from "../plan/plan.ts";

/** A plan, in the notation or as a tree; a plan with its `text`; or a row, with or without a `text`. */
export type Example =
  | string
  | Plan
  | { readonly plan: string | Plan; readonly text?: string }
  | Fields;

/** One example that can be used. It has a plan or the fields of a row. */
export interface Input {
  readonly at: number;
  readonly plan?: Plan;
  readonly fields?: Fields;
  readonly text: string | undefined;
}

function planIn(given: unknown, base: Domain | undefined): Plan {
  const plan = checkPlan(typeof given === "string" ? readPlan(given) : given);
  for (const leaf of leavesOf(plan)) {
    if ("fact" in leaf && isReserved(leaf.fact) && !base?.entries.has(leaf.fact)) {
      throw new PlanError({
        message: `"${leaf.fact}" has a meaning in plans; give the fact another name`,
      });
    }
  }
  return plan;
}

function inputOf(example: unknown, at: number, tabular: boolean, base: Domain | undefined): Input {
  if (!isObject(example) || (!tabular && looksLikePlan(example))) {
    return { at, plan: planIn(example, base), text: undefined };
  }
  const field = (name: string): unknown =>
    Object.entries(example).find(([key]) => fold(key) === name)?.[1];
  const [plan, given] = [tabular ? undefined : field("plan"), field("text")];
  const text = typeof given === "string" && given.trim() !== ""
    ? given.trim().normalize()
    : undefined;
  checkLimit("characters", text?.length ?? 0);
  if (!tabular && Object.keys(example).every((key) => fold(key) === "text")) {
    throw new PlanError({ message: "this has no plan, and no cells besides its text" });
  }
  const planned = looksLikePlan(plan) ||
    (typeof plan === "string" && /^\s*("|[^(]+\().*["')]\s*$/s.test(plan)) ||
    (plan !== undefined && Object.keys(example).every((key) => /^(plan|text)$/.test(fold(key))));
  return planned ? { at, plan: planIn(plan, base), text } : { at, fields: example, text };
}

/** The reason that each of the others cannot be used is added to `passed`. With `tabular`, all are rows. */
export function inputsOf(
  examples: readonly unknown[],
  tabular: boolean,
  base: Domain | undefined,
  passed: Map<number, string>,
): Input[] {
  return examples.flatMap((example, at) => {
    try {
      return [inputOf(example, at, tabular, base)];
    } catch (error) {
      if (!isSyndetonError(error)) throw error;
      passed.set(at, error.message);
      return [];
    }
  });
}
