/** N-gram models, smoothed by interpolated Kneser-Ney (Chen and Goodman 1998). */

export const START = "<s>";
export const END = "</s>";

/** All that a model is made from, as plain JSON. */
export interface NgramCounts {
  readonly order: number;
  readonly words: readonly string[];
  /** Row after row: `order` positions in `words`, then how often that n-gram was seen. */
  readonly grams: readonly number[];
}

/** The n-grams of a sentence: one for each word and one for its end. */
export function ngramsOf(words: readonly string[], order: number = 3): string[][] {
  const padded = [...new Array<string>(order - 1).fill(START), ...words, END];
  return padded.slice(order - 1).map((_, at) => padded.slice(at, at + order));
}

/** The items of an n-gram need not be words: a factored model counts tags before a supertag. */
export function countNgrams(grams: Iterable<readonly string[]>, order: number = 3): NgramCounts {
  const ids = new Map<string, number>();
  const starts = new Map<string, number>();
  const rows: number[] = [];
  for (const gram of grams) {
    const row = gram.map((word) => ids.get(word) ?? ids.set(word, ids.size).size - 1);
    const start = starts.get(row.join());
    if (start !== undefined) rows[start + order]++;
    else starts.set(row.join(), rows.push(...row, 1) - order - 1);
  }
  return { order, words: [...ids.keys()], grams: rows };
}

const DISCOUNT = 0.8;

/** The probability of an n-gram's last item, given the rest. It backs off from the first. */
export class NgramModel {
  readonly #order: number;
  readonly #ids: ReadonlyMap<string, number>;
  readonly #width: number;
  /** Contexts are numbered from the empty one, 0. Each pair below is keyed `context * width + id`. */
  readonly #longer = new Map<number, number>();
  readonly #counts = new Map<number, number>();
  /** For each context, the sum of its counts and how many different items follow it. */
  readonly #totals: number[] = [0];
  readonly #kinds: number[] = [0];

  constructor({ order, words, grams }: NgramCounts) {
    this.#order = order;
    this.#ids = new Map(words.map((word, id) => [word, id]));
    this.#width = words.length + 1;
    for (let row = 0; row < grams.length; row += order + 1) {
      const contexts = [0];
      for (let at = row + order - 2; at >= row; at--) {
        contexts.push(this.#extend(contexts[contexts.length - 1], grams[at]));
      }
      // A shorter n-gram counts the different items that come before it.
      for (let length = order - 1, count = grams[row + order]; length >= 0; length--, count = 1) {
        const context = contexts[length];
        const key = context * this.#width + grams[row + order - 1];
        const known = this.#counts.get(key);
        this.#counts.set(key, (known ?? 0) + count);
        this.#totals[context] += count;
        if (known !== undefined) break;
        this.#kinds[context]++;
      }
    }
  }

  #extend(context: number, id: number): number {
    const key = context * this.#width + id;
    let longer = this.#longer.get(key);
    if (longer !== undefined) return longer;
    this.#longer.set(key, longer = this.#totals.push(0) - 1);
    this.#kinds.push(0);
    return longer;
  }

  /** All unseen words share one id. */
  idOf(word: string): number {
    return this.#ids.get(word) ?? this.#width - 1;
  }

  /** The natural log of the probability of `id` after `history`, which lists the nearest id first. */
  logProbability(id: number, history: readonly number[]): number {
    let probability = 1 / this.#width;
    let context: number | undefined = 0;
    for (let at = 0; context !== undefined && this.#totals[context] > 0; at++) {
      const count = this.#counts.get(context * this.#width + id) ?? DISCOUNT;
      probability = (count - DISCOUNT + DISCOUNT * this.#kinds[context] * probability) /
        this.#totals[context];
      if (at >= history.length) break;
      context = this.#longer.get(context * this.#width + history[at]);
    }
    return Math.log(probability);
  }

  /** The natural log of the probability of a whole sentence. */
  logProbabilityOf(words: readonly string[]): number {
    let sum = 0;
    for (const gram of ngramsOf(words, this.#order)) {
      const [id, ...history] = gram.map((word) => this.idOf(word)).reverse();
      sum += this.logProbability(id, history);
    }
    return sum;
  }
}
