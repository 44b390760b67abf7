/** `:load`, and the reloading of files that are saved. */
import { statSync } from "node:fs";
import { dirname, extname, join } from "node:path";

import { printFault } from "../../../lib/diagnostics/errors.ts";
import { isObject } from "../../../lib/diagnostics/objects.ts";
import { BUILTIN_DOMAINS } from "../../input/domain.ts";
import { FOLDER_FILES } from "../../input/folder.ts";
import { fileError, readText } from "../../input/text.ts";
import { type Block, remark, warning } from "../../view/block.ts";
import { counted } from "../../view/line.ts";
import { pathOf } from "../home.ts";
import { required } from "../operands.ts";
import type { Session } from "../session.ts";
import { nameOfSource, sourceOf } from "../workspace.ts";
import { grammar } from "./grammar.ts";
import { sayAgain } from "./say.ts";
import { loadBatch, showAgain } from "./tables.ts";
import { open } from "./workspaces.ts";

type Kind = "domain" | "rules" | "model" | "grammar" | "workspace" | "batch";

const BUILTIN_RULES = "builtin";
const KINDS: ReadonlyMap<string, Kind> = new Map([
  [".yaml", "domain"],
  [".yml", "domain"],
  [".rules", "rules"],
  [".xml", "grammar"],
  [".grammar", "grammar"],
  ["syndeton-compiled", "domain"],
  ["syndeton-model", "model"],
  ["syndeton-workspace", "workspace"],
]);

/** By a file's ending, and for JSON by what it holds. */
function kindOf(path: string): Kind {
  if (BUILTIN_DOMAINS.includes(path)) return "domain";
  if (path === BUILTIN_RULES) return "rules";
  try {
    if (statSync(path).isDirectory()) return "domain";
  } catch (error) {
    throw fileError(path, error);
  }
  const ending = extname(path).toLowerCase();
  if (ending !== ".json") return KINDS.get(ending) ?? "batch";
  const source = readText(path);
  try {
    const json: unknown = JSON.parse(source);
    if (!isObject(json)) return "batch";
    return KINDS.get(String(json.format)) ?? (isObject(json.facts) ? "domain" : "batch");
  } catch {
    // Whichever reader gets it will say where it is broken.
    return source.includes('"facts"') ? "domain" : "batch";
  }
}

export function viewDomainWarnings({ setup }: Session): Block[] {
  return setup.settings.domain.warnings.map((fault) => warning(printFault(fault)));
}

export async function load(session: Session, argument: string): Promise<void> {
  const [path, ...flags] = required(argument, "a file").split(/\s+(--sheet|--group-by)[\s=]+/).map(
    pathOf,
  );
  const [sheet, groupBy] = ["--sheet", "--group-by"].map((flag) =>
    flags.find((_, at) => flags[at - 1] === flag)
  );
  const kind = kindOf(path);
  if (kind === "batch") return loadBatch(session, { path, sheet, groupBy });
  if (kind === "grammar") return grammar(session, argument);
  if (kind === "workspace") return open(session, argument);
  const source = sourceOf(path, ...kind === "domain" ? BUILTIN_DOMAINS : [BUILTIN_RULES]);
  const others = (session.workspace.rules ?? [BUILTIN_RULES]).filter((one) => one !== source);
  await session.change({ [kind]: kind === "rules" ? [...others, source] : source }, [
    source,
    ...Object.values(FOLDER_FILES).map((name) => join(source, name)),
  ]);
  const { settings: { domain }, rules } = session.setup;
  if (kind === "domain") {
    const watched = BUILTIN_DOMAINS.includes(source) ? "" : " It reloads when it is saved.";
    session.print(
      remark(`${path}: ${counted(domain.entries.size, "fact")}.${watched}`),
      ...viewDomainWarnings(session),
    );
    // The last plan was for another domain, and it is no fault if it does not fit this one.
    session.result = undefined;
  } else if (kind === "rules") {
    session.print(remark(`With ${path} there are ${counted(rules.length, "rule")}.`));
  } else session.print(remark(`${path} now ranks the texts.`));
  await sayAgain(session);
}

/** Loads again whatever has been saved, and shows its effect. If it is at fault, nothing changes. */
export async function reload(session: Session): Promise<void> {
  const saved = session.savedFiles();
  if (saved.length === 0) return;
  await session.change({}, saved);
  session.print(
    remark(`Reloaded ${saved.map(nameOfSource).join(", ")}.`),
    ...saved.some((path) => [path, dirname(path)].includes(session.workspace.domain!))
      ? viewDomainWarnings(session)
      : [],
  );
  await showAgain(session);
}
