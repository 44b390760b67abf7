/** What `learn` and `train` cost on the E2E train split, run as a user runs them. */
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";
import Papa from "papaparse";
import { readCall } from "../repl/command.ts";
import { readE2e } from "./e2e_corpus.ts";
import { run as score } from "./e2e.ts";

export const USAGE = "E2E-FOLDER OUT-FOLDER [--domain FILE] [--few]";

const FEW = 200;
const VARIED = new URL("../testdata/domains/e2e-varied.yaml", import.meta.url);
const MAIN = new URL("../repl/main.ts", import.meta.url);

/** Runs a command in a process of its own, which says at its end what it has used. */
function measure(label: string, folder: string, args: readonly string[]): void {
  const script = join(folder, "measured.mjs");
  writeFileSync(
    script,
    `import process from "node:process";
    await import(${JSON.stringify(MAIN.href)});
    console.log(JSON.stringify(process.resourceUsage()));`,
  );
  const config = fileURLToPath(new URL("../deno.json", import.meta.url));
  const start = performance.now();
  const { stdout, stderr, status } = spawnSync(process.execPath, [
    "run",
    "-A",
    "--config",
    config,
    script,
    ...args,
  ], {
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  if (status !== 0) throw new Error(`syndeton ${args.join(" ")} failed:\n${stderr.slice(-2_000)}`);
  const lines = stdout.trimEnd().split("\n");
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(lines.pop()!);
  const [wall, processor] = [
    (performance.now() - start) / 1e3,
    (userCPUTime + systemCPUTime) / 1e6,
  ];
  console.log(
    `${label}: ${wall.toFixed(1)} s, ${processor.toFixed(1)} s of processor time, ` +
      `${(maxRSS / 1024).toFixed(0)} MB`,
  );
  for (const line of lines.filter((one) => /^(reproduced|wrote| )/.test(one))) {
    console.log(`  ${line}`);
  }
}

export function run(args: readonly string[]): void {
  const { flags, operands: [corpus, folder] } = readCall(args, ["E2E-FOLDER", "OUT-FOLDER"], {
    domain: { type: "string", default: fileURLToPath(VARIED) },
    few: { type: "boolean" },
  });
  mkdirSync(folder, { recursive: true });
  const all = readE2e(corpus, "train")
    .flatMap(({ record, references }) => references.map((text) => ({ ...record, text })));
  const few = all.filter((_, at) => at % Math.floor(all.length / FEW) === 0).slice(0, FEW);
  const [table, rules, model] = ["pairs.csv", "e2e.rules", "e2e.json"].map((name) =>
    join(folder, name)
  );
  const domain = ["--domain", flags.domain];
  for (const rows of flags.few ? [few] : [few, all]) {
    writeFileSync(table, Papa.unparse(rows) + "\n");
    measure(`learn, ${rows.length} pairs`, folder, ["learn", table, ...domain, "--out", rules]);
    measure(`train, ${rows.length} pairs`, folder, [
      "train",
      table,
      ...domain,
      "--rules",
      rules,
      "--out",
      model,
    ]);
  }
  if (flags.few) return;
  console.log("on dev, with those rules and that ranker alone:");
  score([corpus, ...domain, "--rules", rules, "--model", model]);
}
