/** Cycles through the year, the week and the day. */
import { max, mean, min } from "simple-statistics";
import { DAY, daysIn, weekdayOf } from "../../values/periods.ts";
import {
  type Insight,
  insight,
  measure,
  over,
  state,
  type Statement,
  type Term,
} from "../insight.ts";
import { clean, type Point, type Series } from "../series.ts";
import { seasonalityOf } from "../statistics.ts";

export interface Season {
  readonly insight: Insight;
  /** Whether the cycle moves the series more than all else does. */
  readonly dominant: boolean;
  /** The place of a point in the cycle. */
  positionOf(point: Point): number;
}

interface Cycle {
  /** What its positions are, and what it is called. */
  readonly unit: string;
  readonly name: string;
  positionOf(point: Point): number;
}

/** The latest values show the cycle as it is now, and bound the work. */
const MOST = 20_000;

function cycleOf({ cut, points }: Series): Cycle | undefined {
  if (cut === "month") return { unit: cut, name: "yearly", positionOf: ({ key }) => key % 12 };
  if (cut === "quarter") return { unit: cut, name: "yearly", positionOf: ({ key }) => key % 4 };
  if (cut === "day") {
    return {
      unit: "weekday",
      name: "weekly",
      positionOf: ({ key }) => weekdayOf(key),
    };
  }
  const hourly = cut === "instant" && points.every(({ key }) => key % 3600 === 0);
  return hourly
    ? { unit: "hour", name: "daily", positionOf: ({ key }) => (key % DAY + DAY) % DAY / 3600 }
    : undefined;
}

/** A week whose working days are much alike, and unlike its weekend. */
function weekendOf(
  points: readonly Point[],
  effects: readonly number[],
  subject: Term,
): Statement | undefined {
  const [weekdays, weekend] = [effects.slice(0, 5), effects.slice(5)].map((some) =>
    some.filter(Number.isFinite)
  );
  if (weekend.length < 2 || weekdays.length < 5) return undefined;
  const gap = Math.max(min(weekend) - max(weekdays), min(weekdays) - max(weekend));
  const shown = points.filter(({ key }) => weekdayOf(key) > 4);
  const [start, end] = [points.filter(({ key }) => weekdayOf(key) < 5), shown]
    .map((some) => clean(mean(some.map(({ value }) => value))));
  if (gap < max(weekdays) - min(weekdays) || (end - start) * (weekend[0] - weekdays[0]) <= 0) {
    return undefined;
  }
  const { topic } = points[0].series;
  return state(
    end > start ? "weekends-higher" : "weekends-lower",
    [subject, { amount: end, topic }, { amount: start, topic }],
    { ...over("weekend", points, { value: clean(end - start), start, end }), shown },
  );
}

export function seasonOf(series: Series): Season | undefined {
  const cycle = cycleOf(series);
  if (!cycle) return undefined;
  const { unit, name, positionOf } = cycle;
  const [{ topic, cut }, points] = [series, series.points.slice(-MOST)];
  const positions = points.map(positionOf);
  // That February is short is no season.
  const uneven = cut === "month" && topic.nature === "flow";
  const daily = points.map(({ key, value }) => value / (uneven ? daysIn(cut, key) : 1));
  const plain = seasonalityOf(points.map(({ value }) => value), positions);
  if (!plain || (uneven && !seasonalityOf(daily, positions))) return undefined;
  const held = [...new Set(positions)];
  const effects = held.map((position) => plain.effects[position]);
  const [high, low] = [max(effects), min(effects)].map((effect) => held[effects.indexOf(effect)]);
  const at = (position: number): Point[] => points.filter((_, one) => positions[one] === position);
  const means = held.map((position) => clean(mean(at(position).map(({ value }) => value))));
  const rest = points.map(({ value }, one) => value - plain.effects[positions[one]]);
  const whole = (from: number): number => mean(rest.slice(from, from + held.length));
  const drift = Math.abs(whole(rest.length - held.length) - whole(0));
  const swing = max(effects) - min(effects);
  const [top, bottom] = [means[held.indexOf(high)], means[held.indexOf(low)]];
  // Averages over years of growth would be sizes that the series seldom had.
  const sized = swing > drift && top === max(means) && bottom === min(means);
  const offset = unit === "hour" ? 0 : 1;
  const figures = { cycle: unit, high: high + offset, low: low + offset };
  const finding = {
    ...over("season", points, { ...figures, value: clean(top - bottom), start: bottom, end: top }),
    shown: [...at(high), ...at(low)],
  };
  const [when, then] = [high, low].map((season) => ({ season, unit }));
  // Its sizes are said to be averages already.
  const subject = measure(
    series.aggregate === "mean" ? { ...series, aggregate: undefined } : series,
  );
  const weekend = unit === "weekday" ? weekendOf(points, plain.effects, subject) : undefined;
  const said = weekend ?? (sized
    ? state(
      "season-sizes",
      [subject, name, { amount: top, topic }, when, { amount: bottom, topic }, then],
      finding,
    )
    : state("season", [subject, name, when, then], finding));
  const dominant = swing > 1.5 * drift;
  return {
    insight: insight(dominant ? 0.8 + 0.2 * plain.strength : 0.75, said),
    dominant,
    positionOf,
  };
}
