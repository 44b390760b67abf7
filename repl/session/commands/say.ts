/** A plan's alternatives: the first few, and `:more`. */

import { printPlan, readPlan } from "../../../lib/plan/notation.ts";
import type { Plan } from "../../../lib/plan/plan.ts";
import { isSyndetonError } from "../../../lib/diagnostics/errors.ts";
import { hint, warning } from "../../view/block.ts";
import { counted } from "../../view/line.ts";
import { printTime, viewAlternative } from "../../view/result.ts";
import { marked } from "../marking.ts";
import { Refusal, type Result, type Session } from "../session.ts";

/** A plan becomes the last one only once it has given a text. */
async function takeUp(session: Session, plan: Plan): Promise<Result> {
  const result = await session.generate(plan);
  session.result = result;
  session.remember({ plan: printPlan(plan) });
  return result;
}

/** The last plan's alternatives. A session that has had to start again works them out anew. */
export async function resultOf(session: Session): Promise<Result> {
  const { result, workspace: { plan } } = session;
  if (plan === undefined) throw new Refusal("there is no plan yet; type one first");
  return result ?? await takeUp(session, readPlan(plan));
}

/** Shows each alternative as it comes. */
async function show(session: Session, result: Result, count: number): Promise<void> {
  for (const last = result.shown + count; result.shown < last;) {
    await session.pull(result, result.shown + 1);
    const next = result.found[result.shown];
    if (!next) return;
    const text = await session.finish(marked(next, result.settings));
    session.print(...viewAlternative(text, ++result.shown, result.found[0].text.text));
  }
}

/** `start` is when the work began, if it began earlier. */
export async function showMore(
  session: Session,
  count: number,
  start: number = performance.now(),
): Promise<void> {
  const result = await resultOf(session);
  await show(session, result, count);
  const time = printTime(performance.now() - start);
  await session.pull(result, result.shown + 1);
  const rest = result.found.length > result.shown
    ? "`:more` for more"
    : `${counted(result.shown, "text")} in all`;
  session.print(hint(`${time} · ${rest} · \`:why${result.shown > 1 ? " N" : ""}\` explains`));
}

/** `picked` is the plan's number in the loaded file, if it is from there. */
export async function say(session: Session, plan: Plan, picked?: number): Promise<void> {
  const start = performance.now();
  await takeUp(session, plan);
  const { table } = session.workspace;
  if (table) session.remember({ table: { ...table, picked } });
  session.listing = "result";
  await showMore(
    session,
    session.workspace.preferences.n,
    start,
  );
}

/**
 * After a change, works the last plan out again, and shows its best text if that is another now.
 * If it no longer fits, it waits for a change that mends it.
 */
export async function sayAgain(session: Session): Promise<void> {
  const [{ plan }, before] = [session.workspace, session.result?.found[0].text.text];
  session.result = undefined;
  if (plan === undefined) return;
  try {
    const result = await takeUp(session, readPlan(plan));
    if (result.found[0].text.text === before) return;
    session.listing = "result";
    await show(session, result, 1);
  } catch (error) {
    if (!isSyndetonError(error)) throw error;
    if (before !== undefined) {
      session.print(warning(`the last plan no longer fits: ${error.message}`));
    }
  }
}
