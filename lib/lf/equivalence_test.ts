import assert from "node:assert/strict";
import { digest, equivalent } from "./equivalence.ts";
import { readForm } from "./notation.ts";

Deno.test("forms are equivalent whatever their ids and the order of their siblings", () => {
  const pairs = [
    ["a (X b, Y c)", "a (Y c, X b)", true],
    ["a (X b (Z d), X b)", "a (X b, X b (Z d))", true],
    ["p a (X b (Y -> p))", "q a (X b (Y -> q))", true],
    ["a (one-of (X b, X c))", "a (one-of (X c, X b))", true],
    ["a (X b, Y c)", "a (X c, Y b)", false],
    ["a (X b, X b)", "a (X b)", false],
    ["a [n=1]", "a [n=2]", false],
    ["p a (X q b (Y -> p))", "p a (X q b (Y -> q))", false],
    ["a (opt (X b))", "a (opt (X c))", false],
    ["a (opt (X b))", "a", false],
  ];
  for (const [first, second, same] of pairs) {
    const [a, b] = [readForm(first), readForm(second)];
    assert.deepEqual([equivalent(a, b), equivalent(b, a)], [same, same], `${first} | ${second}`);
    if (same) assert.equal(digest(a), digest(b));
  }
});
