/** Dates, months, times of day and instants. Nothing here depends on the machine's time zone. */
import { normalized } from "./numbers.ts";

/** Whether the day or the month comes first, or else that dates are Excel's day numbers. */
export type DateOrder = "dmy" | "mdy" | "excel";

export interface Month {
  readonly year: number;
  /** From 1. */
  readonly month: number;
}

export interface Day extends Month {
  readonly day: number;
}

export interface Clock {
  /** Since midnight. */
  readonly seconds: number;
  /** Minutes ahead of UTC, or the name of a zone whose offset is not known. */
  readonly zone?: number | string;
}

export type Moment =
  | { readonly type: "month" } & Month
  | { readonly type: "date" } & Day
  | { readonly type: "time" } & Clock
  | { readonly type: "instant" } & Day & Clock;

export const MONTHS: readonly string[] =
  "January February March April May June July August September October November December".split(
    " ",
  );

export const WEEKDAYS: readonly string[] =
  "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
    .split(" ");

const DAY_MS = 86_400_000;
/** The days in the 400 years after which the calendar repeats. */
const CYCLE = 146_097;
/** Excel's number for 1 January 1970. It is a day out before March 1900, its number 61. */
const EXCEL_EPOCH = 25_569;

const CLOCK =
  /^(\d\d?)(?:([:.])(\d\d)(?::(\d\d(?:[.,]\d+)?))?)? ?(?:([ap])\.?m\.?)? ?(?:(?:UTC|GMT)?([-+])(\d\d?):?(\d\d)?|([A-Z]{1,5}))?(?:\[.+\]| \(.+\))?$/i;
const WITH_CLOCK = /^(.*?\d)(?:T|,? (?:at )?)(\d\d?(?::\d\d|(?:\.\d\d)? ?[ap]\.?m).*)$/i;
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /i;
const YEAR_FIRST = /^(\d{4})([-/.])(\d\d?)\2(\d\d?)$/;
const YEAR_LAST = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4})$/;
const NAMED =
  /^(?:(\d\d?)(?:st|nd|rd|th|\.)?(?: of)?[-/ ]?)?([a-z]{3,9})\.?(?:[-/ ](\d\d?)(?:st|nd|rd|th)?\b)?,?[-/ ]?(\d{4})$/i;

/** Days since 1 January 1970. */
export function dayNumber({ year, month, day }: Day): number {
  // `Date.UTC` takes a year below 100 for one of the 1900s.
  return Date.UTC(year + 400, month - 1, day) / DAY_MS - CYCLE;
}

function dateOf(year: number, month: number, day: number): Moment | undefined {
  const exists = month >= 1 && month <= 12 && day >= 1 &&
    (day <= 28 || dayNumber({ year, month, day }) < dayNumber({ year, month: month + 1, day: 1 }));
  return exists ? { type: "date", year, month, day } : undefined;
}

function monthOf(year: number, month: number): Moment | undefined {
  return month >= 1 && month <= 12 ? { type: "month", year, month } : undefined;
}

function readClock(text: string): Clock | undefined {
  const [, hour, mark, minute = 0, second = "0", half, sign, hours, minutes = 0, name] =
    CLOCK.exec(text) ?? [];
  // "9" and "9.30" are numbers.
  if (!half && mark !== ":") return undefined;
  if (+hour > (half ? 12 : 24) || +minute > 59 || parseInt(second) > 60) return undefined;
  const full = half ? +hour % 12 + (/p/i.test(half) ? 12 : 0) : +hour;
  const seconds = full * 3600 + +minute * 60 + Number(second.replace(",", "."));
  // "1:30 min" is a length of time.
  if (seconds > 86_400 || /[a-z]/.test(name ?? "")) return undefined;
  if (sign) return { seconds, zone: (sign === "-" ? -1 : 1) * (+hours * 60 + +minutes) || 0 };
  return { seconds, zone: /^(Z|UTC|GMT)$/.test(name) ? 0 : name };
}

function readDay(text: string, order: DateOrder | undefined): Moment | undefined {
  let parts = YEAR_FIRST.exec(text) ?? /^((?:19|20)\d\d)()(\d\d)(\d\d)$/.exec(text);
  if (parts) return dateOf(+parts[1], +parts[3], +parts[4]);
  if ((parts = /^(\d{4})[-/](\d\d)$/.exec(text))) return monthOf(+parts[1], +parts[2]);
  if ((parts = /^(\d\d?)\/(\d{4})$/.exec(text))) return monthOf(+parts[2], +parts[1]);
  if ((parts = YEAR_LAST.exec(text))) {
    const [, first, mark, second, year] = parts;
    const [dmy, mdy] = [dateOf(+year, +second, +first), dateOf(+year, +first, +second)];
    if (order === "dmy" || order === "mdy") return order === "dmy" ? dmy : mdy;
    // No country writes dots with the month first.
    return dmy && mdy && +first !== +second && mark !== "." ? undefined : dmy ?? mdy;
  }
  const [, before, name, after, year] = NAMED.exec(text.replace(WEEKDAY, "")) ?? [];
  if (!name || (before && after)) return undefined;
  const month = MONTHS.findIndex((one) => one.toLowerCase().startsWith(name.toLowerCase())) + 1;
  return before || after ? dateOf(+year, month, +(before ?? after)) : monthOf(+year, month);
}

/** A date, month, time or instant. With no `order`, 01/02/2024 is none. */
export function readMoment(written: string, order?: DateOrder): Moment | undefined {
  const iso = /^(\d{4})-(\d\d)-(\d\d)$/.exec(written);
  if (iso) return dateOf(+iso[1], +iso[2], +iso[3]);
  const text = normalized(written);
  if (text.length > 80 || !/\d/.test(text)) return undefined;
  if (order === "excel" && /^\d{2,7}([.,]\d+)?$/.test(text) && parseInt(text) > 60) {
    const days = Number(text.replace(",", ".")) - EXCEL_EPOCH;
    return momentAt(Math.round(days * 86_400) * 1000, undefined);
  }
  const [, day = text, time] = WITH_CLOCK.exec(text) ?? [];
  const [date, clock] = [readDay(day, order), readClock(time ?? text)];
  if (time === undefined) return date ?? (clock && { type: "time", ...clock });
  return date?.type === "date" && clock ? { ...date, ...clock, type: "instant" } : undefined;
}

const SHORT_YEAR =
  /(?<=^(\d\d?[-/]\d\d?[-/]|\d\d\.\d\d\.|(\d\d?[- ])?(jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)-|\d\d? [a-z]{3} ))\d\d(?= |$)/i;

/** Whether a date gives its year in two digits, as 25/12/25 and Mar-26 do. */
export function hasShortYear(text: string): boolean {
  const full = text.length < 30 && /\d\d( |$)/.test(text) ? withFullYear(text, 2000) : text;
  return full !== text && (ordersOf(full).length > 0 || readMoment(full) !== undefined);
}

/** A date with any such year in full: the first from `since` that ends in its digits. */
export function withFullYear(text: string, since: number): string {
  return text.replace(SHORT_YEAR, (year) => String(since + (+year + 100 - since % 100) % 100));
}

/** The orders in which a date such as 01/02/2024 can be read. A date in another form has none. */
export function ordersOf(text: string): DateOrder[] {
  if (!/^\d\d?[-/.] ?\d\d?[-/.] ?\d{4}/.test(text)) return [];
  return (["dmy", "mdy"] as const).filter((order) => readMoment(text, order));
}

export function momentAt(ms: number, zone: number | undefined): Moment {
  const date = new Date(ms);
  const [year, month, day] = [date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate()];
  const seconds = (ms - dayNumber({ year, month, day }) * DAY_MS) / 1000;
  return seconds === 0
    ? { type: "date", year, month, day }
    : { type: "instant", year, month, day, seconds, zone };
}

/** A `Date` at midnight, in UTC or where it was made, is that day. Any other is an instant in UTC. */
export function momentOfDate(date: Date): Moment | undefined {
  const ms = date.getTime();
  if (Number.isNaN(ms)) return undefined;
  const [year, month, day] = [date.getFullYear(), date.getMonth(), date.getDate()];
  const local = ms % DAY_MS !== 0 && new Date(year, month, day).getTime() === ms;
  return local ? dateOf(year, month + 1, day) : momentAt(ms, 0);
}

export function twoDigits(number: number): string {
  return (number < 10 ? "0" : "") + number;
}

function printClock({ seconds, zone }: Clock): string {
  const pair = (minutes: number): string =>
    `${twoDigits(Math.floor(minutes / 60))}:${twoDigits(Math.floor(minutes % 60))}`;
  const rest = Number((seconds % 60).toFixed(6));
  const offset = typeof zone !== "number"
    ? zone ? ` ${zone}` : ""
    : zone === 0
    ? "Z"
    : (zone < 0 ? "-" : "+") + pair(Math.abs(zone));
  return pair(seconds / 60) + (rest ? `:${twoDigits(rest)}` : "") + offset;
}

/** As ISO 8601 writes it. */
export function printMoment(moment: Moment): string {
  if (moment.type === "time") return printClock(moment);
  const month = `${String(moment.year).padStart(4, "0")}-${twoDigits(moment.month)}`;
  if (moment.type === "month") return month;
  const day = `${month}-${twoDigits(moment.day)}`;
  return moment.type === "date" ? day : `${day}T${printClock(moment)}`;
}
