/** The pipeline of White and Howcroft (2015). Every way to generate runs this one definition of it. */
import type { Plan } from "../plan/plan.ts";
import type { Lexicalized, Realized } from "./alternatives.ts";
import type { Settings } from "./options.ts";
import { chain, run, type Stage } from "./stage.ts";
import { COMBINE } from "./stages/combine.ts";
import { LEXICALIZE } from "./stages/lexicalize.ts";
import { RANK } from "./stages/rank.ts";
import { REALIZE } from "./stages/realize.ts";
import { REFER } from "./stages/refer.ts";

/** The four stages. Their texts are in the order of the search, and some may be the same. */
export const UNRANKED: Stage<string | Plan, Realized> = chain(
  chain(chain(LEXICALIZE, COMBINE), REFER),
  REALIZE,
);

export const PIPELINE: Stage<string | Plan, Realized> = chain(UNRANKED, RANK);

/** The stages after the first. */
export const SEARCH: Stage<Lexicalized, Realized> = chain(
  chain(chain(COMBINE, REFER), REALIZE),
  RANK,
);

/** A plan's texts, best first. `undefined` is a pause, at which a caller may break off. */
export function textsOf(
  plan: string | Plan,
  settings: Settings,
): Generator<Realized | undefined, undefined> {
  return run(PIPELINE, plan, settings);
}

/** The first `n` texts of a plan, or all if it has fewer. */
export function bestTexts(plan: string | Plan, settings: Settings, n: number = 1): Realized[] {
  const texts: Realized[] = [];
  for (const text of textsOf(plan, settings)) if (text && texts.push(text) >= n) break;
  return texts;
}
