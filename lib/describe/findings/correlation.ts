/** Two measures that rise and fall together, which is never told as a cause. */
import { sampleCorrelation } from "simple-statistics";
import { cite, type Insight, insight, measure, over, state } from "../insight.ts";
import { isLog, type Point, rowsOf, type Series, wholeOf } from "../series.ts";
import { CHANCE, chanceOfCorrelation, correlationOf, differences } from "../statistics.ts";
import type { Topic } from "../topic.ts";

const STRONG = 0.7;
/** Beyond this, two columns are one measure in two forms. */
const SAME = 0.98;
const FEWEST = 8;

type Pair = readonly [Point, Point];

/** In a log, two sums would agree merely on busy days. */
function isByRow(topic: Topic): boolean {
  return !topic.timeline || isLog(topic) || (!!topic.grouping && topic.nature === "level");
}

/** Each period's value, or else each row's. */
function seriesOf(topic: Topic): Series {
  return isByRow(topic) ? rowsOf(topic) : wholeOf(topic, topic.timeline!.grain);
}

/** A quick test, which spares a long table a point for each row of each measure. */
function mayCorrelate(a: Topic, b: Topic): boolean {
  if (isByRow(a) !== isByRow(b)) return false;
  if (!isByRow(a) || a.grouping?.totals.length || b.grouping?.totals.length) return true;
  const [xs, ys]: number[][] = [[], []];
  a.values.forEach((x, at) => {
    if (!Number.isFinite(x + b.values[at])) return;
    xs.push(x);
    ys.push(b.values[at]);
  });
  return xs.length >= FEWEST &&
    Math.abs(sampleCorrelation(xs, ys)) >= STRONG / 2;
}

function pairsOf(a: Series, b: Series): Pair[] {
  const pairs: Pair[] = [];
  let at = 0;
  for (const point of a.cut === b.cut ? a.points : []) {
    while (b.points[at]?.key < point.key) at++;
    if (b.points[at]?.key === point.key) pairs.push([point, b.points[at]]);
  }
  return pairs;
}

function sidesOf(pairs: readonly Pair[]): [number[], number[]] {
  return [pairs.map(([x]) => x.value), pairs.map(([, y]) => y.value)];
}

function sharesWord(a: Topic, b: Topic): boolean {
  return a.header.words.some((word) => word.length > 2 && b.header.words.includes(word));
}

/** Whether a topic would only tell another's story again, as a day's high does its close. */
export function echoes(topic: Topic, other: Topic): boolean {
  if ((isLog(topic) && !sharesWord(topic, other)) || !mayCorrelate(topic, other)) return false;
  const [a, b] = [topic, other].map(seriesOf);
  const pairs = pairsOf(a, b);
  if (pairs.length < FEWEST || JSON.stringify(topic.where) !== JSON.stringify(other.where)) {
    return false;
  }
  const r = sampleCorrelation(...sidesOf(pairs));
  const near = pairs.every(([x, y]) => Math.abs(x.value - y.value) <= 0.1 * Math.abs(x.value));
  return r > (sharesWord(topic, other) ? 0.85 : SAME) && (near || sharesWord(topic, other));
}

/** The strongest correlation that chance would not give. Series must agree in their steps too. */
export function correlationAmong(topics: readonly Topic[]): Insight | undefined {
  const all = topics.filter(({ where, values, rows }) =>
    Object.keys(where).length === 0 && values.length === rows
  );
  const tests = all.length * (all.length - 1) / 2;
  const found = all.flatMap((one, at) =>
    all.slice(at + 1).flatMap((other) => {
      if (sharesWord(one, other) || !mayCorrelate(one, other)) return [];
      const [a, b] = [one, other].map(seriesOf);
      const pairs = pairsOf(a, b);
      if (pairs.length < FEWEST) return [];
      const [xs, ys] = sidesOf(pairs);
      const r = correlationOf(xs, ys);
      if (Math.abs(r) < STRONG) return [];
      const stepwise = a.topic.timeline && a.cut !== "all"
        ? correlationOf(differences(xs), differences(ys))
        : r;
      const sure = stepwise * r > 0.4 &&
        chanceOfCorrelation(stepwise, pairs.length - 1) < CHANCE / tests;
      return sure ? [{ a, b, pairs, r }] : [];
    })
  );
  const [best] = found.sort((x, y) => Math.abs(y.r) - Math.abs(x.r));
  if (!best) return undefined;
  const { a, b, pairs, r } = best;
  const claim = {
    ...over("correlation", pairs.map(([x]) => x), { value: 0 }).claim,
    with: cite(pairs[0][1]).measure,
    value: sampleCorrelation(...sidesOf(pairs)),
  };
  const timed = a.cut !== "all";
  const fact = r > 0 ? timed ? "move-together" : "together" : timed ? "move-apart" : "opposed";
  const finding = { claim, basis: pairs.map(([x]) => x), shown: [], pairs };
  const [x, y] = [a, b].map((series) =>
    measure({ ...series, cut: series.topic.timeline?.grain === "day" ? "all" : series.cut })
  );
  return insight(timed ? 0.55 : 0.72, state(fact, timed ? [x, y] : [y, x], finding));
}
