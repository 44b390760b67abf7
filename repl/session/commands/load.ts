/** `:load`, `:pick`, and the reloading of files that are saved. */
import { statSync } from "node:fs";
import { extname } from "node:path";

import { type Fault, isSyndetonError, printFault } from "../../../lib/diagnostics/errors.ts";
import { isObject } from "../../../lib/diagnostics/objects.ts";
import { type Item, itemsIn } from "../../input/batch.ts";
import { BUILTIN_DOMAIN } from "../../input/domain.ts";
import { fileError, readText } from "../../input/text.ts";
import { type Block, hint, numeral, remark, text, warning } from "../../view/block.ts";
import { counted, faint, span } from "../../view/line.ts";
import { viewAlternative } from "../../view/result.ts";
import { viewWritten } from "../../view/stages.ts";
import { pathOf } from "../home.ts";
import { marked } from "../marking.ts";
import { numberOf, operandsOf, required } from "../operands.ts";
import { type Batch, Refusal, type Session } from "../session.ts";
import { nameOfSource, sourceOf } from "../workspace.ts";
import { grammar } from "./grammar.ts";
import { say, sayAgain, showMore } from "./say.ts";
import { open } from "./workspaces.ts";

type Kind = "domain" | "rules" | "model" | "grammar" | "workspace" | "batch";

const BUILTIN_RULES = "builtin";
const PAGE = 10;
const KINDS: ReadonlyMap<string, Kind> = new Map([
  [BUILTIN_DOMAIN, "domain"],
  [BUILTIN_RULES, "rules"],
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
  if (path === BUILTIN_DOMAIN || path === BUILTIN_RULES) return KINDS.get(path)!;
  try {
    statSync(path);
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

async function read(session: Session, { items, rest }: Batch, count: number): Promise<void> {
  while (items.length < count) {
    const { done, value } = await rest.next();
    if (done) return;
    items.push(value);
    await session.pause();
  }
}

function batchOf(session: Session, path: string, sheet: string | undefined): Batch {
  const { domain } = session.setup.settings;
  const warn = (fault: Fault): void => session.print(warning(printFault(fault)));
  return { path, sheet, domain, items: [], rest: itemsIn(path, domain, { sheet, warn }), shown: 0 };
}

/** The loaded file, read again if the domain has changed, since that says how to read it. */
async function currentBatch(session: Session, batch: Batch): Promise<Batch> {
  if (batch.domain === session.setup.settings.domain) return batch;
  await batch.rest.return?.();
  return session.batch = { ...batchOf(session, batch.path, batch.sheet), shown: batch.shown };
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

async function showItems(session: Session, loaded: Batch, count: number): Promise<void> {
  const batch = await currentBatch(session, loaded);
  const last = batch.shown + count;
  await read(session, batch, last + 1);
  for (const item of batch.items.slice(batch.shown, last)) {
    session.print(...await viewItem(session, item, batch.shown + 1));
    batch.shown++;
  }
  const rest = batch.items.length > batch.shown ? "`:more` for more" : `${batch.shown} in all`;
  session.print(hint(`${rest} · \`:pick N\` takes one up`));
}

async function takeUp(session: Session, item: Item): Promise<void> {
  const plan = item.plan();
  if (!plan) throw new Refusal("that row has nothing to say");
  session.print(viewWritten(plan));
  await say(session, plan);
}

async function loadBatch(session: Session, path: string, sheet: string | undefined): Promise<void> {
  const batch = batchOf(session, path, sheet);
  await read(session, batch, 2);
  if (batch.items.length === 0) throw new Refusal(`${path} holds no plans or rows`, 0);
  await session.batch?.rest.return?.();
  session.batch = batch;
  if (batch.items.length === 1) return takeUp(session, batch.items[0]);
  session.listing = "batch";
  await showItems(session, batch, PAGE);
}

export async function load(session: Session, argument: string): Promise<void> {
  const [path, sheet] = required(argument, "a file").split(/\s+--sheet[\s=]+/).map(pathOf);
  const kind = kindOf(path);
  if (kind === "batch") return loadBatch(session, path, sheet);
  if (kind === "grammar") return grammar(session, argument);
  if (kind === "workspace") return open(session, argument);
  const source = sourceOf(path, kind === "domain" ? BUILTIN_DOMAIN : BUILTIN_RULES);
  const others = (session.workspace.rules ?? [BUILTIN_RULES]).filter((one) => one !== source);
  await session.change({ [kind]: kind === "rules" ? [...others, source] : source }, [source]);
  const { settings: { domain }, rules } = session.setup;
  if (kind === "domain") {
    const watched = source === BUILTIN_DOMAIN ? "" : " It reloads when it is saved.";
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

export async function pick(session: Session, argument: string): Promise<void> {
  const [operand] = operandsOf(required(argument, "the number of a plan or a row"), 1);
  const number = numberOf(operand ?? { text: argument, offset: 0 });
  if (!session.batch) throw new Refusal("no file of plans or rows is loaded; :load one first");
  const batch = await currentBatch(session, session.batch);
  await read(session, batch, number);
  if (number > batch.items.length) throw new Refusal(`the file has only ${batch.items.length}`, 0);
  await takeUp(session, batch.items[number - 1]);
}

export function more(session: Session, argument: string): Promise<void> {
  const [count] = operandsOf(argument, 1).map(numberOf);
  return session.batch && session.listing === "batch"
    ? showItems(session, session.batch, count ?? PAGE)
    : showMore(session, count ?? session.workspace.preferences.n);
}

/** Loads again whatever has been saved, and shows its effect. If it is at fault, nothing changes. */
export async function reload(session: Session): Promise<void> {
  const saved = session.savedFiles();
  if (saved.length === 0) return;
  await session.change({}, saved);
  session.print(
    remark(`Reloaded ${saved.map(nameOfSource).join(", ")}.`),
    ...saved.includes(session.workspace.domain ?? "") ? viewDomainWarnings(session) : [],
  );
  if (!session.batch || session.listing === "result") return sayAgain(session);
  [session.result, session.batch.shown] = [undefined, 0];
  await showItems(session, session.batch, PAGE);
}
