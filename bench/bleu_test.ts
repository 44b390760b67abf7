import assert from "node:assert/strict";
import { bleu, tokenize } from "./bleu.ts";

Deno.test("tokens split punctuation, but not decimals or apostrophes", () => {
  assert.equal(tokenize("It's £20-25, or 1.5 (UK).").join(" "), "it's £20 - 25 , or 1.5 ( uk ) .");
});

Deno.test("BLEU clips counts and penalizes brevity against the closest reference", () => {
  assert.equal(bleu(["a b c d"], [["x", "A b c d"]]), 100);
  assert.equal(bleu(["a b c d"], [["a b c d e"]]).toFixed(2), "77.88");
  assert.equal(bleu(["a b c d a"], [["a b c d e"]]).toFixed(2), "66.87");
});
