/** `syndeton train FILE.conllu`: fits the hypertagger and the ranker to a treebank. */
import process from "node:process";
import { FormError } from "../../lib/source/errors.ts";
import { treebankFile } from "../../lib/treebank/model.ts";
import { fitRanker, layGroundwork, type Progress } from "../../lib/treebank/training.ts";
import { nameOf } from "../input/text.ts";
import { loadTreebank } from "../input/treebank.ts";
import { writeAtomically } from "../output/file.ts";
import { showProgress } from "../output/streams.ts";

/** Runs some work to its end. A terminal sees a running count, and a log each quarter. */
export function withProgress<Result>(work: Generator<Progress, Result>): Result {
  for (let shown = "", step = work.next();; step = work.next()) {
    if (step.done) {
      showProgress();
      return step.value;
    }
    const { stage, done, total } = step.value;
    showProgress(`${stage}: ${Math.floor(100 * done / total)}%`);
    const line = `${stage}: ${25 * Math.floor(4 * done / total)}%\n`;
    if (!process.stderr.isTTY && line !== shown) process.stderr.write(shown = line);
  }
}

export function trainTreebank(path: string, out: string): void {
  const [sentences, file] = [loadTreebank(path), nameOf(path)];
  const usable = sentences.filter(({ words }) => words.length > 0);
  if (usable.length === 0) {
    const message =
      "training needs sentences with their word forms, in column 2, and this has none";
    throw new FormError({ message, file });
  }
  const groundwork = withProgress(layGroundwork(usable));
  const weights = withProgress(fitRanker(groundwork, true));
  writeAtomically(out, JSON.stringify(treebankFile(groundwork, weights)) + "\n");
  const { length } = groundwork.exercises;
  process.stderr.write(`wrote ${out}, trained on ${length} of ${sentences.length} sentences\n`);
}
