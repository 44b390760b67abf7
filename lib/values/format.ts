/** Values as writers say them. Nothing here uses `Intl`, whose output differs by runtime. */
import { decimalsOf, mayBeOneCurrency, signOf } from "./currencies.ts";
import {
  dayNumber,
  hasShortYear,
  MONTHS,
  ordersOf,
  printMoment,
  readMoment,
  twoDigits,
  WEEKDAYS,
} from "./dates.ts";
import { type Format, isTemporal } from "./marks.ts";
import { type Decimal, NUMBER_WORDS, printDecimal, withCommas } from "./numbers.ts";
import { isMoment, isQuantity, printQuantity, readQuantity, type Value } from "./value.ts";

export type Dialect = "british" | "american";

/** What a format needs to know besides its value. */
export interface Setting {
  readonly dialect: Dialect;
  /** The code of the currency, for money. */
  readonly currency?: string;
  /** The greatest amount of that currency in the same text that has decimals. */
  readonly fractional?: Decimal;
}

const ORDINALS = ("zeroth first second third fourth fifth sixth seventh eighth ninth tenth " +
  "eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth")
  .split(" ");
const TENS = "twent thirt fort fift sixt sevent eight ninet".split(" ");
const SCALES = ["million", "billion", "trillion"];
/** Less money than this, or a smaller percentage, is what binary arithmetic leaves of nothing. */
const RESIDUE = 1e-12;
/** From here up, a whole amount takes decimals only to agree with one near its own size. */
const LARGE = 10_000;

const AS_SAID = /^[1-9]\d{0,9}(\.\d?[1-9])?$/;

/** Rounds to some decimals, unless that would leave nothing of it. */
function fixed(amount: Decimal, places: number): string {
  const rounded = amount.round(places);
  return rounded.eq(0) && amount.abs().gte(RESIDUE)
    ? printDecimal(amount.prec(1))
    : printDecimal(rounded, places);
}

/** "4.2 million"; undefined for less than a million. */
function compact(amount: Decimal, places: number | undefined): string | undefined {
  if (amount.e < 6) return undefined;
  for (let scale = 0;; scale++) {
    const rounded = amount.times(`1e-${6 + 3 * scale}`).round(places ?? 1);
    if (rounded.e < 3 || scale === 2) return `${printDecimal(rounded, places)} ${SCALES[scale]}`;
  }
}

/** An amount to its currency's smallest unit, unless that would make it nothing. */
export function roundMoney(amount: Decimal, currency: string): Decimal {
  const size = amount.abs();
  if (size.lt(RESIDUE)) return amount.round();
  const places = decimalsOf(currency);
  // Fuel is priced to three decimals.
  const exact = size.lt(`1e-${places}`) || /^\d{1,3}\.\d{3}$/.test(size.toFixed());
  return exact ? amount.prec(6) : amount.round(places);
}

function money(amount: Decimal, format: Format, { currency = "", fractional }: Setting): string {
  const usual = (): string => {
    const rounded = roundMoney(amount, currency);
    const own = rounded.c.length - rounded.e - 1;
    const agrees = fractional &&
      (rounded.abs().lt(LARGE) || fractional.times(100).gte(rounded.abs()));
    return printDecimal(rounded, own > 0 || agrees ? Math.max(own, decimalsOf(currency)) : 0);
  };
  const digits = format.compact
    ? compact(amount, format.places) ?? usual()
    : format.places === undefined
    ? usual()
    : fixed(amount, format.places);
  return digits.replace(/^-?/, (minus) => minus + signOf(currency));
}

function percent(amount: Decimal, places: number | undefined): string {
  if (places === undefined) return printDecimal(amount.abs().lt(RESIDUE) ? amount.round() : amount);
  // Nearly all is not all.
  while (amount.abs().lt(100) && amount.abs().round(places).eq(100)) places++;
  return fixed(amount, places);
}

function ordinal(amount: Decimal, words: boolean | undefined): string | undefined {
  const digits = amount.toFixed();
  if (!/^\d+$/.test(digits)) return undefined;
  const [tens, units] = [Number(digits.at(-2) ?? 0), Number(digits.at(-1))];
  if (words && digits.length <= 2) {
    return ORDINALS[Number(digits)] ?? TENS[tens - 2] + (units ? `y-${ORDINALS[units]}` : "ieth");
  }
  return printDecimal(amount) + (tens !== 1 && ["th", "st", "nd", "rd"][units] || "th");
}

function formatQuantity(text: string, format: Format, setting: Setting): string | undefined {
  const { name, places } = format;
  // Most numbers are written as they are said, and need no arithmetic.
  const ready = name === "number" && places === undefined && !format.compact && AS_SAID.test(text);
  if (ready) return withCommas(text);
  const quantity = readQuantity(text);
  if (!quantity) return undefined;
  const { type, amount } = quantity;
  if (name === "money") {
    // A price already marked in another currency must not be relabelled.
    const fits = quantity.type === "money"
      ? mayBeOneCurrency(quantity.currency, setting.currency ?? "")
      : type === "number";
    return fits ? money(amount, format, setting) : undefined;
  }
  if (name === "percent") return type === "money" ? undefined : `${percent(amount, places)}%`;
  if (type !== "number") return undefined;
  if (name === "ordinal") return ordinal(amount, format.words);
  if (/^[a-z]+$/i.test(text)) return text;
  if (name === "words" && /^(\d|1[012])$/.test(amount.toFixed())) {
    return NUMBER_WORDS[amount.toNumber()];
  }
  if (format.compact) return compact(amount, places) ?? printDecimal(amount);
  return places === undefined ? printDecimal(amount) : fixed(amount, places);
}

function formatMoment(text: string, { name, part }: Format, dialect: Dialect): string | undefined {
  if (part === "year" && /^\d{4}$/.test(text)) return text;
  const [moment, british] = [readMoment(text), dialect === "british"];
  if (!moment) return undefined;
  if (name === "time") {
    if (!("seconds" in moment)) return undefined;
    const minutes = Math.floor(moment.seconds / 60) % 1440;
    const [hour, half] = [Math.floor(minutes / 60) % 12 || 12, minutes < 720 ? "a" : "p"];
    const past = minutes % 60 === 0 ? "" : (british ? "." : ":") + twoDigits(minutes % 60);
    return hour + past + (british ? `${half}m` : ` ${half}.m.`);
  }
  if (moment.type === "time") return undefined;
  const { year } = moment;
  const month = MONTHS[moment.month - 1];
  if (part === "year") return String(year);
  if (part === "month" || (moment.type === "month" && !part)) return `${month} ${year}`;
  if (moment.type === "month") return undefined;
  if (part === "weekday") return WEEKDAYS.at((dayNumber(moment) + 3) % 7);
  const day = british ? `${moment.day} ${month}` : `${month} ${moment.day}`;
  return part === "day" ? day : `${day}${british ? "" : ","} ${year}`;
}

/** A value in a format; undefined if it is not of the type that the format takes. */
export function formatValue(text: string, format: Format, setting: Setting): string | undefined {
  return isTemporal(format)
    ? formatMoment(text, format, setting.dialect)
    : formatQuantity(text, format, setting);
}

/**
 * A value as a text that needs no column to be read. A workbook may show fewer digits than it holds:
 * they are all given where the format does its own rounding, and for ordering, which has no format.
 */
export function textForFormat(value: Value, format: Format | undefined): string {
  if (isMoment(value)) return printMoment(value);
  const rounds = !format || format.places !== undefined ||
    (format.name === "money" && !/\.\d\d/.test(value.text));
  const shortened = rounds && isQuantity(value) && value.rounded;
  return shortened ? printQuantity(value) : value.text;
}

/** Why `formatValue` gave nothing, to follow the slot's name in a message. */
export function whyUnformattable(text: string, { name }: Format, { currency }: Setting): string {
  const wanted = name === "date"
    ? "a date such as 2024-03-01"
    : name === "time"
    ? "a time such as 09:30"
    : name === "ordinal"
    ? "a whole number"
    : "a number such as 1234.5";
  const type = readQuantity(text)?.type;
  const cause = name === "date" && ordersOf(text).length > 1
    ? ", whose day and month could be either way round"
    : name === "date" && hasShortYear(text)
    ? ", whose year does not say its century"
    : name === "date" && /^\d{5}(\.\d+)?$/.test(text)
    ? "; for Excel's day numbers, give the column { dates: excel }"
    : type === "money"
    ? name === "money" ? `, which is not in the currency ${currency}` : "; use :money"
    : type === "percentage"
    ? "; use :percent"
    : "";
  return `needs ${wanted}, not "${text}"${cause}`;
}

/** What joins the two ends of a range. A dash before or after a minus sign is unreadable. */
export function rangeMark(from: string, dash: string, to: string): string {
  const ends = [from, to].map((end) => readQuantity(end));
  return ends.every(Boolean) && ends.some((end) => end!.amount.lt(0)) ? " to " : dash;
}
