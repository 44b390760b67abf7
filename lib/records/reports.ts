/** A whole table to one plan, through a domain's `report`. */
import { RecordError } from "../diagnostics/errors.ts";
import type { Fields } from "../diagnostics/objects.ts";
import type { DomainOf } from "../plan/domain.ts";
import type { Plan } from "../plan/plan.ts";
import { Columns, LOOKAHEAD } from "./columns.ts";
import { isRecord } from "./fields.ts";
import { groupOf } from "./groups.ts";
import { planOfRow } from "./records.ts";
import { Totals } from "./totals.ts";

/** The plan for some rows, less any row of totals, which would be counted twice. */
export function planOfRows(domain: DomainOf<unknown>, given: Iterable<unknown>): Plan | undefined {
  if (!domain.report) {
    throw new RecordError({ message: 'the domain has no "report" to say how a table is worded' });
  }
  if (typeof given !== "object" || !given?.[Symbol.iterator]) {
    throw new RecordError({ message: "a table is a list of rows" });
  }
  const all = [...given].map((row, at): Fields => {
    if (isRecord(row)) return row;
    throw new RecordError({ message: `row ${at + 1} is not an object whose keys are its columns` });
  });
  const totals = new Totals();
  const rows = all.filter((row, at) =>
    !totals.judge(row, at === all.length - 1, () => all.slice(at + 1, at + 1 + LOOKAHEAD))?.isTotal
  );
  const columns = new Columns(domain, rows);
  columns.complete = rows.length > 0;
  // With no file, a row's number stands for its line.
  let numbers: Map<unknown, number> | undefined;
  const locate = (_?: string, item?: unknown): { line: number } | undefined => {
    const line = (numbers ??= new Map(all.map((row, at) => [row, at + 1]))).get(item);
    return line === undefined ? line : { line };
  };
  return planOfRow(domain, groupOf(rows, columns), { columns, locate }, domain.report);
}
