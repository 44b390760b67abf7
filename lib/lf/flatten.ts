/** A logical form as the realizer takes it: a list of elementary predications. */
import { FormError, LimitError } from "../diagnostics/errors.ts";
import { checkLimit, LIMITS } from "../diagnostics/limits.ts";
import { resolutionsOf } from "./choices.ts";
import { ALSO, type Choice, isReference, type Node, type Part } from "./form.ts";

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

/** The positions from `start` up to `end`. */
export interface Range {
  readonly start: number;
  readonly end: number;
}

/** Its range is all that is written inside it. */
export interface Nominal extends Range {
  readonly node: Node;
  readonly sort: string;
  /** The nominal above it in the primary tree (-1 at the root), and the relation from there. */
  readonly parent: number;
  readonly rel: string;
  readonly depth: number;
  readonly predications: Predication[];
  /** The relations that lead to it. */
  incoming: readonly Predication[];
  end: number;
}

/** Predications by position. */
export type Span = readonly number[];

export interface FlatForm {
  readonly nominals: readonly Nominal[];
  readonly predications: readonly Predication[];
  /** Parts that must be whole before they combine with anything outside. */
  readonly chunks: readonly Range[];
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

export function positionsIn({ start, end }: Range): number[] {
  const positions: number[] = [];
  for (let i = start; i < end; i++) positions.push(i);
  return positions;
}

/** The alternatives and optional parts that something stands in. */
type Within = readonly number[][];

const NONE: readonly never[] = [];

class Flattening implements FlatForm {
  readonly nominals: Nominal[] = [];
  readonly predications: Predication[] = [];
  readonly chunks: Range[] = [];
  readonly disjunctions: Span[][] = [];
  readonly optionals: Span[] = [];
  readonly #references: { relation: Predication; node: Node; within: Within }[] = [];
  readonly #chunking: Chunking;

  constructor(root: Node, chunking: Chunking) {
    this.#chunking = chunking;
    this.#addNode(root, -1, "", NONE, NONE);
    for (const { relation, node, within } of this.#references) this.#tie(relation, node, within);
  }

  #add(kind: Predication["kind"], at: number, name: string, value: string): Predication {
    const position = this.predications.length;
    if (position === MOST_PREDICATIONS) {
      const limit = "5,000 predicates, features and relations in one sentence's logical form";
      throw new LimitError({ message: `past the limit of ${limit}` });
    }
    const length = Math.max(name.length, value.length);
    if (length > LIMITS.characters.most) checkLimit("characters", length);
    const predication = { kind, position, nominal: at, name, value, target: -1 };
    this.predications.push(predication);
    this.nominals[at].predications.push(predication);
    return predication;
  }

  #addNode(
    node: Node,
    parent: number,
    rel: string,
    incoming: readonly Predication[],
    within: Within,
  ): number {
    const { nominals, predications } = this;
    const at = nominals.length;
    if (at === LIMITS.nodes.most) checkLimit("nodes", at + 1);
    const nominal: Nominal = {
      node,
      sort: node.sort || this.#sortOf(node, rel),
      parent,
      rel,
      depth: parent < 0 ? 0 : nominals[parent].depth + 1,
      predications: [],
      incoming,
      start: predications.length,
      end: predications.length,
    };
    nominals.push(nominal);
    this.#addPart(node, at, within);
    nominal.end = predications.length;
    if (this.#chunking.isChunk(node, rel)) this.chunks.push(nominal);
    return at;
  }

  /** A node whose choices differ in sort has none. */
  #sortOf(node: Node, rel: string): string {
    const chunking = this.#chunking;
    if (!chunking.sortOf || node.choices.length === 0) return chunking.sortOf?.(node, rel) ?? "";
    const [sort, rival] = new Set(resolutionsOf(node).map((one) => chunking.sortOf!(one, rel)));
    return rival === undefined ? sort : "";
  }

  #addPart(part: Part, at: number, within: Within): void {
    if (part.pred !== "") this.#add("pred", at, "", part.pred);
    for (const { name, value } of part.features) this.#add("feature", at, name, value);
    for (const { rel, node } of part.links) {
      if (rel === ALSO) {
        if (!isReference(node)) this.#addNode(node, at, rel, NONE, within);
        continue;
      }
      const relation = this.#add("relation", at, rel, "");
      if (isReference(node)) this.#references.push({ relation, node, within });
      else relation.target = this.#addNode(node, at, rel, [relation], within);
    }
    for (const choice of part.choices) this.#addChoice(choice, at, within);
  }

  #addChoice(choice: Choice, at: number, within: Within): void {
    const spanOf = (part: Part): Span => {
      const start = this.predications.length;
      const span: number[] = [];
      this.#addPart(part, at, [...within, span]);
      span.push(...positionsIn({ start, end: this.predications.length }));
      return span;
    };
    if (choice.kind === "opt") return void this.optionals.push(spanOf(choice.part));
    const spans = choice.parts.map(spanOf);
    const said = spans.filter((span) => span.length > 0);
    if (said.length > 0) this.disjunctions.push(said);
    // To choose an alternative that says nothing is to leave the others out.
    if (said.length < spans.length) this.optionals.push(spans.flat());
  }

  #tie(relation: Predication, { id, kind }: Node, within: Within): void {
    const { nominals } = this;
    // Sentences built from several wordings repeat ids, so the nearest ancestor comes first.
    let at = relation.nominal;
    while (at >= 0 && nominals[at].node.id !== id) at = nominals[at].parent;
    if (at < 0) at = nominals.findIndex(({ node }) => node.id === id);
    if (at < 0) throw new FormError({ message: `no node has the id ${id}` });
    relation.target = at;
    nominals[at].incoming = [...nominals[at].incoming, relation];
    if (kind !== "shared") return;
    for (const span of within) {
      const had = new Set(span);
      span.push(...positionsIn(nominals[at]).filter((position) => !had.has(position)));
    }
  }
}

export function flatten(root: Node, chunking: Chunking): FlatForm {
  return new Flattening(chunking.prepare?.(root) ?? root, chunking);
}

/** The form less the chunks that a reference reaches into, or undefined if there are none. */
export function unsealed(form: FlatForm): FlatForm | undefined {
  const { nominals, predications, disjunctions, optionals } = form;
  const holds = ({ start, end }: Range, at: number): boolean => start <= at && at < end;
  const shared = nominals.filter(({ incoming }) => incoming.length > 1);
  const chunks = form.chunks.filter((chunk) =>
    !shared.some(({ start, incoming }) =>
      holds(chunk, start) && incoming.slice(1).some(({ position }) => !holds(chunk, position))
    )
  );
  if (chunks.length === form.chunks.length) return undefined;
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
