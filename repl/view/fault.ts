/** Errors, with the place that each points at. */
import { type Fault, type Place, printFault } from "../../lib/diagnostics/errors.ts";
import { type Block, MARGIN, source, text } from "./block.ts";
import { faint, span } from "./line.ts";

/** How much of a long line is shown on each side of a fault. */
const CONTEXT = 100;

export function viewError(message: string): Block {
  return text([span(message)], [MARGIN, span("✗ ", "error")]);
}

/** Where a line and a column fall in a text. */
export function offsetOf(typed: string, { line = 1, column = 1 }: Place): number {
  const lines = typed.split("\n").slice(0, line);
  const last = lines.pop()!;
  return lines.reduce((sum, { length }) => sum + length + 1, Math.min(column - 1, last.length));
}

/** A fault in a file, under the line that has it. */
export function viewFault(fault: Fault, file: string | undefined): Block[] {
  const line = file?.split(/\r\n|\r|\n/)[(fault.line ?? 0) - 1];
  const message = viewError(printFault(fault));
  if (line === undefined) return [message];
  const at = fault.column === undefined ? line.search(/\S|$/) : fault.column - 1;
  const from = Math.max(0, at - CONTEXT);
  const excerpt = line.slice(from, at + CONTEXT).replaceAll("\t", " ");

  const caret = Math.min(at - from, excerpt.length);
  return [source([span(excerpt)], [faint(`  ${fault.line} │ `)], caret), message];
}
