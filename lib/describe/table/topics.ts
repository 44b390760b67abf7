/** A table's topics, whether it is long or wide. */
import {
  hasTrueZero,
  type Header,
  isOfOnePlace,
  namerOfCategories,
  namesMeasures,
  type Nature,
  natureOf,
  nounOfCategories,
  readHeader,
} from "../../english/tables/headers.ts";
import type { Grouping, Topic } from "../topic.ts";
import type { Categories, Column, Numbers } from "./column.ts";
import type { Overrides, Roles } from "./roles.ts";
import type { Timeline } from "./timeline.ts";
import { totalColumnAmong, totalsAmong } from "./totals.ts";

/** No text has room for more. */
const MOST_TOPICS = 8;

/** The numbers of one column, or of several taken one after another. */
interface Source {
  readonly columns: readonly Column[];
  readonly header: Header;
  readonly numbers: Numbers;
}

function repeated<Items extends Int32Array | Float64Array>(items: Items, blank: Items): Items {
  for (let at = 0; at < blank.length; at += items.length) blank.set(items, at);
  return blank;
}

function stacked(columns: readonly Column[], header: Header): Source {
  if (columns.length === 1) return { columns, header, numbers: columns[0].numbers };
  const values = new Float64Array(columns.length * columns[0].size);
  columns.forEach(({ numbers, size }, at) => values.set(numbers.values, at * size));
  const counts = columns.every(({ numbers }) => numbers.counts);
  return { columns, header, numbers: { values, counts, unit: columns[0].numbers.unit } };
}

function categoriesOf({ categories }: Column, length: number): Categories {
  const { labels, codes } = categories;
  return codes.length === length
    ? categories
    : { labels, codes: repeated(codes, new Int32Array(length)) };
}

function groupingOf(
  header: Header,
  { labels, codes }: Categories,
  totals: readonly number[],
  column?: string,
): Grouping {
  const namer = namerOfCategories(header, labels);
  const noun = nounOfCategories(header);
  return { column, noun, labels, codes, totals, name: (code) => namer(labels[code]) };
}

/** One measure's rows, in a table that holds several in one column. */
interface Facet {
  readonly where: Readonly<Record<string, string>>;
  has(row: number): boolean;
}

function facetsOf(facets: readonly Column[]): Facet[] {
  if (facets.length === 0) return [{ where: {}, has: () => true }];
  const firsts = new Map<string, number>();
  for (let row = 0; row < facets[0].size && firsts.size < MOST_TOPICS; row++) {
    const codes = facets.map(({ categories }) => categories.codes[row]);
    if (!firsts.has(codes.join()) && !codes.includes(-1)) firsts.set(codes.join(), row);
  }
  return [...firsts.values()].map((first) => ({
    where: Object.fromEntries(facets.map((column) => [column.name, column.spelling(first)])),
    has: (row) => facets.every(({ categories: { codes } }) => codes[row] === codes[first]),
  }));
}

/** The header that a facet's cells give its measure: "Revenue", or "sales (EUR)". */
function headerOf(
  { header, numbers }: Source,
  facets: readonly Column[],
  { where }: Facet,
): Header {
  const kinds = facets.filter((column) => namesMeasures(column.header));
  const own = kinds.length > 0
    ? readHeader(kinds.map(({ name }) => where[name]).join(" "))
    : header;
  const footing = facets.filter((column) => !kinds.includes(column)).map(({ name }) => where[name]);
  const said = footing.length > 0
    ? readHeader(`${own.words.join(" ")} (${footing.join(" ")})`)
    : own;
  const [unit] = [said, own, header].map((one) => one.unit)
    .filter(({ before, after, scale }) => before || after || scale > 1);
  // Two topics of one name would be taken for one.
  const words = said.words.length === own.words.length && footing.length > 0
    ? [...own.words, "in", ...footing]
    : said.words;
  return { words, unit: { ...unit ?? header.unit, ...numbers.unit } };
}

/** Under "share_pct", numbers that are all below 1 may be fractions, so they are said bare. */
function withSureUnit(header: Header, { columns, numbers }: Source, values: Float64Array): Header {
  const doubtful = header.unit.after === "%" && !numbers.unit.after &&
    !columns[0].name.includes("%") && !values.some((value) => Math.abs(value) > 1);
  return doubtful ? { words: header.words, unit: { ...header.unit, after: "" } } : header;
}

function natureFor(
  header: Header,
  counts: boolean,
  roles: Roles,
  { aggregate }: Overrides,
): Nature {
  if (aggregate) return aggregate === "sum" ? "flow" : "level";
  return roles.by && isOfOnePlace(header) ? "level" : natureOf(header, counts);
}

function topicOf(source: Source, facet: Facet, roles: Roles, overrides: Overrides): Topic {
  const [{ by, others, facets, timeline }, rows] = [roles, source.columns[0].size];
  const own = source.numbers.values.map((value, at) => facet.has(at % rows) ? value : NaN);
  const named = headerOf(source, facets, facet);
  const header = withSureUnit(named, source, own);
  const counts = !own.some((value) => value < 0 || value % 1 > 0);
  const nature = natureFor(named, counts, roles, overrides);
  const totalsIn = (categories: Categories): number[] =>
    totalsAmong(categories, own, timeline?.keys, nature !== "level");
  const where = { ...facet.where };
  const outside = new Uint8Array(own.length).map((_, at) => +!facet.has(at % rows));
  for (const column of others) {
    const categories = categoriesOf(column, own.length);
    const [totals, { codes, labels }] = [totalsIn(categories), categories];
    if (totals.length === 0) continue;
    // A rate for everyone is better than the mean of the rates for men and for women.
    const covering = codes.filter((code) => code === totals[0]).length * labels.length;
    const only = nature === "level" && totals[0] >= 0 && covering >= 0.9 * codes.length;
    if (only) where[column.name] = labels[totals[0]];
    codes.forEach((code, at) =>
      outside[at] ||= +(only ? code !== totals[0] : totals.includes(code))
    );
  }
  const gaps: number[] = [];
  own.forEach((value, at) => {
    if (outside[at] || Number.isNaN(timeline?.keys[at])) own[at] = NaN;
    else if (Number.isNaN(value)) gaps.push(at);
  });
  const categories = by && categoriesOf(by, own.length);
  return {
    column: (observation) => source.columns[Math.floor(observation / rows)].name,
    header,
    where,
    nature,
    relative: hasTrueZero(named) && !own.some((value) => value < 0),
    values: own,
    rows,
    gaps,
    timeline,
    grouping: categories && groupingOf(by.header, categories, totalsIn(categories), by.name),
  };
}

/** A column of totals, with the columns that it sums as its categories. */
function topicOfParts(total: Column, parts: readonly Column[], timeline: Timeline): Topic {
  const [columns, rows] = [[total, ...parts], total.size];
  const words = total.header.words.length > 1 ? total.header.words : ["total"];
  const { header, numbers: { values, unit } } = stacked(columns, { ...total.header, words });
  const keys = repeated(timeline.keys, new Float64Array(values.length));
  const codes = Int32Array.from(values, (_, at) => Math.floor(at / rows));
  const names = columns.map((column) => column.header.words.join(" "));
  const grouping = groupingOf(readHeader("part"), { labels: names, codes }, [0]);
  return {
    column: (observation) => columns[codes[observation]].name,
    header: { ...header, unit: { ...header.unit, ...unit } },
    where: {},
    nature: columns.some((column) => natureOf(column.header, true) === "flow") ? "flow" : "stock",
    relative: hasTrueZero(header) && !values.some((value) => value < 0),
    values: values.map((value, at) => Number.isNaN(keys[at]) ? NaN : value),
    rows,
    gaps: [],
    timeline: {
      ...timeline,
      keys,
      spelling: (observation) => timeline.spelling(observation % rows),
      label: timeline.label && ((observation) => timeline.label!(observation % rows)),
    },
    grouping: { ...grouping, labels: columns.map(({ name }) => name) },
  };
}

/** A log of events has no measure but how many rows each period holds. */
export function topicOfRows(rows: number, timeline: Timeline): Topic {
  return {
    column: () => undefined,
    header: readHeader("entries"),
    where: {},
    nature: "flow",
    relative: true,
    values: timeline.keys.map((key) => Number.isNaN(key) ? NaN : 1),
    rows,
    gaps: [],
    timeline,
  };
}

export function topicsOf(roles: Roles, overrides: Overrides): Topic[] {
  const { periods, measures, timeline, by, chosen } = roles;
  const sum = periods || chosen || roles.facets.length > 0 ? undefined : totalColumnAmong(measures);
  const whole = sum && timeline && !by ? [topicOfParts(sum.total, sum.parts, timeline)] : [];
  const rest = !sum
    ? measures
    : whole.length > 0
    ? measures.filter((column) => column !== sum.total && !sum.parts.includes(column))
    : [sum.total, ...measures.filter((column) => column !== sum.total)];
  const sources = periods
    ? [stacked(periods, readHeader("value"))]
    : rest.slice(0, chosen ? undefined : MOST_TOPICS).map((one) => stacked([one], one.header));
  const topics = facetsOf(roles.facets).flatMap((facet) =>
    sources.map((source) => topicOf(source, facet, roles, overrides))
  );
  return [...whole, ...topics].filter(({ values }) => values.some((value) => !Number.isNaN(value)));
}
