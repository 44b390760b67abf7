import assert from "node:assert/strict";
import { printCategory } from "./category.ts";
import { readGrammar, readWrittenGrammar } from "./notation.ts";

const HEAD = "atom n: num bar=word\natom s:\nform plural num=pl: num=pl\n";

Deno.test("an entry takes its defaults, its inflection and its argument's features", () => {
  const rows = [
    ["n[X] : X(*)", "cat", ["n[index=X0 bar=word]"]],
    ["n[X] : X(*)", "cat@plural", ["n[index=X0 num=pl bar=word]"]],
    ["n[X bar=pre]/^n[X] : X(Mod=M) M(*)", "cat", [
      "n[index=X0 bar=pre num=V2]/^ n[index=X0 num=V2]",
    ]],
    ["for T in n, s: s[E]\\T : E(*)", "cat", ["s[index=X0]\\* n", "s[index=X0]\\* s"]],
  ];
  for (const [line, word, expected] of rows) {
    const { byForm } = readWrittenGrammar(`${HEAD}family f\n  ${line}\nwords f: ${word}`);
    assert.deepEqual(byForm("cat").map(({ entry }) => printCategory(entry.category)), expected);
  }
});

Deno.test("a word has a form, a predicate and a cost", () => {
  const text = `${HEAD}family f\n  n[X] : X(*)\nwords f: hay_bales=bale@plural~1.5`;
  const [{ form, pred, cost }] = readWrittenGrammar(text).byKey("bale");
  assert.deepEqual([form, pred, cost], ["hay bales", "bale", 1.5]);
});

Deno.test("a fault in a grammar names its cause and its line", () => {
  const family = (line) => `family f\n  ${line}\nwords f: cat`;
  const faults = [
    ["famly f", 4, /unknown statement "famly"; did you mean "family"/],
    ["words nouns: cat", 4, /unknown family "nouns"/],
    ["combinators: >C", 4, /unknown combinator ">C"/],
    ["goal: sent", 4, /unknown atom "sent"/],
    ["family\n  n", 4, /"family" needs a name/],
    ["family f\n  n\nfamily f\n  s", 6, /the family "f" is given twice/],
    ["family f\n  n\nwords f: cat@plurl", 6, /unknown form "plurl"; did you mean "plural"/],
    ["family f\n  n\nwords f: cat~x", 6, /cannot read the word "cat~x"/],
    ["family f\n  n\nwords f: cat~1.2.3", 6, /cannot read the word/],
    ["rule r\n  n/n", 5, /a rule needs "=>"/],
    [family("n => s"), 5, /belongs under a "rule"/],
    [family("n[X] : X(*)") + "\nfamily unused\n  n/", 8, /expected a category/],
    [family("np"), 5, /unknown atom "np"; did you mean "n"/],
    [family("n[nun=sg]"), 5, /n has no feature "nun"; did you mean "num"/],
    [family("s/(s/n"), 5, /expected "\)"/],
    [family("n[X] : X(* ~1"), 5, /expected a predicate/],
    [family("n ~cheap"), 5, /a cost is a number/],
    [family("(".repeat(9000) + "n"), 5, /nested too deeply/],
    [family("n" + "/n[X]".repeat(9000)), 5, /too large/],
    ["", undefined, /needs a "words" statement/],
  ];
  for (const [text, line, message] of faults) {
    assert.throws(() => readGrammar(HEAD + text, "my.grammar"), (error) => {
      assert.match(error.message, message);
      assert.deepEqual([error._tag, error.file, error.line], ["GrammarError", "my.grammar", line]);
      return true;
    }, text.slice(0, 80));
  }
});
