import assert from "node:assert/strict";
import * as fc from "fast-check";
import { isSyndetonError } from "../diagnostics/errors.ts";
import { readSentence, readTreebank } from "./conllu.ts";

/** A row from its first eight columns, parted by spaces. */
const row = (text) => [...text.split(" "), "_", "_"].join("\t");
const ROWS = [
  "# text = Owls don't sleep",
  row("1 Owls owl NOUN NNS Number=Plur 4 nsubj"),
  row("2-3 don't _ _ _ _ _ _"),
  row("2 do do AUX VBP VerbForm=Fin|Tense=Pres 4 aux"),
  row("3 n't not PART RB _ 4 advmod"),
  row("4 sleep sleep VERB VB VerbForm=Inf 0 root"),
  row("4.1 sleep sleep VERB VB _ _ _"),
];

Deno.test("a sentence gives its words in order, and a tree with no order in it", () => {
  const { tree, words } = readSentence(ROWS);
  assert.deepEqual(words, ["Owls", "do", "n't", "sleep"]);
  assert.deepEqual(tree.dependents.map(({ lemma }) => lemma), ["not", "do", "owl"]);
  assert.deepEqual(tree.dependents[1], {
    lemma: "do",
    upos: "AUX",
    xpos: "VBP",
    features: { Tense: "Pres", VerbForm: "Fin" },
    relation: "aux",
    dependents: [],
  });
});

Deno.test("blank lines part sentences, with any line ends, and comments alone make none", () => {
  const text = ["# nothing", "", ...ROWS, "", " ", ...ROWS].join("\r\n");
  assert.equal(readTreebank(text).length, 2);
  assert.deepEqual(readTreebank(""), []);
});

Deno.test("a fault is named, with its line", () => {
  const root = row("1 a a X _ _ 0 root");
  for (
    const [rows, line, message] of [
      [["1 a a X _ _ 0 root _ _"], 3, /found 1; spaces do not part them/],
      [[root + "\tmore"], 3, /10 columns parted by tabs, found 11/],
      [[row("one a a X _ _ 0 root")], 3, /an id is a number/],
      [[root, root], 4, /two words have the id 1/],
      [[row("1 owl _ NOUN _ _ 0 root")], 3, /no lemma/],
      [[root, row("2 b b X _ _ 7 dep")], 4, /the head "7" is no word/],
      [[root, row("2 b b X _ _ 0 root")], 4, /a second root/],
      [[root, row("2 b b X _ Plural 1 dep")], 4, /Name=Value, not "Plural"/],
      [[root, row("2 b b X _ _ 3 dep"), row("3 c c X _ _ 2 dep")], 4, /word 2 run in a cycle/],
      [[row("1 a a X _ _ 1 root")], 3, /word 1 run in a cycle/],
      [[row("1-2 a _ _ _ _ _ _")], 3, /no words/],
    ]
  ) {
    const text = [root, "", ...rows].join("\n");
    assert.throws(() => readTreebank(text, "f"), { _tag: "FormError", file: "f", line, message });
  }
});

Deno.test("a sentence may have 500 words and no more", () => {
  const chain = (length) => Array.from({ length }, (_, at) => row(`${at + 1} a a X _ _ ${at} dep`));
  assert.equal(readSentence(chain(500)).words.length, 500);
  assert.throws(() => readSentence(chain(501), { line: 9 }), {
    _tag: "LimitError",
    line: 9,
    message: /500 nodes/,
  });
});

Deno.test("damaged text gives sentences, or a tagged error with its line", async () => {
  const piece = fc.oneof(fc.constantFrom("", "\t", "\n", "0", "4", "_", "|", "#"), fc.string());
  const edits = fc.array(fc.tuple(fc.nat(250), fc.nat(3), piece), { minLength: 1, maxLength: 4 });
  const property = fc.property(edits, (all) => {
    const text = all.reduce(
      (text, [at, gone, put]) => text.slice(0, at) + put + text.slice(at + gone),
      ROWS.join("\n"),
    );
    try {
      for (const { tree } of readTreebank(text)) assert.notEqual(tree.lemma, "");
    } catch (error) {
      assert.ok(isSyndetonError(error), error);
      assert.ok(error.line >= 1 && error.line <= text.split("\n").length);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 1_000 });
});
