/** A topic over time: the periods in which to tell it, and what to tell. */
import { max, min } from "simple-statistics";
import { type Grain, PER_YEAR } from "../../values/periods.ts";
import { type Insight, insight, over, state, time } from "../insight.ts";
import { isLog, partsOf, type Point, pointAt, type Series, wholeOf } from "../series.ts";
import { hasCourse, noiseOf } from "../statistics.ts";
import type { Topic } from "../topic.ts";
import { compared, courseOf, FEW_POINTS, rangeOf, spikeOf, valuesOf } from "./course.ts";
import { driversOf, leadersOf, movesAmong, rankingAt } from "./parts.ts";
import { Ranking, standingsOf } from "./ranking.ts";
import { type Season, seasonOf } from "./seasons.ts";

const COARSER: Partial<Record<Grain, readonly Grain[]>> = {
  instant: ["day", "week", "month", "year"],
  day: ["week", "month", "year"],
  week: ["month", "year"],
  month: ["year"],
  quarter: ["year"],
};

/** A topic's series at a longer period, if its values can be gathered so and there are enough. */
function rolled(topic: Topic, cut: Grain, least: number): Series | undefined {
  const { grain } = topic.timeline!;
  // A month has four weeks or five, and the mean of a stock's parts is not the stock.
  const unfit = topic.nature === "flow"
    ? grain === "week" && cut === "month"
    : topic.nature === "stock" && wholeOf(topic, grain).aggregate !== undefined;
  if (unfit || !COARSER[grain]?.includes(cut)) return undefined;
  const series = wholeOf(topic, cut);
  return series.points.length >= least ? series : undefined;
}

function isSmooth({ points }: Series): boolean {
  const values = valuesOf(points);
  return 25 * noiseOf(values) < max(values) - min(values) && hasCourse(values);
}

/** The series in which a person would look for the trend: by month, say, for a year of sales. */
function trendSeriesOf(fine: Series, cyclic: boolean): Series {
  const { topic, cut } = fine;
  const plain = fine.points.length <= 31 && !cyclic && cut !== "instant";
  if (PER_YEAR[topic.timeline!.grain] || (plain && !isLog(topic))) return fine;
  if (topic.nature !== "flow" && !cyclic && isSmooth(fine)) {
    return cut === "instant" && rolled(topic, "day", 30) || fine;
  }
  const monthly = rolled(topic, "month", 3);
  if (monthly && monthly.points.length > 96) return rolled(topic, "year", 3) ?? monthly;
  return monthly ?? rolled(topic, "week", 3) ?? rolled(topic, "day", 3) ?? fine;
}

/** What is said of a period that is left out. */
function caveatOf({ unfinished }: Series): Insight[] {
  if (!unfinished) return [];
  const finding = over("incomplete", [unfinished], { value: unfinished.value });
  return [{ ...insight(0.6, state("incomplete", [time(unfinished)], finding)), caveat: true }];
}

/** A seasonal series is told by its whole years, or else by the same season of each. */
function likeWithLike(series: Series, season: Season): readonly Point[] {
  const { topic, points } = series;
  const given = series.cut === topic.timeline!.grain && topic.nature !== "flow";
  const yearly = given ? undefined : rolled(topic, "year", 2);
  const position = season.positionOf(points.at(-1)!);
  return yearly?.points ?? points.filter((point) => season.positionOf(point) === position);
}

/** The latest season against the same one a year before, if it is later than what has been `told`. */
function sinceYearAgo(series: Series, told: Point, wanted: boolean): Insight | undefined {
  const [last, parts] = [series.points.at(-1)!, series.cut === "month" ? 12 : 4];
  const before = pointAt(series, last.key - parts);
  const later = told.series.cut === "year" && last.key >= (told.key + 1) * parts;
  return before && (later || wanted) ? insight(0.7, compared(before, last)) : undefined;
}

function scaled(insights: readonly Insight[], most: number): Insight[] {
  const copies = new Map<Insight, Insight>();
  for (const one of insights) {
    copies.set(one, {
      ...one,
      weight: one.weight * most,
      after: one.after && (copies.get(one.after) ?? one.after),
    });
  }
  return [...copies.values()];
}

/** Rates, prices and the like, for several categories that have no total. */
function sideBySide(fine: Series): Insight[] {
  const series = isLog(fine.topic) || !isSmooth(fine) ? trendSeriesOf(fine, false) : fine;
  const parts = partsOf(series.topic, series.cut).filter(({ points }) => points.length > 0);
  if (parts.length === 0) return [];
  const last = parts.map(({ points }) => points.at(-1)!).reduce((a, b) => b.key > a.key ? b : a);
  const season = seasonOf(series);
  const alike = (point: Point): boolean => season?.positionOf(point) === season?.positionOf(last);
  const moves = movesAmong(series, alike);
  const standings = standingsOf(rankingAt(parts, last.key));
  const cycle = season ? [season.insight] : [];
  const insights = season?.dominant
    ? [...cycle, ...standings, ...scaled(moves, 0.6)]
    : [...moves, ...standings, ...cycle];
  return insights.length > 0
    ? insights
    : courseOf(parts[0].points, parts.length).insights.slice(0, 1);
}

function amongParts(points: readonly Point[]): Insight[] {
  const { series, series: { topic } } = points.at(-1)!;
  if (!topic.grouping) return [];
  if (isLog(topic) && topic.nature !== "stock") {
    const totals = partsOf(topic, "all").flatMap((one) => one.points);
    return standingsOf(new Ranking(totals, undefined));
  }
  return topic.nature === "level"
    ? [
      ...scaled(movesAmong(series, () => true), 0.75),
      ...standingsOf(rankingAt(partsOf(topic, series.cut), points.at(-1)!.key)),
    ]
    : leadersOf(points);
}

/** `tests` is how many topics the table has. */
export function historyOf(topic: Topic, tests: number): Insight[] {
  const { grain } = topic.timeline!;
  const daily = grain === "instant" && isLog(topic) ? rolled(topic, "day", 3) : undefined;
  const fine = daily ?? wholeOf(topic, grain);
  const separate = fine.group === undefined && partsOf(topic, grain).length > 1 &&
    topic.nature === "level" && !isLog(topic);
  if (separate || (fine.points.length === 0 && topic.grouping)) return sideBySide(fine);
  if (fine.points.length === 0) return [];

  const short = PER_YEAR[grain] ? undefined : seasonOf(fine);
  const series = trendSeriesOf(fine, short !== undefined);
  const monthly = PER_YEAR[grain] ? series : rolled(topic, "month", 24);
  const yearly = monthly && seasonOf(monthly);
  const cyclic = yearly && series.cut !== "year" ? yearly : series === fine ? short : undefined;
  const points = cyclic ? likeWithLike(cyclic === yearly ? monthly! : fine, cyclic) : series.points;
  const spike = spikeOf(fine.points);
  const course = courseOf(points, tests, spike?.point);
  const [headline, ...details] = course.insights;
  const seasons = [yearly, short].filter((one) => one !== undefined);
  const flat = headline.weight < (seasons.length > 0 && points.length <= FEW_POINTS ? 1 : 0.7);
  const drivers = course.leg && topic.nature !== "level" ? driversOf(course.leg, headline) : [];
  const among = amongParts(points);
  const opening = course.residual ? { ...headline, after: spike!.insight } : headline;
  const told = [opening, ...drivers, ...drivers.length > 0 ? among : [], ...details];

  const leading = seasons.find(({ dominant }) => dominant || flat);
  const yearOnYear = yearly && sinceYearAgo(monthly, points.at(-1)!, flat);
  const range = points[0].series !== fine && fine.points.length > FEW_POINTS && !spike &&
    rangeOf(fine.points);
  const main = leading && flat ? [] : leading ? scaled(told, 0.8) : told;
  return [
    ...leading ? [leading.insight] : [],
    ...spike && flat ? [spike.insight] : [],
    ...main,
    ...spike && !flat ? [spike.insight] : [],
    ...yearOnYear ? [yearOnYear] : [],
    ...seasons.filter((one) => one !== leading).map((one) => ({ ...one.insight, weight: 0.7 })),
    ...range ? [insight(leading ? 0.7 : 0.5, range)] : [],
    ...drivers.length > 0 ? [] : among,
    ...caveatOf(series),
  ];
}
