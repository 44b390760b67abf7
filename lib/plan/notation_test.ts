import { deepStrictEqual, equal, throws } from "node:assert/strict";
import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { printFault } from "../diagnostics/errors.ts";
import { PlanCutter } from "./batch.ts";
import { checkPlan } from "./check.ts";
import { printPlan, readPlan } from "./notation.ts";
import { RELATIONS } from "./plan.ts";
import { TRAITS } from "./traits.ts";

const bare = (plan) =>
  JSON.parse(JSON.stringify(plan, (key, value) => key === "place" ? undefined : value));

Deno.test("a printed plan reads back unchanged", async () => {
  const text = fc.string({ unit: "binary-ascii", minLength: 1 });
  const value = fc.oneof(text, fc.record({ entity: text, gender: fc.constant("female") }));
  const { plan } = fc.letrec((tie) => ({
    plan: fc.oneof(
      { maxDepth: 3 },
      fc.record({ sentence: text }),
      fc.record({
        fact: fc.constant("f"),
        args: fc.array(fc.oneof(value, fc.array(value)), { maxLength: 3 }),
      }),
      fc.record({ relation: fc.constant("infer"), children: fc.tuple(tie("plan"), tie("plan")) }),
    ),
  }));
  const holds = (one, indent) => deepStrictEqual(bare(readPlan(printPlan(one, indent))), bare(one));
  await fc.assert(fc.property(plan, fc.constantFrom("", undefined), holds), {
    seed: 1,
    numRuns: 300,
  });
});

const FAULTS = [
  ["infer(f(a),\n  f(b", /^2:4: /],
  ["f(a))", /^1:5: this "\)" closes nothing/],
  ["contrats(f(a), f(b))", /^1:1: unknown relation "contrats"; did you mean "contrast"\?/],
  ["contrast(f(a), f(b), f(c))", /contrast takes two children, not 3/],
  ["infer(f(a), Aromi is cheap)", /^1:13: expected a fact/],
  ["infer(f(a), “Aromi is cheap.”)", /straight double quotes/],
  ["f(entity(Bo, gendr=male))", /^1:3: unknown trait "gendr"; did you mean "gender"\?/],
  ["f(a, , b)", /argument 2 of f is empty/],
  [
    { relation: "infer", children: [{ fact: "f" }, { fakt: "f" }] },
    /did you mean "fact"\? \(at children\[1\]\)/,
  ],
];

Deno.test("a fault is named, with its place", () => {
  for (const [plan, wanted] of FAULTS) {
    throws(
      () => checkPlan(typeof plan === "string" ? readPlan(plan) : plan),
      (error) => wanted.test(printFault(error)) || console.error(printFault(error)),
    );
  }
});

const FILES = [
  ["# note\n\nf(a)\ninfer(\n  f(b),\n  # note\n  f(c))\n", [3, 4]],
  ['f(a) f(b)\n"A (b."', [1, 1, 2]],
  ["infer(f(a), f(b)\nf(c)\nf(d)", [1, 2, 3]],
  ["infer(\nf(a),\nf(b)\n)\nf(c)", [1, 5]],
];

Deno.test("a file is cut into plans, and a broken one takes no other with it", () => {
  for (const [file, lines] of FILES) {
    const cutter = new PlanCutter();
    const plans = [...file.split("\n").flatMap((line) => cutter.add(line)), ...cutter.end()];
    deepStrictEqual(plans.map(({ start }) => start.line), lines, file);
  }
});

Deno.test("the published schema has the relations and traits that plans have", () => {
  const url = new URL("../../docs/schemas/plan.schema.json", import.meta.url);
  const { plan, value } = JSON.parse(readFileSync(url, "utf8")).definitions;
  const listed = plan.oneOf.slice(0, 2).flatMap(({ properties: { relation, children } }) =>
    relation.enum.map((name) => [name, [children.minItems, children.maxItems ?? Infinity]])
  );
  deepStrictEqual(Object.fromEntries(listed), RELATIONS);
  equal(Object.keys(value.oneOf[2].properties).sort().join(), ["entity", ...TRAITS].sort().join());
});
