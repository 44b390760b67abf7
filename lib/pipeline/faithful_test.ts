import { deepStrictEqual, doesNotMatch, equal, match, ok } from "node:assert/strict";
import * as fc from "fast-check";
import * as drawn from "../../testdata/facts.ts";
import { inflect } from "../english/words/inflect.ts";
import { RELATIONS } from "../plan/plan.ts";
import { BUILTIN } from "./builtin.ts";
import { settle } from "./options.ts";
import { bestTexts } from "./pipeline.ts";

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

Deno.test("every alternative says every fact, once, of the right entity", async () => {
  const seeds = fc.option(fc.nat(), { nil: undefined });
  await fc.assert(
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

const occurrences = (text, words) => text.split(words).length - 1;

/** The words of a fact's spans, and the sentences that hold them. */
function placesOf({ text, spans }, at) {
  const own = spans.filter(({ fact }) => fact === at);
  const start = text.lastIndexOf(". ", Math.min(...own.map(({ start }) => start)));
  const end = text.indexOf(".", Math.max(...own.map(({ end }) => end)));
  return {
    words: own.map(({ start, end }) => text.slice(start, end)).join(" "),
    sentence: text.slice(start + 1, end + 1),
  };
}

/** What must be so of a text for one of its facts, told from the fact alone and with no grammar. */
function checkFact(said, facts, at) {
  const { subject, verb, manner, denied, object, phrase } = facts[at];
  const { text } = said;
  const { words, sentence } = placesOf(said, at);
  const name = subject.replace(/^the /i, "");
  ok(text.includes(name), `no "${name}" in: ${text}`);
  if (subject === "Price") doesNotMatch(text, /\bprice\b/);
  for (
    const word of `${object} ${phrase}`.split(/ |'s/).filter((one) =>
      one.length > 3 || /\d/.test(one)
    )
  ) {
    // A counted noun may be left to the count before it.
    const supplied = /^\d+ /.test(object) && object.endsWith(word) && sentence.includes(word);
    ok(supplied || words.includes(word), `"${word}" is not fact ${at}'s in: ${text}`);
  }
  if (denied) match(sentence, /not\b|\b[Nn]either\b/);
  if (manner !== "pres" && manner !== "past") ok(sentence.includes(manner), text);
  else if (verb !== "be" && verb !== "have" && !denied) {
    const forms = manner === "past"
      ? [inflect("past", verb)]
      : [verb, inflect("third-singular", verb), inflect("present-participle", verb)];
    match(sentence, new RegExp(`\\b(${forms.join("|")})\\b`));
  }
  // An amount is said for each fact that has it, or is said to be of each.
  if (/^£?\d/.test(object) && !/\b(each|respectively|[Ll]ike|twice|times)\b/.test(text)) {
    const sharing = facts.filter((other) => other.object === object);
    const [amount] = object.split(" ");
    ok(
      occurrences(text, object) <= sharing.length && occurrences(text, amount) >= sharing.length,
      text,
    );
  }
  const twin = facts.find((other) =>
    other.subject === subject && other.verb === verb && other.manner !== manner
  );
  if (twin && facts.length === 2 && [manner, twin.manner].includes("past")) {
    doesNotMatch(text, /\balso\b/);
  }
}

Deno.test("over many verbs, tenses, amounts and names, every alternative keeps what each fact says", async () => {
  const holds = (relation, facts, seed) => {
    const subjects = facts.map(({ subject }) => subject);
    for (
      const { text: said } of bestTexts(drawn.planOf(relation, facts), settle({ seed }, BUILTIN), 8)
    ) {
      const { text, status, omitted, warnings } = said;
      deepStrictEqual([status, omitted, warnings], ["complete", [], []], text);
      facts.forEach((_, at) => checkFact(said, facts, at));
      if (subjects.every((one) => drawn.PEOPLE.includes(one))) {
        doesNotMatch(text, /\b([Ii]ts?|which)\b/);
      }
      if (subjects.every((one) => drawn.THINGS.includes(one))) {
        doesNotMatch(text, /\b(who|[Hh]e|[Ss]he)\b/);
      }
      if (!facts.some(({ denied }) => denied)) doesNotMatch(text, /not\b|\bnor\b/);
      const open = facts.some(({ denied, manner }) =>
        denied || manner === "may" || manner === "can"
      );
      if (!open) doesNotMatch(text, / or /);
    }
  };
  const seeds = fc.option(fc.nat(), { nil: undefined });
  await fc.assert(fc.property(drawn.relations, drawn.facts, seeds, holds), {
    seed: 11,
    numRuns: 150,
  });
});
