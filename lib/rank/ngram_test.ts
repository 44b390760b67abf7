import assert from "node:assert/strict";
import { countNgrams, END, NgramModel, ngramsOf, START } from "./ngram.ts";

const counts = countNgrams(
  ["the cat sat", "the cat ran", "a dog sat down"].flatMap((text) => ngramsOf(text.split(" "))),
);
const model = new NgramModel(counts);

Deno.test("a sentence has an n-gram for each word and one for its end", () => {
  assert.deepEqual(ngramsOf(["a", "b"], 2), [[START, "a"], ["a", "b"], ["b", END]]);
});

Deno.test("the probabilities after any history sum to one, unseen words included", () => {
  for (const history of [[], ["cat"], ["cat", "the"], ["cat", "a"], ["yak", "the"], [END]]) {
    const ids = history.map((word) => model.idOf(word));
    const sum = [...counts.words, "yak"]
      .reduce((sum, word) => sum + Math.exp(model.logProbability(model.idOf(word), ids)), 0);
    assert.ok(Math.abs(sum - 1) < 1e-9, `${history}: ${sum}`);
  }
});

Deno.test("seen orders beat unseen ones", () => {
  const [seen, half, unseen] = ["the cat sat", "the dog sat", "sat cat the"]
    .map((text) => model.logProbabilityOf(text.split(" ")));
  assert.ok(seen > half && half > unseen && unseen > -Infinity);
});

Deno.test("a model of nothing gives every sentence a finite score", () => {
  assert.equal(new NgramModel(countNgrams([])).logProbabilityOf(["a"]), 0);
});
