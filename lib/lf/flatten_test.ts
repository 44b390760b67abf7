import assert from "node:assert/strict";
import { flatten, positionsIn, printPredication } from "./flatten.ts";
import { makeNode } from "./form.ts";
import { readForm } from "./notation.ts";

const chunking = { isChunk: (node, rel) => rel !== "" && node.links.length > 0 };
const flat = (text) => flatten(readForm(text), chunking);

Deno.test("a form flattens to predications and chunks", () => {
  const form = flat("s see [tense=past] (Arg0 d:animal dog (Mod o old), Arg1 -> d)");
  assert.deepEqual(form.predications.map((one) => printPredication(form, one)), [
    "@s(see)",
    "@s(<tense>past)",
    "@s(<Arg0>d:animal)",
    "@d:animal(dog)",
    "@d:animal(<Mod>o)",
    "@o(old)",
    "@s(<Arg1>d:animal)",
  ]);
  assert.deepEqual(form.chunks.map(positionsIn), [[3, 4, 5]]);
});

Deno.test("choices flatten to alternatives and optional parts", () => {
  const rows = [
    ["a (one-of (X b, Y c), opt (Z d))", [[[1, 2], [3, 4]]], [[5, 6]]],
    ["a (one-of (X b, alt))", [[[1, 2]]], [[1, 2]]],
    ["a (& s b, one-of (X => s, Y c))", [[[2, 1], [3, 4]]], []],
  ];
  for (const [text, disjunctions, optionals] of rows) {
    const form = flat(text);
    assert.deepEqual([form.disjunctions, form.optionals], [disjunctions, optionals], text);
  }
});

Deno.test("a form built in code meets the same checks as one that is read", () => {
  const over = (node) => makeNode({ pred: "a", links: [{ rel: "Mod", node }] });
  const lost = over(makeNode({ kind: "reference", id: "x" }));
  assert.throws(() => flatten(lost, chunking), { _tag: "FormError", message: /id x/ });
  const loop = over(makeNode({}));
  loop.links[0].node = loop;
  assert.throws(() => flatten(loop, chunking), { _tag: "LimitError", message: /500 nodes/ });
});

Deno.test("a few nodes cannot carry any number of relations", () => {
  const text = `x a (${"Mod -> x, ".repeat(6000)}Mod b)`;
  assert.throws(() => flat(text), { _tag: "LimitError", message: /5,000 predicates, features/ });
});
