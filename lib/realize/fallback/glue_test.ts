import assert from "node:assert/strict";
import { readGrammar } from "../../ccg/notation.ts";
import { readForm } from "../../lf/notation.ts";
import { GLUE } from "../edge.ts";
import { oracle } from "../oracle.ts";
import { realizeForm } from "../realize.ts";

const farm = readGrammar(Deno.readTextFileSync("testdata/grammars/farm.grammar"));
const realize = (form, reference, options) =>
  realizeForm(farm, readForm(form), { scoring: oracle(reference), ...options }).realizations;
const seams = ({ step, left, right }) =>
  Number(step.rule === GLUE) + (left ? seams(left) : 0) + (right ? seams(right) : 0);

const FED = "Ada fed the old goat";
const NO_DETERMINER = "feed [tense=past] (Agent Ada, Theme goat [num=sg] (Mod old))";
const RENAMED = "feed [tense=past] (Agent Ada, Patient goat [det=the num=sg] (Mod old))";

Deno.test("glue is not used where the grammar has a derivation", () => {
  const found = realize("see [tense=past] (Agent Ada, Theme Ben)", "Ben Ada saw", { n: 9 });
  assert.deepEqual(found.map(({ text, status }) => [text, status]), [["Ada saw Ben", "complete"]]);
});

Deno.test("glue fills only empty cells, so a phrase that the grammar built stays whole", () => {
  const found = realize(NO_DETERMINER, "Ada fed goat old", { n: 99, relax: false });
  assert.ok(found.length > 1);
  for (const { text, status } of found) assert.ok(status === "glued" && text.includes("old goat"));
});

Deno.test("a completed fragment is glued again as a whole", () => {
  const form = "feed [tense=past] (Agent Ada, Theme goat [det=the num=sg] (& Ben))";
  const [best] = realize(form, "Ada fed Ben the goat", { relax: false });
  assert.equal(best.text, "Ada fed Ben the goat");
  assert.ok(seams(best.sign.right) > 0);
});

Deno.test("glue keeps to one alternative, and ranks them all", () => {
  const form = "sleep [tense=past] (Agent goat [num=sg] (one-of (Mod old, Mod small)))";
  const texts = realize(form, "goat slept", { n: 99 }).map(({ text }) => text);
  assert.ok(texts.includes("old goat slept") && texts.includes("small goat slept"));
  assert.ok(texts.every((text) => /old/.test(text) !== /small/.test(text)));
});

Deno.test("each fallback says what it can, and lists the rest", () => {
  const unknown = "feed [tense=past] (Agent Ada, Theme goat [det=the num=sg] (Mod purple))";
  const rows = [
    [NO_DETERMINER, { relax: false }, "Ada fed old goat", []],
    [NO_DETERMINER, { fallback: "greedy" }, "Ada fed old goat", []],
    [RENAMED, { relax: false }, "Ada the old goat", ["feed"]],
    [RENAMED, { fallback: "greedy" }, "Ada the old goat", ["feed"]],
    [RENAMED, {}, FED, []],
    [RENAMED, { fallback: "none" }, undefined, undefined],
    ["feed [tense=past] (Agent Ada)", {}, "Ada fed", []],
    [unknown, {}, "Ada fed the goat", ["purple"]],
    ["see [tense=past aspect=prog] (Agent Ada, Theme Ben)", {}, "Ada saw Ben", ["aspect=prog"]],
    ['see [tense=past] (Agent Ada, Theme "Mr Fox")', {}, "Ada saw Mr Fox", []],
  ];
  for (const [form, options, text, omitted] of rows) {
    const [best] = realize(form, text ?? FED, options);
    assert.deepEqual([best?.text, best?.omitted], [text, omitted], form);
  }
});

Deno.test("with no oracle, glue goes by the slashes, then by the order of the input", () => {
  const rows = [
    [NO_DETERMINER, "Ada fed old goat"],
    ["feed [tense=past] (Theme gate [num=sg], Agent goat [num=sg])", "goat fed gate"],
    ["Ben (& Ada)", "Ben Ada"],
  ];
  for (const [form, text] of rows) {
    assert.equal(realizeForm(farm, readForm(form)).realizations[0].text, text);
  }
});

Deno.test("a glued sentence explains itself", () => {
  const rows = [
    [RENAMED, 'the relation Patient of "feed" has no match; the nearest is Theme'],
    ["feed [tense=past] (Agent Ada)", '"feed" needs the relation Theme'],
    [
      "see [tnse=past] (Agent Ada, Theme Ben)",
      'the feature tnse=past of "see" has no match; the nearest is tense=past',
    ],
    [
      "sleep [tense=past] (Agent goat [det=the num=sg] (Mod brwn))",
      'the predicate "brwn" has no match; the nearest is "brown"',
    ],
    [
      "see [tense=past] (Agent Ada, Theme Ben, Place gate [det=the num=sg])",
      'the relation Place of "see" has no match; the nearest is Mod',
    ],
    [
      NO_DETERMINER,
      '"goat" does not fit the relation Theme of "feed": it is n, not np; ' +
      "the nearest that would has det=nil",
    ],
    ["Ada (& Ben)", "the form has parts that no relation joins"],
  ];
  for (const [form, reason] of rows) assert.deepEqual(realize(form, FED)[0].explanations, [reason]);
});
