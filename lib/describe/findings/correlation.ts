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

/** Each period's value, or else each row's. In a log, two sums would agree merely on busy days. */
function seriesOf(topic: Topic): Series {
  const sole = topic.timeline && !isLog(topic) && (!topic.grouping || topic.nature !== "level");
  return sole ? wholeOf(topic, topic.timeline!.grain) : rowsOf(topic);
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
  if (isLog(topic) && !sharesWord(topic, other)) return false;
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
  ).map(seriesOf);
  const tests = all.length * (all.length - 1) / 2;
  const found = all.flatMap((a, at) =>
    all.slice(at + 1).flatMap((b) => {
      const pairs = sharesWord(a.topic, b.topic) ? [] : pairsOf(a, b);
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
