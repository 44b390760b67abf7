import assert from "node:assert/strict";
import { Hierarchy, TOP } from "./hierarchy.ts";

const types = new Hierarchy(
  new Map([
    ["duck", ["swimmer", "flyer"]],
    ["auk", ["swimmer", "flyer"]],
    ["teal", ["duck"]],
    ["swimmer", ["animal"]],
    ["flyer", ["animal"]],
    ["mole", ["animal"]],
    ["hen", ["egg"]],
    ["egg", ["hen"]],
  ]),
);

Deno.test("two types meet at their shallowest common subtype", () => {
  const rows = [
    ["animal", "teal", "teal"],
    ["swimmer", "flyer", "auk"],
    ["duck", TOP, "duck"],
    ["stone", "stone", "stone"],
    ["mole", "flyer", undefined],
    ["stone", "animal", undefined],
    ["hen", "mole", undefined],
  ];
  for (const [a, b, meet] of rows) {
    assert.deepEqual([types.meet(a, b), types.meet(b, a)], [meet, meet], `${a} ${b}`);
  }
});
