/** A model fitted to a treebank, and its file. */
import { writtenOrder } from "../english/write/order.ts";
import type { Model } from "../pipeline/options.ts";
import type { NgramCounts } from "../rank/ngram.ts";
import type { Scored, Scorer, Scoring } from "../realize/sign.ts";
import { ModelError } from "../diagnostics/errors.ts";
import { type Fields, isObject } from "../diagnostics/objects.ts";
import { Hypertagger, TAGGER_SIZE } from "./hypertagger.ts";
import { type LanguageCounts, languageModels } from "./language_models.ts";
import { Ranker, type Ranking } from "./ranker.ts";

export interface TreebankModel {
  readonly hypertagger: Hypertagger;
  readonly ranking: Ranking;
}

/** A weight is written as a whole number of these parts. */
const PARTS = 100;
/** The weight of the model beside the written order, which holds an author's own words in place. */
const BESIDE_WRITTEN = 0.02;

interface Blended extends Scored {
  readonly main: Scored;
  readonly minor: Scored;
}

/** The score of one scoring, plus `share` times that of another. */
export function blend(mainOf: Scoring, minorOf: Scoring, share: number): Scoring {
  const both = (main: Scored, minor: Scored): Blended => (
    { score: main.score + share * minor.score, main, minor }
  );
  return (form): Scorer<Blended> => {
    const [a, b] = [mainOf(form), minorOf(form)];
    return {
      word: (instance) => both(a.word(instance), b.word(instance)),
      step: (step, left, right, edge) =>
        both(
          a.step(step, left.main, right?.main, edge),
          b.step(step, left.minor, right?.minor, edge),
        ),
      finish: ({ main, minor }) =>
        (a.finish?.(main) ?? main.score) + share * (b.finish?.(minor) ?? minor.score),
    };
  };
}

export function scoringOf(ranking: Ranking): Scoring {
  return (form) => new Ranker(form, ranking);
}

/** Weights in pairs: the gap from the feature before, then the weight. */
function pack(weights: Iterable<readonly [number, number]>): number[] {
  const packed: number[] = [];
  let before = 0;
  for (const [feature, weight] of weights) {
    const rounded = Math.round(weight * PARTS);
    if (rounded === 0) continue;
    packed.push(feature - before, rounded);
    before = feature;
  }
  return packed;
}

function* unpack(packed: readonly number[]): Generator<[number, number]> {
  for (let at = 0, feature = 0; at + 1 < packed.length; at += 2) {
    yield [feature += packed[at], packed[at + 1] / PARTS];
  }
}

export function treebankFile(
  { hypertagger, counts }: { readonly hypertagger: Hypertagger; readonly counts: LanguageCounts },
  weights: ReadonlyMap<number, number>,
  dependencies: boolean = true,
): Fields {
  return {
    format: "syndeton-model",
    version: 1,
    kind: "treebank",
    dependencies,
    hypertagger: pack(hypertagger.weights.entries()),
    ranker: pack([...weights].sort(([a], [b]) => a - b)),
    ...counts,
  };
}

function isIntegers(value: unknown): value is readonly number[] {
  return Array.isArray(value) && value.every(Number.isInteger);
}

function isCounts(value: unknown): value is NgramCounts {
  if (!isObject(value) || value.order !== 3) return false;
  const { words, grams } = value;
  return Array.isArray(words) && words.every((word) => typeof word === "string") &&
    isIntegers(grams) && grams.length % 4 === 0 &&
    grams.every((one, at) => at % 4 === 3 ? one > 0 : one >= 0 && one < words.length);
}

function partOf<Part>(
  fields: Fields,
  name: string,
  fits: (value: unknown) => value is Part,
  file: string | undefined,
): Part {
  const value = fields[name];
  if (fits(value)) return value;
  throw new ModelError({ message: `this model's "${name}" is damaged; train it again`, file });
}

function readRanking(fields: Fields, file: string | undefined): Ranking {
  const [word, tag, supertag] = ["word", "tag", "supertag"]
    .map((name) => partOf(fields, name, isCounts, file));
  return {
    models: languageModels({ word, tag, supertag }),
    weights: new Map(unpack(partOf(fields, "ranker", isIntegers, file))),
    dependencies: fields.dependencies !== false,
  };
}

/** Reads the fields of a file whose format, version and kind have been checked. */
export function readTreebankModel(fields: Fields, file?: string): TreebankModel {
  const table = new Float32Array(TAGGER_SIZE);
  for (const [slot, weight] of unpack(partOf(fields, "hypertagger", isIntegers, file))) {
    table[slot] = weight;
  }
  return { hypertagger: new Hypertagger(table), ranking: readRanking(fields, file) };
}

/** The model as `generate` uses it: to order whatever the wordings and the rules leave open. */
export function readTreebankRanker(fields: Fields, file?: string): Model {
  return { scoring: blend(writtenOrder, scoringOf(readRanking(fields, file)), BESIDE_WRITTEN) };
}
