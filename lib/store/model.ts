/** Model files, of either kind that `train` writes. */
import { readPlanRanker } from "../induce/ranker/model.ts";
import type { Model, Ranker } from "../pipeline/options.ts";
import { ModelError } from "../source/errors.ts";
import type { Fields } from "../source/objects.ts";
import { checkVersion } from "../source/version.ts";
import { readTreebankRanker } from "../treebank/model.ts";

const READERS: ReadonlyMap<unknown, (fields: Fields, file: string | undefined) => Model> = new Map([
  // Keep one kind a line.
  ["plans", readPlanRanker],
  ["treebank", readTreebankRanker],
]);

export function readModel(json: unknown, file?: string): Model {
  const fields = checkVersion(json, "syndeton-model", 1, file);
  const read = READERS.get(fields.kind);
  if (read) return read(fields, file);
  throw new ModelError({ message: `unknown kind of model "${String(fields.kind)}"`, file });
}

/** The ranker in a model that `train` made, for `options.ranker`. */
export function loadModel(json: unknown): Ranker {
  return readModel(json);
}
