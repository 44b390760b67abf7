/** `:draft`: a domain from a file of examples, which is then loaded with the file's rows. */
import { join, parse } from "node:path";
import { type Fault, printFault } from "../../../lib/diagnostics/errors.ts";
import type { Progress } from "../../../lib/diagnostics/progress.ts";
import type { Draft } from "../../../lib/draft/draft.ts";
import { draftInto } from "../../drafting.ts";
import { FOLDER_FILES } from "../../input/folder.ts";
import { hint, remark, warning } from "../../view/block.ts";
import { pathOf } from "../home.ts";
import { required } from "../operands.ts";
import type { Session } from "../session.ts";
import { sourceOf } from "../workspace.ts";
import { loadBatch } from "./tables.ts";

/** How many of the examples that were passed over are shown. */
const SHOWN = 5;
/** How many milliseconds pass between reports of progress. */
const PAUSE = 5_000;

export async function draft(session: Session, argument: string): Promise<void> {
  const force = /\s--force(?=\s|$)/.test(argument);
  const [path, ...flags] = required(argument, "a file of examples").replace(
    /\s+--force(?=\s|$)/,
    "",
  )
    .split(/\s+(--(?:out|domain|sheet))[\s=]+/).map(pathOf);
  const [given, base, sheet] = ["--out", "--domain", "--sheet"].map((flag) =>
    flags.find((_, at) => flags[at - 1] === flag)
  );
  const out = given ?? join(parse(path).dir, parse(path).name);
  const warn = (fault: Fault): void => session.print(warning(printFault(fault)));
  let hasRows = false;
  const finish = async (work: Generator<Progress, Draft>): Promise<Draft> => {
    for (let told = Date.now();; await session.pause()) {
      const { done, value } = work.next();
      if (done) {
        return hasRows = value.domain.record !== undefined || value.alignment.texts === 0, value;
      }
      if (Date.now() - told < PAUSE) continue;
      told = Date.now();
      session.print(remark(`${value.stage}: ${value.done} of ${value.total}`));
    }
  };
  const { passed, summary } = await draftInto(
    { path, out, base, force, batch: { sheet, warn } },
    finish,
  );
  for (const fault of passed.slice(0, SHOWN)) {
    warn({ ...fault, message: `passed over: ${fault.message}` });
  }
  const stale = Object.values(FOLDER_FILES).map((name) => sourceOf(join(out, name)));
  await session.change({ domain: sourceOf(out) }, stale);
  session.result = undefined;
  session.print(
    ...summary.map((line) => remark(line)),
    hint(
      `\`:facts\` lists the wordings · ${join(out, FOLDER_FILES.domain)} reloads when it is saved`,
    ),
  );
  if (hasRows) await loadBatch(session, { path, sheet });
}
