/** The realizer's packed chart and its agenda (Kay 1996; White 2006). */
import { type Grammar, type Indexing, isGoal } from "../ccg/grammar.ts";
import { type Combination, mayCombine, RIGHT, type Schema } from "../ccg/schemas.ts";
import type { FlatForm, Span } from "../lf/flatten.ts";
import { Cells, inSequence, mayJoin } from "./coverage.ts";
import {
  type Cell,
  type Chain,
  type Edge,
  inChain,
  type Instance,
  makeEdge,
  OPT_COMPLETION,
  type Step,
} from "./edge.ts";
import { MOST_FREE, sequencesOf } from "./sequences.ts";

interface RuleInstance {
  readonly instance: Instance;
  readonly cell: Cell;
}

/** `appended` leaves it empty. */
const NONE: never[] = [];

function slotOf(slot: number, left: readonly number[], right: readonly number[]): number {
  return slot < RIGHT ? left[slot] : right[slot - RIGHT];
}

/** Most of these lists stay short, and pushing to an empty one sets aside room for seventeen. */
function appended<Item>(items: Item[], item: Item): Item[] {
  if (items.length < 2) return items.length === 0 ? [item] : [items[0], item];
  items.push(item);
  return items;
}

export class Chart {
  readonly cells: Cells;
  /** The edges that cover the whole input, in a category that the grammar accepts. */
  readonly complete: Edge[] = [];
  /** Edges made so far. */
  size = 0;
  /** Pairs tried so far: the measure of a budget. */
  work = 0;
  /** Whether the agenda has emptied. */
  finished = false;

  readonly #grammar: Grammar;
  readonly #form: FlatForm;
  /** Edges waiting, by how much they cover. The widest go first, so an answer comes early. */
  readonly #agenda: (Edge | undefined)[];
  #widest = 0;
  readonly #settled: Edge[] = [];
  readonly #unanchored: Edge[] = [];
  readonly #byNominal: Edge[][];
  readonly #pairs: Indexing["pairs"];
  #byLexeme: Map<string, Edge[]> | undefined = undefined;
  readonly #rulesByNominal: RuleInstance[][];
  readonly #freeRules: RuleInstance[] = [];

  constructor(
    grammar: Grammar,
    form: FlatForm,
    instances: readonly Instance[],
    sequences: readonly Span[] = sequencesOf(grammar, form, instances, MOST_FREE),
  ) {
    this.#grammar = grammar;
    this.#form = form;
    this.cells = new Cells(form, sequences);
    this.#agenda = new Array(form.predications.length + 1);
    this.#pairs = grammar.indexing?.(form).pairs ?? NONE;
    this.#byNominal = form.nominals.map(() => []);
    this.#rulesByNominal = form.nominals.map(() => NONE);
    for (const instance of instances) {
      const { schema, bindings } = instance;
      const cell = this.cells.covering(instance.covers);
      if (!cell) continue;
      if (instance.word) {
        this.#add(cell, schema, bindings, {
          rule: "",
          instance,
          left: undefined,
          right: undefined,
        });
      } else if (schema.sought < 0) this.#freeRules.push({ instance, cell });
      else {
        const at = bindings[schema.sought];
        this.#rulesByNominal[at] = appended(this.#rulesByNominal[at], { instance, cell });
      }
    }
  }

  /** Works until the agenda is empty (true) or `work` reaches `limit` (false). */
  run(limit: number): boolean {
    while (this.work < limit) {
      let edge = this.#agenda[this.#widest];
      while (!edge && this.#widest > 0) edge = this.#agenda[--this.#widest];
      if (!edge) return this.finished = true;
      this.#agenda[this.#widest] = edge.waiting;
      this.#settle(edge);
    }
    return false;
  }

  #add(
    cell: Cell | undefined,
    schema: Schema,
    bindings: readonly number[],
    step: Step,
    chain?: Chain,
  ): void {
    if (!cell?.runs) return;
    for (const edge of cell.edges) {
      if (edge.schema !== schema) continue;
      let i = 0;
      while (i < bindings.length && edge.bindings[i] === bindings[i]) i++;
      if (i === bindings.length) return void edge.steps.push(step);
    }
    const edge = makeEdge(
      this.size++,
      cell,
      schema,
      bindings,
      [step],
      chain,
      this.#agenda[cell.size],
    );
    cell.edges = appended(cell.edges, this.#agenda[cell.size] = edge);
    if (cell.size > this.#widest) this.#widest = cell.size;
    if (cell.size === this.#form.predications.length && isGoal(this.#grammar, schema.category)) {
      this.complete.push(edge);
    }
  }

  /** The index filter: an edge meets only those that share a nominal with it. */
  #settle(edge: Edge): void {
    const { schema, bindings } = edge;
    edge.met = edge.id;
    if (schema.unanchored) {
      this.#meet(edge, this.#settled);
      this.#unanchored.push(edge);
    } else {
      this.#meet(edge, this.#unanchored);
      for (const slot of schema.indices) this.#enter(edge, this.#byNominal[bindings[slot]]);
      for (const [a, b] of this.#pairs) {
        for (const slot of schema.indices) {
          if (bindings[slot] === a) this.#meet(edge, this.#byNominal[b]);
          else if (bindings[slot] === b) this.#meet(edge, this.#byNominal[a]);
        }
      }
      for (const lexeme of schema.lexemes) {
        this.#byLexeme ??= new Map();
        if (!this.#byLexeme.has(lexeme)) this.#byLexeme.set(lexeme, []);
        this.#enter(edge, this.#byLexeme.get(lexeme)!);
      }
    }
    this.#settled.push(edge);
    this.#change(edge, this.#freeRules);
    if (schema.head >= 0) this.#change(edge, this.#rulesByNominal[bindings[schema.head]]);
    else for (const rules of this.#rulesByNominal) this.#change(edge, rules);
    if (this.cells.optionals.length === 0) return;
    for (const cell of this.cells.completions(edge.cell)) {
      const step: Step = {
        rule: OPT_COMPLETION,
        instance: undefined,
        left: edge,
        right: undefined,
      };
      this.#add(cell, schema, bindings, step, edge.chain);
    }
  }

  #enter(edge: Edge, index: Edge[]): void {
    this.#meet(edge, index);
    index.push(edge);
  }

  #meet(edge: Edge, others: readonly Edge[]): void {
    this.work += others.length;
    const { id, schema, cell, low } = edge;
    for (let i = 0; i < others.length; i++) {
      const other = others[i];
      if ((low & other.low) !== 0) continue;
      const before = mayCombine(schema, other.schema);
      const after = mayCombine(other.schema, schema);
      if (!(before || after) || other.met === id) continue;
      other.met = id;
      if (!mayJoin(cell, other.cell) || !inSequence(cell, other.cell)) continue;
      if (before) this.#join(edge, other);
      if (after) this.#join(other, edge);
    }
  }

  #join(left: Edge, right: Edge): void {
    for (const combination of this.#grammar.schemas.combine(left.schema, right.schema)) {
      const bindings = this.#bind(combination, left.bindings, right.bindings);
      if (!bindings) continue;
      const step: Step = { rule: combination.rule, instance: undefined, left, right };
      this.#add(this.cells.union(left.cell, right.cell), combination.result, bindings, step);
    }
  }

  #change(edge: Edge, rules: readonly RuleInstance[]): void {
    this.work += rules.length;
    for (const { instance, cell } of rules) {
      if ((instance.schema.takesRight & edge.schema.outlines) === 0) continue;
      if (!mayJoin(edge.cell, cell) || inChain(edge.chain, instance.entry)) continue;
      for (const combination of this.#grammar.schemas.change(instance.schema, edge.schema)) {
        const bindings = this.#bind(combination, instance.bindings, edge.bindings);
        if (!bindings) continue;
        const step: Step = { rule: instance.entry.name, instance, left: edge, right: undefined };
        const chain: Chain = { rule: instance.entry, rest: edge.chain };
        this.#add(this.cells.union(edge.cell, cell), combination.result, bindings, step, chain);
      }
    }
  }

  /** The result's bindings, unless the two sides disagree about a nominal. */
  #bind(
    { equal, sorts, sources }: Combination,
    left: readonly number[],
    right: readonly number[],
  ): number[] | undefined {
    for (let i = 0; i < equal.length; i += 2) {
      if (slotOf(equal[i], left, right) !== slotOf(equal[i + 1], left, right)) return undefined;
    }
    for (const { id, sort } of sorts) {
      const nominal = this.#form.nominals[slotOf(id, left, right)];
      if (this.#grammar.types.meet(sort, nominal.sort) === undefined) return undefined;
    }
    const bindings = new Array<number>(sources.length);
    for (let i = 0; i < sources.length; i++) bindings[i] = slotOf(sources[i], left, right);
    return bindings;
  }
}
