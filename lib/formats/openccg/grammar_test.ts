import assert from "node:assert/strict";
import { printInline, readForm } from "../../lf/notation.ts";
import { parseSentence } from "../../parse/parse.ts";
import { realizeForm } from "../../realize/realize.ts";
import { readOpenCcgGrammar } from "./grammar.ts";
import { readTestbed } from "./testbed.ts";

const read = (file) => Deno.readTextFileSync(`testdata/grammars/ferry/${file}`);

/** The ferry grammar, with one text in one of its files replaced. */
function load(changed, before, after) {
  const open = (file) => {
    const text = read(file);
    assert.ok(file !== changed || text.includes(before), before);
    return { file, text: file === changed ? text.replace(before, after) : text };
  };
  return readOpenCcgGrammar(open("grammar.xml"), open);
}

const ferry = load();
const sentences = (form, grammar = ferry) =>
  realizeForm(grammar, form, { n: Infinity, fallback: "none" }).realizations
    .map(({ text }) => text).sort();

Deno.test("a testbed's forms have all their sentences", () => {
  const forms = readTestbed(read("testbed.xml")).flatMap(({ form }) => form?.() ?? []);
  assert.deepEqual(forms.map((form) => sentences(form)), [
    ["the red ferry sails"],
    ["Isla hopes to carry 12 crates"],
    ["ferries sail from Oban to Mull and Iona", "ferries sail to Mull and Iona from Oban"],
    ["carry crates", "carry red crates", "carry the crates", "carry the red crates"],
  ]);
});

Deno.test("classes, macros, accents and exclusions decide the words", () => {
  const rows = [
    ["ferry [num=pl] (HasProp slow)", "slow ferries", "slow_H* ferries"],
    ["sail [tense=pres] (Mover x:vessel ferry [det=the num=pl])", "the ferries sail"],
    ["sail [tense=pres] (Mover x:cargo crate [det=the num=pl])"],
    ["hope [tense=pres] (Mover Isla)"],
    ["crate [num=pl] (Card 1.5)", "1.5 crates"],
  ];
  for (const [form, ...expected] of rows) assert.deepEqual(sentences(readForm(form)), expected);
});

Deno.test("a parse has the types that the grammar gives it", () => {
  assert.deepEqual(
    [...parseSentence(ferry, "Isla carries crates")].map(({ form }) => printInline(form)),
    [
      "carry [tense=pres] (Load n(1):cargo crate [det=nil num=pl], Mover n(2):person Isla)",
    ],
  );
});

Deno.test("what we lack is refused by name, file and line", () => {
  const rows = [
    ["grammar.xml", "add-chunks.xsl", "my-own.xsl", /transform "my-own.xsl" is not built in/],
    ["grammar.xml", "add-chunks.xsl", "add-chunk.xsl", /did you mean "add-chunks.xsl"/],
    ["grammar.xml", "<rules file", '<tokenizer classname="A"/><rules file', /"classname"/],
    ["rules.xml", "<typeraising", "<glue/><typeraising", /<glue> is not supported inside <rules>/],
    ["rules.xml", 'dir="backward"', 'dir="back"', /dir="back" is not supported/],
    ["lexicon.xml", 'mode="^"', 'mode="?"', /mode="\?" is not supported/],
    ["lexicon.xml", 'closed="true"', 'closd="true"', /"closd".*did you mean "closed"/],
    ["morph.xml", 'word="red" pos="Adj"', 'word="red"', /needs the attribute "pos"/],
    ["types.xml", '<type name="thing"/>', "<type name=thing/>", /this is not XML/],
  ];
  for (const [file, before, after, message] of rows) {
    const line = read(file).split(before)[0].split("\n").length;
    assert.throws(() => load(file, before, after), { _tag: "GrammarError", file, line, message });
  }
});
