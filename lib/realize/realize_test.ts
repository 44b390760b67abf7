import assert from "node:assert/strict";
import * as fc from "fast-check";
import { readGrammar } from "../ccg/notation.ts";
import { equivalent } from "../lf/equivalence.ts";
import { readForm } from "../lf/notation.ts";
import { parseSentence } from "../parse/parse.ts";
import { oracle } from "./oracle.ts";
import { realizeForm, realizing } from "./realize.ts";

const FARM = Deno.readTextFileSync("testdata/grammars/farm.grammar");
const farm = readGrammar(FARM);
const realize = (form, options, grammar = farm) => realizeForm(grammar, readForm(form), options);
const texts = (...args) => realize(...args).realizations.map(({ text }) => text);
const goat = (more) => `goat [det=the num=sg] (${more})`;
const times = (count, text) => Array(count).fill(text).join(", ");

Deno.test("a form has all its sentences and no others", () => {
  const rows = [
    ["feed [tense=pres] (Agent Ada, Theme Ben)", "Ada feeds Ben"],
    ["feed [tense=pres] (Agent goat [det=nil num=pl], Theme Ben)", "goats feed Ben"],
    [goat("Mod old, Mod brown"), "the brown old goat", "the old brown goat"],
    ["open [mood=imp] (Agent you, Theme gate [det=the num=sg])", "open the gate"],
    ["want [tense=past] (Agent b Ben, Theme sleep (Agent -> b))", "Ben wanted to sleep"],
    [`g ${goat("Rel see [tense=past] (Agent Ada, Theme -> g)")}`, "the goat which Ada saw"],
    [
      "see [tense=past] (Agent Ada, Theme Ben, Mod today)",
      "Ada saw Ben today",
      "today Ada saw Ben",
    ],
    ["goat [det=nil num=sg]"],
    ["want [tense=past] (Agent Ben, Theme sleep (Agent Ada))"],
    // Choices.
    [goat("opt (Mod old)"), "the goat", "the old goat"],
    [goat("one-of (Mod old, Mod small)"), "the old goat", "the small goat"],
    [goat("one-of (Mod old, Mod purple)"), "the old goat"],
    [goat("opt (Mod purple)"), "the goat"],
    ["_ [det=the] (one-of (alt goat [num=pl], alt gate [num=sg]))", "the gate", "the goats"],
    [
      goat("one-of (alt (Mod old, opt (Mod small)), Mod brown)"),
      ...["the brown goat", "the old goat", "the old small goat", "the small old goat"],
    ],
    [
      "see [tense=past] (& a Ada, one-of (alt (Agent => a, Theme Ben), alt (Agent Ben, Theme => a)))",
      ...["Ada saw Ben", "Ben saw Ada"],
    ],
  ];
  for (const [form, ...expected] of rows) {
    assert.deepEqual(texts(form, { n: Infinity, fallback: "none" }).sort(), expected, form);
  }
});

Deno.test("a shared node may be said outside the phrase that it is written in", () => {
  const conjoining = readGrammar(String.raw`${FARM}
family conjunction
  s[C]/np[X]\(s[A]/^np[X])/(s[B]/^np[X]) : C(* First=A Next=B)
words conjunction: and`);
  const form = `and (First see [tense=past] (Agent Ada, Theme g ${goat("Mod old")}), ` +
    "Next feed [tense=past] (Agent Ben, Theme -> g))";
  assert.deepEqual(texts(form, { fallback: "none" }, conjoining), [
    "Ada saw and Ben fed the old goat",
  ]);
});

Deno.test("the n best come in order, under any scorer", () => {
  const form = "sleep [tense=past] (Agent Ada, Mod today)";
  assert.deepEqual(texts(form, { n: 3 }), [
    "Ada slept today",
    "today Ada slept",
    "Ada dozed today",
  ]);
  assert.deepEqual(texts(form, { beam: 5, scoring: oracle("today Ada dozed") }), [
    "today Ada dozed",
  ]);
  const sleepy = () => ({
    word: ({ word }) => ({ score: word.form === "dozed" ? 1 : 0 }),
    step: (_, left, right) => ({ score: 2 * left.score + (right?.score ?? 0) }),
  });
  assert.match(texts(form, { scoring: sleepy })[0], /dozed/);
});

Deno.test("packing keeps the chart small where the sentences are many", () => {
  const form = goat("Mod old, Mod brown, Mod small, Mod hungry");
  const { realizations, edges } = realize(form, { n: Infinity });
  assert.equal(realizations.length, 24);
  assert.ok(edges < 80, `${edges} edges`);
});

Deno.test("every sentence of a form parses back to it", async () => {
  const adjectives = fc.subarray(["old", "brown", "small"]);
  const nouns = fc.constantFrom("goat [det=the num=sg]", "farmer [det=nil num=pl]");
  const phrase = fc.tuple(nouns, adjectives).map(([noun, all]) =>
    all.length > 0 ? `${noun} (${all.map((one) => `Mod ${one}`).join(", ")})` : noun
  );
  const clause = fc.tuple(fc.constantFrom("pres", "past"), phrase, phrase, fc.boolean()).map((
    [tense, agent, theme, today],
  ) => `feed [tense=${tense}] (Agent ${agent}, Theme ${theme}${today ? ", Mod today" : ""})`);
  await fc.assert(
    fc.property(clause, (form) => {
      const all = texts(form, { n: 6, fallback: "none" });
      const means = (text) =>
        [...parseSentence(farm, text)].some((parse) => equivalent(parse.form, readForm(form)));
      return all.length > 0 && all.every(means);
    }),
    { seed: 1, numRuns: 40 },
  );
});

Deno.test("many modifiers on one head still give a grammatical sentence", () => {
  const composing = readGrammar(FARM.replace("n[X]/n[X] : X(Mod=M)", "n[X]/^n[X] : X(Mod=M)"));
  for (const grammar of [farm, composing]) {
    for (const count of [8, 12, 20, 60]) {
      const form = `sleep [tense=past] (Agent ${goat(times(count, "Mod old"))})`;
      const [{ text, status }] = realize(form, {}, grammar).realizations;
      assert.deepEqual([text, status], [`the ${"old ".repeat(count)}goat slept`, "complete"]);
    }
  }
});

Deno.test("choices too many for the budget are made in the order written", () => {
  const [{ text, status }] = realize(goat(times(20, "one-of (Mod old, Mod brown)"))).realizations;
  assert.deepEqual([text, status], [`the ${"old ".repeat(20)}goat`, "complete"]);
});

Deno.test("no form below the limits overflows the stack or outruns the budget", () => {
  const forms = [
    "x see [tense=past] (Agent -> x, Theme -> x)",
    "x see [tense=past] (one-of (Agent => x, Theme => x))",
    `x goat (${times(400, "Mod -> x")})`,
    `see [tense=past] (${times(240, "Agent Ada, Theme Ben")})`,
    goat(times(20, "opt (Mod old)")),
    goat(times(20, "one-of (Mod old, Mod brown)")),
    goat(times(20, "Colour brown")),
    `goat (${times(300, "& goat")})`,
    `${"goat (Mod ".repeat(499)}old${")".repeat(499)}`,
    "__proto__ goat [constructor=__proto__] (__proto__ toString, valueOf -> __proto__)",
  ];
  for (const form of forms) {
    for (const fallback of ["glue", "greedy"]) {
      const { work } = realize(form, { budget: 20_000, fallback });
      assert.ok(work < 200_000, `${work} for ${form.slice(0, 60)}`);
    }
    assert.match(texts(form, { budget: 20_000 })[0], /goat|saw/);
  }
});

Deno.test("rules that feed each other end", () => {
  const rules =
    "rule down\n  np[X] => n[X]\nrule up\n  n[X] => np[X]\nrule grow\n  s[E] => s[E]/s[E]";
  const form = "see [tense=past] (Agent Ada, Theme Ben)";
  assert.deepEqual(texts(form, {}, readGrammar(FARM + rules)), ["Ada saw Ben"]);
});

Deno.test("a long search pauses, and ends as it would without a pause", () => {
  const form = `sleep [tense=past] (Agent ${goat(times(4, "Mod old, Mod brown"))})`;
  const run = realizing(farm, readForm(form));
  let [pauses, step] = [0, run.next()];
  for (; !step.done; step = run.next()) pauses++;
  assert.ok(pauses > 0);
  assert.equal(step.value.realizations[0].text, texts(form)[0]);
});
