/** Whether the built-in rules can be learned back from their own texts (White and Howcroft 2015, 5.5). */
import { grammarOf } from "../lib/pipeline/stages/realize.ts";
import { inducing } from "../lib/learn/learn.ts";
import { ExampleBuilder, missOf, type Pair } from "../lib/learn/pairs.ts";
import { drain } from "../lib/diagnostics/progress.ts";
import { childOf, type Node } from "../lib/lf/form.ts";
import { Joiner } from "../lib/combine/joining.ts";
import { printRules } from "../lib/rules/notation.ts";
import { ruleSet } from "../lib/rules/rule.ts";
import type { Step } from "../lib/combine/sentence.ts";
import { writtenRules } from "../lib/rules/builtin.ts";
import { BUILTIN } from "../lib/pipeline/builtin.ts";
import { type Settings, settle } from "../lib/pipeline/options.ts";
import { realizeForm } from "../lib/realize/realize.ts";
import { withFeature } from "../lib/lf/form.ts";
import { groupBy } from "../lib/diagnostics/grouping.ts";
import { readCall, wholeNumber } from "../repl/command.ts";
import { loadOptions } from "../repl/input/options.ts";
import { type Made, Town, TOWN_DOMAIN } from "./recovery_pairs.ts";

export const USAGE = "[--seed N] [--show]";

const PAIRS = 170;
const POOL = 10_000;
const FRESH = 1_000;
/** A pair to learn from has so many small plans, said one after another. */
const PARTS = 3;

/** What a pair shows: each rule, whether it is shown alone, and with its relation and each kind of clause. */
function lessonsOf({ rules, steps }: Made): string[] {
  return [
    ...rules,
    ...steps.length === 1 ? [`${steps[0].rule.name}!`] : [],
    ...steps.flatMap(({ rule: { name }, relation, before }) => [
      `${name} ${relation}`,
      ...before.flatMap(({ form, parts }, side) => [
        `${name} ${side} ${form.pred}`,
        `${name} ${side} ${parts.length > 0} ${form.features.map(({ name }) => name)}`,
        `${name} ${side} ${childOf(form, "Arg0")?.pred === before[1 - side].subject}`,
      ]),
    ]),
  ];
}

/** Greedily, the pairs that show most of what has been seen least. The learner has no say in it. */
function chosen(pool: readonly Made[]): Made[] {
  const left = new Map(pool.map((made) => [made, [...new Set(lessonsOf(made))]]));
  const seen = new Map<string, number>();
  const worth = (lesson: string): number =>
    [12, 6, 1, 1][lesson.split(" ").length - 1] / 4 ** (seen.get(lesson) ?? 0);
  return Array.from({ length: PAIRS * PARTS }, () => {
    const worths = [...left.values()].map((all) => all.reduce((sum, one) => sum + worth(one), 0));
    const [best, lessons] = [...left][worths.indexOf(Math.max(...worths))];
    for (const lesson of lessons) seen.set(lesson, (seen.get(lesson) ?? 0) + 1);
    left.delete(best);
    return best;
  });
}

/** Puts small plans together, as far as possible those with no name or value in common. */
function pairsOf(parts: readonly Made[]): Pair[] {
  const groups: Made[][] = Array.from({ length: PAIRS }, () => []);
  for (const part of parts) {
    const open = groups.filter(({ length }) => length < PARTS);
    const isApart = ({ values }: Made): boolean => ![...values].some((one) => part.values.has(one));
    (open.find((group) => group.every(isApart)) ?? open[0]).push(part);
  }
  return groups.map((group) => ({
    plan: `infer(${group.map(({ plan }) => plan).join(", ")})`,
    text: group.map(({ text }) => text).join(" "),
  }));
}

/** Whether some learned rule makes the same words of the same two clauses as a built-in one did. */
function isMatched({ relation, before: [a, b], after, rule }: Step, settings: Settings): boolean {
  const { scoring } = settings;
  const wordsOf = (forms: readonly Node[]): string =>
    forms.map((form) =>
      realizeForm(grammarOf(settings), withFeature(form, "mood", "dcl"), { scoring })
        .realizations[0]?.text
    ).join(" ");
  const joiner = new Joiner(settings);
  const orders = rule.eitherOrder ? [[a, b], [b, a]] : [[a, b]];
  const wanted = wordsOf(after);
  return orders.flatMap(([left, right]) => joiner.join(relation, left, right))
    .some(({ sentences }) => wordsOf(sentences.map(({ form }) => form)) === wanted);
}

export function run(args: readonly string[]): void {
  const { flags } = readCall(args, [], { seed: { type: "string" }, show: { type: "boolean" } });
  const seed = wholeNumber("--seed", flags.seed) ?? 1;
  const { domain } = loadOptions({ domain: TOWN_DOMAIN });
  const town = new Town(domain, seed);
  const train = chosen(Array.from({ length: POOL }, () => town.make(true)));
  const pairs = pairsOf(train);
  const { learned, misses } = drain(inducing(pairs, { domain }));
  const settings = settle({ domain, rules: ruleSet(learned) }, BUILTIN);
  const builder = new ExampleBuilder(settings);
  const known = new Set(train.map(({ plan }) => plan));
  if (flags.show) console.log(printRules(learned));
  for (const [at, miss] of misses.entries()) {
    if (miss && flags.show) console.log(`TRAIN ${miss.message} ${pairs[at].text}`);
  }
  const reproduced = misses.filter((miss) => !miss).length;
  console.log(`learned ${learned.length} rules from ${PAIRS} pairs, and reproduced ${reproduced}`);

  const [usual, even] = [false, true].map((evenly) => {
    const fresh: Made[] = [];
    while (fresh.length < FRESH) {
      const made = town.make(evenly);
      if (!known.has(made.plan)) fresh.push(made);
    }
    const hits = fresh.filter((pair) => {
      const miss = missOf(builder.example(pair), settings);
      if (miss && flags.show) {
        console.log(`FRESH ${pair.rules} ${pair.plan} ${pair.text} ${miss.cause}`);
      }
      return !miss;
    });
    return { fresh, hits };
  });
  const trials = Array.from({ length: POOL }, () => town.make(true))
    .filter(({ plan }) => !known.has(plan));
  const steps = groupBy(trials.flatMap(({ steps }) => steps), ({ rule }) => rule.name);
  const grades = groupBy(writtenRules().all, ({ name, from }) => {
    const tests = from.name === ""
      ? (steps.get(name) ?? []).slice(0, 20).map((step) => isMatched(step, settings))
      : trials.filter(({ rules }) => rules.includes(name)).slice(0, 20)
        .map((pair) => !missOf(builder.example(pair), settings));
    const share = tests.filter(Boolean).length / tests.length;
    return tests.length === 0 ? "untested" : share === 1 ? "all" : share > 0 ? "some" : "none";
  });
  const { length } = writtenRules().all;
  console.log(
    `built-in rules matched in all their fresh uses: ${grades.get("all")?.length} of ${length}`,
  );
  for (const grade of ["some", "none", "untested"] as const) {
    const names = grades.get(grade)?.map(({ name }) => name) ?? [];
    const heading = grade === "untested" ? "with no fresh use" : `matched in ${grade}`;
    console.log(`  ${heading}: ${names.length} ${names.join(" ")}`.trimEnd());
  }
  console.log(`fresh pairs, every rule as likely: reproduced ${even.hits.length} of ${FRESH}`);
  console.log(`fresh pairs, as generate gives them: reproduced ${usual.hits.length} of ${FRESH}`);
}
