/** Learning from one pair, on top of the rules in use. */
import { type Rule, type RuleSet, ruleSet } from "../rules/rule.ts";
import { BUILTIN } from "../pipeline/builtin.ts";
import { type Options, type Settings, settle } from "../pipeline/options.ts";
import { bestTexts } from "../pipeline/pipeline.ts";
import type { Plan } from "../plan/plan.ts";
import { type Episode, episodesOf } from "./episodes.ts";
import { comparable } from "./forced.ts";
import { Inducer } from "./induce.ts";
import {
  derivationsOf,
  type Example,
  ExampleBuilder,
  mismatchOf,
  type Miss,
  missOf,
} from "./pairs.ts";
import { isReferring, Rulebook } from "./rulebook.ts";
import { weighted } from "./weigh.ts";

export interface Lesson {
  /** All the rules, to use from now on. */
  readonly rules: RuleSet;
  /** The rules that are new, or that now apply more widely. */
  readonly learned: readonly Rule[];
  /** Other rules whose weight has changed, so that the text comes first. */
  readonly reweighed: readonly Rule[];
  /** Whether the text is now the best for the plan. */
  readonly first: boolean;
  /** Why the text cannot be given, if it cannot. */
  readonly reason?: string;
}

const RATE = 0.2;
const MOST_UPDATES = 30;

/** Weights with which a text comes first, changing as little as will do; undefined if none are found. */
function favouring(
  plan: string | Plan,
  example: Example,
  settings: Settings,
): RuleSet | undefined {
  const wanted = comparable(example.lines.map(({ text }) => text).join(""));
  const own = derivationsOf(example, settings)[0].rules.map(({ name }) => name);
  let { rules } = settings;
  for (let update = 0; update < MOST_UPDATES; update++) {
    const [{ text }] = bestTexts(plan, { ...settings, rules });
    if (comparable(text.text) === wanted) return rules;
    const times = (names: readonly string[], rule: Rule): number =>
      names.filter((name) => name === rule.name).length;
    const lead = (rule: Rule): number => Math.sign(times(own, rule) - times(text.rules, rule));
    // Raising a rule of its own disturbs other texts less than lowering one of its rival's.
    const raising = rules.all.some((rule) => !isReferring(rule) && lead(rule) > 0);
    rules = ruleSet(
      rules.all.map((rule) =>
        lead(rule) === 0 || (raising && lead(rule) < 0 && !isReferring(rule))
          ? rule
          : weighted(rule, rule.weight + RATE * lead(rule))
      ),
    );
  }
  return undefined;
}

/** Learns what it takes to give a text for a plan. It throws if the plan is bad. */
export function teach(plan: string | Plan, text: string, options: Options = {}): Lesson {
  const settings = settle({ ...options, seed: undefined }, BUILTIN);
  const before = settings.rules.all;
  const book = new Rulebook(
    before.filter(({ support }) => support === undefined),
    before.filter(({ support }) => support !== undefined),
  );
  const example = new ExampleBuilder(settings).example({ plan, text });
  const inducer = new Inducer(book, settings);
  const study = (episode: Episode): Miss | undefined => {
    episode.parts.forEach(study);
    const result = inducer.derive(episode, true);
    return "cause" in result ? result : undefined;
  };
  const failure = mismatchOf(example) ?? episodesOf(example.tree, example.lines).map(study)[0];
  const taught = { ...settings, rules: book.rules };
  const miss = missOf(example, taught);
  if (miss) {
    const reason = (failure ?? miss).message;
    return { rules: settings.rules, learned: [], reweighed: [], first: false, reason };
  }
  const changed = new Set(
    book.learned.filter((rule) => !before.includes(rule)).map(({ name }) => name),
  );
  const favoured = favouring(plan, example, taught);
  const rules = favoured ?? book.rules;
  return {
    rules,
    learned: rules.all.filter(({ name }) => changed.has(name)),
    reweighed: rules.all.filter(({ name, weight }) =>
      !changed.has(name) && before.find((one) => one.name === name)!.weight !== weight
    ),
    first: favoured !== undefined,
  };
}
