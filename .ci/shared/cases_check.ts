// Inputs that once gave a wrong text, run through the command in this process.
import { deepStrictEqual } from "node:assert/strict";
import { Buffer } from "node:buffer";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { main } from "../../repl/program.ts";

const FILES = ["truth", "keep", "tables", "fluency"];

const lines = (text) => text.split("\n").filter((line) => line.trim() !== "");

/** Runs a command, and gives what it wrote and how it ended. */
async function captured(command, args) {
  const written = { stdout: "", stderr: "" };
  for (const name of Object.keys(written)) {
    process[name].write = (text, done) => (written[name] += text, done?.(), true);
  }
  try {
    const status = await main([command, ...args]);
    return { ...written, status };
  } finally {
    for (const name of Object.keys(written)) delete process[name].write;
  }
}

async function outcomeOf(example, more = []) {
  const { input = "", base64, file = "in.plan", domain, command = "generate", args = [] } = example;
  const folder = mkdtempSync(join(tmpdir(), "case-"));
  const saved = (name, content) => (writeFileSync(join(folder, name), content), join(folder, name));
  const { stdout, stderr, status } = await captured(command, [
    saved(file, base64 ? Buffer.from(base64, "base64") : input),
    ...domain ? ["--domain", saved("domain.yaml", domain)] : [],
    ...args,
    ...more,
    "--json",
  ]);
  rmSync(folder, { recursive: true });
  const rows = lines(stdout).map((line) => JSON.parse(line));
  const errors = rows.flatMap((row) => row.error?.message ?? []).join("\n");
  return {
    best: rows.flatMap((row) => row.texts?.[0]?.text ?? []).join("\n"),
    all: rows.flatMap((row) => (row.texts ?? []).map(({ text }) => text)),
    error: status === 0 ? "" : errors || stderr || "no message",
  };
}

async function faultsOf(example) {
  const { must = [], mustNot = [], never = [], refuse, mayRefuse } = example;
  const matches = (pattern, text) => new RegExp(pattern, "m").test(text);
  const { best, error } = await outcomeOf(example);
  const excuse = refuse ?? mayRefuse;
  if (error) return excuse && matches(excuse, error) ? [] : [`refused: ${error}`];
  if (refuse) return [`not refused: ${best}`];
  const { all } = never.length > 0 ? await outcomeOf(example, ["--n", "20"]) : { all: [] };
  return [
    ...must.filter((one) => !matches(one, best)).map((one) => `lacks /${one}/: ${best}`),
    ...mustNot.filter((one) => matches(one, best)).map((one) => `has /${one}/: ${best}`),
    ...all.filter((text) => never.some((one) => matches(one, text))).map((one) => `offers: ${one}`),
  ];
}

for (const name of FILES) {
  Deno.test(`the cases in ${name}.jsonl hold`, async () => {
    const faults = [];
    for (
      const line of lines(readFileSync(join(process.env.SHARED, "cases", `${name}.jsonl`), "utf8"))
    ) {
      const example = JSON.parse(line);
      faults.push(...(await faultsOf(example)).map((fault) => `${example.kind}: ${fault}`));
    }
    deepStrictEqual(faults, []);
  });
}
