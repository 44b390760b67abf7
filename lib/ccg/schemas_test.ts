import assert from "node:assert/strict";
import { printBare, printCategory } from "./category.ts";
import { COMBINATORS } from "./combinators.ts";
import { readEntry } from "./entry_notation.ts";
import { Hierarchy } from "./hierarchy.ts";
import { SchemaTable } from "./schemas.ts";

const types = new Hierarchy(new Map([["sg", ["number"]], ["pl", ["number"]]]));
const atom = { sort: "", attributes: new Map([["num", ""]]) };
const signature = { types, atoms: new Map(["x", "y", "z"].map((type) => [type, atom])) };
const schemas = new SchemaTable(types, COMBINATORS);
const schemaOf = (text) =>
  schemas.intern(readEntry({ text }, { name: "" }, signature).category).schema;

/** Each row is two neighbours, then each rule that joins them, with its result. */
function combinations(name, print, rows) {
  Deno.test(name, () => {
    for (const row of rows.trim().split("\n")) {
      const [left, right, ...expected] = row.trim().split(/ {2,}/);
      const made = schemas.combine(schemaOf(left), schemaOf(right));
      assert.deepEqual(
        made.map((one) => `${one.rule} ${print(one.result.category)}`),
        expected,
        row,
      );
    }
  });
}

combinations(
  "each combinator joins what its modes allow",
  printBare,
  String.raw`
  x/y         y         > x
  y           x\y       < x
  y           x/y
  y           x|y       < x
  x/y         z
  x/^y        y/^z      >B x/z
  y\^z        x\^y      <B x\z
  x/^y        y/^z/^z   >B x/z/z
  x/y         y/^z
  x/^y        y/z
  x/.y        y\.z      >Bx x\z
  y/.z        x\.y      <Bx x/z
  x/^y        y\.z
  x/(y/z)     y/z       > x
  x/(y/z)     y\z
  x/^y/^z     y/^z      >S x/z
  y/.z        x\.y/.z   <Sx x/z
`,
);

combinations(
  "features unify, and pass through shared variables",
  printCategory,
  String.raw`
  x/y[num=sg]              y[num=sg]      > x
  x/y[num=sg]              y[num=pl]
  x/y[num=sg]              y              > x
  x/y[num=number]          y[num=pl]      > x
  x[num=N]/y[num=N]        y[num=pl]      > x[num=pl]
  x[num=N]/z[num=N]/y[num=N]   y[num=sg]  > x[num=sg]/* z[num=sg]
`,
);

Deno.test("categories that differ only in their variables' names are one schema", () => {
  assert.equal(schemaOf("x[A num=N]/y[B num=N]"), schemaOf("x[num=M Q]/y[num=M P]"));
  assert.notEqual(schemaOf("x[num=N]/y[num=N]"), schemaOf("x[num=N]/y[num=M]"));
});
