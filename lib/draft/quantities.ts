/** Where a text says a number or a time, however it respells it. */
import { currencyOf } from "../values/currencies.ts";
import { type Moment, MONTHS, readMoment } from "../values/dates.ts";
import { formatValue } from "../values/format.ts";
import { type Decimal, decimalOf, NUMBER_WORDS } from "../values/numbers.ts";
import { isMoment, isQuantity, readQuantity, type Value } from "../values/value.ts";

export interface Respelling {
  readonly start: number;
  readonly end: number;
  /** The mark that would write the value so; "" for as it is given, and undefined if either would. */
  readonly mark: string | undefined;
  /** Whether the month comes before the day. */
  readonly american?: boolean;
}

const MONTH = `(?:${
  MONTHS.map((name) => `${name.slice(0, 3)}(?:${name.slice(3)}|t?\\.?)`).join("|")
})`;
const DAY = String.raw`(?:the )?\d\d?(?:st|nd|rd|th)?`;
const MOMENT = new RegExp(
  String.raw`\b(?:${DAY}(?: of)? ${MONTH},? \d{4}|${MONTH},? ${DAY},? ?\d{4}|${MONTH},? \d{4}|` +
    String.raw`\d{1,4}[-/.]\d\d?[-/.]\d{1,4}|\d\d?(?:[:.]\d\d)? ?[ap]\.?m\b|\d\d?:\d\d|\d{4})`,
  "gi",
);
const NUMBER = new RegExp(
  String.raw`(?<![\p{L}\d.])(?<minus>(?<![\p{L}\d])[-−])?(?<sign>[A-Z]{0,2}\p{Sc})?` +
    String.raw`(?<digits>\d+(?:,\d{3})*(?:\.\d+)?|(?:${NUMBER_WORDS.join("|")})\b)` +
    String.raw`(?<after>%| per ?cent\b|(?:st|nd|rd|th)\b| [mb]illion\b)?`,
  "giu",
);

function momentsIn(text: string, value: Value & Moment): Respelling[] {
  return [...text.matchAll(MOMENT)].flatMap(({ 0: said, index: start }): Respelling[] => {
    const bare = said.replace(/\bthe /i, "").replace(/(?<=\p{L}),/u, "");
    const readings = (["dmy", "mdy"] as const).map((order) => readMoment(bare, order));
    const is = (...parts: string[]): boolean =>
      readings.some((one) =>
        one &&
        parts.every((part) => part in value && Reflect.get(one, part) === Reflect.get(value, part))
      );
    const type = readings.find(Boolean)?.type;
    const mark = type === "time"
      ? is("seconds") && "time"
      : type === "date"
      ? is("year", "month", "day") && "date"
      : type === "month"
      ? is("year", "month") && (value.type === "month" ? "date" : "date(month)")
      : "year" in value && said === String(value.year) && "date(year)";
    const american = type === "date" && /\p{L}{3}/u.test(bare) ? /^\p{L}/u.test(bare) : undefined;
    return mark ? [{ start, end: start + said.length, mark, american }] : [];
  });
}

function ordinalsIn(text: string, amount: Decimal): Respelling[] {
  const format = { name: "ordinal", written: "", words: true } as const;
  const word = formatValue(amount.toFixed(), format, { dialect: "british" });
  return [...word ? text.matchAll(new RegExp(`\\b${word}\\b`, "gi")) : []]
    .map(({ index }) => ({ start: index, end: index + word!.length, mark: "ordinal:words" }));
}

function numbersIn(text: string, amount: Decimal, given: Value): Respelling[] {
  return [...text.matchAll(NUMBER)].flatMap(({ 0: said, index: start, groups }) => {
    const { minus, sign, digits, after = "" } = groups!;
    const read = readQuantity(digits)?.amount.times(minus ? -1 : 1);
    const scale = /illion/i.test(after) ? decimalOf(/m/i.test(after) ? 1e6 : 1e9) : undefined;
    const places = digits.split(".")[1]?.length ?? 0;
    if (!read?.eq(scale ? amount.div(scale).round(places) : amount)) return [];
    const currency = sign && (currencyOf(sign) ?? (sign === "$" ? "USD" : undefined));
    if (sign && !currency) return [];
    const own = currency
      ? `money(${currency})`
      : /%|cent/i.test(after)
      ? "percent"
      : scale
      ? "number"
      : after
      ? "ordinal"
      : /^\d/.test(digits)
      ? digits.includes(",") ? "number" : digits.length > 3 || amount.lte(12) ? "" : undefined
      : "words";
    const mark = given.type !== "number" ? "" : scale ? `${own}:compact` : own;
    return [{ start, end: start + said.length, mark }];
  });
}

/** Undefined for a value that is neither a quantity nor a moment. */
export function respellingsIn(text: string, value: Value): Respelling[] | undefined {
  if (isMoment(value)) return momentsIn(text, value);
  if (!isQuantity(value) || !/\d/.test(value.text)) return undefined;
  const found = numbersIn(text, value.amount, value);
  return found.length > 0 ? found : ordinalsIn(text, value.amount);
}
