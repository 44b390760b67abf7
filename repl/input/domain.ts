/** The domain that `--domain` names: a built-in one, YAML, JSON, a compiled file or a folder. */
import { existsSync } from "node:fs";
import { INSIGHTS_RANKER, insightsDomain } from "../../lib/describe/domain.ts";
import { compileDomain } from "../../lib/lexicalize/compile.ts";
import { BUILTIN } from "../../lib/pipeline/builtin.ts";
import { DomainError, type Fault } from "../../lib/diagnostics/errors.ts";
import type { Fields } from "../../lib/diagnostics/objects.ts";
import { didYouMean } from "../../lib/diagnostics/suggest.ts";
import { type Compiled, isCompiled, readCompiled } from "../../lib/store/compiled.ts";
import { readModel } from "../../lib/store/model.ts";
import { duplicateIn, readJson, readYaml } from "./document.ts";
import { type Folder, folderAt } from "./folder.ts";
import { loadModelJson, loadRules } from "./style.ts";
import { FileError, nameOf, type Read, readText } from "./text.ts";

export const BUILTIN_DOMAIN = "restaurants";
export const INSIGHTS_DOMAIN = "insights";
export const BUILTIN_DOMAINS: readonly string[] = [BUILTIN_DOMAIN, INSIGHTS_DOMAIN];

export interface DomainFiles extends Compiled {
  /** The JSON of its model. */
  readonly model?: unknown;
  /** Those of its files that a person may have edited, as they stand. */
  readonly texts?: { readonly domain?: string; readonly rules?: string };
}

function loadFolder({ domain, rules, model }: Folder, read: Read): DomainFiles {
  const loaded = loadDomainFiles(domain, read);
  const json = model === undefined ? undefined : loadModelJson(model, read);
  return {
    ...loaded,
    ...rules !== undefined &&
      { rules: loadRules([rules], read), texts: { ...loaded.texts, rules: read(rules) } },
    ...model !== undefined && { ranker: readModel(json, model), model: json },
  };
}

/** The domain, and if it is a compiled one or a folder, the rules and model that came with it. */
export function loadDomain(path?: string, read?: Read): Compiled {
  const { model: _, texts: __, ...options } = loadDomainFiles(path, read);
  return options;
}

export function loadDomainFiles(path: string = BUILTIN_DOMAIN, read: Read = readText): DomainFiles {
  if (path === BUILTIN_DOMAIN) return { domain: BUILTIN.domain() };
  if (path === INSIGHTS_DOMAIN) return { domain: insightsDomain(), ranker: INSIGHTS_RANKER };
  const folder = folderAt(path, read);
  if (folder) return loadFolder(folder, read);
  const hint = path === "-" || existsSync(path) ? "" : didYouMean(path, BUILTIN_DOMAINS);
  if (hint !== "" && !/[./]/.test(path)) throw new FileError(path, `no such domain${hint}`);
  const [text, file] = [read(path), nameOf(path)];
  const fail = (fault: Fault): Error => new DomainError(fault);
  const json = /\.json$/i.test(path);
  const { value, locate } = json ? readJson(text, { file }, fail) : readYaml(text, file, fail);
  if (isCompiled(value)) return { ...readCompiled(value, file), model: (value as Fields).model };
  const duplicate = json && duplicateIn(text, file);
  if (duplicate) throw fail(duplicate);
  return { domain: compileDomain(value, locate), texts: json ? {} : { domain: text } };
}
