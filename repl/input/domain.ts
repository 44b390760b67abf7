/** The domain that `--domain` names: a built-in one, YAML, JSON, or a compiled file. */
import { existsSync } from "node:fs";
import { INSIGHTS_RANKER, insightsDomain } from "../../lib/describe/domain.ts";
import { compileDomain } from "../../lib/lexicalize/compile.ts";
import { BUILTIN } from "../../lib/pipeline/builtin.ts";
import { DomainError, type Fault } from "../../lib/diagnostics/errors.ts";
import { didYouMean } from "../../lib/diagnostics/suggest.ts";
import { type Compiled, isCompiled, readCompiled } from "../../lib/store/compiled.ts";
import { duplicateIn, readJson, readYaml } from "./document.ts";
import { FileError, nameOf, type Read, readText } from "./text.ts";

export const BUILTIN_DOMAIN = "restaurants";
export const INSIGHTS_DOMAIN = "insights";
export const BUILTIN_DOMAINS: readonly string[] = [BUILTIN_DOMAIN, INSIGHTS_DOMAIN];

/** The domain, and if it is a compiled one, the rules and model that came with it. */
export function loadDomain(path: string = BUILTIN_DOMAIN, read: Read = readText): Compiled {
  if (path === BUILTIN_DOMAIN) return { domain: BUILTIN.domain() };
  if (path === INSIGHTS_DOMAIN) return { domain: insightsDomain(), ranker: INSIGHTS_RANKER };
  const hint = path === "-" || existsSync(path) ? "" : didYouMean(path, BUILTIN_DOMAINS);
  if (hint !== "" && !/[./]/.test(path)) throw new FileError(path, `no such domain${hint}`);
  const [text, file] = [read(path), nameOf(path)];
  const fail = (fault: Fault): Error => new DomainError(fault);
  const { value, locate } = /\.json$/i.test(path)
    ? readJson(text, { file }, fail)
    : readYaml(text, file, fail);
  if (isCompiled(value)) return readCompiled(value, file);
  const duplicate = /\.json$/i.test(path) && duplicateIn(text, file);
  if (duplicate) throw fail(duplicate);
  return { domain: compileDomain(value, locate) };
}
