/** `syndeton train FILE.conllu`: fits the hypertagger and the ranker to a treebank. */
import { FormError } from "../../lib/diagnostics/errors.ts";
import { treebankFile } from "../../lib/treebank/model.ts";
import { fitBaseModels, fitRanker } from "../../lib/treebank/training.ts";
import { nameOf } from "../input/text.ts";
import { loadTreebank } from "../input/treebank.ts";
import { writeAtomically } from "../output/file.ts";
import { withProgress } from "../output/progress.ts";
import { print, visible } from "../output/streams.ts";

export async function trainTreebank(path: string, out: string): Promise<void> {
  const [sentences, file] = [loadTreebank(path), nameOf(path)];
  const usable = sentences.filter(({ words }) => words.length > 0);
  if (usable.length === 0) {
    const message =
      "training needs sentences with their word forms, in column 2, and this has none";
    throw new FormError({ message, file });
  }
  const baseModels = withProgress(fitBaseModels(usable));
  const weights = withProgress(fitRanker(baseModels, true));
  writeAtomically(out, JSON.stringify(treebankFile(baseModels, weights)) + "\n");
  const { length } = baseModels.heldOut;
  await print(visible(`wrote ${out}, trained on ${length} of ${sentences.length} sentences`));
}
