import { deepStrictEqual, equal, match, ok, throws } from "node:assert/strict";
import * as fc from "fast-check";
import { defineDomain, fromRecord, fromRows, say } from "../../mod.ts";
import * as edge from "../edge.ts";
import { readDefinition } from "../plan/definition.ts";
import { readFormula } from "../plan/formula_notation.ts";
import { printPlan } from "../plan/notation.ts";
import { leavesOf, textOf } from "../plan/plan.ts";
import { printCompiled } from "../store/compiled.ts";
import { planOfRow } from "./records.ts";
import { planOfRows } from "./reports.ts";

const facts = { "f(a)": "{a} won.", "g(a, b)": "{a} has {b}." };
const domainOf = (more) => readDefinition({ facts, ...more }, undefined, readFormula);
const said = (plan) =>
  plan ? leavesOf(plan).map(({ args }) => args.map(textOf).join(":")).join(" ") : "";
const valueOf = (x, row) => said(planOfRow(domainOf({ computed: { x }, record: "f({x})" }), row));
const reportOf = (report, computed, rows) => said(planOfRows(domainOf({ report, computed }), rows));

const VALUES = [
  ["{a} + {b} * 2", { a: 0.1, b: "0.1" }, "0.3"],
  ["=ROUND(({a} - 1) / 2, 1)", { a: "3.5" }, "1.3"],
  ["-{a} / 3", { a: 1 }, "-0.33"],
  ["{a} / {b}", { a: 1, b: 0 }, ""],
  ["{a} + {b}", { a: 1, b: "" }, ""],
  ["{a} * {b}", { a: "£1,200.50", b: 3 }, "£3,601.50"],
  ["{a} / {b}", { a: "£10", b: "£4" }, "2.5"],
  ["{a} * (1 + {b})", { a: "$50", b: "20%" }, "$60"],
  ["{b} * 2", { b: "20%" }, "40%"],
  ["{a} - {b}", { a: "22%", b: "9.5%" }, "12.5%"],
  ["change({a}, {b})", { a: 80, b: 100 }, "25"],
  ["change({a}, {b})", { a: -5, b: 10 }, ""],
  ["change({a}, {b})", { a: 0, b: 10 }, ""],
  ["{a} / {b} * 100", { a: 299_999, b: 300_000 }, "99.9997"],
  ["days({a}, 2024-03-01)", { a: "2024-02-01" }, "29"],
  ["month({a})", { a: "4 Mar 2026" }, "March 2026"],
  ["year({a}) - 1", { a: "2026-03" }, "2025"],
  ['if({a} > 1, "many", "{a} only")', { a: 1 }, "1 only"],
  ['if({a} > 1, "many", "few")', { a: null }, ""],
  ["not {a} = 1 and {b} = sold out", { a: 2, b: "Sold out" }, "yes"],
  ["{a} = 1 or {b} > 2", { a: 1, b: "" }, "yes"],
  ["{a} = 1 or {b} > 2", { a: 0, b: "" }, ""],
  ["empty({a})", { a: "N/A" }, "yes"],
  ["max({a}, {b})", { a: 7, b: 3 }, "7"],
  ["median({a})", { a: [9, 1, null, 4, 2] }, "3"],
  ["sum({a}, {n})", { a: [] }, "0"],
  ["sum({a}, {n})", { a: [{ n: "" }] }, ""],
  ["mean({a}, {n})", { a: [{ n: 1 }, { n: "NA" }, { n: 2 }] }, "1.5"],
  ["max({a})", { a: ["2024-03-01", "2025-01-09"] }, "2025-01-09"],
  ["count({a}, {.} > 1)", { a: [1, 2, 3] }, "2"],
  ["take(reverse(sort({a})), 2)", { a: [3, null, 10, 7] }, "10, 7"],
  ["sort({a})", { a: ["Orwell", "eastgate", "Marl"] }, "eastgate, Marl, Orwell"],
];

Deno.test("what formulas come to", () => {
  deepStrictEqual(VALUES.map(([x, row]) => [x, row, valueOf(x, row)]), VALUES);
});

const CONDITIONS = [
  ["{a} - {b} > 1", { a: 5, b: 3 }, "y"],
  ["{a}-{b} = 0", { a: 3, b: 3 }, "y"],
  ["{a}-{b} = 0-0", { a: 3, b: 3 }, "n"],
  ["{a} {b} = Ann Lee", { a: "Ann", b: "Lee" }, "y"],
  ["{a} = fish and chips", { a: "Fish and chips", b: 1 }, "y"],
  ["{a} < 2024-03-01 and {b} >= £5", { a: "2024-02-09", b: "£5.00" }, "y"],
  ['{a} = "7" or ({b} > 1 and {b} < 3)', { a: "7.0", b: 3 }, "n"],
  ["{a}", { a: "N", b: 1 }, "n"],
  ["{a} > 1", { a: "", b: 1 }, ""],
];

Deno.test("when takes any condition, and says neither plan of a gap", () => {
  const chosen = (test, row) =>
    said(planOfRow(domainOf({ record: `when(${test}, f(y), f(n))` }), row));
  deepStrictEqual(CONDITIONS.map(([test, row]) => [test, row, chosen(test, row)]), CONDITIONS);
});

const ROWS = [
  { region: "North", item: "tea", boss: "Ann", n: 30 },
  { region: "South", item: "tea", boss: "Bo", n: 20 },
  { region: "north", item: "jam", boss: "Ann", n: 10 },
  { region: "South", item: "jam", boss: "Bo", n: 20 },
  { region: "West", item: "tea", boss: "Cy", n: 20 },
];
const COMPUTED = {
  total: "sum({rows}, {n})",
  regions: "group({rows}, {region})",
  items: "group({rows}, {item})",
  best: "top({regions}, {total})",
  part: "share({regions}, {total})",
  place: "rank({regions}, {total})",
  portion: "share({rows}, {n})",
};
const REPORTS = [
  ["g({best}, {total})", "North, South:100"],
  ["g({best.boss}, {best.part})", "Ann, Bo:40, 40"],
  ["each({regions}, g({region}, {total}))", "North:40 South:40 West:20"],
  ["each({regions}, g({place}, {part}))", "1:40 1:40 3:20"],
  ["each({regions}, when({total} < mean({regions}, {total}), f({key})))", "West"],
  ["each({items}, g({key}, {best.key}))", "tea:North jam:South"],
  ["each({items}, each({regions}, f({part})))", "42.86 28.57 28.57 33.33 66.67"],
  ["each({rows}, f({portion}))", "30 20 10 20 20"],
  ["each({regions}, each({rows}, f({portion})))", "75 25 50 50 100"],
  ["each(where({rows}, {n} > {total} / 5), f({boss}))", "Ann"],
];

Deno.test("a formula sees the item at hand, and a grouping stays whole", () => {
  deepStrictEqual(REPORTS.map(([report]) => [report, reportOf(report, COMPUTED, ROWS)]), REPORTS);
});

Deno.test("a row of totals is not counted twice, and no rows are still a table", () => {
  equal(reportOf("f({total})", COMPUTED, [...ROWS, { region: "Total", n: 100 }]), "100");
  equal(reportOf("f({total})", COMPUTED, []), "0");
});

Deno.test("shares and ranks within groups agree with plain arithmetic", () => {
  const row = fc.record({
    region: fc.constantFrom("P", "Q", "R"),
    n: fc.integer({ min: 1, max: 9 }),
  });
  const computed = { ...COMPUTED, whole: "round({portion})", own: "rank({rows}, {n})" };
  fc.assert(
    fc.property(fc.array(row, { minLength: 1, maxLength: 12 }), (rows) => {
      const wanted = [...Map.groupBy(rows, ({ region }) => region).values()].flatMap((group) => {
        const total = group.reduce((sum, { n }) => sum + n, 0);
        return group.map(({ n }) =>
          `${Math.round(100 * n / total)}:${1 + group.filter((other) => other.n > n).length}`
        );
      });
      equal(
        reportOf("each({regions}, each({rows}, g({whole}, {own})))", computed, rows),
        wanted.join(" "),
      );
    }),
    { seed: 1, numRuns: 60 },
  );
});

Deno.test("a sum or a rank is worked out once, and not once an item", () => {
  let reads = 0;
  const rows = Array.from({ length: 400 }, (_, at) => ({
    region: `R${at % 100}`,
    get n() {
      return reads++, at + 1;
    },
  }));
  const report = "infer(each({rows}, g({portion}, {total})), each({regions}, g({part}, {place})))";
  reportOf(report, COMPUTED, rows);
  ok(reads < 30 * rows.length, `${reads} reads`);
});

const LOAD_FAULTS = [
  [{ x: "summ({a})" }, /unknown function "summ"; did you mean "sum"/],
  [{ x: "abs({a}, 2)" }, /abs is written abs\(x\)/],
  [{ x: "{a} *" }, /expected expression after \*/],
  [{ x: "{a} ^ 2" }, /expected an operator/],
  [{ x: "price * 2" }, /write \{price\} for a cell/],
  [{ x: "{a} > y", y: "1" }, /write \{y\} for the value/],
  [{ x: "{a} + 1,000" }, /has no commas/],
  [{ x: "{y} + 1", y: "{x}" }, /x uses y uses x/],
  [{ x: "{y} + 1", y: "top({a}, {b})" }, /\+ needs a number, not \{y\}, which is a list/],
  [{ x: "if({a} + 1, 1, 2)" }, /if needs a condition/],
  [{ x: "1", rows: "2" }, /"rows" is taken/],
  [{ x: `${"(".repeat(300)}1${")".repeat(300)}` }, /nested too deeply/],
];

Deno.test("a mistake in a formula is reported when its domain loads", () => {
  for (const [computed, message] of LOAD_FAULTS) {
    throws(() => defineDomain({ facts, computed, record: "f({x})" }), message);
  }
  throws(
    () => defineDomain({ facts, record: "f(abs({a}))" }),
    /give abs\(…\) a name under computed/,
  );
});

Deno.test("what cannot be worked out is an error, and not a guess", () => {
  throws(() => valueOf("{a} + {b}", { a: "£1", b: "$2" }), /two currencies.*\(in x\)/);
  throws(() => valueOf("{a} * 2", { a: "few" }), /"few" is not a number/);
  throws(() => valueOf("100 - {a}", { a: "20%" }), /write 100% for a percentage/);
  throws(() => valueOf("{a} * 2", { a: 1, x: 2 }), /"x" is both a column and a computed value/);
  throws(() => valueOf("{price} * 2", { prise: 1 }), /did you mean "prise"/);
  throws(() => reportOf("f({portion})", COMPUTED, ROWS), /use it within each/);
  throws(() => reportOf("each({regions}, f({n}))", COMPUTED, ROWS), /a group has no \{n\}/);
  throws(() => reportOf("f({total})", COMPUTED, [{ n: 1 }, { n: "two-ish" }]), { line: 2 });
});

Deno.test("a block with nothing to say vanishes with its heading, and a domain's own fact wins", () => {
  const record = 'document(heading(f({a})), f({a}), heading("More"), bullets(each({b}, f({.}))))';
  equal(
    printPlan(planOfRow(domainOf({ record }), { a: "x", b: [] })),
    "document(heading(f(x)), f(x))",
  );
  const own = domainOf({ facts: { "heading(a)": "{a} leads." }, record: "heading({a})" });
  deepStrictEqual(planOfRow(own, { a: "x" }).args, ["x"]);
});

Deno.test("a computed price is said to the penny, and a count agrees in fixed words", () => {
  const domain = defineDomain({
    facts: {
      "tax(x)": "VAT is {x:money(GBP)}.",
      "sold(a, x, n)": "{a}: {x:money(GBP)} from {n:number} units",
    },
    computed: { vat: "{price} * 0.2" },
    record: "tax({vat})",
  });
  equal(say(fromRecord({ price: "12.475" }, { domain }), { domain }), "VAT is £2.50.");
  match(say("sold(Kite, 14, 1)", { domain }), /from 1 unit\.$/);
  match(say("sold(Kite, 28, 2)", { domain }), /from 2 units\.$/);
});

Deno.test("the edge gives a report from the compiled trees", () => {
  const domain = defineDomain({
    facts,
    computed: COMPUTED,
    report: "when({total} * 2 > 9, f({best.boss}))",
  });
  const json = JSON.parse(printCompiled(domain));
  const compiled = edge.loadCompiled(json);
  equal(
    edge.say(edge.fromRows(ROWS, compiled), compiled),
    say(fromRows(ROWS, { domain }), { domain }),
  );
  equal(said(edge.fromRows(ROWS, compiled)), "Ann, Bo");
  throws(() => edge.loadCompiled({ ...json, formulas: {} }), /compile it again/);
});
