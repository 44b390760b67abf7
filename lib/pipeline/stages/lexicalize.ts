/** The lexicalize stage: each leaf of a plan gets its logical forms. */
import { lexicalizePlan } from "../../lexicalize/lexicalize.ts";
import { withAgreedDecimals } from "../../plan/amounts.ts";
import type { Plan } from "../../plan/plan.ts";
import { type Lexicalized, planOf } from "../alternatives.ts";
import type { Settings } from "../options.ts";
import { queueing, type Stage } from "../stage.ts";

export function lexicalized(given: string | Plan, settings: Settings): Lexicalized {
  const { domain, dialect, readSentence } = settings;
  const plan = planOf(given);
  return {
    plan,
    ...lexicalizePlan(withAgreedDecimals(plan, domain), domain, dialect, readSentence),
    score: 0,
  };
}

export const LEXICALIZE: Stage<string | Plan, Lexicalized> = {
  name: "lexicalize",
  start: (settings) => queueing((plan) => plan === undefined ? [] : [lexicalized(plan, settings)]),
};
