/** All that a table has to tell, in the order in which it would be told. */
import { memoizeWeakly } from "../../diagnostics/cache.ts";
import { namerOfCategories, nounOfCategories } from "../../english/tables/headers.ts";
import type { Insight } from "../insight.ts";
import { isLog, partsOf, rowsOf, wholeOf } from "../series.ts";
import type { Column } from "../table/column.ts";
import type { Roles } from "../table/roles.ts";
import type { Topic } from "../topic.ts";
import { correlationAmong, echoes } from "./correlation.ts";
import { historyOf } from "./history.ts";
import { Ranking, rankingOf } from "./ranking.ts";
import { commonestOf, gapsOf, sizeOf, spreadOf } from "./rows.ts";

/** No text has room for more measures than this. */
const MOST_TOLD = 5;

/** Whether a topic has more than one time. */
export const isTimed: (topic: Topic) => boolean = memoizeWeakly(({ timeline, values }: Topic) => {
  const first = timeline?.keys.find((_, at) => !Number.isNaN(values[at]));
  return timeline?.keys.some((key, at) => key !== first && !Number.isNaN(values[at])) ?? false;
});

function crossSectionOf(given: Topic): Insight[] {
  const topic = { ...given, timeline: undefined };
  const points = partsOf(topic, "all").flatMap((series) => series.points);
  const { points: rows } = rowsOf(topic);
  if (rows.length === 0) return [];
  if (
    points.length < 2 ||
    rows.every(({ value }) => value === rows[0].value) && rows.length === points.length
  ) {
    return [spreadOf(topic)];
  }
  const ranking = rankingOf(new Ranking(points, wholeOf(topic, "all").points[0]));
  return rows.length > 2 * points.length
    ? [...ranking, { ...spreadOf(topic), weight: 0.5 }]
    : ranking;
}

function insightsOf(topic: Topic, tests: number): Insight[] {
  const history = isTimed(topic) ? historyOf(topic, tests) : [];
  const insights = history.length > 0 ? history : crossSectionOf(topic);
  const passed = topic.gaps.length > 0 && insights.length > 0 &&
    (history.length === 0
      ? topic.grouping !== undefined
      : isLog(topic) && topic.nature !== "level");
  return passed ? [...insights, gapsOf(topic)] : insights;
}

/** A list of things that each have a sort, such as staff with their teams, is also told by sort. */
function bySort(topic: Topic, column: Column): Insight[] {
  const { labels, codes } = column.categories;
  const namer = namerOfCategories(column.header, labels);
  const totals = topic.grouping!.totals;
  const sorted: Topic = {
    ...topic,
    values: topic.values.map((value, at) =>
      totals.includes(topic.grouping!.codes[at]) ? NaN : value
    ),
    grouping: {
      column: column.name,
      noun: nounOfCategories(column.header),
      labels,
      codes,
      totals: [],
      name: (code) => namer(labels[code]),
    },
  };
  return crossSectionOf(sorted).slice(0, 1).map((one) => ({
    ...one,
    weight: 0.6,
    statements: one.statements.map((said) =>
      /^(highest|most)/.test(said.fact)
        ? {
          ...said,
          fact: "highest-sort" as const,
          terms: [sorted.grouping!.noun, ...said.terms.slice(0, 3)],
          findings: said.findings.slice(0, 1),
        }
        : said
    ),
  }));
}

/** Each later measure counts for less, and its details for less again. */
function weighed(insights: readonly Insight[], rank: number, chosen: boolean): Insight[] {
  const copies = new Map<Insight, Insight>();
  const best = Math.max(...insights.map(({ weight }) => weight));
  const lead = insights.find(({ weight }) => weight === best);
  for (const one of insights) {
    const factor = rank === 0 ? 1 : (one === lead ? 0.84 : 0.64) - 0.05 * rank;
    // The first measure's headline, and that of any which was asked for, is said before all else.
    const weight = one === lead && (chosen || rank === 0) ? 1 - rank / 100 : one.weight * factor;
    copies.set(one, { ...one, weight, after: one.after && copies.get(one.after) });
  }
  return [...copies.values()];
}

/** One list for each measure, or other matter. */
export function survey(
  columns: readonly Column[],
  { others, by, chosen }: Roles,
  topics: readonly Topic[],
): Insight[][] {
  const distinct: Topic[] = [];
  for (const topic of topics) {
    if (distinct.length >= MOST_TOLD && !chosen) break;
    if (chosen || !distinct.some((other) => isTimed(other) && echoes(topic, other))) {
      distinct.push(topic);
    }
  }
  const found = distinct.map((topic) => insightsOf(topic, distinct.length)).filter(({ length }) =>
    length > 0
  );
  const best = (insights: readonly Insight[]): number =>
    Math.max(...insights.map(({ weight }) => weight));
  // A later column comes first only if it has clearly more to tell.
  const standing = (insights: Insight[]): number =>
    Math.min(best(insights), 0.97) - 0.03 * found.indexOf(insights);
  const ordered = chosen ? found : found.toSorted((a, b) => standing(b) - standing(a));
  const groups = ordered.map((insights, rank) => weighed(insights, rank, chosen));
  const [first] = distinct;
  const listed = first?.grouping && !isTimed(first) && first.values.length === first.rows &&
    first.grouping.labels.length > 0.7 * first.rows;
  const sort = listed &&
    others.find(({ categories }) => categories.labels.length * 2 <= first.rows);
  if (sort) groups.splice(1, 0, bySort(first, sort));
  const correlation = correlationAmong(distinct);
  if (correlation) {
    groups.splice(found.some((one) => best(one) >= 0.8) ? groups.length : 0, 0, [correlation]);
  }
  const counted = topics.every((topic) => topic.column(0) === undefined);
  const attributes = counted ? [...by ? [by] : [], ...others] : by ? [] : others.slice(0, 1);
  groups.push(attributes.slice(0, 3).flatMap((column) => commonestOf(column) ?? []));
  const { size } = columns[0];
  const dull = counted && !first || size === 1 || groups.flat().length === 0;
  return dull ? [[sizeOf(columns, size)], ...groups] : groups;
}
