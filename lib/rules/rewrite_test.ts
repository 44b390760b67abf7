import { deepStrictEqual, equal, ok } from "node:assert/strict";
import { printInline, readForm } from "../lf/notation.ts";
import { BUILTIN } from "../pipeline/builtin.ts";
import { defineRules } from "../pipeline/generate.ts";
import { settle } from "../pipeline/options.ts";
import { bestTexts } from "../pipeline/pipeline.ts";
import { readRules } from "./notation.ts";
import { applyRule } from "./rewrite.ts";

const rule = (lines, name = "r") => `rule ${name}\n  ${lines.split(" | ").join("\n  ")}\n`;
const apply = (lines, a, b) =>
  applyRule(readRules(rule(lines))[0], readForm(`infer-rel (Arg1 ${a}, Arg2 ${b})`)).map(
    printInline,
  );

const AND = "to and (First $a, Next $b)";
const MERGE = "from infer-rel (Arg1 $a (Mod $x), Arg2 $b (Mod $y)) | where equiv $a $b | " +
  "to $a (Mod and (First $x, Next $y))";

Deno.test("a pattern matches by words, features and links, in any order of siblings", () => {
  for (
    const [from, a, b, matches] of [
      ["Arg1 $a run, Arg2 $b", "run", "walk", true],
      ["Arg1 $a run, Arg2 $b", "walk", "run", false],
      ["Arg1 $a run, Arg2 $b", '"run"', "walk", false],
      ["Arg1 $a one_of(run, walk), Arg2 $b", "walk", "run", true],
      ["Arg1 $a [tense=past], Arg2 $b", "run [tense=pres]", "run", false],
      ["Arg1 $a [neg=-], Arg2 $b", "run [neg=+]", "run", false],
      ["Arg1 $a [neg=-], Arg2 $b", "run [tense=past]", "run", true],
      ["Arg1 $a [tense=?t], Arg2 $b [tense=?t]", "run [tense=past]", "walk [tense=past]", true],
      ["Arg1 $a [tense=?t], Arg2 $b [tense=?t]", "run [tense=past]", "walk [tense=pres]", false],
    ]
  ) {
    equal(
      apply(`from infer-rel (${from}) | ${AND}`, a, b).length,
      matches ? 1 : 0,
      `${from}: ${a}, ${b}`,
    );
  }
  deepStrictEqual(apply(MERGE, "run (Mod far, Mod fast)", "run (Mod home, Mod far)"), [
    "run (Mod far, Mod and (First fast, Next home))",
  ]);
});

Deno.test("a node with no name matches only what is written, unless it has a list", () => {
  const reduce = (rest) =>
    `from infer-rel (Arg1 $a (Arg0 $s), Arg2 have [tense=pres] (Arg0 $t, Arg1 $x${rest})) | ` +
    `where same $s $t | to $a (Arg0 $s, Mod with (Arg1 $x${rest}))`;
  const [a, b] = ["open (Arg0 Uva)", "have [tense=pres] (Arg0 Uva, Arg1 tea, Mod today)"];
  deepStrictEqual(apply(reduce(""), a, b), []);
  deepStrictEqual(apply(reduce(", ...more"), a, b), [
    "open (Arg0 Uva, Mod with (Arg1 tea, Mod today))",
  ]);
});

Deno.test("each test of two nodes holds where it should", () => {
  const [uva, lupa] = ["Uva", "Lupa"].map((name) =>
    `serve [tense=pres] (Arg0 ${name}, Arg1 tea [num=sg])`
  );
  for (
    const [test, a, b, holds] of [
      ["same", "Uva", "Uva", true],
      ["same", "man (Det a)", "man (Det a)", false],
      ["equiv", "man (Det a)", "man (Det a)", true],
      ["differ", "and (First tea, Next soup)", "soup", false],
      ["differ", "tea", "soup", true],
      ["alike", "tea [num=sg]", "soup [num=sg]", true],
      ["alike", "tea [num=sg]", "run [tense=past]", false],
      ["parallel", uva, lupa, true],
      ["parallel", uva, "close [tense=pres] (Arg0 Uva)", false],
      ["opposed", uva, lupa, true],
      ["opposed", uva, uva, false],
      ["continues", uva, lupa, false],
      ["continues", uva, "close (Arg0 Uva)", true],
      ["combines", "in (Arg1 Leeds)", "pub (Mod near (Arg1 Uva))", true],
      ["combines", "in (Arg1 Leeds)", "pub (Mod in (Arg1 Bath))", false],
    ]
  ) {
    const results = apply(`from infer-rel (Arg1 $a, Arg2 $b) | where ${test} $a $b | ${AND}`, a, b);
    equal(results.length > 0, holds, `${test}: ${a}, ${b}`);
  }
});

Deno.test("a list that gains an item stays flat, and lists of two kinds are not mixed", () => {
  const join = (a) => apply(`from infer-rel (Arg1 $a, Arg2 $b) | ${AND}`, a, "c");
  deepStrictEqual(join("and (First a, Next b)"), ["and (First comma (First a, Next b), Next c)"]);
  deepStrictEqual(join("or (First a, Next b)"), []);
});

Deno.test("a match among very many modifiers ends", () => {
  const many = `run (${Array.from({ length: 200 }, (_, at) => `Mod m${at}`).join(", ")})`;
  const names = (letter) => [1, 2, 3, 4, 5].map((at) => `Mod $${letter}${at}`).join(", ");
  const [x, y] = [`$a (${names("x")})`, `$b (${names("y")})`];
  ok(
    apply(`from infer-rel (Arg1 ${x}, Arg2 ${y}) | to and (First ${x}, Next ${y})`, many, many)
      .length <= 2_000,
  );
});

Deno.test("rules that feed each other for ever still end", () => {
  const two = "from infer-rel (Arg1 $a, Arg2 $b)";
  const rules = defineRules(
    [
      `${two} | to infer-rel (Arg1 $b, Arg2 $a)`,
      `${two} | to infer-rel (Arg1 $a, Arg2 $b (Mod also))`,
      "from infer-rel (Arg1 $a, Arg2 $b (Mod also)) | to infer-rel (Arg1 $a (Mod also), Arg2 $b)",
      "from $entity | to $entity (Det the)",
      "from $entity (Det the) | to $entity",
    ].map((lines, at) => rule(lines, `r${at} [weight=100]`)).join(""),
  );
  const facts = ["decor", "service", "food"].map((fact) => `${fact}(Uva, good)`);
  const texts = bestTexts(`infer(${facts})`, settle({ rules }, BUILTIN), Infinity);
  ok(texts.length > 1);
  for (const { text } of texts) equal(text.text.match(/good/g).length, 3, text.text);
});
