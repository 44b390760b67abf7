/** Reads formulas as a spreadsheet's user writes them. */
import jsep from "jsep";
import { DomainError, type Place } from "../diagnostics/errors.ts";
import { checkLimit } from "../diagnostics/limits.ts";
import { didYouMean } from "../diagnostics/suggest.ts";
import { fold } from "../values/value.ts";
import { joinedText } from "./comparison.ts";
import type { Formula } from "./formula.ts";
import { FUNCTIONS } from "./formula_types.ts";

/** One of jsep's nodes. Those of ours hold their formula, and each token has its offset. */
type Parsed = jsep.Expression & { formula?: Formula; offset?: number };

/** The methods of jsep's parser that are used here. Its typings leave the class out. */
interface Parser {
  readonly expr: string;
  index: number;
  parse(): Parsed;
  gobbleSpaces(): void;
  gobbleToken(): Parsed | false;
  gobbleExpression(): Parsed | false;
  gobbleBinaryExpression(): Parsed | false;
  gobbleBinaryOp(): string | false;
  throwError(message: string): never;
}

/** Each operator as it is written, with that of JavaScript whose precedence it has. */
const OPERATORS: ReadonlyMap<string, string> = new Map([
  ...["+", "-", "*", "/", "<", "<=", ">", ">=", "==", "!="].map((one) => [one, one] as const),
  ["=", "=="],
  ["<>", "!="],
  ["and", "&&"],
  ["or", "||"],
]);
const CALLS: Readonly<Record<string, string>> = { "==": "=", "&&": "and", "||": "or" };
const SYNONYMS: ReadonlyMap<string, string> = new Map([["average", "mean"], ["isblank", "empty"]]);

/** A date, a time, an amount or a percentage, which would otherwise be arithmetic or a fault. */
const VALUE =
  /^(\d{4}-\d\d(-\d\d(T[\d:]+Z?)?)?(?!\d)|\d\d?:\d\d(:\d\d)?|\p{Sc}\d+(\.\d+)?|\d+(\.\d+)?%)/u;
/** The bare words after a comparison, as in `{state} = sold out and {stock} = 0`. */
const WORDS = /^[^{}()",<>=!]+?(?=\s+(and|or)\s+(not\b|[{("\d]|\w+\()|\s*[),]|\s*$)/iu;
const MOST_BRACKETS = 50;

/** It changes nothing in jsep itself, whose operators are shared with any other program that uses it. */
class FormulaParser extends (jsep as unknown as { Jsep: new (text: string) => Parser }).Jsep {
  /** Whether this is the operand of a `not`, which ends at an `and` or an `or`. */
  #negated = false;
  #depth = 0;

  override gobbleExpression(): Parsed | false {
    return this.#within(false, () => super.gobbleExpression());
  }

  override gobbleBinaryOp(): string | false {
    this.gobbleSpaces();
    const [written] = /^([<>!=]=|<>|and\b|or\b|[-+*/<>=])/i.exec(this.#rest()) ?? [];
    if (written === undefined) {
      if (!/^([),]|$)/.test(this.#rest())) this.throwError("expected an operator such as + or =");
      return false;
    }
    if (this.#negated && /^\w/.test(written)) return false;
    this.index += written.length;
    return OPERATORS.get(written.toLowerCase())!;
  }

  override gobbleToken(): Parsed | false {
    this.gobbleSpaces();
    const offset = this.index;
    const token = this.#own() ?? this.#within(this.#negated, () => super.gobbleToken());
    return token && { offset, ...token };
  }

  #rest(): string {
    return this.expr.slice(this.index);
  }

  #within(negated: boolean, gobble: () => Parsed | false): Parsed | false {
    if (++this.#depth > 2 * MOST_BRACKETS) this.throwError("this is nested too deeply");
    const outer = this.#negated;
    this.#negated = negated;
    const parsed = gobble();
    this.#negated = outer;
    this.#depth--;
    return parsed;
  }

  #own(): Parsed | undefined {
    const rest = this.#rest();
    const taken = (text: string, formula: Formula): Parsed => {
      this.index += text.length;
      return { type: "Own", formula };
    };
    if (rest[0] === "{") {
      const [cell, name] = /^\{([^{}]+)\}/.exec(rest) ?? this.throwError('a "{" is never closed');
      return taken(cell, { cell: name.trim() });
    }
    if (/^[“”‘]/.test(rest)) this.throwError('a text needs straight double quotes (")');
    const compared = /[<>=]\s*$/.test(this.expr.slice(0, this.index));
    const [words] = compared && WORDS.exec(rest) || [];
    const [value] = words && !/^'|[+*]|\s[-/]\s|^[\d.]+\/[\d.]+$/.test(words)
      ? [words]
      : VALUE.exec(rest) ?? [];
    if (value) return taken(value, { text: value });
    if (!/^not\b/i.test(rest)) return undefined;
    this.index += 3;
    const argument = this.#within(true, () => this.gobbleBinaryExpression()) ||
      this.throwError("expected a condition after not");
    return { type: "UnaryExpression", operator: "not", argument };
  }
}

type Fail = (message: string, offset?: number) => Error;

function callOf(node: Parsed, names: readonly string[], fail: Fail): Formula {
  const { callee, arguments: given } = node as jsep.CallExpression;
  const written = String(callee.name ?? "");
  const call = SYNONYMS.get(fold(written)) ?? fold(written);
  const signature = FUNCTIONS.get(call);
  if (!signature) {
    const known = [...FUNCTIONS.keys()];
    const hint = didYouMean(call, known) || `; the functions are ${known.join(", ")}`;
    throw fail(`unknown function "${written}"${hint}`, node.offset);
  }
  if (given.length < signature.least || given.length > signature.most) {
    throw fail(`${call} is written ${call}(${signature.usage})`, node.offset);
  }
  return { call, args: given.map((one) => formulaOf(one, names, fail)) };
}

function formulaOf(node: Parsed, names: readonly string[], fail: Fail): Formula {
  const { formula, offset } = node;
  const inner = (one: unknown): Formula => formulaOf(one as Parsed, names, fail);
  const operator = String(node.operator);
  if (formula) {
    if (!("text" in formula) || !names.map(fold).includes(fold(formula.text))) return formula;
    throw fail(`write {${formula.text}} for the value, or "${formula.text}" for the text`, offset);
  }
  if (node.type === "CallExpression") return callOf(node, names, fail);
  if (node.type === "BinaryExpression") {
    return { call: CALLS[operator] ?? operator, args: [node.left, node.right].map(inner) };
  }
  if (node.type === "UnaryExpression" && /^([-+]|not)$/.test(operator)) {
    const argument = inner(node.argument);
    if (operator === "+") return argument;
    return { call: operator === "-" ? "negate" : "not", args: [argument] };
  }
  if (node.type === "Literal" && node.value !== null) {
    if (typeof node.value !== "string") return { text: String(node.raw) };
    return joinedText(node.value, true, (message) => fail(message, offset));
  }
  if (node.type !== "Identifier") throw fail("expected a {cell}, a value or a function", offset);
  const name = String(node.name);
  if (/^(true|false)$/i.test(name)) return { text: name };
  throw fail(`write {${name}} for a cell, or "${name}" for a text`, offset);
}

/** The tree of a formula. `start` is the place of its first character. */
export function readFormula(text: string, start: Place, names: readonly string[]): Formula {
  checkLimit("formula", text.length, start);
  const fail: Fail = (message, offset = 0) => {
    const lines = text.slice(0, offset).split("\n");
    if (start.line === undefined) return new DomainError({ message: `${message}, in ${text}` });
    const [line, column] = [
      start.line + lines.length - 1,
      (start.column ?? 1) + lines.at(-1)!.length,
    ];
    return new DomainError({ message, file: start.file, line, column });
  };
  let parsed: Parsed;
  try {
    parsed = new FormulaParser(text.replace(/^(\s*)=/, "$1 ")).parse();
  } catch (error) {
    const { description, index } = error as { description?: string; index?: number };
    if (description === undefined) throw error;
    throw fail(description[0].toLowerCase() + description.slice(1), index);
  }
  if (parsed.type !== "Compound") return formulaOf(parsed, names, fail);
  throw fail("expected one formula; a number in it has no commas");
}
