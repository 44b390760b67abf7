/**
 * How one stage turns each of its inputs into several outputs and still gives the best first.
 * Inputs come best first, and a stage only lowers scores, so an output may go as soon as it beats
 * the latest input.
 */
import { Heap } from "../rank/heap.ts";
import type { Process } from "./stage.ts";

export interface Scored {
  readonly score: number;
  /** What the alternatives for one plan share. Scores compare only among those. */
  readonly leaves: object;
  /** Whether the next input would take a new search, too dear to make only for a look. */
  readonly costly?: boolean;
}

/** Gives an input's outputs, best first. `undefined` is a pause, at which a caller may break off. */
export type Expansion<Input, Output> = (input: Input) => Iterator<Output | undefined>;

/** The most inputs to look at for one output. On a long text every input loses much, so bounds are loose. */
const PATIENCE = 3;

interface Branch<Output> {
  readonly score: number;
  /** Absent until it is known to be wanted; `score` is then a bound. */
  readonly output: Output | undefined;
  readonly rest: Iterator<Output | undefined>;
}

export class Frontier<Input extends Scored, Output extends Scored>
  implements Process<Input, Output> {
  readonly #expand: Expansion<Input, Output>;
  readonly #branches = new Heap<Branch<Output>>();
  #latest: Input | undefined;
  /** The first input for the next plan, which waits until this plan is done. */
  #waiting: Input | undefined;
  #ended = false;
  #looked = 0;

  constructor(expand: Expansion<Input, Output>) {
    this.#expand = expand;
  }

  give(input: Input | undefined): void {
    if (!input) this.#ended = true;
    else if (this.#branches.size > 0 && input.leaves !== this.#latest?.leaves) {
      this.#waiting = input;
    } else {
      this.#latest = input;
      this.#looked = input.costly ? PATIENCE : this.#looked + 1;
      this.#branches.push({ score: input.score, output: undefined, rest: this.#expand(input) });
    }
  }

  take(): Output | "input" | "pause" | "end" {
    for (;;) {
      const best = this.#branches.peek();
      if (!best) {
        const waiting = this.#waiting;
        if (!waiting) return this.#ended ? "end" : "input";
        this.#waiting = undefined;
        this.give(waiting);
        continue;
      }
      const settled = this.#ended || this.#waiting || this.#looked >= PATIENCE;
      if (!settled && best.score < this.#latest!.score - 1e-9) return "input";
      const { score, output, rest } = this.#branches.pop()!;
      if (output) {
        this.#looked = 0;
        this.#branches.push({ score, output: undefined, rest });
        return output;
      }
      const { done, value } = rest.next();
      if (done) continue;
      this.#branches.push({ score: value?.score ?? score, output: value, rest });
      if (!value) return "pause";
    }
  }
}
