/** The n best distinct strings of a packed chart, by cube pruning (Huang and Chiang 2005). */
import { hashText, mix } from "../lf/equivalence.ts";
import { Heap } from "../rank/heap.ts";
import type { Edge, Step } from "./edge.ts";
import type { Scored, Scorer, Sign } from "./sign.ts";

const BASES = [0x01000193, 0x9e3779b1 | 0] as const;
const NONE: readonly never[] = [];
/** With one string for each edge, none has to be told from another. */
const UNHASHED: Sign["hashes"] = [0, 0, 0, 0];
const ALONE: readonly undefined[] = [undefined];

/** A sign, with where its parts stand in their edges' lists. */
interface Candidate<State extends Scored> extends Scored {
  readonly sign: Sign<State>;
  readonly i: number;
  readonly j: number;
}

function byScore(a: Scored, b: Scored): number {
  return b.score - a.score;
}

function hashOf({ hashes }: Sign): number {
  return hashes[0] ^ hashes[1];
}

function formsOf({ step, left, right }: Sign, forms: string[] = []): string[] {
  if (!left) forms.push(step.instance?.word?.form ?? "");
  else formsOf(left, forms);
  return right ? formsOf(right, forms) : forms;
}

function sameWords(a: Sign, b: Sign): boolean {
  const [x, y] = [formsOf(a), formsOf(b)];
  return x.length === y.length && x.every((form, at) => form === y[at]);
}

/** Only edges that a wanted one is built from are ever unpacked. */
export class Unpacker<State extends Scored> {
  readonly #scorer: Scorer<State>;
  readonly #beam: number;
  readonly #draws: number;
  readonly #signs: (readonly Sign<State>[] | undefined)[] = [];

  /**
   * Keeps `beam` strings for each edge, which may be Infinity. They are the best of `draws`: where
   * a whole may score quite unlike its parts, the first strings drawn are not the best.
   */
  constructor(scorer: Scorer<State>, beam: number, draws: number = beam) {
    this.#draws = draws;
    this.#scorer = scorer;
    this.#beam = beam;
  }

  /** The strings of some edges as whole sentences, best first. Two edges may give the same. */
  best(edges: readonly Edge[]): Sign<State>[] {
    const scorer = this.#scorer;
    const signs: Sign<State>[] = [];
    for (const edge of edges) {
      for (const sign of this.signsOf(edge)) {
        signs.push(scorer.finish ? { ...sign, score: scorer.finish(sign.state) } : sign);
      }
    }
    return signs.length > 1 ? signs.sort(byScore) : signs;
  }

  signsOf(edge: Edge): readonly Sign<State>[] {
    const all = this.#signs;
    while (all.length <= edge.id) all.push(undefined);
    const known = all[edge.id];
    if (known) return known;
    // A cycle of rules that cover nothing finds this, and adds no string.
    all[edge.id] = NONE;
    const single = this.#beam === 1 ||
      (edge.steps.length === 1 && this.#hasOneString(edge.steps[0]));
    return all[edge.id] = single ? this.#first(edge) : this.#several(edge);
  }

  #hasOneString({ left, right }: Step): boolean {
    return this.#parts(left).length * this.#parts(right).length <= 1;
  }

  #parts(edge: Edge | undefined): readonly (Sign<State> | undefined)[] {
    return edge ? this.signsOf(edge) : ALONE;
  }

  #first(edge: Edge): readonly Sign<State>[] {
    let best: Sign<State> | undefined;
    for (const step of edge.steps) {
      const lefts = this.#parts(step.left);
      const rights = this.#parts(step.right);
      if (lefts.length === 0 || rights.length === 0) continue;
      const sign = this.#build(edge, step, lefts[0], rights[0]);
      if (!best || sign.score > best.score) best = sign;
    }
    return best ? [best] : NONE;
  }

  #several(edge: Edge): Sign<State>[] {
    const frontier = new Heap<Candidate<State>>();
    const offer = (step: Step, i: number, j: number): void => {
      const lefts = this.#parts(step.left);
      const rights = this.#parts(step.right);
      if (i >= lefts.length || j >= rights.length) return;
      const sign = this.#build(edge, step, lefts[i], rights[j]);
      frontier.push({ score: sign.score, sign, i, j });
    };
    for (const step of edge.steps) offer(step, 0, 0);
    const signs: Sign<State>[] = [];
    const byHash = new Map<number, number[]>();
    while (signs.length < this.#draws && frontier.size > 0) {
      const { sign, i, j } = frontier.pop()!;
      const alike = byHash.get(hashOf(sign)) ?? [];
      const at = alike.find((one) => sameWords(signs[one], sign));
      if (at === undefined) byHash.set(hashOf(sign), [...alike, signs.push(sign) - 1]);
      else if (sign.score > signs[at].score) signs[at] = sign;
      offer(sign.step, i, j + 1);
      if (j === 0) offer(sign.step, i + 1, 0);
    }
    return signs.sort(byScore).slice(0, this.#beam);
  }

  #build(edge: Edge, step: Step, left?: Sign<State>, right?: Sign<State>): Sign<State> {
    const state = left
      ? this.#scorer.step(step, left.state, right?.state, edge)
      : this.#scorer.word(step.instance!);
    let hashes: Sign["hashes"];
    if (this.#beam === 1) hashes = UNHASHED;
    else if (!left) {
      const hash = hashText(step.instance?.word?.form ?? "");
      hashes = [hash, mix(hash), BASES[0], BASES[1]];
    } else if (!right) hashes = left.hashes;
    else {
      const a = left.hashes;
      const b = right.hashes;
      hashes = [
        Math.imul(a[0], b[2]) + b[0] | 0,
        Math.imul(a[1], b[3]) + b[1] | 0,
        Math.imul(a[2], b[2]),
        Math.imul(a[3], b[3]),
      ];
    }
    return { score: state.score, edge, step, left, right, state, hashes };
  }
}
