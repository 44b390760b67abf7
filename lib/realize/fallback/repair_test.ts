import assert from "node:assert/strict";
import { english } from "../../english/grammar.ts";
import { writtenOrder } from "../../english/write/order.ts";
import { readForm } from "../../lf/notation.ts";
import { realizeForm } from "../realize.ts";

const best = (form, options) =>
  realizeForm(english(), readForm(form), { scoring: writtenOrder, ...options }).realizations[0];
const [DOG, CAT, PARK] = ["dog", "cat", "park"].map((noun) => `${noun} [num=sg] (Det the)`);
const chase = (links, features = "tense=past") => `chase [mood=dcl ${features}] (${links})`;
const CHASED = "The dog chased the cat.";

Deno.test("an unknown name is mended to the one that lets the grammar say the phrase", () => {
  const both = `Arg0 ${DOG}, Arg1 ${CAT}`;
  const rows = [
    [chase(`Agent ${DOG}, Patient ${CAT}`), CHASED, ["Arg0", "Arg1"], []],
    [chase(`arg1 ${CAT}, arg0 ${DOG}`), CHASED, ["Arg1", "Arg0"], []],
    [chase(`Arg1 ${CAT}, Subject ${DOG}`), CHASED, ["Arg0"], []],
    [chase(`${both}, Place in (Ref ${PARK})`), /the cat in the park\.$/, ["Arg1", "Mod"], []],
    [chase(`${both}, Recipient Ana [num=sg]`), /chased Ana the cat/, ["Arg2"], []],
    [chase(`Arg0 ${DOG}, Arg1 cat [det=the num=sg]`), CHASED, ["the relation Det"], []],
    [chase(both, "tense=pst"), CHASED, ["tense=past"], ["tense=pst"]],
    [chase(both, "tens=past"), CHASED, ["tense=past"], []],
    [chase(both, "tense=past neg=true"), /did not chase/, ["neg=+"], ["neg=true"]],
    [chase(`Arg0 ${DOG}, Mod now`, "tense=past Arg1=Rex"), /chased Rex/, ["the relation Arg1"], []],
    [chase(both, "tense=past neg=false"), CHASED, [undefined], ["neg=false"]],
  ];
  for (const [form, text, nearest, omitted] of rows) {
    const found = best(form);
    (typeof text === "string" ? assert.equal : assert.match)(found.text, text);
    const named = found.explanations.map((reason) => reason.split("; the nearest is ")[1]);
    assert.deepEqual([found.status, named, found.omitted], ["glued", nearest, omitted], form);
  }
});

Deno.test("a feature that the grammar needs is supplied, and owned up to", () => {
  const rows = [
    [chase(`Arg0 dog (Det the), Arg1 ${CAT}`), CHASED, ["dog num=sg"]],
    [chase("Arg0 dog (Det the), Arg1 cat (Det the)"), CHASED, ["dog num=sg", "cat num=sg"]],
    [chase(`Arg0 ${DOG}, Arg1 ${CAT}`, ""), "The dog chases the cat.", ["chase tense=pres"]],
    [
      chase(`Arg0 dog (Det the), Arg1 ${CAT}`, ""),
      "The dog chases the cat.",
      ["dog num=sg", "chase tense=pres"],
    ],
  ];
  for (const [form, text, given] of rows) {
    const { text: said, status, explanations } = best(form);
    const short = explanations.map((one) => one.replace(/"(.*)" needs .* given/, "$1"));
    assert.deepEqual([said, status, short], [text, "glued", given]);
  }
});

Deno.test("a known relation is never taken for another, which could turn the meaning round", () => {
  assert.equal(best(chase(`Arg1 ${CAT}`)).text, "Chased the cat.");
});

Deno.test("a predicate that the grammar cannot place is said as it is spelled", () => {
  const { text, omitted } = best(`x-y_z (First ${DOG}, Next ${CAT})`);
  assert.deepEqual([/x-y z/.test(text), omitted], [true, []]);
});

Deno.test("nothing is mended where only exact matches are wanted", () => {
  const { explanations } = best(chase(`Arg0 ${DOG}`, "tense=pst"), { relax: false });
  assert.ok(explanations.every((reason) => !reason.includes("tense=past")));
});
