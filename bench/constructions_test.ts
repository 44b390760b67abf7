import { deepStrictEqual } from "node:assert/strict";
import { tryConstructions } from "./constructions.ts";

Deno.test("each construction applies to new words, and nowhere that it would be false", () => {
  for (const { name, faults } of tryConstructions()) deepStrictEqual(faults, [], name);
});
