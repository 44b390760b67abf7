/** What every stage needs to know while it works on one plan. */
import type { LexicalLeaf } from "../lexicalize/lexicalize.ts";
import { digest, hashText, mix } from "../lf/equivalence.ts";
import { count, type Tally, type Weights } from "../rank/tally.ts";
import type { RuleSet } from "../rules/rule.ts";
import type { CombiningMemory } from "./memory.ts";

export interface Planning {
  readonly rules: RuleSet;
  readonly weights: Weights;
  /** With a seed, every choice gets a small nudge, so that one of the near-best wins. */
  readonly seed: number | undefined;
  /** Whether the weights were fitted to pairs, and so may name the domain's facts. */
  readonly fitted?: boolean;
  /** Shared with other plans, whose sentences stand for this one's where they are the same. */
  readonly memory?: CombiningMemory;
}

export const NUDGE = 0.5;

/**
 * Adds the seed's nudge for one choice: from 0 down, or with `centred` to either side. It is the same
 * wherever in a plan the choice is met, so that no other order of the facts can win by a luckier draw.
 */
export function nudge(
  tally: Tally,
  { seed, weights }: Planning,
  choice: string,
  centred: boolean = true,
): Tally {
  if (seed === undefined) return tally;
  const random = (mix(hashText(choice, seed)) >>> 0) / 2 ** 32;
  return count(tally, weights, "seed", NUDGE * (centred ? random - 0.5 : -random));
}

/** The planning for one plan, whose words go into the seed so that each plan has nudges of its own. */
export function forPlan<Given extends Planning>(
  planning: Given,
  leaves: readonly LexicalLeaf[],
): Given {
  if (planning.seed === undefined) return planning;
  const seed = leaves.reduce(
    (hash, { phrasings }) => mix(hash + digest(phrasings[0].forms[0])),
    planning.seed,
  );
  return { ...planning, seed };
}
