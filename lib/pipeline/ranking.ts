/** The rank stage: distinct texts, in the ranker's order, with scores that never rise. */
import type { Realized } from "./realization.ts";

const WINDOW = 16;

export class Ranking {
  #job: object | undefined;
  #seen = new Set<string>();
  /** Texts that wait for a ranker's `score` to see their rivals, the worst first. */
  #held: Realized[] = [];
  #ceiling = Infinity;

  /** The texts that can go out once another has come in. With none, all that are held. */
  add(next: Realized | undefined): Realized[] {
    const ready = next && next.job === this.#job
      ? []
      : this.#held.splice(0).reverse().map((one) => this.#release(one));
    if (!next) return ready;
    if (next.job !== this.#job) {
      [this.#job, this.#seen, this.#ceiling] = [next.job, new Set(), Infinity];
    }
    if (this.#seen.size === this.#seen.add(next.text.text).size) return ready;
    const { score, window = WINDOW } = next.job.settings.ranker;
    if (!score) return [...ready, this.#release(next)];
    this.#held.unshift({ ...next, score: score(next.text, next.job.plan) });
    this.#held.sort((a, b) => a.score - b.score);
    return this.#held.length < window ? ready : [...ready, this.#release(this.#held.pop()!)];
  }

  /** A wider search may find a better text than one already given. It is scored as a tie. */
  #release(realized: Realized): Realized {
    const score = this.#ceiling = Math.min(this.#ceiling, Math.round(realized.score * 1e4) / 1e4);
    return { ...realized, score, text: { ...realized.text, score } };
  }
}
