/** Files written whole or not at all. */
import { renameSync, rmSync, writeFileSync } from "node:fs";
import process from "node:process";
import { fileError } from "../input/text.ts";

export function writeAtomically(path: string, text: string): void {
  const draft = `${path}.${process.pid}.tmp`;
  // While a handler is set, Ctrl-C waits for this synchronous work instead of cutting it short.
  const interrupted = (): void => process.exit(130);
  process.once("SIGINT", interrupted);
  try {
    writeFileSync(draft, text, { flush: true });
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw fileError(path, error);
  } finally {
    setTimeout(() => process.off("SIGINT", interrupted), 0);
  }
}
