/** Logical forms to sentences. */
import type { Grammar } from "../ccg/grammar.ts";
import { drain } from "../diagnostics/progress.ts";
import { firstResolution } from "../lf/choices.ts";
import { type FlatForm, flatten, unsealed } from "../lf/flatten.ts";
import { ALSO, isReference, type Node, nodesOf, partsOf, revise } from "../lf/form.ts";
import { Chart } from "./chart.ts";
import type { Edge, Instance } from "./edge.ts";
import { explainer } from "./fallback/explain.ts";
import { Fragments, glued } from "./fallback/fragments.ts";
import { Glue, optionalParts, uncoveredParts } from "./fallback/glue.ts";
import { license } from "./licensing.ts";
import { lookUp } from "./lookup.ts";
import { omissions, unsaid } from "./fallback/omissions.ts";
import { hinted, omissibleIn, viable } from "./prune.ts";
import { bestOf, type Realization } from "./realization.ts";
import { bare, relaxed, uncoveredBy } from "./fallback/relax.ts";
import { renamed, type Repair, supplied, type Trial } from "./fallback/repair.ts";
import { MOST_FREE, MOST_FREE_AGAIN, sequencesOf } from "./sequences.ts";
import { byCost, instancesOf, type Scorer, type Scoring } from "./sign.ts";

export type { Realization };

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
/** Looking up a predication takes about as long as trying this many pairs. */
const LOOKUP_WORK = 40;
/** A phrase in an earlier goal is better, whatever its score. */
const LATER_GOAL = 1e3;

/** Whether a phrase can stand alone, with no reference out of it. */
function isClosed(phrase: Node): boolean {
  const nodes = nodesOf(phrase);
  const ids = new Set(nodes.filter((node) => !isReference(node)).map(({ id }) => id));
  return nodes.every((node) => ids.has(node.id) && partsOf(node).length === 0);
}

function sameEntries(a: readonly Instance[], b: readonly Instance[]): boolean {
  return a.length === b.length &&
    a.every(({ entry, key }, i) => entry === b[i].entry && key === b[i].key);
}

/** The search for one form's sentences. */
class Search {
  readonly #grammar: Grammar;
  #root: Node;
  #form: FlatForm;
  readonly #repairs: Repair[] = [];
  readonly #options: RealizeOptions;
  readonly #charts: Chart[] = [];
  #matched: readonly Instance[] | undefined;
  #mostFree = MOST_FREE;
  #glueWork = 0;

  constructor(grammar: Grammar, root: Node, options: RealizeOptions) {
    this.#grammar = grammar;
    this.#root = root;
    this.#form = flatten(root, grammar);
    this.#options = options;
  }

  *run(): Generator<undefined, Outcome> {
    const { tagging, fallback = "glue", relax = fallback === "glue" } = this.#options;
    let realizations = yield* tagging ? this.#tagged(tagging) : this.#grammatical();
    if (realizations.length === 0 && !tagging) realizations = yield* this.#unchunked();
    const narrower = realizations.length === 0 ? this.#narrowed() : undefined;
    if (narrower) return yield* this.#runOn(narrower);
    if (realizations.length === 0 && fallback !== "none") {
      const repair = relax && !tagging ? this.#repair() : undefined;
      if (repair) {
        this.#repairs.push(repair);
        return yield* this.#runOn(repair.form);
      }
      realizations = yield* this.#fragmentary(fallback, relax);
    }
    for (const { omitted, explanations } of this.#repairs.reverse()) {
      for (const realization of realizations) {
        realization.status = "glued";
        realization.omitted = [...omitted, ...realization.omitted];
        realization.explanations = [...explanations, ...realization.explanations];
      }
    }
    const edges = this.#charts.reduce((sum, { size }) => sum + size, 0);
    const work = this.#charts.reduce((sum, { work }) => sum + work, this.#glueWork);
    return { realizations, form: this.#form, edges, work };
  }

  #runOn(root: Node): Generator<undefined, Outcome> {
    this.#root = root;
    this.#form = flatten(root, this.#grammar);
    this.#matched = undefined;
    return this.run();
  }

  /** One of the forms that the input stands for, if its choices were too many for the budget. */
  #narrowed(): Node | undefined {
    if (omissibleIn(this.#form).size === 0 || this.#charts.at(-1)?.finished !== false) return;
    const first = firstResolution(this.#root);
    return isClosed(first) ? first : undefined;
  }

  #exact(): readonly Instance[] {
    return this.#matched ??= lookUp(this.#grammar, this.#form);
  }

  /** Does one slice of a chart's work, and says whether there is more to do. */
  #advance(chart: Chart, budget: number = this.#options.budget ?? BUDGET): boolean {
    return !chart.run(Math.min(budget, chart.work + SLICE)) && chart.work < budget;
  }

  #open(instances: readonly Instance[], form: FlatForm = this.#form): Chart {
    const sequences = sequencesOf(this.#grammar, form, instances, this.#mostFree);
    const chart = new Chart(this.#grammar, form, instances, sequences);
    this.#charts.push(chart);
    return chart;
  }

  #scorer(): Scorer {
    return (this.#options.scoring ?? byCost)(this.#form);
  }

  #unpack(edges: readonly Edge[], least: number, slack: number): Realization[] {
    const { n = 1, beam = 1 } = this.#options;
    return bestOf(this.#grammar, edges, this.#scorer(), { n, beam: Math.max(beam, least), slack });
  }

  /** Narrowest first: the author's own entries, those where they are viable, then all. */
  *#grammatical(): Generator<undefined, Realization[]> {
    const grammar = this.#grammar;
    const form = this.#form;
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

  /** A node that two phrases share is written inside one, yet may have to be said outside both. */
  *#unchunked(): Generator<undefined, Realization[]> {
    const form = unsealed(this.#form);
    if (!form || uncoveredBy(form, this.#exact()).length > 0) return [];
    const instances = license(this.#grammar, form, viable(form, this.#exact()));
    const chart = this.#open(instances, form);
    while (this.#advance(chart, (this.#options.budget ?? BUDGET) * GLUE_SHARE)) yield;
    return this.#unpack(chart.complete, 1, 1);
  }

  *#tagged(tagging: Required<RealizeOptions>["tagging"]): Generator<undefined, Realization[]> {
    const [grammar, form] = [this.#grammar, this.#form];
    let { budget = BUDGET } = this.#options;
    for (const list of tagging(form, viable(form, this.#exact()))) {
      const chart = this.#open(license(grammar, form, list));
      while (this.#advance(chart, budget)) yield;
      if (chart.complete.length > 0) return this.#unpack(chart.complete, 1, 1);
      if ((budget -= chart.work) <= 0) break;
    }
    return [];
  }

  /** Unknown names are mended first and once. Missing features, once supplied, end the search. */
  #repair(): Repair | undefined {
    const known = this.#grammar.inventory?.();
    if (!known) return undefined;
    const trial: Trial = (phrase, rel) => this.#try(phrase, rel);
    const repair = this.#repairs.length === 0 ? renamed(known, this.#root, trial) : undefined;
    const hopeless = this.#repairs.length > 1 ||
      this.#form.nominals.some(({ rel }) => rel === ALSO);
    return repair ?? (hopeless ? undefined : supplied(this.#grammar, known, this.#form, trial));
  }

  #try(phrase: Node, rel: string): number {
    const grammar = this.#grammar;
    const { scoring, budget = BUDGET } = this.#options;
    if (this.#glueWork > budget * GLUE_SHARE || !isClosed(phrase)) return -Infinity;
    const placed = revise(phrase, { sort: phrase.sort || grammar.sortOf?.(phrase, rel) });
    const options = { scoring, fallback: "none", budget: Math.min(budget, SLICE) } as const;
    const { realizations: [best], work, form } = realizeForm(grammar, placed, options);
    this.#glueWork += work + LOOKUP_WORK * form.predications.length;
    if (!best) return -Infinity;
    return best.score -
      LATER_GOAL * grammar.goals.indexOf(best.sign.edge.schema.category.target.type);
  }

  *#fragmentary(fallback: "glue" | "greedy", relax: boolean): Generator<undefined, Realization[]> {
    const [grammar, form] = [this.#grammar, this.#form];
    const [exact] = this.#options.tagging?.(form, this.#exact()) ?? [this.#exact()];
    const { budget = BUDGET } = this.#options;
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
      this.#glueWork += glue.work;
    }
    const stop = all.filter(closes).sort((a, b) => b.covers.length - a.covers.length).at(0);
    const sentences = tops.filter((top) => top !== undefined).map((top) =>
      stop ? fragments.edge(top.cell, [glued(top, fragments.word(stop))], top.schema) : top
    );
    const explain = explainer(grammar, form, chart, { orphans, instances, mended });
    const realizations = this.#unpack(sentences, GLUE_BEAM, GLUE_SLACK);
    for (const realization of realizations) {
      const used = instancesOf(realization.sign);
      realization.status = "glued";
      realization.omitted = omissions(unsaid(form, used), exact);
      realization.explanations = explain(used);
    }
    return realizations;
  }
}

/** Realizes a form, pausing after each slice of work so that a caller can break off. */
export function realizing(
  grammar: Grammar,
  root: Node,
  options: RealizeOptions = {},
): Generator<undefined, Outcome> {
  return new Search(grammar, root, options).run();
}

/** Realizes a form without pausing. */
export function realizeForm(grammar: Grammar, root: Node, options?: RealizeOptions): Outcome {
  return drain(realizing(grammar, root, options));
}
