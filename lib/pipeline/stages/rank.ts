/** The rank stage: distinct texts, in the ranker's order, with scores that never rise. */
import { printPlan } from "../../plan/notation.ts";
import type { Realized } from "../alternatives.ts";
import type { Ranker } from "../options.ts";
import { queueing, type Stage } from "../stage.ts";
import { wordsIn } from "../text.ts";

const WINDOW = 16;

/** Adds to `omitted` each fact that no words of the text say, whatever stage has lost it. */
function withOmissions(realized: Realized): Realized {
  const { text, leaves } = realized;
  const said = new Set(
    text.spans.filter(({ end }) => end <= text.text.length).map(({ fact }) => fact),
  );
  const lost = leaves.filter((_, at) => !said.has(at));
  if (lost.length === 0) return realized;
  const asked = lost.every(({ dropped }) => dropped);
  const status = text.status === "glued" || asked ? text.status : "partial";
  const omitted = [...text.omitted, ...lost.map(({ leaf }) => printPlan(leaf))];
  return { ...realized, text: { ...text, status, omitted } };
}

function withLength(realized: Realized, most: number | undefined): Realized {
  const { text, warnings } = realized;
  const words = most === undefined ? 0 : wordsIn(text.text);
  if (most === undefined || words <= most) return realized;
  const message = `the text has ${words} words, which is more than ${most}`;
  return {
    ...realized,
    warnings: [...warnings, { message }],
    text: { ...text, warnings: [...text.warnings, message] },
  };
}

class Ranking {
  readonly #ranker: Ranker;
  #leaves: Realized["leaves"] | undefined;
  #seen = new Set<string>();
  /** Texts that wait for a ranker's `score` to see their rivals, the worst first. */
  #held: Realized[] = [];
  #ceiling = Infinity;

  constructor(ranker: Ranker) {
    this.#ranker = ranker;
  }

  /** The texts that can go out once another has come in. With none, all that are held. */
  add(next: Realized | undefined): Realized[] {
    const ready = next && next.leaves === this.#leaves
      ? []
      : this.#held.splice(0).reverse().map((one) => this.#release(one));
    if (!next) return ready;
    if (next.leaves !== this.#leaves) {
      [this.#leaves, this.#seen, this.#ceiling] = [next.leaves, new Set(), Infinity];
    }
    if (this.#seen.size === this.#seen.add(next.text.text).size) return ready;
    const { score, window = WINDOW } = this.#ranker;
    if (!score) return [...ready, this.#release(next)];
    this.#held.unshift({ ...next, score: score(next.text, next.plan) });
    this.#held.sort((a, b) => a.score - b.score);
    return this.#held.length < window ? ready : [...ready, this.#release(this.#held.pop()!)];
  }

  /** A wider search may find a better text than one already given. It is scored as a tie. */
  #release(realized: Realized): Realized {
    const score = this.#ceiling = Math.min(this.#ceiling, Math.round(realized.score * 1e4) / 1e4);
    return { ...realized, score, text: { ...realized.text, score } };
  }
}

export const RANK: Stage<Realized, Realized> = {
  name: "rank",
  start: ({ ranker, maxWords }) => {
    const ranking = new Ranking(ranker);
    return queueing((realized) =>
      ranking.add(realized && withLength(withOmissions(realized), maxWords))
    );
  },
};
