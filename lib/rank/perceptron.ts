/** The averaged perceptron (Collins 2002), over features of any kind that can key a map. */

/** Features with their values. A feature may come more than once. */
export type Features<Feature> = Iterable<readonly [Feature, number]>;

export function dot<Feature>(
  weights: ReadonlyMap<Feature, number>,
  features: Features<Feature>,
): number {
  let score = 0;
  for (const [feature, value] of features) score += value * (weights.get(feature) ?? 0);
  return score;
}

export class Perceptron<Feature = string> {
  /** The weights as they stand, to decode with while training. */
  readonly weights: Map<Feature, number>;
  /** Each change, times the examples that came before it: averaging then needs no pass per example. */
  readonly #lag = new Map<Feature, number>();
  #examples = 0;

  constructor(initial: Features<Feature> = []) {
    this.weights = new Map(initial);
  }

  /**
   * Counts one example, and moves the weights by `rate` toward the features of its `wanted` answer
   * and away from those of the `guessed` one. For an example that was guessed right, pass nothing.
   */
  learn(wanted: Features<Feature> = [], guessed: Features<Feature> = [], rate: number = 1): void {
    const changes = new Map<Feature, number>();
    for (const [feature, value] of wanted) {
      changes.set(feature, (changes.get(feature) ?? 0) + value);
    }
    for (const [feature, value] of guessed) {
      changes.set(feature, (changes.get(feature) ?? 0) - value);
    }
    for (const [feature, change] of changes) {
      if (change === 0) continue;
      this.weights.set(feature, (this.weights.get(feature) ?? 0) + rate * change);
      this.#lag.set(feature, (this.#lag.get(feature) ?? 0) + rate * change * this.#examples);
    }
    this.#examples++;
  }

  /** The mean of the weights as they stood after each example. */
  averaged(): Map<Feature, number> {
    const means = new Map<Feature, number>();
    for (const [feature, weight] of this.weights) {
      means.set(feature, weight - (this.#lag.get(feature) ?? 0) / (this.#examples || 1));
    }
    return means;
  }
}
