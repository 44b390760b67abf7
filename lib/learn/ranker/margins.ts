/**
 * Weights that put the texts of highest BLEU first in lists of alternatives. This is the averaged
 * perceptron with the hope, fear and step size of batch MIRA.
 */
import { dot, type Features, Perceptron } from "../../rank/perceptron.ts";
import { counting, type Progress } from "../../diagnostics/progress.ts";
import { bleuOf, type Overlap } from "./overlap.ts";

/** Features by number, with their values. There are millions of them in all. */
interface Packed {
  readonly ids: Int32Array;
  readonly values: Float32Array;
}

export interface Candidate extends Packed {
  /** The part of its score that is not learned. */
  readonly base: number;
  readonly overlap: Overlap;
}

/** Gives each feature a number. */
export class Numbering {
  readonly ids: Map<string, number> = new Map();

  packed(features: readonly (readonly [string, number])[]): Packed {
    const { ids } = this;
    return {
      ids: Int32Array.from(features, ([name]) => ids.get(name) ?? ids.set(name, ids.size).size - 1),
      values: Float32Array.from(features, ([, value]) => value),
    };
  }
}

/** A text that is better by all of BLEU must win by this much. */
const MARGIN = 10;
const PASSES = 6;
/** The greatest step is this, over the root of the number of lists. */
const STEP = 0.5;

function bestBy<Item>(items: readonly Item[], value: (item: Item, at: number) => number): number {
  const values = items.map(value);
  return values.indexOf(Math.max(...values));
}

function unpacked({ ids, values }: Packed): [number, number][] {
  return Array.from(ids, (id, at) => [id, values[at]]);
}

function squaredGap(a: Features<number>, b: Features<number>): number {
  const gaps = new Map<number, number>();
  for (const [feature, value] of a) gaps.set(feature, (gaps.get(feature) ?? 0) + value);
  for (const [feature, value] of b) gaps.set(feature, (gaps.get(feature) ?? 0) - value);
  return dot(gaps, gaps);
}

/**
 * A text that the rules can give is evidence by itself. One that they only come near shows little
 * unless there are many, so its step is cut to `bulk`, which is from 0 to 1.
 */
export function* fitMargins(
  stage: string,
  lists: readonly (readonly Candidate[])[],
  { ids }: Numbering,
  initial: ReadonlyMap<string, number>,
  bulk: number,
): Generator<Progress, Map<string, number>> {
  const perceptron = new Perceptron(
    [...ids].map(([name, id]) => [id, initial.get(name) ?? 0] as const),
  );
  const scoreOf = ({ ids, values, base }: Candidate): number =>
    ids.reduce((sum, id, at) => sum + values[at] * perceptron.weights.get(id)!, base);
  // Each text is judged by what it does to the BLEU of all the texts that now come first.
  const chosen = lists.map((list) => list[bestBy(list, scoreOf)].overlap);
  let total = chosen.reduce((sum, one) => sum.map((count, at) => count + one[at]));
  const rounds = Array.from({ length: PASSES }, () => [...lists.keys()]).flat();
  yield* counting(stage, rounds, (at) => {
    const list = lists[at];
    const totals = list.map(({ overlap }) =>
      total.map((count, i) => count - chosen[at][i] + overlap[i])
    );
    const gains = totals.map((one) => MARGIN * lists.length * bleuOf(one));
    const scores = list.map(scoreOf);
    const [hope, fear, first] = [1, -1, 0]
      .map((side) => bestBy(scores, (score, i) => score + side * gains[i]));
    [total, chosen[at]] = [totals[first], list[first].overlap];
    const loss = gains[hope] - gains[fear] - (scores[hope] - scores[fear]);
    const [wanted, guessed] = [unpacked(list[hope]), unpacked(list[fear])];
    const gap = loss > 0 ? squaredGap(wanted, guessed) : 0;
    const trust = Math.max(bulk, bleuOf(list[hope].overlap) ** 16);
    if (gap === 0) perceptron.learn();
    else {perceptron.learn(
        wanted,
        guessed,
        Math.min(trust * STEP / Math.sqrt(lists.length), loss / gap),
      );}
  });
  const means = perceptron.averaged();
  return new Map([...initial, ...[...ids].map(([name, id]) => [name, means.get(id)!] as const)]);
}
