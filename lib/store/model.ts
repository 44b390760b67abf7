/** Model files, of either kind that `train` writes. */
import { readPlanRanker } from "../learn/ranker/model.ts";
import type { Model, Ranker } from "../pipeline/options.ts";
import { ModelError } from "../diagnostics/errors.ts";
import type { Fields } from "../diagnostics/objects.ts";
import { checkVersion } from "../diagnostics/version.ts";
import { readTreebankRanker } from "../treebank/model.ts";

function fieldsOf(json: unknown, file: string | undefined): Fields {
  const fields = checkVersion(json, "syndeton-model", 1, file);
  if (fields.kind === "plans" || fields.kind === "treebank") return fields;
  throw new ModelError({ message: `unknown kind of model "${String(fields.kind)}"`, file });
}

export function readModel(json: unknown, file?: string): Model {
  const fields = fieldsOf(json, file);
  return fields.kind === "plans" ? readPlanRanker(fields, file) : readTreebankRanker(fields, file);
}

/** A model that may stand in a compiled domain. Edge bundles hold no reader for the other kind. */
export function readPlanModel(json: unknown, file?: string): Model {
  const fields = fieldsOf(json, file);
  if (fields.kind === "plans") return readPlanRanker(fields, file);
  const message = "a treebank model is too large for the edge; use one fitted to pairs";
  throw new ModelError({ message, file });
}

/** The ranker in a model that `train` made, for `options.ranker`. */
export function loadModel(json: unknown): Ranker {
  return readModel(json);
}
