/** `deno task bench NAME ARGUMENTS`: measurements of speed and quality. */
import process from "node:process";

/** A module in this folder. */
interface Benchmark {
  /** Its arguments, in capitals. Those in brackets may be left out. */
  readonly USAGE: string;
  run(args: readonly string[]): Promise<void> | void;
}

const BENCHMARKS: Readonly<Record<string, () => Promise<Benchmark>>> = {
  // Keep one benchmark a line.
  describe: () => import("./describe.ts"),
  e2e: () => import("./e2e.ts"),
  speed: () => import("./speed.ts"),
  preview: () => import("./preview.ts"),
  scale: () => import("./scale.ts"),
  tables: () => import("./tables.ts"),
  edge: () => import("./edge.ts"),
  words: () => import("./words.ts"),
  webnlg: () => import("./webnlg.ts"),
  treebank: () => import("./treebank.ts"),
  constructions: () => import("./constructions.ts"),
  draft: () => import("./draft.ts"),
  learning: () => import("./learning.ts"),
  methodius: () => import("./methodius.ts"),
  recovery: () => import("./recovery.ts"),
  realizer: () => import("./realizer.ts"),
};

const [name = "", ...args] = process.argv.slice(2);
const benchmark = Object.hasOwn(BENCHMARKS, name) ? await BENCHMARKS[name]() : undefined;
const needed = benchmark?.USAGE.replace(/\[.*?\]/g, "").match(/\S+/g)?.length ?? 0;
if (benchmark && args.length >= needed) await benchmark.run(args);
else {
  const call = benchmark ? `${name} ${benchmark.USAGE}` : Object.keys(BENCHMARKS).join("|");
  console.error(`usage: deno task bench ${call}`);
  process.exitCode = 2;
}
