/** What is typed or pasted, cut into entries: commands, and runs of plans. */
import { openBrackets } from "../../lib/plan/batch.ts";
import { type CommandName, commandsFor } from "./catalogue.ts";

export interface Entry {
  readonly text: string;
  /** Where it starts in what was typed. */
  readonly offset: number;
}

/** `:name argument`. */
export interface Call {
  readonly name: string;
  /** Absent if the name is unknown, or could mean several. */
  readonly command: CommandName | undefined;
  readonly argument: string;
  /** Where the argument starts in the entry. */
  readonly offset: number;
}

/** People try these without their colon. */
const BARE_COMMAND = /^\s*(?=(?:help|quit|exit)\s*$)/;

export function callOf(entry: string): Call | undefined {
  const colon = /^\s*:/.exec(entry) ?? BARE_COMMAND.exec(entry);
  if (!colon) return undefined;
  const [head, name] = /^(\S*)[^\S\n]*/.exec(entry.slice(colon[0].length))!;
  const offset = colon[0].length + head.length;
  const [command, rival] = commandsFor(name);
  return { name, command: rival ? undefined : command, argument: entry.slice(offset), offset };
}

/** Whether an entry must go on. A form that is given as an outline ends at an empty line. */
function isOpen(entry: string): boolean {
  const call = callOf(entry);
  if (call && call.command !== "realize") return false;
  if (call && /^(\n|$)/.test(call.argument)) return !/\n\s*$/.test(entry);
  return openBrackets(entry) > 0;
}

/** Whether a line belongs to the entry above it. */
function continues(entry: string, line: string): boolean {
  if (/^\s*:/.test(line)) return false;
  const call = callOf(entry);
  if (!call) return !BARE_COMMAND.test(line);
  return call.command === "realize" && (isOpen(entry) || /^\s+\S/.test(line));
}

export function entriesOf(typed: string): Entry[] {
  const entries: Entry[] = [];
  let offset = 0;
  for (const line of typed.split("\n")) {
    const last = entries.at(-1);
    if (last && continues(last.text, line)) {
      entries[entries.length - 1] = {
        ...last,
        text: typed.slice(last.offset, offset + line.length),
      };
    } else entries.push({ text: line, offset });
    offset += line.length + 1;
  }
  return entries;
}

/** Whether Enter should run what is typed, and not begin another line of it. */
export function isComplete(typed: string): boolean {
  return !isOpen(entriesOf(typed).at(-1)!.text);
}
