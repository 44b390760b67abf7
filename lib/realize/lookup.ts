/** Lexical lookup: the words and unary rules whose meanings match part of the input. */
import { mapCategory, substitution } from "../ccg/category.ts";
import { type Entry, type Grammar, keyOf, OWN, type Term, type Word } from "../ccg/grammar.ts";
import { type Hierarchy, TOP } from "../ccg/hierarchy.ts";
import type { Interned } from "../ccg/shapes.ts";
import type { FlatForm, Predication } from "../lf/flatten.ts";
import { groupBy } from "../source/grouping.ts";
import type { Instance } from "./edge.ts";

/** A term laid flat, so that every one has the same shape in memory. */
interface Pattern {
  readonly kind: Term["kind"];
  readonly name: string;
  readonly nominal: number;
  readonly nominalSort: string;
  /** The value's variable and its sort; or -1, and the value itself. */
  readonly variable: number;
  readonly value: string;
}

/** An entry made ready for matching. */
interface Prepared {
  readonly entry: Entry;
  /** For each term, all the terms from that one on, each after one that binds a nominal of it. */
  readonly orders: readonly (readonly Pattern[])[];
  /** How many ids its meaning's variables span. */
  readonly width: number;
  /** The feature variables that the input fills. */
  readonly inputs: readonly number[];
  /** Its shape for each filling of those; `plain` where it has none. */
  readonly shapes: Map<string, Interned>;
  plain: Interned | undefined;
}

interface RuleIndex {
  readonly byKey: ReadonlyMap<string, readonly Prepared[]>;
  readonly free: readonly Instance[];
}

const prepared = new WeakMap<Entry, Prepared>();
const ruleIndices = new WeakMap<Grammar, RuleIndex>();
const MOST_FILLINGS = 256;
/** A word with several arguments, on a node with hundreds, would match in millions of ways. */
const MOST_TRIES = 1_000;
const NONE: readonly never[] = [];

function patternOf({ kind, name, nominal, value }: Term): Pattern {
  const constant = typeof value === "string";
  return {
    kind,
    name,
    nominal: nominal.id,
    nominalSort: nominal.sort,
    variable: constant ? -1 : value.id,
    value: constant ? value : value.sort,
  };
}

function connectedFrom(first: Pattern, patterns: readonly Pattern[]): Pattern[] {
  const order = [first];
  const rest = patterns.filter((pattern) => pattern !== first);
  const known = (id: number): boolean =>
    id >= 0 && order.some(({ nominal, variable }) => nominal === id || variable === id);
  while (rest.length > 0) {
    const below = rest.findIndex(({ nominal }) => known(nominal));
    const next = below >= 0 ? below : rest.findIndex(({ variable }) => known(variable));
    order.push(...rest.splice(Math.max(0, next), 1));
  }
  return order;
}

function prepare(entry: Entry): Prepared {
  let ready = prepared.get(entry);
  if (ready) return ready;
  const patterns = entry.meaning.map(patternOf);
  const inputs = patterns.filter(({ kind, variable }) => kind !== "relation" && variable >= 0);
  ready = {
    entry,
    orders: patterns.map((pattern) => connectedFrom(pattern, patterns)),
    width: Math.max(-1, ...patterns.flatMap(({ nominal, variable }) => [nominal, variable])) + 1,
    inputs: inputs.map(({ variable }) => variable),
    shapes: new Map(),
    plain: undefined,
  };
  prepared.set(entry, ready);
  return ready;
}

/** Finds each way in which an entry's terms match the predications of one input. */
class Matcher {
  readonly found: Instance[] = [];
  /** What each variable is bound to: a nominal or -1, a value or "". */
  readonly #nominals: number[] = [];
  readonly #values: string[] = [];
  readonly #covers: number[] = [];
  readonly #grammar: Grammar;
  readonly #types: Hierarchy;
  readonly #form: FlatForm;
  #tries = 0;

  constructor(grammar: Grammar, form: FlatForm) {
    this.#grammar = grammar;
    this.#types = grammar.types;
    this.#form = form;
  }

  /** Matches from each of the entry's predicates, or from its first term of the name of `key`. */
  match(ready: Prepared, word: Word | undefined, key: Predication): void {
    while (this.#nominals.length < ready.width) {
      this.#nominals.push(-1);
      this.#values.push("");
    }
    for (const order of ready.orders) {
      if (order[0].name !== key.name || order[0].kind !== key.kind) continue;
      this.#tries = 0;
      this.#try(ready, word, order, 0, key);
      if (key.kind !== "pred") return;
    }
  }

  #try(
    ready: Prepared,
    word: Word | undefined,
    order: readonly Pattern[],
    at: number,
    predication: Predication,
  ): void {
    const { kind, nominal, nominalSort, variable, value } = order[at];
    const nominals = this.#nominals;
    const covers = this.#covers;
    const before = nominals[nominal];
    if (!this.#fits(nominalSort, before, predication.nominal)) return;
    for (let i = 0; i < at; i++) if (covers[i] === predication.position) return;
    const target = variable < 0 ? -1 : nominals[variable];
    const filled = variable < 0 ? "" : this.#values[variable];
    if (kind === "relation") {
      if (!this.#fits(value, target, predication.target)) return;
      nominals[variable] = predication.target;
    } else {
      const wanted = filled || (value === OWN && word ? word.pred : value);
      if (this.#types.meet(wanted, predication.value) === undefined) return;
      if (variable >= 0) this.#values[variable] = predication.value;
    }
    nominals[nominal] = predication.nominal;
    covers[at] = predication.position;
    if (at + 1 === order.length) this.#keep(ready, word, order.length);
    else {
      const next = order[at + 1];
      for (const other of this.#candidates(next)) {
        if (other.name !== next.name || other.kind !== next.kind) continue;
        if (this.#tries++ >= MOST_TRIES) break;
        this.#try(ready, word, order, at + 1, other);
      }
    }
    nominals[nominal] = before;
    if (variable < 0) return;
    nominals[variable] = target;
    this.#values[variable] = filled;
  }

  #candidates({ kind, nominal, variable }: Pattern): readonly Predication[] {
    const source = this.#nominals[nominal];
    if (source >= 0) return this.#form.nominals[source].predications;
    const target = kind === "relation" ? this.#nominals[variable] : -1;
    return target >= 0 ? this.#form.nominals[target].incoming : this.#form.predications;
  }

  #fits(sort: string, bound: number, nominal: number): boolean {
    if (bound >= 0) return bound === nominal;
    return sort === TOP || this.#types.meet(sort, this.#form.nominals[nominal].sort) !== undefined;
  }

  #intern({ category }: Entry): Interned {
    const tie = substitution((variable) => {
      if ((this.#nominals[variable.id] ?? -1) >= 0) return { ...variable, kind: "slot" };
      const value = this.#values[variable.id];
      return value
        ? { ...variable, sort: this.#types.meet(value, variable.sort) ?? value }
        : variable;
    });
    return this.#grammar.shapes.intern(mapCategory(category, tie));
  }

  #shapeOf(ready: Prepared): Interned {
    const { entry, inputs, shapes } = ready;
    if (inputs.length === 0) return ready.plain ??= this.#intern(entry);
    let filling = this.#values[inputs[0]];
    for (let i = 1; i < inputs.length; i++) filling += ` ${this.#values[inputs[i]]}`;
    let interned = shapes.get(filling);
    if (interned) return interned;
    if (shapes.size >= MOST_FILLINGS) shapes.clear();
    shapes.set(filling, interned = this.#intern(entry));
    return interned;
  }

  #keep(ready: Prepared, word: Word | undefined, size: number): void {
    const { shape, slots } = this.#shapeOf(ready);
    const bindings: number[] = [];
    for (const id of slots) bindings.push(this.#nominals[id]);
    const covers = this.#covers.slice(0, size);
    const key = this.#form.predications[covers[0]];
    this.found.push({ entry: ready.entry, word, shape, bindings, covers, key });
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
  matcher.match(prepare(entry), word, key);
  return matcher.found;
}

/** An entry that covers nothing, with no nominal bound. */
export function unbound(grammar: Grammar, entry: Entry, word: Word | undefined): Instance {
  const { shape } = prepare(entry).plain ??= grammar.shapes.intern(entry.category);
  return { entry, word, shape, bindings: [], covers: [], key: undefined };
}

function indexRules(grammar: Grammar): RuleIndex {
  let index = ruleIndices.get(grammar);
  if (index) return index;
  const meaningful = grammar.rules.filter(({ meaning }) => meaning.length > 0).map(prepare);
  index = {
    byKey: groupBy(meaningful, ({ entry }) => keyOf(entry.meaning[0])),
    free: grammar.rules.flatMap((rule) => rule.meaning[0] ? [] : unbound(grammar, rule, undefined)),
  };
  ruleIndices.set(grammar, index);
  return index;
}

/** The entry by which a predication's author said it, or "". */
export function hintFor({ nominals }: FlatForm, { kind, nominal, target }: Predication): string {
  if (kind === "pred") return nominals[nominal].node.hint?.family ?? "";
  return kind === "relation" ? nominals[target].node.hint?.attachment ?? "" : "";
}

/**
 * Every word with a meaning, and every unary rule, that could take part in saying `form`.
 * With `asWritten`, a predication whose author's entry still matches gets no other.
 */
export function lookUp(grammar: Grammar, form: FlatForm, asWritten: boolean = false): Instance[] {
  const matcher = new Matcher(grammar, form);
  const { found } = matcher;
  const { byKey, free } = indexRules(grammar);
  for (const predication of form.predications) {
    const words = grammar.lexicon.wordsFor(predication, form);
    const rules = byKey.get(keyOf(predication)) ?? NONE;
    const before = found.length;
    for (let hint = asWritten ? hintFor(form, predication) : "";; hint = "") {
      for (const word of words) {
        if (hint !== "" && word.entry.name !== hint) continue;
        matcher.match(prepare(word.entry), word, predication);
      }
      for (const rule of rules) {
        if (hint === "" || rule.entry.name === hint) matcher.match(rule, undefined, predication);
      }
      if (hint === "" || found.length > before) break;
    }
  }
  for (const rule of free) found.push(rule);
  return found;
}
