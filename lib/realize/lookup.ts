/** Lexical lookup: the words and unary rules whose meanings match part of the input. */
import { mapCategory, substitution, type Variable } from "../ccg/category.ts";
import { type Entry, type Grammar, keyOf, OWN, type Term, type Word } from "../ccg/grammar.ts";
import { TOP } from "../ccg/hierarchy.ts";
import type { Interned } from "../ccg/shapes.ts";
import type { FlatForm, Predication } from "../lf/flatten.ts";
import type { Instance } from "./edge.ts";

/** An entry made ready for matching. */
interface Prepared {
  /** For each term, all the terms from that one on, each after one that binds its nominal. */
  readonly orders: readonly (readonly Term[])[];
  /** The feature variables that the input fills. */
  readonly inputs: readonly number[];
  /** Its shape for each filling of those. */
  readonly shapes: Map<string, Interned>;
}

interface RuleIndex {
  readonly byKey: ReadonlyMap<string, readonly Entry[]>;
  readonly free: readonly Instance[];
}

const prepared = new WeakMap<Entry, Prepared>();
const ruleIndices = new WeakMap<Grammar, RuleIndex>();
const MOST_FILLINGS = 256;

function connectedFrom(first: Term, meaning: readonly Term[]): Term[] {
  const order = [first];
  const rest = meaning.filter((term) => term !== first);
  const bound = ({ nominal: { id } }: Term): boolean =>
    order.some(({ nominal, value }) =>
      nominal.id === id || (typeof value !== "string" && value.id === id)
    );
  while (rest.length > 0) order.push(...rest.splice(Math.max(0, rest.findIndex(bound)), 1));
  return order;
}

function prepare(entry: Entry): Prepared {
  let ready = prepared.get(entry);
  if (ready) return ready;
  const inputs = entry.meaning.flatMap(({ kind, value }) =>
    kind !== "relation" && typeof value !== "string" ? [value.id] : []
  );
  const orders = entry.meaning.map((term) => connectedFrom(term, entry.meaning));
  prepared.set(entry, ready = { orders, inputs, shapes: new Map() });
  return ready;
}

/** Finds each way in which an entry's terms match the predications of one input. */
class Matcher {
  readonly found: Instance[] = [];
  readonly #nominals: number[] = [];
  readonly #values: (string | undefined)[] = [];
  readonly #covers: number[] = [];
  readonly #grammar: Grammar;
  readonly #form: FlatForm;

  constructor(grammar: Grammar, form: FlatForm) {
    this.#grammar = grammar;
    this.#form = form;
  }

  /** Matches from the entry's first term that could be `key`. */
  match(entry: Entry, word: Word | undefined, key: Predication): void {
    const { meaning } = entry;
    let at = 0;
    while (
      at < meaning.length && (meaning[at].kind !== key.kind || meaning[at].name !== key.name)
    ) at++;
    const starts = key.kind === "pred" ? meaning.length : Math.min(at + 1, meaning.length);
    for (; at < starts; at++) {
      if (meaning[at].kind !== key.kind) continue;
      const ready = prepare(entry);
      this.#try(entry, word, ready, ready.orders[at], 0, key);
    }
  }

  #try(
    entry: Entry,
    word: Word | undefined,
    ready: Prepared,
    terms: readonly Term[],
    at: number,
    predication: Predication,
  ): void {
    const term = terms[at];
    if (term.kind !== predication.kind || term.name !== predication.name) return;
    const [nominals, values, covers] = [this.#nominals, this.#values, this.#covers];
    const { nominal, value } = term;
    const before = nominals[nominal.id] ?? -1;
    const id = typeof value === "string" ? -1 : value.id;
    if (
      !this.#fits(nominal, before, predication.nominal) || covers.includes(predication.position)
    ) return;
    const [target, filled] = id < 0 ? [-1, undefined] : [nominals[id] ?? -1, values[id]];
    if (typeof value === "string") {
      const wanted = value === OWN && word ? word.pred : value;
      if (this.#grammar.types.meet(wanted, predication.value) === undefined) return;
    } else if (term.kind === "relation") {
      if (!this.#fits(value, target, predication.target)) return;
      nominals[id] = predication.target;
    } else {
      if (this.#grammar.types.meet(filled ?? value.sort, predication.value) === undefined) return;
      values[id] = predication.value;
    }
    nominals[nominal.id] = predication.nominal;
    covers.push(predication.position);
    if (at + 1 === terms.length) this.#keep(entry, word, ready);
    else {
      const next = nominals[terms[at + 1].nominal.id] ?? -1;
      const { predications } = next < 0 ? this.#form : this.#form.nominals[next];
      for (const other of predications) this.#try(entry, word, ready, terms, at + 1, other);
    }
    covers.pop();
    nominals[nominal.id] = before;
    if (id >= 0) [nominals[id], values[id]] = [target, filled];
  }

  #fits(variable: Variable, bound: number, nominal: number): boolean {
    if (bound >= 0) return bound === nominal;
    return variable.sort === TOP ||
      this.#grammar.types.meet(variable.sort, this.#form.nominals[nominal].sort) !== undefined;
  }

  #keep(entry: Entry, word: Word | undefined, ready: Prepared): void {
    let filling = "";
    for (const id of ready.inputs) {
      filling = filling === "" ? this.#values[id]! : `${filling} ${this.#values[id]}`;
    }
    let interned = ready.shapes.get(filling);
    if (!interned) {
      const tie = substitution((variable) => {
        if ((this.#nominals[variable.id] ?? -1) >= 0) return { ...variable, kind: "slot" };
        const value = this.#values[variable.id];
        if (value === undefined) return variable;
        return { ...variable, sort: this.#grammar.types.meet(value, variable.sort) ?? value };
      });
      if (ready.shapes.size >= MOST_FILLINGS) ready.shapes.clear();
      ready.shapes.set(
        filling,
        interned = this.#grammar.shapes.intern(mapCategory(entry.category, tie)),
      );
    }
    const bindings = interned.slots.map((id) => this.#nominals[id]);
    const key = this.#form.predications[this.#covers[0]];
    this.found.push({
      entry,
      word,
      shape: interned.shape,
      bindings,
      covers: this.#covers.slice(),
      key,
    });
  }
}

/** Each way in which one entry matches the input from the predication `key`. */
export function matchEntry(
  grammar: Grammar,
  form: FlatForm,
  entry: Entry,
  word: Word | undefined,
  key: Predication,
): Instance[] {
  const matcher = new Matcher(grammar, form);
  matcher.match(entry, word, key);
  return matcher.found;
}

/** An entry that covers nothing, with no nominal bound. */
export function unbound(grammar: Grammar, entry: Entry, word: Word | undefined): Instance {
  const { shapes } = prepare(entry);
  if (!shapes.has("")) shapes.set("", grammar.shapes.intern(entry.category));
  return { entry, word, shape: shapes.get("")!.shape, bindings: [], covers: [], key: undefined };
}

function indexRules(grammar: Grammar): RuleIndex {
  let index = ruleIndices.get(grammar);
  if (index) return index;
  const byKey = new Map<string, Entry[]>();
  const free: Instance[] = [];
  for (const rule of grammar.rules) {
    if (rule.meaning.length === 0) free.push(unbound(grammar, rule, undefined));
    else byKey.set(keyOf(rule.meaning[0]), [...byKey.get(keyOf(rule.meaning[0])) ?? [], rule]);
  }
  ruleIndices.set(grammar, index = { byKey, free });
  return index;
}

/** Every word with a meaning, and every unary rule, that could take part in saying `form`. */
export function lookUp(grammar: Grammar, form: FlatForm): Instance[] {
  const matcher = new Matcher(grammar, form);
  const { byKey, free } = indexRules(grammar);
  for (const predication of form.predications) {
    for (const word of grammar.lexicon.wordsFor(predication, form)) {
      matcher.match(word.entry, word, predication);
    }
    const rules = byKey.get(keyOf(predication));
    if (rules) { for (const rule of rules) matcher.match(rule, undefined, predication); }
  }
  return matcher.found.concat(free);
}
