/** Bundle sizes, cold start and memory of the worked edge function, with the E2E domain. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { bundle, WORKER } from "./bundle.ts";
import { E2E_DOMAIN, readE2e } from "./e2e_corpus.ts";
import type { Costs } from "./edge_host.ts";
import { rosaeSource, VERSION } from "./rosaenlg.ts";
import { E2E_TEMPLATE } from "./speed_tables.ts";

export const USAGE = "FOLDER [REQUESTS]";

const COLD_STARTS = 15;
const MAIN = fileURLToPath(new URL("../repl/main.ts", import.meta.url));
const HOST = fileURLToPath(new URL("edge_host.ts", import.meta.url));

export async function run([corpus, requests = "50000"]: readonly string[]): Promise<void> {
  const compiled = (...flags: string[]): string =>
    execFileSync(
      process.execPath,
      ["run", "-q", "-E", "-R", MAIN, "compile", E2E_DOMAIN, ...flags],
      { encoding: "utf8", stdio: "pipe" },
    );
  const folder = mkdtempSync(join(tmpdir(), "syndeton-"));
  const [script, data] = [join(folder, "worker.js"), join(folder, "records.json")];
  const records = readE2e(corpus, "dev").map(({ record }) => record);
  // The sample has the records of the requests, with other names.
  writeFileSync(data, JSON.stringify(records.map((one) => ({ ...one, name: `${one.name} Inn` }))));
  const worker = await bundle(WORKER, compiled("--sample", data));
  const workers = {
    "with a sample's shapes": worker.code,
    "with no shapes": (await bundle(WORKER, compiled("--budget", "0"))).code,
    [`RosaeNLG ${VERSION}`]: `const write = ${rosaeSource(E2E_TEMPLATE)};
      export default { fetch: async (request) => Response.json({ text: write((await request.json()).record) }) };`,
  };
  const size = (code: string): string =>
    `${(gzipSync(code, { level: 9 }).length / 1000).toFixed(0)} kB`;
  for (const entry of ["mod.ts", "lib/describe.ts"]) {
    console.log(`${entry}, gzipped: ${size((await bundle(entry)).code)}`);
  }

  const host = (first: number, count: string): Costs => {
    writeFileSync(data, JSON.stringify([...records.slice(first), ...records.slice(0, first)]));
    const flags = [
      "--quiet",
      "--no-config",
      "--no-code-cache",
      "--v8-flags=--expose-gc",
      "--allow-read",
      "--allow-sys",
    ];
    const args = ["run", ...flags, HOST, script, data, count];
    // RosaeNLG prints a line of its own first.
    return JSON.parse(
      execFileSync(process.execPath, args, { encoding: "utf8" }).trim().split("\n").at(-1)!,
    );
  };
  try {
    const step = Math.floor(records.length / COLD_STARTS);
    const summary = (times: number[]): string => {
      times.sort((a, b) => a - b);
      return `${times[times.length >> 1].toFixed(1)} ms CPU, median; ${
        times.at(-1)!.toFixed(1)
      } at worst`;
    };
    for (const [name, code] of Object.entries(workers)) {
      writeFileSync(script, code);
      const starts = Array.from({ length: COLD_STARTS }, (_, at) => host(at * step, "0"));
      console.log(`${name}: ${size(code)} gzipped`);
      console.log(`  load to ready   ${summary(starts.map(({ ready }) => ready))}`);
      console.log(`  first request   ${summary(starts.map(({ first }) => first))}`);
      console.log(`  the two         ${summary(starts.map(({ ready, first }) => ready + first))}`);
    }
    writeFileSync(script, worker.code);
    const heaps = host(0, requests).heaps.map((heap) => heap.toFixed(1));
    console.log(`live heap         ${heaps.join(", ")} MB, through ${requests} requests`);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
