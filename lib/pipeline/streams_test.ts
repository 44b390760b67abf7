import { deepStrictEqual, equal, match, notEqual, ok, throws } from "node:assert/strict";
import * as Effect from "effect/Effect";
import * as Fiber from "effect/Fiber";
import * as Stream from "effect/Stream";
import * as Tracer from "effect/Tracer";
import * as syndeton from "../../mod.ts";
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
  const names = `DomainError FormError GrammarError LimitError ModelError PlanError RecordError
    RuleError alternatives combine compare configure defineDomain defineRules fromRecord generate
    inflect learn lexicalize loadCompiled loadModel rank realize recommend refer say train`;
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
