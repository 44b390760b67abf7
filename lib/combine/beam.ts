/** The states of the search through one relation's children, and the beam that keeps the best. */
import { type Passage, samePassage } from "./passage.ts";

export interface State {
  readonly passage: Passage;
  /** The passage's score, with its heuristic, and less its distance from a guide's text. */
  readonly score: number;
  /** The first child not yet said, and as bits, which of those after it have been. */
  readonly next: number;
  readonly said: number;
  readonly sealedEnd: boolean;
  /** How many of the last sentences may still be joined. */
  readonly open: number;
}

/** The best few of some candidates, of which those that say the same count once. */
export class Beam {
  /** Whether it has turned any away. */
  full = false;
  readonly #states: State[] = [];
  readonly #width: number;
  readonly #threshold: number;
  readonly #diverse: boolean;
  readonly #spares: State[] = [];

  /**
   * It keeps none that scores more than `threshold` below the best. A `diverse` beam has a spare
   * state for each set of children said, and any other has one in all.
   */
  constructor(width: number, threshold: number, diverse: boolean) {
    this.#width = width;
    this.#threshold = threshold;
    this.#diverse = diverse;
  }

  /** The score that a state must beat. */
  get floor(): number {
    const states = this.#states;
    if (states.length === 0) return -Infinity;
    const last = states.length === this.#width ? states[this.#width - 1].score : -Infinity;
    return Math.max(last, states[0].score - this.#threshold);
  }

  /** `holds` is asked only if the state would be kept. */
  offer(state: State, holds?: () => boolean): void {
    const states = this.#states;
    const { score, passage } = state;
    if (score <= this.floor) return void (this.full = true);
    let at = states.findIndex((other) =>
      other.next === state.next && other.said === state.said && samePassage(other.passage, passage)
    );
    if ((at >= 0 && states[at].score >= score) || holds?.() === false) return;
    if (at < 0 && states.length === this.#width) this.full = true;
    if (at < 0) at = Math.min(states.length, this.#width - 1);
    for (; at > 0 && states[at - 1].score < score; at--) states[at] = states[at - 1];
    states[at] = state;
  }

  /**
   * Offers a state whose last sentence is still as it came. Joining gains at once and waiting only
   * later, so the best of these is kept whatever its score.
   */
  reserve(state: State): void {
    const spares = this.#spares;
    const at = spares.findIndex(({ next, said }) =>
      !this.#diverse || (next === state.next && said === state.said)
    );
    if (at < 0) spares.push(state);
    else if (state.score > spares[at].score) spares[at] = state;
    this.offer(state);
  }

  /** The best first. */
  states(withSpare: boolean): readonly State[] {
    const least = this.#states[0]?.score - this.#threshold;
    const states = this.#states.filter(({ score }) => score >= least);
    this.full ||= states.length < this.#states.length;
    if (!withSpare) return states;
    return states.concat(this.#spares.filter((spare) => !states.includes(spare)));
  }
}
