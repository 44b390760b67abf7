/** Rewrite rules over logical forms (White and Howcroft 2015, section 3). */
import type { Feature } from "../lf/form.ts";
import { symbol } from "../lf/symbol.ts";
import { isRelation, type Relation } from "../plan/plan.ts";

/** A node on either side of a rule. */
export interface Pattern {
  /**
   * A named node stands for all that it matches, less the children that are written below it.
   * One with no name matches only what is written.
   */
  readonly name: string;
  /** The predicates that it may have, or any. On the right, the one that it gets. */
  readonly preds: readonly string[];
  /** A value of `-` means absent, and `?t` is a variable. */
  readonly features: readonly Feature[];
  readonly links: readonly { readonly rel: string; readonly node: Pattern }[];
  /** List variables: each stands for any number of further children. */
  readonly rests: readonly string[];
  /** On the right: a reference to the named node, as in the gap of a relative clause. */
  readonly reference: boolean;
}

export const TESTS = [
  "same",
  "equiv",
  "differ",
  "alike",
  "parallel",
  "opposed",
  "continues",
  "combines",
  "is",
  "isnt",
] as const;

/** `same $a $b`, or `is $a person`. */
export interface Constraint {
  readonly test: (typeof TESTS)[number];
  readonly name: string;
  /** The other node, or for `is` and `isnt` the classes. */
  readonly others: readonly string[];
}

export interface Rule {
  readonly name: string;
  readonly weight: number;
  readonly from: Pattern;
  readonly where: readonly Constraint[];
  readonly to: Pattern;
  /** The words that it adds to say its relation. */
  readonly connectives: readonly string[];
  /** Whether it is also tried with its two clauses changed round. */
  readonly eitherOrder: boolean;
  /** For a learned rule, how many examples it was used in. */
  readonly support?: number;
  readonly example?: string;
}

export interface RuleSet {
  readonly all: readonly Rule[];
  readonly combining: Pick<ReadonlyMap<Relation, readonly Rule[]>, "get">;
  readonly referring: readonly Rule[];
}

const RELATION_PREDS: Partial<Record<Relation, string>> = {};

/** The predicate of a relation's node. Two sentences on a rule's right stand under `infer-rel`. */
export function relationPred(relation: Relation): string {
  return RELATION_PREDS[relation] ??= symbol(`${relation}-rel`);
}

/** The relations that a pattern's root matches: none for a rule of reference. */
export function relationsOf({ preds }: Pattern): Relation[] {
  return preds.flatMap((pred) => pred.endsWith("-rel") ? pred.slice(0, -4) : []).filter(isRelation);
}

/** A pattern and all below it, parents first. */
export function patternsOf(root: Pattern): Pattern[] {
  return [root, ...root.links.flatMap(({ node }) => patternsOf(node))];
}

export function ruleSet(all: readonly Rule[]): RuleSet {
  const combining = new Map<Relation, Rule[]>();
  for (const rule of all) {
    for (const relation of relationsOf(rule.from)) {
      combining.set(relation, [...combining.get(relation) ?? [], rule]);
    }
  }
  return { all, combining, referring: all.filter(({ from }) => relationsOf(from).length === 0) };
}

/** The rules of several files. A later rule replaces an earlier one of the same name. */
export function mergeRules(files: readonly (readonly Rule[])[]): RuleSet {
  return ruleSet([...new Map(files.flat().map((rule) => [rule.name, rule])).values()]);
}
