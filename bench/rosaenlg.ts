/** The E2E records through RosaeNLG: a precompiled template, and its render-only bundle. */
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runInThisContext } from "node:vm";
import type { E2eRecord } from "./e2e_corpus.ts";

export const VERSION = "3.2.6";

const TEMPLATE = `
| #[+value(r.name)] is a
if r.familyFriendly == "yes"
  | family friendly
| #[+value(r.eatType || "place")]
if r.food
  | that serves #[+value(r.food)] food
| .
if r.priceRange || r["customer rating"]
  | it has
  itemz {separator: ",", last_separator: "and"}
    item
      if r.priceRange
        | a price range of #[+value(r.priceRange)]
    item
      if r["customer rating"]
        | a customer rating of #[+value(r["customer rating"])]
  | .
if r.area || r.near
  | it is located
  if r.area
    | in the #[+value(r.area)]
  if r.near
    | near #[+value(r.near)]
  | .
if r.familyFriendly == "no"
  | it is not family friendly .
`;

/** It is 200 MB, so it is installed in the temporary folder and is no dependency of ours. */
export function rosaeNlg(): (record: E2eRecord) => string {
  const folder = join(tmpdir(), `syndeton-rosaenlg-${VERSION}`);
  if (!existsSync(join(folder, "node_modules", "rosaenlg"))) {
    execFileSync("npm", ["install", "--ignore-scripts", "--prefix", folder, `rosaenlg@${VERSION}`]);
  }
  const require = createRequire(join(folder, "index.js"));
  const language = "en_US";
  // Its compiler needs Node. What it writes runs anywhere.
  const options = { language, compileDebug: false, embedResources: true };
  const call = JSON.stringify([TEMPLATE.trim(), options]);
  const script =
    `require("fs").writeFileSync("template.js", require("rosaenlg").compileClient(...${call}))`;
  execFileSync("node", ["--eval", script], { cwd: folder });
  const source = readFileSync(join(folder, "template.js"), "utf8");
  const template = runInThisContext(`(() => { ${source}; return template; })()`);
  const { NlgLib } = require(`rosaenlg/dist/rollup/rosaenlg_tiny_${language}_${VERSION}.js`);
  return (r) => template({ util: new NlgLib({ language }), r });
}
