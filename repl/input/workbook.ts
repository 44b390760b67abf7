/** Excel workbooks. */
import { readFile } from "node:fs/promises";
import process from "node:process";
import { buffer } from "node:stream/consumers";
import { unzipSync } from "fflate";
import type { Sheet } from "hucre";
import { readXlsx } from "hucre/xlsx";
import { type Fault, LimitError } from "../../lib/diagnostics/errors.ts";
import { didYouMean } from "../../lib/diagnostics/suggest.ts";
import { fold } from "../../lib/plan/domain.ts";
import { byLikelihood, type Header, headerOf, isFullWidth, TITLE_ROWS } from "./header.ts";
import { shownCell } from "./shown.ts";
import { type PlaceCell, Table, type TableRow } from "./table.ts";
import { FileError, fileError, nameOf } from "./text.ts";

/** A workbook is read whole, in about ten times the memory that it unpacks to. */
const MOST_MEGABYTES = 100;

export interface WorkbookOptions {
  /** The columns that the table must have. */
  readonly columns: readonly string[];
  readonly sheet: string | undefined;
  warn(fault: Fault): void;
}

interface Candidate extends Header {
  readonly sheet: Sheet;
  readonly row: number;
}

/** Goes by the sizes in the archive's index, past which the reader will not unpack. */
function checkSize(bytes: Uint8Array, file: string): void {
  let total = 0;
  unzipSync(bytes, {
    filter: ({ size, originalSize }) => {
      total += originalSize === 0 && size > 8 ? Infinity : originalSize;
      return false;
    },
  });
  if (total <= MOST_MEGABYTES * 1e6) return;
  const message = `past the limit of ${MOST_MEGABYTES} MB in one workbook, unpacked; ` +
    "save the sheet as CSV, which has no limit";
  throw new LimitError({ message, file });
}

async function sheetsOf(path: string): Promise<readonly Sheet[]> {
  const file = nameOf(path);
  const bytes = await (path === "-" ? buffer(process.stdin) : readFile(path)).catch((error) => {
    throw fileError(path, error);
  });
  try {
    checkSize(bytes, file);
    return (await readXlsx(bytes, { readStyles: true })).sheets;
  } catch (error) {
    if (error instanceof LimitError || !(error instanceof Error)) throw error;
    const message = `this cannot be read as an Excel workbook (${error.message}); ` +
      "save it as .xlsx with no password, or as CSV";
    throw new FileError(file, message);
  }
}

/** The sheet that was asked for, or else all that are not hidden. */
function chosen(sheets: readonly Sheet[], name: string | undefined, file: string): Sheet[] {
  if (name === undefined) return sheets.filter(({ hidden, veryHidden }) => !hidden && !veryHidden);
  const sheet = sheets.find((one) => fold(one.name) === fold(name));
  if (sheet) return [sheet];
  const names = sheets.map((one) => one.name);
  const hint = didYouMean(name, names) || `; it has ${names.join(", ")}`;
  throw new FileError(file, `the workbook has no sheet "${name}"${hint}`);
}

/** A heading or a label that is merged down several rows stands in each of them. */
function spreadLabels({ rows, merges = [] }: Sheet): void {
  for (const { startRow, endRow, startCol } of merges) {
    const label = rows[startRow]?.[startCol];
    if (typeof label !== "string" && !(label instanceof Date)) continue;
    for (const row of rows.slice(startRow + 1, endRow + 1)) row[startCol] = label;
  }
}

function cellsAt({ rows, cells }: Sheet, row: number): unknown[] {
  return rows[row].map((value, at) => shownCell(value, cells?.get(`${row},${at}`)?.style?.numFmt));
}

/** Formulas have no values in a workbook that a program wrote and no spreadsheet has saved. */
function uncalculated({ cells }: Sheet): string | undefined {
  for (const [key, { formula, value }] of cells ?? []) {
    if (formula !== undefined && value === null) return key;
  }
  return undefined;
}

/** The rows of the first sheet that has the columns. A place is a row and a column, by number. */
export async function readWorkbook(
  path: string,
  { columns, sheet: name, warn }: WorkbookOptions,
): Promise<Iterable<TableRow>> {
  const sheets = await sheetsOf(path);
  const [header] = chosen(sheets, name, nameOf(path)).flatMap((sheet): Candidate[] => {
    spreadLabels(sheet);
    const rows = sheet.rows.slice(0, TITLE_ROWS).map((_, row) => cellsAt(sheet, row).map(String));
    const filled = rows.filter((cells) => cells.some(Boolean));
    return rows.map((cells, row) => ({ ...headerOf(cells, columns), sheet, row }))
      .filter(({ keys, cells }) =>
        keys.some(Boolean) && (columns.length > 0 || isFullWidth(cells, filled))
      );
  }).sort(byLikelihood);
  if (sheets.length === 0) throw new FileError(nameOf(path), "this workbook has no sheets");
  if (!header) return [];
  const { sheet } = header;
  const file = nameOf(path) + (sheets.length > 1 ? `[${sheet.name}]` : "");
  const placer = (row: number): PlaceCell => (cell) => (
    { file, line: row + 1, column: Math.max(cell, 0) + 1 }
  );
  const table = new Table(header, columns, placer(header.row));
  if (table.fault) throw table.fault;
  const [row, cell] = uncalculated(sheet)?.split(",").map(Number) ?? [];
  if (row !== undefined) {
    const message =
      "formulas that were never calculated, as this one, are taken for empty cells; " +
      "open the workbook in a spreadsheet and save it";
    warn({ message, ...placer(row)(cell) });
  }
  return (function* (): Generator<TableRow> {
    for (let at = header.row + 1; at < sheet.rows.length; at++) {
      const one = table.row(cellsAt(sheet, at), placer(at));
      if (one) yield one;
    }
  })();
}
