/** The last resort of lookup: words for the predicates that no entry matches in full. */
import { type Entry, type Grammar, OWN, type Term, type Word } from "../ccg/grammar.ts";
import type { FlatForm, Predication } from "../lf/flatten.ts";
import type { Instance, Mismatch } from "./edge.ts";
import { matchWord } from "./lookup.ts";

/** An entry with more terms than this to mend is too far from the input. */
const MOST_MISMATCHES = 3;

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
  const { shape } = grammar.shapes.intern(SPELLED.category);
  return { entry: word.entry, word, shape, bindings: [], covers: [key.position], key };
}

function spelled(grammar: Grammar, form: FlatForm, key: Predication): Instance[] {
  const literal = form.nominals[key.nominal].node.kind === "literal";
  const text = literal ? key.value : grammar.lexicon.spell?.(key.value);
  if (text === undefined) return [];
  return [alone(grammar, { form: text, pred: key.value, entry: SPELLED, cost: 0, literal }, key)];
}

/** Every way to mend just `count` of some terms, each by dropping it or by renaming it. */
function mendings(
  terms: readonly Term[],
  count: number,
  standIns: (term: Term) => readonly Predication[],
): Mismatch[][] {
  if (count === 0) return [[]];
  return terms.flatMap((wanted, i) =>
    mendings(terms.slice(i + 1), count - 1, standIns).flatMap((rest) =>
      [undefined, ...standIns(wanted)].map((found) => [{ wanted, found }, ...rest])
    )
  );
}

function mend(entry: Entry, mismatches: readonly Mismatch[]): Entry {
  const meaning = entry.meaning.flatMap((term): Term[] => {
    const mismatch = mismatches.find(({ wanted }) => wanted === term);
    if (!mismatch?.found) return mismatch ? [] : [term];
    const { name, value } = mismatch.found;
    return [term.kind === "relation" ? { ...term, name } : { ...term, value }];
  });
  return { ...entry, meaning };
}

/** The entries for a predicate that need the least mending, and cover most once mended. */
function nearest(
  grammar: Grammar,
  form: FlatForm,
  key: Predication,
  orphans: readonly Predication[],
): Instance[] {
  const near = orphans.filter(({ nominal, target }) =>
    nominal === key.nominal || target === key.nominal
  ).slice(0, 8);
  const standIns = ({ kind, name }: Term): Predication[] =>
    near.filter((one) => one.kind === kind && (kind === "relation") === (one.name !== name));
  const words = grammar.lexicon.wordsFor(key, form);
  for (let count = 1; count <= MOST_MISMATCHES; count++) {
    const found = words.flatMap((word) => {
      const others = word.entry.meaning.filter(({ kind, value }) =>
        kind !== "pred" || (value !== OWN && value !== key.value)
      );
      return mendings(others, count, standIns).flatMap((mismatches) =>
        matchWord(grammar, form, { ...word, entry: mend(word.entry, mismatches) }, key)
          .map((instance): Instance => ({ ...instance, mismatches }))
      );
    });
    const widest = found.reduce((most, { covers }) => Math.max(most, covers.length), 0);
    if (widest > 0) return found.filter(({ covers }) => covers.length === widest);
  }
  return [];
}

/** Words for the predicates that the `exact` instances leave out. */
export function relaxed(grammar: Grammar, form: FlatForm, exact: readonly Instance[]): Instance[] {
  const orphans = uncoveredBy(form, exact);
  return orphans.filter(({ kind }) => kind === "pred").flatMap((key) => {
    const found = nearest(grammar, form, key, orphans);
    return found.length > 0 ? found : spelled(grammar, form, key);
  });
}

/** The words on their predicates alone, for when two of them claim the same argument or feature. */
export function bare(grammar: Grammar, instances: readonly Instance[]): Instance[] {
  return instances.flatMap(({ word, key, covers }) =>
    word && key?.kind === "pred" && covers.length > 1 ? [alone(grammar, word, key)] : []
  );
}
