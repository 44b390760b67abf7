import { deepStrictEqual, equal, match, ok, throws } from "node:assert/strict";
import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { defineDomain, say } from "../../mod.ts";
import { BUILTIN } from "./builtin.ts";
import { settle } from "./options.ts";
import { bestTexts } from "./pipeline.ts";

const read = (path) => readFileSync(new URL(`../../testdata/${path}`, import.meta.url), "utf8");
const people = defineDomain(parse(read("domains/people.yaml")));
const all = (plan, options = {}) =>
  bestTexts(plan, settle(options, BUILTIN), 80).map(({ text }) => text.text);

for (const [name, domain] of [["restaurants", undefined], ["people", people]]) {
  Deno.test(`the best texts for ${name}`, () => {
    const rows = read(`texts/${name}.txt`).trim().split("\n\n").slice(1).map((row) =>
      row.split("\n")
    );
    deepStrictEqual(rows.map(([plan]) => [plan, say(plan, { domain })]), rows);
  });
}

const AMONG = [
  [
    'elaboration(cheap(Aromi), "Aromi is a French restaurant.", reviews(Aromi, 2))',
    "This French restaurant",
  ],
  ["infer(decor(Aromi, good), cheap(Aromi))", "Aromi has good decor. This restaurant is cheap."],
  ["infer(cheap(Aromi), hours(Aromi, ten))", "Its kitchen closes at ten."],
  ["infer(scored(entity(Sam, gender=neutral)), born(Sam, Leeds))", "They were born in Leeds."],
  ["infer(decor(Aromi, good), decor(Cotto, bad))", "have good and bad decor respectively."],
  ["similarity(cheap(Aromi), cheap(Cotto))", "Like Aromi, Cotto is cheap."],
  [
    "justify(cheap(Aromi), decor(Aromi, bad), reviews(Aromi, 2))",
    ", with bad decor and 2 reviews.",
  ],
  [
    'sequence("Ruiz scored in the 3rd minute.", "Ruiz scored in the 9th minute.")',
    "3rd and 9th minutes",
  ],
];

Deno.test("what is among the alternatives", () => {
  for (const [plan, wanted] of AMONG) {
    ok(all(plan, { domain: people }).some((text) => text.includes(wanted)), wanted);
  }
});

Deno.test("a sentence that does not parse stays as written, and says so", () => {
  const [{ text }] = bestTexts('infer(best(Aromi), "Of of the (and and.")', settle({}, BUILTIN));
  match(text.text, /Of of the \(and and\.$/);
  deepStrictEqual([text.status, text.omitted, text.warnings.length], ["glued", [], 1]);
});

Deno.test("a long text varies its connectives", () => {
  const contrasts = [1, 2, 3, 4].map((n) => `contrast(decor(A${n}, good), decor(B${n}, bad))`);
  const used = say(`infer(${contrasts})`).match(/but|while|whereas|however|other hand|contrast/gi);
  equal(used.length, 4);
  ok(new Set(used).size >= 3);
});

Deno.test("one seed gives rows of one shape real variety, and the same again", () => {
  const wordingOf = (n) =>
    say(
      `infer(cuisine(N${n}, Thai), decor(N${n}, good), food(N${n}, bad), neighborhood(N${n}, Soho))`,
      { seed: 1 },
    ).replaceAll(`N${n}`, "N");
  const wordings = Array.from({ length: 100 }, (_, n) => wordingOf(n));
  ok(new Set(wordings).size >= 8);
  equal(wordingOf(5), wordings[5]);
});

Deno.test("the dialect sets dates and the serial comma", () => {
  const domain = defineDomain({ facts: { "met(a, day)": "{a} met on {day:date}." } });
  const plan = "met([Al, Bo, Cy], 2024-03-01)";
  equal(say(plan, { domain }), "Al, Bo and Cy met on 1 March 2024.");
  equal(say(plan, { domain, dialect: "american" }), "Al, Bo, and Cy met on March 1, 2024.");
});

Deno.test("lists, plural values and small prices agree with their wordings", () => {
  const domain = defineDomain({
    kinds: { who: { person: true } },
    facts: {
      "job(who, job)": "{who} is a {job}.",
      "lacks(place, things)": "{place} has no {things}.",
      "level(who, test, value)": "{who}'s {test:noun} is {value:adj}.",
      "light(thing)": "The {thing} is light.",
      "has(place, thing)": "{place} has a {thing}.",
      "slow(thing)": "{thing} is not cheap, nor is it fast.",
      "comes(thing, colour)": "{thing} comes in {colour}.",
      "price(thing, n)": "{thing} costs {n:money(GBP)}.",
    },
  });
  const rows = [
    ["job([Bo, Mia], chemist)", "Bo and Mia are each a chemist."],
    ["lacks(Elm, [lift, pool])", "Elm has no lift or pool."],
    ["level(Bo, entity(platelets, plural=true), low)", "Bo's platelets are low."],
    ["light([X1, X2])", "The X1 and the X2 are light."],
    ["light(The Beast)", "The Beast is light."],
    ["has(Elm, [pool, attic])", "Elm has a pool and an attic."],
    ["slow([Q, R])", "Q and R are not cheap, nor are they fast."],
    [
      `infer(${[..."abcdefghij"].map((one) => `comes(Ink, ${one})`)})`,
      "Ink comes in a, b, c, d, e, f, g, h, i and j.",
    ],
    ['price(Ink, "1.299,50")', "Ink costs £1,299.50."],
    ["price(Ink, 0.004)", "Ink costs £0.004."],
    ['price(Ink, "39,5")', "Ink costs £39.50."],
  ];
  deepStrictEqual(rows.map(([plan]) => [plan, say(plan, { domain })]), rows);
});

Deno.test("entities that cannot be told apart, or that contradict themselves, are reported", () => {
  const twins = "infer(best(entity(Jo, id=1)), decor(entity(Jo, id=2), good))";
  match(bestTexts(twins, settle({}, BUILTIN))[0].text.warnings[0], /several entities are named Jo/);
  const both = "infer(best(entity(Jo, gender=m)), best(entity(Jo, gender=f)))";
  throws(() => say(both), /Jo is both male and female/);
});

Deno.test("a participle ends a list of adjectives", () => {
  const domain = defineDomain({
    kinds: { trail: { noun: "trail", person: false } },
    facts: {
      "in(trail, county)": "{trail} is located in {county}.",
      "length(trail, n)": "{trail} is {n} km long.",
      "round(trail)": "{trail} is circular.",
    },
  });
  const texts = all("infer(length(Tarn Way, 5), in(Tarn Way, Kent), round(Tarn Way))", { domain });
  ok(texts.slice(0, 5).every((text) => text.split("Tarn Way").length === 2), texts.join("\n"));
});

Deno.test("a list that ends with a participle takes the serial comma", () => {
  const domain = defineDomain({
    kinds: { job: { person: false } },
    facts: {
      "hours(job)": "{job} is full-time.",
      "city(job, city)": "{job} is based in {city}.",
      "remote(job)": "{job} is remote.",
    },
  });
  equal(
    say("infer(hours(Uva), city(Uva, Denver), remote(Uva))", { domain, dialect: "american" }),
    "Uva is remote, full-time, and based in Denver.",
  );
});
