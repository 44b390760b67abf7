/** How a table was understood, in lines for a person. */
import { nameOfMeasure } from "../english/tables/headers.ts";
import type { Column } from "./table/column.ts";
import type { Roles } from "./table/roles.ts";
import type { Topic } from "./topic.ts";

const NATURES = {
  flow: "added up",
  stock: "added across categories, but not over time",
  level: "never added",
} as const;

function namesOf(columns: readonly Column[]): string {
  const names = columns.map(({ name }) => JSON.stringify(name));
  return names.length > 8 ? `${names[0]} to ${names.at(-1)}` : names.join(", ");
}

function lineOf(topic: Topic, periods: Roles["periods"]): string {
  const { header, header: { unit }, nature, where, grouping } = topic;
  const column = periods ? namesOf(periods) : JSON.stringify(topic.column(0)) ?? "the rows";
  const picked = Object.entries(where).map(([name, cell]) => ` where ${name} is ${cell}`).join("");
  const mark = `${unit.before}${unit.scale > 1 ? "000" : ""}${unit.after}`.trim();
  const parts = grouping && grouping.column === undefined ? grouping.labels.slice(1) : [];
  return [
    `measure: ${column}${picked}`,
    `called "${nameOfMeasure(header, nature !== "level").subject}"`,
    ...mark ? [`in ${mark}`] : [],
    NATURES[nature],
    ...parts.length > 0 ? [`the total of ${parts.join(", ")}`] : [],
  ].join("; ");
}

export function guessesOf(
  columns: readonly Column[],
  { timeline, periods, by, measures, facets }: Roles,
  topics: readonly Topic[],
): string[] {
  const used = [...timeline?.columns ?? [], ...measures, ...facets, by];
  const unused = columns.filter((column) => !used.includes(column));
  const { totals = [], labels = [] } = by && topics[0]?.grouping || {};
  const total = totals.map((code) => JSON.stringify(labels[code] ?? "")).join(", ");
  const source = periods ? "the headers" : namesOf(timeline?.columns ?? []);
  return [
    `time: ${timeline ? `${source}; by ${timeline.noun ?? timeline.grain}` : "none"}`,
    `by: ${by ? namesOf([by]) : "none"}${total && `; totals: ${total}`}`,
    ...topics.map((topic) => lineOf(topic, periods)),
    ...unused.length > 0 ? [`not measures: ${namesOf(unused)}`] : [],
  ];
}
