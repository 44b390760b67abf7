/** The wordings that example texts show, in rounds that each account for more of the texts. */
import { groupBy } from "../diagnostics/grouping.ts";
import { counting, type Progress } from "../diagnostics/progress.ts";
import { english } from "../english/grammar.ts";
import { isFunctionWord, isNeutralVerb } from "../english/guess/words.ts";
import { writtenOrder } from "../english/write/order.ts";
import { hashText, mix, signature } from "../lf/equivalence.ts";
import { childOf, featureOf, type Node, nodesOf, someNode, withFeature } from "../lf/form.ts";
import { mark } from "../lexicalize/wording.ts";
import { realizeForm } from "../realize/realize.ts";
import { anchorsIn, type Associations, associationsOf } from "./anchors.ts";
import { type Clause, clausesAt } from "./clauses.ts";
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
import { type Sentence, sentencesIn, type Site } from "./sites.ts";

/** One use of a wording in a text. */
export interface Sighting extends Occurrence {
  readonly clause: Clause;
  readonly form: Node;
  /** The wording, with a mark in the place of each argument. */
  readonly text: string;
}

/** All that was read in the texts. */
export interface Reading {
  readonly mentions: ReadonlyMap<Example, readonly Mention[]>;
  /** Only for the examples that were parsed. */
  readonly sentences: ReadonlyMap<Example, readonly Sentence[]>;
  readonly sightings: readonly Sighting[];
  /** How many facts had a wording after each round. */
  readonly rounds: readonly number[];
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

/** Whether a mention is good for a slot: a part of an amount leaves its unit in the wording. */
function fills({ value, part }: Mention): boolean {
  return part === value || !/^["“]?[-+]?\d/.test(value) || !/^[\d.,]+$/.test(part);
}

function occurrencesOf(
  statement: Statement,
  sentence: Sentence,
  associations: Associations | undefined,
): Occurrence[] {
  const { predicate, values, example } = statement;
  const value = predicate.isYesNo ? undefined : values[predicate.hasSubject ? 1 : 0];
  const spelt = sentence.sites.filter(({ mention }) =>
    mention && mention.value === value && fills(mention)
  );
  const anchored = predicate.hasSubject && spelt.length === 0 && predicate.arity <= 2 &&
    (value === undefined || predicate.isCategorical);
  const shared = value !== undefined &&
    example.statements.some((other) =>
      other.predicate !== predicate && other.values.slice(1).includes(value)
    );
  return (anchored ? anchorsIn(sentence, statement, associations) : spelt).map((target) => (
    { statement, sentence, target, shared, clauses: clausesAt(target, statement) }
  ));
}

class Speller {
  readonly #texts = new Map<string, string | undefined>();

  /** A clause as a sentence; undefined if the grammar has none for it. */
  textOf(form: Node): string | undefined {
    const order = nodesOf(form).filter(({ hint }) => hint?.attachment)
      .sort((a, b) => a.hint!.position - b.hint!.position).map(({ hint }) => hint!.tag);
    const key = `${signature(form)} ${order}`;
    if (!this.#texts.has(key)) {
      const options = { scoring: writtenOrder, fallback: "none" } as const;
      const [said] = realizeForm(english(), withFeature(form, "mood", "dcl"), options).realizations;
      this.#texts.set(key, said?.text.replace(/\b([aA])n (?=\p{Co})/gu, "$1 "));
    }
    return this.#texts.get(key);
  }
}

/** "Ann and Bob are leaders" has no wording for Ann alone. */
function isSharedPlural({ target }: Occurrence, form: Node): boolean {
  const plural = (rel: string): boolean => featureOf(childOf(form, rel) ?? form, "num") === "pl";
  return target.conjunction !== undefined && form.pred === "be" &&
    (plural("Arg0") || plural("Arg1"));
}

/** "Has Kent to its north" does not say "has Kent". */
function dropsName({ statement: { predicate }, sentence }: Occurrence, form: Node): boolean {
  const isNaming = ({ pred, hint }: Node): boolean =>
    !!hint?.tag && pred.length > 2 && !isNeutralVerb(pred) && predicate.isNamedBy(pred);
  const isBare = nodesOf(form).every(({ pred }) => pred.length === 1 || isFunctionWord(pred));
  return isBare && sentence.sites.some(({ node }) => isNaming(node));
}

function sightingOf(occurrence: Occurrence, evidence: Evidence, speller: Speller): Sighting[] {
  const { predicate } = occurrence.statement;
  for (const clause of occurrence.clauses) {
    const form = evidence.formOf(occurrence, clause);
    const text = form && !isSharedPlural(occurrence, form) && !dropsName(occurrence, form) &&
      speller.textOf(form);
    if (!text) continue;
    const slots = occurrence.target.mention ? predicate.arity : 1;
    const whole = Array.from({ length: slots }, (_, at) => mark(at)).every((one) =>
      text.includes(one)
    );
    if (whole) return [{ ...occurrence, clause, form, text }];
  }
  return [];
}

/** Where two facts have one value, a clause is that of the fact that it names, or is known to word. */
function unshared(sightings: readonly Sighting[]): Sighting[] {
  const keyOf = ({ statement, text }: Sighting): string => `${statement.predicate.name}\n${text}`;
  const known = groupBy(sightings.filter(({ shared }) => !shared), keyOf);
  const weightOf = (one: Sighting): number =>
    (known.get(keyOf(one))?.length ?? 0) +
    (someNode(one.form, ({ pred, kind }) =>
        kind === "word" && pred !== "be" && one.statement.predicate.isNamedBy(pred))
      ? 1
      : 0);
  return [...groupBy(sightings, ({ target }) => target).values()].flatMap((rivals) => {
    if (!rivals[0].shared) return rivals;
    const most = Math.max(...rivals.map(weightOf));
    return most > 0 ? rivals.filter((one) => weightOf(one) === most) : [];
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

/** With `trusting`, the texts were written to teach, and so add nothing of their own. */
export function* reading(
  { examples, predicates }: Corpus,
  trusting: boolean = false,
): Generator<Progress, Reading> {
  const texted = examples.filter(({ text }) => text !== undefined);
  const mentions = new Map<Example, Mention[]>();
  yield* counting("aligning", texted, (example) => void mentions.set(example, mentionsIn(example)));
  const sentences = new Map<Example, Sentence[]>();
  yield* counting("parsing", sampleOf(texted), (example) => {
    sentences.set(example, sentencesIn(example, mentions.get(example)!));
  });
  const isUnspelt = (predicate: Predicate): boolean =>
    predicate.hasSubject && (predicate.arity === 1 || predicate.isYesNo ||
      (predicate.isCategorical && shareOf(
            predicate.statements.filter(({ example }) => mentions.has(example)),
            ({ example, values }) =>
              mentions.get(example)!.some(({ value }) => value === values[1]),
          ) < SPELT));
  const [speller, associations] = [new Speller(), new Map<Predicate, Associations>()];
  const rounds: number[] = [];
  let sightings: Sighting[] = [];
  for (const round of [1, 2]) {
    if (round > 1) {
      const spare = spareWords(sentences, sightings);
      for (const one of predicates.filter(isUnspelt)) {
        associations.set(one, associationsOf(one, spare));
      }
    }
    const occurrences: Occurrence[] = [];
    yield* counting(`round ${round}, taking clauses apart`, [...sentences], ([example, all]) => {
      for (const statement of example.statements) {
        const associated = associations.get(statement.predicate);
        occurrences.push(...all.flatMap((one) => occurrencesOf(statement, one, associated)));
      }
    });
    const evidence = new Evidence(occurrences, sentences, predicates, trusting);
    const found: Sighting[] = [];
    yield* counting(`round ${round}, weighing wordings`, occurrences, (occurrence) => {
      found.push(...sightingOf(occurrence, evidence, speller));
    });
    sightings = round > 1 ? unshared(found) : found.filter(({ shared }) => !shared);
    rounds.push(new Set(sightings.map(({ statement }) => statement)).size);
  }
  return { mentions, sentences, sightings, rounds };
}
