/** A topic's observations, gathered into one value for each period and category. */
import { max, median, min } from "simple-statistics";
import { memoizeWeakly } from "../diagnostics/cache.ts";
import { DAY, daysIn, firstDayOf, type Grain, PER_YEAR, periodOfDay } from "../values/periods.ts";
import type { Timeline } from "./table/timeline.ts";
import type { Topic } from "./topic.ts";

/** A grain, or the whole of a table's time. */
export type Cut = Grain | "all";

export interface Point {
  readonly series: Series;
  readonly key: number;
  readonly value: number;
  /** Its observations are these of its series' `members`. */
  readonly start: number;
  readonly end: number;
}

export interface Series {
  readonly topic: Topic;
  readonly cut: Cut;
  /** Its category; none if it is of all of them. */
  readonly group: number | undefined;
  readonly members: readonly number[];
  /** Its whole periods, in order. */
  readonly points: readonly Point[];
  /** The periods that are left out for being incomplete. */
  readonly short: readonly Point[];
  /** The last period, if it is left out for being incomplete. */
  readonly unfinished?: Point;
  /** How several observations make one value, if they ever do. */
  readonly aggregate?: "sum" | "mean";
}

/** A period with fewer rows than this share of the usual number has not ended. */
const SHORTFALL = 0.6;
const NONE: readonly never[] = [];

/** The observations that have a time, the earliest first. */
const orderOf = memoizeWeakly((keys: Float64Array): number[] => {
  const order: number[] = [];
  keys.forEach((key, at) => Number.isNaN(key) || order.push(at));
  return order.sort((a, b) => keys[a] - keys[b]);
});

function keyer(timeline: Timeline | undefined, cut: Cut): (observation: number) => number {
  if (!timeline || cut === "all") return () => 0;
  const { keys, grain } = timeline;
  if (cut === grain) return (observation) => keys[observation];
  let [last, key] = [NaN, NaN];
  return (observation) => {
    const day = firstDayOf(grain, keys[observation]);
    return day === last ? key : key = periodOfDay(cut, last = day);
  };
}

function countOf({ start, end }: Point): number {
  return end - start;
}

/** Less the noise that binary arithmetic leaves in a sum. */
export function clean(value: number): number {
  return Number.isInteger(value) ? value : Number(value.toPrecision(13));
}

/** Whether it is a list of events, such as sales, and not a figure for each period and category. */
export const isLog: (topic: Topic) => boolean = memoizeWeakly((topic: Topic): boolean => {
  if (!topic.timeline) return false;
  const { keys, grain } = topic.timeline;
  const [counts, gaps]: number[][] = [[], []];
  let last = NaN;
  for (const at of orderOf(keys)) {
    if (keys[at] === last) counts[counts.length - 1]++;
    else [last] = [keys[at], counts.push(1) > 1 && gaps.push(keys[at] - last)];
  }
  const usual = (all: number[], share: number): boolean => {
    const middle = median(all);
    return all.filter((one) => one === middle).length >= share * all.length;
  };
  if (gaps.length < 4) {
    return counts.length > 0 && max(counts) > (topic.grouping?.labels.length ?? 1) &&
      !usual(counts, 0.9);
  }
  const fine = grain === "day" || grain === "instant";
  const crowded = fine || max(counts) > (topic.grouping?.labels.length ?? 1);
  return (crowded && !usual(counts, 0.6)) || (fine && !usual(gaps, 0.7));
});

/** The first and last days of a table, and how far from each a period may reach and yet be whole. */
type Reach = Readonly<Record<"first" | "end" | "lead" | "lag", number>>;

const reachOf = memoizeWeakly(({ keys, grain }: Timeline): Reach => {
  const order = orderOf(keys);
  const parts = PER_YEAR[grain];
  const unit = grain === "instant" ? DAY : 1;
  const [first, last] = [order[0], order.at(-1)!]
    .map((at) => parts ? firstDayOf(grain, keys[at]) : keys[at] / unit);
  const gaps = order.slice(1).map((at, before) => (keys[at] - keys[order[before]]) / unit)
    .filter((gap) => gap > 0);
  // A table of working days may start on the third of the month, and a sparse one later still.
  const [lead, lag] = [gaps.slice(0, 6), gaps.slice(-6)].map((near) =>
    parts ? 1 : Math.max(0, ...near)
  );
  const end = parts ? last + daysIn(grain, keys[order.at(-1)!]) - 1 : last;
  return { first, end, lead, lag };
});

/** The whole periods of a roll-up: those that the table's times cover from end to end. */
function covered(series: Series, points: Point[], timeline: Timeline, cut: Grain): Point[] {
  const [{ first, end, lead, lag }, parts] = [reachOf(timeline), PER_YEAR[timeline.grain]];
  const usual = median(points.map(countOf));
  // With a figure for each period, one that is missing leaves a total short.
  const least = isLog(series.topic) ? 0 : parts ? 1 : series.aggregate === "sum" ? 0.85 : 0.6;
  return points.filter((point) => {
    const from = firstDayOf(cut, point.key);
    return first - from < lead - 1e-6 && from + daysIn(cut, point.key) - end <= lag + 1e-6 &&
      countOf(point) >= least * Math.min(usual, parts ? parts / PER_YEAR[cut]! : usual);
  });
}

/** The periods in which no category is missing that is there both before and after, or until just before. */
function balanced(series: Series, points: Point[]): Point[] {
  const { grouping } = series.topic;
  const spans = new Map<number, [number, number]>();
  const present = points.map(({ start, end }, at) => {
    const codes = new Set(series.members.slice(start, end).map((one) => grouping!.codes[one]));
    for (const code of codes) spans.set(code, [spans.get(code)?.[0] ?? at, at]);
    return codes.size;
  });
  const changes = new Int32Array(points.length + 1);
  for (const [first, last] of spans.values()) {
    changes[first]++;
    changes[last === points.length - 2 && last > first ? last + 2 : last + 1]--;
  }
  let expected = 0;
  const whole = points.filter((_, at) => present[at] >= (expected += changes[at]));
  // Where most periods lack some category, one that is absent had nothing to count.
  return whole.length > 0.6 * points.length ? whole : points;
}

function complete(series: Series, all: Point[]): Point[] {
  const { topic, cut, topic: { timeline } } = series;
  if (!timeline || cut === "all" || all.length === 0) return all;
  const summed = series.aggregate === "sum";
  let points = all;
  if (cut !== timeline.grain) points = covered(series, points, timeline, cut);
  else if (summed && series.group === undefined && topic.grouping && !isLog(topic)) {
    points = balanced(series, points);
  }
  const keyOf = keyer(timeline, cut);
  const short = new Set(
    summed && !isLog(topic)
      ? topic.gaps.filter((at) =>
        (series.group ?? topic.grouping?.codes[at]) === topic.grouping?.codes[at]
      )
        .map(keyOf)
      : [],
  );
  if (short.size < 0.4 * points.length || points.length < 3) {
    points = points.filter(({ key }) => !short.has(key));
  } else points = [];
  const last = points.at(-1);
  if (last !== all.at(-1) || points.length < 2) return points;
  const flagged = timeline.keys[series.members[last!.end - 1]] === timeline.unfinished &&
    topic.nature !== "stock";
  const counts = points.slice(-13, -1).map(countOf);
  const thin = summed && series.group === undefined && counts.length > 2 &&
    countOf(last!) < Math.min(min(counts), SHORTFALL * median(counts));
  return flagged || thin ? points.slice(0, -1) : points;
}

/** The series of the `members` from `first` up to `last`. Categories share one list, to save memory. */
function gather(
  topic: Topic,
  cut: Cut,
  group: number | undefined,
  members: readonly number[],
  first: number = 0,
  last: number = members.length,
): Series {
  const [keyOf, { values, nature, timeline }] = [keyer(topic.timeline, cut), topic];
  const adds = nature === "flow" || (nature === "stock" && (!timeline || cut === timeline.grain));
  const series: { -readonly [Key in keyof Series]: Series[Key] } = {
    topic,
    cut,
    group,
    members,
    points: NONE,
    short: NONE,
  };
  const points: Point[] = [];
  for (let start = first, end = first; start < last; start = end) {
    const key = keyOf(members[start]);
    let sum = 0;
    for (; end < last && keyOf(members[end]) === key; end++) sum += values[members[end]];
    if (end - start > 1) series.aggregate = adds ? "sum" : "mean";
    const value = end - start === 1 ? sum : clean(adds ? sum : sum / (end - start));
    points.push({ series, key, value, start, end });
  }
  series.points = complete(series, points.slice());
  if (series.points.length < points.length) {
    const whole = new Set(series.points);
    series.short = points.filter((point) => !whole.has(point));
  }
  if (series.points.at(-1) !== points.at(-1)) series.unfinished = points.at(-1);
  return series;
}

function observationsOf({ values, timeline }: Topic): number[] {
  const all = timeline ? orderOf(timeline.keys) : Array.from(values, (_, at) => at);
  return all.filter((at) => !Number.isNaN(values[at]));
}

const gathered = memoizeWeakly((_: Topic) => ({
  wholes: new Map<Cut, Series>(),
  parts: new Map<Cut, readonly Series[]>(),
}));

/** The series of all the categories together: the table's own total, if it has one. */
export function wholeOf(topic: Topic, cut: Cut): Series {
  const { wholes } = gathered(topic);
  if (wholes.has(cut)) return wholes.get(cut)!;
  const { totals = [], codes } = topic.grouping ?? {};
  const all = observationsOf(topic);
  const own = all.filter((at) => codes?.[at] === totals[0]);
  // Totals that stand only here and there are subtotals.
  const given = totals.length === 1 && totals[0] >= 0 && own.length > 0 &&
    own.length * topic.grouping!.labels.length >= 0.8 * all.length;
  const series = given
    ? gather(topic, cut, totals[0], own)
    : gather(topic, cut, undefined, all.filter((at) => !totals.includes(codes?.[at] ?? NaN)));
  return wholes.set(cut, series).get(cut)!;
}

/** A series for each category that is no total. */
export function partsOf(topic: Topic, cut: Cut): readonly Series[] {
  const { parts } = gathered(topic);
  if (parts.has(cut) || !topic.grouping) return parts.get(cut) ?? [];
  const { codes, totals } = topic.grouping;
  const members = observationsOf(topic).sort((a, b) => codes[a] - codes[b]);
  const all: Series[] = [];
  for (let first = 0, last = 0; first < members.length; first = last) {
    const code = codes[members[first]];
    while (last < members.length && codes[members[last]] === code) last++;
    if (code >= 0 && !totals.includes(code)) {
      all.push(gather(topic, cut, code, members, first, last));
    }
  }
  return parts.set(cut, all).get(cut)!;
}

export function pointAt({ points }: Series, key: number): Point | undefined {
  return points.findLast((point) => point.key === key);
}

/** Each observation as a point of its own, but for totals. Its key is its position. */
export const rowsOf: (topic: Topic) => Series = memoizeWeakly((topic: Topic): Series => {
  const { values, grouping } = topic;
  const members = Array.from(values, (_, at) => at)
    .filter((at) => !Number.isNaN(values[at]) && !grouping?.totals.includes(grouping.codes[at]));
  const points: Point[] = [];
  const series = { topic, cut: "all", group: undefined, members, points, short: [] } as const;
  members.forEach((key, start) =>
    points.push({ series, key, value: values[key], start, end: start + 1 })
  );
  return series;
});
