/** The realizer and the parser against what OpenCCG gives on its own sample grammars. */
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { join } from "node:path";
import process from "node:process";
import { bleu } from "../../bench/bleu.ts";
import { GRAMMARS, readSamples, type Recorded, type Sample } from "../../bench/openccg.ts";
import { flatten, positionsIn, printPredication, type Span } from "../../lib/lf/flatten.ts";
import { parseSentence } from "../../lib/parse/parse.ts";
import { Cells } from "../../lib/realize/coverage.ts";
import { optionalParts } from "../../lib/realize/fallback/glue.ts";
import { lookUp } from "../../lib/realize/lookup.ts";
import { type Realization, realizeForm, type RealizeOptions } from "../../lib/realize/realize.ts";

const FOLDER = join(process.env.SHARED ?? "../shared", "openccg");

function ranked(sample: Sample, options: RealizeOptions = {}): readonly Realization[] {
  const scoring = sample.oracle(sample.sentence);
  return realizeForm(sample.grammar, sample.form!(), { n: 5, scoring, ...options }).realizations;
}

/** Compares every complete realization. A string that comes and goes in OpenCCG may go either way. */
function assertSameSet({ grammar, form, recorded }: Sample): void {
  const { realizations } = realizeForm(grammar, form!(), { n: Infinity, fallback: "none" });
  const texts = new Set(realizations.map(({ text }) => text));
  for (const text of recorded.orderDependent?.missedInSomeOrders ?? []) texts.add(text);
  for (const text of recorded.orderDependent?.extraInSomeOrders ?? []) texts.delete(text);
  const sorted = [...texts].sort();
  assert.deepEqual(sorted.slice(0, 200), recorded.realizations, recorded.id);
  assert.equal(sorted.length, recorded.count, recorded.id);
  const sha256 = createHash("sha256").update(sorted.join("\n")).digest("hex");
  assert.equal(sha256, recorded.sha256, recorded.id);
}

/** Sets of predications by name, since OpenCCG lists them in another order. */
function named(names: readonly string[], spans: readonly Span[]): string[] {
  return spans.map((span) => span.map((position) => names[position]).sort().join(" ")).sort();
}

for (const name of GRAMMARS) {
  const samples = await readSamples(FOLDER, name);

  Deno.test(`${name}: each form has the realizations that OpenCCG gives`, () => {
    for (const sample of samples.filter(({ form }) => form)) {
      assertSameSet(sample);
      assert.equal(ranked(sample)[0].text, sample.sentence);
    }
  });

  Deno.test(`${name}: the best parse of each sentence has a realization`, () => {
    for (const { grammar, sentence } of samples.filter(({ grammatical }) => grammatical)) {
      const [{ form }] = parseSentence(grammar, sentence);
      assert.equal(realizeForm(grammar, form).realizations[0].status, "complete", sentence);
    }
  });

  Deno.test(`${name}: the grammatical items parse, and no others but the known`, () => {
    for (const { grammar, sentence, grammatical, known } of samples) {
      const parses = !parseSentence(grammar, sentence).next().done;
      assert.equal(parses, grammatical || known, sentence);
    }
  });
}

Deno.test("Figure 3 of White (2011) has the paper's input and sentences", async () => {
  const [sample] = await readSamples(FOLDER, "figure3");
  const { grammar, recorded: { eps, chunks, glue } } = sample;
  const form = flatten(sample.form!(), grammar);
  const names = form.predications.map((one) => printPredication(form, one));
  assert.deepEqual(names.toSorted(), eps.toSorted());
  assert.deepEqual(named(names, form.chunks.map(positionsIn)), named(eps, chunks!));
  const optional = optionalParts(form, lookUp(grammar, form), new Cells(form, []));
  assert.deepEqual(named(names, optional), named(eps, glue.opts));

  const found = ranked(sample, { relax: false });
  assert.equal(found[0].text, "continue through four lights");
  assert.deepEqual([found[0].status, found[0].omitted], ["glued", ["traffic"]]);
  const texts = found.map(({ text }) => text);
  assert.ok(texts.includes("you continue through four lights"));
  assert.ok(texts.includes("continue through four lights you"));
  assert.equal(ranked(sample, { fallback: "greedy" })[0].text, "continue through four lights");
  for (const scoring of [sample.oracle(sample.sentence), sample.scoring]) {
    assert.equal(ranked(sample, { scoring })[0].text, "continue through four traffic lights");
  }
});

Deno.test("disjunctive forms give what OpenCCG gives, or better by the oracle", async () => {
  for (const sample of await readSamples(FOLDER, "disjunctive")) {
    const { id, glue } = sample.recorded;
    assertSameSet(sample);
    const [{ score, text }] = ranked(sample);
    // OpenCCG's scores are recorded to four places.
    assert.ok(score > glue.score - 1e-4, `${id}: ${score} for "${text}", not ${glue.score}`);
  }
});

Deno.test("broken forms are glued, explained, and nearer their sentences than OpenCCG's", async () => {
  const samples = await readSamples(FOLDER, "broken");
  const score = (text: (sample: Sample) => string): number =>
    bleu(samples.map(text), samples.map(({ sentence }) => [sentence]));
  const theirs = (kind: keyof Pick<Recorded, "glue" | "greedy">): number =>
    score(({ recorded }) => recorded[kind].output);
  for (const sample of samples) {
    const [{ status, explanations }] = ranked(sample);
    assert.ok(status === "glued" && explanations.length > 0, sample.recorded.id);
  }
  assert.ok(score((one) => ranked(one)[0].text) >= theirs("glue") + 8.5);
  assert.ok(score((one) => ranked(one, { fallback: "greedy" })[0].text) >= theirs("greedy") + 8);
});
