/** What can be said of the rows as they stand: their spread, their commonest category, their number. */
import { median } from "simple-statistics";
import { namerOfCategories, nounOfCategories } from "../../english/tables/headers.ts";
import { amount, cite, type Insight, insight, measure, nameOf, over, state } from "../insight.ts";
import { clean, rowsOf } from "../series.ts";
import type { Column } from "../table/column.ts";
import type { Topic } from "../topic.ts";
import { extremeOf, valuesOf } from "./course.ts";

/** More columns than this are counted, and not named. */
const MOST_NAMED = 8;

export function spreadOf(topic: Topic): Insight {
  const series = rowsOf(topic);
  const { points } = series;
  const [low, high] = [extremeOf(points, -1), extremeOf(points, 1)];
  if (low.value === high.value) {
    const finding = over("constant", points, { value: low.value });
    const fact = points.length === 1 || topic.gaps.length > 0 ? "only" : "constant";
    return insight(
      topic.rows === 1 ? 0.75 : 0.5,
      state(fact, [measure(series), amount(low)], finding),
    );
  }
  const value = clean(median(valuesOf(points)));
  const [least, most] = [["minimum", low], ["maximum", high]] as const;
  return insight(
    0.7,
    state(
      "spread",
      [measure(series), amount(low), amount(high), { amount: value, topic }],
      ...[least, most].map(([kind, point]) => over(kind, [point], { value: point.value })),
      { ...over("median", points, { value }), shown: [] },
    ),
  );
}

/** That a sum passes over some rows. */
export function gapsOf(topic: Topic): Insight {
  const [series, count] = [rowsOf(topic), topic.gaps.length];
  const claim = { kind: "missing", ...cite(series.points[0]), value: count };
  const rows = topic.gaps.map((at) => at % topic.rows);
  const said = state("missing", [count, nameOf(series).noun], { claim, basis: [], rows });
  return { ...insight(0.55, said), caveat: true };
}

export function commonestOf(column: Column): Insight | undefined {
  const { labels, codes } = column.categories;
  const counts = new Int32Array(labels.length);
  for (const code of codes) if (code >= 0) counts[code]++;
  const [code, rival] = labels.map((_, at) => at).sort((a, b) => counts[b] - counts[a]);
  const noun = nounOfCategories(column.header);
  if (rival === undefined || counts[code] === counts[rival] || noun === "entry") return undefined;
  const [count, total] = [counts[code], codes.length];
  const share = count / total * 100;
  const claim = {
    kind: "commonest",
    by: column.name,
    of: labels[code],
    value: share,
    count,
    total,
  };
  const rows = Array.from(codes.keys()).filter((row) => codes[row] === code);
  const { name } = namerOfCategories(column.header, labels)(labels[code]);
  const said = state("commonest", [noun, name.replace(`${noun} `, ""), { share }], {
    claim,
    basis: [],
    rows,
  });
  // It is news only if it stands out.
  return insight(count * labels.length > 1.3 * total ? 0.5 : 0.3, said);
}

export function sizeOf(columns: readonly Column[], count: number): Insight {
  const claim = { kind: "size", value: count, total: columns.length };
  const finding = { claim, basis: [], rows: Array.from({ length: count }, (_, row) => row) };
  const names = columns.map(({ name }) => name).filter(Boolean);
  const said = names.length === columns.length && names.length <= MOST_NAMED
    ? state("holds", [count, columns.length, names], finding)
    : state("size", [count, columns.length], finding);
  return insight(1, said);
}
