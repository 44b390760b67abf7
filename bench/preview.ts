/** What the REPL's preview costs for each key, while plans with new names are typed. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { preview } from "../repl/session/preview.ts";
import { begin } from "../repl/session/run.ts";
import { Session } from "../repl/session/session.ts";
import { NEW_WORKSPACE } from "../repl/session/workspace.ts";

export const USAGE = "";

const NAMES = ["Aromi", "Sonia Rose", "Bienvenue", "Cotto", "Casa Lupa", "Babbo"];
const VALUES = ["good", "superb", "decent"];

export async function run(): Promise<void> {
  const home = mkdtempSync(join(tmpdir(), "syndeton-"));
  try {
    const session = new Session(home, () => {});
    await begin(session, NEW_WORKSPACE);
    const keys = NAMES.flatMap((name, at) => {
      const plan = `infer(cuisine(${name}, Thai), decor(${name}, ${VALUES[at % 3]}), ` +
        `service(${name}, good), neighborhood(${name}, Hyde Park), price(${name}, ${120 + at}))`;
      return Array.from(plan, (_, end) => plan.slice(0, end + 1));
    });
    const start = performance.now();
    for (const typed of keys) await preview(session, typed);
    const time = (performance.now() - start) / keys.length;
    console.log(`${time.toFixed(2)} ms a key, over ${keys.length} keys, from a cold start`);
  } finally {
    rmSync(home, { recursive: true });
  }
}
