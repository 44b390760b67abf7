/** Which columns of a table give its time, and the period of each row. */
import { RecordError } from "../../diagnostics/errors.ts";
import { UNFINISHED } from "../../english/tables/labels.ts";
import {
  monthOfName,
  type Period,
  quarterOfName,
  readPeriod,
  TIME_HEADERS,
} from "../../english/tables/times.ts";
import type { Cell } from "../../records/columns.ts";
import { dayNumber, hasShortYear, MONTHS, ordersOf } from "../../values/dates.ts";
import {
  dateOfDay,
  DAY,
  daysIn,
  type Grain,
  periodOfDay,
  printPeriod,
} from "../../values/periods.ts";
import { isMoment, readValue } from "../../values/value.ts";
import type { Column } from "./column.ts";

export interface Timeline {
  /** None, where the times are the table's headers. */
  readonly columns: readonly Column[];
  readonly grain: Grain;
  /** Each row's period, or NaN. */
  readonly keys: Float64Array;
  /** A row's time as the table spells it, or else in ISO form. */
  spelling(row: number): string;
  /** What a row's period is called, where the calendar has no name for it. */
  readonly label?: (row: number) => string;
  /** The period that a step is, such as "week". */
  readonly noun?: string;
  /** The last period, if the table shows that it has not ended. */
  readonly unfinished?: number;
}

function periodOfCell(cell: Cell, spans: boolean): Period | undefined {
  if (cell.type === "instant") {
    return { grain: "instant", key: dayNumber(cell) * DAY + cell.seconds };
  }
  const text = cell.text.replace(UNFINISHED, "").replace(/(?<=\d)\*$/, "");
  const named = isMoment(cell) && !spans ? undefined : readPeriod(text);
  if (named) return named;
  const value = text === cell.text ? cell : readValue(text);
  // A date with no dashes is read as a number.
  const moment = /^(19|20)\d{6}$/.test(text)
    ? readValue(text.replace(/(\d\d)(\d\d)$/, "-$1-$2"))
    : /^(19|20)\d{4}$/.test(text)
    ? readValue(text.replace(/\d\d$/, "-$&"))
    : value;
  if (!isMoment(moment)) return undefined;
  if (moment.type === "time") return { grain: "clock", key: moment.seconds };
  if (moment.type === "month") return { grain: "month", key: moment.year * 12 + moment.month - 1 };
  return moment.type === "date"
    ? { grain: "day", key: dayNumber(moment) }
    : { grain: "instant", key: dayNumber(moment) * DAY + moment.seconds };
}

function distinct(keys: Float64Array): Float64Array {
  return keys.filter((key) => !Number.isNaN(key)).sort()
    .filter((key, at, all) => at === 0 || key !== all[at - 1]);
}

/** The longest period of which each date is a marker: one a month, on its first or last day, is a month. */
function grainOfDays(days: Float64Array): { grain: Grain; unfinished?: boolean } {
  const gaps = days.subarray(1).map((day, at) => day - days[at]);
  if (days.length < 2 || gaps.subarray(0, -1).some((gap) => gap < 7)) return { grain: "day" };
  const dates = Array.from(days, dateOfDay);
  const ends = dates.map(({ year, month, day }) => day === daysIn("month", year * 12 + month - 1));
  const unfinished = dates.length > 3 && ends.indexOf(false) === dates.length - 1;
  const marked = dates.slice(0, unfinished ? -1 : undefined);
  const [{ day, month }] = marked;
  const closing = unfinished || !ends.includes(false);
  if (closing || marked.every((one) => one.day === day)) {
    const yearly = marked.every((one) => one.month === month);
    const bounds = day === 1 ? 1 : closing ? 0 : -1;
    // A year that ends in March is not that of the calendar, so its month is named.
    const grain = yearly && (month === 1 || month === 12 || (month === 7 && day === 1))
      ? "year"
      : !yearly && marked.every((one) => one.month % 3 === bounds)
      ? "quarter"
      : "month";
    const apart = periodOfDay(grain, days.at(-1)!) !== periodOfDay(grain, days.at(-2)!);
    if (apart) return { grain, unfinished };
  }
  return { grain: gaps.every((gap) => gap % 7 === 0) && gaps.includes(7) ? "week" : "day" };
}

/** Timestamps at one time of day are days, and dates may mark longer periods. */
function settled(
  given: Grain,
  keys: Float64Array,
): Pick<Timeline, "grain" | "keys" | "unfinished"> {
  if (given === "instant") {
    const seconds = distinct(keys);
    const daily = seconds.every((key) => (key - seconds[0]) % DAY === 0);
    return daily
      ? settled("day", keys.map((key) => Math.floor(key / DAY)))
      : { grain: given, keys };
  }
  if (given !== "day") return { grain: given, keys };
  const days = distinct(keys);
  const { grain, unfinished } = grainOfDays(days);
  if (grain === "day" || grain === "week") return { grain, keys };
  return {
    grain,
    keys: keys.map((day) => Number.isNaN(day) ? day : periodOfDay(grain, day)),
    unfinished: unfinished ? periodOfDay(grain, days.at(-1)!) : undefined,
  };
}

/** The periods of some cells. `refuse` makes the error for one that has digits but is no such period. */
export function periodsOf(
  size: number,
  cellAt: (row: number) => Cell,
  refuse: (row: number, message: string) => Error,
): Omit<Timeline, "columns" | "spelling"> {
  const keys = new Float64Array(size).fill(NaN);
  // "2010-11" is a month, unless every cell is such a span of two years.
  let spans = size > 0;
  for (let row = 0; row < size && spans; row++) {
    spans = !isMoment(cellAt(row)) || readPeriod(cellAt(row).text) !== undefined;
  }
  let [grain, verbatim, unfinished]: [Grain?, boolean?, number?] = [];
  let [last, period]: [Cell?, Period?] = [];
  const dated: number[] = [];
  for (let row = 0; row < size; row++) {
    const cell = cellAt(row);
    if (cell !== last) [last, period] = [cell, periodOfCell(cell, spans)];
    if (!period) {
      if (!/^\d|\d$/.test(cell.text) || /total/i.test(cell.text)) continue;
      throw refuse(row, cell.doubt ?? `"${cell.text}" is not a date or a period`);
    }
    const mixed = grain !== period.grain && [grain, period.grain].sort().join() === "day,instant";
    if (period.grain !== (grain ??= period.grain) && !mixed) {
      throw refuse(row, `"${cell.text}" is not of the same kind as the times before it`);
    }
    if (mixed) grain = "instant";
    if (period.grain === "day") dated.push(row);
    [keys[row], verbatim] = [period.key, verbatim || period.verbatim];
    if (cell.type === "text" && UNFINISHED.test(cell.text)) unfinished = period.key;
  }
  if (grain === "instant") { for (const row of dated) keys[row] *= DAY; }
  const read = settled(grain ?? "year", keys);
  return {
    ...read,
    ...unfinished !== undefined && { unfinished: read.keys[keys.indexOf(unfinished)] },
    ...verbatim && { label: (row: number) => cellAt(row).text.replace(UNFINISHED, "") },
  };
}

function ofColumn(column: Column): Timeline {
  const refuse = (row: number, message: string): Error =>
    new RecordError(column.fault(row, message));
  return {
    columns: [column],
    spelling: (row) => column.spelling(row),
    ...periodsOf(column.size, (row) => column.cell(row), refuse),
  };
}

function isNamed({ header }: Column, pattern: RegExp): boolean {
  return pattern.test(header.words.join(" "));
}

function isDated(column: Column): boolean {
  const named = isNamed(column, TIME_HEADERS.any) || isNamed(column, TIME_HEADERS.year);
  return column.mostly((cell) =>
    cell.type === "number"
      ? named && cell.text.length > 5 && periodOfCell(cell, false) !== undefined
      : cell.type !== "time" &&
        (!!periodOfCell(cell, false) || ordersOf(cell.text).length > 0 || hasShortYear(cell.text))
  );
}

function isYearly(column: Column, first: boolean): boolean {
  if (!column.mostly((cell) => periodOfCell(cell, true)?.grain === "year")) return false;
  if (isNamed(column, TIME_HEADERS.year) || isNamed(column, TIME_HEADERS.any)) return true;
  const years = column.sample.map(({ text }) => Number(text));
  return first && years.length > 2 && years.every((year) => year >= 1800 && year <= 2100) &&
    years.every((year, at) => at === 0 || Math.abs(year - years[at - 1]) <= 10);
}

function monthIn({ text }: Cell): number {
  return /^(0?[1-9]|1[012])$/.test(text) ? Number(text) - 1 : monthOfName(text);
}

function isMonthly(column: Column): boolean {
  return column.mostly((cell) =>
    isNamed(column, TIME_HEADERS.month) ? monthIn(cell) >= 0 : monthOfName(cell.text) >= 0
  ) && (isNamed(column, TIME_HEADERS.month) || column.categories.labels.length > 2);
}

function isQuarterly(column: Column): boolean {
  return column.mostly(({ text }) =>
    quarterOfName(text) >= 0 && (text.length > 1 || isNamed(column, TIME_HEADERS.quarter))
  );
}

/** A year, with a month or a quarter and perhaps a day in other columns. */
function ofParts(year: Column, columns: readonly Column[]): Timeline {
  const years = ofColumn(year);
  const month = columns.find(isMonthly);
  const quarter = month ? undefined : columns.find(isQuarterly);
  const day = month && columns.find((one) => isNamed(one, TIME_HEADERS.day) && one.isNumeric);
  // A fiscal year does not say in which year of the calendar its months fall.
  const fiscal = years.label !== undefined || isNamed(year, /fiscal|financial|\bfy\b/i);
  if (!(month ?? quarter) || (fiscal && month)) return years;
  const given: Grain = day ? "day" : month ? "month" : "quarter";
  const keys = years.keys.map((key, row) => {
    const part = month ? monthIn(month.cell(row)) : quarterOfName(quarter!.cell(row).text);
    if (part < 0) return NaN;
    return day
      ? dayNumber({ year: key, month: part + 1, day: day.numbers.values[row] })
      : key * (month ? 12 : 4) + part;
  });
  const label = (row: number): string => `Q${keys[row] % 4 + 1} ${year.spelling(row)}`;
  return {
    columns: [year, month ?? quarter!, ...day ? [day] : []],
    spelling: (row) => printPeriod(given, keys[row]),
    ...settled(given, keys),
    ...fiscal && { label },
  };
}

/** Periods with only names, in the order that they first appear, or with numbers, in theirs. */
function ofSteps(column: Column): Timeline {
  const { labels, codes } = column.categories;
  const months = labels.map(monthOfName);
  const [monthly, quarterly] = [isMonthly(column) && !column.isNumeric, isQuarterly(column)];
  const numbered = (label: string): number =>
    Number(/^(?:\p{L}+ ?)?(\d+(\.\d+)?)$/u.exec(label)?.[1] ?? NaN);
  const named = months.filter((month) => month >= 0);
  // A table that runs from April to March keeps its order. One that is out of order is put in it.
  const cyclic = named.every((month, at) => at === 0 || month === (named[at - 1] + 1) % 12);
  const positions = labels.map((label, at) =>
    monthly
      ? (months[at] < 0 ? NaN : cyclic ? (months[at] - named[0] + 12) % 12 : months[at])
      : column.mostly(({ text }) => numbered(text) >= 0)
      ? numbered(label)
      : /total/i.test(label)
      ? NaN
      : at
  );
  const word = column.header.words[0]?.toLowerCase() ?? "period";
  const noun = monthly
    ? "month"
    : quarterly
    ? "quarter"
    : TIME_HEADERS.step.test(word)
    ? word
    : "period";
  return {
    columns: [column],
    grain: "step",
    keys: Float64Array.from(codes, (code) => positions[code] ?? NaN),
    spelling: (row) => column.spelling(row),
    label: (row) => {
      const label = labels[codes[row]];
      return monthly
        ? MONTHS[months[codes[row]]]
        : /^[\d.]+$/.test(label)
        ? `${noun} ${label}`
        : label;
    },
    noun,
  };
}

/** `given` is the column that the user has named. */
export function timelineOf(columns: readonly Column[], given?: Column): Timeline | undefined {
  const among = given ? [given] : columns;
  const dated = among.find(isDated);
  const yearly = among.find((column, at) => isYearly(column, at === 0));
  const stepped = among.find((column) =>
    isMonthly(column) || isQuarterly(column) ||
    isNamed(column, TIME_HEADERS.step) &&
      column.mostly(({ text }) => /^(\p{L}+ ?)?\d+$/u.test(text))
  );
  const year = yearly ?? (given && stepped && columns.find((column) => isYearly(column, false)));
  if (dated) return ofColumn(dated);
  if (year) return ofParts(year, columns);
  const clock = among.find((column, at) =>
    at === 0 && column.mostly(({ type }) => type === "time")
  );
  if (clock) return ofColumn(clock);
  return stepped ?? given ? ofSteps(stepped ?? given!) : undefined;
}
