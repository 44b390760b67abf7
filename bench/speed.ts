/** Warm speed on the E2E records, each with names of its own, beside RosaeNLG's. */
import { fromRecord, loadCompiled, say } from "../lib/edge.ts";
import { printCompiled } from "../lib/store/compiled.ts";
import { loadDomain } from "../repl/input/domain.ts";
import { E2E_DOMAIN, type E2eRecord, readE2e, renamed } from "./e2e_corpus.ts";
import { rosaeNlg, VERSION } from "./rosaenlg.ts";

export const USAGE = "FOLDER";

const ROUNDS = 10;

/** Microseconds for each record, over `rounds` rounds that follow as many to warm up. */
function measure(
  records: readonly E2eRecord[],
  write: (record: E2eRecord) => string,
  rounds: number,
): { readonly mean: number; readonly p99: number } {
  const times: number[] = [];
  for (let serial = 0; serial < 2 * rounds * records.length; serial++) {
    const record = renamed(records[serial % records.length], serial);
    const start = performance.now();
    write(record);
    if (serial >= rounds * records.length) times.push(1000 * (performance.now() - start));
  }
  times.sort((a, b) => a - b);
  const mean = times.reduce((sum, time) => sum + time) / times.length;
  return { mean, p99: times[Math.floor(0.99 * times.length)] };
}

export function run([folder]: readonly string[]): void {
  const options = loadCompiled(JSON.parse(printCompiled(loadDomain(E2E_DOMAIN).domain)));
  const records = readE2e(folder, "dev").map(({ record }) => record);
  const ours = measure(records, (record) => say(fromRecord(record, options), options), ROUNDS);
  const clause = measure(
    records,
    ({ name, food }) => say({ fact: "food", args: [name, food || "Thai"] }, options),
    4 * ROUNDS,
  );
  const theirs = measure(records, rosaeNlg(), ROUNDS);
  const line = (name: string, { mean, p99 }: typeof ours): void =>
    console.log(
      `${name.padEnd(26)}${mean.toFixed(0)} µs mean, ${p99.toFixed(0)} µs at the 99th percentile`,
    );
  line("a record", ours);
  line("a one-clause sentence", clause);
  line(`a record, RosaeNLG ${VERSION}`, theirs);
  console.log(`${"ratio of the means".padEnd(26)}${(ours.mean / theirs.mean).toFixed(1)}`);
}
