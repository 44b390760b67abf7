/** Typed values, and how a text is read as one. */
import { type DateOrder, type Moment, momentOfDate, printMoment, readMoment } from "./dates.ts";
import {
  type Decimal,
  type DecimalMark,
  decimalOf,
  digitsOf,
  NUMBER_WORDS,
  type Numeral,
  numeralOf,
  plainDigits,
} from "./numbers.ts";

export type Quantity =
  | { readonly type: "number" | "percentage"; readonly amount: Decimal }
  /** `currency` is a code, or a sign as it was written. */
  | { readonly type: "money"; readonly amount: Decimal; readonly currency: string };

export type Value =
  & {
    /** What a slot with no format says. */
    readonly text: string;
    /** Whether that has fewer digits than the amount, as a workbook's cell may show. */
    readonly rounded?: boolean;
  }
  & (
    | Quantity
    | Moment
    | { readonly type: "yes/no"; readonly holds: boolean }
    | { readonly type: "text" | "gap" }
  );

/** How numbers and dates are written. */
export interface Notation {
  readonly decimal?: DecimalMark;
  readonly dates?: DateOrder;
  /** The earliest year that two digits can stand for. */
  readonly since?: number;
}

export const GAP: Value = { type: "gap", text: "" };

/** A text as it is compared: without case, stray spaces or a difference in how accents are coded. */
export function fold(text: string): string {
  const plain = !/[^ -~]|^ | $| {2}/.test(text);
  return (plain ? text : text.normalize().trim().replace(/\s+/g, " ")).toLowerCase();
}

/** Makes a value of a quantity or a moment that has just been read. */
export function withText(read: Quantity | Moment, text: string): Value {
  return Object.assign(read, { text });
}

export function isQuantity(value: Value): value is Value & Quantity {
  return "amount" in value;
}

export function isMoment(value: Value): value is Value & Moment {
  return "year" in value || "seconds" in value;
}

/** Whether some digits name a thing and do not count it: 007, or the batch 12E3. */
export function isCode(text: string): boolean {
  return /^(0\d+|\d+e\d+)$/i.test(text);
}

export function quantityOf(numeral: Numeral, mark: DecimalMark): Quantity {
  const [amount, { unit }] = [decimalOf(plainDigits(numeral, mark)), numeral];
  if (unit === "" || unit === "%") return { type: unit === "" ? "number" : "percentage", amount };
  return { type: "money", amount, currency: unit };
}

/** A text where a number is called for, so that 007 is seven. A comma marks thousands where it can. */
export function readQuantity(text: string): Quantity | undefined {
  const numeral = numeralOf(text);
  if (!numeral) {
    const word = NUMBER_WORDS.indexOf(text.toLowerCase());
    return word < 0 ? undefined : { type: "number", amount: decimalOf(word) };
  }
  return quantityOf(numeral, numeral.marks[0]);
}

/** A quantity as `readValue` reads it back. */
export function printQuantity(
  quantity: Quantity,
  digits: string = quantity.amount.abs().toFixed(),
): string {
  const sign = quantity.amount.lt(0) ? "-" : "";
  if (quantity.type !== "money") return sign + digits + (quantity.type === "number" ? "" : "%");
  return sign + quantity.currency + (/\p{L}$/u.test(quantity.currency) ? " " : "") + digits;
}

/**
 * Whether a text is a yes or a no. With `short`, so are the letters and digits that stand for them,
 * and Excel's words in other languages, which alone might be anything.
 */
export function readYesNo(text: string, short: boolean = false): boolean | undefined {
  if (text.length > 9) return undefined;
  const yes = short ? /^(yes|true|[yt1]|1\.0|wahr|vrai|verdadero|waar)$/i : /^(yes|true)$/i;
  const no = short ? /^(no|false|[nf0]|0\.0|falsch|faux|falso|onwaar)$/i : /^(no|false)$/i;
  return yes.test(text) || (no.test(text) ? false : undefined);
}

const LONGEST_NUMBER_WORD = 6;

/** Whether a text has a digit, of the usual width or the full one. */
export function hasDigit(text: string): boolean {
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if ((code >= 0x30 && code <= 0x39) || (code >= 0xFF10 && code <= 0xFF19)) return true;
  }
  return false;
}

/** The value that a text spells. Only an empty text is a gap: what else marks one depends on its column. */
export function readValue(text: string): Value {
  if (text === "") return GAP;
  const holds = readYesNo(text);
  if (holds !== undefined) return { type: "yes/no", holds, text };
  if (
    !hasDigit(text) &&
    (text.length > LONGEST_NUMBER_WORD || !NUMBER_WORDS.includes(text.toLowerCase()))
  ) {
    return { type: "text", text };
  }
  const typed = isCode(text) ? undefined : readQuantity(text) ?? readMoment(text);
  return typed ? withText(typed, text) : { type: "text", text };
}

/**
 * A numeral as a slot with no format says it: without the noise of binary arithmetic and, with
 * `anglicize`, with the marks and the order of English, so that "1.200,50 €" is "€1,200.50".
 */
export function respell(
  text: string,
  numeral: Numeral,
  mark: DecimalMark,
  anglicize: boolean,
): string {
  const { digits, exponent } = numeral;
  if (digits.length > 15 && /(0{7}|9{7})\d{0,5}$/.test(digits) && digits.includes(mark)) {
    return printQuantity(quantityOf(numeral, mark));
  }
  if (!anglicize || !/[.,]/.test(digits)) return text;
  const english = digits.replace(/\D/g, (one) => one === mark ? "." : ",");
  return printQuantity(quantityOf(numeral, mark), english + exponent);
}

/**
 * The value of what a program has typed already; undefined for anything else, such as a text. What is
 * null, not finite or not a date is a gap.
 */
export function valueOf(given: unknown): Value | undefined {
  if (given === undefined || given === null) return GAP;
  if (typeof given === "boolean") return { type: "yes/no", holds: given, text: String(given) };
  if (given instanceof Date) {
    const moment = momentOfDate(given);
    return moment ? { ...moment, text: printMoment(moment) } : GAP;
  }
  if (typeof given !== "number" && typeof given !== "bigint") return undefined;
  if (typeof given === "number" && !Number.isFinite(given)) return GAP;
  const text = typeof given === "number" ? digitsOf(given) : String(given);
  return { type: "number", amount: decimalOf(text), text };
}
