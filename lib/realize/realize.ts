/** Logical forms to sentences. */
import type { Grammar, Word } from "../ccg/grammar.ts";
import { type FlatForm, flatten } from "../lf/flatten.ts";
import type { Node } from "../lf/form.ts";
import { Chart } from "./chart.ts";
import type { Instance } from "./edge.ts";
import { license } from "./licensing.ts";
import { lookUp } from "./lookup.ts";
import { hinted, viable } from "./prune.ts";
import { byCost, instancesOf, type Scoring, type Sign } from "./sign.ts";
import { Unpacker } from "./unpack.ts";

export interface RealizeOptions {
  /** The most distinct sentences to give. */
  readonly n?: number;
  /** How many strings to keep for each edge, if more than `n`. */
  readonly beam?: number;
  readonly scoring?: Scoring;
  /** What to do when the grammar has no complete derivation. */
  readonly fallback?: "glue" | "greedy" | "none";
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
  /** Best first. Empty only under the fallback `none`. */
  readonly realizations: readonly Realization[];
  readonly form: FlatForm;
  readonly edges: number;
  readonly work: number;
}

const BUDGET = 2_000_000;
const SLICE = 50_000;

function isWord(instance: Instance): instance is Instance & { readonly word: Word } {
  return instance.word !== undefined;
}

/** Realizes a form, pausing after each slice of work so that a caller can break off. */
export function* realizing(
  grammar: Grammar,
  root: Node,
  options: RealizeOptions = {},
): Generator<undefined, Outcome> {
  const { n = 1, beam = 1, scoring = byCost, budget = BUDGET } = options;
  const form = flatten(root, grammar);
  const usable = viable(form, lookUp(grammar, form));
  const written = hinted(form, usable);
  let [edges, work] = [0, 0];
  for (const instances of written.length < usable.length ? [written, usable] : [usable]) {
    const chart = new Chart(grammar, form, license(grammar, instances));
    while (!chart.run(Math.min(budget, chart.work + SLICE)) && chart.work < budget) yield;
    edges += chart.size;
    work += chart.work;
    const signs = new Unpacker(scoring(form), Math.max(n, beam)).best(chart.complete, n);
    if (signs.length === 0) continue;
    const realizations = signs.map((sign): Realization => {
      const words = instancesOf(sign).filter(isWord);
      const text = grammar.lexicon.write(words.map(({ word }) => word));
      return { text, status: "complete", omitted: [], score: sign.score, words, sign };
    });
    return { realizations, form, edges, work };
  }
  return { realizations: [], form, edges, work };
}

/** Realizes a form without pausing. */
export function realizeForm(grammar: Grammar, root: Node, options?: RealizeOptions): Outcome {
  const run = realizing(grammar, root, options);
  for (;;) {
    const step = run.next();
    if (step.done) return step.value;
  }
}
