import { deepStrictEqual, equal, throws } from "node:assert/strict";
import * as fc from "fast-check";
import { compareValues, equalValues } from "./compare.ts";
import { formatValue } from "./format.ts";
import { readFormat } from "./marks.ts";
import { digitsOf } from "./numbers.ts";
import { readQuantity, readValue, valueOf } from "./value.ts";

const rowsOf = (table) => table.trim().split("\n").map((row) => row.trim().split(" | "));
const formatOf = (marks) => readFormat(marks.split(":"), ["cur"], (message) => new Error(message));

const FORMATTED = `
  1234567.5 | number | 1,234,567.5
  12345678901234567891 | number | 12,345,678,901,234,567,891
  2.5e-7 | number | 0.00000025
  1.005 | number(2) | 1.01
  0.004 | number(1) | 0.004
  12,34,567 | number | 1,234,567
  many | number | undefined
  £5 | number | undefined
  4230000 | number:compact | 4.2 million
  999999999 | compact | 1 billion
  7.000000000000001 | percent | 7%
  −2.46 | percent(1) | -2.5%
  0.3 | percent(0) | 0.3%
  99.97 | percent(0) | 99.97%
  3 | ordinal:words | third
  42 | words:ordinal | forty-second
  112 | ordinal | 112th
  -$5.00 | money(USD) | -$5
  (300) | money(USD) | -$300
  12,50 € | money(EUR) | €12.50
  €5 | money(USD) | undefined
  4 | money(USD, 2) | $4.00
  -5.5e-17 | money(USD) | $0
  0.4 | money(JPY) | ¥0.4
  1234.5 | money(HUF) | HUF 1,234.50
  1.5 | money(KWD) | KWD 1.500
  4.23e+9 | money(USD):compact | $4.2 billion
  2025-07 | date | July 2025
  4-Mar-2026 | date | 4 March 2026
  March 4, 2026 | date | 4 March 2026
  20260304 | date | 4 March 2026
  2025-02-29 | date | undefined
  01/02/2024 | date | undefined
  2025-07-04 | date(weekday) | Friday
  2025-07-04 | date(day) | 4 July
  2025-07-04T23:30-05:00 | date(month) | July 2025
  09:30 | time | 9.30am
  2025-07-04 00:00 | time | 12am`;

Deno.test("a value is said in its format", () => {
  const rows = rowsOf(FORMATTED);
  const said = rows.map(([text, marks]) => {
    const format = formatOf(marks);
    const setting = { dialect: "british", currency: format.currency };
    return [text, marks, String(formatValue(text, format, setting))];
  });
  deepStrictEqual(said, rows);
});

Deno.test("marks that make no format are refused", () => {
  for (
    const [marks, cause] of rowsOf(`
      money(GPB) | did you mean "GBP"
      money | needs a currency
      percent:words | cannot be joined
      date:compact | cannot be joined
      date(week) | it takes one of`)
  ) throws(() => formatOf(marks), new RegExp(cause));
});

const COMPARED = `
  01:30 PM | > | 11:00 AM
  9:05 | < | 10:00
  12:10 am | < | 01:00
  2025-06-21T10:00:00+02:00 | < | 2025-06-21T09:00:00Z
  2026-04-01 00:00:00 | = | 2026-04-01
  2025-07 | < | 2025-08-01
  9007199254740993 | > | 9007199254740992
  £1,200.00 | = | 1200
  $5 | = | USD 5
  TRUE | = | yes
  120E2 | ≠ | 12E3
  007 | ≠ | 7
  £5 | ≠ | $5
  2025-06-21T10:00Z | ≠ | 2025-06-21T10:00`;

Deno.test("values are compared by their types", () => {
  const rows = rowsOf(COMPARED);
  const signs = rows.map(([left, , right]) => {
    const [a, b] = [readValue(left), readValue(right)];
    return [left, equalValues(a, b) ? "=" : "<=>"[compareValues(a, b) + 1] ?? "≠", right];
  });
  deepStrictEqual(signs, rows);
});

Deno.test("a Date at midnight is that day, in UTC or here", () => {
  for (const date of [new Date("2024-03-01"), new Date(2024, 2, 1)]) {
    equal(valueOf(date).text, "2024-03-01");
  }
});

Deno.test("a number keeps every digit through its format and back", async () => {
  const numbers = fc.tuple(fc.bigInt(1n, 10n ** 25n), fc.integer({ min: 0, max: 9999 }));
  await fc.assert(
    fc.property(numbers, ([whole, part]) => {
      const text = `${whole}.${part}1`;
      const said = formatValue(text, formatOf("number"), { dialect: "british" });
      equal(said.replaceAll(",", ""), text);
      equal(readQuantity(said).amount.toFixed(), text);
      equal(digitsOf(part * 0.01), String(part / 100));
    }),
    { seed: 1 },
  );
});
