/** The last resort of lookup: entries matched on less than their whole meaning. */
import { type Entry, type Grammar, OWN, type Term, type Word } from "../../ccg/grammar.ts";
import type { FlatForm, Predication } from "../../lf/flatten.ts";
import { nearest } from "../../diagnostics/suggest.ts";
import type { Instance, Mismatch } from "../edge.ts";
import { entryMatcher } from "../lookup.ts";
import { wordsFor } from "../views.ts";

/** An entry with more terms than this to relax is too far from the input. */
const MOST_MISMATCHES = 4;
/** After this many relaxed entries for one input, a word stands on its predicate alone. */
const MOST_TRIALS = 3_000;

const SPELLED: Entry = {
  name: "spelled",
  category: { target: { type: "word", features: new Map() }, args: [] },
  meaning: [],
  cost: 0,
};

/** The predications that none of the instances covers. */
export function uncoveredBy(form: FlatForm, instances: readonly Instance[]): Predication[] {
  const covered = new Uint8Array(form.predications.length);
  for (const { covers } of instances) for (const position of covers) covered[position] = 1;
  return form.predications.filter(({ position }) => covered[position] === 0);
}

/** A word that says one predicate and combines with nothing. */
function alone(grammar: Grammar, word: Word, key: Predication): Instance {
  const { schema } = grammar.schemas.intern(SPELLED.category);
  return { entry: word.entry, word, schema, bindings: [], covers: [key.position], key };
}

function spelled(grammar: Grammar, form: FlatForm, key: Predication): Instance[] {
  const literal = form.nominals[key.nominal].node.kind === "literal";
  const text = literal ? key.value : grammar.lexicon.spell?.(key.value);
  if (text === undefined) return [];
  return [alone(grammar, { form: text, pred: key.value, entry: SPELLED, cost: 0, literal }, key)];
}

function fits(term: Term, { kind, name, value }: Predication): boolean {
  return term.kind === kind && term.name === name &&
    (typeof term.value !== "string" || term.value === OWN || term.value === value);
}

/** Whether a predication that nothing matches could be a term misnamed, or given a wrong value. */
function resembles(term: Term, orphan: Predication): boolean {
  if (term.kind !== orphan.kind || fits(term, orphan)) return false;
  if (term.kind !== "feature" || term.name === orphan.name) return term.kind !== "pred";
  return fits(term, { ...orphan, name: term.name }) && !!nearest(orphan.name, [term.name]);
}

function relax(entry: Entry, mismatches: readonly Mismatch[]): Entry {
  const meaning = entry.meaning.flatMap((term): Term[] => {
    const mismatch = mismatches.find(({ wanted }) => wanted === term);
    if (!mismatch?.found) return mismatch ? [] : [term];
    const { name, value } = mismatch.found;
    return [typeof term.value === "string" ? { ...term, name, value } : { ...term, name }];
  });
  return { ...entry, meaning };
}

/** Matches entries against an input once some of their terms are dropped or renamed. */
class RelaxedMatcher {
  readonly #grammar: Grammar;
  readonly #form: FlatForm;
  readonly #orphans: readonly Predication[];
  readonly #matches: ReturnType<typeof entryMatcher>;
  #trials = 0;

  constructor(grammar: Grammar, form: FlatForm, orphans: readonly Predication[]) {
    this.#grammar = grammar;
    this.#form = form;
    this.#orphans = orphans;
    this.#matches = entryMatcher(grammar, form);
  }

  /** The entries for a predicate that need the least relaxing, and cover most once relaxed. */
  predicate(key: Predication): Instance[] {
    const words = wordsFor(this.#grammar, this.#form, key);
    const near = this.#orphans.filter((one) => [one.nominal, one.target].includes(key.nominal));
    const mendings = (terms: readonly Term[]): Mismatch[][] =>
      terms.reduce<Mismatch[][]>(
        (rests, wanted) =>
          [undefined, ...near.filter((one) => resembles(wanted, one)).slice(0, 2)]
            .flatMap((found) => rests.map((rest) => [...rest, { wanted, found }])),
        [[]],
      );
    const lacks = words.map(({ entry }) => this.#lacking(entry, key));
    for (let count = 1; count <= MOST_MISMATCHES; count++) {
      const found = words.flatMap((word, i) => {
        // A term may also fail where it stands, though the input has its like.
        const choices = lacks[i].length === count
          ? [lacks[i]]
          : lacks[i].length !== count - 1
          ? []
          : word.entry.meaning.filter((term) => term.kind !== "pred" && !lacks[i].includes(term))
            .map((term) => [...lacks[i], term]);
        return choices.flatMap(mendings).flatMap((one) => this.#match(word.entry, word, key, one));
      });
      const widest = found.reduce((most, { covers }) => Math.max(most, covers.length), 0);
      if (widest > 0) return found.filter(({ covers }) => covers.length === widest);
    }
    if (words.length > 0) return words.map((word) => alone(this.#grammar, word, key));
    return spelled(this.#grammar, this.#form, key);
  }

  /** The words and rules that would cover a relation or feature if it were named otherwise. */
  orphan(found: Predication): Instance[] {
    const [grammar, form] = [this.#grammar, this.#form];
    const trials = (entry: Entry, word: Word | undefined, key: Predication): Instance[] =>
      entry.meaning.filter((wanted) => resembles(wanted, found))
        .flatMap((wanted) => this.#match(entry, word, key, [{ wanted, found }]))
        .filter(({ covers }) => covers.includes(found.position));
    // A word that has its own argument does not take another in its place.
    const lacked = ({ mismatches }: Instance): boolean =>
      !form.nominals[found.nominal].predications.some((one) => fits(mismatches![0].wanted, one));
    const inflected = [found.nominal, found.target]
      .flatMap((at) => form.nominals[at]?.predications.filter(({ kind }) => kind === "pred") ?? [])
      .flatMap((key) =>
        wordsFor(grammar, form, key).flatMap((word) => trials(word.entry, word, key))
      ).filter((one) => one.key!.nominal !== found.nominal || lacked(one));
    const ruled = grammar.rules.all().filter(({ name }) => !grammar.unread?.has(name))
      .flatMap((rule) => trials(rule, undefined, found))
      .map((one, _, all) => {
        // Where several relations would do, the one that most rules take is the likeliest.
        const nameOf = ({ mismatches }: Instance): string => mismatches![0].wanted.name;
        const rarity = 1 / all.filter((other) => nameOf(other) === nameOf(one)).length;
        return { ...one, entry: { ...one.entry, cost: one.entry.cost + rarity } };
      });
    const marked = grammar.lexicon.wordsFor(found, form)
      .flatMap((word) => trials(word.entry, word, found));
    const spelling = ({ mismatches = [] }: Instance): string => {
      const { name, value } = mismatches[0].wanted;
      return name === found.name && typeof value === "string" ? value : name;
    };
    const all = [...inflected, ...ruled, ...marked];
    const meant = nearest(found.name, all.map(spelling)) ?? nearest(found.value, all.map(spelling));
    // A function word is brought in only for a plain misspelling; otherwise it would be made up.
    if (meant !== undefined) return all.filter((one) => spelling(one) === meant);
    return found.kind === "relation" ? [...inflected, ...ruled] : inflected;
  }

  #lacking({ meaning }: Entry, key: Predication): Term[] {
    const own = meaning.find((term) => fits(term, key))?.nominal;
    return meaning.filter((term) => {
      const scope = term.nominal.id === own?.id ? this.#form.nominals[key.nominal] : this.#form;
      return !scope.predications.some((one) => fits(term, one));
    });
  }

  #match(
    entry: Entry,
    word: Word | undefined,
    key: Predication,
    mismatches: readonly Mismatch[],
  ): Instance[] {
    if (this.#trials++ >= MOST_TRIALS) return [];
    const relaxedEntry = relax(entry, mismatches);
    return this.#matches(relaxedEntry, word, key)
      .map((instance): Instance => ({ ...instance, mismatches }));
  }
}

/** Words and rules for the `orphans`, which no exact instance covers. */
export function relaxed(
  grammar: Grammar,
  form: FlatForm,
  orphans: readonly Predication[],
): Instance[] {
  const matcher = new RelaxedMatcher(grammar, form, orphans);
  const words = orphans.flatMap((one) => one.kind === "pred" ? matcher.predicate(one) : []);
  const covered = new Set(words.flatMap(({ covers }) => covers));
  const rest = orphans.filter(({ kind, position }) => kind !== "pred" && !covered.has(position));
  return [...words, ...rest.flatMap((one) => matcher.orphan(one))];
}

/** The words on their predicates alone, for when two of them claim the same argument or feature. */
export function bare(grammar: Grammar, instances: readonly Instance[]): Instance[] {
  return instances.flatMap(({ word, key, covers }) =>
    word && key?.kind === "pred" && covers.length > 1 ? [alone(grammar, word, key)] : []
  );
}
