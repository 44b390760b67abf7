import { deepStrictEqual, equal, ok } from "node:assert/strict";
import * as fc from "fast-check";
import { RELATIONS } from "../plan/plan.ts";
import { BUILTIN } from "./builtin.ts";
import { settle } from "./options.ts";
import { bestTexts } from "./texts.ts";

const NAMES = ["Aromi", "Bienvenue", "Cotto"];
const NOUNS = { decor: "decor", service: "service", food: "food", cuisine: "restaurant" };

const leaf = fc.record({
  fact: fc.constantFrom(...Object.keys(NOUNS), "price", "neighborhood"),
  name: fc.constantFrom(NAMES[0], ...NAMES),
});

const { shape } = fc.letrec((tie) => ({
  shape: fc.constantFrom("infer", "infer", ...Object.keys(RELATIONS)).chain((relation) =>
    fc.record({
      relation: fc.constant(relation),
      children: fc.array(tie("child"), {
        minLength: 2,
        maxLength: Math.min(4, RELATIONS[relation][1]),
      }),
    })
  ),
  child: fc.oneof({ maxDepth: 2 }, { arbitrary: leaf, weight: 3 }, tie("shape")),
}));

/** Gives each fact a value of its own, by which it can be found in a text. */
function planOf(shape, facts) {
  if (shape.relation) {
    return { ...shape, children: shape.children.map((child) => planOf(child, facts)) };
  }
  const value = `${shape.fact === "price" ? "" : "v"}${100 + facts.length}`;
  facts.push({ ...shape, value });
  return { fact: shape.fact, args: [shape.name, value] };
}

/** Reads a text as a plain reader would: a value belongs to the restaurant last named. */
function ownersIn(text) {
  const owners = [];
  for (const [piece] of text.matchAll(/\w+ and \w+ (?:have|are) [^.]*? respectively|\w+/g)) {
    const [names, values] = [piece.match(/Aromi|Bienvenue|Cotto/g), piece.match(/v?\d{3}/g)];
    if (names && values) owners.push(...values.map((value, at) => [value, names[at]]));
    else if (values) owners.push([values[0], owners.last]);
    if (names) owners.last = values ? undefined : names[0];
  }
  return owners.map((owner) => owner.join(" ")).sort();
}

Deno.test("every alternative says every fact, once, of the right entity", () => {
  const seeds = fc.option(fc.nat(), { nil: undefined });
  fc.assert(
    fc.property(shape, seeds, (shape, seed) => {
      const facts = [];
      const texts = bestTexts(planOf(shape, facts), settle({ seed }, BUILTIN), 12);
      const wanted = facts.map(({ value, name }) => `${value} ${name}`).sort();
      for (const { text: { text, status, omitted, spans } } of texts) {
        deepStrictEqual([status, omitted, ownersIn(text)], ["complete", [], wanted], text);
        facts.forEach(({ fact, value }, at) => {
          const own = spans.filter(({ fact }) => fact === at);
          ok(own.some(({ start, end }) => text.slice(start, end).includes(value)), text);
          if (NOUNS[fact]) {
            ok(new RegExp(`${value}((,| and) v\\d+)* ${NOUNS[fact]}`).test(text), text);
          }
        });
      }
      equal(new Set(texts.map(({ text }) => text.text)).size, texts.length);
      ok(texts.every(({ score }, at) => at === 0 || score <= texts[at - 1].score));
    }),
    { seed: 2015, numRuns: 120 },
  );
});
