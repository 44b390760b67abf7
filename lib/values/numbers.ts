/** Numbers as tables write them, read as decimals so that no digit is lost or made up. */
import Big from "big.js";
import { isCurrency } from "./currencies.ts";

export type Decimal = Big;
export type DecimalMark = "." | ",";

/** A number, an amount of money or a percentage, taken apart. */
export interface Numeral {
  readonly negative: boolean;
  /** With their grouping and decimal marks. */
  readonly digits: string;
  /** Such as "e-7", or empty. */
  readonly exponent: string;
  /** A currency's sign or code, "%", or empty. */
  readonly unit: string;
  /** The decimal marks with which it can be read. "12" and "1,200" can be read with either. */
  readonly marks: readonly DecimalMark[];
}

export const NUMBER_WORDS: readonly string[] =
  "zero one two three four five six seven eight nine ten eleven twelve".split(" ");

const EITHER: readonly DecimalMark[] = [".", ","];
const POINT: readonly DecimalMark[] = ["."];
/** How most words and dates begin, and no numeral does. */
const NO_NUMERAL = /^(\d+[-/:]\d|[A-Za-z][a-z]{2})/;
const CURRENCY = String.raw`[A-Z]{0,2}\p{Sc}|[A-Z]{3}|kr|zł|Kč|Ft`;
const NUMERAL = new RegExp(
  String.raw`^([-+(]?) ?(${CURRENCY})? ?([-+(]?)(\d(?:[\d.,'’ ]*\d)?|[.,]\d+)(?:[.,]-)?` +
    String.raw`([eE][-+]?\d{1,3})?(\)?) ?(%|${CURRENCY})?([-)]?)$`,
  "u",
);
/** Digits come in threes, or in twos before the last three as in India. */
const GROUPINGS: Readonly<Record<DecimalMark, RegExp>> = {
  ".": /^(\d*|[1-9]\d{0,2}([,'’ ])\d{3}(\2\d{3})*|[1-9]\d?(,\d\d)+,\d{3})(\.\d+)?$/,
  ",": /^(\d*|[1-9]\d{0,2}([.'’ ])\d{3}(\2\d{3})*)(,\d+)?$/,
};

/** Full-width digits, typographic minus signs and no-break spaces, as a keyboard has them. */
export function normalized(text: string): string {
  if (!/[^ -~]/.test(text)) return text;
  return text.replace(/[\uFF01-\uFF5E\uFFE1\uFFE5]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[\u2212\u2013]/g, "-").replace(/\s+/g, " ");
}

/** Whether some digits mean the same everywhere, and to `Number`: "12" and "9.5", but not "1.200". */
export function isPlain(text: string): boolean {
  return /^\d+(\.(\d\d?|\d{4,}))?$/.test(text);
}

/** The parts of "1,250", "-$5.00", "(300)", "12,50 €" or "7%"; undefined for any other text. */
export function numeralOf(text: string): Numeral | undefined {
  if (isPlain(text)) {
    const marks = text.includes(".") ? POINT : EITHER;
    return { negative: false, digits: text, exponent: "", unit: "", marks };
  }
  if (NO_NUMERAL.test(text)) return undefined;
  const parts = NUMERAL.exec(normalized(text));
  if (!parts) return undefined;
  const [, outer, before = "", inner, digits, exponent = "", closing, after = "", last] = parts;
  const [sign, unit] = [`${outer}${inner}_${closing}${last}`, before + after];
  if (!/^([-+]?_|\(_\)|_-)$/.test(sign) || (before && after)) return undefined;
  if (/^[A-Z]{3}$/.test(unit) && !isCurrency(unit)) return undefined;
  const marks = EITHER.filter((mark) => GROUPINGS[mark].test(digits));
  // A number with an exponent has no thousands.
  const likely = exponent ? marks.filter((mark) => digits.includes(mark)) : [];
  if (marks.length === 0) return undefined;
  const negative = /[-(]/.test(sign);
  return { negative, digits, exponent, unit, marks: likely.length > 0 ? likely : marks };
}

/** Whether its value depends on the decimal mark, as that of "1,200" does. */
export function isAmbiguous({ digits, marks }: Numeral): boolean {
  return marks.length > 1 && /[.,]/.test(digits);
}

/** A numeral as a program writes it, such as "-1234.5". */
export function plainDigits({ negative, digits, exponent }: Numeral, mark: DecimalMark): string {
  if (mark === "." && !negative && isPlain(digits)) return digits + exponent;
  const plain = mark === "."
    ? digits.replace(/[^\d.]/g, "")
    : digits.replace(/[^\d,]/g, "").replace(",", ".");
  return (negative ? "-" : "") + plain + exponent;
}

/**
 * A number, less the noise of binary arithmetic. That shows as a double's 15 to 17 digits with a
 * long run of noughts or nines among the decimals, as in 7.000000000000001.
 */
export function decimalOf(digits: string | number): Decimal {
  const number = new Big(digits);
  if (number.c.length < 15 || number.c.length > 17) return number;
  const whole = Math.max(0, number.e + 1);
  const run = /^(\d*?)(0{7,}|9{7,})\d{0,5}$/.exec(number.c.slice(whole).join(""));
  return run ? number.prec(whole + run[1].length + run[2].length - 1) : number;
}

/** Plain digits, with commas between their thousands. */
export function withCommas(digits: string): string {
  const point = digits.indexOf(".");
  let at = (point < 0 ? digits.length : point) - 3;
  for (; at > 0; at -= 3) digits = `${digits.slice(0, at)},${digits.slice(at)}`;
  return digits;
}

/** A number with no exponent, and with commas between its thousands. */
export function printDecimal(number: Decimal, places?: number): string {
  return (number.s < 0 && number.c[0] !== 0 ? "-" : "") + withCommas(number.abs().toFixed(places));
}

/** A JavaScript number as its digits: 5e-7 is "0.0000005". */
export function digitsOf(number: number): string {
  return Number.isSafeInteger(number) ? String(number) : decimalOf(number).toFixed();
}

/** The number that a word or some bare digits denote, if any. */
export function countOf(text: string): number | undefined {
  if (!/^[-+−]?[\d.,]+$/.test(text)) {
    const word = NUMBER_WORDS.indexOf(text.toLowerCase());
    return word < 0 ? undefined : word;
  }
  const numeral = numeralOf(text);
  return numeral && Number(plainDigits(numeral, numeral.marks[0]));
}

/** "1.0" and "0" count as many. */
export function isSingularCount(text: string): boolean {
  return /^([-+−]?1|one)$/i.test(text);
}
