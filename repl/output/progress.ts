/** Long work, and how far it has come. */
import process from "node:process";
import type { Progress } from "../../lib/diagnostics/progress.ts";
import { showProgress } from "./streams.ts";

/** How many milliseconds a log waits between its lines. */
const PAUSE = 2_000;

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
