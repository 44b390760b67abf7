/** The parser's packed chart: CKY over a lattice, on the grammar's remembered combinations. */
import type { Arc, Entry, Grammar, Lattice } from "../ccg/grammar.ts";
import { type Combination, type Interned, mayCombine, type Schema } from "../ccg/schemas.ts";
import { memoizeWeakly } from "../diagnostics/cache.ts";

/** One way to build an edge. Its cost leaves out that of its parts. */
export type Step =
  | { readonly kind: "word"; readonly cost: number; readonly arc: Arc }
  | {
    readonly kind: "unary";
    readonly cost: number;
    readonly combination: Combination;
    readonly rule: Entry;
    readonly right: Edge;
  }
  | {
    readonly kind: "binary";
    readonly cost: number;
    readonly combination: Combination;
    readonly left: Edge;
    readonly right: Edge;
  };

export interface Edge {
  readonly schema: Schema;
  readonly from: number;
  readonly to: number;
  readonly steps: Step[];
  /** The cost of its cheapest derivation. */
  cost: number;
}

/** Of equally good attachments the nearest wins: a modifier pays this for each word it reaches over. */
const REACH = 0.01;
/** Of derivations that otherwise cost the same, the one with most plain application wins. */
const DETOUR = 1e-6;
/** The most edges of one span that go on to combine. */
const BEAM = 96;
/** Where every step is kept, each counts for this many, to bound the memory as well. */
const KEPT_STEP = 12;
const NONE: readonly never[] = [];

export const internEntry = memoizeWeakly((entry: Entry, grammar: Grammar): Interned =>
  grammar.schemas.intern(entry.category)
);

const changesOf = memoizeWeakly((
  schema: Schema,
  grammar: Grammar,
): readonly (readonly [Entry, Combination])[] =>
  grammar.rules.all().filter(({ name }) => !grammar.unread?.has(name)).flatMap((rule) =>
    grammar.schemas.change(internEntry(rule, grammar).schema, schema).map((made) =>
      [rule, made] as const
    )
  )
);

export function costOf(step: Step): number {
  if (step.kind === "word") return step.cost;
  return step.cost + step.right.cost + (step.kind === "binary" ? step.left.cost : 0);
}

/** What one schema makes with an edge to its right. */
interface Join {
  readonly right: Edge;
  readonly combination: Combination;
}

/** The edges of a finished span, cheapest first. */
class Cell {
  readonly edges: readonly Edge[];
  readonly #joins = new Map<Schema, readonly Join[]>();

  constructor(edges: readonly Edge[]) {
    this.edges = edges;
  }

  /** Most spans that end where this one starts have much the same schemas, so each is asked once. */
  joinsWith(left: Schema, { schemas }: Grammar): readonly Join[] {
    const known = this.#joins.get(left);
    if (known) return known;
    let joins: Join[] | undefined;
    for (const right of this.edges) {
      if (!mayCombine(left, right.schema)) continue;
      for (const combination of schemas.combine(left, right.schema)) {
        (joins ??= []).push({ right, combination });
      }
    }
    this.#joins.set(left, joins ?? NONE);
    return joins ?? NONE;
  }

  /** Frees the joins once no span is left to ask for them. */
  forget(): void {
    this.#joins.clear();
  }
}

/** The edges of one span, while it is being filled. */
class Span {
  readonly edges = new Map<Schema, Edge>();
  readonly #from: number;
  readonly #to: number;

  constructor(from: number, to: number) {
    this.#from = from;
    this.#to = to;
  }

  edgeOf(schema: Schema): Edge {
    let edge = this.edges.get(schema);
    if (edge) return edge;
    edge = { schema, from: this.#from, to: this.#to, steps: [], cost: Infinity };
    this.edges.set(schema, edge);
    return edge;
  }

  add(schema: Schema, step: Step): Edge {
    const edge = this.edgeOf(schema);
    edge.steps.push(step);
    edge.cost = Math.min(edge.cost, costOf(step));
    return edge;
  }

  /** Applies the unary rules, none twice in one chain, and gives the edges cheapest first. */
  close(grammar: Grammar): Edge[] {
    const chains = new Map<Edge, readonly Entry[]>();
    const unary: [Edge, Step][] = [];
    for (const right of this.edges.values()) {
      const chain = chains.get(right) ?? [];
      for (const [rule, combination] of changesOf(right.schema, grammar)) {
        if (chain.includes(rule) || combination.result === right.schema) continue;
        const step: Step = { kind: "unary", cost: rule.cost + DETOUR, combination, rule, right };
        const edge = this.add(combination.result, step);
        if (edge.steps.length === 1) chains.set(edge, [...chain, rule]);
        unary.push([edge, step]);
      }
    }
    // An edge may have grown cheaper after a rule took it.
    for (const [edge, step] of unary) edge.cost = Math.min(edge.cost, costOf(step));
    return [...this.edges.values()].sort((a, b) => a.cost - b.cost);
  }
}

/**
 * The edges that span the whole lattice, or none if `budget` steps were not enough. A grammar
 * with no costs gives no ground to prune on, and is not pruned.
 */
export function fillChart(
  grammar: Grammar,
  { arcs, end }: Lattice,
  budget: number,
): readonly Edge[] {
  const cells: Cell[][] = Array.from({ length: end + 1 }, () => []);
  const arcsFrom: Arc[][] = cells.map(() => []);
  for (const arc of arcs) arcsFrom[arc.from].push(arc);
  const weighted = grammar.rules.all().some(({ cost }) => cost > 0);
  // A long sentence has so many spans that it can afford fewer edges in each.
  const beam = weighted ? Math.max(8, Math.min(BEAM, Math.floor(2400 / end))) : Infinity;
  // An edge with this many steps takes only one that makes it cheaper, in place of its last.
  const mostSteps = beam / 4;
  const reach = weighted ? REACH : 0;
  for (let to = 1; to <= end; to++) {
    for (let from = to - 1; from >= 0; from--) {
      const span = new Span(from, to);
      for (const arc of arcsFrom[from]) {
        if (arc.to !== to) continue;
        const { entry, cost } = arc.word;
        span.add(internEntry(entry, grammar).schema, {
          kind: "word",
          cost: entry.cost + cost,
          arc,
        });
      }
      const lexical = span.edges.size > 0;
      for (let middle = from + 1; middle < to; middle++) {
        const cell = cells[middle][to];
        if (cell.edges.length === 0) continue;
        for (const left of cells[from][middle].edges) {
          const joins = cell.joinsWith(left.schema, grammar);
          budget -= 1 + joins.length * (weighted ? 1 : KEPT_STEP);
          if (budget < 0) return NONE;
          for (const { right, combination } of joins) {
            const { rule, result } = combination;
            const cost = rule === "<" ? reach * (middle - from) : rule === ">" ? 0 : DETOUR;
            const edge = span.edgeOf(result);
            const total = cost + right.cost + left.cost;
            const full = edge.steps.length >= mostSteps;
            if (total < edge.cost) edge.cost = total;
            else if (full) continue;
            const at = edge.steps.length - Number(full);
            edge.steps[at] = { kind: "binary", cost, combination, left, right };
          }
        }
      }
      const whole = lexical || to - from === end;
      cells[from][to] = new Cell(span.close(grammar).slice(0, whole ? Infinity : beam));
    }
    for (let from = 0; from < to; from++) cells[from][to].forget();
  }
  return cells[0][end]?.edges ?? NONE;
}
