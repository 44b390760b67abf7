/** The flags that every generating command shares, and the files that they name. */
import { combineFiles, readRuleFile } from "../../lib/rules/notation.ts";
import type { RuleSet } from "../../lib/rules/rule.ts";
import { builtinFile } from "../../lib/rules/builtin.ts";
import type { Model } from "../../lib/pipeline/options.ts";
import { DIALECTS } from "../../lib/plan/definition.ts";
import { ModelError } from "../../lib/diagnostics/errors.ts";
import type { Compiled } from "../../lib/store/compiled.ts";
import { readModel } from "../../lib/store/model.ts";
import { oneOf } from "../command.ts";
import { warn } from "../output/streams.ts";
import { type BatchOptions, SOURCES } from "./batch.ts";
import { readJson } from "./document.ts";
import { loadDomain } from "./domain.ts";
import { nameOf, type Read, readText } from "./text.ts";

export const OPTION_FLAGS = {
  domain: { type: "string" },
  rules: { type: "string", multiple: true },
  model: { type: "string" },
  seed: { type: "string" },
  dialect: { type: "string" },
} as const;

export const BATCH_FLAGS = { from: { type: "string" }, sheet: { type: "string" } } as const;

export function batchOptionsOf({ from, sheet }: { from?: string; sheet?: string }): BatchOptions {
  return { from: from === undefined ? from : oneOf("kind of input", from, SOURCES), sheet, warn };
}

interface OptionFlags {
  readonly domain?: string;
  readonly rules?: readonly string[];
  readonly model?: string;
  readonly seed?: string;
  readonly dialect?: string;
}

/** The word `builtin` names the built-in rules. */
export function loadRules(paths: readonly string[], read: Read = readText): RuleSet {
  return combineFiles(
    paths.map((path) =>
      path === "builtin" ? builtinFile() : readRuleFile(read(path), nameOf(path))
    ),
  );
}

export function loadModelJson(path: string, read: Read = readText): unknown {
  return readJson(read(path), { file: nameOf(path) }, (fault) => new ModelError(fault)).value;
}

export function loadModel(path: string, read: Read = readText): Model {
  return readModel(loadModelJson(path, read), nameOf(path));
}

export function loadOptions({ domain, rules, model, seed, dialect }: OptionFlags): Compiled {
  return {
    dialect: dialect === undefined ? undefined : oneOf("dialect", dialect, DIALECTS),
    ...loadDomain(domain),
    ...rules && { rules: loadRules(rules) },
    ...model !== undefined && { ranker: loadModel(model) },
    seed,
  };
}
