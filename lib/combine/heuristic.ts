/**
 * What a state of the search stands to gain from the children not yet said. A narrow beam needs
 * it, because a weak joining pays at once, and may stand in the way of a better one.
 */
import type { Relation } from "../plan/plan.ts";
import type { Weights } from "../rank/tally.ts";
import type { Joiner } from "./joining.ts";
import type { Passage } from "./passage.ts";
import type { Sentence } from "./sentence.ts";

/** Rules that weigh this much are worth waiting for. */
const HEAVY = 0.45;
/** About how many words a sentence takes before another is begun. */
const FULL = 16;

/** Which children have been said: all before `next`, and as bits, some from there on. */
export interface Progress {
  readonly next: number;
  readonly said: number;
}

export class Heuristic {
  readonly #relation: Relation;
  readonly #parts: readonly Passage[];
  readonly #joiner: Joiner;
  readonly #window: number;
  readonly #passing: number;
  readonly #sentence: number;
  /** The child that ends on each fact. */
  readonly #owners = new Map<number, number>();
  readonly #gains: (number | undefined)[] = [];

  /** `parts` has the best passage of each child, of which `window` may be looked ahead to. */
  constructor(
    relation: Relation,
    parts: readonly Passage[],
    joiner: Joiner,
    window: number,
    weights: Weights,
  ) {
    [this.#relation, this.#parts, this.#joiner, this.#window] = [relation, parts, joiner, window];
    this.#passing = weights.get("reordered") ?? 0;
    this.#sentence = weights.get("sentence") ?? 0;
    parts.forEach(({ last }, at) => this.#owners.set(last.form.facts.at(-1)!, at));
  }

  /** For a state that has said `count` children, and whose last sentence has these words and head. */
  of({ next, said }: Progress, count: number, words: number, head: Sentence | undefined): number {
    const open = head && this.#owners.get(head.form.facts.at(-1)!);
    const end = Math.min(this.#parts.length, count + this.#window);
    let [total, ahead, passed] = [0, 0, 0];
    for (let child = next; child < end; child++) {
      if (said >> child - next & 1) continue;
      let best = open === undefined ? 0 : this.#gain(open, child) + this.#passing * passed;
      for (let before = child - 1, between = 0; before >= next; before--) {
        if (said >> before - next & 1) continue;
        best = Math.max(best, this.#gain(before, child) + this.#passing * between++);
      }
      total += Math.max(0, best);
      ahead += this.#parts[child].first.words - 1;
      passed++;
    }
    // What is still to be said may as well fill the room that the last sentence has left.
    return total + this.#sentence * Math.max(0, Math.min(FULL, words) + ahead - FULL) / FULL;
  }

  /** The weight of the best heavy rule that joins two children. */
  #gain(first: number, second: number): number {
    if (Math.abs(second - first) >= this.#window + 1) return 0;
    const [a, b] = [this.#parts[first].last, this.#parts[second].first];
    const at = (2 * this.#window + 1) * first + second - first + this.#window;
    return this.#gains[at] ??= this.#joiner.heaviest(this.#relation, a, b, HEAVY);
  }
}
