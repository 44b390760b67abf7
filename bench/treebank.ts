/** Table 2 of White (2011), on the English Web Treebank. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import type { Tree } from "../lib/formats/conllu.ts";
import { type Realization, realizeForm, type RealizeOptions } from "../lib/realize/realize.ts";
import { instancesOf, type Sign } from "../lib/realize/sign.ts";
import { formOfTree } from "../lib/english/dependencies/convert.ts";
import { treebankEnglish } from "../lib/treebank/grammar.ts";
import { readTreebankModel, treebankFile } from "../lib/treebank/model.ts";
import { optionsOf, treebankOracle } from "../lib/treebank/realization.ts";
import { fitBaseModels, fitRanker } from "../lib/treebank/training.ts";
import { loadTreebank } from "../repl/input/treebank.ts";
import { withProgress } from "../repl/output/progress.ts";
import { bleu } from "./bleu.ts";

export const USAGE = "UD_EWT_FOLDER [TRAINING_SENTENCES]";

/** The texts for one tree. A complete one is the same under every fallback. */
interface Result {
  readonly reference: string;
  readonly complete: boolean;
  /** Whether it is complete with no verbless or run-on clause, and is itself a clause. */
  readonly strict: boolean;
  readonly greedy: string;
  readonly glued: string;
  /** Glued with relaxed matching, as `realize` does by default, and the time that this took. */
  readonly relaxed: string;
  readonly omits: boolean;
  readonly milliseconds: number;
}

interface DevSentence {
  readonly tree: Tree;
  readonly reference: string;
  /** For the oracle alone. */
  readonly words: readonly string[];
}

export function readDev(folder: string): DevSentence[] {
  const references = readFileSync(join(folder, "dev-sentences.txt"), "utf8").split("\n");
  const ordered = loadTreebank(join(folder, "en_ewt-ud-dev.conllu"));
  return loadTreebank(join(folder, "dev-shuffled.conllu"))
    .map(({ tree }, at) => ({ tree, reference: references[at], words: ordered[at].words }));
}

function isStrict(sign: Sign): boolean {
  return /^(s|sent)$/.test(sign.edge.schema.category.target.type) &&
    !instancesOf(sign).some(({ entry }) => /^(verbless|parataxis)$/.test(entry.name));
}

export function resultOf({ tree, reference }: DevSentence, options: RealizeOptions): Result {
  const say = (more: RealizeOptions): Realization | undefined =>
    realizeForm(treebankEnglish(), formOfTree(tree), { ...options, ...more }).realizations.at(0);
  const start = performance.now();
  const best = say({});
  const milliseconds = performance.now() - start;
  const [complete, relaxed] = [best?.status === "complete", best?.text ?? ""];
  const [greedy, glued] = (["greedy", "glue"] as const)
    .map((fallback) => complete ? relaxed : say({ fallback, relax: false })?.text ?? "");
  const omits = !!best?.omitted.length;
  const strict = complete && isStrict(best!.sign);
  return { reference, complete, strict, greedy, glued, relaxed, omits, milliseconds };
}

type Text = "greedy" | "glued" | "relaxed";

export function bleuOf(results: readonly Result[], text: Text): number {
  return bleu(results.map((one) => one[text]), results.map(({ reference }) => [reference]));
}

/** A name, the text that is scored, and whether over complete or fragmentary cases alone. */
const ROWS: readonly (readonly [string, Text, boolean?])[] = [
  ["all: greedy", "greedy"],
  ["all: glue rules", "glued"],
  ["gramm. complete", "glued", true],
  ["greedy fragments", "greedy", false],
  ["glued fragments", "glued", false],
  ["all: relaxed glue", "relaxed"],
  ["relaxed fragments", "relaxed", false],
];

function printRow(name: string, cells: readonly string[]): void {
  console.log(name.padEnd(18) + cells.map((cell) => cell.padStart(10)).join(""));
}

function printSummary(results: readonly Result[]): void {
  const count = (test: (result: Result) => boolean): number => results.filter(test).length;
  const complete = count(({ complete }) => complete);
  const times = results.map(({ milliseconds }) => milliseconds).sort((a, b) => a - b);
  const [median, most] = [times[times.length >> 1], times[times.length - 1]];
  console.log(
    `\n${results.length} trees: ${count(({ relaxed }) => relaxed !== "")} with a text, ` +
      `${complete} complete (${(100 * complete / results.length).toFixed(1)}%), ` +
      `${results.length - complete} fragmentary, ${count(({ omits }) => omits)} with an omission`,
  );
  console.log(`${count(({ strict }) => strict)} are complete with a verb and no run-on clause`);
  console.log(`a sentence: median ${median.toFixed(1)} ms, at most ${most.toFixed(0)} ms`);
}

export function run([folder, most]: readonly string[]): void {
  const train = loadTreebank(join(folder, "en_ewt-ud-train.conllu.gz"));
  const every = Math.max(1, Math.round(train.length / Number(most ?? Infinity)));
  const baseModels = withProgress(fitBaseModels(train.filter((_, at) => at % every === 0)));
  const fit = (dependencies: boolean): RealizeOptions => {
    const weights = withProgress(fitRanker(baseModels, dependencies));
    return optionsOf(readTreebankModel(treebankFile(baseModels, weights, dependencies)));
  };
  const full = fit(true);
  const [seconds, kilobytes] = [process.cpuUsage().user / 1e6, process.resourceUsage().maxRSS];
  const [plain, dev] = [fit(false), readDev(folder)];
  const columns = [
    dev.map((one) => resultOf(one, plain)),
    dev.map((one) => resultOf(one, full)),
    dev.map((one) => resultOf(one, { ...full, scoring: treebankOracle(one.words.join(" ")) })),
    dev.map((one) => resultOf(one, optionsOf(undefined))),
  ];
  printRow("BLEU", ["-deps", "+deps", "oracle", "no model"]);
  for (const [name, text, complete] of ROWS) {
    const scores = columns.map((results) =>
      bleuOf(results.filter((one) => one.complete === (complete ?? one.complete)), text)
    );
    printRow(name, scores.map((score) => score.toFixed(2)));
  }
  printSummary(columns[1]);
  console.log(`training: ${seconds.toFixed(0)} s of CPU, ${(kilobytes / 2 ** 20).toFixed(1)} GB`);
}
