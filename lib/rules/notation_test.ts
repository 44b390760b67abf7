import { deepStrictEqual, equal, match, ok, throws } from "node:assert/strict";
import * as fc from "fast-check";
import { defineRules, say } from "../pipeline/generate.ts";
import { isSyndetonError } from "../diagnostics/errors.ts";
import { writtenRules } from "./builtin.ts";
import { printRule, printRules, readRules } from "./notation.ts";

const FROM = "from infer-rel (Arg1 $a, Arg2 $b)";
const TO = "to and (First $a, Next $b)";
const rule = (...lines) => ["rule r", ...lines].join("\n  ");

Deno.test("every built-in rule prints as it is read", () => {
  const { all } = writtenRules();
  deepStrictEqual(readRules(printRules(all)), all);
});

Deno.test("a name, an example and a word of any spelling come back unchanged", async () => {
  const [plain] = readRules(rule(FROM, TO));
  await fc.assert(
    fc.property(fc.string({ minLength: 1 }), fc.string({ unit: "binary" }), (name, example) => {
      const odd = { ...plain, name, example, support: 3, weight: -0.25 };
      deepStrictEqual(readRules(printRule(odd)), [odd]);
    }),
    { seed: 1 },
  );
});

Deno.test("a bad rule is refused with its cause and its line", () => {
  for (
    const [text, message, line] of [
      ["syndeton-rules 2", /format 2; this release reads format 1/, 1],
      ["rul r", /expected "rule", "class" or "extend", and a name/, 1],
      ["rule r [weight=much]", /only by \[weight=NUMBER\]/, 1],
      [rule(FROM), /needs one "to"/, 1],
      [rule(FROM, FROM, TO), /needs one "from"/, 1],
      [rule(FROM, "were same $a $b", TO), /did you mean "where"/, 3],
      [rule(FROM, "where sane $a $b", TO), /did you mean "same"/, 3],
      [rule(FROM, "where same $a", TO), /same takes two nodes/, 3],
      [rule(FROM, "where same $a $c", TO), /"from" has no node \$c/, 3],
      [rule(FROM, "where is $a positiv", TO), /did you mean "positive"/, 3],
      [rule("from infre-rel (Arg1 $a, Arg2 $b)", TO), /did you mean "infer-rel"/, 2],
      [rule("from infer-rel (Arg1 $a, Arg2 $b", TO), /expected "," or "\)"/, 2],
      [`${rule(FROM, TO)}\n${rule(FROM, TO)}`, /two rules are named r/, 4],
    ]
  ) {
    throws(() => readRules(text, "my.rules"), (error) => {
      match(error.message, message);
      deepStrictEqual([error._tag, error.file, error.line], ["RuleError", "my.rules", line], text);
      return true;
    });
  }
});

Deno.test("a damaged rule is refused, or else prints back and can be used", async () => {
  const sources = writtenRules().all.map(printRule);
  const pieces = [
    ...new Set(sources.join(" ").match(/[^\s()[\]]+|[()[\]]/g)),
    "\n  ",
    "...x",
    "->",
    '"',
  ];
  const edit = fc.tuple(fc.nat(), fc.nat(2), fc.constantFrom("", ...pieces));
  const plan =
    "infer(cuisine(Uva, Thai), decor(Uva, good), contrast(food(Uva, bad), food(Lupa, good)))";
  let accepted = 0;
  await fc.assert(
    fc.property(
      fc.constantFrom(...sources),
      fc.array(edit, { minLength: 1, maxLength: 3 }),
      (source, edits) => {
        const words = source.split(/(?<=\S) /);
        for (const [at, gone, piece] of edits) words.splice(at % words.length, gone, piece);
        const text = words.join(" ");
        let rules;
        try {
          rules = readRules(text);
        } catch (error) {
          return isSyndetonError(error);
        }
        accepted++;
        deepStrictEqual(readRules(printRules(rules)), rules);
        const said = say(plan, { rules: defineRules(text) });
        return ["Thai", "decor", "bad", "Lupa"].every((word) => said.includes(word));
      },
    ),
    { seed: 1, numRuns: 3_000 },
  );
  ok(accepted > 50);
});

Deno.test("comments, blank lines and the format line are optional", () => {
  equal(readRules(`# Ours\n\n${rule("# why", FROM, TO)}\n`).length, 1);
  deepStrictEqual(readRules(""), []);
});
