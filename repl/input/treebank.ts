/** CoNLL-U files, and what it takes to realize their trees. */
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { readSentence, readTreebank, type TreebankSentence } from "../../lib/formats/conllu.ts";
import { ModelError, type Place } from "../../lib/diagnostics/errors.ts";
import { checkVersion } from "../../lib/diagnostics/version.ts";
import { formOfTree } from "../../lib/english/dependencies/convert.ts";
import { treebankEnglish } from "../../lib/treebank/grammar.ts";
import { readTreebankModel, type TreebankModel } from "../../lib/treebank/model.ts";
import { optionsOf, treebankOracle } from "../../lib/treebank/realization.ts";
import type { FormInput, Realizer } from "./forms.ts";
import { loadModelJson } from "./style.ts";
import { fileError, nameOf, readText } from "./text.ts";

function readGzipped(path: string): string {
  try {
    return new TextDecoder().decode(gunzipSync(readFileSync(path)));
  } catch (error) {
    throw fileError(path, error);
  }
}

/** A whole treebank, which may be gzipped. */
export function loadTreebank(path: string): TreebankSentence[] {
  return readTreebank(/\.gz$/i.test(path) ? readGzipped(path) : readText(path), nameOf(path));
}

export function treeInput(lines: readonly string[], place: Place): FormInput {
  return {
    tree: true,
    read: () => formOfTree(readSentence(lines, place).tree),
    place: () => place,
    sentence: () => readSentence(lines, place).words.join(" "),
  };
}

function loadTreebankModel(path: string): TreebankModel {
  const file = nameOf(path);
  const fields = checkVersion(loadModelJson(path), "syndeton-model", 1, file);
  if (fields.kind === "treebank") return readTreebankModel(fields, file);
  throw new ModelError({ message: "trees need a model that was trained on a treebank", file });
}

export function treeRealizer(model: string | undefined): Realizer {
  return {
    grammar: treebankEnglish(),
    options: optionsOf(model === undefined ? undefined : loadTreebankModel(model)),
    oracle: treebankOracle,
  };
}
