/** Long work that ends in a file. */
import { statSync } from "node:fs";
import { dirname } from "node:path";
import process from "node:process";
import type { Progress } from "../../lib/learn/progress.ts";
import { UsageError } from "../command.ts";
import { FileError, fileError } from "../input/text.ts";
import { showProgress } from "./streams.ts";

/** How many milliseconds a log waits between its lines. */
const PAUSE = 2_000;

/** The value of `--out`, checked before any work is spent on it. */
export function outputPath(path: string | undefined): string {
  if (!path) throw new UsageError("--out FILE is missing");
  try {
    statSync(dirname(path));
    if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return path;
  } catch (error) {
    throw fileError(path, error);
  }
  throw new FileError(path, "this is a folder, not a file");
}

/** Runs some work to its end. A terminal sees a running count, and a log a line now and then. */
export function withProgress<Result>(work: Generator<Progress, Result>): Result {
  for (let logged = -Infinity;;) {
    const step = work.next();
    if (step.done) return showProgress(), step.value;
    const line = `${step.value.stage}: ${step.value.done} of ${step.value.total}`;
    showProgress(line);
    if (process.stderr.isTTY || Date.now() - logged < PAUSE) continue;
    logged = Date.now();
    process.stderr.write(`${line}\n`);
  }
}
