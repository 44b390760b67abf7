/** Quality, speed and memory on the E2E records. */
import process from "node:process";
import { fromRecord } from "../lib/pipeline/generate.ts";
import { BUILTIN } from "../lib/pipeline/builtin.ts";
import { settle } from "../lib/pipeline/options.ts";
import type { Text } from "../lib/pipeline/text.ts";
import { bestTexts } from "../lib/pipeline/pipeline.ts";
import { readCall } from "../repl/command.ts";
import { loadOptions, OPTION_FLAGS } from "../repl/input/options.ts";
import { bleu } from "./bleu.ts";
import { audit, E2E_DOMAIN, type E2eRecord, readE2e, renamed } from "./e2e_corpus.ts";

export const USAGE = "FOLDER [--train] [--show] [--rules FILE] [--model FILE] [--domain FILE]";

const ROUNDS = 3;

export function run(args: readonly string[]): void {
  const { flags, operands: [folder] } = readCall(args, ["FOLDER"], {
    ...OPTION_FLAGS,
    train: { type: "boolean" },
    show: { type: "boolean" },
  });
  const options = loadOptions({ domain: E2E_DOMAIN, ...flags });
  const textOf = (record: E2eRecord): Text =>
    bestTexts(fromRecord(record, options)!, settle(options, BUILTIN))[0].text;
  const items = readE2e(folder, flags.train ? "train" : "dev");
  const texts = items.map(({ record }) => textOf(record));
  const audits = items.map(({ record }, at) => audit(record, texts[at].text));
  texts.forEach(({ text }, at) => {
    const { missing, added } = audits[at];
    const faults = [...missing.map((one) => `-${one}`), ...added.map((one) => `+${one}`)];
    if (flags.show) console.log(text, ...faults);
  });

  const warm = items.slice(0, 600);
  let [serial, elapsed] = [0, 0];
  for (let round = 0; round < ROUNDS; round++) {
    const start = performance.now();
    for (const { record } of warm) textOf(renamed(record, serial++));
    elapsed = performance.now() - start;
  }
  const peak = process.resourceUsage().maxRSS / 1024;

  const of = (count: number): string => `${count} of ${items.length}`;
  const score = bleu(texts.map(({ text }) => text), items.map(({ references }) => references));
  console.log(
    `complete          ${of(texts.filter(({ status }) => status === "complete").length)}`,
  );
  console.log(
    `every value said  ${of(audits.filter(({ missing }) => missing.length === 0).length)}`,
  );
  console.log(`nothing added     ${of(audits.filter(({ added }) => added.length === 0).length)}`);
  console.log(`BLEU-4            ${score.toFixed(1)}`);
  console.log(`time, warm        ${(elapsed / warm.length).toFixed(2)} ms a record`);
  console.log(`peak memory       ${peak.toFixed(0)} MB, the whole process, before scoring`);
}
