/** Runs what is typed, and turns whatever goes wrong into something to show. */
import { PlanCutter } from "../../lib/plan/batch.ts";
import { readPlan } from "../../lib/plan/notation.ts";
import { isSyndetonError } from "../../lib/diagnostics/errors.ts";
import { didYouMean } from "../../lib/diagnostics/suggest.ts";
import { FileError, readText } from "../input/text.ts";
import { GAP, hint } from "../view/block.ts";
import { offsetOf, viewError, viewFault } from "../view/fault.ts";
import { EXAMPLE, exampleOf, viewCommand, viewHelp, viewKeys } from "../view/help.ts";
import { COMMAND_NAMES, type CommandName, commandsFor } from "./catalogue.ts";
import { fact, facts } from "./commands/facts.ts";
import { grammar, parse, realize, word } from "./commands/grammar.ts";
import { load, reload, viewDomainWarnings } from "./commands/load.ts";
import { rules } from "./commands/rules.ts";
import { say } from "./commands/say.ts";
import { set } from "./commands/set.ts";
import { more, pick } from "./commands/tables.ts";
import { why } from "./commands/why.ts";
import { open, save } from "./commands/workspaces.ts";
import { callOf, entriesOf, type Entry } from "./entries.ts";
import { choiceOf, operandsOf } from "./operands.ts";
import type { Ending, Failure } from "./protocol.ts";
import { Interruption, Refusal, type Session } from "./session.ts";
import { vocabularyOf } from "./vocabulary.ts";
import type { Workspace } from "./workspace.ts";

type Handler = (session: Session, argument: string) => void | Promise<void>;

const DONE: Ending = { kind: "done" };

function help(session: Session, argument: string): void {
  const [operand] = operandsOf(argument.replace(":", " "), 1);
  const topic = operand && choiceOf("topic", operand, [...COMMAND_NAMES, "keys"]);
  const example = session.workspace.domain?.includes("/")
    ? exampleOf(vocabularyOf(session))
    : EXAMPLE;
  session.print(...!topic ? viewHelp(example) : topic === "keys" ? viewKeys() : viewCommand(topic));
}

const HANDLERS: Readonly<Record<Exclude<CommandName, "quit">, Handler>> = {
  more,
  why,
  fact,
  facts,
  rules,
  teach: async (session, argument) =>
    (await import("./commands/teach.ts")).teach(session, argument),
  draft: async (session, argument) =>
    (await import("./commands/draft.ts")).draft(session, argument),
  describe: async (session, argument) =>
    (await import("./commands/describe.ts")).describe(session, argument),
  parse,
  realize,
  word,
  grammar,
  load,
  pick,
  set,
  save,
  open,
  help,
};

/** Each command, and each plan, of what was typed. */
function piecesOf(typed: string): Entry[] {
  return entriesOf(typed).flatMap((entry) => {
    if (callOf(entry.text)) return [entry];
    const cutter = new PlanCutter();
    let offset = entry.offset;
    return [...entry.text.split("\n").flatMap((line) => cutter.add(line)), ...cutter.end()]
      .map(({ text }) => ({
        text: text.trim(),
        offset: offset = typed.indexOf(text.trim(), offset),
      }));
  });
}

function sourceText(file: string): string | undefined {
  try {
    return readText(file);
  } catch {
    return undefined;
  }
}

/** What to show for an error, and its offset in `typed` if that is where it lies. */
function explain(error: unknown, typed: string): Omit<Failure, "refused"> & { offset?: number } {
  if (error instanceof Refusal) return { blocks: [viewError(error.message)], offset: error.offset };
  if (error instanceof FileError) {
    const at = typed.indexOf(error.file);
    return { blocks: viewFault(error, undefined), offset: at < 0 ? undefined : at };
  }
  if (!isSyndetonError(error)) {
    const advice = hint("This is a fault in Syndeton, not in what you typed. The session goes on.");
    return { blocks: [viewError(String(error)), advice] };
  }
  if (error.file !== undefined) return { blocks: viewFault(error, sourceText(error.file)) };
  return { blocks: [viewError(error.message)], offset: offsetOf(typed, error) };
}

/** Runs work that was not typed. */
async function attempt(work: () => Promise<void>): Promise<Ending> {
  try {
    await work();
    return DONE;
  } catch (error) {
    if (error instanceof Interruption) return { kind: "interrupted" };
    return { kind: "failed", failure: { blocks: explain(error, "").blocks } };
  }
}

export function begin(session: Session, workspace: Workspace): Promise<Ending> {
  return attempt(async () => {
    await session.adopt(workspace);
    session.print(...viewDomainWarnings(session));
  });
}

export async function refresh(session: Session): Promise<void> {
  const ending = await attempt(() => reload(session));
  if (ending.kind !== "failed") return;
  session.print(...ending.failure.blocks, hint("What was loaded before stays in use."));
}

function unknownCommand(name: string): Refusal {
  const rivals = commandsFor(name).map((one) => `:${one}`);
  if (name !== "" && rivals.length > 1) {
    return new Refusal(`:${name} could be ${rivals.join(" or ")}`, 0);
  }
  const near = didYouMean(`:${name}`, COMMAND_NAMES.map((one) => `:${one}`));
  return new Refusal(`unknown command :${name}${near || "; :help lists them"}`, 0);
}

/** Stops at the first piece that fails, and gives that and the rest back to be mended. */
export async function run(session: Session, typed: string): Promise<Ending> {
  await refresh(session);
  const pieces = piecesOf(typed);
  for (const { text, offset } of pieces) {
    const call = callOf(text);
    if (call?.command === "quit") return { kind: "quit" };
    try {
      if (offset > pieces[0].offset) session.print(GAP);
      await session.pause();
      if (!call) await say(session, readPlan(text));
      else if (call.command) await HANDLERS[call.command](session, call.argument);
      else throw unknownCommand(call.name);
    } catch (error) {
      if (error instanceof Interruption) return { kind: "interrupted" };
      const start = call?.command ? call.offset : 0;
      const { blocks, offset: at } = explain(error, text.slice(start));
      const rest = typed.slice(offset);
      const refused = at === undefined ? undefined : {
        text: rest.slice(0, Math.max(start + at, rest.trimEnd().length)),
        offset: start + at,
      };
      return { kind: "failed", failure: { blocks, refused } };
    }
  }
  return DONE;
}
