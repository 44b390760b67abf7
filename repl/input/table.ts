/** The rows below a header, whether of a text file or of a workbook. */
import { fold } from "../../lib/plan/domain.ts";
import type { Layout } from "../../lib/records/annotations.ts";
import type { LocateCell } from "../../lib/records/records.ts";
import { type Place, RecordError } from "../../lib/diagnostics/errors.ts";
import type { Fields } from "../../lib/diagnostics/objects.ts";
import { faultOfHeader, type Header } from "./header.ts";

export interface TableRow extends Layout {
  readonly fields: Fields;
  /** As it stands in the file, like the cells. */
  readonly header: readonly string[];
  readonly locate: LocateCell;
  /** Why the row cannot be used, if it cannot. Ask once the rows below it have been read. */
  fault(): RecordError | undefined;
}

/** Where one cell of a row stands. */
export type PlaceCell = (cell: number) => Place;

function isBlank(cell: unknown): boolean {
  return typeof cell === "string" && cell.trim() === "";
}

export class Table {
  readonly header: Header;
  /** What is wrong with the header, and so with every row. */
  readonly fault: RecordError | undefined;
  readonly #names: readonly string[];
  readonly #width: number;
  /** Each row starts as a copy of this, which is quick and takes any name for a column. */
  readonly #blank: Fields;
  #apart = false;

  /** `columns` are those that the table must have. */
  constructor(header: Header, columns: readonly string[], place: PlaceCell) {
    const fault = faultOfHeader(header, columns);
    this.header = header;
    this.fault = fault && new RecordError({ message: fault.message, ...place(fault.cell) });
    this.#blank = Object.fromEntries(header.keys.map((key) => [key, ""]));
    this.#names = header.cells.map(fold);
    this.#width = this.#names.filter(Boolean).length;
  }

  /** An empty row, or the header again, gives nothing. */
  row(
    cells: readonly unknown[],
    place: PlaceCell,
    fault: () => RecordError | undefined = () => undefined,
  ): TableRow | undefined {
    const [{ keys, cells: header }, apart] = [this.header, this.#apart];
    this.#apart = cells.every(isBlank);
    if (this.#apart) return undefined;
    if (this.#names.every((name, at) => name === fold(String(cells[at] ?? "")))) return undefined;
    const fields: Record<string, unknown> = { ...this.#blank };
    for (let at = 0; at < keys.length; at++) fields[keys[at]] = cells[at] ?? "";
    return {
      fields,
      header,
      cells,
      width: this.#width,
      apart,
      locate: (column) => place(column === undefined ? 0 : keys.indexOf(column)),
      fault: () => this.fault ?? fault(),
    };
  }
}

/** Throws if two columns of a table that is read whole have one name. */
export function checkHeader({ header }: TableRow, file: string): void {
  const names = header.map((name) => name.trim());
  const twice = names.find((name, at) => name !== "" && names.indexOf(name) < at);
  if (twice) {
    throw new RecordError({ message: `two columns are named "${twice}"; rename one`, file });
  }
}
