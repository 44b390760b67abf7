/** Rules learned from the Methodius corpus, and the share of other pairs that they reproduce. */
import { inducing } from "../lib/learn/learn.ts";
import { type Example, ExampleBuilder, type Miss, missOf } from "../lib/learn/pairs.ts";
import { drain } from "../lib/diagnostics/progress.ts";
import { hashText } from "../lib/lf/equivalence.ts";
import { Combiner } from "../lib/combine/combine.ts";
import type { LexicalTree } from "../lib/lexicalize/lexicalize.ts";
import { printRule } from "../lib/rules/notation.ts";
import { type Rule, ruleSet } from "../lib/rules/rule.ts";
import { BUILTIN } from "../lib/pipeline/builtin.ts";
import { type Settings, settle } from "../lib/pipeline/options.ts";
import { groupBy } from "../lib/diagnostics/grouping.ts";
import { readCall } from "../repl/command.ts";
import { loadOptions } from "../repl/input/options.ts";
import { METHODIUS_DOMAIN, type MethodiusPair, readMethodius } from "./methodius_corpus.ts";

export const USAGE = "TRAIN.tsv EVAL.tsv [--curve] [--by-shape] [--show]";

const CURVE = [20, 40, 60, 80, 100, 120, 140, 160, 180, 200];
const TOP = 20;
/** Alternatives are counted for so many plans, and up to so many for each. */
const COUNTED = 40;
const MOST_ALTERNATIVES = 5_000;

/** One plan shape in five is held out, so that no plan is both learned from and tested on. */
function isHeldOut({ shape }: MethodiusPair): boolean {
  return (hashText(shape) >>> 0) % 5 === 0;
}

function firstWordings(tree: LexicalTree): LexicalTree {
  return "leaf" in tree
    ? { ...tree, phrasings: tree.phrasings.slice(0, 1) }
    : { ...tree, children: tree.children.map(firstWordings) };
}

/** How many sentence plans the rules alone make: the facts keep their order and one wording. */
function alternativesOf({ tree }: Example, settings: Settings): number {
  const weights = new Map(settings.weights).set("reordered", -Infinity);
  const combiner = new Combiner({ ...settings, weights });
  return drain(combiner.search(firstWordings(tree), MOST_ALTERNATIVES)).length;
}

export function run(args: readonly string[]): void {
  const { flags, operands } = readCall(args, ["TRAIN.tsv", "EVAL.tsv"], {
    curve: { type: "boolean" },
    "by-shape": { type: "boolean" },
    show: { type: "boolean" },
  });
  const [train, evaluation] = operands.map((path, at) =>
    readMethodius(path).filter((pair) => !flags["by-shape"] || isHeldOut(pair) === (at === 1))
  );
  const options = loadOptions({ domain: METHODIUS_DOMAIN });
  const settingsOf = (rules: readonly Rule[]): Settings =>
    settle({ ...options, rules: ruleSet(rules) }, BUILTIN);
  const builder = new ExampleBuilder(settingsOf([]));
  const examples = evaluation.map((pair) => builder.exampleOrMiss(pair));
  const missesOf = (rules: readonly Rule[]): Miss[] => {
    const settings = settingsOf(rules);
    return examples.flatMap((one) => "cause" in one ? one : missOf(one, settings) ?? []);
  };
  const countOf = (misses: readonly Miss[]): string =>
    `${examples.length - misses.length} of ${examples.length}`;

  for (const size of flags.curve ? CURVE : []) {
    const { learned } = drain(inducing(train.slice(0, size), options));
    console.log(`from ${size} pairs: ${learned.length} rules, ${countOf(missesOf(learned))}`);
  }
  const { learned } = drain(inducing(train, options));
  console.log(`from all ${train.length} pairs: ${learned.length} rules`);
  for (const rule of learned.slice(0, TOP)) {
    const { name, weight, support } = rule;
    console.log(flags.show ? printRule(rule) : `  ${name}: weight ${weight}, support ${support}`);
  }
  const usable = examples.filter((one): one is Example => "tree" in one);
  const sample = usable.filter((_, at) => at % Math.ceil(usable.length / COUNTED) === 0);
  const counts = sample.map((example) => alternativesOf(example, settingsOf(learned)));
  const mean = counts.reduce((sum, count) => sum + count, 0) / (counts.length || 1);
  const capped = counts.filter((count) => count === MOST_ALTERNATIVES).length;
  console.log(`with no rules: ${countOf(missesOf([]))}`);
  console.log(
    `mean alternatives a plan: ${mean.toFixed(0)} (sentence plans in the written order with one ` +
      `wording a fact; ${counts.length} plans, ${capped} cut off at ${MOST_ALTERNATIVES})`,
  );
  const misses = missesOf(learned);
  for (const [cause, all] of groupBy(misses, ({ cause }) => cause)) {
    console.log(`not reproduced, ${cause}: ${all.length}`);
    for (const { message } of flags.show ? all.slice(0, 8) : []) console.log(`  ${message}`);
  }
  console.log(`reproduced ${countOf(misses)}`);
}
