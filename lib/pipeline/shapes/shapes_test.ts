import { deepStrictEqual, equal, match, ok } from "node:assert/strict";
import { readFileSync } from "node:fs";
import * as Effect from "effect/Effect";
import { parse } from "yaml";
import { defineDomain, draft, say } from "../../../mod.ts";
import { drain } from "../../diagnostics/progress.ts";
import { madePlans as plansOfRecord, shapesAhead } from "../../store/ahead.ts";
import { loadCompiled, printCompiled } from "../../store/compiled.ts";
import { BUILTIN } from "../builtin.ts";
import { settle } from "../options.ts";
import { bestTexts } from "../pipeline.ts";
import { madePlans } from "./made_plans_test.ts";
import { bestResults, bestString, Shapes, shapesFor } from "./shapes.ts";

const domainIn = (name) =>
  defineDomain(
    parse(readFileSync(new URL(`../../../testdata/domains/${name}.yaml`, import.meta.url), "utf8")),
  );

/** The best three texts with their spans and scores, or the error's message. */
function textsBy(search, plan, settings) {
  try {
    return search(plan, settings, 3).map(({ text }) => text);
  } catch (error) {
    if (!error._tag) throw error;
    return error.message;
  }
}

/** `optionsOf` gives options that have seen nothing. */
function checkAlike(optionsOf, plans) {
  const plain = settle(optionsOf(), BUILTIN);
  const cases = plans.map((plan) => [plan, textsBy(bestTexts, plan, plain)]);
  ok(cases.filter(([, texts]) => Array.isArray(texts)).length > plans.length / 2);
  for (const order of [cases, [...cases.toReversed(), ...cases]]) {
    const settings = settle(optionsOf(), BUILTIN);
    for (const [plan, texts] of order) {
      deepStrictEqual(textsBy(bestResults, plan, settings), texts, JSON.stringify(plan));
      if (Array.isArray(texts)) equal(bestString(plan, settings), texts[0].text);
    }
  }
}

for (const [at, name] of ["e2e", "people", "town", "ferries"].entries()) {
  Deno.test(`texts by shape are those of a plain search, in any order: ${name}`, () => {
    const json = printCompiled(domainIn(name));
    checkAlike(() => loadCompiled(JSON.parse(json)), madePlans(domainIn(name), 30, 1_000 * at));
  });
}

Deno.test("a seed gives the same texts whatever was said before", () => {
  const domain = domainIn("ferries");
  checkAlike(() => ({ domain, seed: 7 }), madePlans(domain, 10, 5));
});

Deno.test("texts by shape are those of a plain search with a model", () => {
  const { domain, rules, model } = Effect.runSync(draft(
    [["Aromi", "Thai", 4], ["Cotto", "French", 9], ["Uva", "Thai", 12]].map(([name, food, n]) => ({
      plan: `infer(food(${name}, ${food}), tables(${name}, ${n}))`,
      text: `${name} has ${n} tables. It serves ${food} food.`,
    })),
  ));
  const json = printCompiled(domain, rules, model);
  checkAlike(() => loadCompiled(JSON.parse(json)), madePlans(domain, 25, 9));
});

Deno.test("new names and numbers are a hit, and the article and the plural follow them", () => {
  const domain = defineDomain({
    kinds: { boat: { noun: "boat" } },
    facts: {
      "mast(boat, n)": "{boat} has a {n:number}-metre mast.",
      "berths(boat, n)": "{boat} has {n:number} berths.",
    },
  });
  const shapes = shapesFor(settle({ domain }, BUILTIN));
  const said = (name, mast, berths) =>
    say(`infer(mast(${name}, ${mast}), berths(${name}, ${berths}))`, { domain });
  equal(said("Petrel", 12, 4), "Petrel has a 12-metre mast and 4 berths.");
  equal(said("Osprey", 18, 6), "Osprey has an 18-metre mast and 6 berths.");
  deepStrictEqual([shapes.misses, shapes.hits], [1, 1]);
  for (const name of ["Lot 7", "Ark 300"]) said(name, 10, 2);
  deepStrictEqual([shapes.misses, shapes.hits], [2, 2]);
  equal(said("Skua", 9, 1), "Skua has a 9-metre mast and 1 berth.");
});

Deno.test("common words of one class are a hit, but for those that make an idiom together", () => {
  const domain = defineDomain({
    kinds: { item: { person: false } },
    facts: {
      "type(item, sort)": "{item} is a {sort:noun}.",
      "colour(item, colour)": "{item} is {colour:adj}.",
      "stocked(sort)": "{sort:noun} is in stock.",
      "spares(item, n, sort)": "{item} has {n} {sort:noun}.",
    },
  });
  const shapes = shapesFor(settle({ domain }, BUILTIN));
  const said = (sort, colour) =>
    say(`infer(type(Arco, ${sort}), colour(Arco, ${colour}))`, { domain });
  equal(said("tent", "green"), "Arco is a green tent.");
  equal(said("jacket", "orange"), "Arco is an orange jacket.");
  equal(say("stocked(flour)", { domain }), "Flour is in stock.");
  equal(say("stocked(ink)", { domain }), "Ink is in stock.");
  deepStrictEqual([shapes.misses, shapes.hits], [2, 2]);
  match(said("book", "black"), /is a book.* black/);
  equal(say("spares(Arco, 2, kettle)", { domain }), "Arco has 2 kettles.");
  equal(say("spares(Arco, 2, box)", { domain }), "Arco has 2 boxes.");
});

Deno.test("a stand-in that loses a word on the way does not reach the text", () => {
  const domain = defineDomain({
    kinds: { firm: { person: true } },
    facts: { "holds(firm)": "{firm} revenue holds.", "won(firm)": "{firm} won a prize." },
  });
  checkAlike(() => ({ domain }), ["infer(holds(the United States), won(the United States))"]);
});

Deno.test("compiled shapes answer with no search, and other shapes are still said", () => {
  const domain = domainIn("ferries");
  const plans = plansOfRecord(domain).slice(0, 20);
  const { shapes, covered } = drain(shapesAhead(plans, settle({ domain }, BUILTIN), 1e6));
  equal(covered, 20);
  const json = printCompiled(domain, undefined, undefined, shapes);
  const settings = settle(loadCompiled(JSON.parse(json)), BUILTIN);
  for (const plan of plans) bestString(plan, settings);
  equal(shapesFor(settings).misses, 0);
  checkAlike(() => loadCompiled(JSON.parse(json)), [
    ...plans.slice(0, 6),
    ...madePlans(domain, 6, 3),
  ]);
  const small = drain(shapesAhead(plans, settle({ domain }, BUILTIN), 3_000));
  ok(small.covered > 0 && JSON.stringify(small.shapes).length <= 3_000);
});

Deno.test("old shapes give way to new ones", () => {
  const shapes = new Shapes();
  for (let at = 0; at < 50_000; at++) shapes.set(String(at), []);
  deepStrictEqual([shapes.get("0"), shapes.get("49999")], [undefined, []]);
});
