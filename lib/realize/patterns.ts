/** Entries made ready for matching against an input. */
import { mapCategory, substitution } from "../ccg/category.ts";
import type { Entry, Grammar, Term } from "../ccg/grammar.ts";
import type { Interned } from "../ccg/schemas.ts";
import { BoundedCache, memoizeWeakly } from "../diagnostics/cache.ts";

/** A term laid flat, so that every one has the same layout in memory, and the one to match next. */
export interface Pattern {
  readonly kind: Term["kind"];
  readonly relation: boolean;
  readonly name: string;
  readonly nominal: number;
  readonly nominalSort: string;
  /** The value's variable and its sort; or -1, and the value itself. */
  readonly variable: number;
  readonly value: string;
  readonly next: Pattern | undefined;
}

/** A term that matching may begin with. */
class Start {
  readonly kind: Term["kind"];
  readonly name: string;
  /** The names of all the terms about its nominal, as bits. */
  readonly names: number;
  readonly #term: Term;
  readonly #meaning: readonly Term[];
  #first: Pattern | undefined = undefined;

  constructor(term: Term, meaning: readonly Term[]) {
    this.kind = term.kind;
    this.name = term.name;
    this.names = namesOf(meaning, term.nominal.id);
    this.#term = term;
    this.#meaning = meaning;
  }

  /** All the terms from this one on, each after one that binds a nominal of it. */
  first(): Pattern {
    return this.#first ??= connectedFrom(this.#term, this.#meaning);
  }
}

export interface Prepared {
  readonly entry: Entry;
  readonly starts: readonly Start[];
  /** The names of all its terms, as bits. */
  readonly names: number;
  /** How many ids its meaning's variables span. */
  readonly width: number;
  /** The feature variables that the input fills. */
  readonly inputs: readonly number[];
  /** Its schema for each filling of those; `plain` where it has none. */
  schemas: BoundedCache<string, Interned> | undefined;
  plain: Interned | undefined;
}

const MOST_FILLINGS = 256;

/** A name as one of thirty bits. An entry that needs a bit which the input lacks cannot match. */
export function bitOf(name: string): number {
  const last = name.length - 1;
  return last < 0 ? 0 : 1 << (name.charCodeAt(0) * 7 + name.charCodeAt(last) * 3 + last) % 30;
}

function namesOf(meaning: readonly Term[], about?: number): number {
  let names = 0;
  for (const { name, nominal } of meaning) {
    if (nominal.id === (about ?? nominal.id)) names |= bitOf(name);
  }
  return names;
}

function variableOf({ value }: Term): number {
  return typeof value === "string" ? -1 : value.id;
}

function connectedFrom(first: Term, meaning: readonly Term[]): Pattern {
  const order = [first];
  const rest = meaning.filter((term) => term !== first);
  const known = (id: number): boolean =>
    id >= 0 && order.some((term) => term.nominal.id === id || variableOf(term) === id);
  while (rest.length > 0) {
    const below = rest.findIndex(({ nominal }) => known(nominal.id));
    const next = below >= 0 ? below : rest.findIndex((term) => known(variableOf(term)));
    order.push(rest.splice(Math.max(0, next), 1)[0]);
  }
  return order.reduceRight<Pattern | undefined>((next, term) => ({
    kind: term.kind,
    relation: term.kind === "relation",
    name: term.name,
    nominal: term.nominal.id,
    nominalSort: term.nominal.sort,
    variable: variableOf(term),
    value: typeof term.value === "string" ? term.value : term.value.sort,
    next,
  }), undefined)!;
}

export const prepare = memoizeWeakly((entry: Entry): Prepared => {
  const { meaning } = entry;
  const inputs: number[] = [];
  let width = 0;
  for (const term of meaning) {
    width = Math.max(width, term.nominal.id + 1, variableOf(term) + 1);
    if (term.kind !== "relation" && variableOf(term) >= 0) inputs.push(variableOf(term));
  }
  const starts = meaning.map((term) => new Start(term, meaning));
  const names = namesOf(meaning);
  return { entry, starts, names, width, inputs, schemas: undefined, plain: undefined };
});

/** The nominals of the meaning become slots, and its feature variables take the input's values. */
function intern({ types, schemas }: Grammar, entry: Entry, values: readonly string[]): Interned {
  const isTied = (id: number): boolean =>
    entry.meaning.some((term) =>
      term.nominal.id === id || (term.kind === "relation" && variableOf(term) === id)
    );
  const tie = substitution(({ kind, id, sort }) => {
    if (isTied(id)) return { kind: "slot", id, sort };
    return { kind, id, sort: values[id] ? types.meet(values[id], sort) ?? values[id] : sort };
  });
  return schemas.intern(mapCategory(entry.category, tie));
}

/** The schema of an entry that has matched, given the value of each of its variables. */
export function schemaOf(grammar: Grammar, ready: Prepared, values: readonly string[]): Interned {
  const { entry, inputs } = ready;
  if (inputs.length === 0) return ready.plain ??= intern(grammar, entry, values);
  let filling = values[inputs[0]];
  for (let i = 1; i < inputs.length; i++) filling += ` ${values[inputs[i]]}`;
  const schemas = ready.schemas ??= new BoundedCache(MOST_FILLINGS);
  return schemas.get(filling) ?? schemas.set(filling, intern(grammar, entry, values));
}
