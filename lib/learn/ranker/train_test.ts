import { deepStrictEqual, equal, ok, throws } from "node:assert/strict";
import * as Effect from "effect/Effect";
import { defineDomain, say } from "../../pipeline/generate.ts";
import { train } from "../effects.ts";
import { delexicalizer } from "./features.ts";
import { readPlanRanker } from "./model.ts";
import { bleuOf, overlapWith } from "./overlap.ts";

const domain = defineDomain({
  kinds: { shop: { noun: "shop" } },
  facts: {
    "sells(shop, goods)": ["{shop} sells {goods:noun}.", "{shop} stocks {goods:noun}."],
    "town(shop, place)": "{shop} is in {place:name}.",
  },
});
const planOf = (shop, goods, town) => `infer(sells(${shop}, ${goods}), town(${shop}, ${town}))`;
const ROWS = [["Uva", "tea", "Leeds"], ["Lupa", "wine", "Bath"], ["Babbo", "soap", "York"], [
  "Cotto",
  "ink",
  "Hull",
]];
const trained = (write) =>
  Effect.runSync(
    train(ROWS.map((row) => ({ plan: planOf(...row), text: write(...row) })), { domain }),
  );

Deno.test("the ranker takes up the rules, the wordings and the order of its texts", () => {
  for (
    const write of [
      (shop, goods, town) => `${shop} stocks ${goods} and is in ${town}.`,
      (shop, goods, town) => `${shop} is in ${town}. It sells ${goods}.`,
      (shop, goods, town) => `${shop}, which is in ${town}, stocks ${goods}.`,
    ]
  ) {
    const fresh = ["Zizzi", "rope", "Ely"];
    const ranker = readPlanRanker(JSON.parse(JSON.stringify(trained(write).model)));
    ok(say(planOf(...fresh), { domain }) !== write(...fresh));
    equal(say(planOf(...fresh), { domain, ranker }), write(...fresh));
  }
});

Deno.test("training is repeatable, and a text that adds facts adds none to the output", () => {
  const write = (shop, goods) => `${shop} sells superb ${goods} and has free parking.`;
  const { model } = trained(write);
  deepStrictEqual(trained(write).model, model);
  const text = say(planOf("Zizzi", "rope", "Ely"), { domain, ranker: readPlanRanker(model) });
  ok(/Ely/.test(text) && !/superb|parking/.test(text), text);
});

Deno.test("a bad pair is skipped, and no good pair at all is a typed failure", () => {
  const bad = { plan: "sels(Uva, tea)", text: "Uva sells tea." };
  const { skipped } = Effect.runSync(train([{ ...bad, plan: "sells(Uva, tea)" }, bad], { domain }));
  deepStrictEqual([...skipped.keys()], [1]);
  equal(Effect.runSync(Effect.flip(train([bad], { domain })))._tag, "PlanError");
});

Deno.test("a damaged model is refused", () => {
  const { model } = trained((shop) => `${shop} is open.`);
  for (
    const damage of [
      { weights: [] },
      { weights: { sentence: "1" } },
      { rescoring: undefined },
      { ngrams: { ...model.ngrams, order: 2 } },
      { ngrams: { ...model.ngrams, grams: [0, 0, 999, 1] } },
    ]
  ) {
    throws(() => readPlanRanker({ ...model, ...damage }, "m.json"), {
      _tag: "ModelError",
      file: "m.json",
    });
  }
});

Deno.test("values give way to the names of their facts", () => {
  const plan = {
    relation: "infer",
    children: [{ fact: "sells", args: ["The Mill", ["green tea", "tea"]] }, {
      sentence: "It is open.",
    }],
  };
  equal(
    delexicalizer(plan)("the mill sells green tea and Tea.").join(" "),
    "{} sells {sells} and {sells} .",
  );
});

Deno.test("BLEU is 1 for a wanted text, and falls for a wrong or a short one", () => {
  const scoreOf = (text) =>
    bleuOf(overlapWith(["a b c d e", "a b c d f g"].map((one) => one.split(" ")))(text.split(" ")));
  equal(scoreOf("a b c d e"), 1);
  ok(scoreOf("a b c d x") < 1 && scoreOf("a b x d e") < scoreOf("a b c d x"));
  equal(scoreOf("a b c d"), Math.exp(-1 / 4));
});
