// What the tests of the commands share.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";

const MAIN = join(import.meta.dirname, "../main.ts");

/** Runs a line of shell in a new folder that holds some files. */
export function shell(line, files = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "syndeton-"));
  try {
    for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
    const script = `syndeton() { "${process.execPath}" run -q -E -R -W "${MAIN}" "$@"; }\n${line}`;
    return {
      ...spawnSync("sh", ["-c", script], { cwd, encoding: "utf8" }),
      files: readdirSync(cwd),
    };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
