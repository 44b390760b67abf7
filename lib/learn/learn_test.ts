import { deepStrictEqual, equal, ok } from "node:assert/strict";
import * as Effect from "effect/Effect";
import * as Fiber from "effect/Fiber";
import * as fc from "fast-check";
import { defineRules, say } from "../pipeline/generate.ts";
import { learn } from "./effects.ts";

const run = (pairs, options) => Effect.runSync(learn(pairs, options));
const pair = (name, text) => ({
  plan: `infer(decor(${name}, good), service(${name}, bad))`,
  text: text.replaceAll("X", name),
});
const MERGED = "X has good decor and bad service.";
const WITH = "X has good decor, with bad service.";
const NAMES = ["Uva", "Lupa", "Babbo", "Mangia", "Aromi", "Cotto", "Zizzi", "Strada"];

Deno.test("each pair that is not reproduced has its cause, and none is fatal", () => {
  const rows = [
    [pair("Uva", MERGED), undefined],
    [pair("Uva", "uva has good decor and bad service ."), undefined],
    [pair("Uva", "X has good decor and bad service"), undefined],
    [{ plan: "decor(Uva", text: "Uva has good decor." }, "invalid"],
    [{ plan: undefined, text: "Nothing." }, "invalid"],
    [pair("Uva", " "), "invalid"],
    [pair("Uva", "X has good decor. ".repeat(40)), "invalid"],
    [pair("Uva", "X has good decor, bad service and a lovely view."), "added"],
    [pair("Uva", "X has bad service."), "omitted"],
    [pair("Uva", "X has has good decor with with bad service and."), "unparsed"],
    [pair("Uva", "X has good decor, although X has bad service."), "refused"],
    [pair("Uva", "It has good decor. X has bad service."), "ambiguous"],
  ];
  const { misses } = run(rows.map(([one]) => one));
  deepStrictEqual(misses.map((miss) => miss?.cause), rows.map(([, cause]) => cause));
});

Deno.test("a sound sentence teaches its rule, though the rest of its text is not sound", () => {
  const plan = "infer(decor(Uva, good), service(Uva, bad), price(Uva, 20))";
  const { rules, misses } = run([{
    plan,
    text: "Uva has good decor and bad service. We loved it!",
  }]);
  deepStrictEqual([misses[0].cause, rules.all.map(({ name }) => name)], ["added", [
    "infer-merge-object-and",
  ]]);
});

Deno.test("a pronoun that the plan gives no ground for teaches nothing, and hides nothing", () => {
  const plan = 'infer("Silva scored.", "Silva won a penalty.")';
  const { rules, misses } = run([{ plan, text: "Silva scored. Moreover, he won a penalty." }]);
  deepStrictEqual([misses[0].cause, rules.all.map(({ name }) => name)], ["ambiguous", [
    "infer-moreover-first",
  ]]);
});

Deno.test("the rule that more texts use weighs more, and has their number as its support", () => {
  for (const [often, seldom] of [[MERGED, WITH], [WITH, MERGED]]) {
    const { rules } = run(NAMES.map((name, at) => pair(name, at % 4 === 0 ? seldom : often)));
    deepStrictEqual(rules.all.map(({ support }) => support), [6, 2]);
    equal(say(pair("Ranch", "").plan, { rules }), pair("Ranch", often).text);
  }
});

Deno.test("a rule that most texts pass by does not come first", () => {
  const apart = "X has good decor. It has bad service.";
  const { rules } = run(NAMES.map((name, at) => pair(name, at === 3 ? MERGED : apart)));
  equal(say(pair("Ranch", "").plan, { rules }), pair("Ranch", apart).text);
});

Deno.test("a connective goes with the relation that lies between its sentences", () => {
  const plan =
    "contrast(infer(decor(Uva, good), food(Uva, good)), infer(decor(Lupa, bad), food(Lupa, bad)))";
  const text =
    "Uva has good decor. It has good food quality. However, Lupa has bad decor and bad food quality.";
  const { rules, misses } = run([{ plan, text }]);
  deepStrictEqual(misses, [undefined]);
  deepStrictEqual(rules.all.map(({ name }) => name).sort(), [
    "contrast-however-first",
    "infer-merge-object-and",
    "refer-it",
  ]);
});

Deno.test("on top of other rules, only what they lack is learned", () => {
  const pairs = [
    pair("Uva", MERGED),
    pair("Lupa", "In addition to good decor, X has bad service."),
  ];
  const { source, rules } = run(pairs, { rules: defineRules("builtin") });
  deepStrictEqual(defineRules(source).all.map(({ name }) => name), [
    "infer-merge-in-addition-to-first",
  ]);
  equal(rules.all.length, defineRules("builtin").all.length + 1);
});

Deno.test("learning is repeatable, shows its stages, and can be interrupted", async () => {
  const pairs = NAMES.map((name, at) => pair(name, at % 2 ? MERGED : WITH));
  const stages = new Set();
  const { source } = run(pairs, { onProgress: ({ stage }) => stages.add(stage.split(",")[0]) });
  equal(run(pairs).source, source);
  deepStrictEqual([...stages], ["reading", "direct epoch", "weighing", "pruning", "checking"]);

  let steps = 0;
  const fiber = Effect.runFork(learn(pairs, { onProgress: () => steps++ }));
  await Effect.runPromise(Fiber.interrupt(fiber));
  ok(steps < pairs.length);
});

Deno.test("no muddle of a plan's words is fatal, or gives a rule that loses or adds one", async () => {
  const small = fc.constantFrom(
    ..."and , with which is has a it also both not or . ; but that Uva".split(" "),
  );
  const plan = 'infer("Uva is a pub.", "Uva has tea.", "Uva is near Leeds.", "Uva has wine.")';
  const texts = [
    "Uva is a pub near Leeds with tea and wine",
    "Uva , a pub , has tea and wine and is near Leeds",
    "Uva , which is near Leeds , is a pub that has tea . It also has wine",
  ];
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(1), small), { maxLength: 2 });
  await fc.assert(
    fc.property(fc.constantFrom(...texts), edits, (text, changes) => {
      const words = text.split(" ");
      for (const [at, gone, word] of changes) words.splice(at % words.length, gone, word);
      const said = say(plan, { rules: defineRules(run([{ plan, text: words.join(" ") }]).source) });
      return ["pub", "tea", "Leeds", "wine"].every((word) => said.split(word).length === 2) &&
        !/\b(not|or|but)\b/.test(said);
    }),
    { seed: 1, numRuns: 15 },
  );
});

Deno.test("no pairs give no rules", () => {
  deepStrictEqual([run([]).source, run([]).misses], ["syndeton-rules 1\n", []]);
});
