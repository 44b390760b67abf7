/** Reading example texts: first with no model, and then again with each round's. */
import { groupBy } from "../diagnostics/grouping.ts";
import { counting, type Progress } from "../diagnostics/progress.ts";
import { hashText, mix, signature } from "../lf/equivalence.ts";
import { type Node, nodesOf } from "../lf/form.ts";
import { type Associations, associationsOf } from "./anchors.ts";
import {
  categoryOf,
  type Corpus,
  type Example,
  type Predicate,
  shareOf,
  type Statement,
} from "./corpus.ts";
import { Evidence, type Occurrence } from "./evidence.ts";
import { type Mention, mentionsIn } from "./mentions.ts";
import { Realigner } from "./realignment.ts";
import { occurrencesOf, type Sighting, sightingOf, Speller, unshared } from "./sightings.ts";
import { type Sentence, sentencesIn, type Site } from "./sites.ts";

/** All that was read in the texts. */
export interface Reading {
  readonly mentions: ReadonlyMap<Example, readonly Mention[]>;
  /** Only for the examples that were parsed, each in the parse that was last chosen. */
  readonly sentences: ReadonlyMap<Example, readonly Sentence[]>;
  readonly sightings: readonly Sighting[];
}

/** How many facts of the texts have been found with their wording. */
export function alignedIn({ sightings }: Reading): number {
  return new Set(sightings.map(({ statement }) => statement)).size;
}

/** Parsing stops for a fact that has so many texts, for each of its values if it has few, and for each subject. */
const ENOUGH = { predicate: 150, category: 80, subject: 3, least: 1_000 } as const;
/** A fact whose value is spelt in fewer of its texts than this is said in other words. */
const SPELT = 0.3;

/** The examples worth parsing. Short ones come first, since they are parsed faster and better. */
function sampleOf(examples: readonly Example[]): Example[] {
  const seen = new Map<string, number>();
  const keysOf = (statement: Statement): [string, number][] => {
    const { predicate, values: [subject] } = statement;
    return [
      [predicate.name, ENOUGH.predicate],
      [`${predicate.name}\n${subject}`, ENOUGH.subject],
      [
        `${predicate.name}\n\n${categoryOf(statement)}`,
        predicate.isCategorical ? ENOUGH.category : 0,
      ],
    ];
  };
  const ranked = examples.map((example) => ({
    example,
    rank: example.statements.length + (mix(hashText(example.text!)) >>> 0) / 2 ** 31,
  })).sort((a, b) => a.rank - b.rank);
  return ranked.map(({ example }) => example).filter(({ statements }, at) => {
    const keys = statements.flatMap(keysOf);
    if (at >= ENOUGH.least && keys.every(([key, enough]) => (seen.get(key) ?? 0) >= enough)) {
      return false;
    }
    for (const [key] of keys) seen.set(key, (seen.get(key) ?? 0) + 1);
    return true;
  });
}

/** The words of each example that no sighting accounts for. */
function spareWords(
  sentences: Reading["sentences"],
  sightings: readonly Sighting[],
): Map<Example, Site[]> {
  const used = groupBy(sightings, ({ sentence }) => sentence);
  return new Map([...sentences].map(([example, all]) => [
    example,
    all.flatMap((sentence) => {
      const taken = used.get(sentence)?.filter(({ target }) => target.mention)
        .flatMap(({ form }) => nodesOf(form).map(({ pred }) => pred));
      return sentence.sites.filter(({ node }) => !taken?.includes(node.pred));
    }),
  ]));
}

export class Reader {
  readonly #corpus: Corpus;
  readonly #trusting: boolean;
  readonly #speller = new Speller();
  readonly #realigner = new Realigner();
  readonly #mentions = new Map<Example, Mention[]>();
  readonly #sentences = new Map<Example, readonly Sentence[]>();
  readonly #associations = new Map<Predicate, Associations>();
  #evidence: Evidence | undefined;
  #sightings: readonly Sighting[] = [];

  /** With `trusting`, the texts were written to teach, and so add nothing of their own. */
  constructor(corpus: Corpus, trusting: boolean = false) {
    [this.#corpus, this.#trusting] = [corpus, trusting];
  }

  /** The wordings of the values that are spelt out, and then of those that the other words go with. */
  *first(): Generator<Progress, Reading> {
    const mentions = this.#mentions;
    const texted = this.#corpus.examples.filter(({ text }) => text !== undefined);
    yield* counting(
      "aligning",
      texted,
      (example) => void mentions.set(example, mentionsIn(example)),
    );
    yield* counting("parsing", sampleOf(texted), (example) => {
      this.#sentences.set(example, sentencesIn(example, mentions.get(example)!));
    });
    this.#sightings = (yield* this.#sighted()).filter(({ shared }) => !shared);
    this.#associate();
    return this.#reading(unshared(yield* this.#sighted()));
  }

  /** Reads each sentence in the parse that the last round explains best. `kept` are the sightings of its wordings. */
  *again(kept: readonly Sighting[]): Generator<Progress, Reading> {
    const model = this.#realigner;
    model.learn(kept);
    const aligned = new Set(this.#sightings.map(({ statement }) => statement));
    const isSought = ({ statement }: Occurrence): boolean =>
      !aligned.has(statement) && model.knowsMoreOf(statement.predicate);
    yield* counting("parsing again", [...this.#sentences], ([example, all]) => {
      const occurrencesIn = (one: Sentence): Occurrence[] => this.#occurrences(example, [one]);
      const reread = (one: Sentence): Sentence =>
        occurrencesIn(one).some(isSought)
          ? model.bestParse(one, occurrencesIn, this.#evidence!)
          : one;
      this.#sentences.set(example, all.map(reread));
    });
    this.#associate();
    return this.#reading(unshared(yield* this.#sighted()));
  }

  #reading(sightings: readonly Sighting[]): Reading {
    this.#sightings = sightings;
    return { mentions: this.#mentions, sentences: this.#sentences, sightings };
  }

  #isUnspelt(predicate: Predicate): boolean {
    const mentions = this.#mentions;
    return predicate.hasSubject && (predicate.arity === 1 || predicate.isYesNo ||
      (predicate.isCategorical && shareOf(
            predicate.statements.filter(({ example }) => mentions.has(example)),
            ({ example, values }) =>
              mentions.get(example)!.some(({ value }) => value === values[1]),
          ) < SPELT));
  }

  #associate(): void {
    const spare = spareWords(this.#sentences, this.#sightings);
    for (const one of this.#corpus.predicates.filter((one) => this.#isUnspelt(one))) {
      this.#associations.set(one, associationsOf(one, spare));
    }
  }

  #occurrences({ statements }: Example, sentences: readonly Sentence[]): Occurrence[] {
    return statements.flatMap((statement) =>
      sentences.flatMap((one) =>
        occurrencesOf(statement, one, this.#associations.get(statement.predicate))
      )
    );
  }

  *#sighted(): Generator<Progress, Sighting[]> {
    const occurrences: Occurrence[] = [];
    yield* counting("taking clauses apart", [...this.#sentences], ([example, all]) => {
      occurrences.push(...this.#occurrences(example, all));
    });
    const { predicates } = this.#corpus;
    const evidence = new Evidence(occurrences, this.#sentences, predicates, this.#trusting);
    const found: Sighting[] = [];
    // The sightings of one wording share its form.
    const forms = new Map<string, Node>();
    yield* counting("weighing wordings", occurrences, (occurrence) => {
      for (const one of sightingOf(occurrence, evidence, this.#speller)) {
        const key = `${one.statement.predicate.name}\n${one.text}\n${signature(one.form)}`;
        found.push({ ...one, form: forms.get(key) ?? forms.set(key, one.form).get(key)! });
      }
    });
    this.#evidence = evidence;
    return found;
  }
}
