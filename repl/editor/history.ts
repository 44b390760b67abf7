/** Past entries, in a file that several REPLs may share. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { isObject } from "../../lib/diagnostics/objects.ts";
import { FileError, readText } from "../input/text.ts";
import { keep } from "../session/home.ts";

const FORMAT = "syndeton-history";
const VERSION = 1;
const MOST_ENTRIES = 1_000;
/** A longer entry was pasted, and can be again. */
const LONGEST_ENTRY = 10_000;

/** An entry that comes again moves to the end. */
export function withEntry(history: readonly string[], entry: string): string[] {
  return [...history.filter((one) => one !== entry), entry].slice(-MOST_ENTRIES);
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A file that is damaged, or that a later release wrote, is refused and so never overwritten. */
export function readHistory(home: string): string[] {
  const path = join(home, "history.json");
  if (!existsSync(path)) return [];
  const json = parsed(readText(path));
  if (isObject(json) && json.format === FORMAT && json.version === VERSION) {
    const { entries } = json;
    if (Array.isArray(entries)) return entries.filter((entry) => typeof entry === "string");
  }
  throw new FileError(path, `this is not a history in format ${VERSION}; move it to start anew`);
}

/** Reads the file again first, so that what another REPL has added is kept. */
export function recordEntry(home: string, entry: string): void {
  if (entry.length > LONGEST_ENTRY) return;
  const entries = withEntry(readHistory(home), entry);
  keep(join(home, "history.json"), { format: FORMAT, version: VERSION, entries });
}
