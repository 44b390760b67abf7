/** Fits the hypertagger, the language models and the ranker to a treebank. */
import type { Progress } from "../diagnostics/progress.ts";
import { treebankTokensOf } from "../english/dependencies/tokens.ts";
import type { TreebankSentence } from "../formats/conllu.ts";
import { mix } from "../lf/equivalence.ts";
import type { Node } from "../lf/form.ts";
import { ngramsOf } from "../rank/ngram.ts";
import { Perceptron } from "../rank/perceptron.ts";
import { lookUp } from "../realize/lookup.ts";
import { viable } from "../realize/prune.ts";
import { type Realization, realizeForm, type RealizeOptions } from "../realize/realize.ts";
import { formOfTree } from "../english/dependencies/convert.ts";
import { type Example, exampleOf, tokensIn } from "./examples.ts";
import { WORD_MODEL } from "./features.ts";
import { treebankEnglish } from "./grammar.ts";
import { answerTo, type Decision, decisionsIn, Hypertagger } from "./hypertagger.ts";
import { countLanguage, type LanguageCounts, type LanguageModels } from "./language_models.ts";
import { type Factors, languageModels } from "./language_models.ts";
import { scoringOf } from "./model.ts";
import { featuresOf } from "./ranker.ts";
import { searchWith } from "./realization.ts";

/** A decision of the hypertagger, and the supertag that is right. */
interface TaggingExample {
  readonly decision: Decision;
  readonly answer: number;
}

/** A sentence of the treebank. It has an example if the grammar reproduces it. */
interface Item {
  readonly root: Node;
  readonly words: readonly string[];
  readonly fold: number;
  readonly glued: boolean;
  readonly example: Example | undefined;
  readonly taggings: readonly TaggingExample[];
}

/** An example, with a search and language models that were fitted without it. */
interface HeldOutExample extends Example {
  readonly root: Node;
  readonly search: RealizeOptions;
  readonly models: LanguageModels;
}

/** All of a model but the ranker's weights, and the examples from which to fit those. */
interface BaseModels {
  readonly hypertagger: Hypertagger;
  readonly counts: LanguageCounts;
  readonly heldOut: readonly HeldOutExample[];
}

/** A longer sentence is slow to learn from, and its form may be past the limit of nodes. */
const MOST_WORDS = 200;
const FOLDS = 5;
/** Sentences go to folds in this many runs, so that most of a document is in one fold. */
const RUNS = 100;
const TAGGER_EPOCHS = 2;
const EPOCHS = 4;
/** A derivation reproduces its sentence at this n-gram precision, which allows for a misspelling. */
const REPRODUCES = 0.6;
const BEAM = 3;
const RATE = 0.1;
/** How far the right sentence must outscore another, for each bigram that the other has wrong. */
const MARGIN = 1;

function shuffled<One>(items: readonly One[], seed: number): One[] {
  return items.map((item, at) => ({ item, key: mix(at + mix(seed + 1)) }))
    .sort((a, b) => a.key - b.key).map(({ item }) => item);
}

function lessonsIn({ form, used }: Example): TaggingExample[] {
  return decisionsIn(form, viable(form, lookUp(treebankEnglish(), form)))
    .map((decision) => ({ decision, answer: answerTo(decision, used) }))
    .filter(({ answer }) => answer >= 0);
}

function itemOf({ tree, words }: TreebankSentence, fold: number): Item {
  const root = formOfTree(tree);
  const nearest = exampleOf(root, words, { ...searchWith(undefined), fallback: "none" });
  const example = nearest && nearest.precision >= REPRODUCES ? nearest : undefined;
  return {
    root,
    words,
    fold,
    glued: !nearest,
    example,
    taggings: example ? lessonsIn(example) : [],
  };
}

function fitHypertagger(taggings: readonly TaggingExample[]): Hypertagger {
  const hypertagger = new Hypertagger();
  for (let epoch = 0; epoch < TAGGER_EPOCHS; epoch++) {
    for (const { decision, answer } of shuffled(taggings, epoch)) {
      hypertagger.learn(decision, answer);
    }
  }
  return hypertagger;
}

/**
 * The ranker must not learn to trust models that have seen its sentences, so each fold of the
 * treebank gets a hypertagger and language models that were fitted to the other folds.
 */
export function* fitBaseModels(
  sentences: readonly TreebankSentence[],
): Generator<Progress, BaseModels> {
  const total = sentences.length;
  const items: Item[] = [];
  for (const [done, sentence] of sentences.entries()) {
    yield { stage: "deriving the sentences", done, total };
    if (sentence.words.length > MOST_WORDS) continue;
    items.push(itemOf(sentence, Math.floor(done / Math.ceil(total / RUNS)) % FOLDS));
  }
  const heldOut: HeldOutExample[] = [];
  for (let fold = 0;; fold++) {
    yield { stage: "fitting the hypertagger and language models", done: fold, total: FOLDS + 1 };
    const others = items.filter((item) => item.fold !== fold);
    const hypertagger = fitHypertagger(others.flatMap(({ taggings }) => taggings));
    const counts = countLanguage(
      others.map(({ words }) => words.flatMap(treebankTokensOf)),
      others.flatMap(({ example }) => example ? [example.tokens] : []),
    );
    // The fold past the last leaves nothing out.
    if (fold === FOLDS) return { hypertagger, counts, heldOut };
    const search = { ...searchWith(hypertagger), relax: false };
    const models = languageModels(counts);
    for (const { root, words, example, glued } of items.filter((item) => item.fold === fold)) {
      // Glue has no slashes to go by, so it teaches the ranker what the grammar otherwise settles.
      const wanted = glued ? exampleOf(root, words, search) : example;
      if (wanted) {
        heldOut.push({ ...wanted, root, search: { ...search, beam: BEAM, n: BEAM }, models });
      }
    }
  }
}

function bigramsOf(tokens: readonly Factors[]): string[] {
  return ngramsOf(tokens.map(({ word }) => word), 2).map((pair) => pair.join(" "));
}

/** The realization to learn from: the best once each gains its margin, unless that one is right. */
function rivalIn(
  found: readonly Realization[],
  wanted: readonly Factors[],
): Realization | undefined {
  const right = new Set(bigramsOf(wanted));
  const [rival] = found.map((realization) => {
    const faults = bigramsOf(tokensIn(realization)).filter((pair) => !right.has(pair)).length;
    return { realization, faults, score: realization.score + MARGIN * faults };
  }).sort((a, b) => b.score - a.score);
  return rival?.faults ? rival.realization : undefined;
}

/** The weights of the ranker, by averaged perceptron. Each update follows a search of the chart. */
export function* fitRanker(
  { heldOut }: BaseModels,
  dependencies: boolean,
): Generator<Progress, Map<number, number>> {
  const perceptron = new Perceptron([[WORD_MODEL, 1]]);
  const total = EPOCHS * heldOut.length;
  for (let epoch = 0, done = 0; epoch < EPOCHS; epoch++) {
    for (const { root, search, models, form, derivation, tokens } of shuffled(heldOut, epoch)) {
      yield { stage: "fitting the ranker", done: done++, total };
      const ranking = { models, weights: perceptron.weights, dependencies };
      const found = realizeForm(treebankEnglish(), root, {
        ...search,
        scoring: scoringOf(ranking),
      });
      const guess = rivalIn(found.realizations, tokens);
      if (!guess) perceptron.learn();
      else {
        const guessed = featuresOf(found.form, ranking, guess.sign);
        perceptron.learn(featuresOf(form, ranking, derivation), guessed, RATE);
      }
    }
  }
  return perceptron.averaged();
}
