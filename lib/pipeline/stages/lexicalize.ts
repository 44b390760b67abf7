/** The lexicalize stage: each leaf of a plan gets its logical forms. */
import { lexicalizePlan, withBlocks } from "../../lexicalize/lexicalize.ts";
import { withAgreedDecimals } from "../../plan/amounts.ts";
import type { Plan } from "../../plan/plan.ts";
import { type Lexicalized, planOf } from "../alternatives.ts";
import type { Settings } from "../options.ts";
import { fitted } from "../length.ts";
import { chain, queueing, type Stage } from "../stage.ts";
import { COMBINE } from "./combine.ts";
import { RANK } from "./rank.ts";
import { REALIZE } from "./realize.ts";
import { REFER } from "./refer.ts";

export function lexicalized(given: string | Plan, settings: Settings): Lexicalized {
  const { domain, dialect, readSentence } = settings;
  const plan = planOf(given, domain);
  const { leaves, warnings } = lexicalizePlan(
    withAgreedDecimals(plan, domain),
    domain,
    dialect,
    readSentence,
  );
  return { plan, leaves: withBlocks(plan, leaves), warnings, score: 0 };
}

/** The later stages, by which the length of a text is foreseen. */
const LATER = /* @__PURE__ */ chain(chain(chain(COMBINE, REFER), REALIZE), RANK);

export const LEXICALIZE: Stage<string | Plan, Lexicalized> = {
  name: "lexicalize",
  start: (settings) =>
    queueing((plan) =>
      plan === undefined ? [] : [fitted(lexicalized(plan, settings), settings, LATER)]
    ),
};
