/** What the realizer's packed chart is made of. */
import type { Entry, Term, Word } from "../ccg/grammar.ts";
import type { Schema } from "../ccg/schemas.ts";
import type { Predication, Range, Span } from "../lf/flatten.ts";

/** A set of predications, by their positions. */
export type Bits = readonly number[];

/** Chunks nest, and the whole input stands as the outermost. */
export interface Chunk extends Range {
  readonly size: number;
  readonly bits: Bits;
  readonly parent: Chunk | undefined;
}

/** The place in the chart of all the edges that cover one set of predications. */
export interface Cell {
  readonly bits: Bits;
  readonly size: number;
  /** The exclusive-or of its predications' hashes, so a disjoint union costs one operation. */
  readonly hash: number;
  /** The smallest chunk that it lies strictly inside, or else the whole input. */
  readonly chunk: Chunk;
  /** Where its run of each sequence starts and ends, in pairs; undefined if it has a gap in one. */
  readonly runs: readonly number[] | undefined;
  edges: Edge[];
  /** The next cell in its bucket of the table. */
  collision: Cell | undefined;
  /** Itself with the rivals of each finished alternative; undefined if it mixes alternatives. */
  decided: Cell | undefined;
}

/** A term of an entry that the input lacks, and the predication taken in its place, if any. */
export interface Mismatch {
  readonly wanted: Term;
  readonly found: Predication | undefined;
}

/** A word or a unary rule, tied to the input. */
export interface Instance {
  readonly entry: Entry;
  /** Absent for a rule. */
  readonly word: Word | undefined;
  readonly schema: Schema;
  /** The nominal in each slot of the schema. */
  readonly bindings: readonly number[];
  readonly covers: Span;
  /** The predication that it was looked up by. Absent if it covers nothing. */
  readonly key: Predication | undefined;
  /** Where the input is not what its entry asks for. Only relaxed matching gives any. */
  readonly mismatches?: readonly Mismatch[];
}

/** The rules of White (2011), section 3, as its derivations label them. */
export const GLUE = "G";
export const OPT_COMPLETION = "OC";

/** One way to build an edge: a word, a unary rule over `left`, or `left` and `right` joined. */
export interface Step {
  readonly rule: string;
  readonly instance: Instance | undefined;
  readonly left: Edge | undefined;
  readonly right: Edge | undefined;
}

/** All the signs of one category and coverage. Rules run once for the lot. */
export interface Edge {
  readonly id: number;
  readonly cell: Cell;
  readonly schema: Schema;
  /** The first word of its cell's bits. Most edges that share an index overlap there. */
  readonly low: number;
  readonly bindings: readonly number[];
  readonly steps: Step[];
  /** The unary rules that led straight to it. None may come twice in a row of them. */
  readonly chain: Chain | undefined;
  /** The last edge that it was offered to, so that two shared indices make one offer. */
  met: number;
  /** The next of its size on the agenda. */
  readonly waiting: Edge | undefined;
}

export function makeEdge(
  id: number,
  cell: Cell,
  schema: Schema,
  bindings: readonly number[],
  steps: Step[],
  chain: Chain | undefined,
  waiting: Edge | undefined,
): Edge {
  return { id, cell, schema, low: cell.bits[0], bindings, steps, chain, met: -1, waiting };
}

export interface Chain {
  readonly rule: Entry;
  readonly rest: Chain | undefined;
}

export function inChain(chain: Chain | undefined, rule: Entry): boolean {
  for (; chain; chain = chain.rest) if (chain.rule === rule) return true;
  return false;
}
