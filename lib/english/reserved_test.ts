import { deepStrictEqual, ok } from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { writtenRules } from "../rules/builtin.ts";
import { builtinSources, classesWith } from "../rules/declarations.ts";
import { patternsOf } from "../rules/rule.ts";
import { isReserved } from "./reserved.ts";

/** The code that runs between a plan and its text, but for that which only reads wordings. */
const FOLDERS = ["combine", "refer", "lexicalize", "english"]
  .concat(["agreement", "conditions", "write"].map((folder) => `english/${folder}`));
const UNSEARCHED = /_test|^(stand_ins|word_classes|reserved|surnames|grammar|compile|reading)\./;
const COMPARED =
  /(?:wordSet\(\s*|_WORDS: string =\s*)[`"]([^`"]*)|(?:pred|word) [!=]== "(\w+)"|[ (!]\/([^ /*][^/\n]*)\/[a-z]*(?:\s*\.test|;)/g;

function comparedInCode() {
  const files = FOLDERS.flatMap((folder) =>
    readdirSync(new URL(`../${folder}`, import.meta.url))
      .filter((name) => name.endsWith(".ts") && !UNSEARCHED.test(name))
      .map((name) => `../${folder}/${name}`)
  );
  return [...files, "./rules/primitives.ts"].flatMap((file) =>
    [...readFileSync(new URL(file, import.meta.url), "utf8").matchAll(COMPARED)]
      .map((match) => (match[1] ?? match[2] ?? match[3]).replace(/\\p\{\w+\}|\\.|\[[^\]]*\]/g, " "))
  );
}

function comparedInRules() {
  const cases = [...builtinSources().keys()].flatMap((name) => classesWith().casesOf(name));
  return [...writtenRules().all.map(({ from }) => from), ...cases.map(({ pattern }) => pattern)]
    .flatMap(patternsOf).filter(({ features }) => !features.some(({ name }) => name === "tense"))
    .flatMap(({ preds }) => preds.filter((pred) => !pred.endsWith("-rel")));
}

Deno.test("every word that the search or a built-in rule names is reserved", () => {
  const words = new Set(
    [...comparedInCode(), ...comparedInRules()].join(" ").match(/\b[a-z]{3,}\b/g),
  );
  ok(words.has("respectively") && words.has("recommend") && words.has("overcast"));
  deepStrictEqual([...words].filter((word) => !isReserved(word)).sort().join(" "), "");
});
