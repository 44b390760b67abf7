/** Time and memory against the size of one plan, and of a batch. Each size has its own process. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { getHeapStatistics } from "node:v8";
import { BUILTIN } from "../lib/pipeline/builtin.ts";
import { settle } from "../lib/pipeline/options.ts";
import { bestTexts } from "../lib/pipeline/pipeline.ts";
import { type Plan, relate } from "../lib/plan/plan.ts";
import { LIMITS } from "../lib/diagnostics/limits.ts";

declare const gc: () => void;

export const USAGE = "";

const FACTS = ["cuisine", "food", "service", "decor", "neighborhood"];
const VALUES = ["good", "decent", "superb"];
const RELATIONS = ["infer", "contrast", "elaboration", "sequence"] as const;
/** Every process runs under this heap. */
const HEAP = "--v8-flags=--expose-gc,--max-old-space-size=256";
const COLLECTIONS = 10;

function valueOf(at: number): string {
  return at % 5 === 0 ? "Thai" : at % 5 === 4 ? `Ward ${at}` : VALUES[at % 3];
}

/** A deep plan is a chain of as many levels as the limit allows, with its facts shared among them. */
function planOf(shape: string, size: number): Plan {
  const facts = Array.from({ length: size }, (_, at): Plan => ({
    fact: FACTS[at % 5],
    args: [`Place ${Math.floor(at / 5)}`, valueOf(at)],
  }));
  const step = shape === "wide" ? size : Math.ceil(size / (LIMITS.levels.most - 1));
  let plan = relate("infer", facts.splice(-step))!;
  for (let level = 0; facts.length > 0; level++) {
    plan = relate(RELATIONS[level % 4], [relate("infer", facts.splice(-step))!, plan])!;
  }
  return plan;
}

/** V8 drops unused code only after several collections, which would count against the texts. */
function liveHeap(): number {
  for (let round = 0; round < COLLECTIONS; round++) gc();
  return getHeapStatistics().used_heap_size / 2 ** 20;
}

function measurePlan(shape: string, size: number): string {
  const [plan, settings] = [planOf(shape, size), settle({}, BUILTIN)];
  const rounds = Math.ceil(10_000 / size);
  let elapsed = 0;
  for (let round = -rounds; round < rounds; round++) {
    const start = performance.now();
    bestTexts(plan, settings);
    if (round >= 0) elapsed += (performance.now() - start) / rounds;
  }
  const before = liveHeap();
  const kept = Array.from({ length: rounds }, () => bestTexts(plan, settings));
  const held = (liveHeap() - before) / rounds;
  return `${elapsed.toFixed(1)} ms, ${(1000 * elapsed / size).toFixed(0)} µs a fact, ` +
    `${held.toFixed(2)} MB held, ${kept[0][0].said.length} sentences`;
}

/** Runs the real command, and reports on standard error, since its texts fill standard output. */
async function measureBatch(file: string): Promise<string> {
  const { run } = await import("../repl/cli/generate.ts");
  const start = performance.now();
  await run([file]);
  const [seconds, peak] = [
    (performance.now() - start) / 1000,
    process.resourceUsage().maxRSS / 1024,
  ];
  return `${seconds.toFixed(1)} s, ${liveHeap().toFixed(1)} MB live heap at the end, ${
    peak.toFixed(0)
  } MB peak`;
}

function inOwnProcess(label: string, ...args: string[]): void {
  process.stderr.write(label.padEnd(20));
  const call = ["run", "--quiet", "--allow-all", HEAP, fileURLToPath(import.meta.url), ...args];
  execFileSync(process.execPath, call, { stdio: ["ignore", "ignore", "inherit"] });
}

export function run(): void {
  for (const shape of ["wide", "deep"]) {
    for (const size of [10, 100, 1000, 5000]) {
      inOwnProcess(`${shape}, ${size} facts`, shape, `${size}`);
    }
  }
  const folder = mkdtempSync(join(tmpdir(), "syndeton-"));
  try {
    for (const size of [10_000, 100_000]) {
      const rows = Array.from(
        { length: size },
        (_, row) =>
          [`Place ${row}`, ...FACTS.map((_, at) => valueOf(5 * row + at)), row % 90].join(),
      );
      const file = join(folder, "rows.csv");
      writeFileSync(file, [`name,${FACTS},price`, ...rows].join("\n"));
      inOwnProcess(`${size} records`, "batch", file);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}

if (import.meta.main) {
  const [kind, operand] = process.argv.slice(2);
  console.error(
    kind === "batch" ? await measureBatch(operand) : measurePlan(kind, Number(operand)),
  );
}
