import assert from "node:assert/strict";
import { printInline } from "../../lf/notation.ts";
import { readTestbed } from "./testbed.ts";

const read = (lf) => readTestbed(`<lf>${lf}</lf>`)[0].form();
const node = (pred) => `<node id="${pred}" pred="${pred}"/>`;
const named = (pred) => `<nom name="${pred}"/><prop name="${pred}"/>`;

Deno.test("graphs and hybrid logic give the same forms", () => {
  const rows = [
    [
      "n(0):event go [tense=past] (A it, B -> n(0))",
      `<node id="g:event" pred="go" tense="past">
        <rel name="A">${node("it")}</rel><rel name="B"><node idref="g:event"/></rel></node>`,
      `<satop nom="g:event"><prop name="go"/><diamond mode="tense"><prop name="past"/></diamond>
        <diamond mode="A">${named("it")}</diamond>
        <diamond mode="B"><nom name="g:event"/></diamond></satop>`,
      `<satop nom="g:event"><prop name="go"/></satop><satop nom="i"><prop name="it"/></satop>
        <satop nom="g:event"><diamond mode="A"><nom name="i"/></diamond></satop>
        <satop nom="g:event"><diamond mode="B"><nom name="g:event"/></diamond></satop>
        <satop nom="g:event"><diamond mode="tense"><prop name="past"/></diamond></satop>`,
    ],
    [
      "go (one-of (alt (A it), alt (A we)), opt (B up))",
      `<node id="g" pred="go"><rel name="A"><one-of>${node("it")}${node("we")}</one-of></rel>
        <opt><rel name="B">${node("up")}</rel></opt></node>`,
      `<satop nom="g"><prop name="go"/><op name="xor"><diamond mode="A">${named("it")}</diamond>
        <diamond mode="A">${named("we")}</diamond></op>
        <op name="opt"><diamond mode="B">${named("up")}</diamond></op></satop>`,
    ],
  ];
  for (const [expected, ...all] of rows) {
    for (const lf of all) assert.equal(printInline(read(lf)), expected);
  }
});

Deno.test("an item says whether it should parse, and a fault in its form stops no other", () => {
  const [bad, starred] = readTestbed(
    `<regression><item string="a"><lf>\n<nod/></lf></item>
    <item string="b" numOfParses="0" known="true"/></regression>`,
    "bed.xml",
  );
  assert.throws(bad.form, { _tag: "FormError", file: "bed.xml", line: 2, message: /<nod>/ });
  const { sentence, grammatical, known, form } = starred;
  assert.deepEqual([sentence, grammatical, known, form], ["b", false, true, undefined]);
});

Deno.test("a form that is too large is refused by name", () => {
  for (const depth of [501, 20_000]) {
    const lf = '<node pred="a"><rel name="R">'.repeat(depth) + node("b") +
      "</rel></node>".repeat(depth);
    assert.throws(() => read(lf), { _tag: "LimitError" });
  }
});
