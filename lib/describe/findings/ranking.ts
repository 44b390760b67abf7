/** Categories side by side: leaders, laggards and shares. */
import { median, sum } from "simple-statistics";
import { OVERALL } from "../../english/tables/times.ts";
import {
  amount,
  cite,
  type Finding,
  type Insight,
  insight,
  nameOf,
  part,
  spellingOf,
  state,
  type Term,
  when,
} from "../insight.ts";
import { clean, type Point } from "../series.ts";
import { isAbout } from "../table/totals.ts";

/** More names than this are counted, and not listed. */
const MOST_NAMED = 3;
const MANY = 8;

/** One point for each category, the greatest first. */
export class Ranking {
  readonly points: readonly Point[];
  /** Their sum, if they are all the parts of a whole. */
  readonly total: number | undefined;

  /** `whole` is the point for all the categories together, where there is one. */
  constructor(points: readonly Point[], whole: Point | undefined) {
    this.points = [...points].sort((a, b) => b.value - a.value);
    const total = clean(sum(points.map(({ value }) => value)));
    const adds = whole && whole.series.topic.nature !== "level" && isAbout(whole.value, total);
    this.total = adds && total > 0 && this.points.at(-1)!.value >= 0 ? total : undefined;
  }

  /** All that share a point's value. */
  tiedWith({ value }: Point): Point[] {
    return this.points.filter((point) => point.value === value);
  }

  /** A claim about all the categories, or about one of them. */
  claim(kind: string, figures: { value: number; count?: number }, of?: Point): Finding {
    const point = of ?? this.points[0];
    const { topic: { grouping, where }, cut, group } = point.series;
    const { where: _, ...cited } = cite(point);
    const aggregate = this.points.find(({ series }) => series.aggregate)?.series.aggregate;
    return {
      claim: {
        kind,
        ...cited,
        ...Object.keys(where).length > 0 && { where },
        ...aggregate && { aggregate },
        ...cut !== "all" && { at: spellingOf(point) },
        ...grouping!.column !== undefined && { by: grouping!.column },
        ...of && { of: grouping!.labels[group!] },
        ...figures,
        ...figures.count !== undefined && { total: this.points.length },
      },
      basis: of && kind !== "share" ? [of] : this.points,
      shown: of && [of],
    };
  }

  place(kind: "highest" | "lowest" | "second", point: Point): Finding {
    return this.claim(kind, { value: point.value }, point);
  }

  share(point: Point): { readonly term: Term; readonly finding: Finding } {
    const share = point.value / this.total! * 100;
    return { term: { share }, finding: this.claim("share", { value: share }, point) };
  }
}

function names(points: readonly Point[]): Term {
  const all = points.map(({ series }) => part(series));
  return all.length === 1 ? all[0] : all;
}

function nounOf({ points }: Ranking): ReturnType<typeof nameOf> {
  return nameOf((points.find(({ series }) => series.aggregate) ?? points[0]).series);
}

function tiedAtTop(ranking: Ranking, top: readonly Point[]): Insight {
  const [{ points }, { value, series }] = [ranking, top[0]];
  const terms = [top.length, points.length, series.topic.grouping!.noun, nounOf(ranking).noun];
  const finding = { ...ranking.claim("tie", { value, count: top.length }), shown: top };
  return insight(0.7, state("tied", [...terms, amount(top[0])], finding));
}

/** The highest and the lowest at one time, or over all the table's time. */
export function standingsOf(ranking: Ranking): Insight[] {
  const { points } = ranking;
  if (points.length < 2 || points[0].value === points.at(-1)!.value) return [];
  const [top, bottom] = [points[0], points.at(-1)!].map((one) => ranking.tiedWith(one));
  if (top.length > 1) return [];
  const time = top[0].series.cut === "all" ? OVERALL : when(top[0]);
  const { counted } = nounOf(ranking);
  // Categories that are all but level are no news.
  const weight = top[0].value - bottom[0].value < 0.05 * Math.abs(top[0].value) ? 0.45 : 0.8;
  const highest = state(
    counted ? "had-most" : "was-highest",
    [names(top), nounOf(ranking).noun, amount(top[0]), time],
    ranking.place("highest", top[0]),
  );
  if (bottom.length > 1) return [insight(weight, highest)];
  const lowest = state(
    counted ? "had-fewest" : "was-lowest",
    [names(bottom), amount(bottom[0])],
    ranking.place("lowest", bottom[0]),
  );
  return [{ weight, statements: [highest, lowest] }];
}

/** What there is to tell of categories that have no time. */
export function rankingOf(ranking: Ranking): Insight[] {
  const { points, total } = ranking;
  const [top, bottom] = [points[0], points.at(-1)!].map((one) => ranking.tiedWith(one));
  const { topic, topic: { grouping } } = top[0].series;
  const { noun, counted } = nounOf(ranking);
  const shared = total !== undefined && top.length === 1 && topic.gaps.length === 0;
  const share = shared ? ranking.share(top[0]) : undefined;
  const leader = top.length > MOST_NAMED || top.length === points.length
    ? tiedAtTop(ranking, top)
    : insight(
      1,
      state(
        top.length > 1
          ? counted ? "joint-most" : "joint-highest"
          : counted
          ? share ? "most-share" : "most"
          : share
          ? "highest-share"
          : "highest",
        [names(top), noun, amount(top[0]), ...share ? [share.term] : []],
        ...top.map((one) => ranking.place("highest", one)),
        ...share ? [share.finding] : [],
      ),
    );
  if (top.length === points.length) return [leader];
  const insights = [leader];
  const next = ranking.tiedWith(points[top.length]);
  if (next.length === 1 && top.length === 1 && next[0] !== bottom[0]) {
    const said = state("next", [names(next), amount(next[0])], ranking.place("second", next[0]));
    insights.push(insight(0.7, said, leader));
  }
  const counts = [bottom.length, points.length, grouping!.noun];
  if (bottom.length === 1) {
    const terms = [names(bottom), amount(bottom[0])];
    const said = state(counted ? "fewest" : "lowest", terms, ranking.place("lowest", bottom[0]));
    insights.push(insight(0.75, said, leader));
  } else if (bottom[0].value === 0 && topic.nature !== "level") {
    const finding = { ...ranking.claim("tie", { value: 0, count: bottom.length }), shown: bottom };
    insights.push(insight(0.8, state("none", [...counts, noun], finding), leader));
  } else {
    const figures = { value: bottom[0].value, count: bottom.length };
    const finding = { ...ranking.claim("tie", figures), shown: bottom };
    const said = bottom.length > MOST_NAMED
      ? state("tied-lowest", [...counts, amount(bottom[0])], finding)
      : state(
        counted ? "joint-fewest" : "joint-lowest",
        [names(bottom), amount(bottom[0])],
        ...bottom.map((one) => ranking.place("lowest", one)),
      );
    insights.push(insight(0.6, said, leader));
  }
  if (points.length < MANY) return insights;
  const count = points.length < 30 ? 3 : points.length < 200 ? 5 : 10;
  const part = shared ? sum(points.slice(0, count).map(({ value }) => value)) / total * 100 : 0;
  if (part >= Math.max(33, 200 * count / points.length)) {
    const finding = {
      ...ranking.claim("top", { value: part, count }),
      shown: points.slice(0, count),
    };
    const said = state("concentrated", [count, grouping!.noun, { share: part }], finding);
    insights.push(insight(0.55, said, leader));
  }
  const value = clean(median(points.map(({ value }) => value)));
  const said = state("median", [{ amount: value, topic }], ranking.claim("median", { value }));
  return [...insights, insight(0.5, said, leader)];
}
