/** Signs: single derivations out of the packed chart, and the scorers that rank them. */
import { basicsOf, INDEX, printBare } from "../ccg/category.ts";
import type { Derivation } from "../ccg/derivation.ts";
import type { FlatForm } from "../lf/flatten.ts";
import { type Edge, GLUE, type Instance, type Step } from "./edge.ts";

export interface Scored {
  readonly score: number;
}

export interface Sign<State extends Scored = Scored> extends Scored {
  readonly edge: Edge;
  readonly step: Step;
  readonly left: Sign<State> | undefined;
  readonly right: Sign<State> | undefined;
  readonly state: State;
  /** Two polynomial hashes of its words, and the powers that append to them. */
  readonly hashes: readonly [number, number, number, number];
}

/** Scores signs from the bottom up, keeping in a state of its own whatever it needs. */
export interface Scorer<State extends Scored = Scored> {
  word(instance: Instance): State;
  /** A unary step has no right part. */
  step(step: Step, left: State, right: State | undefined, edge: Edge): State;
  /** The score of a sign as a whole sentence, if that differs. */
  finish?(state: State): number;
}

/** Makes the scorer for one input. */
export type Scoring = (form: FlatForm) => Scorer;

/** What a seam costs, so that a few large fragments beat many small ones. */
export const GLUE_COST = 4;

/** What glue gains by putting an argument on the side where it is sought. */
const SLASH_GAIN = 0.5;
/** And by keeping the order of the input, where nothing else decides. */
const ORDER_GAIN = 0.01;

type Constituent = Pick<Edge, "schema" | "bindings">;

interface Costed extends Scored {
  /** The constituents at its two ends, which are one unless it is glued. */
  readonly first: Constituent;
  readonly last: Constituent;
  /** Where its first predicate stands in the input. With none it goes last, as a stop does. */
  readonly position: number;
}

/** Whether a constituent has an argument on one side for the nominal that an end of `other` says. */
function seeks({ schema, bindings }: Constituent, side: "/" | "\\", other: Costed): boolean {
  return schema.category.args.flatMap(basicsOf).some(({ slash, category }) => {
    const index = category.target.features.get(INDEX);
    if (slash.direction !== side || typeof index !== "object" || index.kind !== "slot") {
      return false;
    }
    return [other.first, other.last].some((end) =>
      end.bindings[end.schema.head] === bindings[index.id]
    );
  });
}

/** Prefers the derivation whose entries cost least. */
export const byCost: Scoring = (): Scorer<Costed> => ({
  word: (instance) => {
    const { entry, word, key } = instance;
    const position = key?.kind === "pred" ? key.position : Infinity;
    return { score: -entry.cost - (word?.cost ?? 0), first: instance, last: instance, position };
  },
  step: ({ rule, instance }, left, right, edge) => {
    if (!right && !instance) return left;
    const position = Math.min(left.position, right?.position ?? Infinity);
    let score = left.score + (right?.score ?? 0) - (instance?.entry.cost ?? 0);
    if (rule !== GLUE || !right) return { score, first: edge, last: edge, position };
    score -= GLUE_COST;
    if (seeks(left.last, "/", right) || seeks(right.first, "\\", left)) score += SLASH_GAIN;
    if (left.position < right.position) score += ORDER_GAIN;
    return { score, first: left.first, last: right.last, position };
  },
});

/** The words and rules of a sign, the words in order. */
export function instancesOf(sign: Sign): Instance[] {
  const instances: Instance[] = [];
  const pending: Sign[] = [];
  for (let next: Sign | undefined = sign; next; next = next.left ?? pending.pop()) {
    if (next.step.instance) instances.push(next.step.instance);
    if (next.right) pending.push(next.right);
  }
  return instances;
}

export function derivationOf({ edge, step, left, right }: Sign): Derivation {
  const category = printBare(edge.schema.category);
  if (left && step.rule === "") return derivationOf(left);
  if (!left) return { category, word: step.instance?.word?.form ?? "" };
  return { category, rule: step.rule, parts: (right ? [left, right] : [left]).map(derivationOf) };
}
