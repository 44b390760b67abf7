/** Logical forms to sentences. */
import type { Grammar, Word } from "../ccg/grammar.ts";
import { type FlatForm, flatten } from "../lf/flatten.ts";
import type { Node } from "../lf/form.ts";
import { Chart } from "./chart.ts";
import type { Edge, Instance } from "./edge.ts";
import { Fragments, glued } from "./fragments.ts";
import { Glue, optionalParts, uncoveredParts } from "./glue.ts";
import { license } from "./licensing.ts";
import { lookUp } from "./lookup.ts";
import { omissions, unsaid } from "./omissions.ts";
import { hinted, viable } from "./prune.ts";
import { bare, relaxed } from "./relax.ts";
import { byCost, instancesOf, type Scorer, type Scoring, type Sign } from "./sign.ts";
import { Unpacker } from "./unpack.ts";

export interface RealizeOptions {
  /** The most distinct sentences to give. */
  readonly n?: number;
  /** How many strings to keep for each edge, if more than `n`. */
  readonly beam?: number;
  readonly scoring?: Scoring;
  /** What to do when the grammar has no complete derivation. */
  readonly fallback?: "glue" | "greedy" | "none";
  /** Whether to match a word on less than its whole meaning, as glue does unless told not to. */
  readonly relax?: boolean;
  /** The most pairs of edges that one chart may try. */
  readonly budget?: number;
}

export interface Realization {
  readonly text: string;
  readonly status: "complete" | "glued";
  /** The words and features of the input that it does not say. */
  readonly omitted: readonly string[];
  readonly score: number;
  /** Its words in order, each with the predications that it covers. */
  readonly words: readonly (Instance & { readonly word: Word })[];
  readonly sign: Sign;
}

export interface Outcome {
  /** Best first. Empty only under the fallback `none`, or if the grammar has no word for any of it. */
  readonly realizations: readonly Realization[];
  readonly form: FlatForm;
  readonly edges: number;
  readonly work: number;
}

const BUDGET = 2_000_000;
const SLICE = 50_000;
/** The part of the budget that glue may add to it. */
const GLUE_SHARE = 0.25;

function isWord(instance: Instance): instance is Instance & { readonly word: Word } {
  return instance.word !== undefined;
}

/** The search for one form's sentences. */
class Search {
  readonly #grammar: Grammar;
  readonly #form: FlatForm;
  readonly #options: RealizeOptions;
  readonly #exact: readonly Instance[];
  readonly #charts: Chart[] = [];
  #glueWork = 0;

  constructor(grammar: Grammar, form: FlatForm, options: RealizeOptions) {
    this.#grammar = grammar;
    this.#form = form;
    this.#options = options;
    this.#exact = lookUp(grammar, form);
  }

  *run(): Generator<undefined, Outcome> {
    let realizations = yield* this.#grammatical();
    if (realizations.length === 0 && this.#options.fallback !== "none") {
      realizations = yield* this.#fragmentary();
    }
    let [edges, work] = [0, this.#glueWork];
    for (const chart of this.#charts) [edges, work] = [edges + chart.size, work + chart.work];
    return { realizations, form: this.#form, edges, work };
  }

  *#fill(chart: Chart): Generator<undefined, void> {
    const { budget = BUDGET } = this.#options;
    this.#charts.push(chart);
    while (!chart.run(Math.min(budget, chart.work + SLICE)) && chart.work < budget) yield;
  }

  #scorer(): Scorer {
    return (this.#options.scoring ?? byCost)(this.#form);
  }

  #unpack(edges: readonly Edge[]): Sign[] {
    const { n = 1, beam = 1 } = this.#options;
    return new Unpacker(this.#scorer(), Math.max(n, beam)).best(edges, n);
  }

  #realization(sign: Sign, status: Realization["status"], omitted: readonly string[]): Realization {
    const words = instancesOf(sign).filter(isWord);
    const text = this.#grammar.lexicon.write(words.map(({ word }) => word));
    return { text, status, omitted, score: sign.score, words, sign };
  }

  *#grammatical(): Generator<undefined, Realization[]> {
    const [grammar, form] = [this.#grammar, this.#form];
    const usable = viable(form, this.#exact);
    const written = hinted(form, usable);
    for (const instances of written.length < usable.length ? [written, usable] : [usable]) {
      const chart = new Chart(grammar, form, license(grammar, instances));
      yield* this.#fill(chart);
      if (chart.complete.length === 0) continue;
      const first = chart.complete.filter(({ shape }) =>
        shape.category.target.type === grammar.goals[0]
      );
      return this.#unpack(first.length > 0 ? first : chart.complete)
        .map((sign) => this.#realization(sign, "complete", []));
    }
    return [];
  }

  *#fragmentary(): Generator<undefined, Realization[]> {
    const [grammar, form] = [this.#grammar, this.#form];
    const { fallback = "glue", relax = fallback === "glue", budget = BUDGET } = this.#options;
    const mended = relax ? relaxed(grammar, form, this.#exact) : [];
    const all = license(grammar, hinted(form, [...this.#exact, ...mended]));
    const closes = ({ word }: Instance): boolean => !!word && !!grammar.lexicon.closes?.(word);
    const instances = all.filter((instance) => !closes(instance));
    const chart = new Chart(grammar, form, instances);
    const { cells } = chart;
    // With the uncovered parts waived from the start, the grammar carries on above a fault.
    if (relax) cells.waive(uncoveredParts(form, instances, cells));
    yield* this.#fill(chart);

    const fragments = new Fragments(grammar, chart, this.#scorer());
    let tops: readonly (Edge | undefined)[] = chart.complete;
    if (tops.length === 0 && fallback === "greedy") {
      tops = [fragments.joinGreedily(fragments.ofChart())];
    } else if (tops.length === 0) {
      cells.waive(optionalParts(form, instances, cells));
      const glue = new Glue(form, fragments, relax ? bare(grammar, instances) : []);
      tops = [yield* glue.run(budget * GLUE_SHARE)];
      this.#glueWork = glue.work;
    }
    const stop = all.filter(closes).sort((a, b) => b.covers.length - a.covers.length).at(0);
    const sentences = tops.filter((top) => top !== undefined).map((top) =>
      stop ? fragments.edge(top.cell, [glued(top, fragments.word(stop))]) : top
    );
    return this.#unpack(sentences).map((sign) =>
      this.#realization(sign, "glued", omissions(unsaid(form, instancesOf(sign)), all))
    );
  }
}

/** Realizes a form, pausing after each slice of work so that a caller can break off. */
export function realizing(
  grammar: Grammar,
  root: Node,
  options: RealizeOptions = {},
): Generator<undefined, Outcome> {
  return new Search(grammar, flatten(root, grammar), options).run();
}

/** Realizes a form without pausing. */
export function realizeForm(grammar: Grammar, root: Node, options?: RealizeOptions): Outcome {
  const run = realizing(grammar, root, options);
  for (;;) {
    const step = run.next();
    if (step.done) return step.value;
  }
}
