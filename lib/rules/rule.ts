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
  "introduces",
  "equiv",
  "differ",
  "alike",
  "parallel",
  "opposed",
  "continues",
  "combines",
  "ends",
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

/** One way to be in a class. Its constraints are `is` and `isnt` only. */
export interface Case {
  readonly pattern: Pattern;
  readonly where: readonly Constraint[];
}

/** A new class, or more cases for one that there is. */
export interface ClassDeclaration {
  readonly name: string;
  readonly cases: readonly Case[];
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
  /** What its file, and those that it is used with, have declared. */
  readonly declared?: readonly ClassDeclaration[];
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

/** The class declarations that some rules depend on. */
export function declarationsOf(rules: readonly Rule[]): ClassDeclaration[] {
  return [...new Set(rules.flatMap(({ declared = [] }) => declared))];
}

/**
 * The rules of several files. A later rule replaces an earlier one of the same name. What any file
 * declares holds for all, as does `more`, which files with no rules have declared.
 */
export function mergeRules(
  files: readonly (readonly Rule[])[],
  more: readonly ClassDeclaration[] = [],
): RuleSet {
  const rules = [...new Map(files.flat().map((rule) => [rule.name, rule])).values()];
  const declared = [...new Set([...declarationsOf(files.flat()), ...more])];
  return ruleSet(declared.length === 0 ? rules : rules.map((rule) => ({ ...rule, declared })));
}

/** Whether a rule of reference leaves a phrase out, where the others name an entity. */
export function isEliding({ to }: Rule): boolean {
  return to.features.some(({ name }) => name === "gapped");
}
