/** Bundle sizes, cold start and memory of the worked edge function, with the E2E domain. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { printCompiled } from "../lib/store/compiled.ts";
import { loadDomain } from "../repl/input/domain.ts";
import { bundle, WORKER } from "./bundle.ts";
import { E2E_DOMAIN, readE2e } from "./e2e_corpus.ts";
import type { Costs } from "./edge_host.ts";

export const USAGE = "FOLDER [REQUESTS]";

const COLD_STARTS = 15;
const HOST = fileURLToPath(new URL("edge_host.ts", import.meta.url));

export async function run([corpus, requests = "50000"]: readonly string[]): Promise<void> {
  const worker = await bundle(WORKER, printCompiled(loadDomain(E2E_DOMAIN).domain));
  const size = (code: string): string =>
    `${(gzipSync(code, { level: 9 }).length / 1000).toFixed(0)} kB`;
  console.log(`worker, gzipped   ${size(worker.code)}`);
  console.log(`mod.ts, gzipped   ${size((await bundle("mod.ts")).code)}`);

  const folder = mkdtempSync(join(tmpdir(), "syndeton-"));
  const [script, data] = [join(folder, "worker.js"), join(folder, "records.json")];
  const records = readE2e(corpus, "dev").map(({ record }) => record);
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
    return JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" }));
  };
  try {
    writeFileSync(script, worker.code);
    const step = Math.floor(records.length / COLD_STARTS);
    const starts = Array.from({ length: COLD_STARTS }, (_, at) => host(at * step, "0"));
    const summary = (times: number[]): string => {
      times.sort((a, b) => a - b);
      return `${times[times.length >> 1].toFixed(1)} ms CPU, median; ${
        times.at(-1)!.toFixed(1)
      } at worst`;
    };
    console.log(`load to ready     ${summary(starts.map(({ ready }) => ready))}`);
    console.log(`first request     ${summary(starts.map(({ first }) => first))}`);
    const heaps = host(0, requests).heaps.map((heap) => heap.toFixed(1));
    console.log(`live heap         ${heaps.join(", ")} MB, through ${requests} requests`);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
