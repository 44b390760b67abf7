/** Fitting the sentence-plan ranker to pairs. */
import { hashText, mix } from "../../lf/equivalence.ts";
import { BUILTIN } from "../../pipeline/builtin.ts";
import { type Model, type Options, type Settings, settle } from "../../pipeline/options.ts";
import type { Realized } from "../../pipeline/alternatives.ts";
import { UNRANKED } from "../../pipeline/pipeline.ts";
import { lexicalized } from "../../pipeline/stages/lexicalize.ts";
import { run } from "../../pipeline/stage.ts";
import { printPlan } from "../../plan/notation.ts";
import type { Plan } from "../../plan/plan.ts";
import { countNgrams, type NgramCounts, NgramModel, ngramsOf } from "../../rank/ngram.ts";
import { contributionsOf } from "../../rank/tally.ts";
import { WRITTEN_WEIGHTS } from "../../rank/weights.ts";
import { isSyndetonError, PlanError } from "../../diagnostics/errors.ts";
import { type Pair, planOf } from "../pairs.ts";
import { counting, type Progress } from "../../diagnostics/progress.ts";
import { delexicalizer, featuresOf, wordsIn } from "./features.ts";
import { type Candidate, fitMargins, Numbering } from "./margins.ts";
import type { PlanModel } from "./model.ts";
import { overlapWith } from "./overlap.ts";

export interface Trained {
  readonly model: PlanModel;
  /** The pairs that could not be used, by position, each with the reason. */
  readonly skipped: ReadonlyMap<number, string>;
}

/** A plan with all the texts that are wanted for it. */
interface Group {
  readonly plan: Plan;
  readonly texts: string[];
  /** The alternatives that the searches have found so far, by their text. */
  readonly found: Map<string, Candidate>;
}

/** How many texts of a plan each search adds to those that are weighed. */
const WINDOW = 16;
/** From so many texts on, those that the rules only come near count in full. */
const BULK = 200;
/** Each round searches the next few plans with the weights of the round before. */
const PLANS_A_ROUND = { share: 0.2, least: 40, most: 1_000 };
/**
 * What a text costs for being glued or incomplete is not a matter of taste. Nor may reordering pay
 * in itself, or the search would turn facts round and back again: each pair of facts has its weight.
 */
const FIXED = /^(glued|omitted|replanned|seed|own-step|reordered|clauses-of-one-subject)$/;
/** From so many texts on, an n-gram that is seen once is left out. */
const MANY_TEXTS = 5_000;

/** A written feature with a small weight has large values, such as squares, and so must move in small steps. */
function unitOf(feature: string): number {
  return Object.hasOwn(WRITTEN_WEIGHTS, feature) && feature !== "later-wording"
    ? Math.min(1, 3 * Math.abs(WRITTEN_WEIGHTS[feature]))
    : 1;
}

/** A fault of style may come to matter little, but is never a merit. */
function bounded(feature: string, weight: number): number {
  const fault = Object.hasOwn(WRITTEN_WEIGHTS, feature) &&
    !/^(sentence|later-wording)$/.test(feature) && WRITTEN_WEIGHTS[feature] < 0;
  return fault ? Math.min(0, weight) : weight;
}

function* groupsOf(
  pairs: readonly Pair[],
  settings: Settings,
  skipped: Map<number, string>,
): Generator<Progress, Group[]> {
  const groups = new Map<string, Group>();
  yield* counting("reading", [...pairs.entries()], ([at, pair]) => {
    try {
      const plan = planOf(pair);
      const key = printPlan(plan);
      if (!groups.has(key)) {
        lexicalized(plan, settings);
        groups.set(key, { plan, texts: [], found: new Map() });
      }
      groups.get(key)!.texts.push(pair.text);
    } catch (error) {
      if (!isSyndetonError(error)) throw error;
      skipped.set(at, error.message);
    }
  });
  // A corpus is often sorted, and each round should see a fair sample of it.
  return [...groups].map(([key, group]) => ({ group, rank: mix(hashText(key)) }))
    .sort((a, b) => a.rank - b.rank).map(({ group }) => group);
}

function countsOf(groups: readonly Group[]): NgramCounts {
  const counts = countNgrams(function* (): Generator<string[]> {
    for (const { plan, texts } of groups) {
      for (const words of texts.map(delexicalizer(plan))) yield* ngramsOf(words);
    }
  }());
  if (groups.reduce((sum, { texts }) => sum + texts.length, 0) < MANY_TEXTS) return counts;
  return { ...counts, grams: counts.grams.filter((_, at, grams) => grams[at | 3] > 1) };
}

function rounded(
  weights: ReadonlyMap<string, number>,
  before: ReadonlyMap<string, number>,
): Record<string, number> {
  return Object.fromEntries(
    [...weights].map(([feature, weight]) => [feature, Math.round(1e3 * weight) / 1e3] as const)
      .filter(([feature, weight]) => weight !== (before.get(feature) ?? 0))
      .sort(([a], [b]) => a < b ? -1 : 1),
  );
}

/** Searches as `generate` will, but with no rescoring. */
function searching(options: Options, weights: ReadonlyMap<string, number>): Settings {
  const ranker: Model = {
    weights: Object.fromEntries(weights),
    fitted: true,
    score: ({ score }) => score,
    window: WINDOW,
  };
  return settle({ ...options, ranker, seed: undefined }, BUILTIN);
}

/** The texts that a ranker's `score` would choose among. */
function alternativesOf(plan: Plan, settings: Settings): Realized[] {
  const found = new Map<string, Realized>();
  for (const one of run(UNRANKED, plan, settings)) {
    if (one && !found.has(one.text.text) && found.set(one.text.text, one).size === WINDOW) break;
  }
  return [...found.values()];
}

/** Adds a plan's alternatives to those that are known, with the features that steer the search. */
function explore({ plan, texts, found }: Group, settings: Settings, names: Numbering): void {
  const overlapOf = overlapWith(texts.map(wordsIn));
  for (const { text: { text }, tally } of alternativesOf(plan, settings)) {
    const parts = contributionsOf(tally!);
    const free = parts.filter(({ feature }) => !FIXED.test(feature));
    found.set(text, {
      ...names.packed(free.map(({ feature, value }) => [feature, value * unitOf(feature)])),
      base: parts.reduce((sum, { feature, score }) => FIXED.test(feature) ? sum + score : sum, 0),
      overlap: overlapOf(wordsIn(text)),
    });
  }
}

/** Which rounds of a fit to run, counted from 1, and whether it ends with a model of finished texts. */
export interface Schedule {
  readonly first: number;
  readonly last: number;
  readonly rescoring: boolean;
  /** A weight that moves less than this stays as it was. */
  readonly noise?: number;
}

export const WHOLE: Schedule = { first: 1, last: 6, rescoring: true };

/** Fits the ranker that chooses among the texts of `options.rules`. It pauses before each plan. */
export function* training(
  pairs: readonly Pair[],
  options: Options = {},
  { first, last, rescoring: rescores, noise = 0 }: Schedule = WHOLE,
): Generator<Progress, Trained> {
  const settings = settle({ ...options, ranker: undefined }, BUILTIN);
  const skipped = new Map<number, string>();
  const groups = yield* groupsOf(pairs, settings, skipped);
  if (groups.length === 0) {
    throw new PlanError({
      message: `there is no pair to train on${skipped.has(0) ? `: ${skipped.get(0)}` : ""}`,
    });
  }
  const written = new Map([
    ...settings.weights,
    ...settings.rules.all.map(({ name, weight }) => [`rule:${name}`, weight] as const),
  ]);
  const initial = new Map([...written, ...Object.entries(options.ranker?.weights ?? {})]);
  let weights = initial;
  const names = new Numbering();
  const bulk = Math.min(1, 0.3 + (pairs.length - skipped.size) / BULK);
  const { share, least, most } = PLANS_A_ROUND;
  const length = Math.min(groups.length, most, Math.max(least, Math.ceil(share * groups.length)));
  let next = (first - 1) * length;
  const take = (): Group[] => Array.from({ length }, () => groups[next++ % groups.length]);
  for (let round = first; round <= last; round++) {
    const current = searching(options, weights);
    const stage = `round ${round} of ${last}`;
    yield* counting(
      `${stage}, searching`,
      take(),
      (group) => explore(group, current, names),
    );
    const lists = groups.map(({ found }) => [...found.values()]).filter(({ length }) => length > 0);
    const inUnits = new Map(
      [...weights].map(([feature, weight]) => [feature, weight / unitOf(feature)]),
    );
    const fitted = yield* fitMargins(`${stage}, weighing`, lists, names, inUnits, bulk);
    weights = new Map(
      [...fitted].map(([feature, weight]) => [feature, bounded(feature, weight * unitOf(feature))]),
    );
  }

  weights = new Map([...weights].map(([feature, weight]) => {
    const before = initial.get(feature) ?? 0;
    return [feature, Math.abs(weight - before) < noise ? before : weight];
  }));
  const steering = {
    format: "syndeton-model",
    version: 1,
    kind: "plans",
    weights: rounded(weights, written),
  } as const;
  if (!rescores) return { model: { ...steering, rescoring: {}, ngrams: countsOf([]) }, skipped };

  // A text is scored by the n-grams of the other half, since its own would flatter the model.
  const halves = [0, 1].map((half) => groups.filter((_, at) => at % 2 === half));
  const models = halves.map((half) => new NgramModel(countsOf(half)));
  const final = searching(options, weights);
  const lists: Candidate[][] = [];
  const textual = new Numbering();
  yield* counting("rescoring, searching", take(), (group) => {
    const [wordsOf, model] = [delexicalizer(group.plan), models[1 - groups.indexOf(group) % 2]];
    const overlapOf = overlapWith(group.texts.map(wordsIn));
    lists.push(
      alternativesOf(group.plan, final).map(({ text: { text }, score }) => (
        {
          ...textual.packed(featuresOf(wordsOf(text), model)),
          base: score,
          overlap: overlapOf(wordsIn(text)),
        }
      )),
    );
  });
  const rescoring = yield* fitMargins("rescoring, weighing", lists, textual, new Map(), bulk);
  const model: PlanModel = {
    ...steering,
    rescoring: rounded(rescoring, new Map()),
    ngrams: countsOf(groups),
  };
  return { model, skipped };
}
