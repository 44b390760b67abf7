import assert from "node:assert/strict";
import { dot, Perceptron } from "./perceptron.ts";

Deno.test("learning moves the weights by the difference of two answers", () => {
  const perceptron = new Perceptron([["a", 1]]);
  perceptron.learn([["a", 2], ["b", 1], ["a", 1]], [["b", 1], ["c", 1]], 0.5);
  assert.deepEqual([...perceptron.weights], [["a", 2.5], ["c", -0.5]]);
  assert.equal(dot(perceptron.weights, [["a", 2], ["c", 2], ["d", 9]]), 4);
});

Deno.test("the average is over the weights after each example", () => {
  const perceptron = new Perceptron([["kept", 3]]);
  perceptron.learn();
  perceptron.learn([["a", 4]]);
  perceptron.learn();
  perceptron.learn([], [["a", 2]]);
  assert.deepEqual([...perceptron.averaged()], [["kept", 3], ["a", (0 + 4 + 4 + 2) / 4]]);
});
