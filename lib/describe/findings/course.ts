/** The course of one series: its change over the span, its phases, and what stood out on the way. */
import { max, mean, median, min } from "simple-statistics";
import {
  amount,
  changeOf,
  type Finding,
  hasSize,
  type Insight,
  insight,
  measure,
  over,
  periodNoun,
  state,
  type Statement,
  time,
  valueAt,
  when,
} from "../insight.ts";
import { clean, type Point } from "../series.ts";
import { differences, hasCourse, noiseOf, trendOf } from "../statistics.ts";

/** With so few points, their change is a plain fact, and no test could tell it from noise. */
export const FEW_POINTS = 7;
/** A turn must undo this share of the series' range. */
const TURN = 0.3;
const SHORTEST_STREAK = 4;

export interface Course {
  /** The first is its headline. */
  readonly insights: readonly Insight[];
  /** The rise or fall with which the headline ends, if it has one. */
  readonly leg?: readonly [Point, Point];
  /** Whether it is all that is left once the spike is told, and so must follow that. */
  readonly residual?: boolean;
}

export function valuesOf(points: readonly Point[]): number[] {
  return points.map(({ value }) => value);
}

/** The last of the greatest or least points. */
export function extremeOf(points: readonly Point[], sign: number): Point {
  return points.reduce((best, point) => sign * point.value >= sign * best.value ? point : best);
}

/** Whether no other point of its series is as high, or as low. An incomplete one in its midst might be either. */
export function isRecord(point: Point, sign: number): boolean {
  const { points, short } = point.series;
  const beaten = (other: Point): boolean =>
    other === point || sign * other.value < sign * point.value;
  const inside = ({ key }: Point): boolean => key > points[0].key && key < points.at(-1)!.key;
  return points.every(beaten) && !short.some(inside) && (sign < 0 || short.every(beaten));
}

function recordOf(point: Point, sign: number): Finding {
  return valueAt(sign > 0 ? "peak" : "trough", point);
}

function trendIn(points: readonly Point[]): Finding {
  const finding = over("trend", points, { value: trendOf(valuesOf(points)) });
  return { ...finding, shown: [points[0], points.at(-1)!] };
}

/** One value against an earlier one, with no word of what lay between. */
export function compared(from: Point, to: Point): Statement {
  const opening = [measure(to.series), amount(to), when(to)];
  const findings = [valueAt("latest", to), changeOf(from, to)];
  if (from.value === to.value) return state("latest-same", [...opening, when(from)], ...findings);
  if (!hasSize(from, to)) {
    return state("latest-against", [...opening, amount(from), when(from)], ...findings);
  }
  const fact = to.value > from.value ? "latest-up" : "latest-down";
  return state(fact, [...opening, { change: [from, to] }, time(from)], ...findings);
}

/** A rise or a fall. With `ends`, it gives both values whatever its size. */
function moved(from: Point, to: Point, ends: boolean): Statement {
  const sign = Math.sign(to.value - from.value);
  const record = to.series.points.length > FEW_POINTS && isRecord(to, sign);
  const findings = [changeOf(from, to), record ? recordOf(to, sign) : valueAt("latest", to)];
  const subject = measure(to.series);
  if (!ends && hasSize(from, to)) {
    const fact = sign > 0 ? record ? "rose-to-high" : "rose" : record ? "fell-to-low" : "fell";
    const change = { change: [from, to] } as const;
    return state(fact, [subject, change, time(from), time(to), amount(to)], ...findings);
  }
  const fact = sign > 0
    ? record ? "rose-to-peak" : "rose-from"
    : record
    ? "fell-to-trough"
    : "fell-from";
  return state(fact, [subject, amount(from), when(from), amount(to), when(to)], ...findings);
}

/** The points at which a series turns by at least `size`, between its two ends. */
function turnsOf(points: readonly Point[], size: number): Point[] {
  const turns: Point[] = [];
  let [high, low, sign] = [points[0], points[0], 0];
  for (const point of points) {
    if (point.value > high.value) high = point;
    if (point.value < low.value) low = point;
    const turned = sign >= 0 && high.value - point.value >= size
      ? -1
      : sign <= 0 && point.value - low.value >= size
      ? 1
      : 0;
    if (turned === 0) continue;
    const turn = turned < 0 ? high : low;
    if (sign !== 0 || Math.abs(turn.value - points[0].value) >= size) turns.push(turn);
    [high, low, sign] = [point, point, turned];
  }
  return turns;
}

/** Where a rise or fall was far from even: in one step, or mostly in one part of the span. */
function paceOf(points: readonly Point[], headline: Insight): Insight | undefined {
  const [first, last] = [points[0], points.at(-1)!];
  const whole = last.value - first.value;
  const steps = differences(valuesOf(points)).map((step) => step / whole);
  const at = steps.indexOf(max(steps));
  const adjacent = periodNoun(points) !== undefined;
  if (adjacent && steps[at] >= 0.6 && noiseOf(valuesOf(points)) < 0.1 * Math.abs(whole)) {
    const [from, to] = points.slice(at, at + 2);
    const terms = [when(to), amount(from), amount(to)];
    const said = state(whole > 0 ? "jumped" : "plunged", terms, changeOf(from, to));
    return insight(0.8, said, headline);
  }
  const progress = ({ value }: Point): number => (value - first.value) / whole;
  const lead = (point: Point): number =>
    progress(point) - (point.key - first.key) / (last.key - first.key);
  const knee = points.reduce((best, one) =>
    Math.abs(lead(one)) > Math.abs(lead(best)) ? one : best
  );
  const late = lead(knee) < 0;
  if (Math.abs(lead(knee)) < 0.35 || Math.abs(progress(knee) - +!late) > 0.3) return undefined;
  const [rise, fall] = progress(knee) > 0.9
    ? ["rise-levelled", "fall-levelled"] as const
    : late
    ? ["rose-late", "fell-late"] as const
    : ["rose-early", "fell-early"] as const;
  const fact = whole > 0 ? rise : fall;
  const finding = late ? changeOf(knee, last) : changeOf(first, knee);
  return insight(0.65, state(fact, [time(knee), amount(knee)], finding), headline);
}

function streakOf(points: readonly Point[], headline: Insight): Insight | undefined {
  const signs = differences(valuesOf(points)).map(Math.sign);
  const sign = signs.at(-1)!;
  const count = signs.length - 1 - signs.findLastIndex((one) => one !== sign);
  const run = points.slice(-count - 1);
  const noun = sign === 0 || count < SHORTEST_STREAK ? undefined : periodNoun(run);
  if (!noun) return undefined;
  const finding = over("streak", run, { value: sign * count, count });
  const subject = measure(run[0].series);
  const said = count === signs.length
    ? state(sign > 0 ? "rose-always" : "fell-always", [subject, noun], finding)
    : state(sign > 0 ? "rose-running" : "fell-running", [subject, count, noun], finding);
  return insight(0.6, said, headline);
}

/** The change in the last period, whose value the headline has given. */
function lastStepOf(points: readonly Point[], headline: Insight): Insight | undefined {
  const [from, to] = points.slice(-2);
  const sized = hasSize(from, to) && periodNoun([from, to]);
  if (!sized || from.value === to.value) return undefined;
  const fact = to.value > from.value ? "last-up" : "last-down";
  const terms = [measure(to.series), { change: [from, to] } as const, when(to)];
  const against = (to.value - from.value) * (to.value - points[0].value) < 0;
  const weight = /day|week|instant/.test(from.series.cut) ? 0.3 : 0.5;
  return insight(weight + (against ? 0.1 : 0), state(fact, terms, changeOf(from, to)), headline);
}

/** A peak or a trough that lies well beyond both ends. */
function extremesOf(points: readonly Point[], range: number): Insight[] {
  const ends = valuesOf([points[0], points.at(-1)!]);
  return [1, -1].flatMap((sign) => {
    const point = extremeOf(points, sign);
    const beyond = min(ends.map((end) => sign * (point.value - end))) / range;
    if (beyond < 0.08 || !isRecord(point, sign)) return [];
    const terms = [measure(point.series), amount(point), when(point)];
    const said = state(sign > 0 ? "peaked" : "bottomed", terms, recordOf(point, sign));
    return insight(Math.min(0.85, (sign > 0 ? 0.55 : 0.35) + beyond), said);
  });
}

/** Its least and greatest values, with their times. */
export function rangeOf(points: readonly Point[]): Statement | undefined {
  const [low, high] = [extremeOf(points, -1), extremeOf(points, 1)];
  const subject = measure(high.series);
  if (!isRecord(high, 1)) return undefined;
  if (!isRecord(low, -1)) {
    return state("peaked", [subject, amount(high), when(high)], recordOf(high, 1));
  }
  const terms = [subject, amount(low), when(low), amount(high), when(high)];
  return state("ranged", terms, recordOf(low, -1), recordOf(high, 1));
}

/** A series that goes nowhere. */
function level(points: readonly Point[]): Course {
  const [first, last] = [points[0], points.at(-1)!];
  const [value, { topic }] = [clean(mean(valuesOf(points))), last.series];
  const terms = [measure(last.series), { amount: value, topic }, time(first), time(last)];
  const range = rangeOf(points);
  const latest = state(
    "latest",
    [measure(last.series), amount(last), when(last)],
    valueAt("latest", last),
  );
  return {
    insights: [
      insight(0.6, state("fluctuated", terms, over("mean", points, { value }))),
      ...range ? [insight(0.56, range)] : [],
      insight(0.45, latest),
    ],
  };
}

function apartFromSpike(rest: readonly Point[]): Course {
  const [low, high] = [extremeOf(rest, -1), extremeOf(rest, 1)];
  const finding = over("range", rest, {
    value: clean(high.value - low.value),
    start: low.value,
    end: high.value,
  });
  const said = low.value === high.value
    ? state("otherwise-at", [measure(low.series), amount(low)], finding)
    : state("otherwise", [measure(low.series), amount(low), amount(high)], finding);
  return { insights: [insight(0.6, said)], residual: true };
}

/** A trend so noisy that its two ends might belie it is told by the means of its first and last parts. */
function drifted(points: readonly Point[]): Statement | undefined {
  const count = Math.min(12, Math.floor(points.length / 4)) * Math.ceil(points.length / 240);
  const parts = [points.slice(0, count), points.slice(-count)];
  const [start, end] = parts.map((some) => clean(mean(valuesOf(some))));
  const noun = count > 1 && parts.every((some) => periodNoun(some))
    ? periodNoun(parts[0])
    : "reading";
  if (count < 2 || (end - start) * trendOf(valuesOf(points)) <= 0) return undefined;
  const { series, series: { topic } } = points[0];
  return state(
    end > start ? "drifted-up" : "drifted-down",
    [measure(series), { amount: start, topic }, { amount: end, topic }, count, noun!],
    trendIn(points),
    over("mean", parts[0], { value: start, count }),
    over("mean", parts[1], { value: end, count }),
  );
}

function phases(stops: readonly Point[]): Insight {
  const rest = stops.slice(2).map((to, at) => {
    const from = stops[at + 1];
    const terms = [measure(to.series), amount(to), when(to)];
    const fact = to.value > from.value ? "rose-to" : "fell-to";
    return state(fact, terms, changeOf(from, to), valueAt("latest", to));
  });
  return {
    weight: 1,
    relation: "sequence",
    statements: [moved(stops[0], stops[1], true), ...rest],
  };
}

/** The greatest move against the direction of the whole. */
function setbackOf(stops: readonly Point[], headline: Insight): Insight {
  const sign = Math.sign(stops.at(-1)!.value - stops[0].value);
  const steps = differences(valuesOf(stops)).map((step) => -sign * step);
  const [from, to] = stops.slice(steps.indexOf(max(steps)));
  const terms = [measure(to.series), amount(from), when(from), amount(to), when(to)];
  const said = state(sign > 0 ? "setback-down" : "setback-up", terms, changeOf(from, to));
  return insight(0.82, said, headline);
}

/**
 * `points` are in order, and may be only some of their series, such as each April's. `spike` is one
 * of them that is told apart, and so makes no turn. `tests` is how many series the table has.
 */
export function courseOf(points: readonly Point[], tests: number, spike?: Point): Course {
  const [first, last] = [points[0], points.at(-1)!];
  const steady = points.filter((point) => point !== spike || point === first || point === last);
  const values = valuesOf(steady);
  const [range, noise, change] = [
    max(values) - min(values),
    noiseOf(values),
    last.value - first.value,
  ];
  const subject = measure(last.series);
  if (points.length === 1) {
    const said = state("latest", [subject, amount(last), when(last)], valueAt("latest", last));
    return { insights: [insight(0.6, said)] };
  }
  if (range === 0 && steady.length === points.length) {
    const terms = [subject, amount(last), time(first), time(last)];
    const said = state("stayed", terms, over("constant", points, { value: last.value }));
    return { insights: [insight(0.45, said)] };
  }
  const few = points.length <= FEW_POINTS;
  const leg = change === 0 ? undefined : [first, last] as const;
  const direct = new Set(differences(values).map(Math.sign).filter(Boolean)).size === 1;
  if (!hasCourse(values, tests) && !(few && direct)) {
    if (!few) return steady.length < points.length ? apartFromSpike(steady) : level(points);
    const headline = insight(0.9, compared(first, last));
    return { insights: [headline, ...points.length > 3 ? extremesOf(points, range) : []] };
  }
  const turns = turnsOf(steady, Math.max(TURN * range, 5 * noise));
  const stops = [first, ...turns, last];
  const marked = Math.abs(change) >= Math.max(0.45 * range, 4 * noise);
  if (turns.length === 1 || (turns.length === 2 && !marked)) {
    const sound = differences(valuesOf(stops)).every((step) => Math.abs(step) > 0.1 * range);
    if (sound) return { insights: [phases(stops)], leg: [stops.at(-2)!, last] };
  }
  if (!marked) {
    const [drift, swing] = [turns.length === 0 ? drifted(points) : undefined, rangeOf(points)];
    if (!drift && turns.length === 0) return level(points);
    const latest = insight(drift ? 0.5 : 0.9, compared(drift ? points.at(-2)! : first, last));
    const insights = drift ? [insight(0.9, drift), latest] : [latest];
    return { insights: [...insights, ...swing ? [insight(drift ? 0.5 : 0.85, swing)] : []] };
  }
  const said = moved(first, last, false);
  const trend = few ? [] : [trendIn(points)];
  const headline = insight(1, { ...said, findings: [...said.findings, ...trend] });
  if (points.length === 2) return { insights: [headline], leg };
  const details = [
    turns.length > 0 ? setbackOf(stops, headline) : few ? undefined : paceOf(steady, headline),
    ...extremesOf(steady, range),
    streakOf(points, headline) ?? lastStepOf(points, headline),
  ];
  return { insights: [headline, ...details.filter((one) => one !== undefined)], leg };
}

/** The one value that stands far from all its neighbours, if there is one. */
export function spikeOf(points: readonly Point[]): { point: Point; insight: Insight } | undefined {
  if (points.length <= FEW_POINTS) return undefined;
  const values = valuesOf(points);
  const middle = clean(median(values));
  const sign = max(values) - middle >= middle - min(values) ? 1 : -1;
  const point = extremeOf(points, sign);
  const at = points.indexOf(point);
  const others = values.toSpliced(at, 1);
  const [high, low] = [max(others), min(others)];
  // It must stand half as far again beyond the rest as they do beyond their middle.
  const beyond = sign > 0 ? point.value - high : low - point.value;
  const neighbour = others[Math.max(0, at - 1)];
  const sudden =
    Math.abs(point.value - neighbour) > Math.max(8 * noiseOf(others), 0.8 * (high - low));
  if (!sudden || !isRecord(point, sign) || beyond <= 0.6 * (high - low)) return undefined;
  const { series, series: { topic } } = point;
  const said = state(
    sign > 0 ? "spiked" : "dipped",
    [measure(series), amount(point), when(point), { amount: middle, topic }],
    recordOf(point, sign),
    { ...over("median", points, { value: middle }), shown: [] },
  );
  return { point, insight: insight(0.95, said) };
}
