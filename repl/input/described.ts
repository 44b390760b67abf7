/** A table in a file, described. */
import {
  type Charted,
  type DescribeOptions,
  describeTable,
} from "../../lib/describe/description.ts";
import { insightsDomain } from "../../lib/describe/domain.ts";
import { Table } from "../../lib/describe/table/column.ts";
import { isSyndetonError, type Place, RecordError } from "../../lib/diagnostics/errors.ts";
import { Columns } from "../../lib/records/columns.ts";
import { type BatchOptions, itemsIn } from "./batch.ts";
import { checkHeader } from "./table.ts";
import { nameOf } from "./text.ts";

/** A row that cannot be read stops it all, since a total or a peak without that row might be false. */
export async function describeFile(
  path: string,
  batch: BatchOptions,
  options: DescribeOptions,
): Promise<Charted> {
  const [table, lines, file] = [new Table(), [] as number[], nameOf(path)];
  const domain = { ...options.domain ?? insightsDomain(), record: undefined, report: undefined };
  let reader: Columns | undefined;
  for await (const item of itemsIn(path, domain, { ...batch, totals: true, tabular: true })) {
    if (!item.fields) {
      throw item.fault ??
        new RecordError({ message: "expected a row of data, not a plan", ...item.locate() });
    }
    if (table.size === 0 && item.table) checkHeader(item.table, file);
    table.add(item.fields);
    lines.push(item.locate()?.line ?? 0);
    reader = item.columns;
  }
  // Cells past the last header are no column.
  if (table.cells.get("")?.every((cell) => String(cell).trim() === "")) table.cells.delete("");
  const locate = (_?: string, row?: unknown): Place => ({
    file,
    line: typeof row === "number" && lines[row] || undefined,
  });
  try {
    return describeTable(table, reader ?? new Columns(domain), locate, options);
  } catch (error) {
    if (!isSyndetonError(error) || error._tag !== "RecordError" || error.file) throw error;
    throw new RecordError({ message: error.message, file });
  }
}
