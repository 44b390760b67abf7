/** What `learn` and `train` cost on the E2E train split, run as a user runs them. */
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { readCall } from "../repl/command.ts";
import { readE2e, VARIED_DOMAIN } from "./e2e_corpus.ts";
import { run as score } from "./e2e.ts";
import { measure } from "./measure.ts";

export const USAGE = "E2E-FOLDER OUT-FOLDER [--domain FILE] [--few]";

const FEW = 200;

export function run(args: readonly string[]): void {
  const { flags, operands: [corpus, folder] } = readCall(args, ["E2E-FOLDER", "OUT-FOLDER"], {
    domain: { type: "string", default: VARIED_DOMAIN },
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
