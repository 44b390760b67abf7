/** The part that each column plays: time, measure, category or code. */
import { type Fault, RecordError } from "../../diagnostics/errors.ts";
import { didYouMean } from "../../diagnostics/suggest.ts";
import {
  namesCode,
  namesFooting,
  namesMeasures,
  prominenceOf,
} from "../../english/tables/headers.ts";
import { readPeriod } from "../../english/tables/times.ts";
import { fold, isMoment, readValue } from "../../values/value.ts";
import type { Column } from "./column.ts";
import { periodsOf, type Timeline, timelineOf } from "./timeline.ts";

/** What a user may say in place of a guess. */
export interface Overrides {
  /** The columns to tell of, the chief first. */
  readonly measure?: string | readonly string[];
  /** The column that gives the time. */
  readonly time?: string;
  /** The column of categories. */
  readonly by?: string;
  /** How several rows make one value. */
  readonly aggregate?: "sum" | "mean";
}

export interface Roles {
  readonly timeline?: Timeline;
  /** Where the table is wide, the columns whose headers are its times. */
  readonly periods?: readonly Column[];
  readonly measures: readonly Column[];
  /** Whether the user chose those. */
  readonly chosen: boolean;
  readonly by?: Column;
  /** The other columns of categories. */
  readonly others: readonly Column[];
  /** Those whose categories make the numbers beside them different measures. */
  readonly facets: readonly Column[];
  readonly warnings: readonly Fault[];
}

/** Longer cells are prose. */
const LONGEST_LABEL = 60;
const FEW = 30;

function named(columns: readonly Column[], name: string): Column {
  const column = columns.find((one) => one.name === name) ??
    columns.find((one) => fold(one.name) === fold(name));
  if (column) return column;
  const names = columns.map(({ name }) => name);
  const hint = didYouMean(name, names) || `; it has ${names.slice(0, 20).join(", ")}`;
  throw new RecordError({ message: `the table has no column "${name}"${hint}` });
}

function isMeasure(column: Column, at: number): boolean {
  if (!column.isNumeric || namesCode(column.header)) return false;
  const { values, counts } = column.numbers;
  const serial = at === 0 && values.length > 2 &&
    values.every((value, row) => value === values[0] + row);
  // Noughts and ones are noes and yeses.
  const flags = counts && values.length > 9 && !values.some((value) => value > 1) &&
    values.includes(0) && values.includes(1);
  return !serial && !flags;
}

function isCategory(column: Column): boolean {
  const worded = column.mostly((cell) => !isMoment(cell) && cell.text.length <= LONGEST_LABEL);
  if (!worded) return false;
  return !column.isNumeric || (namesCode(column.header) && column.header.words.length > 1 &&
    column.numbers.counts && /^(id|no\.?|number|code)$/i.test(column.header.words.at(-1)!));
}

/** How many different pairs of a period and a category there are. */
function cellsOf({ keys }: Timeline, column?: Column): number {
  const pairs = keys.map((key, row) =>
    column ? key * (column.variety + 1) + column.categories.codes[row] : key
  ).filter((pair) => !Number.isNaN(pair)).sort();
  return pairs.reduce((count, pair, at) => count + +(pair !== pairs[at - 1]), 0);
}

/** Words that a person would call the rows by, before codes and yeses or noes. */
function preferred(columns: readonly Column[]): Column[] {
  const rank = (column: Column): number =>
    column.mostly(({ type }) => type === "yes/no") ? 2 : +namesCode(column.header);
  return [...columns].sort((a, b) => rank(a) - rank(b));
}

/** Whether its periods are evenly spaced, but for a few. */
function isRegular({ keys }: Timeline): boolean {
  const sorted = keys.filter((key) => !Number.isNaN(key)).sort();
  const gaps = sorted.subarray(1).map((key, at) => key - sorted[at]).sort();
  return gaps[0] > 0 && gaps[Math.floor(gaps.length * 0.7)] === gaps[0];
}

function groupingColumn(columns: readonly Column[], timeline?: Timeline): Column | undefined {
  const several = preferred(columns.filter((column) => column.variety > 1));
  if (!timeline || cellsOf(timeline) === 1) {
    return several.find((column) => column.namesRows && !namesCode(column.header)) ??
      several.find((column) => column.variety <= FEW) ?? several[0];
  }
  // With a row for each period, a category is something that a period has, like its weather.
  if (isRegular(timeline)) return undefined;
  const repeated = several.filter((column) => !column.namesRows);
  const dated = timeline.keys.filter((key) => !Number.isNaN(key)).length;
  const periods = cellsOf(timeline);
  const keyed = (column: Column): boolean =>
    periods < dated && periods * column.variety >= dated && cellsOf(timeline, column) === dated;
  return repeated.find(keyed) ?? repeated.find((column) => column.variety <= FEW) ?? repeated[0];
}

/** The times that the headers of a wide table give, for its cells taken one column after another. */
function timelineOfHeaders(periods: readonly Column[]): Timeline {
  const { size } = periods[0];
  const refuse = (_: number, message: string): Error => new RecordError({ message });
  const read = periodsOf(periods.length, (at) => readValue(periods[at].name), refuse);
  const at = (observation: number): number => Math.floor(observation / size);
  return {
    ...read,
    columns: [],
    keys: Float64Array.from({ length: size * periods.length }, (_, one) => read.keys[at(one)]),
    spelling: (observation) => periods[at(observation)].name,
    label: read.label && ((observation) => read.label!(at(observation))),
  };
}

function periodColumns(columns: readonly Column[]): Column[] {
  const grains = columns.map(({ name }) => {
    const value = readValue(name);
    return isMoment(value) ? value.type : readPeriod(name.replace(/\W*ytd\W*$/i, ""))?.grain;
  });
  const grain = grains.find(Boolean);
  return columns.filter((column, at) => grain && grains[at] === grain && column.isNumeric);
}

export function rolesOf(columns: readonly Column[], overrides: Overrides): Roles {
  const [time, chosenBy] = [overrides.time, overrides.by]
    .map((name) => name === undefined ? name : named(columns, name));
  const chosen = [overrides.measure ?? []].flat().map((name) => named(columns, name));
  for (const column of chosen) {
    if (column.numbers.fault) throw new RecordError(column.numbers.fault);
    if (column.numbers.values.some((value) => !Number.isNaN(value))) continue;
    throw new RecordError({ message: `the column "${column.name}" holds no numbers` });
  }
  const free = columns.filter((column) => column !== chosenBy && !chosen.includes(column));
  const headed = time || chosen.length > 0 ? [] : periodColumns(free);
  const periods = headed.length > 1 ? headed : undefined;
  let timeline = periods ? timelineOfHeaders(periods) : timelineOf(free, time);
  const spare = free.filter((column) => !timeline?.columns.includes(column));
  const numeric = periods ?? spare.filter((column) => isMeasure(column, columns.indexOf(column)));
  const worded = spare.filter((column) => !numeric.includes(column) && isCategory(column));

  // In a list of people or of films, a date is one more thing that each has.
  const [opening] = worded.filter((column) => !namesCode(column.header));
  const listed = timeline && !time && !periods && opening && opening.namesRows &&
    columns.indexOf(opening) < columns.indexOf(timeline.columns[0]) && cellsOf(timeline) > 1;
  if (listed) timeline = undefined;

  const faults = chosen.length > 0 ? [] : numeric.flatMap(({ numbers }) => numbers.fault ?? []);
  const sound = numeric.filter(({ numbers }) => !numbers.fault);
  if (faults.length > 0 && (periods || sound.length === 0)) throw new RecordError(faults[0]);
  const measures = chosen.length > 0
    ? chosen
    : periods ?? sound.sort((a, b) => prominenceOf(b.header) - prominenceOf(a.header));
  const kinds = worded.filter(({ header }) => namesMeasures(header));
  const footings = worded.filter((column) => namesFooting(column.header) && column.variety > 1);
  const facets = [...kinds, ...footings];
  const categories = worded.filter((column) => !facets.includes(column));
  const by = chosenBy ??
    (periods
      ? preferred(categories).find((column) => column.variety > 1)
      : groupingColumn(categories, timeline));
  return {
    timeline,
    periods,
    measures,
    chosen: chosen.length > 0,
    by,
    others: categories.filter((column) => column !== by && column.variety > 1 && !column.namesRows),
    facets,
    warnings: faults.map((fault) => ({
      ...fault,
      message: `${fault.message}, so the column is left out`,
    })),
  };
}
