/** Fragments: edges taken without regard to category, and the greedy way of joining them. */
import type { Grammar } from "../../ccg/grammar.ts";
import type { Schema } from "../../ccg/schemas.ts";
import type { Chart } from "../chart.ts";
import { type Cells, overlap } from "../coverage.ts";
import { type Cell, type Edge, GLUE, type Instance, makeEdge, type Step } from "../edge.ts";
import type { Scored, Scorer } from "../sign.ts";
import { Unpacker } from "../unpack.ts";

/** How many of the waiting fragments the greedy join weighs at each turn. */
const LOOKAHEAD = 12;

export function over(edge: Edge, rule: string = ""): Step {
  return { rule, instance: undefined, left: edge, right: undefined };
}

export function glued(left: Edge, right: Edge): Step {
  return { rule: GLUE, instance: undefined, left, right };
}

/** Makes and scores the edges that stand above a finished chart. */
export class Fragments {
  readonly cells: Cells;
  readonly #chart: Chart;
  readonly #frag: Schema;
  readonly #firsts: Unpacker<Scored>;

  constructor(grammar: Grammar, chart: Chart, scorer: Scorer) {
    this.cells = chart.cells;
    this.#chart = chart;
    const target = { type: "frag", features: new Map() };
    this.#frag = grammar.schemas.intern({ target, args: [] }).schema;
    this.#firsts = new Unpacker(scorer, 1);
  }

  edge(cell: Cell, steps: Step[], schema: Schema = this.#frag): Edge {
    return makeEdge(this.#chart.size++, cell, schema, [], steps, undefined, undefined);
  }

  word(instance: Instance): Edge {
    const step: Step = { rule: "", instance, left: undefined, right: undefined };
    return this.edge(this.cells.of(instance.covers), [step], instance.schema);
  }

  /** One edge for each cell that the grammar filled, since glue cannot tell categories apart. */
  ofChart(): Edge[] {
    return this.cells.all.filter(({ size, edges }) => size > 0 && edges.length > 0)
      .map((cell) => this.edge(cell, cell.edges.map((edge) => over(edge))));
  }

  /** The score of an edge's best string, as it stood when first asked for. */
  score(edge: Edge): number {
    return this.#firsts.signsOf(edge)[0]?.score ?? -Infinity;
  }

  /**
   * The baseline of White (2011): the widest edge, then the widest that do not overlap, attached
   * one at a time at whichever end scores best.
   */
  joinGreedily(edges: readonly Edge[]): Edge | undefined {
    const ranked = edges.toSorted((a, b) =>
      b.cell.size - a.cell.size || this.score(b) - this.score(a)
    );
    let joined: Edge | undefined = ranked[0];
    if (!joined) return undefined;
    let taken = joined.cell;
    const waiting = ranked.filter(({ cell }) => {
      const wider = overlap(taken.bits, cell.bits) ? undefined : this.cells.union(taken, cell);
      taken = wider ?? taken;
      return wider;
    });
    while (waiting.length > 0) {
      const sofar: Edge = joined;
      const trials = waiting.slice(0, LOOKAHEAD).flatMap((next) => {
        const cell = this.cells.union(sofar.cell, next.cell) ?? taken;
        return [glued(sofar, next), glued(next, sofar)].map((step) => this.edge(cell, [step]));
      });
      joined = trials.reduce((best, one) => this.score(one) > this.score(best) ? one : best);
      waiting.splice(trials.indexOf(joined) >> 1, 1);
    }
    return joined;
  }
}
