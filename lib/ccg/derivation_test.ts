import assert from "node:assert/strict";
import { printDerivation } from "./derivation.ts";

Deno.test("a derivation is drawn as papers draw it", () => {
  const parts = [{ category: "np", word: "Ada" }, { category: "s\\np", word: "slept" }];
  assert.deepEqual(printDerivation({ category: "s", rule: "<", parts }).split("\n"), [
    "Ada  slept",
    "---  -----",
    "np   s\\np",
    "---------<",
    "    s",
  ]);
});
