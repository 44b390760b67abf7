/** The wordings that parsed texts show. */
import { groupBy } from "../diagnostics/grouping.ts";
import { english } from "../english/grammar.ts";
import { isFunctionWord, isNeutralVerb } from "../english/guess/words.ts";
import { writtenOrder } from "../english/write/order.ts";
import { signature } from "../lf/equivalence.ts";
import { childOf, featureOf, type Node, nodesOf, someNode, withFeature } from "../lf/form.ts";
import { mark } from "../lexicalize/wording.ts";
import { realizeForm } from "../realize/realize.ts";
import { anchorsIn, type Associations } from "./anchors.ts";
import { type Clause, clausesAt } from "./clauses.ts";
import type { Statement } from "./corpus.ts";
import type { Evidence, Occurrence } from "./evidence.ts";
import type { Mention } from "./mentions.ts";
import type { Sentence } from "./sites.ts";

/** One use of a wording in a text. */
export interface Sighting extends Omit<Occurrence, "clauses"> {
  readonly clause: Omit<Clause, "verb">;
  readonly form: Node;
  /** The wording, with a mark in the place of each argument. */
  readonly text: string;
}

/** Whether a mention is good for a slot: a part of an amount leaves its unit in the wording. */
function fills({ value, part }: Mention): boolean {
  return part === value || !/^["“]?[-+]?\d/.test(value) || !/^[\d.,]+$/.test(part);
}

export function occurrencesOf(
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

export class Speller {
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

export function sightingOf(
  occurrence: Occurrence,
  evidence: Evidence,
  speller: Speller,
): Sighting[] {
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
    if (!whole) continue;
    // A large corpus has many sightings, so none keeps the words of its clauses.
    const { clauses: _clauses, ...place } = occurrence;
    const { verb: _verb, ...rest } = clause;
    return [{ ...place, clause: rest, form, text }];
  }
  return [];
}

/** Where two facts have one value, a clause is that of the fact that it names, or is known to word. */
export function unshared(sightings: readonly Sighting[]): Sighting[] {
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
