/** The row of a table that names its columns. */
import { fold } from "../../lib/plan/domain.ts";
import { didYouMean } from "../../lib/diagnostics/suggest.ts";

/** How far down the header may stand. */
export const TITLE_ROWS = 50;

export interface Header {
  readonly cells: readonly string[];
  /** For each cell, the column that it names, as the domain spells it. */
  readonly keys: readonly string[];
  /** How many of the domain's columns it names. */
  readonly named: number;
}

/** "Unit Price", "unit_price" and "unitPrice" are one name. */
function loosely(name: string): string {
  return fold(name.normalize("NFKC")).replace(/[ _-]/g, "");
}

/** Some cells as a header, where `columns` are those that the table must have. */
export function headerOf(cells: readonly string[], columns: readonly string[]): Header {
  const names = cells.map(fold);
  const absent = columns.filter((column) => !names.includes(fold(column)));
  const keys = cells.map((cell, at) =>
    columns.find((column) => column === cell.trim()) ??
      columns.find((column) => fold(column) === names[at]) ??
      absent.find((column) => loosely(column) === loosely(cell)) ?? cell.trim().replace(/\s+/g, " ")
  );
  return { cells, keys, named: columns.length - missingFrom(keys, columns).length };
}

function missingFrom(keys: readonly string[], columns: readonly string[]): string[] {
  const names = keys.map(fold);
  return columns.filter((column) => !names.includes(fold(column)));
}

/** Sorts the likelier header first: it names more columns, or failing that has several cells. */
export function byLikelihood(a: Header, b: Header): number {
  const several = ({ keys }: Header): number => +(keys.filter(Boolean).length > 1);
  return b.named - a.named || several(b) - several(a);
}

/** Whether a row fills as many columns as most of `rows` do. A header's first cell may be empty. */
export function isFullWidth(
  cells: readonly string[],
  rows: readonly (readonly string[])[],
): boolean {
  const width = (row: readonly string[]): number =>
    row.findLastIndex((cell) => cell.trim() !== "") + 1;
  const widths = rows.map(width).sort((a, b) => a - b);
  const filled = cells.filter((cell) => cell.trim() !== "").length;
  const usual = widths[widths.length >> 1];
  return (usual > 1 || width(cells) === 1) && width(cells) >= usual &&
    2 * filled > width(cells) - 1 && !groupsColumns(cells, rows.slice(rows.indexOf(cells) + 1));
}

/** Whether a row only groups the columns that the next row names, as "Details,,Values" does. */
function groupsColumns(
  cells: readonly string[],
  [next, data]: readonly (readonly string[])[],
): boolean {
  const spans = (row: readonly string[]): boolean =>
    row.some((cell, at) => at > 0 && (cell.trim() === "" || cell === row[at - 1]));
  const hasNumber = (row: readonly string[]): boolean => row.some((cell) => /^\W*\d/.test(cell));
  return data !== undefined && spans(cells) && !spans(next) && !hasNumber(next) && hasNumber(data);
}

/** What is wrong with a header, and in which cell. */
export function faultOfHeader(
  { keys }: Header,
  columns: readonly string[],
): { readonly message: string; readonly cell: number } | undefined {
  const twice = keys.findIndex((key, at) => columns.includes(key) && keys.indexOf(key) < at);
  if (twice >= 0) {
    return { message: `two columns are named "${keys[twice]}"; rename one`, cell: twice };
  }
  const missing = missingFrom(keys, columns);
  if (missing.length === 0) return undefined;
  const spare = keys.filter((key) => key !== "" && !columns.includes(key));
  const near = missing.map((column) => didYouMean(column, spare)).find(Boolean);
  const hint = missing.some((column) => /^rows(\.|$)/.test(column))
    ? "; a report, or --group-by COLUMN, makes {rows}"
    : near ?? `; it has ${keys.filter(Boolean).slice(0, 20).join(", ")}`;
  const names = missing.map((column) => `"${column}"`).join(", ");
  const cell = keys.findIndex((key) => near?.includes(JSON.stringify(key)));
  const foreign = !near && missing.length > 2 && missing.length > columns.length / 2
    ? ". Give its own domain with --domain, or make one with syndeton draft"
    : "";
  return { message: `the table has no column ${names}${hint}${foreign}`, cell };
}
