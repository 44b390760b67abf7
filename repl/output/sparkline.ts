/** A series as one line of a terminal. */
import { max, mean, min } from "simple-statistics";
import type { Chart } from "../../lib/describe/charts.ts";
import { groupBy } from "../../lib/diagnostics/grouping.ts";
import { oneLine } from "./markup.ts";

const BARS = "▁▂▃▄▅▆▇█";
const LONGEST = 48;
const MOST_LINES = 6;

export function sparkline(values: readonly number[], width: number): string {
  const stretches = groupBy(
    [...values.keys()],
    (at) => Math.floor(at * Math.min(1, width / values.length)),
  );
  const means = [...stretches.values()].map((stretch) => mean(stretch.map((at) => values[at])));
  const [low, high] = [min(means), max(means)];
  return means.map((one) => BARS[high === low ? 3 : Math.round((one - low) / (high - low) * 7)])
    .join("");
}

/** A line for each series that the text tells of, with its span and its name. */
export function sparklinesOf(charts: readonly Chart[], columns: number = 80): string[] {
  const width = Math.max(8, Math.min(LONGEST, columns - 50));
  const lines = charts.filter(({ kind }) => kind === "line").flatMap(({ title, marks }) =>
    [...groupBy(marks, ({ series }) => series)]
      .filter(([, own]) => own.length > 2 && own.some(({ claims }) => claims.length > 0))
      .map(([name, own]) => ({
        bars: sparkline(own.map(({ y }) => y), width),
        name: `${name === "All" ? title : name}, ${own[0].label} to ${own.at(-1)!.label}`,
      }))
  ).slice(0, MOST_LINES);
  const longest = Math.max(0, ...lines.map(({ bars }) => bars.length));
  return lines.map(({ bars, name }) => `${bars.padEnd(longest)}  ${oneLine(name)}`);
}
