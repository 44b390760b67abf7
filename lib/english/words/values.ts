/** Numbers, money, ordinals and dates, as a slot's format asks for them. */
import { didYouMean } from "../../diagnostics/suggest.ts";
import type { Dialect } from "./inflect.ts";

export const FORMATS: readonly string[] = [
  "number",
  "percent",
  "ordinal",
  "words",
  "money",
  "date",
];
export const NUMBER_WORDS: readonly string[] =
  "zero one two three four five six seven eight nine ten eleven twelve".split(" ");

const formatters = new Map<string, Intl.NumberFormat>();
export const MONTHS: readonly string[] =
  "January February March April May June July August September October November December".split(
    " ",
  );

function isNumeral(text: string): text is `${number}` {
  return /^[-+]?(\d+(\.\d+)?|\.\d+)$/.test(text);
}

/** The digits of a number as English writes it, less its thousands separators. */
function numeralOf(value: string): `${number}` | undefined {
  const text = /^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(value)
    ? value.replaceAll(",", "")
    // A comma that cannot mark thousands is a decimal point, as in much of Europe.
    : value.replace(
      /^([-+]?\d+|[-+]?\d{1,3}(?:\.\d{3})+),(?=\d+$)/,
      (_, whole) => `${whole.replaceAll(".", "")}.`,
    );
  return isNumeral(text) ? text : undefined;
}

/** The number that a value denotes, if it is one. */
export function countOf(value: string): number | undefined {
  const word = NUMBER_WORDS.indexOf(value.toLowerCase());
  const numeral = numeralOf(value);
  return word >= 0 ? word : numeral === undefined ? undefined : Number(numeral);
}

/** "1.0" and "0" count as many. */
export function isSingularCount(value: string): boolean {
  return /^([-+]?1|one)$/i.test(value);
}

/** What is wrong with a format, if anything. */
export function checkFormat(format: string): string | undefined {
  const [, name, argument] = /^([^(]*)(?:\((.*)\))?$/.exec(format) ?? [, format];
  if (!FORMATS.includes(name!)) {
    return `unknown format "${format}"${
      didYouMean(name!, [...FORMATS, "adj", "noun", "name", "or"])
    }`;
  }
  if (name === "money") {
    return /^[A-Za-z]{3}$/.test(argument ?? "")
      ? undefined
      : "money needs a currency code, as in money(GBP)";
  }
  if (argument === undefined) return undefined;
  return /^(number|percent)$/.test(name!) && /^\d$/.test(argument)
    ? undefined
    : `the format ${name} cannot take "${argument}"`;
}

function formatDate(value: string, dialect: Dialect): string | undefined {
  const [, year, month, day] =
    /^(\d{4})-(\d\d)-(\d\d)(?:[T ]\d\d:\d\d.*)?$/.exec(value)?.map(Number) ?? [];
  const date = new Date(Date.UTC(2000 + year % 400, month - 1, day));
  if (date.getUTCMonth() !== month - 1 || date.getUTCDate() !== day) return undefined;
  return dialect === "british"
    ? `${day} ${MONTHS[month - 1]} ${year}`
    : `${MONTHS[month - 1]} ${day}, ${year}`;
}

/** A value in a checked format; undefined if it is not of the kind that the format takes. */
export function formatValue(value: string, format: string, dialect: Dialect): string | undefined {
  const [name, argument] = format.split(/[()]/);
  if (name === "date") return formatDate(value, dialect);
  const numeral = numeralOf(
    name === "money"
      ? value.replace(/^\p{Sc} ?/u, "")
      : name === "percent"
      ? value.replace(/ ?%$/, "")
      : value,
  );
  if (numeral === undefined) {
    return name === "number" && countOf(value) !== undefined ? value : undefined;
  }
  if (name === "ordinal") {
    if (!/^\d+$/.test(numeral)) return undefined;
    return numeral +
      (/1\d$/.test(numeral) ? "th" : ["th", "st", "nd", "rd"][Number(numeral.at(-1))] ?? "th");
  }
  if (name === "words" && /^\d+$/.test(numeral) && Number(numeral) < NUMBER_WORDS.length) {
    return NUMBER_WORDS[Number(numeral)];
  }
  // Rounding would make a small price free, and hide that 1.299 may have meant thousands.
  const tiny = name === "money" && Number(numeral) !== 0 &&
    (Math.abs(Number(numeral)) < 0.01 || /^\d{1,3}\.\d\d[1-9]$/.test(numeral));
  const key = tiny ? `tiny ${format}` : format;
  if (!formatters.has(key)) {
    const digits = argument === undefined ? undefined : Number(argument);
    const options: Intl.NumberFormatOptions = name === "money"
      ? { style: "currency", currency: argument, trailingZeroDisplay: "stripIfInteger" }
      : { minimumFractionDigits: digits, maximumFractionDigits: digits ?? 20 };
    if (formatters.size > 200) formatters.clear();
    // The dialects write numbers alike, except that en-GB would give "US$".
    formatters.set(
      key,
      new Intl.NumberFormat("en-US", {
        ...options,
        signDisplay: "negative",
        maximumSignificantDigits: tiny ? 6 : undefined,
      }),
    );
  }
  const text = formatters.get(key)!.format(numeral).replace(/\s/g, " ");
  // A price already marked in another currency must not be relabelled.
  if (/^\p{Sc}/u.test(value) && !text.includes(value[0])) return undefined;
  return name === "percent" ? `${text}%` : text;
}
