/** What each function takes and gives, and the faults that show before any row is read. */
import { DomainError } from "../diagnostics/errors.ts";
import { type Locate, printPath } from "../diagnostics/objects.ts";
import { fold, readValue } from "../values/value.ts";
import type { DomainOf } from "./domain.ts";
import { COMPARISONS, type Computed, type Formula } from "./formula.ts";
import { stepsOf } from "./template.ts";

/** A `value` has the type of its cells, and an `amount` is a number, money or a percentage, as they are. */
export type FormulaType =
  | "value"
  | "amount"
  | "number"
  | "money"
  | "percentage"
  | "yes/no"
  | "date"
  | "month"
  | "time"
  | "instant"
  | "text"
  | "list"
  | "item";

interface Signature {
  readonly usage: string;
  readonly least: number;
  readonly most: number;
  readonly gives: FormulaType;
}

const TABLE: readonly (readonly [string, string, number, number, FormulaType])[] = [
  ["if", "condition, a, b", 3, 3, "value"],
  ["and or", "condition, condition", 2, Infinity, "yes/no"],
  ["abs", "x", 1, 1, "amount"],
  ["round", "x, places", 1, 2, "amount"],
  ["empty", "value", 1, 1, "yes/no"],
  ["change", "x, x", 2, 2, "number"],
  ["days", "date, date", 2, 2, "number"],
  ["month", "date", 1, 1, "month"],
  ["year", "date", 1, 1, "number"],
  ["count", "list, condition", 1, 2, "number"],
  ["sum mean median", "items, formula", 1, Infinity, "amount"],
  ["min max", "items, formula", 1, Infinity, "value"],
  ["where", "list, condition", 2, 2, "list"],
  ["sort group top bottom", "list, formula", 1, 2, "list"],
  ["reverse", "list", 1, 1, "list"],
  ["take", "list, n", 2, 2, "list"],
  ["first last", "list", 1, 1, "item"],
  ["rank share", "list, formula", 1, 2, "number"],
];

export const FUNCTIONS: ReadonlyMap<string, Signature> = new Map(
  TABLE.flatMap(([names, usage, least, most, gives]) =>
    names.split(" ").map((name) => [name, { usage, least, most, gives }] as const)
  ),
);

const AMOUNTS: readonly FormulaType[] = ["amount", "number", "money", "percentage"];
/** What may stand for each word of a usage. A cell, or an item of a list of cells, may be anything. */
const FITTING: Readonly<Record<string, readonly FormulaType[] | undefined>> = {
  condition: ["yes/no"],
  x: AMOUNTS,
  n: ["amount", "number"],
  places: ["amount", "number"],
  date: ["date", "month", "instant"],
  list: ["list"],
};
const NOUNS: Readonly<Record<string, string>> = { x: "number", n: "number", places: "number" };
/** How many steps one formula may take, with those that it uses written out. */
const MOST_STEPS = 20_000;

/** Infers the types of a domain's formulas. */
export class Typist {
  readonly #computed: ReadonlyMap<string, Computed>;
  readonly #fail: (message: string) => Error;
  #steps = 0;

  constructor(computed: ReadonlyMap<string, Computed>, fail: (message: string) => Error) {
    this.#computed = computed;
    this.#fail = fail;
  }

  /** Refuses a formula that cannot be what `role` says: a word of a usage, such as "condition". */
  check(formula: Formula, role: string, user: string): FormulaType {
    const type = this.typeOf(formula);
    if (/^(value|item)$/.test(type) || (FITTING[role]?.includes(type) ?? true)) return type;
    const given = "cell" in formula ? `{${formula.cell}}, which is ` : "";
    const kind = type === "yes/no" ? "a condition" : type === "money" ? type : `a ${type}`;
    throw this.#fail(
      `${user} needs a ${NOUNS[role] ?? role}, not ${given}${
        kind.replace(/^a (?=[aeiou])/, "an ")
      }`,
    );
  }

  typeOf(formula: Formula): FormulaType {
    if (++this.#steps > MOST_STEPS) throw this.#fail("this formula uses too many others");
    if ("text" in formula) {
      const { type } = readValue(formula.text);
      return type === "gap" ? "value" : type;
    }
    if ("cell" in formula) {
      const used = this.#computed.get(fold(formula.cell));
      return used ? this.typeOf(used.formula) : "value";
    }
    const { call, args } = formula;
    const signature = FUNCTIONS.get(call);
    const roles = signature?.usage.split(", ") ??
      [call === "not" ? "condition" : /^([+*/]|negate)$/.test(call) ? "x" : "value"];
    const user = call === "negate" ? "-" : call;
    const types = args.map((one, at) => this.check(one, roles[at] ?? roles.at(-1)!, user));
    if (call === "if") return types[1] === types[2] ? types[1] : "value";
    if (call === "not" || COMPARISONS.some((one) => one === call)) return "yes/no";
    if (call === "join" || call === "quote") return "text";
    const gives = signature?.gives ?? "amount";
    const operands = roles[0] === "items" ? types.slice(-1) : call === "round" ? [types[0]] : types;
    const numeric = operands.every((type) => type === "number");
    return numeric && /^(amount|value)$/.test(gives) ? "number" : gives;
  }
}

/** Refuses a formula that no row could make sense of. */
export function checkTypes(domain: DomainOf<unknown>, locate: Locate | undefined): void {
  const typist = (...path: string[]): Typist =>
    new Typist(domain.computed, (message) => {
      const place = locate?.(path, "content");
      return new DomainError({
        message: message + (place ? "" : ` (at ${printPath(path)})`),
        ...place,
      });
    });
  for (const { name, formula } of domain.computed.values()) {
    typist("computed", name).typeOf(formula);
  }
  for (const key of ["record", "claim", "report"] as const) {
    for (const step of domain[key] ? stepsOf(domain[key]) : []) {
      if (step.kind === "when") typist(key).check(step.condition, "condition", "when");
      if (step.kind === "each") typist(key).check(step.list, "list", "each");
    }
  }
}
