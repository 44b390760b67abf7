/** The order of a tree's words where there is no model: each dependent has its usual place. */
import { usualPlaces } from "../english/dependencies/places.ts";
import type { FlatForm } from "../lf/flatten.ts";
import { GLUE } from "../realize/edge.ts";
import type { Scored, Scorer } from "../realize/sign.ts";
import { HEAD_FIRST, HEAD_LAST, highest, type Member, membersOf, sumPairs } from "./members.ts";

interface Phrase extends Scored {
  readonly members: readonly Member[];
}

const [COST, GLUE_COST, CONTRACTION] = [0.02, 1, 0.1];

/** Prefers the fewest pairs out of their usual order, then the plainest derivation. */
export function usualOrder(form: FlatForm): Scorer<Phrase> {
  const places = usualPlaces(form);
  const misplaced = (a: Member, b: Member, pairing: number): number =>
    (pairing === HEAD_FIRST ? 0 : places[a.id]) > (pairing === HEAD_LAST ? 0 : places[b.id])
      ? 1
      : 0;
  return {
    word: (instance) => {
      const { entry, word } = instance;
      const contracted = /'\w/.test(word!.form) && !word!.tag && entry.name !== "possessive";
      const score = -COST * (entry.cost + word!.cost) - (contracted ? CONTRACTION : 0);
      return { score, members: membersOf(form, instance) };
    },
    step: ({ rule, instance }, left, right) => {
      if (!right) return { ...left, score: left.score - COST * (instance?.entry.cost ?? 0) };
      const cost = sumPairs(left.members, right.members, misplaced) +
        (rule === GLUE ? GLUE_COST : 0);
      return {
        score: left.score + right.score - cost,
        members: highest(left.members, right.members),
      };
    },
  };
}
