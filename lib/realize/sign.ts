/** Signs: single derivations out of the packed chart, and the scorers that rank them. */
import { printBare } from "../ccg/category.ts";
import type { Derivation } from "../ccg/derivation.ts";
import type { FlatForm } from "../lf/flatten.ts";
import { type Edge, GLUE, type Instance, type Step } from "./edge.ts";

export interface Scored {
  readonly score: number;
}

export interface Sign<State extends Scored = Scored> extends Scored {
  readonly edge: Edge;
  readonly step: Step;
  readonly left: Sign<State> | undefined;
  readonly right: Sign<State> | undefined;
  readonly state: State;
  /** Two polynomial hashes of its words, and the powers that append to them. */
  readonly hashes: readonly [number, number, number, number];
}

/** Scores signs from the bottom up, keeping in a state of its own whatever it needs. */
export interface Scorer<State extends Scored = Scored> {
  word(instance: Instance): State;
  /** A unary step has no right part. */
  step(step: Step, left: State, right: State | undefined, edge: Edge): State;
  /** The score of a sign as a whole sentence, if that differs. */
  finish?(state: State): number;
}

/** Makes the scorer for one input. */
export type Scoring = (form: FlatForm) => Scorer;

/** What a seam costs, so that a few large fragments beat many small ones. */
export const GLUE_COST = 4;

/** Prefers the derivation whose entries cost least. */
export const byCost: Scoring = () => ({
  word: ({ entry, word }) => ({ score: -entry.cost - (word?.cost ?? 0) }),
  step: ({ rule, instance }, left, right) => ({
    score: left.score + (right?.score ?? 0) -
      (instance?.entry.cost ?? (rule === GLUE ? GLUE_COST : 0)),
  }),
});

/** The words and rules of a sign, the words in order. */
export function instancesOf(sign: Sign): Instance[] {
  const instances: Instance[] = [];
  const pending: Sign[] = [];
  for (let next: Sign | undefined = sign; next; next = next.left ?? pending.pop()) {
    if (next.step.instance) instances.push(next.step.instance);
    if (next.right) pending.push(next.right);
  }
  return instances;
}

export function derivationOf({ edge, step, left, right }: Sign): Derivation {
  const category = printBare(edge.shape.category);
  if (left && step.rule === "") return derivationOf(left);
  if (!left) return { category, word: step.instance?.word?.form ?? "" };
  return { category, rule: step.rule, parts: (right ? [left, right] : [left]).map(derivationOf) };
}
