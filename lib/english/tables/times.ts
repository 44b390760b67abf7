/** Periods as tables label them, and as sentences name them. */
import { MONTHS, printMoment, WEEKDAYS } from "../../values/dates.ts";
import { type Dialect, formatValue } from "../../values/format.ts";
import type { Format } from "../../values/marks.ts";
import {
  dateOfDay,
  DAY,
  firstDayOf,
  type Grain,
  mondayOfWeek,
  printPeriod,
} from "../../values/periods.ts";

/** A header that names a time, or a part of one. */
export const TIME_HEADERS = {
  year: /(^|\b)(year|yr|fy|season|jahr|année)(\b|$)/i,
  quarter: /^(fiscal )?(quarter|qtr|q)$/i,
  month: /^(month|mon|mo)( name| number)?$/i,
  day: /^day( of month)?$/i,
  step:
    /^(week|day|month|quarter|period|round|step|epoch|hour|sprint|year|iteration|matchday|lap)( (no\.?|number))?$/i,
  any: /\b(date|time|timestamp|period|month)\b/i,
} as const;

export interface Period {
  readonly grain: Grain;
  readonly key: number;
  /** Whether it is said as it is written, as a fiscal year must be. */
  readonly verbatim?: boolean;
}

/** From 0; or -1. */
export function monthOfName(text: string): number {
  const name = text.toLowerCase().replace(/\.$/, "");
  return name.length < 3 ? -1 : MONTHS.findIndex((one) => one.toLowerCase().startsWith(name));
}

/** "Q3" as 2; or -1. */
export function quarterOfName(text: string): number {
  return Number(/^(?:Q|qtr ?|quarter )?([1-4])$/i.exec(text)?.[1] ?? 0) - 1;
}

/** A period that is no date: "2023", "Q1 2023", "2023-W05", "2023M04", "FY23" or "2019/20". */
export function readPeriod(text: string): Period | undefined {
  if (/^[12]\d{3}(\.0)?$/.test(text)) return { grain: "year", key: Number(text) };
  const [, fiscal, year, mark, part] = /^(FY ?)?(\d{4})[- _/]?([QWM])(\d\d?)$/i.exec(
    text.replace(/^(Q[1-4]|W\d\d?)[- _/,]*((?:FY ?)?\d{4})$/i, "$2$1"),
  ) ?? [];
  const kind = mark?.toUpperCase();
  if (kind === "Q" && +part >= 1 && +part <= 4) {
    return { grain: "quarter", key: +year * 4 + +part - 1, verbatim: !!fiscal };
  }
  if (kind === "M" && +part >= 1 && +part <= 12) {
    return { grain: "month", key: +year * 12 + +part - 1 };
  }
  if (kind === "W" && +part >= 1 && +part <= 53) {
    return { grain: "week", key: mondayOfWeek(+year, +part) };
  }
  const [, named, name] = /^(\d{4})[- ]([a-z]{3,9})$/i.exec(text) ?? [];
  if (name && monthOfName(name) >= 0) {
    return { grain: "month", key: +named * 12 + monthOfName(name) };
  }
  const [, first, next] = /^(?:FY ?)?(\d{4})[-–/](\d\d|\d{4})$/i.exec(text) ?? [];
  if (next && (+first + 1) % 100 === +next % 100) {
    return { grain: "year", key: +first, verbatim: true };
  }
  const [, alone] = /^FY ?(\d{4}|[0-4]\d)$/i.exec(text) ?? [];
  return alone
    ? { grain: "year", key: alone.length === 2 ? 2000 + +alone : +alone, verbatim: true }
    : undefined;
}

function formatted(text: string, name: "date" | "time", dialect: Dialect): string {
  const format: Format = { name, written: name };
  return formatValue(text, format, { dialect })!;
}

/** "2017", "Q1 2020", "the week of 4 March 2024", "9am on 4 March 2024". */
export function nameOfPeriod(grain: Grain, key: number, dialect: Dialect): string {
  if (grain === "year" || grain === "step") return String(key);
  if (grain === "quarter") return `Q${key % 4 + 1} ${Math.floor(key / 4)}`;
  if (grain === "month") return formatted(printPeriod(grain, key), "date", dialect);
  if (grain === "clock") return formatted(printPeriod(grain, key), "time", dialect);
  const day = firstDayOf(grain, key);
  const date = formatted(printMoment(dateOfDay(day)), "date", dialect);
  if (grain === "instant") return `${nameOfPeriod("clock", key - day * DAY, dialect)} on ${date}`;
  return grain === "week" ? `the week of ${date}` : date;
}

const YEAR = /(?<=[\p{L}\d]),? (\d{4})$/u;

/** The year that ends the name of a shorter period. */
export function yearIn(name: string): string | undefined {
  return /^(FY|week|day|step|period|round|epoch|iteration) \d+$/i.test(name)
    ? undefined
    : YEAR.exec(name)?.[1];
}

export function withoutYear(name: string): string {
  return name.replace(YEAR, "");
}

/** A period's name, as what says when: "in 2017". */
export function during(grain: Grain, name: string): string {
  const preposition = grain === "instant" || grain === "clock" || name.startsWith("hour ")
    ? "at"
    : grain === "day" || name.startsWith("day ")
    ? "on"
    : "in";
  return `${preposition} ${name}`;
}

/** What a total for each period is called: "monthly". */
export function adjectiveOf(grain: Grain): string {
  return grain === "year" ? "annual" : grain === "day" ? "daily" : `${grain}ly`;
}

/** A position in a cycle, as what says when: "in July", "on Fridays", "at 6pm". */
export function seasonName(unit: string, position: number, dialect: Dialect): string {
  if (unit === "month") return `in ${MONTHS[position]}`;
  if (unit === "quarter") {
    return `in the ${["first", "second", "third", "fourth"][position]} quarter`;
  }
  return unit === "weekday"
    ? `on ${WEEKDAYS[position]}s`
    : `at ${nameOfPeriod("clock", position * 3600, dialect)}`;
}

/** The whole of a table's time. */
export const OVERALL = "overall";
