/** Formulas as trees: what `computed` names, `when` tests and `each` goes through. */
import type { Place } from "../diagnostics/errors.ts";
import { isObject } from "../diagnostics/objects.ts";

export interface Application {
  /** A function's name, or an operator. */
  readonly call: string;
  readonly args: readonly Formula[];
}

export type Formula =
  | { readonly cell: string }
  /** A number, a date or some words, as written. In quotes, only the same text equals it. */
  | { readonly text: string; readonly quoted?: boolean }
  | Application;

/** One line under `computed`. */
export interface Computed {
  readonly name: string;
  readonly text: string;
  readonly formula: Formula;
}

/** Gives the tree of a formula's text. `names` are those of the computed values. */
export type ReadFormula = (text: string, start: Place, names: readonly string[]) => Formula;

export const COMPARISONS = ["!=", "<=", ">=", "=", "<", ">"] as const;
export type Comparison = (typeof COMPARISONS)[number];

/** The functions whose second argument is worked out for each item of their first. */
export const OVER_ITEMS =
  /^(count|sum|mean|median|min|max|where|sort|group|top|bottom|rank|share)$/;

export function partsOf(formula: Formula): Formula[] {
  return [formula, ..."args" in formula ? formula.args.flatMap(partsOf) : []];
}

/** The cells that a formula names. Those that are read for each item of a list may be left out. */
export function cellsIn(formula: Formula, ofItems: boolean = true): string[] {
  if (!("args" in formula)) return "cell" in formula ? [formula.cell] : [];
  const args = ofItems || !OVER_ITEMS.test(formula.call) ? formula.args : formula.args.slice(0, 1);
  return args.flatMap((one) => cellsIn(one, ofItems));
}

/** Whether some stored JSON is a formula. */
export function isFormula(json: unknown): json is Formula {
  if (!isObject(json)) return false;
  const { cell, text, call, args } = json;
  return args === undefined
    ? typeof (cell ?? text) === "string"
    : typeof call === "string" && Array.isArray(args) && args.length > 0 && args.every(isFormula);
}
