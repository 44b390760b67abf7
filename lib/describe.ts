/**
 * Any table, told in a few sentences whose every claim can be checked. A bundle of it holds no
 * parser, learner, XML or YAML.
 *
 * ```ts
 * import { equal } from "node:assert/strict";
 * import { describe } from "syndeton/describe";
 *
 * const { text } = describe([{ year: 2023, sales: 80 }, { year: 2024, sales: 100 }]);
 * equal(text, "Sales rose 25% between 2023 and 2024, to 100.");
 * ```
 *
 * @module
 */
import { type DescribeOptions, describeTable, type Description } from "./describe/description.ts";
import { insightsDomain } from "./describe/domain.ts";
import { Table } from "./describe/table/column.ts";
import { RecordError } from "./diagnostics/errors.ts";
import { Columns } from "./records/columns.ts";

export type { Claim } from "./describe/claim.ts";
export type { DescribeOptions, Description } from "./describe/description.ts";
export { insightsDomain } from "./describe/domain.ts";
export { isSyndetonError, type SyndetonError } from "./diagnostics/errors.ts";

/** What some rows show. It throws a `RecordError` whose `line` is a row's number, for bad input. */
export function describe(rows: Iterable<object>, options: DescribeOptions = {}): Description {
  if (typeof rows !== "object" || !rows?.[Symbol.iterator]) {
    throw new RecordError({ message: "a table is a list of rows" });
  }
  const [table, all] = [new Table(), [...rows]];
  for (const row of all) table.add(row);
  const reader = new Columns(options.domain?.entries ? options.domain : insightsDomain(), all);
  const locate = (_?: string, row?: unknown): { line: number } | undefined =>
    typeof row === "number" ? { line: row + 1 } : undefined;
  const { findings: _, dialect: __, ...description } = describeTable(
    table,
    reader,
    locate,
    options,
  );
  return description;
}
