/** The glue rule and opt-completion over a finished chart (White 2011, section 3). */
import type { FlatForm, Span } from "../../lf/flatten.ts";
import { ALSO } from "../../lf/form.ts";
import { Heap } from "../../rank/heap.ts";
import { type Cells, either, has, includes } from "../coverage.ts";
import { mayJoin, overlap } from "../coverage.ts";
import {
  type Cell,
  type Chunk,
  type Edge,
  type Instance,
  OPT_COMPLETION,
  type Step,
} from "../edge.ts";
import { type Fragments, glued, over } from "./fragments.ts";
import { uncoveredBy } from "./relax.ts";

/** All that glue has for one cell. */
interface Piece {
  readonly edge: Edge;
  /** Whether it may stand on the right: it is no fragment, or else a completed one. */
  closed: boolean;
  /** For each run of roots, the first and last that it touches, or -1. */
  readonly reach: readonly (readonly [number, number])[];
}

/** A step takes about this many times as long to make and unpack as a pair does to test. */
const STEP_WORK = 40;
/** Enough for any chunk to be glued once through. */
const LEAST_WORK = 5_000;

/** The predications that no word or rule covers, in one part for each chunk. */
export function uncoveredParts(
  form: FlatForm,
  instances: readonly Instance[],
  cells: Cells,
): Span[] {
  const parts = new Map<Chunk, number[]>();
  for (const { position } of uncoveredBy(form, instances)) {
    const chunk = cells.chunkAt(position);
    parts.set(chunk, [...parts.get(chunk) ?? [], position]);
  }
  return [...parts.values()];
}

/** What glue makes optional: the uncovered predications, and those of each unary rule. */
export function optionalParts(
  form: FlatForm,
  instances: readonly Instance[],
  cells: Cells,
): Span[] {
  const ruled = instances.filter(({ word, covers }) => !word && covers.length > 0);
  const distinct = new Map(ruled.map(({ covers }) => [cells.of(covers), covers]));
  return [...uncoveredParts(form, instances, cells), ...distinct.values()];
}

/** Roots that an author wrote side by side keep that order. Each is given by its first position. */
function runsOf({ nominals }: FlatForm): Span[] {
  const runs = new Map<number, number[]>();
  nominals.forEach(({ rel, parent }, at) => {
    if (rel === ALSO) runs.set(parent, [...runs.get(parent) ?? [parent], at]);
  });
  return [...runs.values()]
    .map((run) => run.map((at) => nominals[at]).filter(({ node }) => node.pred !== ""))
    .filter((run) => run.every(({ node }) => node.hint))
    .map((run) => run.sort((a, b) => a.node.hint!.position - b.node.hint!.position))
    .map((run) => run.map(({ start }) => start));
}

function inOrder(left: Piece, right: Piece): boolean {
  for (let i = 0; i < left.reach.length; i++) {
    const [[first, last], [next]] = [left.reach[i], right.reach[i]];
    if (first >= 0 && next >= 0 && (first > 0 || next !== last + 1)) return false;
  }
  return true;
}

/**
 * Chunks keep their insides from the rest, so they are glued one by one from the innermost out.
 * Each then has a share of the budget, and a wide one cannot starve the others.
 */
export class Glue {
  work = 0;
  readonly #fragments: Fragments;
  readonly #cells: Cells;
  readonly #runs: readonly Span[];
  readonly #spare: readonly Edge[];
  readonly #pieces = new Map<Cell, Piece>();
  /** The pieces that lie strictly inside each chunk and no smaller one. */
  readonly #homes: ReadonlyMap<Chunk, Piece[]>;
  #agenda: (Heap<{ readonly score: number; readonly piece: Piece }> | undefined)[] = [];

  /** The `spare` words are used only where the rule cannot finish a chunk. */
  constructor(form: FlatForm, fragments: Fragments, spare: readonly Instance[]) {
    this.#fragments = fragments;
    this.#cells = fragments.cells;
    this.#runs = runsOf(form);
    this.#spare = spare.map((instance) => fragments.word(instance));
    this.#homes = new Map(this.#cells.chunks.map((chunk) => [chunk, []]));
    for (const edge of fragments.ofChart()) this.#enter(edge, true);
  }

  /** The edge for the whole input, unless it has no word at all. Pauses after each chunk. */
  *run(budget: number): Generator<undefined, Edge | undefined> {
    const cells = this.#cells;
    const open = cells.chunks.filter((chunk) =>
      chunk === cells.whole || cells.ofChunk(chunk).edges.length === 0
    );
    for (const [i, chunk] of open.entries()) {
      const share = Math.max(LEAST_WORK, (budget - this.work) / (open.length - i));
      this.#fill(chunk, this.work + share);
      if (!this.#pieces.has(cells.ofChunk(chunk))) this.#force(chunk);
      yield;
    }
    return this.#pieces.get(cells.ofChunk(cells.whole))?.edge;
  }

  #enter(edge: Edge, closed: boolean): Piece {
    const { cell } = edge;
    const reach = this.#runs.map((run) => {
      const touched = (position: number): boolean => has(cell.bits, position);
      return [run.findIndex(touched), run.findLastIndex(touched)] as const;
    });
    const piece: Piece = { edge, closed, reach };
    this.#pieces.set(cell, piece);
    this.#homes.get(cell.chunk)!.push(piece);
    return piece;
  }

  /** A chunk's own pieces, and those of each inner chunk that one of them reaches into. */
  #within(chunk: Chunk): Piece[] {
    const reached = new Set([chunk]);
    let pieces = this.#homes.get(chunk)!.slice();
    for (const inner of this.#cells.chunks.toReversed()) {
      if (!inner.parent || !reached.has(inner.parent)) continue;
      const straddles = ({ edge: { cell: { bits } } }: Piece): boolean =>
        overlap(bits, inner.bits) && !includes(bits, inner.bits);
      if (this.#pieces.has(this.#cells.ofChunk(inner)) && !pieces.some(straddles)) continue;
      reached.add(inner);
      pieces = pieces.concat(this.#homes.get(inner)!);
    }
    return pieces;
  }

  /** The agenda goes by coverage, then by score. */
  #offer(piece: Piece): void {
    const score = this.#fragments.score(piece.edge);
    (this.#agenda[piece.edge.cell.size] ??= new Heap()).push({ score, piece });
  }

  #take(): Piece | undefined {
    const agenda = this.#agenda;
    while (agenda.length > 0 && !agenda[agenda.length - 1]?.size) agenda.pop();
    return agenda.at(-1)?.pop()?.piece;
  }

  #fill(chunk: Chunk, limit: number): void {
    this.#agenda = [];
    const given = this.#within(chunk);
    for (const piece of given) this.#offer(piece);
    const old = new Set(given);
    // Only a closed piece stands on the right, so a new fragment has just these to meet.
    const rights = given.filter(({ closed }) => closed);
    const lefts: Piece[] = [];
    for (let piece = this.#take(); piece && this.work < limit; piece = this.#take()) {
      const { edge } = piece;
      if (edge.cell.size >= chunk.size || !includes(chunk.bits, edge.cell.bits)) continue;
      for (const cell of this.#cells.completions(edge.cell)) {
        const known = this.#pieces.get(cell)?.edge.steps;
        if (known?.some(({ left, right }) => left === edge && !right)) continue;
        this.#add(cell, over(edge, OPT_COMPLETION), true);
      }
      if (piece.closed && !old.has(piece)) {
        for (const left of lefts) this.#join(left, piece, chunk);
        rights.push(piece);
      }
      for (const right of rights) this.#join(piece, right, chunk);
      lefts.push(piece);
    }
  }

  #join(left: Piece, right: Piece, chunk: Chunk): void {
    this.work++;
    const [a, b] = [left.edge.cell, right.edge.cell];
    // Two pieces of one inner chunk have met there.
    if ((a.chunk === b.chunk && a.chunk !== chunk) || !mayJoin(a, b)) return;
    const cell = inOrder(left, right) ? this.#cells.union(a, b) : undefined;
    if (!cell || cell.edges.length > 0) return;
    this.#add(cell, glued(left.edge, right.edge), cell.size > a.size + b.size);
  }

  #add(cell: Cell, step: Step, completed: boolean): void {
    this.work += STEP_WORK;
    const known = this.#pieces.get(cell);
    if (known) return void known.edge.steps.push(step);
    const edge = this.#fragments.edge(cell, [step]);
    this.#offer(this.#enter(edge, completed || this.#cells.isUnit(cell)));
  }

  /** Finishes greedily a chunk that has words for all its predicates, yet no way to cover it. */
  #force(chunk: Chunk): void {
    const cells = this.#cells;
    const edges = this.#within(chunk).map(({ edge }) => edge);
    const coverable = [...edges.map(({ cell }) => cell.bits), ...cells.optionals]
      .reduce(either, cells.bitsOf([]));
    // The rest is said by a word that reaches in from outside.
    if (chunk.parent && !includes(coverable, chunk.bits)) return;
    const spare = this.#spare.filter(({ cell }) => includes(chunk.bits, cell.bits));
    const joined = this.#fragments.joinGreedily([...edges, ...spare]);
    if (!joined) return;
    this.#enter(this.#fragments.edge(cells.ofChunk(chunk), [over(joined, OPT_COMPLETION)]), true);
  }
}
