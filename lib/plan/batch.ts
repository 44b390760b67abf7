/** Cuts a file into its plans, line by line, so that a broken one does not take the rest with it. */
import type { Place } from "../diagnostics/errors.ts";

export interface PlanText {
  readonly text: string;
  readonly start: Place;
}

const BEGINS = /^(?:"|[^\s,()[\]{}"#][^,()[\]{}"]*\()/;
const TOKEN = /"(?:[^"\\]+|\\.)*"?|[()[\]]/g;

function isBlank(line: string): boolean {
  return /^\s*(#|$)/.test(line);
}

/** How many brackets some lines leave open. */
export function openBrackets(text: string): number {
  let depth = 0;
  for (const line of text.split("\n")) {
    if (isBlank(line)) continue;
    for (const [token] of line.matchAll(TOKEN)) {
      depth += token === "(" || token === "[" ? 1 : token === ")" || token === "]" ? -1 : 0;
    }
  }
  return depth;
}

export class PlanCutter {
  readonly #file: string | undefined;
  #lines: string[] = [];
  #number = 0;
  #depth = 0;
  /** Whether the last line ended where a child or an argument must follow. */
  #expecting = false;

  constructor(file?: string) {
    this.#file = file;
  }

  /** The plans that the next line of the file brings to an end. */
  add(line: string): PlanText[] {
    const plans = this.#lines.length > 0 && !this.#expecting && BEGINS.test(line) ? this.end() : [];
    this.#number++;
    if (this.#lines.length === 0 && isBlank(line)) return plans;
    // Whole plans that share a line are taken one by one.
    let from = 0;
    for (const { 0: token, index } of isBlank(line) ? [] : line.matchAll(TOKEN)) {
      this.#depth += token[0] === '"' ? 0 : token === "(" || token === "[" ? 1 : -1;
      const end = index + token.length;
      if (this.#depth !== 0 || !/^\s+[\p{L}"]/u.test(line.slice(end, end + 80))) continue;
      if (!BEGINS.test(line.slice(end).trimStart())) continue;
      this.#lines.push(" ".repeat(from) + line.slice(from, end));
      plans.push(...this.end());
      from = end;
    }
    this.#lines.push(" ".repeat(from) + line.slice(from));
    if (!isBlank(line)) this.#expecting = /[,([]\s*$/.test(line);
    return this.#depth > 0 ? plans : [...plans, ...this.end()];
  }

  /** What is left. A plan that was never closed gives up the whole one that it swallowed. */
  end(): PlanText[] {
    const lines = this.#lines;
    const first = this.#number - lines.length + 1;
    const flush = this.#depth > 0 && !/^[^(]*\(\s*$/.test(lines[0]);
    const last = flush ? lines.findLastIndex((line) => BEGINS.test(line)) : 0;
    const cut = last > 0 && openBrackets(lines.slice(last).join("\n")) === 0 ? last : lines.length;
    [this.#lines, this.#depth] = [[], 0];
    return [[0, cut], [cut, lines.length]].filter(([from, to]) => from < to).map(([from, to]) => ({
      text: lines.slice(from, to).join("\n"),
      start: { file: this.#file, line: first + from },
    }));
  }
}
