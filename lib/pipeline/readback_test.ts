// Our own parser as the reader: no likely reading of a combined sentence may tie a word of one fact
// to a word of another, unless the sentence was meant to.
import { deepStrictEqual, ok } from "node:assert/strict";
import * as fc from "fast-check";
import { facts, planOf, relations } from "../../testdata/facts.ts";
import { readEnglish } from "../english/read/reader.ts";
import { english } from "../english/grammar.ts";
import { conjunctsOf, isConjunction } from "../english/sorts.ts";
import { nodesOf } from "../lf/form.ts";
import { parseLattice } from "../parse/parse.ts";
import { BUILTIN } from "./builtin.ts";
import { settle } from "./options.ts";
import { bestTexts } from "./pipeline.ts";

const READINGS = 12;

const itemsOf = (node) => isConjunction(node) ? conjunctsOf(node).flatMap(itemsOf) : [node];

/** The pairs of words that a form ties together, with a list standing for each of its items. */
function tiesOf(form) {
  return nodesOf(form).flatMap((node) =>
    node.links.filter(({ rel }) => !/^(First|Next|Det|Arg0)$/.test(rel)).flatMap((link) =>
      itemsOf(node).flatMap((head) => itemsOf(link.node).map((item) => [head.pred, item.pred]))
    )
  );
}

/** The ties that a reading makes between words that no fact has together, and that were not meant. */
function inventions(reading, meant) {
  const said = (pred) => nodesOf(meant).flatMap((node) => node.pred === pred ? node.facts : []);
  const intended = tiesOf(meant).map(String);
  return tiesOf(reading).filter((tie) => {
    const [a, b] = tie.map(said);
    return a.length > 0 && b.length > 0 && !a.some((fact) => b.includes(fact)) &&
      !intended.includes(String(tie));
  }).map((tie) => tie.join(" + "));
}

/** What the likeliest readings invent, of those that cost no more than a faithful one. */
function misreadingsOf({ text, form }) {
  const readings = parseLattice(english(), readEnglish(text)).take(READINGS).toArray()
    .map(({ form: reading, cost }) => ({ cost, invented: inventions(reading, form) }));
  const faithful = readings.find(({ invented }) => invented.length === 0)?.cost ?? Infinity;
  return readings.filter(({ cost }) => cost <= faithful + 1e-9).flatMap(({ invented }) => invented);
}

const textsOf = (plan) => bestTexts(plan, settle({}, BUILTIN), 6);

Deno.test("the reader notices a word that reaches into another fact", () => {
  const [{ said: [{ form }] }] = textsOf(
    'infer("Kerr sells maps.", "Kerr sells cases for phones.")',
  ).filter(({ said }) => said.length === 1);
  ok(misreadingsOf({ text: "Kerr sells cases for phones and maps.", form }).includes("for + map"));
});

Deno.test("no combined sentence has a reading as likely as its own that says something else", async () => {
  const sentences = new Map();
  for (
    const [relation, some] of await fc.sample(fc.tuple(relations, facts), {
      seed: 2011,
      numRuns: 80,
    })
  ) {
    for (const said of textsOf(planOf(relation, some)).flatMap(({ said }) => said)) {
      if (new Set(said.spans.map(({ fact }) => fact)).size > 1) sentences.set(said.text, said);
    }
  }
  ok(sentences.size > 200, `only ${sentences.size} combined sentences`);
  const misread = [...sentences.values()].flatMap((said) => {
    const invented = new Set(misreadingsOf(said));
    return invented.size > 0 ? `${said.text} (${[...invented].join(", ")})` : [];
  });
  deepStrictEqual(misread, []);
});
