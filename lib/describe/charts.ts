/** The charts that go with a description, as data. Each point knows the claims that are about it. */
import { groupBy } from "../diagnostics/grouping.ts";
import { DAY, firstDayOf } from "../values/periods.ts";
import type { Charted } from "./description.ts";
import { nameOf } from "./insight.ts";
import { nameOfTime } from "./planning.ts";
import { partsOf, type Point, type Series } from "./series.ts";
import { thinned } from "./statistics.ts";

export interface Mark {
  /** A date, a position or a category's name; on a scatter chart, the other measure. */
  readonly x: Date | number | string;
  readonly y: number;
  /** Its time or category, in words. */
  readonly label: string;
  /** The series that it is in. */
  readonly series: string;
  /** The claims that are about it, by their positions. */
  readonly claims: readonly number[];
}

export interface Chart {
  readonly kind: "line" | "bar" | "scatter";
  readonly title: string;
  /** What a scatter chart's other axis measures. */
  readonly across?: string;
  readonly marks: readonly Mark[];
}

const MOST_LINES = 8;
const MOST_BARS = 15;
const MOST_MARKS = 1_500;

function titleOf(series: Series): string {
  const [{ noun }, { before, after, scale }] = [nameOf(series), series.topic.header.unit];
  const unit = `${before}${scale > 1 ? "000" : ""}${after}`.trim();
  return noun.replace(/^\p{Ll}(?!\p{Lu})/u, (one) => one.toUpperCase()) + (unit && ` (${unit})`);
}

function labelOf({ topic: { grouping }, group }: Series): string {
  return group === undefined ? "All" : grouping!.labels[group];
}

function xOf({ series: { cut }, key }: Point): Date | number {
  if (cut === "all" || cut === "step") return key;
  return new Date(1000 * (cut === "instant" || cut === "clock" ? key : firstDayOf(cut, key) * DAY));
}

/** A long line keeps the highest and lowest of each stretch, and the points that are `wanted`. */
function outline(points: readonly Point[], wanted: (point: Point) => boolean): Point[] {
  const stride = Math.ceil(2 * points.length / MOST_MARKS);
  const stretches = groupBy([...points.keys()], (at) => Math.floor(at / stride)).values();
  return [...stretches].flatMap((stretch) => {
    const sorted = stretch.map((at) => points[at]).sort((a, b) => a.value - b.value);
    return sorted.filter((point, at) => at === 0 || at === sorted.length - 1 || wanted(point))
      .sort((a, b) => a.key - b.key);
  });
}

export function chartsOf({ findings, dialect }: Charted): Chart[] {
  const [claims, singled] = [new Map<Point, number[]>(), new Set<Point>()];
  findings.forEach(({ basis, shown = basis }, claim) => {
    for (const point of shown) {
      claims.set(point, [...claims.get(point) ?? [], claim]);
      if (shown.length <= MOST_MARKS / 10) singled.add(point);
    }
  });
  const alone = (point: Point): boolean =>
    claims.get(point)?.some((at) => (findings[at].shown ?? findings[at].basis).length <= 4) ??
      false;
  const told = [...new Set([...claims.keys()].map(({ series }) => series))];
  const panels = [...groupBy(told, ({ topic }) => topic).values()]
    .flatMap((
      all,
    ) => [
      ...groupBy(all, ({ cut, group }) => `${cut} ${cut === "all" && group === undefined}`)
        .values(),
    ]);
  const charts = panels.map((own): Chart => {
    const [{ topic, cut, group }] = own;
    const title = titleOf(own.find(({ aggregate }) => aggregate) ?? own[0]);
    const mark = (point: Point, x: Mark["x"], label: string): Mark => (
      { x, y: point.value, label, series: labelOf(point.series), claims: claims.get(point) ?? [] }
    );
    const others = own.some((one) => one.group !== undefined) ? partsOf(topic, cut) : [];
    const latest = ({ points }: Series): number => points.at(-1)?.value ?? -Infinity;
    const ranked = [...others].sort((a, b) => latest(b) - latest(a));
    if (cut !== "all") {
      // Those that are named come first, and then the greatest.
      const named = own.filter(({ points }) => points.some(alone));
      const lines = [...new Set([...named, ...ranked, ...own])];
      const marks = lines.slice(0, Math.max(MOST_LINES, named.length)).flatMap(({ points }) =>
        outline(points, (point) => singled.has(point))
          .map((point) => mark(point, xOf(point), nameOfTime(point, dialect)))
      );
      return { kind: "line", title, marks };
    }
    const points = group === undefined
      ? [...own[0].points].sort((a, b) => b.value - a.value)
      : ranked.flatMap((series) => series.points);
    const spread = new Set(
      group === undefined ? thinned(points, MOST_BARS) : points.slice(0, MOST_BARS),
    );
    const marks = points.filter((point) =>
      spread.has(point) || alone(point) || point === points.at(-1)
    )
      .map((point) => {
        const label = group === undefined
          ? `row ${point.key % topic.rows + 1}`
          : labelOf(point.series);
        return mark(point, label, label);
      });
    return {
      kind: "bar",
      title: marks.length < points.length ? `${title}, ${marks.length} of ${points.length}` : title,
      marks,
    };
  });
  const scatters = findings.flatMap(({ pairs }, claim): Chart[] =>
    !pairs ? [] : [{
      kind: "scatter",
      title: titleOf(pairs[0][1].series),
      across: titleOf(pairs[0][0].series),
      marks: thinned(pairs, MOST_MARKS / 3).map(([x, y]) => (
        { x: x.value, y: y.value, label: String(x.value), series: "All", claims: [claim] }
      )),
    }]
  );
  return findings[0]?.pairs ? [...scatters, ...charts] : [...charts, ...scatters];
}
