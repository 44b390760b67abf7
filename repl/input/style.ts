/** Files of rules, and models. */
import { ModelError } from "../../lib/diagnostics/errors.ts";
import type { Model } from "../../lib/pipeline/options.ts";
import { rulesOf } from "../../lib/rules/builtin.ts";
import { readRuleFile } from "../../lib/rules/notation.ts";
import type { RuleSet } from "../../lib/rules/rule.ts";
import { readModel } from "../../lib/store/model.ts";
import { readJson } from "./document.ts";
import { nameOf, type Read, readText } from "./text.ts";

/** The word `builtin` names the built-in rules. */
export function loadRules(paths: readonly string[], read: Read = readText): RuleSet {
  return rulesOf(
    paths.map((path) => path === "builtin" ? path : readRuleFile(read(path), nameOf(path))),
  );
}

export function loadModelJson(path: string, read: Read = readText): unknown {
  return readJson(read(path), { file: nameOf(path) }, (fault) => new ModelError(fault)).value;
}

export function loadModel(path: string, read: Read = readText): Model {
  return readModel(loadModelJson(path, read), nameOf(path));
}
