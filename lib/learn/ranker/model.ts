/** A ranker fitted to pairs, and its file. Edge bundles load this, so it imports no learner. */
import { memoizeWeakly } from "../../diagnostics/cache.ts";
import type { Model } from "../../pipeline/options.ts";
import type { Text } from "../../pipeline/text.ts";
import type { Plan } from "../../plan/plan.ts";
import { type NgramCounts, NgramModel } from "../../rank/ngram.ts";
import { ModelError } from "../../diagnostics/errors.ts";
import { type Fields, isObject } from "../../diagnostics/objects.ts";
import { delexicalizer, featuresOf } from "./features.ts";

/** A fitted ranker as plain JSON. `loadModel` makes it ready for use. */
export interface PlanModel {
  readonly format: "syndeton-model";
  readonly version: 1;
  readonly kind: "plans";
  /** The weights that steer the search, where they differ from the written ones. */
  readonly weights: Readonly<Record<string, number>>;
  /** The weights of a finished text's features, which are added to its score. */
  readonly rescoring: Readonly<Record<string, number>>;
  readonly ngrams: NgramCounts;
}

/** How many texts are rescored. Twice as many read no better, and take twice as long. */
const WINDOW = 8;

function isWeights(value: unknown): value is Record<string, number> {
  return isObject(value) && Object.values(value).every(Number.isFinite);
}

function isTrigrams(value: unknown): value is NgramCounts {
  const { order, words, grams }: Fields = isObject(value) ? value : {};
  if (order !== 3 || !Array.isArray(words) || !Array.isArray(grams)) return false;
  const fits = (one: number, at: number): boolean =>
    Number.isInteger(one) && (at % 4 === 3 ? one > 0 : one >= 0 && one < words.length);
  return grams.length % 4 === 0 && grams.every(fits) &&
    words.every((one) => typeof one === "string");
}

/** Reads the fields of a file whose format, version and kind have been checked. */
export function readPlanRanker({ weights, rescoring, ngrams }: Fields, file?: string): Model {
  const damaged = (part: string): ModelError =>
    new ModelError({ message: `this model's "${part}" is damaged; train it again`, file });
  if (!isWeights(weights)) throw damaged("weights");
  if (!isWeights(rescoring)) throw damaged("rescoring");
  if (!isTrigrams(ngrams)) throw damaged("ngrams");
  if (ngrams.grams.length === 0) return { weights, fitted: true };
  const [model, byFeature] = [new NgramModel(ngrams), new Map(Object.entries(rescoring))];
  const readerOf = memoizeWeakly(delexicalizer);
  const explain = ({ text }: Text, plan: Plan): Map<string, number> => {
    return new Map(
      featuresOf(readerOf(plan)(text), model)
        .map(([feature, value]) => [feature, value * (byFeature.get(feature) ?? 0)]),
    );
  };
  const score = (text: Text, plan: Plan): number =>
    [...explain(text, plan).values()].reduce((sum, part) => sum + part, text.score);
  return { weights, fitted: true, window: WINDOW, score, explain };
}
