/** A logical form as the realizer takes it: a list of elementary predications. */
import { FormError, LimitError } from "../source/errors.ts";
import { checkLimit } from "../source/limits.ts";
import { ALSO, isReference, type Node, type Part } from "./form.ts";

/** One predicate, feature or relation of one nominal. */
export interface Predication {
  readonly kind: "pred" | "feature" | "relation";
  readonly position: number;
  readonly nominal: number;
  /** The feature's or relation's name; "" for a predicate. */
  readonly name: string;
  /** The predicate, or the feature's value. */
  readonly value: string;
  /** The nominal that a relation leads to, else -1. Set late for a reference. */
  target: number;
}

export interface Nominal {
  readonly node: Node;
  readonly sort: string;
  /** The nominal above it in the primary tree (-1 at the root), and the relation from there. */
  readonly parent: number;
  readonly rel: string;
  readonly depth: number;
  readonly predications: Predication[];
  /** The relations that lead to it. */
  readonly incoming: Predication[];
  /** All that is written inside it: the positions from `start` up to `end`. */
  readonly start: number;
  end: number;
}

/** Predications by position. */
export type Span = readonly number[];

export interface FlatForm {
  readonly nominals: readonly Nominal[];
  readonly predications: readonly Predication[];
  /** Parts that must be whole before they combine with anything outside. */
  readonly chunks: readonly Span[];
  /** For each one-of, its alternatives. */
  readonly disjunctions: readonly (readonly Span[])[];
  readonly optionals: readonly Span[];
}

/** What a grammar says about how its forms are flattened. */
export interface Chunking {
  /** Fills in whatever the grammar lets a form leave unwritten. */
  prepare?(root: Node): Node;
  /** The sort of a node that has none written. */
  sortOf?(node: Node, rel: string): string;
  /** Whether a node, reached by `rel`, makes a chunk. */
  isChunk(node: Node, rel: string): boolean;
}

/** Ten for each node that a form may have. */
const MOST_PREDICATIONS = 5_000;

function range(start: number, end: number): number[] {
  const positions: number[] = [];
  for (let i = start; i < end; i++) positions.push(i);
  return positions;
}

export function flatten(root: Node, chunking: Chunking): FlatForm {
  const nominals: Nominal[] = [];
  const predications: Predication[] = [];
  const chunks: Span[] = [];
  const disjunctions: number[][][] = [];
  const optionals: Span[] = [];
  const references: { relation: Predication; node: Node; within: readonly number[][] }[] = [];

  const add = (kind: Predication["kind"], at: number, name: string, value: string): Predication => {
    const position = predications.length;
    if (position === MOST_PREDICATIONS) {
      const limit = "5,000 predicates, features and relations in one sentence's logical form";
      throw new LimitError({ message: `past the limit of ${limit}` });
    }
    checkLimit("characters", Math.max(name.length, value.length));
    const predication = { kind, position, nominal: at, name, value, target: -1 };
    predications.push(predication);
    nominals[at].predications.push(predication);
    return predication;
  };
  const addPart = (part: Part, at: number, within: readonly number[][]): void => {
    if (part.pred !== "") add("pred", at, "", part.pred);
    for (const { name, value } of part.features) add("feature", at, name, value);
    for (const { rel, node } of part.links) {
      if (rel === ALSO) addNode(node, at, rel, within);
      else if (!isReference(node)) {
        const relation = add("relation", at, rel, "");
        relation.target = addNode(node, at, rel, within);
        nominals[relation.target].incoming.push(relation);
      } else references.push({ relation: add("relation", at, rel, ""), node, within });
    }
    for (const choice of part.choices) {
      const spanOf = (inner: Part): number[] => {
        const start = predications.length;
        const span: number[] = [];
        addPart(inner, at, [...within, span]);
        span.push(...range(start, predications.length));
        return span;
      };
      if (choice.kind === "opt") optionals.push(spanOf(choice.part));
      else {
        const spans = choice.parts.map(spanOf);
        const said = spans.filter((span) => span.length > 0);
        if (said.length > 0) disjunctions.push(said);
        // To choose an alternative that says nothing is to leave the others out.
        if (said.length < spans.length) optionals.push(spans.flat());
      }
    }
  };
  const addNode = (
    node: Node,
    parent: number,
    rel: string,
    within: readonly number[][],
  ): number => {
    const at = nominals.length;
    checkLimit("nodes", at + 1);
    const sort = node.sort || (chunking.sortOf?.(node, rel) ?? "");
    const depth = parent < 0 ? 0 : nominals[parent].depth + 1;
    const start = predications.length;
    nominals.push({
      node,
      sort,
      parent,
      rel,
      depth,
      predications: [],
      incoming: [],
      start,
      end: start,
    });
    addPart(node, at, within);
    nominals[at].end = predications.length;
    if (chunking.isChunk(node, rel)) chunks.push(range(start, predications.length));
    return at;
  };
  addNode(chunking.prepare?.(root) ?? root, -1, "", []);

  for (const { relation, node, within } of references) {
    // Sentences built from several wordings repeat ids, so the nearest ancestor comes first.
    let at = relation.nominal;
    while (at >= 0 && nominals[at].node.id !== node.id) at = nominals[at].parent;
    if (at < 0) at = nominals.findIndex((nominal) => nominal.node.id === node.id);
    if (at < 0) throw new FormError({ message: `no node has the id ${node.id}` });
    relation.target = at;
    nominals[at].incoming.push(relation);
    if (node.kind !== "shared") continue;
    const drawn = range(nominals[at].start, nominals[at].end);
    for (const span of within) span.push(...drawn.filter((position) => !span.includes(position)));
  }
  return { nominals, predications, chunks, disjunctions, optionals };
}

/** A predication as White (2011) prints it: `@l(<num>pl)`. */
export function printPredication(form: FlatForm, predication: Predication): string {
  const name = (at: number): string => {
    const { id, sort } = form.nominals[at].node;
    return `${id || `n(${at})`}${sort && ":"}${sort}`;
  };
  const { kind, nominal, value, target } = predication;
  const label = kind === "pred" ? "" : `<${predication.name}>`;
  return `@${name(nominal)}(${label}${kind === "relation" ? name(target) : value})`;
}
