/** Rows through RosaeNLG: a precompiled template, and its render-only bundle. */
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runInThisContext } from "node:vm";
import type { Row } from "./speed_tables.ts";

export const VERSION = "3.2.6";

/** An expression for a function from a row to its text. RosaeNLG is 200 MB, so it is installed in the temporary folder. */
export function rosaeSource(template: string): string {
  const folder = join(tmpdir(), `syndeton-rosaenlg-${VERSION}`);
  const installed = join(folder, "node_modules", "rosaenlg");
  if (!existsSync(installed)) {
    execFileSync("npm", ["install", "--ignore-scripts", "--prefix", folder, `rosaenlg@${VERSION}`]);
  }
  const language = "en_US";
  // Its compiler needs Node. What it writes runs anywhere.
  const options = { language, compileDebug: false, embedResources: true };
  const call = JSON.stringify([template.trim(), options]);
  const script =
    `require("fs").writeFileSync("template.js", require("rosaenlg").compileClient(...${call}))`;
  execFileSync("node", ["--eval", script], { cwd: folder });
  const library = join(installed, `dist/rollup/rosaenlg_tiny_${language}_${VERSION}.js`);
  return `(() => {
    const exports = {}, module = { exports };
    ${readFileSync(library, "utf8")};
    ${readFileSync(join(folder, "template.js"), "utf8")};
    const { NlgLib } = module.exports;
    return (r) => template({ util: new NlgLib({ language: "${language}" }), r });
  })()`;
}

export function rosaeNlg(template: string): (row: Row) => string {
  return runInThisContext(rosaeSource(template));
}
