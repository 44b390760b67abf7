/** What every stage needs to know while it works on one plan. */
import { hashText, mix } from "../lf/equivalence.ts";
import { count, type Tally, type Weights } from "../rank/tally.ts";
import type { RuleSet } from "../rules/rule.ts";

export interface Planning {
  readonly rules: RuleSet;
  readonly weights: Weights;
  /** With a seed, every choice gets a small nudge, so that one of the near-best wins. */
  readonly seed: number | undefined;
  /** Whether the weights were fitted to pairs, and so may name the domain's facts. */
  readonly fitted?: boolean;
}

export const NUDGE = 0.4;

/** Adds the seed's nudge for one choice: from 0 down, or with `centred` to either side. */
export function nudge(
  tally: Tally,
  { seed, weights }: Planning,
  choice: string,
  where: number,
  centred: boolean = true,
): Tally {
  if (seed === undefined) return tally;
  const random = (mix(hashText(choice, mix(where ^ seed))) >>> 0) / 2 ** 32;
  return count(tally, weights, "seed", NUDGE * (centred ? random - 0.5 : -random));
}
