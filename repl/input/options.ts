/** The flags that every generating command shares, and the files that they name. */
import { DIALECTS } from "../../lib/plan/definition.ts";
import type { Compiled } from "../../lib/store/compiled.ts";
import { oneOf } from "../command.ts";
import { warn } from "../output/streams.ts";
import { type BatchOptions, SOURCES } from "./batch.ts";
import { loadDomain } from "./domain.ts";
import { loadModel, loadRules } from "./style.ts";
import { type Read, readText } from "./text.ts";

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

export interface OptionFlags {
  readonly domain?: string;
  readonly rules?: readonly string[];
  readonly model?: string;
  readonly seed?: string;
  readonly dialect?: string;
}

export function loadOptions(
  { domain, rules, model, seed, dialect }: OptionFlags,
  read: Read = readText,
): Compiled {
  return {
    dialect: dialect === undefined ? undefined : oneOf("dialect", dialect, DIALECTS),
    ...loadDomain(domain, read),
    ...rules && { rules: loadRules(rules, read) },
    ...model !== undefined && { ranker: loadModel(model, read) },
    seed,
  };
}
