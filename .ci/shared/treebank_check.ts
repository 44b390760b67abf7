import assert from "node:assert/strict";
import { join } from "node:path";
import process from "node:process";
import { bleuOf, readDev, resultOf } from "../../bench/treebank.ts";
import { readTreebankModel, treebankFile } from "../../lib/treebank/model.ts";
import { optionsOf } from "../../lib/treebank/realization.ts";
import { fitBaseModels, fitRanker } from "../../lib/treebank/training.ts";
import { loadTreebank } from "../../repl/input/treebank.ts";
import { withProgress } from "../../repl/output/progress.ts";

const folder = join(process.env.SHARED ?? "../shared", "corpora/ud-ewt");
const dev = readDev(folder);

Deno.test("the shuffled trees are the ordered ones, so their order cannot count", () => {
  const ordered = loadTreebank(join(folder, "en_ewt-ud-dev.conllu"));
  assert.equal(dev.length, 2001);
  dev.forEach(({ tree }, at) => assert.deepEqual(tree, ordered[at].tree));
});

Deno.test("a model of a twelfth of the train split reaches the targets", () => {
  const train = loadTreebank(join(folder, "en_ewt-ud-train.conllu.gz"));
  const baseModels = withProgress(fitBaseModels(train.filter((_, at) => at % 12 === 0)));
  const file = treebankFile(baseModels, withProgress(fitRanker(baseModels, true)));
  const options = optionsOf(readTreebankModel(file));
  const results = dev.map((one) => resultOf(one, options));
  const fragments = results.filter(({ complete }) => !complete);
  assert.deepEqual(results.filter(({ relaxed }) => relaxed === ""), []);
  assert.ok(fragments.length <= 0.09 * results.length, `${fragments.length} fragmentary`);
  assert.ok(bleuOf(results, "glued") >= 79.5, `BLEU ${bleuOf(results, "glued")}`);
  assert.ok(bleuOf(fragments, "glued") >= bleuOf(fragments, "greedy") + 4);
});
