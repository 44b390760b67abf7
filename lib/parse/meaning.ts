/** The meaning of a derivation, built from the bottom up, and the logical form that it comes to. */
import { INDEX, type Value, type Variable } from "../ccg/category.ts";
import {
  type Arc,
  type Entry,
  type Grammar,
  MOST_VARIABLES,
  OWN,
  type Term,
} from "../ccg/grammar.ts";
import { type Combination, FREE, type Schema } from "../ccg/schemas.ts";
import { hashText, mix } from "../lf/equivalence.ts";
import {
  ALSO,
  type Feature,
  type Hint,
  type Link,
  makeNode,
  type Node,
  setFeature,
} from "../lf/form.ts";
import { internEntry } from "./chart.ts";

/** A term, with the word or rule that gave it. */
interface Said extends Term {
  readonly entry: Entry;
  readonly arc: Arc | undefined;
}

/**
 * Variables are named by where they first arose, and the lower name survives a unification, so
 * derivations that differ only in the order of their steps have equal meanings.
 */
export interface Meaning {
  readonly terms: readonly Said[];
  /** What each free variable of the sign's schema stands for. */
  readonly values: readonly Value[];
}

/** The meaning of a word or rule, its variables renamed by `origin`. */
export function meaningOf(grammar: Grammar, entry: Entry, origin: number, arc?: Arc): Meaning {
  const { schema, variables } = internEntry(entry, grammar);
  const sorted = (one: Variable): Variable => ({ ...one, id: origin * MOST_VARIABLES + one.id });
  const value = (held: Value): Value =>
    typeof held !== "string" ? sorted(held) : held === OWN && arc ? arc.word.pred : held;
  return {
    terms: entry.meaning.map((term) => ({
      ...term,
      nominal: sorted(term.nominal),
      value: value(term.value),
      entry,
      arc,
    })),
    values: schema.variables.map((one, i) => sorted({ ...one, id: variables[i] })),
  };
}

/** Two meanings as a combination joins them; undefined if a nominal would get two predicates. */
export function joinMeanings(
  combination: Combination,
  left: Meaning,
  right: Meaning,
): Meaning | undefined {
  const olds = [...left.values, ...right.values];
  const news = [...combination.left, ...combination.right];
  const classes = new Map<number, Value>();
  news.forEach((joined, i) => {
    const old = olds[i];
    if (typeof joined === "string") return;
    const known = classes.get(joined.id);
    if (typeof old === "string") classes.set(joined.id, old);
    else if (!known || (typeof known !== "string" && old.id < known.id)) {
      classes.set(joined.id, { ...joined, id: old.id });
    }
  });
  const renamed = new Map<number, Value>();
  news.forEach((joined, i) => {
    const old = olds[i];
    if (typeof old !== "string") {
      renamed.set(old.id, typeof joined === "string" ? joined : classes.get(joined.id)!);
    }
  });
  const rename = (value: Value): Value =>
    typeof value === "string" ? value : renamed.get(value.id) ?? value;
  const preds = new Map<number, Value>();
  const terms: Said[] = [];
  for (const term of [...left.terms, ...right.terms]) {
    const [nominal, value] = [rename(term.nominal), rename(term.value)];
    if (typeof nominal === "string") return undefined;
    if (term.kind === "pred" && preds.has(nominal.id)) return undefined;
    if (term.kind === "pred") preds.set(nominal.id, value);
    terms.push(
      nominal === term.nominal && value === term.value ? term : { ...term, nominal, value },
    );
  }
  return { terms, values: combination.kept.map((id) => classes.get(id)!) };
}

function sameValue(a: Value, b: Value): boolean {
  return typeof a === "string" || typeof b === "string" ? a === b : a.id === b.id;
}

function nominalsOf({ values }: Meaning): string {
  return values.flatMap((one) => typeof one !== "string" && one.kind === "nominal" ? one.id : [])
    .join();
}

export function sameMeaning(a: Meaning, b: Meaning): boolean {
  return a.terms.length === b.terms.length && nominalsOf(a) === nominalsOf(b) &&
    a.terms.every(({ nominal, name, value }) =>
      b.terms.some((term) =>
        term.nominal.id === nominal.id && term.name === name && sameValue(term.value, value)
      )
    );
}

/** A hash that equal meanings share. */
export function meaningKey({ terms, values }: Meaning): number {
  const hash = (value: Value, seed: number): number =>
    typeof value === "string" ? hashText(value, seed) : mix(seed + value.id);
  let key = values.reduce<number>(
    (seed, value) =>
      typeof value !== "string" && value.kind === "nominal" ? hash(value, seed) : seed,
    1,
  );
  for (const { nominal, name, value } of terms) {
    key = key + mix(hash(value, hashText(name, mix(nominal.id)))) | 0;
  }
  return key;
}

/** The form of a whole sign. Each node hangs from its shallowest parent; others refer to it. */
export function formOf(
  grammar: Grammar,
  { terms, values }: Meaning,
  schema: Schema,
  hint: (arc: Arc, family: string, attachment: string) => Hint,
): Node {
  const byNominal = new Map<number, Said[]>();
  const sorts = new Map<number, string>();
  for (const term of terms) {
    byNominal.set(term.nominal.id, [...byNominal.get(term.nominal.id) ?? [], term]);
    for (const one of [term.nominal, term.value]) {
      if (typeof one !== "string") {
        sorts.set(one.id, grammar.types.meet(one.sort, sorts.get(one.id) ?? "") ?? one.sort);
      }
    }
  }
  const targetOf = ({ kind, value }: Said): number =>
    kind === "relation" && typeof value !== "string" ? value.id : -1;
  const index = schema.category.target.features.get(INDEX);
  const head = typeof index === "object" ? values[index.id - FREE] : undefined;
  const targets = new Set(terms.map(targetOf));
  const starts = [...byNominal.keys()].sort((a, b) =>
    Number(targets.has(a)) - Number(targets.has(b))
  );
  if (typeof head === "object" && byNominal.has(head.id)) starts.unshift(head.id);

  const owners = new Map<number, Said | undefined>();
  const roots = starts.filter((start) => {
    if (owners.has(start)) return false;
    owners.set(start, undefined);
    for (const id of owners.keys()) {
      for (const term of byNominal.get(id) ?? []) {
        if (targetOf(term) >= 0 && !owners.has(targetOf(term))) owners.set(targetOf(term), term);
      }
    }
    return true;
  });
  const names = new Map([...owners.keys()].map((id, i) => [id, `n(${i})`]));
  const build = (id: number, more: readonly Link[] = []): Node => {
    let features: readonly Feature[] = [];
    const links: Link[] = [];
    const own = byNominal.get(id) ?? [];
    for (const term of own) {
      const [target, { value }] = [targetOf(term), term];
      if (term.kind === "feature" && typeof value === "string") {
        features = setFeature(features, term.name, value);
      }
      if (target < 0) continue;
      const node = owners.get(target) === term
        ? build(target)
        : makeNode({ kind: "reference", id: names.get(target) });
      links.push({ rel: term.name, node });
    }
    const pred = own.find(({ kind }) => kind === "pred");
    return makeNode({
      kind: pred?.arc?.word.literal ? "literal" : "word",
      id: names.get(id),
      sort: grammar.sortOf ? "" : sorts.get(id),
      pred: typeof pred?.value === "string" ? pred.value : "",
      features,
      links: [...links.sort((a, b) => a.rel < b.rel ? -1 : a.rel > b.rel ? 1 : 0), ...more],
      hint: pred?.arc && hint(pred.arc, pred.entry.name, owners.get(id)?.entry.name ?? ""),
    });
  };
  return build(roots[0], roots.slice(1).map((id) => ({ rel: ALSO, node: build(id) })));
}
