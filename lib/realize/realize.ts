/** Logical forms to sentences. */
import type { Grammar, Word } from "../ccg/grammar.ts";
import { type FlatForm, flatten } from "../lf/flatten.ts";
import type { Node } from "../lf/form.ts";
import { Chart } from "./chart.ts";
import type { Edge, Instance } from "./edge.ts";
import { explainer } from "./explain.ts";
import { Fragments, glued } from "./fragments.ts";
import { Glue, optionalParts, uncoveredParts } from "./glue.ts";
import { license } from "./licensing.ts";
import { lookUp } from "./lookup.ts";
import { omissions, unsaid } from "./omissions.ts";
import { hinted, viable } from "./prune.ts";
import { bare, relaxed, uncoveredBy } from "./relax.ts";
import { MOST_FREE, MOST_FREE_AGAIN, sequencesOf } from "./sequences.ts";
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
  /**
   * A hypertagger: ever longer lists of the instances. Each is tried until one gives a complete
   * realization or they have spent the budget between them. Glue works on the first.
   */
  readonly tagging?: (form: FlatForm, instances: readonly Instance[]) => Iterable<Instance[]>;
}

export interface Realization {
  readonly text: string;
  readonly status: "complete" | "glued";
  /** The words and features of the input that it does not say. */
  readonly omitted: readonly string[];
  /** Why it is glued: what had no match in the grammar, and the nearest that would. */
  readonly explanations: readonly string[];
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
/** No grammar holds glued strings in check, so their ranking takes a wider search. */
const GLUE_BEAM = 8;
const GLUE_SLACK = 4;

function isWord(instance: Instance): instance is Instance & { readonly word: Word } {
  return instance.word !== undefined;
}

function sameEntries(a: readonly Instance[], b: readonly Instance[]): boolean {
  return a.length === b.length &&
    a.every(({ entry, key }, i) => entry === b[i].entry && key === b[i].key);
}

/** The search for one form's sentences. */
class Search {
  readonly #grammar: Grammar;
  readonly #form: FlatForm;
  readonly #options: RealizeOptions;
  readonly #charts: Chart[] = [];
  #matched: readonly Instance[] | undefined;
  #mostFree = MOST_FREE;
  #glueWork = 0;

  constructor(grammar: Grammar, form: FlatForm, options: RealizeOptions) {
    this.#grammar = grammar;
    this.#form = form;
    this.#options = options;
  }

  *run(): Generator<undefined, Outcome> {
    const { tagging } = this.#options;
    let realizations = yield* tagging ? this.#tagged(tagging) : this.#grammatical();
    if (realizations.length === 0 && this.#options.fallback !== "none") {
      realizations = yield* this.#fragmentary();
    }
    let [edges, work] = [0, this.#glueWork];
    for (const chart of this.#charts) [edges, work] = [edges + chart.size, work + chart.work];
    return { realizations, form: this.#form, edges, work };
  }

  #exact(): readonly Instance[] {
    return this.#matched ??= lookUp(this.#grammar, this.#form);
  }

  /** Does one slice of a chart's work, and says whether there is more to do. */
  #advance(chart: Chart, budget: number = this.#options.budget ?? BUDGET): boolean {
    return !chart.run(Math.min(budget, chart.work + SLICE)) && chart.work < budget;
  }

  #open(instances: readonly Instance[]): Chart {
    const sequences = sequencesOf(this.#grammar, this.#form, instances, this.#mostFree);
    const chart = new Chart(this.#grammar, this.#form, instances, sequences);
    this.#charts.push(chart);
    return chart;
  }

  #scorer(): Scorer {
    return (this.#options.scoring ?? byCost)(this.#form);
  }

  /** The best distinct sentences of the edges in the first-listed goal that any is in. */
  #unpack(edges: readonly Edge[], least: number, slack: number): Realization[] {
    const { n = 1, beam = 1 } = this.#options;
    const { goals, lexicon } = this.#grammar;
    const typeOf = ({ shape }: Edge): string => shape.category.target.type;
    const goal = goals.find((type) => edges.some((edge) => typeOf(edge) === type));
    const tops = goal === undefined ? edges : edges.filter((edge) => typeOf(edge) === goal);
    // Different words may be spelled alike, and then it takes more strings to give `n` texts.
    for (let width = Math.max(n, beam, least), tries = 1;; width *= 3, tries++) {
      const found = new Map<string, Realization>();
      const signs = new Unpacker(this.#scorer(), width, width * slack).best(tops);
      for (const sign of signs) {
        const words = instancesOf(sign).filter(isWord);
        const text = lexicon.write(words.map(({ word }) => word));
        if (found.has(text)) continue;
        const { score } = sign;
        const status = "complete";
        found.set(text, { text, status, omitted: [], explanations: [], score, words, sign });
        if (found.size === n) break;
      }
      if (found.size === n || signs.length < width || tries === 3) return [...found.values()];
    }
  }

  /** Narrowest first: the author's own entries, those where they are viable, then all. */
  *#grammatical(): Generator<undefined, Realization[]> {
    const [grammar, form] = [this.#grammar, this.#form];
    const authored = form.nominals.some(({ node }) => node.hint !== undefined);
    let tried: readonly Instance[] = [];
    for (let stage = authored ? 0 : 2; stage < 3; stage++) {
      let instances = viable(form, stage === 0 ? lookUp(grammar, form, true) : this.#exact());
      if (stage === 1) instances = hinted(form, instances);
      if (sameEntries(instances, tried)) continue;
      const licensed = license(grammar, form, tried = instances);
      let chart = this.#open(licensed);
      while (this.#advance(chart)) yield;
      if (chart.complete.length === 0 && !chart.finished && this.#mostFree > MOST_FREE_AGAIN) {
        this.#mostFree = MOST_FREE_AGAIN;
        for (chart = this.#open(licensed); this.#advance(chart);) yield;
      }
      if (chart.complete.length > 0) return this.#unpack(chart.complete, 1, 1);
    }
    return [];
  }

  *#tagged(tagging: Required<RealizeOptions>["tagging"]): Generator<undefined, Realization[]> {
    const [grammar, form] = [this.#grammar, this.#form];
    let { budget = BUDGET } = this.#options;
    for (const list of tagging(form, viable(form, this.#exact()))) {
      const chart = new Chart(grammar, form, license(grammar, form, list));
      this.#charts.push(chart);
      while (this.#advance(chart, budget)) yield;
      if (chart.complete.length > 0) return this.#unpack(chart.complete, 1, 1);
      if ((budget -= chart.work) <= 0) break;
    }
    return [];
  }

  *#fragmentary(): Generator<undefined, Realization[]> {
    const [grammar, form] = [this.#grammar, this.#form];
    const [exact] = this.#options.tagging?.(form, this.#exact()) ?? [this.#exact()];
    const { fallback = "glue", relax = fallback === "glue", budget = BUDGET } = this.#options;
    const orphans = uncoveredBy(form, exact);
    const mended = relaxed(grammar, form, orphans);
    const all = license(grammar, form, hinted(form, relax ? [...exact, ...mended] : exact));
    const closes = ({ word }: Instance): boolean => !!word && !!grammar.lexicon.closes?.(word);
    const instances = all.filter((instance) => !closes(instance));
    const chart = this.#open(instances);
    const { cells } = chart;
    // With the uncovered parts waived from the start, the grammar carries on above a fault.
    if (relax) cells.waive(uncoveredParts(form, instances, cells));
    while (this.#advance(chart)) yield;

    const fragments = new Fragments(grammar, chart, this.#scorer());
    let tops: readonly (Edge | undefined)[] = chart.complete;
    if (tops.length === 0 && fallback === "greedy") {
      tops = [fragments.joinGreedily(fragments.ofChart())];
    } else if (tops.length === 0) {
      cells.waive(optionalParts(form, instances, cells));
      if (relax) cells.waive(orphans.flatMap((one) => one.kind === "pred" ? [] : [[one.position]]));
      const glue = new Glue(form, fragments, relax ? bare(grammar, instances) : []);
      tops = [yield* glue.run(budget * GLUE_SHARE)];
      this.#glueWork = glue.work;
    }
    const stop = all.filter(closes).sort((a, b) => b.covers.length - a.covers.length).at(0);
    const sentences = tops.filter((top) => top !== undefined).map((top) =>
      stop ? fragments.edge(top.cell, [glued(top, fragments.word(stop))], top.shape) : top
    );
    const explain = explainer(grammar, form, chart, { orphans, instances, mended });
    return this.#unpack(sentences, GLUE_BEAM, GLUE_SLACK).map((realization) => {
      const used = instancesOf(realization.sign);
      const omitted = omissions(unsaid(form, used), exact);
      return { ...realization, status: "glued", omitted, explanations: explain(used) };
    });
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
