import assert from "node:assert/strict";
import { english } from "../english/grammar.ts";
import { readForm } from "../lf/notation.ts";
import { realizeForm } from "./realize.ts";

const clause = (verb, more) => `${verb} [mood=dcl] (Arg0 I [num=sg], ${more})`;
const saw = (object) => `see [mood=dcl tense=past] (Arg0 I [num=sg], Arg1 ${object})`;

Deno.test("an open vocabulary has words for each alternative", () => {
  const rows = [
    [saw("lamp [num=sg] (one-of (Det the, Det a))"), "I saw a lamp.", "I saw the lamp."],
    [
      saw("lamp (Det the, one-of (alt [num=sg], alt [num=pl]))"),
      ...["I saw the lamp.", "I saw the lamps."],
    ],
    [
      saw("_ (Det the, one-of (alt lamp [num=sg], alt light [num=pl] (Num two)))"),
      ...["I saw the lamp.", "I saw the two lights."],
    ],
    [
      clause("_", "one-of (alt sing [tense=past], alt dance [tense=pres])"),
      ...["I dance.", "I sang."],
    ],
    [
      clause("sing", "one-of (alt [tense=past], alt [tense=pres]), opt [neg=+]"),
      ...["I did not sing.", "I do not sing.", "I sang.", "I sing."],
    ],
    [
      "cook [mood=dcl tense=past] (Arg0 I [num=sg], opt (Arg1 rice [det=nil num=sg]))",
      ...["I cooked rice.", "I cooked."],
    ],
  ];
  for (const [form, ...expected] of rows) {
    const { realizations } = realizeForm(english(), readForm(form), { n: 9, fallback: "none" });
    assert.deepEqual(realizations.map(({ text }) => text).sort(), expected, form);
  }
});
