import assert from "node:assert/strict";
import { readGrammar } from "../ccg/notation.ts";
import { printInline } from "../lf/notation.ts";
import { bestParses, parseSentence } from "./parse.ts";

const FARM = Deno.readTextFileSync("testdata/grammars/farm.grammar");
const farm = readGrammar(FARM);
const forms = (sentence, grammar = farm) =>
  [...parseSentence(grammar, sentence)].map(({ form }) => printInline(form));

Deno.test("a sentence has each of its meanings once, the cheapest first", () => {
  const rows = [
    ["Ada dozed", "sleep [tense=past] (Agent Ada)"],
    ["the hay bale", "hay_bale [det=the num=sg]"],
    ["the sheep", "sheep [det=the num=sg]", "sheep [det=the num=pl]"],
    ["today Ada fed Ben", "feed [tense=past] (Agent Ada, Mod today, Theme Ben)"],
    ["Ben wanted to sleep", "want [tense=past] (Agent n(1) Ben, Theme sleep (Agent -> n(1)))"],
    [
      "goats which Ada saw",
      "n(0) goat [det=nil num=pl] (Rel see [tense=past] (Agent Ada, Theme -> n(0)))",
    ],
    ["goats feeds Ben"],
    ["Ada fed"],
    [""],
  ];
  for (const [sentence, ...expected] of rows) assert.deepEqual(forms(sentence), expected);
});

Deno.test("of derivations that cost the same, the plainest is shown", () => {
  assert.equal(bestParses(farm, "Ada fed Ben", 1)[0].derivation.rule, "<");
});

Deno.test("each node remembers how it was written", () => {
  const [{ form }] = bestParses(farm, "the old goats", 1);
  const { position, family, attachment, after } = form.links[0].node.hint;
  assert.deepEqual([position, family, attachment, after], [1, "adjective", "attributive", "the"]);
  assert.equal(form.hint.form, "goats");
});

Deno.test("a sentence with no parse is told why", () => {
  const rows = [
    ["Ada fed the gaot", "FormError", /unknown word "gaot"; did you mean "goat"/],
    ["Ada __proto__", "FormError", /unknown word "__proto__"/],
    ["fed Ada the", "FormError", /no parse/],
    ["old ".repeat(150) + "goats", "LimitError", /150 words/],
    ["a".repeat(10_001), "LimitError", /10,000 characters/],
    [", ".repeat(3000), "LimitError", /450 words and marks/],
  ];
  for (const [sentence, _tag, message] of rows) {
    assert.throws(() => bestParses(farm, sentence, 1), { _tag, message });
  }
});

Deno.test("a sentence at the limit parses", () => {
  assert.equal(bestParses(farm, "old ".repeat(149) + "goats", 1)[0].form.links.length, 149);
});

Deno.test("rules that feed each other end", () => {
  const circular = readGrammar(`${FARM}\nrule down\n  np[X] => n[X]\nrule up\n  n[X] => np[X]`);
  assert.deepEqual(forms("Ada slept", circular), ["sleep [tense=past] (Agent Ada)"]);
});
