/** The whole pipeline over plain iterators, for callers that need no stream. */
import type { Plan } from "../plan/plan.ts";
import { bestFirst } from "./frontier.ts";
import type { Settings } from "./options.ts";
import { Ranking } from "./ranking.ts";
import { realizations, type Realized } from "./realization.ts";
import { combinations, lexicalizeOne, referrals } from "./stages.ts";

/** A plan's texts, best first. `undefined` is a pause, at which a caller may break off. */
export function* textsOf(
  plan: string | Plan,
  settings: Settings,
): Generator<Realized | undefined, undefined> {
  const ranking = new Ranking();
  const referred = bestFirst(combinations(lexicalizeOne(plan, settings)), referrals);
  for (const realized of bestFirst(referred, realizations)) {
    if (realized) yield* ranking.add(realized);
    else yield;
  }
  yield* ranking.add(undefined);
}

/** The first `n` texts of a plan, or all if it has fewer. */
export function bestTexts(plan: string | Plan, settings: Settings, n: number = 1): Realized[] {
  const texts: Realized[] = [];
  for (const text of textsOf(plan, settings)) if (text && texts.push(text) >= n) break;
  return texts;
}
