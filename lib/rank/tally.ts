/** Scores that remember their features. A tally is shared by all the alternatives that extend it. */

/** The weight of each feature. */
export type Weights = ReadonlyMap<string, number>;

export interface Tally {
  readonly score: number;
  readonly before: Tally | undefined;
  /** One feature, or a whole tally, that is added `value` times. */
  readonly addend: string | Tally;
  readonly value: number;
}

export interface Contribution {
  readonly feature: string;
  readonly value: number;
  readonly score: number;
}

export const ZERO: Tally = { score: 0, before: undefined, addend: "", value: 0 };

/** Adds a feature. `usual` is its weight where `weights` gives none. */
export function count(
  before: Tally,
  weights: Weights,
  feature: string,
  value: number = 1,
  usual: number = 0,
): Tally {
  if (value === 0) return before;
  const score = before.score + value * (weights.get(feature) ?? usual);
  return { score, before, addend: feature, value };
}

export function sum(before: Tally, addend: Tally, value: number = 1): Tally {
  if (addend === ZERO) return before;
  if (before === ZERO && value === 1) return addend;
  return { score: before.score + value * addend.score, before, addend, value };
}

/** The score, feature by feature, the weightiest first. */
export function contributionsOf(whole: Tally): Contribution[] {
  const totals = new Map<string, Contribution>();
  const pending: [Tally, number][] = [[whole, 1]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    for (let [tally, times] = next; tally.before; tally = tally.before) {
      const { addend, value, score, before } = tally;
      if (typeof addend !== "string") pending.push([addend, times * value]);
      else {
        const known = totals.get(addend);
        totals.set(addend, {
          feature: addend,
          value: (known?.value ?? 0) + times * value,
          score: (known?.score ?? 0) + times * (score - before.score),
        });
      }
    }
  }
  return [...totals.values()].filter(({ value }) => Math.abs(value) > 1e-9)
    .sort((a, b) => Math.abs(b.score) - Math.abs(a.score));
}
