/** Long work that ends in a file. */
import { accessSync, constants } from "node:fs";
import { dirname } from "node:path";
import type { Progress } from "../../lib/induce/progress.ts";
import { UsageError } from "../command.ts";
import { fileError } from "../input/text.ts";
import { showProgress } from "./streams.ts";

/** The value of `--out`, checked before any work is spent on it. */
export function outputPath(path: string | undefined): string {
  if (!path) throw new UsageError("--out FILE is missing");
  try {
    accessSync(dirname(path), constants.W_OK);
  } catch (error) {
    throw fileError(path, error);
  }
  return path;
}

/** Runs some work to its end, showing how far it has come. */
export function withProgress<Result>(work: Generator<Progress, Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return showProgress(), step.value;
    showProgress(`${step.value.stage}: ${step.value.done} of ${step.value.total}`);
  }
}
