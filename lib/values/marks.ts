/** The marks of a slot that ask for a format, such as `:money(GBP):compact`. */
import { didYouMean } from "../diagnostics/suggest.ts";
import { CURRENCIES, isCurrency } from "./currencies.ts";

const NAMES = ["number", "words", "percent", "ordinal", "money", "date", "time"] as const;
const PARTS = ["day", "month", "year", "weekday"] as const;

export interface Format {
  readonly name: (typeof NAMES)[number];
  /** Its marks as written, for messages. */
  readonly written: string;
  /** How many decimals it fixes. */
  readonly places?: number;
  /** A code, or the position of the parameter that holds one. */
  readonly currency?: string | number;
  /** The part of a date to say. */
  readonly part?: (typeof PARTS)[number];
  /** Whether millions and more are said in words. */
  readonly compact?: boolean;
  /** Whether an ordinal is said in words. */
  readonly words?: boolean;
}

type Fail = (message: string) => Error;

function readCurrency(given: string, parameters: readonly string[], fail: Fail): string | number {
  const [at, code] = [parameters.indexOf(given), given.toUpperCase()];
  if (at >= 0 || isCurrency(code)) return at >= 0 ? at : code;
  if (given === "") throw fail("money needs a currency code, as in money(GBP)");
  const letters = (text: string): string => [...text].sort().join();
  const scrambled = CURRENCIES.filter((one) => letters(one) === letters(code));
  const hint = didYouMean(given, [...scrambled, ...parameters, "USD", "EUR", "GBP", ...CURRENCIES]);
  throw fail(`"${given}" is neither a currency code nor a parameter of the fact${hint}`);
}

function readMark(mark: string, parameters: readonly string[], fail: Fail): Format {
  const [, given = mark, list] = /^([^(]*?) ?\((.*)\)$/.exec(mark) ?? [];
  const name = NAMES.find((one) => one === given);
  if (!name) {
    const hint = didYouMean(given, [...NAMES, "compact", "adj", "noun", "name", "or"]);
    throw fail(`unknown format "${mark}"${hint}`);
  }
  const operands = list?.split(",").map((one) => one.trim()) ?? [];
  const currency = name === "money"
    ? readCurrency(operands.shift() ?? "", parameters, fail)
    : undefined;
  const [operand, extra] = operands;
  const part = name === "date" ? PARTS.find((one) => one === operand) : undefined;
  const places = /^(number|percent|money)$/.test(name) && /^\d$/.test(operand)
    ? Number(operand)
    : undefined;
  if (extra !== undefined || (operand !== undefined && !part && places === undefined)) {
    const hint = name === "date" ? `; it takes one of ${PARTS.join(", ")}` : "";
    throw fail(`the format ${name} cannot take "${operands.join(", ")}"${hint}`);
  }
  return { name, written: mark, currency, part, places };
}

/** The one format that some marks ask for together. `parameters` may name a currency. */
export function readFormat(
  marks: readonly string[],
  parameters: readonly string[],
  fail: Fail,
): Format {
  const compact = marks.includes("compact");
  const words = marks.includes("words") && marks.includes("ordinal");
  const [format = { name: "number" }, ...others] = [...new Set(marks)]
    // Any format of a number says that it is one.
    .filter((mark) => mark !== "compact" && mark !== "number" && !(words && mark === "words"))
    .map((mark) => readMark(mark, parameters, fail));
  const written = marks.join(":");
  if (
    others.length > 0 || (compact && format.name !== "number" && format.name !== "money") ||
    (marks.includes("number") && (format.name === "date" || format.name === "time"))
  ) throw fail(`the formats in :${written} cannot be joined`);
  return { ...format, written, compact, words };
}

/** Whether a format is for a date or a time, and not for a number. */
export function isTemporal({ name }: Format): boolean {
  return name === "date" || name === "time";
}
