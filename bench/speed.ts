/** What a record costs over a table of 5,000, beside RosaeNLG in the same process. */
import { join } from "node:path";
import { drain } from "../lib/diagnostics/progress.ts";
import { type Compiled, fromRecord, loadCompiled, say } from "../lib/edge.ts";
import { BUILTIN } from "../lib/pipeline/builtin.ts";
import { settle } from "../lib/pipeline/options.ts";
import { shapesFor } from "../lib/pipeline/shapes/shapes.ts";
import { BUDGET, shapesAhead } from "../lib/store/ahead.ts";
import { printCompiled } from "../lib/store/compiled.ts";
import { loadDomain } from "../repl/input/domain.ts";
import { loadModelJson, loadRules } from "../repl/input/style.ts";
import { VARIED_DOMAIN } from "./e2e_corpus.ts";
import { rosaeNlg, VERSION } from "./rosaenlg.ts";
import { type Row, type SpeedTable, speedTables } from "./speed_tables.ts";

export const USAGE = "E2E-FOLDER [LEARNED-FOLDER]";

const ROWS = 5_000;

/** Microseconds for each record, for a hit and for a miss; and the share of hits. */
interface Costs {
  readonly mean: number;
  readonly hit: number;
  readonly miss: number;
  readonly hits: number;
}

function costsOf(rows: readonly Row[], options: Compiled): Costs {
  const shapes = shapesFor(settle(options, BUILTIN))!;
  let [hitting, missing, hits] = [0, 0, 0];
  for (const row of rows) {
    const [before, start] = [shapes.hits, performance.now()];
    say(fromRecord(row, options), options);
    const time = 1000 * (performance.now() - start);
    if (shapes.hits > before) [hitting, hits] = [hitting + time, hits + 1];
    else missing += time;
  }
  const [mean, miss] = [(hitting + missing) / rows.length, missing / (rows.length - hits)];
  return { mean, hit: hitting / hits, miss, hits: hits / rows.length };
}

function timeOf(rows: readonly Row[], write: (row: Row) => string): number {
  const start = performance.now();
  for (const row of rows) write(row);
  return 1000 * (performance.now() - start) / rows.length;
}

/** `learned` has the rules and the model that the benchmark of learning wrote. */
function report({ name, domain: path, template, rowOf }: SpeedTable, learned?: string): void {
  const parts = [
    loadDomain(learned ? VARIED_DOMAIN : path).domain,
    learned === undefined ? undefined : loadRules([join(learned, "e2e.rules")]),
    learned && loadModelJson(join(learned, "e2e.json")),
  ] as const;
  const load = (shapes?: object): Compiled =>
    loadCompiled(JSON.parse(printCompiled(...parts, shapes)));
  let serial = 0;
  const table = (): Row[] => Array.from({ length: ROWS }, () => rowOf(++serial));
  const [theirs, sampled] = [rosaeNlg(template), load()];
  // Working out the shapes of a sample also has V8 compile the search.
  const sample = table().map((row) => fromRecord(row, sampled)!);
  const { shapes } = drain(shapesAhead(sample, settle(sampled, BUILTIN), 1_000 * BUDGET));
  timeOf(table(), theirs);
  const [before, fresh] = [timeOf(table(), theirs), load()];
  const runs = {
    "first table": costsOf(table(), fresh),
    "second table": costsOf(table(), fresh),
    "compiled with a sample": costsOf(table(), load(shapes)),
  };
  const rosae = (before + timeOf(table(), theirs)) / 2;
  const show = (time: number): string =>
    Number.isNaN(time) ? "none" : `${time.toFixed(0)} µs (${(time / rosae).toFixed(1)}x)`;
  console.log(
    `${name}${learned ? ", with a model" : ""}: RosaeNLG ${VERSION} ${rosae.toFixed(0)} µs`,
  );
  for (const [run, { mean, hit, miss, hits }] of Object.entries(runs)) {
    console.log(
      `  ${run.padEnd(24)}${show(mean)}; ${(100 * hits).toFixed(1)}% hits at ${show(hit)}; a miss ${
        show(miss)
      }`,
    );
  }
  console.log(`  ${say(fromRecord(rowOf(1), fresh), fresh)}\n  ${theirs(rowOf(1))}`);
}

export function run([folder, learned]: readonly string[]): void {
  const tables = speedTables(folder);
  for (const table of tables) report(table);
  if (learned) report(tables[0], learned);
}
