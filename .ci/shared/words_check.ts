import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { isRight, readCases } from "../../bench/words.ts";
import { inflect } from "../../lib/english/words/inflect.ts";

const shared = process.env.SHARED ?? "../shared";

Deno.test("inflect gets every sample word right", () => {
  const rows = readFileSync(join(shared, "english/words.jsonl"), "utf8").trim().split("\n")
    .map((line) => JSON.parse(line));
  const wrong = rows.filter(({ kind, input, expected }) =>
    !expected.includes(inflect(kind, input))
  );
  assert.deepEqual(wrong, []);
});

/** The least share of each kind that must be right, where it is not 99.5%. */
const LEAST = { plural: 0.99, comparative: 0.98, superlative: 0.98 };

Deno.test("inflect agrees with the dictionaries on nearly all words of each kind", () => {
  for (const [kind, cases] of readCases(join(shared, "corpora/lexical"))) {
    const share = cases.filter(isRight).length / cases.length;
    assert.ok(share >= (LEAST[kind] ?? 0.995), `${kind}: ${share}`);
  }
});
