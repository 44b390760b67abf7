import { deepStrictEqual, equal, match, throws } from "node:assert/strict";
import * as fc from "fast-check";
import { comparison, recommendation } from "./advice.ts";
import { readDefinition } from "../plan/definition.ts";
import { readFormula } from "../plan/formula_notation.ts";
import { printPlan } from "../plan/notation.ts";
import { Columns } from "./columns.ts";
import { winnersOf } from "./copeland.ts";
import { groupRows } from "./groups.ts";
import { planOfRow } from "./records.ts";

const facts = { "f(a)": "{a} won.", "g(a, b)": "{a} has {b}.", "h(a, n)": "{a} costs {n}." };
const domainOf = (record, more) =>
  readDefinition({ facts, record, ...more }, undefined, readFormula);
const printed = (plan) => plan ? printPlan(plan) : "";

const ROWS = [
  ["g({a}, {b.c})", { a: "x", b: { c: 7 } }, "g(x, 7)"],
  ["g({a}, {Big Name})", { a: "x", " big  name": " y " }, "g(x, y)"],
  ["g({a}, {b}-{c})", { a: "x", b: 0, c: 1 }, "g(x, 0-1)"],
  ["infer(f({a}), f({b}))", { a: "x", b: null }, "f(x)"],
  ["infer(f({a}), f({b}), f({c}), f({d}))", { a: NaN, b: " ", c: [], d: "N/A" }, ""],
  ["f({a})", { a: "NA" }, "f(NA)"],
  ["justify(f({a}), f({b}))", { a: "x", b: "" }, ""],
  ["justify(f({a}), f({b}), f({c}))", { a: "", b: "y", c: "z" }, "infer(f(y), f(z))"],
  ["when({n} < 15, f({a}))", { a: "x", n: "9" }, "f(x)"],
  ["when({n} < 15, f({a}))", { a: "x", n: "9,5" }, "f(x)"],
  ["when({n} < 15, f({a}))", { a: "x", n: "1,500" }, ""],
  ["when({n} != 15, f({a}))", { a: "x", n: "" }, ""],
  ['when({n} = "", f({a}))', { a: "x", n: "" }, "f(x)"],
  ["when({n} = Yes, f({a}))", { a: "x", n: "yes" }, "f(x)"],
  ["when({n} >= 2024-02-01, f({a}))", { a: "x", n: "2024-11-01" }, "f(x)"],
  [
    "sequence(each({all}, g({a}, {b})))",
    { a: "x", all: [{ b: 1 }, { b: 2 }] },
    "sequence(g(x, 1), g(x, 2))",
  ],
  ["each({all}, g({a}, {b}))", { a: "x", b: 9, all: [{ b: 1 }, {}] }, "g(x, 1)"],
  ['when({n} = "007", f({a}))', { a: "x", n: 7 }, ""],
  ["when({n} < 9, f({a}))", { a: "x", n: "07" }, "f(x)"],
  ["when({n} > 0, f({a}))", { a: "x", n: "NA" }, ""],
  ["when({n} = none, f({a}))", { a: "x", n: "None" }, "f(x)"],
  ['when({n} != "yes", f({a}))', { a: "x", n: "TRUE" }, ""],
  ['when({n} > "2024-02-01", f({a}))', { a: "x", n: "4 Mar 2024" }, "f(x)"],
  ["g({a}, {b})", { a: new Date("2024-03-01"), b: 0.07 * 100 }, "g(2024-03-01, 7)"],
  ["g({a}, {b}-{c})", { a: "x", b: -8, c: -2 }, "g(x, -8 to -2)"],
  ["each({tags}, f({.}))", { tags: "p| q|" }, "infer(f(p), f(q))"],
  ["f({tags})", { tags: "p|q" }, "f([p, q])"],
  ["f(entity({a}, gender={b}))", { a: "x", b: "F" }, "f(entity(x, gender=female))"],
];

Deno.test("a row gives its plan", () => {
  for (const [record, row, plan] of ROWS) {
    const domain = domainOf(record, { columns: { tags: { split: "|" } } });
    equal(printed(planOfRow(domain, row)), plan, record);
  }
});

const FAULTS = [
  [
    () => planOfRow(domainOf("g({a}, {colour})"), { a: 1, color: 2 }),
    /no field "colour"; did you mean "color"/,
  ],
  [
    () => planOfRow(domainOf("f({a})"), { a: { b: 1 } }),
    /holds an object; name a field, as in \{a\.b\}/,
  ],
  [
    () => planOfRow(domainOf("when({a} < 3, f({a}))"), { a: "few" }),
    /cannot tell whether "few" < "3"/,
  ],
  [
    () => planOfRow(domainOf("g({name}, {b})"), { nme: 1, b: 2 }),
    /no field "name"; did you mean "nme"/,
  ],
  [
    () => planOfRow(domainOf("when({a} < {b}, f({a}))"), { a: "£3", b: "$4" }),
    /in two currencies/,
  ],
  [() => planOfRow(domainOf(), {}), /no "record"/],
  [() => domainOf("g({a})"), /g takes 2 arguments, not 1/],
  [() => readDefinition({ fact: {} }), /unknown key "fact"; did you mean "facts"/],
  [
    () => readDefinition({ facts: { "f(name)": "{nmae} won." } }),
    /unknown slot \{nmae\}; did you mean "name"/,
  ],
  [() => readDefinition({ facts: { "f(a)": "{a:mony(GBP)}" } }), /did you mean "money"/],
];

Deno.test("a bad row or domain is refused with its cause", () => {
  for (const [work, cause] of FAULTS) throws(work, cause);
});

Deno.test("grouped rows keep what they agree on", () => {
  const rows = [{ k: "a", same: 1, own: 1 }, { k: "b" }, { k: "a", same: 1, own: 2 }];
  deepStrictEqual(groupRows(rows, "k", new Columns(domainOf(), rows)), [
    { k: "a", same: 1, own: undefined, rows: [rows[0], rows[2]] },
    { k: "b", rows: [rows[1]] },
  ]);
});

Deno.test("advice follows the scales", () => {
  const domain = domainOf("infer(g({a}, {b}), h({a}, {n}))", {
    scales: { b: ["bad", "fair", "good", "great"], n: "lower" },
    claim: "f({a})",
  });
  const [x, y, z] = [["x", "great", 5], ["y", "bad", 9], ["z", "bad", 2]].map(([a, b, n]) => ({
    a,
    b,
    n,
  }));
  equal(printed(recommendation(domain, [y, x])), "justify(f(x), infer(g(x, great), h(x, 5)))");
  equal(printed(recommendation(domain, [y])), "infer(g(y, bad), h(y, 9))");
  equal(
    printed(comparison(domain, [y, z])),
    "infer(similarity(g(y, bad), g(z, bad)), contrast(h(y, 9), h(z, 2)))",
  );
  equal(printed(recommendation(domain, [x, z])), printed(comparison(domain, [x, z])));
  const gap = { a: "w", b: "fair" };
  match(printed(recommendation(domain, [gap, x, y, z])), /justify\(f\(x\)/);
  throws(() => comparison(domain, [x, { ...y, b: "grate" }]), /did you mean "great"/);
  throws(() => recommendation(domain, [{ ...x, n: "£9" }, { ...y, n: "¥500" }]), /two currencies/);
});

Deno.test("the winners are those that a count of every pair gives", async () => {
  const worth = fc.constantFrom(1, 2, 3, 4, NaN);
  const tables = fc.array(fc.tuple(worth, worth, worth), { minLength: 1, maxLength: 20 });
  const sum = (numbers) => numbers.reduce((total, one) => total + (Math.sign(one) || 0), 0);
  await fc.assert(
    fc.property(tables, (rows) => {
      const scores = rows.map((a) => sum(rows.map((b) => sum(a.map((one, at) => one - b[at])))));
      const columns = [0, 1, 2].map((at) => Float64Array.from(rows, (row) => row[at]));
      deepStrictEqual(
        winnersOf(columns, rows.length),
        [...scores.keys()].filter((row) => scores[row] === Math.max(...scores)),
      );
    }),
    { seed: 1 },
  );
});
