/** Standard output and standard error. */
import process from "node:process";
import { type Fault, printFault } from "../../lib/diagnostics/errors.ts";
import { fileError } from "../input/text.ts";

const BUFFER = 1 << 14;
let pending = "";
let timer: ReturnType<typeof setTimeout> | undefined;

/** A reader that has gone is no fault; any other failure to write is. */
function stop(error: Error): never {
  const closed = ("code" in error && error.code === "EPIPE") || error.name === "BrokenPipe";
  if (!closed) complain(fileError("standard output", error));
  process.exit(closed ? 0 : 1);
}

process.stdout.on("error", stop);

/** Users' text with its control characters shown, so that none reaches a terminal. */
export function visible(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu, (character) => {
    const code = character.charCodeAt(0);
    if (code < 0x20) return String.fromCharCode(0x2400 + code);
    return `\\u${code.toString(16).padStart(4, "0")}`;
  });
}

export function flush(): Promise<void> {
  const text = pending;
  pending = "";
  clearTimeout(timer);
  timer = undefined;
  if (text === "") return Promise.resolve();
  return new Promise((resolve) => {
    try {
      process.stdout.write(text, (error) => error ? stop(error) : resolve());
    } catch (error) {
      if (error instanceof Error) stop(error);
    }
  });
}

/** Writes a line to standard output. Waiting for it keeps a long batch in step with its reader. */
export function print(line: string): Promise<void> | undefined {
  pending += line + "\n";
  if (pending.length >= BUFFER) return flush();
  timer ??= setTimeout(flush, 0);
  return undefined;
}

/** Writes an error or a warning to standard error. */
export function complain(fault: Fault, kind?: "warning"): void {
  const { file, line, column } = fault;
  const message = kind ? `${kind}: ${fault.message}` : fault.message;
  const clear = process.stderr.isTTY ? "\r\x1b[K" : "";
  process.stderr.write(`${clear}${visible(printFault({ file, line, column, message }))}\n`);
}

export function warn(fault: Fault): void {
  complain(fault, "warning");
}

/** Reports one bad input of a batch, in its place among the results. */
export function printFailure(fault: Fault, json: boolean): Promise<void> | undefined {
  const { message, file, line, column } = fault;
  if (json) return print(JSON.stringify({ error: { message, file, line, column } }));
  complain(fault);
  return undefined;
}

let shown = Date.now();

/** Shows how far a long task has come, on a terminal only. With no text, clears the line. */
export function showProgress(text?: string): void {
  if (!process.stderr.isTTY || (text !== undefined && Date.now() - shown < 250)) return;
  shown = Date.now();
  process.stderr.write(`\r\x1b[K${text ?? ""}`);
}
