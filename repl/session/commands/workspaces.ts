/** `:save` and `:open`. */
import { existsSync } from "node:fs";
import { makeIds } from "../../../lib/pipeline/ids.ts";
import { readPlan } from "../../../lib/plan/notation.ts";
import { didYouMean } from "../../../lib/diagnostics/suggest.ts";
import { FileError, readText } from "../../input/text.ts";
import { isSameFile } from "../../output/file.ts";
import { hint, remark, warning } from "../../view/block.ts";
import { counted } from "../../view/line.ts";
import { viewWritten } from "../../view/stages.ts";
import { pathOf, workspaceNames, workspacePath } from "../home.ts";
import { withoutForce } from "../operands.ts";
import { Refusal, type Session } from "../session.ts";
import { nameOfSource, type Workspace } from "../workspace.ts";
import { sayAgain } from "./say.ts";
import { more } from "./tables.ts";

function summarize({ domain = "restaurants", table, facts, taught, off }: Workspace): string {
  const lessons = Object.keys(taught).length;
  return [
    nameOfSource(domain),
    table && nameOfSource(table.path),
    facts.length > 0 && `${counted(facts.length, "wording")} given`,
    lessons > 0 && `${counted(lessons, "rule")} taught`,
    off.length > 0 && `${counted(off.length, "rule")} off`,
  ].filter(Boolean).join(", ");
}

/** A name that no workspace has. With a seed, the same one comes first each time. */
function freshName({ home, workspace }: Session): string {
  const [nextId, taken] = [makeIds(workspace.preferences.seed), workspaceNames(home)];
  for (;;) {
    const name = nextId();
    if (!taken.includes(name)) return name;
  }
}

export async function save(session: Session, argument: string): Promise<void> {
  const { writeWorkspace } = await import("../workspace_file.ts");
  const [typed, forced] = withoutForce(argument);
  const name = pathOf(typed) || (session.name ?? freshName(session));
  const path = workspacePath(session.home, name);
  const own = session.name !== undefined &&
    isSameFile(path, workspacePath(session.home, session.name));
  writeWorkspace(path, session.workspace, forced || own);
  session.name = name;
  session.print(remark(`Saved to ${path}.`), hint(`\`:open ${name}\` brings it back.`));
}

function differs(path: string, copy: string): boolean {
  try {
    return readText(path) !== copy;
  } catch (error) {
    if (error instanceof FileError) return false;
    throw error;
  }
}

export async function open(session: Session, argument: string): Promise<void> {
  const [name, names] = [pathOf(argument), workspaceNames(session.home)];
  if (name === "") {
    return session.print(
      names.length > 0 ? remark(names.join("  ")) : hint("None yet: `:save` makes one."),
    );
  }
  const path = workspacePath(session.home, name);
  if (!existsSync(path)) throw new Refusal(`no workspace "${name}"${didYouMean(name, names)}`, 0);
  const { readWorkspace } = await import("../workspace_file.ts");
  await session.adopt(readWorkspace(path));
  session.savedFiles();
  [session.name, session.result, session.listing] = [name, undefined, "result"];
  await session.batch?.rest.return?.();
  session.batch = undefined;
  const { files, plan, table } = session.workspace;
  session.print(
    remark(`Opened ${name}: ${summarize(session.workspace)}.`),
    ...Object.entries(files).filter(([path, copy]) => differs(path, copy)).map(([path]) =>
      warning(
        `${nameOfSource(path)} has changed since; the saved copy is in use until you :load it`,
      )
    ),
  );
  if (table && !existsSync(table.path)) {
    session.print(warning(`its table, ${nameOfSource(table.path)}, is no longer there`));
  } else if (table && !plan) {
    session.listing = "batch";
    return more(session, "");
  }
  if (plan) session.print(viewWritten(readPlan(plan)));
  await sayAgain(session);
}
