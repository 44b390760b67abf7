/** What is found in a table: facts to say, each with the claims by which it can be checked. */
import { type MeasureName, nameOfMeasure } from "../english/tables/headers.ts";
import type { InsightName } from "../english/tables/insights.ts";
import { adjectiveOf } from "../english/tables/times.ts";
import type { Argument } from "../plan/plan.ts";
import { printPeriod } from "../values/periods.ts";
import type { Claim } from "./claim.ts";
import { clean, type Point, type Series } from "./series.ts";
import type { Topic } from "./topic.ts";

/** An argument. Figures are rounded, and times put in a dialect, once the whole text is chosen. */
export type Term =
  | Argument
  | { readonly amount: number; readonly topic: Topic }
  | { readonly change: readonly [Point, Point] }
  | { readonly share: number }
  | { readonly time: Point; readonly adverbial: boolean }
  | { readonly season: number; readonly unit: string };

export interface Finding {
  readonly claim: Omit<Claim, "rows" | "spans">;
  /** The points that it rests on. */
  readonly basis: readonly Point[];
  /** The rows that it rests on, from 0, where no points stand for them. */
  readonly rows?: readonly number[];
  /** The points that a chart lights up for it, if not all of its basis. */
  readonly shown?: readonly Point[];
  /** For a correlation, its points in pairs. */
  readonly pairs?: readonly (readonly [Point, Point])[];
}

export interface Statement {
  readonly fact: InsightName;
  readonly terms: readonly Term[];
  readonly findings: readonly Finding[];
}

export interface Insight {
  /** How telling it is, from 0 to 1. */
  readonly weight: number;
  readonly statements: readonly Statement[];
  readonly relation?: "contrast" | "sequence" | "elaboration";
  /** What it refers back to, and so cannot be said without. */
  readonly after?: Insight;
  /** Whether the text would mislead without it. */
  readonly caveat?: boolean;
}

export function state(
  fact: InsightName,
  terms: readonly Term[],
  ...findings: readonly Finding[]
): Statement {
  return { fact, terms, findings };
}

export function insight(weight: number, statement: Statement, after?: Insight): Insight {
  return { weight, statements: [statement], after };
}

export function amount({ value, series }: Point): Term {
  return { amount: value, topic: series.topic };
}

export function time(point: Point): Term {
  return { time: point, adverbial: false };
}

export function when(point: Point): Term {
  return { time: point, adverbial: true };
}

/** The name of a series' measure, which says how its values were made. */
export function nameOf({ topic, cut, aggregate }: Series): MeasureName {
  const { timeline, nature, header } = topic;
  const fine = timeline && (cut !== timeline.grain || (cut === "day" && nature === "flow"));
  const periodic = nature === "flow" && fine && cut !== "all" ? adjectiveOf(cut) : undefined;
  return nameOfMeasure(header, nature !== "level", aggregate === "mean" ? "average" : periodic);
}

export function measure(series: Series): Term {
  const { subject, plural } = nameOf(series);
  const { group, topic: { grouping } } = series;
  const own = group === undefined || grouping!.totals.includes(group);
  const entity = own ? subject : `${subject} ${grouping!.name(group).where}`;
  return plural ? { entity, plural } : entity;
}

export function part({ topic, group }: Series): Argument {
  const { name, plural } = topic.grouping!.name(group!);
  return plural ? { entity: name, plural } : name;
}

/** What one of a series' periods is called, if they are evenly spaced: "year". */
export function periodNoun(points: readonly Point[]): string | undefined {
  const { cut, topic } = points[0].series;
  const step = points[1].key - points[0].key;
  if (points.some(({ key }, at) => at > 0 && key - points[at - 1].key !== step)) return undefined;
  if (cut === "instant" || cut === "clock") return step === 3600 ? "hour" : undefined;
  if (cut === "week" || step !== 1) return cut === "week" && step === 7 ? cut : undefined;
  return cut === "step" ? topic.timeline!.noun : cut;
}

/** A point's time, as the table spells it or else in ISO form. */
export function spellingOf(
  { series: { topic: { timeline }, cut, members }, key, start }: Point,
): string {
  return cut === timeline!.grain || cut === "all"
    ? timeline!.spelling(members[start])
    : printPeriod(cut, key);
}

/** The fields of a claim that say which values it is about. */
export function cite(point: Point): Pick<Claim, "measure" | "where" | "aggregate"> {
  const { topic, group, aggregate, members } = point.series;
  const { column, labels = [] } = topic.grouping ?? {};
  const where = { ...topic.where, ...column && group !== undefined && { [column]: labels[group] } };
  const measure = topic.column(members[point.start]);
  return {
    ...measure !== undefined && { measure },
    ...Object.keys(where).length > 0 && { where },
    ...measure === undefined ? { aggregate: "count" } : aggregate && { aggregate },
  };
}

/** A claim of one point's value. */
export function valueAt(kind: "latest" | "peak" | "trough" | "value", point: Point): Finding {
  const last = point === point.series.points.at(-1) && !point.series.unfinished;
  const named = kind === "latest" && !last ? "value" : kind;
  return {
    claim: { kind: named, ...cite(point), at: spellingOf(point), value: point.value },
    basis: [point],
  };
}

/** In percent; undefined where that would mean nothing. */
export function percentOf(from: Point, to: Point): number | undefined {
  return from.series.topic.relative && from.value > 0
    ? (to.value - from.value) / from.value * 100
    : undefined;
}

export function changeOf(from: Point, to: Point): Finding {
  const percent = percentOf(from, to);
  return {
    claim: {
      kind: "change",
      ...cite(to),
      from: spellingOf(from),
      to: spellingOf(to),
      value: clean(to.value - from.value),
      ...percent !== undefined && { percent },
      start: from.value,
      end: to.value,
    },
    basis: [from, to],
  };
}

/** A claim about a run of points. */
export function over(
  kind: string,
  points: readonly Point[],
  figures: Omit<Claim, "kind" | "rows" | "spans">,
): Finding {
  const [first, last] = [points[0], points.at(-1)!];
  const { topic, cut, short, points: all } = first.series;
  if (!topic.timeline || cut === "all") {
    return { claim: { kind, ...cite(last), ...figures }, basis: points };
  }
  const within = ({ key }: Point): boolean => key > first.key && key < last.key;
  const except = short.filter(within).map(spellingOf);
  // The points may be each April's, or each Friday's.
  const sampled = points.length > 1 && 2 * (points.length - 2) < all.filter(within).length;
  const cycle = cut === "day" ? "weekday" : cut === "instant" ? "hour" : cut;
  const span = {
    from: spellingOf(first),
    to: spellingOf(last),
    ...except.length > 0 && { except },
  };
  return {
    claim: { kind, ...cite(last), ...span, ...sampled && { cycle }, ...figures },
    basis: points,
  };
}

/** Whether a writer would give a change by its size, in percent or points, and not by its two ends. */
export function hasSize(from: Point, to: Point): boolean {
  return from.series.topic.header.unit.after === "%" || (percentOf(from, to) ?? Infinity) < 100;
}
