/** Lexical lookup: the words and unary rules whose meanings match part of the input. */
import { type Entry, type Grammar, keyOf, OWN, type Word } from "../ccg/grammar.ts";
import { type Hierarchy, TOP } from "../ccg/hierarchy.ts";
import { memoizeWeakly } from "../diagnostics/cache.ts";
import type { FlatForm, Predication } from "../lf/flatten.ts";
import type { Instance } from "./edge.ts";
import { bitOf, type Pattern, prepare, type Prepared, schemaOf } from "./patterns.ts";
import { wordsFor } from "./views.ts";

/** A word with several arguments, on a node with hundreds, would match in millions of ways. */
const MOST_TRIES = 1_000;
const MOST_SELECTIONS = 32;
const NONE: readonly never[] = [];

/** A word, or else a rule. */
interface Candidate {
  readonly name: string;
  readonly ready: Prepared;
  readonly word: Word | undefined;
}

interface Selection extends Pick<Predication, "kind" | "name"> {
  readonly given: string;
  readonly candidates: readonly Candidate[];
}

const selectionsOf = memoizeWeakly((_: readonly (Word | Entry)[]): Selection[] => []);

/** Finds each way in which an entry's terms match the predications of one input. */
class Matcher {
  readonly found: Instance[] = [];
  /** What each variable is bound to: a nominal or -1, a value or "". */
  readonly #nominals: number[] = [-1, -1, -1, -1, -1, -1, -1, -1];
  readonly #values: string[] = ["", "", "", "", "", "", "", ""];
  readonly #covers: number[] = [0, 0, 0, 0, 0, 0, 0, 0];
  /** The names that each nominal has, and that any has, as bits. */
  readonly #names: number[];
  #allNames = 0;
  readonly #grammar: Grammar;
  readonly #types: Hierarchy;
  readonly #form: FlatForm;
  #tries = 0;

  constructor(grammar: Grammar, form: FlatForm) {
    this.#grammar = grammar;
    this.#types = grammar.types;
    this.#form = form;
    this.#names = form.nominals.map(() => 0);
    for (const { name, nominal } of form.predications) {
      const bit = bitOf(name);
      this.#names[nominal] |= bit;
      this.#allNames |= bit;
    }
  }

  /** Matches from each of the entry's predicates, or from its first term of the name of `key`. */
  match(ready: Prepared, word: Word | undefined, key: Predication): void {
    if ((ready.names & ~this.#allNames) !== 0) return;
    while (this.#nominals.length < ready.width) {
      this.#nominals.push(-1);
      this.#values.push("");
    }
    for (const start of ready.starts) {
      if (start.name !== key.name || start.kind !== key.kind) continue;
      if ((start.names & ~this.#names[key.nominal]) === 0) {
        this.#tries = 0;
        this.#try(ready, word, start.first(), 0, key);
      }
      if (key.kind !== "pred") return;
    }
  }

  /** Matches those of the name `hint`, or all if that is "". */
  matchAll(candidates: readonly Candidate[], hint: string, key: Predication): void {
    for (const { name, ready, word } of candidates) {
      if (hint === "" || name === hint) this.match(ready, word, key);
    }
  }

  #try(
    ready: Prepared,
    word: Word | undefined,
    pattern: Pattern,
    at: number,
    predication: Predication,
  ): void {
    const { nominal, variable, value, next } = pattern;
    const nominals = this.#nominals;
    const covers = this.#covers;
    const before = nominals[nominal];
    const target = variable < 0 ? -1 : nominals[variable];
    const filled = variable < 0 ? "" : this.#values[variable];
    if (pattern.relation) {
      if (!this.#fits(value, target, predication.target)) return;
    } else {
      const wanted = filled || (value === OWN && word ? word.pred : value);
      if (this.#types.meet(wanted, predication.value) === undefined) return;
    }
    if (!this.#fits(pattern.nominalSort, before, predication.nominal)) return;
    for (let i = 0; i < at; i++) if (covers[i] === predication.position) return;
    if (pattern.relation) nominals[variable] = predication.target;
    else if (variable >= 0) this.#values[variable] = predication.value;
    nominals[nominal] = predication.nominal;
    covers[at] = predication.position;
    if (!next) this.#keep(ready, word, at + 1);
    else {
      for (const other of this.#candidates(next)) {
        if (other.name !== next.name || other.kind !== next.kind) continue;
        if (this.#tries++ >= MOST_TRIES) break;
        this.#try(ready, word, next, at + 1, other);
      }
    }
    nominals[nominal] = before;
    if (variable < 0) return;
    nominals[variable] = target;
    this.#values[variable] = filled;
  }

  #candidates({ relation, nominal, variable }: Pattern): readonly Predication[] {
    const source = this.#nominals[nominal];
    if (source >= 0) return this.#form.nominals[source].predications;
    const target = relation ? this.#nominals[variable] : -1;
    return target >= 0 ? this.#form.nominals[target].incoming : this.#form.predications;
  }

  #fits(sort: string, bound: number, nominal: number): boolean {
    if (bound >= 0) return bound === nominal;
    return sort === TOP || this.#types.meet(sort, this.#form.nominals[nominal].sort) !== undefined;
  }

  #keep(ready: Prepared, word: Word | undefined, size: number): void {
    const { schema, slots } = schemaOf(this.#grammar, ready, this.#values);
    const bindings = new Array<number>(slots.length);
    for (let i = 0; i < slots.length; i++) bindings[i] = this.#nominals[slots[i]];
    const covers = new Array<number>(size);
    for (let i = 0; i < size; i++) covers[i] = this.#covers[i];
    const key = this.#form.predications[covers[0]];
    this.found.push({ entry: ready.entry, word, schema, bindings, covers, key });
  }
}

/** Makes the function that gives each way in which an entry matches from the predication `key`. */
export function entryMatcher(
  grammar: Grammar,
  form: FlatForm,
): (entry: Entry, word: Word | undefined, key: Predication) => Instance[] {
  const matcher = new Matcher(grammar, form);
  return (entry, word, key) => {
    matcher.match(prepare(entry), word, key);
    return matcher.found.splice(0);
  };
}

/** An entry that covers nothing, with no nominal bound. */
export function unbound(grammar: Grammar, entry: Entry, word: Word | undefined): Instance {
  const { schema } = schemaOf(grammar, prepare(entry), NONE);
  return { entry, word, schema, bindings: NONE, covers: NONE, key: undefined };
}

/**
 * Of the words or rules that a feature or relation calls up, those that could begin with its value,
 * or with the sort of the node that it leads to. Most are for another.
 */
function selected(
  { types }: Grammar,
  form: FlatForm,
  { kind, name, value, target }: Predication,
  indexed: readonly (Word | Entry)[],
): readonly Candidate[] {
  if (indexed.length === 0) return NONE;
  const relation = kind === "relation";
  const given = relation ? form.nominals[target].sort : value;
  const known = selectionsOf(indexed);
  for (const one of known) {
    if (one.given === given && one.name === name && one.kind === kind) return one.candidates;
  }
  const candidates = indexed.map(candidateOf).filter(({ ready, word }) =>
    ready.starts.some((start) => {
      if (start.name !== name || start.kind !== kind) return false;
      const wanted = start.first().value;
      return types.meet(wanted === OWN && word ? word.pred : wanted, given) !== undefined;
    })
  );
  if (known.length < MOST_SELECTIONS) known.push({ kind, name, given, candidates });
  return candidates;
}

function candidateOf(one: Word | Entry): Candidate {
  const [entry, word] = "entry" in one ? [one.entry, one] : [one, undefined];
  return { name: entry.name, ready: prepare(entry), word };
}

/** Marks what all the instances from `first` on cover. */
function claim(instances: readonly Instance[], first: number, claimed: boolean[]): void {
  if (first === instances.length) return;
  const { covers } = instances[first];
  for (let i = 1; i < covers.length; i++) {
    let at = first + 1;
    while (at < instances.length && instances[at].covers.includes(covers[i])) at++;
    if (at === instances.length) claimed[covers[i]] = true;
  }
}

/** The entry by which a predication's author said it, or "". */
export function hintFor({ nominals }: FlatForm, { kind, nominal, target }: Predication): string {
  if (kind === "pred") return nominals[nominal].node.hint?.family ?? "";
  return kind === "relation" ? nominals[target].node.hint?.attachment ?? "" : "";
}

/**
 * Every word with a meaning, and every unary rule, that could take part in saying `form`.
 * With `asWritten`, a predication whose author's entry still matches gets no other, and one that
 * each word for some predicate covers gets none of its own.
 */
export function lookUp(grammar: Grammar, form: FlatForm, asWritten: boolean = false): Instance[] {
  const matcher = new Matcher(grammar, form);
  const { found } = matcher;
  const claimed = new Array<boolean>(form.predications.length);
  for (const predication of form.predications) {
    if (claimed[predication.position]) continue;
    const listed = wordsFor(grammar, form, predication);
    // A predicate's own words all begin with it, and there is nothing to filter.
    const words = predication.kind === "pred" ? listed : NONE;
    const marks = words === listed ? NONE : selected(grammar, form, predication, listed);
    const rules = selected(grammar, form, predication, grammar.rules.byKey(keyOf(predication)));
    const before = found.length;
    for (let hint = asWritten ? hintFor(form, predication) : "";; hint = "") {
      for (const word of words) {
        if (hint !== "" && word.entry.name !== hint) continue;
        matcher.match(prepare(word.entry), word, predication);
      }
      matcher.matchAll(marks, hint, predication);
      matcher.matchAll(rules, hint, predication);
      if (hint === "" || found.length > before) break;
    }
    if (asWritten && predication.kind === "pred") claim(found, before, claimed);
  }
  for (const rule of grammar.rules.byKey("")) found.push(unbound(grammar, rule, undefined));
  return found;
}
