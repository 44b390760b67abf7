/** Categories over time: which drove a change or went against it, and which lead. */
import { max } from "simple-statistics";
import {
  amount,
  changeOf,
  hasSize,
  type Insight,
  insight,
  measure,
  part,
  percentOf,
  spellingOf,
  state,
  type Statement,
  time,
  when,
} from "../insight.ts";
import { partsOf, type Point, pointAt, type Series } from "../series.ts";
import { hasCourse } from "../statistics.ts";
import { isAbout } from "../table/totals.ts";
import { FEW_POINTS, valuesOf } from "./course.ts";
import { Ranking, standingsOf } from "./ranking.ts";

type Move = readonly [Point, Point];

function sizeOf([from, to]: Move): number {
  return to.value - from.value;
}

function movesOf(parts: readonly Series[], from: number, to: number): Move[] {
  return parts.flatMap((series): Move[] => {
    const [start, end] = [pointAt(series, from), pointAt(series, to)];
    return start && end ? [[start, end]] : [];
  });
}

function against(move: Move): Statement {
  const [[from, to], rose] = [move, sizeOf(move) > 0];
  const subject = part(to.series);
  return hasSize(from, to)
    ? state(rose ? "part-rose" : "part-fell", [subject, { change: move }], changeOf(from, to))
    : state(
      rose ? "part-rose-from" : "part-fell-from",
      [subject, amount(from), amount(to)],
      changeOf(from, to),
    );
}

/** The category that made most of a total's rise or fall, and any that offset it. */
export function driversOf(leg: Move, headline: Insight): Insight[] {
  const [[from, to], whole] = [leg, sizeOf(leg)];
  const parts = partsOf(to.series.topic, to.series.cut);
  const moves = movesOf(parts, from.key, to.key).sort((a, b) => (sizeOf(b) - sizeOf(a)) / whole);
  // A category that came or went may have done more than any of these.
  const unseen = [from, to].map(({ key }) =>
    parts.map((series) =>
      moves.some(([one]) => one.series === series) ? 0 : pointAt(series, key)?.value ?? 0
    )
  );
  const sums = [0, 1].map((end) =>
    moves.reduce((sum, move) => sum + move[end].value, unseen[end].reduce((a, b) => a + b, 0))
  );
  if (moves.length < 2 || !isAbout(from.value, sums[0]) || !isAbout(to.value, sums[1])) return [];
  const [first, second, last] = [moves[0], moves[1], moves.at(-1)!];
  const [lead, next] = [
    sizeOf(first) / whole,
    Math.max(sizeOf(second) / whole, max(unseen.flat()) / Math.abs(whole)),
  ];
  if (lead <= 1.1 * next || lead <= 0) return [];
  const drove = lead >= 0.5 && lead >= 1.5 * next;
  const driver = state(
    whole > 0 ? drove ? "drove-rise" : "added-most" : drove ? "drove-fall" : "lost-most",
    [part(first[1].series), amount(first[0]), amount(first[1])],
    changeOf(...first),
  );
  const offsets = sizeOf(last) / whole < -0.03;
  return [{
    weight: drove || offsets ? 0.9 : 0.7,
    after: headline,
    relation: "contrast",
    statements: offsets ? [driver, against(last)] : [driver],
  }];
}

export function rankingAt(parts: readonly Series[], key: number, whole?: Point): Ranking {
  return new Ranking(parts.flatMap((series) => pointAt(series, key) ?? []), whole);
}

function leaderOf({ points }: Ranking): Series | undefined {
  return points.length > 1 && points[0].value > points[1].value ? points[0].series : undefined;
}

/** Which category is the largest in a total's last period, and whether it always was. */
export function leadersOf(whole: readonly Point[]): Insight[] {
  const last = whole.at(-1)!;
  const parts = partsOf(last.series.topic, last.series.cut);
  const ranking = rankingAt(parts, last.key, last);
  const leader = leaderOf(ranking);
  if (!leader || ranking.total === undefined) return standingsOf(ranking);
  const best = new Map<number, Point | undefined>();
  for (const point of parts.flatMap(({ points }) => points)) {
    if (point.series !== leader && point.value > (best.get(point.key)?.value ?? -Infinity)) {
      best.set(point.key, point);
    }
  }
  const own = leader.points.filter(({ key }) => key <= last.key);
  const ahead = own.map(({ key, value }) => value > (best.get(key)?.value ?? -Infinity));
  const { term, finding } = ranking.share(ranking.points[0]);
  const before = rankingAt(parts, whole[0].key, whole[0]);
  const shrank = before.total !== undefined && leaderOf(before) === leader &&
    before.points[0].value / before.total * 100 > finding.claim.value + 5;
  const fact = shrank && !ahead.includes(false) ? "still-largest" : "largest";
  const largest = insight(0.8, state(fact, [part(leader), term, when(last)], finding));
  // The lead must have changed hands once, or it is only noise.
  const since = ahead.indexOf(true);
  const former = since > 0 && !ahead.includes(false, since) && best.get(own[since - 1].key);
  const passed = former && former.series === leaderOf(before) &&
    pointAt(former.series, own[since].key);
  if (!passed) return [largest];
  const claim = ranking.claim("overtake", { value: own[since].value }, own[since]);
  const other = former.series.topic.grouping!.labels[former.series.group!];
  const overtook = state("overtook", [part(leader), part(former.series), when(own[since])], {
    claim: { ...claim.claim, with: other },
    basis: [own[since - 1], former, own[since], passed],
  });
  return [insight(0.72, overtook), largest];
}

/** The furthest move in one direction, if it is so both by its size and in percent. */
function furthest(moves: readonly Move[], sign: number, headline: Insight): Insight[] {
  const some = moves.filter((move) => sign * sizeOf(move) > 0);
  const leaders = [sizeOf, (move: Move) => percentOf(...move) ?? sizeOf(move)].map((size) => {
    const most = some.length > 0 ? max(some.map((move) => sign * size(move))) : 0;
    return some.filter((move) => sign * size(move) === most);
  });
  const [[move, rival], [relative]] = leaders;
  if (!move || rival) return [];
  const [from, to] = move;
  const where = to.series.topic.grouping!.name(to.series.group!).where;
  const fact = some.length === 1
    ? sign > 0 ? "rose-only" : "fell-only"
    : relative !== move
    ? sign > 0 ? "rose-most-absolutely" : "fell-most-absolutely"
    : sign > 0
    ? "rose-most"
    : "fell-most";
  return [
    insight(0.85, state(fact, [where, amount(from), amount(to)], changeOf(from, to)), headline),
  ];
}

/** How categories that do not add up moved, over the longest span that they share. */
export function movesAmong(whole: Series, alike: (point: Point) => boolean): Insight[] {
  const all = partsOf(whole.topic, whole.cut).filter(({ points }) => points.length > 0);
  if (all.length < 2) return [];
  const end = max(all.map(({ points }) => points.at(-1)!.key));
  const parts = all.filter(({ points }) => points.at(-1)!.key === end);
  const counts = new Map<number, number>();
  for (const point of parts.flatMap(({ points }) => points)) {
    if (point.key < end && alike(point)) counts.set(point.key, (counts.get(point.key) ?? 0) + 1);
  }
  const start = [...counts.keys()].sort((a, b) => a - b).find((key) =>
    counts.get(key) === parts.length
  );
  const moving = parts.some(({ points }) =>
    points.length <= FEW_POINTS || hasCourse(valuesOf(points.filter(alike)), parts.length)
  );
  if (start === undefined || !moving || parts.length < 2) return [];
  const moves = movesOf(parts, start, end);
  const [rises, falls] = [1, -1].map((sign) => moves.filter((move) => sign * sizeOf(move) > 0));
  const [sign, most] = rises.length >= falls.length ? [1, rises] : [-1, falls];
  if (most.length === 0) return [];
  const [[from, to]] = most;
  const { claim } = rankingAt(parts, end).claim("direction", { value: sign, count: most.length });
  const finding = {
    claim: { ...claim, at: undefined, from: spellingOf(from), to: spellingOf(to) },
    basis: moves.flat(),
  };
  const subject = measure({ ...to.series, group: undefined });
  const span = [whole.topic.grouping!.noun, time(from), time(to)];
  const headline = insight(
    1,
    most.length === all.length
      ? state(sign > 0 ? "all-rose" : "all-fell", [subject, ...span], finding)
      : state(
        sign > 0 ? "some-rose" : "some-fell",
        [subject, most.length, moves.length, ...span],
        finding,
      ),
  );
  return [headline, ...furthest(moves, sign, headline), ...furthest(moves, -sign, headline)];
}
