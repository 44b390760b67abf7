import { deepStrictEqual, match } from "node:assert/strict";
import { Buffer } from "node:buffer";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readDefinition } from "../../lib/plan/definition.ts";
import { printPlan } from "../../lib/plan/notation.ts";
import { itemsIn } from "./batch.ts";

const domain = readDefinition({
  facts: { "f(a, b)": "{a} has {b}." },
  record: "f({name}, {main dish})",
});

/** Each input's plan, or its error. */
async function read(name, content) {
  const folder = mkdtempSync(join(tmpdir(), "syndeton-"));
  writeFileSync(join(folder, name), content);
  const results = [];
  try {
    for await (const item of itemsIn(join(folder, name), domain)) {
      try {
        results.push(printPlan(item.plan()));
      } catch ({ line, column, message }) {
        results.push(`${line}:${column}: ${message}`);
      }
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  return results;
}

const CLEAN = 'name,main dish\nCafé,"fish, chips"\nBo,tea\n';
const ROWS = [{ name: "Café", "main dish": "fish, chips" }, { name: "Bo", "main dish": "tea" }];
const SAME = [
  ["a.csv", CLEAN],
  ["A.CSV", `\uFEFF${CLEAN.replaceAll("\n", "\r\n")}`],
  ["a.csv", CLEAN.replaceAll("\n", "\r")],
  ["a.csv", Buffer.from(`\uFEFF${CLEAN}`, "utf16le")],
  ["a.csv", "sep=;\n Main Dish ;NAME;\nfish, chips;Café;\n;;\ntea;Bo;"],
  ["a.csv", `Menus, by name\nname,exported\n\n${CLEAN.replace("Bo", "name,main dish\nBo")}\n\n`],
  ["a.tsv", 'name\tmain dish\tnote\nCafé\tfish, chips\t"two\nlines"\nBo\ttea\n'],
  ["a.txt", `"name","main dish"${CLEAN.slice(14)}`],
  ["a.json", JSON.stringify(ROWS, null, 2)],
  ["a.jsonl", ROWS.map((row) => JSON.stringify(row)).join("\r\n\r\n")],
  ["a.json", '[{ "fact": "f", "args": ["Café", "fish, chips"] }, "f(Bo, tea)"]'],
  ["a", '\n# Two plans\nf(Café, "fish, chips")\nf(Bo, tea)'],
];

Deno.test("a file as people save it gives the clean file's plans", async () => {
  for (const [name, content] of SAME) {
    deepStrictEqual(
      await read(name, content),
      ['f(Café, "fish, chips")', "f(Bo, tea)"],
      `${content}`,
    );
  }
});

const FAULTS = [
  ["a.csv", "name,main dsh\nA,b", [
    /^1:6: the table has no column "main dish"; did you mean "main dsh"/,
  ]],
  ["a.csv", "name,main dish,Name\nA,b,C", [/^1:16: two columns are named "name"/]],
  ["a.csv", "name,main dish\nA,b,c\nD,e", [
    /^2:5: this row has 3 cells and the header 2/,
    /f\(D, e\)/,
  ]],
  ["a.csv", 'name,main dish\nA,"b\nC,d\nE,"f"', [
    /^2:\d: a quotation mark is not closed/,
    /f\(C, d\)/,
    /f\(E, f\)/,
  ]],
  ["a.csv", 'name,main dish\nA,12" pie\nC,d', [/12\\" pie/, /f\(C, d\)/]],
  ["a.jsonl", '{"name": "A",}\n{"sentence": "Hi."}', [/^1:14: this is not JSON/, /"Hi\."/]],
  ["a.json", '[{"fact": "f", "args": []},\n {"relation": "infr", "children": []}]', [
    /f\(\)/,
    /^2:2: unknown relation/,
  ]],
  ["a.json", '{"name": 12345678901234567891, "main dish": "x"}', [/12345678901234567891/]],
];

Deno.test("a bad input is placed, and the others are still read", async () => {
  for (const [name, content, wanted] of FAULTS) {
    const results = await read(name, content);
    deepStrictEqual(results.length, wanted.length, results.join("\n"));
    wanted.forEach((pattern, at) => match(results[at], pattern));
  }
});
