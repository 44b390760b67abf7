/**
 * The hypertagger (Espinosa, White and Mehay 2008): a maximum-entropy model of the category by which
 * each predication is said. A relation has categories too: those of the rules that attach it.
 */
import { hashText } from "../lf/equivalence.ts";
import type { FlatForm, Predication } from "../lf/flatten.ts";
import type { Instance } from "../realize/edge.ts";
import { groupBy } from "../diagnostics/grouping.ts";
import { feature, supertagOf, traitsOf } from "./traits.ts";

/** Weights are kept by the hashes of their features, in a table of this size. */
export const TAGGER_SIZE = 1 << 21;

/** A predication that more than one supertag could say. */
export interface Decision {
  readonly key: Predication;
  readonly context: readonly number[];
  readonly supertags: readonly number[];
}

function contextOf(form: FlatForm, key: Predication): number[] {
  const traits = traitsOf(form);
  const at = key.kind === "relation" ? key.target : key.nominal;
  const own = traits[at];
  const head = key.kind === "relation" ? traits[key.nominal] : traits[own.head] ?? own;
  const kind = hashText(key.name, own.relation);
  const { word, tag } = own;
  const context = [
    feature(0, kind),
    feature(1, kind, word),
    feature(2, kind, tag, own.contentTag),
    feature(3, kind, word, own.contentTag),
    feature(4, kind, word, own.contentWord),
    feature(5, kind, tag, own.length),
    feature(6, kind, own.broadTag, own.marks),
    feature(7, kind, word, own.marks),
    feature(8, kind, tag, head.tag),
    feature(9, kind, word, head.tag),
    feature(10, kind, tag, head.word),
    feature(11, kind, word, head.word),
    feature(12, kind, word, head.relation, head.broadTag),
    feature(13, kind, tag, head.relation, head.tag),
    feature(14, kind, word, head.relation, head.marks),
    feature(15, kind, word, head.relation, head.word),
  ];
  const around = (nominal: number, template: number, mine: number): void => {
    const { predications } = form.nominals[nominal];
    for (const { kind: type, name, value, target } of predications.slice(0, 12)) {
      if (type === "pred" || target === at) continue;
      const detail = type === "feature" ? hashText(value) : traits[target].broadTag;
      context.push(feature(template, kind, mine, hashText(name), detail));
    }
  };
  around(at, 16, own.broadTag);
  if (head !== own) around(head.nominal, 17, own.length === 0 ? word : own.broadTag);
  return context;
}

function supertagIn({ entry }: Instance): number {
  return hashText(supertagOf(entry));
}

export function decisionsIn(form: FlatForm, instances: readonly Instance[]): Decision[] {
  return [...groupBy(instances, ({ key }) => key)].flatMap(([key, rivals]) => {
    const supertags = [...new Set(rivals.map(supertagIn))];
    return key && supertags.length > 1 ? { key, context: contextOf(form, key), supertags } : [];
  });
}

/** Which of a decision's supertags some of the `used` instances has, or -1. */
export function answerTo({ key, supertags }: Decision, used: readonly Instance[]): number {
  const chosen = used.find((instance) => instance.key?.position === key.position);
  return chosen ? supertags.indexOf(supertagIn(chosen)) : -1;
}

function slotOf(context: number, supertag: number): number {
  return Math.imul(context ^ supertag, 0x9e3779b1) >>> 11;
}

const RATE = 0.25;

export class Hypertagger {
  readonly weights: Float32Array;
  /** The sum of each weight's squared gradients, for AdaGrad (Duchi, Hazan and Singer 2011). */
  #squares: Float32Array | undefined;

  constructor(weights: Float32Array = new Float32Array(TAGGER_SIZE)) {
    this.weights = weights;
  }

  #probabilities({ context, supertags }: Decision): number[] {
    const scores = supertags.map((supertag) => {
      let score = 0;
      for (const one of context) score += this.weights[slotOf(one, supertag)];
      return score;
    });
    const best = Math.max(...scores);
    const odds = scores.map((score) => Math.exp(score - best));
    const total = odds.reduce((sum, one) => sum + one);
    return odds.map((one) => one / total);
  }

  learn(decision: Decision, answer: number): void {
    const squares = this.#squares ??= new Float32Array(TAGGER_SIZE);
    this.#probabilities(decision).forEach((probability, at) => {
      const gradient = Number(at === answer) - probability;
      if (Math.abs(gradient) < 0.002) return;
      for (const one of decision.context) {
        const slot = slotOf(one, decision.supertags[at]);
        squares[slot] += gradient * gradient;
        this.weights[slot] += RATE * gradient / Math.sqrt(1 + squares[slot]);
      }
    });
  }

  /** For each instance, its probability over that of the best for the same predication. */
  odds(form: FlatForm, instances: readonly Instance[]): number[] {
    const decided = new Map(
      decisionsIn(form, instances).map((decision) => {
        const probabilities = this.#probabilities(decision);
        const best = Math.max(...probabilities);
        const odds = new Map(decision.supertags.map((one, at) => [one, probabilities[at] / best]));
        return [decision.key, odds];
      }),
    );
    return instances.map((one) => (one.key && decided.get(one.key)?.get(supertagIn(one))) ?? 1);
  }

  /** The β-best list for each of the `betas`, where it is longer than the last. */
  *lists(
    form: FlatForm,
    instances: readonly Instance[],
    betas: readonly number[],
  ): Generator<Instance[]> {
    const odds = this.odds(form, instances);
    let length = -1;
    for (const beta of betas) {
      const list = instances.filter((_, at) => odds[at] >= beta);
      if (list.length > length) yield list;
      length = list.length;
    }
  }
}
