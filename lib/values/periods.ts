/** The calendar's periods, each numbered so that the next has a greater number. */
import { type Day, dayNumber, type Moment, momentAt, printMoment, twoDigits } from "./dates.ts";

/**
 * A year is its own number, and quarters and months are counted from the year 0. A day, and a week
 * by one of its days, is counted from 1970, and an instant in seconds from then. A `clock` is the
 * seconds since midnight, and a `step` a position among periods that have only names.
 */
export type Grain = "year" | "quarter" | "month" | "week" | "day" | "instant" | "clock" | "step";

export const DAY = 86_400;
/** How many of each there are in a year. */
export const PER_YEAR: Partial<Record<Grain, number>> = { year: 1, quarter: 4, month: 12 };

/** The day on which a period begins. */
export function firstDayOf(grain: Grain, key: number): number {
  const parts = PER_YEAR[grain];
  if (!parts) return grain === "instant" ? Math.floor(key / DAY) : key;
  return dayNumber({ year: Math.floor(key / parts), month: key % parts * 12 / parts + 1, day: 1 });
}

export function dateOfDay(day: number): Day & Moment {
  const date = new Date(day * DAY * 1000);
  const [year, month] = [date.getUTCFullYear(), date.getUTCMonth() + 1];
  return { type: "date", year, month, day: date.getUTCDate() };
}

/** From 0, for Monday. */
export function weekdayOf(day: number): number {
  return ((day + 3) % 7 + 7) % 7;
}

/** The period that holds a day. A week is known by its Monday. */
export function periodOfDay(grain: Grain, day: number): number {
  const parts = PER_YEAR[grain];
  if (!parts) return grain === "week" ? day - weekdayOf(day) : day;
  const { year, month } = dateOfDay(day);
  return year * parts + Math.floor((month - 1) * parts / 12);
}

export function daysIn(grain: Grain, key: number): number {
  return PER_YEAR[grain]
    ? firstDayOf(grain, key + 1) - firstDayOf(grain, key)
    : grain === "week"
    ? 7
    : 1;
}

/** The Monday of a week as ISO 8601 numbers it: the first has the year's first Thursday. */
export function mondayOfWeek(year: number, week: number): number {
  return periodOfDay("week", dayNumber({ year, month: 1, day: 4 })) + 7 * (week - 1);
}

/** As ISO 8601 writes it, and a quarter as "2024-Q1". */
export function printPeriod(grain: Grain, key: number): string {
  if (grain === "year" || grain === "step") return String(key);
  if (grain === "quarter") return `${Math.floor(key / 4)}-Q${key % 4 + 1}`;
  if (grain === "clock") return printMoment({ type: "time", seconds: key });
  if (grain === "instant") return printMoment(momentAt(key * 1000, undefined));
  if (grain === "week") {
    const { year } = dateOfDay(key + 3);
    return `${year}-W${twoDigits(Math.floor((key - mondayOfWeek(year, 1)) / 7) + 1)}`;
  }
  const date = dateOfDay(firstDayOf(grain, key));
  return printMoment(grain === "day" ? date : { ...date, type: "month" });
}
