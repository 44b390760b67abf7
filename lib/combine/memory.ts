/** What searches have made of their sentences. Plans that share it need not join the same two again. */
import type { Relation } from "../plan/plan.ts";
import type { Sentence } from "./sentence.ts";

export interface Joining {
  /** One sentence, or two. */
  readonly sentences: readonly Sentence[];
  /** Whether the second clause is now said first, or inside the first. */
  readonly turned: boolean;
  /** Whether a word of it says which clause came first, wherever each stands. */
  readonly timed: boolean;
  readonly weight: number;
  /** Whether it meets the engine's preconditions. They cost much, so they are tested when asked. */
  holds(): boolean;
}

/** The joinings of two sentences, by as many rules as have been tried. */
export interface Pair {
  readonly right: Sentence;
  readonly relation: Relation;
  readonly found: Joining[];
  tried: number;
}

/** Past so many pairs and plain sentences, all are forgotten. */
const CAPACITY = 6_000;

/** It holds for one set of rules and weights, and one seed. */
export class CombiningMemory {
  readonly #pairs = new Map<Sentence, Pair[]>();
  readonly #plain = new Map<string, Sentence>();
  #size = 0;

  #grow(): void {
    if (++this.#size <= CAPACITY) return;
    this.#pairs.clear();
    this.#plain.clear();
    this.#size = 1;
  }

  pair(relation: Relation, left: Sentence, right: Sentence): Pair {
    for (const pair of this.#pairs.get(left) ?? []) {
      if (pair.right === right && pair.relation === relation) return pair;
    }
    this.#grow();
    const pair: Pair = { right, relation, found: [], tried: 0 };
    if (!this.#pairs.get(left)?.push(pair)) this.#pairs.set(left, [pair]);
    return pair;
  }

  /** The one sentence that stands for all with a key. */
  plain(key: string, make: () => Sentence): Sentence {
    let sentence = this.#plain.get(key);
    if (!sentence) {
      this.#grow();
      this.#plain.set(key, sentence = make());
    }
    return sentence;
  }
}
