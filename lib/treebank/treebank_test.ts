import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { say as generate } from "../../mod.ts";
import { readSentence, readTreebank } from "../formats/conllu.ts";
import { printInline } from "../lf/notation.ts";
import { realizeForm } from "../realize/realize.ts";
import { loadModel } from "../store/model.ts";
import { formOfTree } from "../english/dependencies/convert.ts";
import { treebankEnglish } from "./grammar.ts";
import { readTreebankModel, treebankFile } from "./model.ts";
import { featuresOf } from "./ranker.ts";
import { optionsOf, treebankOracle } from "./realization.ts";
import { fitBaseModels, fitRanker } from "./training.ts";

const text = readFileSync(
  new URL("../../testdata/trees/sentences.conllu", import.meta.url),
  "utf8",
);
const samples = text.trim().split("\n\n").slice(1).map((block) => {
  const [comment, ...rows] = block.split("\n");
  return { ...readSentence(rows), rows, sentence: comment.replace("# text = ", "") };
});
const treeOf = (sentence) => samples.find((one) => one.sentence === sentence).tree;
const realize = (tree, options) => realizeForm(treebankEnglish(), formOfTree(tree), options);
const say = (tree, options = optionsOf()) => realize(tree, options).realizations[0];

function finish(work) {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

function train(sentences) {
  const baseModels = finish(fitBaseModels(sentences));
  return JSON.parse(JSON.stringify(treebankFile(baseModels, finish(fitRanker(baseModels, true)))));
}

let file;
const trained = () => file ??= train(readTreebank(text));
let model;
const modelled = () => model ??= readTreebankModel(trained());

Deno.test("trees become forms in the grammar's own conventions", () => {
  for (
    const [sentence, ...parts] of [
      ["The bridge has not been painted.", "paint [mood=dcl neg=+ perf=+ tense=pres voice=pass]"],
      ["She gave them two ripe pears.", "Arg2 they", "Arg1 pear [det=nil num=pl]", "Num two"],
      ["The keys are in the drawer.", "be [mood=dcl tense=pres]", "Arg1 in (Arg1 drawer"],
      ["My aunt's garden is very quiet.", "GenOwn aunt (GenOwn I)"],
      ["The baker who lives upstairs sings.", "GenRel live [rel=who tense=pres]"],
      ["I think that the ferry left.", "Arg1 leave [comp=that tense=past]"],
      ["It is hard to park because of snow.", "Arg0 it", "FreeMod because_of (Arg1 snow"],
    ]
  ) {
    const printed = printInline(formOfTree(treeOf(sentence)))
      .replace(/ \[num=sg\]|(n\(\d+\)|\bx\d+):(thing|event|quality|place) ?/g, "");
    for (const part of parts) assert.ok(printed.includes(part), `${part}\n${printed}`);
  }
});

Deno.test("the grammar has every sample sentence, and glues the one that is a bare list", () => {
  for (const { tree, words, sentence } of samples) {
    const { text, status } = say(tree, {
      ...optionsOf(),
      scoring: treebankOracle(words.join(" ")),
    });
    assert.deepEqual([text, status], [sentence, /^Plums/.test(sentence) ? "glued" : "complete"]);
  }
});

Deno.test("with no model, words take their usual places", () => {
  const changed = samples.flatMap(({ tree, sentence }) => {
    const { text } = say(tree);
    return text === sentence ? [] : [text];
  });
  assert.deepEqual(changed, ["We do not sell stamps.", 'Mira said, "it is late".']);
});

Deno.test("the ids, the order and the forms of the rows make no difference", async () => {
  const [options, shuffles] = [optionsOf(modelled()), fc.array(fc.nat(), { minLength: 12 })];
  const property = fc.property(fc.constantFrom(...samples), shuffles, ({ rows, tree }, keys) => {
    const order = rows.map((_, at) => at).sort((a, b) => keys[a] - keys[b]);
    const shuffled = order.map((old, at) => {
      const cells = rows[old].split("\t");
      const head = cells[6] === "0" ? 0 : order.indexOf(cells[6] - 1) + 1;
      return cells.with(0, at + 1).with(1, "x").with(6, head).join("\t");
    });
    const other = readSentence(shuffled).tree;
    assert.deepEqual(other, tree);
    assert.equal(say(other, options).text, say(tree, options).text);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

Deno.test("a model gives back the sentences that it was trained on", () => {
  const options = optionsOf(modelled());
  const missed = samples.filter(({ tree, sentence }) => say(tree, options).text !== sentence);
  assert.deepEqual(missed.map(({ sentence }) => sentence), []);
});

Deno.test("training is repeatable, and a treebank of one sentence will do", () => {
  const [one, other] = [train(samples.slice(0, 1)), train(samples.slice(0, 1))];
  assert.deepEqual(one, other);
  assert.equal(say(samples[0].tree, optionsOf(readTreebankModel(one))).text, samples[0].sentence);
});

Deno.test("a sentence's score is the sum of its weighted features", () => {
  const { ranking } = modelled();
  for (const { tree } of samples) {
    const { form, realizations: [{ sign, score }] } = realize(tree, optionsOf(modelled()));
    const sum = featuresOf(form, ranking, sign)
      .reduce((sum, [feature, value]) => sum + value * (ranking.weights.get(feature) ?? 0), 0);
    assert.ok(Math.abs(sum - score) < 1e-6, `${sum} ${score}`);
  }
});

Deno.test("the hypertagger narrows the chart, and its lists widen until one will do", () => {
  const tree = treeOf("If it rains, we will stay.");
  const { tagging, ...untagged } = optionsOf(modelled());
  assert.ok(realize(tree, { ...untagged, tagging }).edges < realize(tree, untagged).edges);
  const widening = (_, instances) => [instances.slice(0, 2), instances];
  assert.equal(say(tree, { ...untagged, tagging: widening }).status, "complete");
  assert.equal(say(tree, { ...untagged, tagging: widening, budget: 1 }).status, "glued");
});

Deno.test("generation with the model keeps a wording as it was written", () => {
  const sentence = "Yesterday the old red ferry sailed slowly to Hull.";
  assert.equal(generate(`"${sentence}"`, { ranker: loadModel(trained()) }), sentence);
});

Deno.test("a damaged model is refused", () => {
  for (const damage of [{ ranker: "x" }, { hypertagger: [0.5] }, { word: { order: 3 } }]) {
    assert.throws(() => readTreebankModel({ ...trained(), ...damage }, "m.json"), {
      _tag: "ModelError",
      file: "m.json",
      message: new RegExp(Object.keys(damage)[0]),
    });
  }
});

Deno.test("however a tree is mixed up, it has a text that says each noun or owns up to it", async () => {
  const cells = samples.flatMap(({ rows }) => rows.map((row) => row.split("\t")));
  const word = fc.tuple(fc.constantFrom(...cells), fc.constantFrom(...cells), fc.nat());
  const property = fc.property(fc.array(word, { minLength: 1, maxLength: 9 }), (words) => {
    const rows = words.map(([own, other, head], at) =>
      own.with(0, at + 1).with(6, at && head % at + 1).with(7, other[7])
        .with(2, own[3] === "NOUN" ? `noun${"abcdefghi"[at]}b` : own[2])
    );
    const { text, omitted } = say(readSentence(rows.map((row) => row.join("\t"))).tree);
    assert.notEqual(text, "");
    for (const [, , lemma, upos, , , , relation] of rows) {
      if (upos !== "NOUN" || relation === "cop") continue;
      assert.match(text + omitted, new RegExp(lemma, "i"));
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
