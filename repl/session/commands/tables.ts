/** A loaded file of plans or rows: its listing, `:pick` and `:more`. */
import { existsSync } from "node:fs";
import { type Fault, isSyndetonError, printFault } from "../../../lib/diagnostics/errors.ts";
import { printPlan } from "../../../lib/plan/notation.ts";
import { type Item, itemsIn } from "../../input/batch.ts";
import { type Block, hint, numeral, text, warning } from "../../view/block.ts";
import { faint, span } from "../../view/line.ts";
import { viewAlternative } from "../../view/result.ts";
import { viewWritten } from "../../view/stages.ts";
import { marked } from "../marking.ts";
import { numberOf, operandsOf, required } from "../operands.ts";
import { type Batch, Refusal, type Session } from "../session.ts";
import { nameOfSource, sourceOf, type Table } from "../workspace.ts";
import { say, sayAgain, showMore } from "./say.ts";

const PAGE = 10;

async function read(session: Session, { items, rest }: Batch, count: number): Promise<void> {
  while (items.length < count) {
    const { done, value } = await rest.next();
    if (done) return;
    items.push(value);
    await session.pause();
  }
}

function batchOf(session: Session, { path, sheet, groupBy }: Table): Batch {
  const { domain } = session.setup.settings;
  const warn = (fault: Fault): void => session.print(warning(printFault(fault)));
  const rest = itemsIn(nameOfSource(path), domain, { sheet, groupBy, warn, reporting: true });
  return { domain, items: [], rest, shown: 0 };
}

/** The loaded file, read again if the domain has changed, since that says how to read it. */
async function currentBatch(session: Session): Promise<Batch> {
  const { batch, workspace: { table } } = session;
  if (!table) throw new Refusal("no file of plans or rows is loaded; :load one first");
  if (batch?.domain === session.setup.settings.domain) return batch;
  await batch?.rest.return?.();
  return session.batch = { ...batchOf(session, table), shown: batch?.shown ?? 0 };
}

/** One bad item does not stop the others. */
async function viewItem(session: Session, item: Item, number: number): Promise<Block[]> {
  try {
    const plan = item.plan();
    if (!plan) return [text([faint("(nothing to say)")], numeral(number))];
    const [best] = (await session.generate(plan)).found;
    return viewAlternative({
      ...await session.finish(marked(best, session.setup.settings)),
      rules: [],
    }, number);
  } catch (error) {
    if (!isSyndetonError(error)) throw error;
    const fault = error.line === undefined ? { ...item.locate(), message: error.message } : error;
    return [text([span("✗ ", "error"), span(printFault(fault))], numeral(number))];
  }
}

async function showItems(session: Session, count: number): Promise<void> {
  const batch = await currentBatch(session);
  const last = batch.shown + count;
  await read(session, batch, last + 1);
  for (const item of batch.items.slice(batch.shown, last)) {
    session.print(...await viewItem(session, item, batch.shown + 1));
    batch.shown++;
  }
  const rest = batch.items.length > batch.shown ? "`:more` for more" : `${batch.shown} in all`;
  session.print(hint(`${rest} · \`:pick N\` takes one up`));
}

async function takeUp(session: Session, { items }: Batch, picked: number): Promise<void> {
  const plan = items[picked - 1].plan();
  if (!plan) throw new Refusal("that row has nothing to say");
  session.print(viewWritten(plan));
  await say(session, plan, picked);
}

export async function loadBatch(session: Session, given: Table): Promise<void> {
  const table = { ...given, path: sourceOf(given.path) };
  const batch = batchOf(session, table);
  await read(session, batch, 2);
  if (batch.items.length === 0) throw new Refusal(`${given.path} holds no plans or rows`, 0);
  await session.batch?.rest.return?.();
  session.batch = batch;
  session.remember({ table });
  if (batch.items.length === 1) return takeUp(session, batch, 1);
  session.listing = "batch";
  await showItems(session, PAGE);
}

export async function pick(session: Session, argument: string): Promise<void> {
  const [operand] = operandsOf(required(argument, "the number of a plan or a row"), 1);
  const number = numberOf(operand ?? { text: argument, offset: 0 });
  const batch = await currentBatch(session);
  await read(session, batch, number);
  if (number > batch.items.length) throw new Refusal(`the file has only ${batch.items.length}`, 0);
  await takeUp(session, batch, number);
}

export function more(session: Session, argument: string): Promise<void> {
  const [count] = operandsOf(argument, 1).map(numberOf);
  return session.listing === "batch"
    ? showItems(session, count ?? PAGE)
    : showMore(session, count ?? session.workspace.preferences.n);
}

/** The row or report that the last plan came from, if it came from one. */
export async function pickedItem(session: Session): Promise<Item | undefined> {
  const { table } = session.workspace;
  if (table?.picked === undefined || !existsSync(table.path)) return undefined;
  const batch = await currentBatch(session);
  await read(session, batch, table.picked);
  return batch.items[table.picked - 1];
}

/** After a file has been saved, shows again what was last shown. A row's plan is worked out anew. */
export async function showAgain(session: Session): Promise<void> {
  if (session.batch && session.listing === "batch") {
    [session.result, session.batch.shown] = [undefined, 0];
    return showItems(session, PAGE);
  }
  const plan = (await pickedItem(session))?.plan();
  if (plan) session.remember({ plan: printPlan(plan) });
  await sayAgain(session);
}
