import assert from "node:assert/strict";
import * as fc from "fast-check";
import { equivalent } from "./equivalence.ts";
import { makeNode, sortFeatures } from "./form.ts";
import { printForm, printInline, readForm } from "./notation.ts";

Deno.test("a form reads the same from each layout", () => {
  const layouts = [
    "have [tense=pres mood=dcl] (Arg0 it, Arg1 decor (Mod good))",
    "have [mood=dcl, tense=pres]\n  Arg0 it\n  Arg1 decor\n    Mod good",
    "n(0) have [mood=dcl tense=pres]\n Arg0\n  n(1) it\n Arg1\n  n(2) decor\n   Mod\n    n(3) good",
    "\uFEFF# a comment\r\nhave [mood=dcl tense=pres]\r\n\tArg0 it\r\n\tArg1 decor (Mod good)  \r\n",
    'have [mood="dcl" tense = pres] (Arg0 it, Arg1 decor (Mod good))',
  ];
  for (const text of layouts) {
    const inline = "have [mood=dcl tense=pres] (Arg0 it, Arg1 decor (Mod good))";
    assert.equal(printInline(readForm(text)), inline);
  }
});

Deno.test("a printed form reads back unchanged", () => {
  const forms = [
    'see (Arg0 "Sonia Rose", Arg1 _ [note="a b"])',
    "n(0) pub (GenRel serve (Arg0 -> n(0)))",
    "n(0):vessel ferry",
    "go (Arg0 n(1) it, one-of (alt (Mod => n(1)), alt [fast=+]), opt (Mod home))",
    "_ (one-of (alt bear, alt turn))",
    "yes (& no)",
  ];
  for (const text of forms) {
    assert.equal(printInline(readForm(text)), text);
    assert.equal(printInline(readForm(printForm(readForm(text)))), text);
  }
});

Deno.test("any tree of literals and features reads back from both prints", async () => {
  const name = fc.stringMatching(/^[a-z]{1,4}$/);
  const text = fc.string({ unit: "binary", maxLength: 6 });
  const features = fc.uniqueArray(fc.record({ name, value: text }), {
    selector: ({ name }) => name,
    maxLength: 3,
  });
  const { node } = fc.letrec((tie) => ({
    node: fc.record({
      kind: fc.constant("literal"),
      pred: text,
      features: features.map(sortFeatures),
      links: fc.oneof(
        { maxDepth: 3 },
        fc.constant([]),
        fc.array(fc.record({ rel: fc.constantFrom("Arg0", "Mod"), node: tie("node") }), {
          maxLength: 3,
        }),
      ),
    }).map(makeNode),
  }));
  await fc.assert(
    fc.property(
      node,
      (form) =>
        equivalent(readForm(printForm(form)), form) &&
        equivalent(readForm(printInline(form)), form),
    ),
    { seed: 1 },
  );
});

Deno.test("a fault names its cause and its place", () => {
  const faults = [
    ["", undefined, undefined, /expected a logical form/],
    ["see\ndog", 2, 1, /one root/],
    ["see [tense]", 1, 6, /a feature such as num=sg/],
    ["see [a=1 a=2]", 1, 1, /feature a is given twice/],
    ["see (Arg0 dog", 1, 14, /expected "," or "\)"/],
    ['see (Arg0 "dog)', 1, 11, /open quotation/],
    ['see (Arg0 "\\q")', 1, 11, /bad escape/],
    ["see\n  Arg0", 2, 3, /Arg0 needs one node/],
    ["see\n  Arg0 big brown dog", 2, 3, /needs quotes/],
    ["dog1 dog\n  Mod -> dog2", 2, 3, /no node has the id dog2; did you mean "dog1"/],
    ["x see (Arg0 x dog)", 1, 8, /two nodes have the id x/],
    ["x see (Arg0 -> x [a=1])", 1, 8, /a reference has no features/],
    ["see\n  one-of", 2, 3, /one-of needs alternatives/],
  ];
  for (const [text, line, column, message] of faults) {
    assert.throws(() => readForm(text), (error) => {
      assert.deepEqual([error._tag, error.line, error.column], ["FormError", line, column], text);
      assert.match(error.message, message);
      return true;
    });
  }
});

Deno.test("a form past 500 nodes is refused by name, whether deep or wide", () => {
  assert.equal(readForm("a" + "\n Mod a".repeat(499)).links.length, 499);
  const forms = [
    "a" + "\n Mod a".repeat(500),
    "a (Mod ".repeat(50_000),
    Array.from({ length: 1500 }, (_, depth) => " ".repeat(depth) + "Mod a").join("\n"),
    `a (one-of (${"alt b, ".repeat(600)}alt c))`,
  ];
  for (const text of forms) {
    assert.throws(() => readForm(text), { _tag: "LimitError", message: /500 nodes/ });
  }
});
