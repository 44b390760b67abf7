import { deepStrictEqual, equal, match, throws } from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import process from "node:process";
import { english, loadGrammar, parse, printForm, readForm, realize } from "./ccg.ts";

const FARM = "testdata/grammars/farm.grammar";
const textOf = (path) => readFileSync(path, "utf8");
const fromFerry = (name) => textOf(`testdata/grammars/ferry/${name}`);
const farm = loadGrammar(textOf(FARM));
const texts = (form, options) => realize(form, options).map(({ text }) => text);

const TRAVEL = "travel [mood=dcl tense=past] (Arg0 we [num=pl])";
const BROKEN = "chase [mood=dcl tense=past aspect=prog] (Agent Rex [num=sg], Arg1 Tom [num=sg])";

function command(call, input) {
  const args = ["run", "-q", "-ER", "repl/main.ts", ...call.split(" "), "--json"];
  return JSON.parse(execFileSync(process.execPath, args, { input, encoding: "utf8" }));
}

Deno.test("a sentence comes back from its reading, and from the print of that", () => {
  for (const sentence of ["The lamp has a long cable.", "Does it open on Sundays?"]) {
    const [{ form, derivation }, ...others] = parse(sentence);
    deepStrictEqual([texts(form), texts(printForm(form)), others], [[sentence], [sentence], []]);
    equal(printForm(readForm(printForm(form))), printForm(form));
    match(derivation, new RegExp(`^${sentence.split(" ")[0]} .*\\n-+`, "i"));
  }
});

Deno.test("n gives distinct results, and choices are alternatives", () => {
  const forms = parse("We saw the man with the telescope.", { n: 2 }).map(({ form }) => form);
  equal(new Set(forms.map(printForm)).size, 2);
  deepStrictEqual(
    texts("sleep [tense=past] (Agent Ada)", { grammar: farm, n: 5 }),
    ["Ada slept", "Ada dozed"],
  );
});

Deno.test("English is American unless the options or the grammar say otherwise", () => {
  const british = english("british");
  const choices = [{}, { dialect: "british" }, { grammar: english(), dialect: "british" }];
  deepStrictEqual(
    [...choices, { grammar: british }, { grammar: british, dialect: "american" }]
      .flatMap((options) => texts(TRAVEL, options)),
    ["We traveled.", "We travelled.", "We travelled.", "We travelled.", "We traveled."],
  );
});

Deno.test("a broken form is glued, and says what it left out", () => {
  const [{ text, status, omitted, explanations }] = realize(BROKEN);
  deepStrictEqual([text, status, omitted], ["Rex chased Tom.", "glued", ["aspect=prog"]]);
  match(explanations.join(), /Agent of "chase" has no match; the nearest is Arg0/);
});

Deno.test("the functions give what the commands print", () => {
  const goat = "see [tense=past] (Agent Ada, Theme goat [det=the num=sg] (Mod purple, Mod old))";
  for (
    const [form, flags, options] of [
      [BROKEN, "--n 3", { n: 3 }],
      [BROKEN, "--exact", { exact: true }],
      [BROKEN, "--fallback greedy", { fallback: "greedy" }],
      [TRAVEL, "--dialect british --budget 1", { dialect: "british", budget: 1 }],
      [goat, `--grammar ${FARM} --n 4`, { grammar: farm, n: 4 }],
    ]
  ) {
    const given = realize(form, options).map((one) => ({ ...one, rules: [] }));
    deepStrictEqual(command(`realize - ${flags}`, form).texts, JSON.parse(JSON.stringify(given)));
  }
  const sentence = "We saw the man with the telescope.";
  deepStrictEqual(
    command("parse - --n 3", sentence).parses,
    parse(sentence, { n: 3 }).map(({ form, derivation }) => ({ lf: printForm(form), derivation })),
  );
});

Deno.test("both kinds of grammar load, also as Windows saves them", () => {
  for (const saved of [(text) => text, (text) => "\uFEFF" + text.replaceAll("\n", "\r\n")]) {
    const read = (name) => saved(fromFerry(name));
    for (
      const [grammar, sentence] of [
        [loadGrammar(read("grammar.xml"), { read }), "the red ferry sails"],
        [loadGrammar(saved(textOf(FARM))), "Ada fed the goat"],
      ]
    ) deepStrictEqual(texts(parse(sentence, { grammar })[0].form, { grammar }), [sentence]);
  }
});

Deno.test("bad input throws a tagged error, and a wrong option a TypeError", () => {
  const form = (message, place) => ({ _tag: "FormError", message, ...place });
  const grammar = (message, place) => ({ _tag: "GrammarError", message, ...place });
  const option = (message) => ({ name: "TypeError", message });
  for (
    const [call, error] of [
      [() => readForm("see\n  Agent -> x"), form(/no node has the id x/, { line: 2 })],
      [() => readForm(""), form(/expected a logical form/)],
      [() => readForm(7), form(/as a string/)],
      [() => realize(BROKEN, { fallback: "none" }), form(/no realization: .*aspect=prog/)],
      [() => realize(undefined), form(/must come from readForm or parse$/)],
      [() => realize(parse("We won.")), form(/one reading's form/)],
      [() => printForm(parse("We won.")[0]), form(/one reading's form/)],
      [() => parse(" "), form(/not empty/)],
      [() => parse("Ada fed the gaot", { grammar: farm }), form(/did you mean "goat"/)],
      [() => parse("goat the", { grammar: farm }), form(/no parse/)],
      [() => parse("word ".repeat(151)), { _tag: "LimitError" }],
      [() => loadGrammar("famly x", { file: "g" }), grammar(/"family"/, { file: "g", line: 1 })],
      [() => loadGrammar(readFileSync(FARM)), grammar(/as a string/)],
      [() => loadGrammar(fromFerry("grammar.xml")), grammar(/types.xml; options.read/)],
      [() => loadGrammar("", { reed: 1 }), option(/did you mean "read"/)],
      [() => realize(TRAVEL, { dialekt: "british" }), option(/did you mean "dialect"/)],
      [() => realize(TRAVEL, { dialect: "britsh" }), option(/did you mean "british"/)],
      [() => realize(TRAVEL, { fallback: "glu" }), option(/did you mean "glue"/)],
      [() => realize(TRAVEL, { grammar: english }), option(/must come from english\(\)/)],
      [() => parse("We won.", { n: 0 }), option(/options.n takes a whole number/)],
      [() => english("irish"), option(/unknown dialect/)],
    ]
  ) throws(call, error, String(call));
});
