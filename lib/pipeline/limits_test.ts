import { equal, match, ok, throws } from "node:assert/strict";
import * as fc from "fast-check";
import { defineDomain, fromRecord, LimitError, say } from "../../mod.ts";
import { isSyndetonError } from "../diagnostics/errors.ts";

const FACT = "decor(Aromi, good)";
const deep = (n) => `contrast(${FACT}, `.repeat(n) + FACT + ")".repeat(n);
const cyclic = { relation: "infer", children: [] };
cyclic.children.push(cyclic, cyclic);

const REFUSED = [
  [`infer(${Array(5001).fill(FACT)})`, /5,000 facts/],
  [deep(201), /200 levels/],
  ["infer(".repeat(1e6), /200 levels/],
  [cyclic, /200 levels/],
  [`decor(Aromi, ${"x".repeat(10_001)})`, /10,000 characters/],
  [`decor([${Array.from({ length: 300 }, (_, i) => `A${i}`)}], good)`, /500 nodes/],
  [`"${"big ".repeat(151)}."`, /150 words/],
];

for (const [plan, limit] of REFUSED) {
  Deno.test(`refused by name: ${limit.source}`, () => {
    throws(() => say(plan), (error) => error instanceof LimitError && limit.test(error.message));
  });
}

Deno.test("what is just inside the limits comes out", () => {
  equal(say(deep(200)).match(/good decor/g).length, 201);
  equal(say(`decor(Aromi, ${"x".repeat(10_000)})`).length, 10_017);
  match(
    say(`decor([${Array.from({ length: 240 }, (_, i) => `A${i}`)}], good)`),
    /A238 and A239 have/,
  );
});

Deno.test("twenty modifiers on one noun", () => {
  const adjectives = `big small old new red blue green cheap quiet noisy clean dirty warm cold dark
    bright round square wooden modern`.split(/\s+/);
  const text = say(`infer("Aromi is a pub.", ${adjectives.map((one) => `"Aromi is ${one}."`)})`);
  for (const adjective of adjectives) match(text, new RegExp(`\\b${adjective}\\b`));
  const written = `Aromi is a ${adjectives.join(" ")} pub.`;
  equal(say(JSON.stringify(written)), written);
});

Deno.test("names that objects have already are ordinary names", () => {
  const domain = defineDomain(JSON.parse(`{
    "kinds": { "constructor": { "noun": "thing" } },
    "entities": { "__proto__": { "gender": "female" } },
    "facts": { "__proto__(constructor, toString)": "{constructor} likes {toString}." },
    "record": "__proto__({__proto__}, {valueOf})"
  }`));
  const row = JSON.parse('{ "__proto__": "Ana", "valueOf": "hasOwnProperty" }');
  equal(say(fromRecord(row, { domain }), { domain }), "Ana likes hasOwnProperty.");
  throws(() => say("toString(a, b)", { domain }), /unknown fact "toString"/);
  equal(say('"The constructor has a prototype."'), "The constructor has a prototype.");
});

const soup = (pieces) =>
  fc.array(
    fc.oneof(
      fc.constantFrom(...pieces),
      fc.constantFrom(...pieces),
      fc.string({ unit: "binary", maxLength: 2 }),
    ),
    {
      maxLength: 14,
    },
  ).map((all) => all.join(""));

async function givesValueOrTaggedError(inputs, read, numRuns) {
  const holds = (input) => {
    try {
      read(input);
    } catch (error) {
      ok(isSyndetonError(error), error);
    }
  };
  await fc.assert(fc.property(inputs, holds), { seed: 8, numRuns });
}

Deno.test("any plan gives a text or a tagged error", async () => {
  const pieces = [FACT, "infer(", "decor(", "entity(", "id=", "a", ...',,())[]"\\#\n '];
  await givesValueOrTaggedError(soup(pieces), say, 1500);
  const json = fc.jsonValue({ maxDepth: 2 });
  const plans = fc.oneof(
    json,
    fc.record({ relation: fc.constant("infer"), children: json }),
    fc.record({ fact: fc.constant("decor"), args: fc.tuple(json, json), place: json }),
    fc.record({ sentence: fc.string({ unit: "binary" }) }),
  );
  await givesValueOrTaggedError(plans, say, 600);
});

Deno.test("any wording or record gives a text or a tagged error", async () => {
  const words = [
    "{a}",
    "{b:date}",
    "{a:or}",
    "{",
    "}",
    " is ",
    " has ",
    " the ",
    "not ",
    ...'.,"( ',
  ];
  await givesValueOrTaggedError(fc.tuple(soup(words), fc.boolean()), ([text, lf]) => {
    const domain = defineDomain({ facts: { "f(a, b)": lf ? { lf: text } : text } });
    say("infer(f([X, Y], 2024-01-02), f(1, 2024-01-02))", { domain });
  }, 400);
  const pieces = ["f({a})", "infer(", "when(", "each(", "{a}", "{a.b}", " < ", ...',,())[]"1'];
  await givesValueOrTaggedError(fc.tuple(soup(pieces), fc.jsonValue()), ([record, a]) => {
    const domain = defineDomain({ facts: { "f(a)": "{a} won." }, record });
    say(fromRecord({ a }, { domain }), { domain });
  }, 400);
  await givesValueOrTaggedError(
    fc.dictionary(fc.constantFrom("facts", "kinds", "scales", "columns", "record"), fc.jsonValue()),
    defineDomain,
    300,
  );
});
