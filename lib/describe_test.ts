import { deepStrictEqual, equal, match, ok, throws } from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { faultsOf } from "../bench/claims.ts";
import { faultsOfFile, findsPattern } from "../bench/describe.ts";
import { madeTable } from "../bench/made_tables.ts";
import { defineDomain } from "../mod.ts";
import { describe } from "./describe.ts";
import { COMPILED } from "./describe/insights_data.ts";
import { INSIGHTS } from "./english/tables/insights.ts";
import { compileDomain } from "./lexicalize/compile.ts";
import { printCompiled } from "./store/compiled.ts";

/** Rows are parted by semicolons, and the first is the header. */
function rowsOf(table) {
  const [header, ...rows] = table.split(";").map((row) => row.trim().split(","));
  return rows.map((cells) => Object.fromEntries(header.map((name, at) => [name, cells[at]])));
}

Deno.test("the compiled insights are those that the grammar gives now (deno task build:insights)", () => {
  ok(printCompiled(compileDomain(INSIGHTS)) === COMPILED);
});

Deno.test("each table's text is as it was read, and its claims recompute", async () => {
  const folder = join(import.meta.dirname, "../testdata/describe");
  const lines = [];
  for (const name of readdirSync(folder).filter((name) => name.endsWith(".csv")).sort()) {
    const { text, faults } = await faultsOfFile(join(folder, name));
    deepStrictEqual(faults, [], name);
    lines.push(`${name}: ${text}`);
  }
  deepStrictEqual(lines, readFileSync(join(folder, "texts.txt"), "utf8").trim().split("\n"));
});

Deno.test("the recomputation sees a false claim, and a number that belongs to none", () => {
  const rows = rowsOf("year,sales; 2023,80; 2024,100");
  const { text, claims } = describe(rows);
  match(
    faultsOf(rowsOf("year,sales; 2023,81; 2024,100"), text, claims).join(),
    /start is 80, not 81/,
  );
  deepStrictEqual(faultsOf(rows, text.replace("25%", "26%"), claims), ["26 belongs to no claim"]);
});

Deno.test("every claim about a made table recomputes, and the text keeps its length", () => {
  for (let seed = 0; seed < 120; seed++) {
    const [rows, maxWords] = [madeTable(seed, false), seed % 3 ? 100 : 40];
    const { text, claims, texts: [{ status, warnings }] } = describe(rows, { maxWords });
    deepStrictEqual([faultsOf(rows, text, claims), status, warnings], [[], "complete", []], text);
  }
});

Deno.test("noise is seldom given a trend, a season or a correlation", () => {
  const fooled = Array.from({ length: 200 }, (_, seed) => madeTable(seed, true)).filter(
    findsPattern,
  );
  ok(fooled.length <= 10, `${fooled.length} of 200`);
});

const TEXTS = [
  // What does not add.
  [
    "town,price; Ayr,4; Ayr,6; Ely,9",
    "Ely has the highest average price, at 9. Ayr has the lowest, at 5.",
  ],
  [
    "town,xq; Ayr,4; Ayr,6; Ely,9",
    "Ely has the highest average xq, at 9. Ayr has the lowest, at 5.",
  ],
  [
    "town,xq; Ayr,4; Ayr,6; Ely,9",
    "Ayr has the highest xq, at 10 (53% of the total). Ely has the lowest, at 9.",
    { "aggregate": "sum" },
  ],
  [
    "town,zip,sales; Ayr,90210,4; Ely,10001,6",
    "Ely has the highest sales, at 6 (60% of the total). Ayr has the lowest, at 4.",
  ],
  // Totals.
  [
    "firm,sales; Shell,70; Total,30; Eni,20",
    "Shell has the highest sales, at 70 (58% of the total). Total comes next, at 30. Eni has the lowest, at 20.",
  ],
  [
    "place,sales; Ayr,412; Ely,305; Diss,120; Britain,837",
    "Ayr has the highest sales, at 412 (49% of the total). Ely comes next, at 305. Diss has the lowest, at 120.",
  ],
  [
    "town,sales; Ayr,50; Ely,30; Diss,20",
    "Ayr has the highest sales, at 50 (50% of the total). Ely comes next, at 30. Diss has the lowest, at 20.",
  ],
  [
    "year,town,sales; 2023,Ayr,1; 2023,Ely,3; 2023,Total,4; 2024,Ayr,2; 2024,Ely,3; 2024,Total,5; Total,,9",
    "Sales rose 25% between 2023 and 2024, to 5. Ayr drove the rise, growing from 1 to 2. Ely still had the largest share in 2024, at 60%.",
  ],
  [
    "country,emissions; World,900; Peru,20; Chad,5",
    "Peru has the highest emissions, at 20. Chad has the lowest, at 5.",
  ],
  // Changes.
  [
    "year,rate (%); 2023,4.0; 2024,5.0",
    "The rate rose 1 percentage point between 2023 and 2024, to 5%.",
  ],
  ["year,profit; 2023,-50; 2024,25", "Profit rose from -50 in 2023 to 25 in 2024."],
  ["year,sales; 2023,0; 2024,25", "Sales rose from 0 in 2023 to 25 in 2024."],
  ["year,temp_c; 2023,10; 2024,20", "The temperature rose from 10°C in 2023 to 20°C in 2024."],
  [
    "year,sales; 2023,1001000; 2024,1003000",
    "Sales rose 0.2% between 2023 and 2024, to 1 million.",
  ],
  ["year,share_pct; 2023,0.25; 2024,0.5", "The share rose from 0.25 in 2023 to 0.50 in 2024."],
  [
    "year,Revenue (£000); 2023,1250; 2024,1500",
    "Revenue rose 20% between 2023 and 2024, to £1.5 million.",
  ],
  ["year,weight; 2023,12 kg; 2024,15 kg", "The weight rose 25% between 2023 and 2024, to 15 kg."],
  // Times.
  [
    "year,sales; 2024,9; 2022,2; 2023,5; 2022,1",
    "Sales rose from 3 in 2022 to 9 in 2024. In 2024, they rose 80%.",
  ],
  [
    "year,sales; 2022,80; 2023,100; 2024 (YTD),20",
    "Sales rose 25% between 2022 and 2023, to 100. The figures for 2024 look incomplete and are left out.",
  ],
  [
    "date,sales; 2024-01-31,10; 2024-02-29,12; 2024-03-31,15; 2024-04-09,3",
    "Sales rose 50% between January and March 2024, to 15. In March, they rose 25%. The figures for April look incomplete and are left out.",
  ],
  [
    "season,goals; 2010-11,40; 2011-12,50; 2012-13,60",
    "The number of goals rose 50% between 2010-11 and 2012-13, to 60. In 2012-13, it rose 20%.",
  ],
  [
    "month,sales; Nov,5; Dec,6; Jan,8",
    "Sales rose 60% between November and January, to 8. In January, they rose 33%.",
  ],
  [
    "date,price; 20240105,4; 20240108,5",
    "The price rose 25% between 5 January and 8 January 2024, to 5.",
  ],
  [
    "date,price; 2024-07-04,4; 2024-07-05,5",
    "The price rose 25% between July 4 and July 5, 2024, to 5.",
    { "dialect": "american" },
  ],
  ["phase,cost; alpha,4; beta,5", "The cost rose 25% between alpha and beta, to 5.", {
    "time": "phase",
  }],
  // Measures in one column.
  [
    "year,currency,sales; 2023,EUR,4; 2023,USD,50; 2024,EUR,5; 2024,USD,40",
    "Sales in EUR rose 25% between 2023 and 2024, to €5. Sales in USD fell 20% between 2023 and 2024, to $40.",
  ],
  [
    "store,sales; 12,40; 7,10",
    "Store 12 has the highest sales, at 40 (80% of the total). Store 7 has the lowest, at 10.",
    { "by": "store" },
  ],
  [
    "town,sales; Ayr,4; Ely,; Diss,2",
    "Ayr has the highest sales, at 4. Diss has the lowest, at 2. The table has one row with no figure for sales.",
  ],
  [
    "listed,sales; yes,4; Y,6; no,7; N,1",
    "Listed yes has the highest sales, at 10 (56% of the total). Listed no has the lowest, at 8.",
    { by: "listed" },
  ],
  ["town,sales; Ayr,4; Ely,4", "Sales are 4 in every row."],
  ["town,profit; Ayr,9; Ely,-4", "Ayr has the highest profit, at 9. Ely has the lowest, at -4."],
];

Deno.test("what a table's shape calls for", () => {
  for (const [table, wanted, options] of TEXTS) {
    equal(describe(rowsOf(table), options).text, wanted);
  }
});

const ERRORS = [
  ["year,sales", /no rows/],
  ["year,sales; 2020,4; 2021,about 9; 2022,5", /"sales", "about 9" is not a number/, {}, 2],
  ["year,sales; 2020,£4; 2021,$9; 2022,£5", /"\$9" is not in £/, {}, 2],
  ["date,sales; 01/02/2024,4; 01/03/2024,9", /day or the month may come first/, {}, 1],
  ["date,sales; 2024-01-05,4; 2024-01-06,5; 2024-02-30,9", /"2024-02-30" is not a date/, {}, 3],
  ["year,sales; 2020,4", /no column "sale"; did you mean "sales"/, { measure: "sale" }],
  ["town,sales; Ayr,4", /"town" holds no numbers/, { measure: ["town"] }],
];

Deno.test("bad input is refused with its cause and its row", () => {
  for (const [table, message, options, line] of ERRORS) {
    throws(() => describe(rowsOf(table), options), {
      _tag: "RecordError",
      message,
      ...line && { line },
    });
  }
});

Deno.test("a claim has its figures, rows and span", () => {
  const rows = rowsOf("year,town,sales; 2023,Ayr,10; 2023,Ely,30; 2024,Ayr,50; 2024,Ely,20");
  const { text, claims } = describe(rows);
  const { spans: [{ start, end }], ...claim } = claims.find(({ where }) => where?.town === "Ayr");
  deepStrictEqual(claim, {
    kind: "change",
    measure: "sales",
    where: { town: "Ayr" },
    from: "2023",
    to: "2024",
    value: 40,
    percent: 400,
    start: 10,
    end: 50,
    rows: [1, 3],
  });
  equal(text.slice(start, end), "Ayr drove the rise, growing from 10 to 50");
});

Deno.test("a domain rewords an insight, and one that names no insight is refused", () => {
  const rows = [{ year: 2023, sales: 80 }, { year: 2024, sales: 100 }];
  const worded = (signature) => ({
    domain: defineDomain({
      facts: { [signature]: "{m} hit {end} in {to}, {change} above {from}." },
    }),
  });
  equal(
    describe(rows, worded("rose(m, change, from, to, end)")).text,
    "Sales hit 100 in 2024, 25% above 2023.",
  );
  throws(() => describe(rows, worded("rise(m, change, from, to, end)")), /did you mean "rose"/);
  throws(
    () => describe(rows, worded("rose(m, change, from, to, end, x)")),
    /must have the parameters/,
  );
});
