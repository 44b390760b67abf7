// Runs the manual's `console` blocks, in a folder that holds the examples, testdata/ and each
// earlier block of the page that is marked `file=NAME`. `deno test --doc` runs the `ts` blocks.
import { deepStrictEqual, equal } from "node:assert/strict";
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import process from "node:process";

const root = join(import.meta.dirname, "..");
const pages = fs.readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"));
const SYNDETON =
  `syndeton() { "$DENO" run -q -E -R -W -c "$ROOT/deno.json" "$ROOT/repl/main.ts" "$@"; }`;

function outputOf(command, cwd) {
  const env = { DENO: process.execPath, ROOT: root, NO_COLOR: "1" };
  const script = `exec 2>&1; ${SYNDETON}\n${command}`;
  return spawnSync("sh", ["-c", script], { cwd, env: { ...process.env, ...env } }).stdout
    .toString();
}

for (const page of ["README.md", ...pages.map((name) => `docs/${name}`)]) {
  const text = fs.readFileSync(join(root, page), "utf8");
  Deno.test(`${page}: its commands print what it shows, and its links lead somewhere`, () => {
    const broken = [...text.matchAll(/\]\(([\w./-]+)(?:#.*?)?\)/g)].map(([, path]) => path)
      .filter((path) => !fs.existsSync(join(root, dirname(page), path)));
    deepStrictEqual(broken, []);
    const folder = fs.mkdtempSync(join(tmpdir(), "syndeton-"));
    try {
      fs.cpSync(join(root, "docs/examples"), folder, { recursive: true });
      fs.cpSync(join(root, "testdata"), join(folder, "testdata"), { recursive: true });
      for (
        const [, kind, file, body] of text.matchAll(/^```(\w+)(?: file=(\S+))?\n([^]*?)^```/gm)
      ) {
        if (file) fs.writeFileSync(join(folder, file), body);
        if (kind !== "console") continue;
        for (const [, command, shown] of body.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm)) {
          equal(outputOf(command, folder).trimEnd(), shown.trimEnd(), command);
        }
      }
    } finally {
      fs.rmSync(folder, { recursive: true });
    }
  });
}
