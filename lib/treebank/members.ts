/** The heads and dependents in a phrase, and the pairs that are ordered when two phrases join. */
import type { FlatForm } from "../lf/flatten.ts";
import type { Instance } from "../realize/edge.ts";
import { functionTraits, type Traits, traitsOf } from "./traits.ts";

/** A head or a dependent, numbered by the predication that its word says. */
export interface Member {
  readonly id: number;
  readonly traits: Traits;
}

/** How two words stand: as head and dependent, or as siblings on one side of their head. */
export type Pairing = 0 | 1 | 2 | 3;
export const [HEAD_FIRST, HEAD_LAST, LEFT_SIBLINGS, RIGHT_SIBLINGS] = [0, 1, 2, 3] as const;

const REACH = 6;

export function membersOf(form: FlatForm, { key }: Instance): Member[] {
  if (!key) return [];
  const traits = key.kind === "pred" ? traitsOf(form)[key.nominal] : functionTraits(form, key);
  return [{ id: key.position, traits }];
}

/** In order, the highest words of two phrases and their dependents: all that may yet be paired. */
export function highest(left: readonly Member[], right: readonly Member[]): readonly Member[] {
  let top = Infinity;
  for (const { traits } of left) if (traits.depth < top) top = traits.depth;
  for (const { traits } of right) if (traits.depth < top) top = traits.depth;
  const members: Member[] = [];
  for (const one of left) if (one.traits.depth <= top + 1) members.push(one);
  for (const one of right) if (one.traits.depth <= top + 1) members.push(one);
  // Only those near an end are paired again, so that a very wide phrase costs no more.
  if (members.length <= 2 * REACH + 1) return members;
  const head = members.find(({ traits }) => traits.depth === top);
  return members.filter((one, at) => one === head || at < REACH || at >= members.length - REACH);
}

function indexOf(members: readonly Member[], nominal: number): number {
  let at = members.length - 1;
  while (at >= 0 && members[at].traits.nominal !== nominal) at--;
  return at;
}

/**
 * Sums `weigh` over the pairs across a seam, the nearest first. Siblings whose head is still to
 * come, such as an auxiliary and an adverb, are taken to be on its left.
 */
export function sumPairs(
  left: readonly Member[],
  right: readonly Member[],
  weigh: (a: Member, b: Member, pairing: Pairing, nearest: boolean) => number,
): number {
  let sum = 0;
  let nearest = true;
  for (let i = left.length - 1; i >= 0; i--) {
    const { head, nominal } = left[i].traits;
    for (let j = 0; j < right.length; j++) {
      const other = right[j].traits;
      let pairing: Pairing;
      if (nominal >= 0 && other.head === nominal) pairing = HEAD_FIRST;
      else if (head >= 0 && head === other.nominal) pairing = HEAD_LAST;
      else if (head < 0 || head !== other.head) continue;
      else {
        const before = indexOf(left, head);
        const after = indexOf(right, head);
        if (before > i || (after >= 0 && after < j)) continue;
        pairing = before >= 0 ? RIGHT_SIBLINGS : LEFT_SIBLINGS;
      }
      sum += weigh(left[i], right[j], pairing, nearest);
      nearest = false;
    }
  }
  return sum;
}
