import { deepStrictEqual, equal, match, notEqual, ok, throws } from "node:assert/strict";
import * as Effect from "effect/Effect";
import * as Fiber from "effect/Fiber";
import * as Stream from "effect/Stream";
import * as Tracer from "effect/Tracer";
import * as syndeton from "../../mod.ts";
import { english } from "../english/grammar.ts";
import { readForm } from "../lf/notation.ts";
import { makeIds } from "./ids.ts";

const { alternatives, combine, configure, generate, lexicalize, rank, realize, refer, say } =
  syndeton;
const PLAN =
  "infer(cuisine(Aromi, Thai), decor(Aromi, good), food(Aromi, superb), price(Aromi, 9))";
const collect = (stream) => Effect.runSync(Stream.runCollect(stream));
const wide = (n) => ({
  relation: "infer",
  children: Array.from({ length: n }, (_, i) => ({
    fact: ["decor", "service", "food", "neighborhood"][i % 4],
    args: [`Place ${i >> 2}`, `v${i}x`],
  })),
});

Deno.test("the module exports just what is promised", () => {
  const names = `CurrentDomain CurrentGrammar CurrentRanker CurrentRules DomainError FormError
    GrammarError LimitError ModelError PlanError RecordError RuleError alternatives combine compare
    compareEffect configure defineDomain defineDomainEffect defineRules defineRulesEffect domainLayer draft
    fromRecord fromRecordEffect fromRows fromRowsEffect generate grammarLayer inflect learn
    lexicalize loadCompiled
    loadCompiledEffect loadModel loadModelEffect makeCombined makeLexicalized makeRealized makeReferred
    mapNodes rank rankerLayer realize recommend recommendEffect refer rulesLayer say train withWords`;
  deepStrictEqual(Object.keys(syndeton).sort(), names.split(/\s+/));
});

Deno.test("say, generate, alternatives and the stages agree", () => {
  const best = Effect.runSync(generate(PLAN));
  equal(say(PLAN), best.text);
  deepStrictEqual(collect(Stream.take(alternatives(PLAN), 1)), [best]);
  const staged = Stream.make(PLAN).pipe(lexicalize, combine, refer, realize, rank, Stream.take(1));
  deepStrictEqual(collect(staged), [best]);
});

Deno.test("one text takes less work than fifty", () => {
  const work = (n) => {
    let count = 0;
    const tap = Stream.tap(() => Effect.sync(() => count++));
    collect(Stream.make(PLAN).pipe(lexicalize, combine, refer, realize, tap, rank, Stream.take(n)));
    return count;
  };
  ok(work(1) <= 3);
  ok(work(50) >= 50);
});

Deno.test("a user's step can filter or rescore", () => {
  const first = (step) =>
    collect(
      Stream.make(PLAN).pipe(lexicalize, combine, step, refer, realize, rank, Stream.take(1)),
    );
  const [plain] = first(Stream.filter(({ rules }) => !rules.includes("merge")));
  ok(!plain.rules.includes("merge"));
  const [lowered] = first(Stream.map((one) => ({ ...one, score: one.score - 10 })));
  ok(lowered.score < -10);
});

Deno.test("the ranker can be swapped", () => {
  const longest = { score: ({ text }) => text.length };
  ok(say(PLAN, { ranker: longest }).length > say(PLAN).length);
  equal(say(PLAN, { ranker: { weights: { sentence: 5 } } }).match(/\./g).length, 4);
});

Deno.test("a stream of plans gives each one's texts in turn", () => {
  const plans = Stream.make("decor(Aromi, good)", "best(Cotto)", "price(Zizzi, 1)");
  const texts = collect(plans.pipe(lexicalize, combine, refer, realize, rank));
  deepStrictEqual(texts.map(({ text }) => text.slice(0, 5)), ["Aromi", "Cotto", "Zizzi"]);
});

Deno.test("configure gives the stages their options", () => {
  const domain = syndeton.defineDomain({ facts: { "age(who, n)": "{who} is {n} years old." } });
  const texts = Stream.make("age(Rex, 1)")
    .pipe(lexicalize, combine, refer, realize, rank, Stream.provide(configure({ domain })));
  equal(collect(texts)[0].text, "Rex is 1 year old.");
});

const AGES = { facts: { "age(who, n)": "{who} is {n} years old." } };
const textIn = (effect) => Effect.runSync(effect).text;

Deno.test("generate and alternatives take the services, and their own options come first", () => {
  const domain = syndeton.defineDomain(AGES);
  const other = syndeton.defineDomain({ facts: { "age(who, n)": "{who} has turned {n}." } });
  const layer = configure({ domain });
  equal(textIn(Effect.provide(generate("age(Rex, 2)"), layer)), "Rex is 2 years old.");
  equal(collect(Stream.provide(alternatives("age(Rex, 2)"), layer))[0].text, "Rex is 2 years old.");
  equal(
    textIn(Effect.provide(generate("age(Rex, 2)", { domain: other }), layer)),
    "Rex has turned 2.",
  );
  const nested = Effect.provide(generate("age([A, B, C], 2)"), configure({ dialect: "american" }));
  equal(textIn(Effect.provide(nested, layer)), "A, B, and C are 2 years old.");
});

Deno.test("each service has a layer, which fails with a tagged error", () => {
  const under = (plan, layer) => Effect.provide(generate(plan), layer);
  const plan = "infer(decor(Aromi, good), service(Aromi, bad))";
  equal(textIn(under("age(Rex, 1)", syndeton.domainLayer(AGES))), "Rex is 1 year old.");
  equal(
    textIn(under(plan, syndeton.rulesLayer(""))),
    "Aromi has good decor. Aromi has bad service.",
  );
  match(textIn(under(plan, syndeton.rankerLayer({ weights: { sentence: 5 } }))), /decor\. It/);
  const domain = syndeton.defineDomain({
    facts: { "went(who)": { lf: "travel [tense=past] (Arg0 {who} [num=sg])" } },
  });
  const american = syndeton.grammarLayer(english("american"));
  equal(textIn(Effect.provide(generate("went(Bo)", { domain }), american)), "Bo traveled.");
  const tagOf = (effect) => Effect.runSync(Effect.flip(effect))._tag;
  deepStrictEqual(
    [
      under(plan, syndeton.domainLayer({})),
      under(plan, syndeton.rulesLayer("rule")),
      syndeton.loadModelEffect({}),
      syndeton.loadCompiledEffect({}),
      Effect.provide(syndeton.fromRecordEffect({}), syndeton.domainLayer(AGES)),
    ].map(tagOf),
    ["DomainError", "RuleError", "ModelError", "ModelError", "RecordError"],
  );
});

Deno.test("each stage can be replaced", () => {
  const plan = "infer(decor(Aromi, good), price(Aromi, 9))";
  const first = (...steps) => collect(Stream.make(plan).pipe(...steps, rank, Stream.take(1)))[0];
  const wording = (
    { fact },
  ) => [readForm(`${fact === "price" ? "pay" : "smile"} [tense=past] (Arg0 I [num=sg])`)];
  const worded = first(
    Stream.map((one) => syndeton.makeLexicalized(one, wording)),
    combine,
    refer,
    realize,
  );
  equal(worded.text, "I smiled and paid.");
  const backwards = (one) =>
    syndeton.makeCombined(one, one.leaves.map(({ phrasings }) => phrasings[0].forms[0]).reverse());
  equal(
    first(lexicalize, Stream.map(backwards), refer, realize).text,
    "Aromi's price is 9 dollars. The restaurant has good decor.",
  );
  const shouted = (one) =>
    syndeton.makeRealized(one, one.sentences.map(({ form }) => form.pred.toUpperCase()));
  const { text, status, omitted } = first(
    lexicalize,
    Stream.map(backwards),
    refer,
    Stream.map(shouted),
  );
  deepStrictEqual([text, status, omitted], ["BE HAVE", "complete", []]);
});

Deno.test("a sentence that a step drops is omitted, and no pronoun leans on it", () => {
  const keeping = (from) => {
    const drop = Stream.map((one) => ({ ...one, sentences: one.sentences.slice(from) }));
    const plans = Stream.make("infer(decor(Aromi, good), price(Aromi, 9))");
    const [{ text, status, omitted }] = collect(
      plans.pipe(
        lexicalize,
        combine,
        refer,
        drop,
        realize,
        rank,
        Stream.take(1),
        Stream.provide(configure({ ranker: { weights: { sentence: 5 } } })),
      ),
    );
    return [text, status, omitted];
  };
  deepStrictEqual(keeping(1), ["Aromi's price is 9 dollars.", "partial", ["decor(Aromi, good)"]]);
  deepStrictEqual(keeping(2), ["", "partial", ["decor(Aromi, good)", "price(Aromi, 9)"]]);
});

Deno.test("a misspelt option or weight is an error with the near match", () => {
  for (
    const [options, near] of [
      [{ sed: 1 }, "seed"],
      [{ ranker: { wieghts: {} } }, "weights"],
      [{ ranker: { weights: { sentense: 1 } } }, "sentence"],
      [{ ranker: { weights: { "rule:aposition": 1 } } }, "rule:apposition"],
    ]
  ) throws(() => say(PLAN, options), new RegExp(`did you mean "${near}"`));
});

Deno.test("bad input is a typed failure, and say throws the same", () => {
  const error = Effect.runSync(Effect.flip(generate("infer(decor(A, b),\n  servise(A, b))")));
  deepStrictEqual([error._tag, error.line, error.column], ["PlanError", 2, 3]);
  match(error.message, /did you mean "service"/);
  throws(() => say("servise(A, b)"), syndeton.PlanError);
  throws(() => collect(alternatives("decor(A")), syndeton.PlanError);
});

Deno.test("a long search can be interrupted", async () => {
  const fiber = Effect.runFork(generate(wide(5000)));
  await Effect.runPromise(Fiber.interrupt(fiber));
  equal(fiber.pollUnsafe()._tag, "Failure");
});

Deno.test("stages have spans only when asked, and a seed fixes their ids", () => {
  const spansOf = (options) => {
    const spans = [];
    const span = (fields) => spans[spans.push(new Tracer.NativeSpan(fields)) - 1];
    Effect.runSync(Effect.withTracer(generate(PLAN, options), Tracer.make({ span })));
    return spans.map(({ name, attributes }) => [name, attributes.get("syndeton.id")]);
  };
  deepStrictEqual(spansOf({}), []);
  equal(spansOf({ trace: true }).length, 5);
  deepStrictEqual(spansOf({ trace: true, seed: 1 }), spansOf({ trace: true, seed: 1 }));
  notEqual(makeIds()(), makeIds()());
});

Deno.test("1,000 facts come out in sentences of readable length", () => {
  const text = say(wide(1000));
  equal(new Set(text.match(/v\d+x/g)).size, 1000);
  ok(text.split(". ").every((sentence) => sentence.split(" ").length <= 34));
});
