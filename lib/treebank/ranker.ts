/** Scores signs by the weights of their features, and lists the features of a finished one. */
import { printBare } from "../ccg/category.ts";
import type { Schema } from "../ccg/schemas.ts";
import { memoizeWeakly } from "../diagnostics/cache.ts";
import { hashText } from "../lf/equivalence.ts";
import type { FlatForm } from "../lf/flatten.ts";
import { END, START } from "../rank/ngram.ts";
import type { Instance } from "../realize/edge.ts";
import type { Scored, Scorer } from "../realize/sign.ts";
import * as templates from "./features.ts";
import { type Factors, factorsOf, type LanguageModels } from "./language_models.ts";
import { HEAD_FIRST, HEAD_LAST, highest, LEFT_SIBLINGS, type Member } from "./members.ts";
import { membersOf, type Pairing, sumPairs } from "./members.ts";
import { supertagOf, type Traits, traitsOf } from "./traits.ts";

export interface Ranking {
  readonly models: LanguageModels;
  readonly weights: ReadonlyMap<number, number>;
  /** Whether it has the head-dependent and sibling ordering features. */
  readonly dependencies: boolean;
}

/** A token of this input, numbered from 1, with its ids in the language models. */
interface Token extends templates.Token {
  readonly id: number;
  readonly wordId: number;
  readonly tagId: number;
  readonly supertagId: number;
  readonly tagContextId: number;
}

interface Phrase extends Scored {
  /** Its first two tokens and its last two. The inner ones are absent if it has only one. */
  readonly first: Token;
  readonly second: Token | undefined;
  readonly lastButOne: Token | undefined;
  readonly last: Token;
  readonly members: readonly Member[];
  readonly category: number;
}

/** What scoring needs of a step, and of the edge that it builds. */
interface Move {
  readonly rule: string;
  readonly instance: Instance | undefined;
}
interface Result {
  readonly schema: Schema;
}

/** A fifth way to pair two words, beside those of `Pairing`. */
const NEIGHBOURS = 4;

const categoryOf = memoizeWeakly(({ category }: Schema): number => hashText(printBare(category)));

/** The scorer for one input. Each trigram and each pair of words is weighed only once. */
export class Ranker implements Scorer<Phrase> {
  readonly #form: FlatForm;
  readonly #traits: readonly Traits[];
  readonly #ranking: Ranking;
  readonly #record: [number, number][] | undefined;
  readonly #tokens = new Map<string, Token>();
  readonly #grams = new Map<number, number>();
  readonly #pairs = new Map<number, number>();
  readonly #rules = new Map<Instance, number>();

  /** With a `record`, it writes down every feature that it weighs, and remembers none. */
  constructor(form: FlatForm, ranking: Ranking, record?: [number, number][]) {
    this.#form = form;
    this.#traits = traitsOf(form);
    this.#ranking = ranking;
    this.#record = record;
  }

  word(instance: Instance): Phrase {
    const { word, entry, schema } = instance;
    const members = membersOf(this.#form, instance);
    const traits = members.at(0)?.traits;
    const [phrase, ...rest] = factorsOf(word!).map((one) => this.#alone(this.#token(one)));
    const { score, first, second, lastButOne, last } = rest.reduce(
      (left, right) => this.#join(left, right, 0, [], 0),
      phrase,
    );
    const lexical = templates.lexicalFeatures(hashText(supertagOf(entry)), first, traits);
    return {
      score: score + this.#weigh(lexical) + this.#add(templates.COST, entry.cost + word!.cost),
      first,
      second,
      lastButOne,
      last,
      members,
      category: categoryOf(schema),
    };
  }

  step({ rule, instance }: Move, left: Phrase, right: Phrase | undefined, result: Result): Phrase {
    const category = categoryOf(result.schema);
    if (right) {
      const joining = templates.binaryFeature(hashText(rule), left.category, right.category);
      const order = this.#ranking.dependencies
        ? sumPairs(left.members, right.members, this.#order)
        : 0;
      const members = highest(left.members, right.members);
      return this.#join(left, right, this.#add(joining, 1) + order, members, category);
    }
    const { first, second, lastButOne, last, members } = left;
    const score = left.score + (instance ? this.#rule(instance) : 0);
    return { score, first, second, lastButOne, last, members, category };
  }

  finish({ score, first, second, lastButOne, last, category }: Phrase): number {
    const [start, end] = [START, END].map((word) =>
      this.#token({ word, tag: word, supertag: word })
    );
    return score + this.#add(templates.rootFeature(category), 1) +
      this.#seam(start, start, first, second) + this.#gram(lastButOne ?? start, last, end, 1);
  }

  #add(feature: number, value: number): number {
    this.#record?.push([feature, value]);
    return value * (this.#ranking.weights.get(feature) ?? 0);
  }

  #weigh(features: readonly number[], times: number = 1): number {
    let score = 0;
    for (const feature of features) score += this.#add(feature, times);
    return score;
  }

  #token({ word, tag, supertag }: Factors): Token {
    const key = `${word} ${tag} ${supertag}`;
    let token = this.#tokens.get(key);
    if (token) return token;
    const { models } = this.#ranking;
    token = {
      id: this.#tokens.size + 1,
      word: hashText(word),
      tag: hashText(tag),
      wordId: models.word.idOf(word),
      tagId: models.tag.idOf(tag),
      supertagId: models.supertag.idOf(supertag),
      tagContextId: models.supertag.idOf(tag),
    };
    this.#tokens.set(key, token);
    return token;
  }

  #alone(token: Token): Phrase {
    return {
      score: this.#gram(undefined, undefined, token, 1),
      first: token,
      second: undefined,
      lastButOne: undefined,
      last: token,
      members: [],
      category: 0,
    };
  }

  /** The score of `c` after as much of its history as is known. */
  #gram(a: Token | undefined, b: Token | undefined, c: Token, times: number): number {
    const key = ((a?.id ?? 0) * 0x10000 + (b?.id ?? 0)) * 0x10000 + c.id;
    const known = this.#grams.get(key);
    if (known !== undefined) return times * known;
    const { word, tag, supertag } = this.#ranking.models;
    const history = a && b ? [b, a] : b ? [b] : [];
    const tags = b ? [c.tagContextId, b.tagContextId] : [c.tagContextId];
    const words = word.logProbability(c.wordId, history.map(({ wordId }) => wordId));
    const parts = tag.logProbability(c.tagId, history.map(({ tagId }) => tagId));
    const score = this.#add(templates.WORD_MODEL, times * words) +
      this.#add(templates.TAG_MODEL, times * parts) +
      this.#add(templates.SUPERTAG_MODEL, times * supertag.logProbability(c.supertagId, tags)) +
      this.#weigh(templates.ngramFeatures(a, b, c), times);
    if (!this.#record) this.#grams.set(key, times * score);
    return score;
  }

  /** What a phrase's first two tokens gain by learning their history. */
  #seam(a: Token | undefined, b: Token, c: Token, d: Token | undefined): number {
    const gain = this.#gram(a, b, c, 1) + this.#gram(undefined, undefined, c, -1);
    return d ? gain + this.#gram(b, c, d, 1) + this.#gram(undefined, c, d, -1) : gain;
  }

  #join(
    left: Phrase,
    right: Phrase,
    gain: number,
    members: readonly Member[],
    category: number,
  ): Phrase {
    const seam = this.#seam(left.lastButOne, left.last, right.first, right.second);
    return {
      score: left.score + right.score + seam + gain,
      first: left.first,
      second: left.second ?? right.first,
      lastButOne: right.lastButOne ?? left.last,
      last: right.last,
      members,
      category,
    };
  }

  #rule(instance: Instance): number {
    let score = this.#rules.get(instance);
    if (score !== undefined) return score;
    const { entry, schema, bindings, key } = instance;
    const own = this.#traits[bindings[schema.sought] ?? key?.nominal ?? 0];
    score = this.#weigh(templates.unaryFeatures(hashText(supertagOf(entry)), own)) +
      this.#add(templates.COST, entry.cost);
    if (!this.#record) this.#rules.set(instance, score);
    return score;
  }

  readonly #order = (a: Member, b: Member, pairing: Pairing, nearest: boolean): number =>
    this.#pair(a, b, pairing) + (nearest ? this.#pair(a, b, NEIGHBOURS) : 0);

  #pair({ id: i, traits: a }: Member, { id: j, traits: b }: Member, kind: number): number {
    const key = (i * this.#form.predications.length + j) * 5 + kind;
    let score = this.#pairs.get(key);
    if (score !== undefined) return score;
    const head = a.nominal >= 0 && b.head === a.nominal ? a : this.#traits[a.head];
    score = this.#weigh(
      kind === NEIGHBOURS
        ? templates.neighbourFeatures(head, a, b)
        : kind === HEAD_FIRST
        ? templates.headFeatures(a, b, false)
        : kind === HEAD_LAST
        ? templates.headFeatures(b, a, true)
        : templates.siblingFeatures(head, a, b, kind === LEFT_SIBLINGS),
    );
    if (!this.#record) this.#pairs.set(key, score);
    return score;
  }
}

/** A derivation apart from its chart. Every sign is one. */
export interface Derived {
  readonly step: Move;
  readonly edge: Result;
  readonly left: Derived | undefined;
  readonly right: Derived | undefined;
}

/** The features of a whole sentence, with their values. */
export function featuresOf(form: FlatForm, ranking: Ranking, whole: Derived): [number, number][] {
  const record: [number, number][] = [];
  const ranker = new Ranker(form, ranking, record);
  const replay = ({ step, edge, left, right }: Derived): Phrase =>
    left
      ? ranker.step(step, replay(left), right && replay(right), edge)
      : ranker.word(step.instance!);
  ranker.finish(replay(whole));
  return record;
}
