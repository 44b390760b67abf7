/** The realizer against OpenCCG: warm speed, a cold process, and glue on broken forms. */
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { realizeForm, type RealizeOptions } from "../lib/realize/realize.ts";
import { readText } from "../repl/input/text.ts";
import { bleu } from "./bleu.ts";
import { GRAMMARS, readSamples, type Sample } from "./openccg.ts";

export const USAGE = "FOLDER";

/** OpenCCG's figures for one grammar, from the table in the folder's README. */
interface Baseline {
  readonly coldMs: number;
  readonly calibration: number;
}

const ROUNDS = 7;
/** The least time over which to take one reading of the CPU clock, which may tick coarsely. */
const READING_MS = 12;

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** It counts the collector's and the compiler's threads, which OpenCCG's times leave out. */
function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function timed(work: () => void): number {
  const start = cpuMs();
  let runs = 0;
  do work(); while (++runs && cpuMs() - start < READING_MS);
  return (cpuMs() - start) / runs;
}

function baselineOf(readme: string, name: string): Baseline {
  const cells = readme.split("\n").find((line) => line.startsWith(`| ${name} |`))!.split("|");
  return { coldMs: 1000 * Number(cells[9].split("/")[1]), calibration: Number(cells[11]) };
}

/** The README's loop, under Node as it was recorded. */
function calibrate(readme: string): number {
  const loop = /`node -e '(.+)'`/.exec(readme)![1];
  return median([1, 2, 3].map(() => {
    const { stdout, error } = spawnSync("node", ["-e", loop], { encoding: "utf8" });
    if (error) throw new Error(`the calibration loop needs node: ${error.message}`);
    return parseFloat(stdout.replace(/\p{Cc}\[\d+m/gu, ""));
  }));
}

/** One realization under the oracle, from the form as read to the five best texts. */
function task(sample: Sample, options: RealizeOptions = {}): () => string {
  const { grammar, oracle, sentence } = sample;
  const form = sample.form!();
  return () =>
    realizeForm(grammar, form, { n: 5, scoring: oracle(sentence), ...options }).realizations[0]
      .text;
}

/** The CPU time of `syndeton realize` on one item, by the shell's `times`. */
function coldMs(grammar: string, item: string): number {
  const main = fileURLToPath(new URL("../repl/main.ts", import.meta.url));
  const command = [process.execPath, "run", "--allow-env", "--allow-read", main, "realize", "-"];
  const args = ["-c", '"$@" && times', "sh", ...command, "--grammar", grammar, "--oracle"];
  return median([1, 2, 3, 4, 5].map(() => {
    const { stdout, stderr, status } = spawnSync("sh", args, { input: item, encoding: "utf8" });
    if (status !== 0) throw new Error(stderr);
    const children = [...stdout.trim().split("\n").at(-1)!.matchAll(/(\d+)m([\d.]+)s/g)];
    return 1000 * children.reduce((sum, [, m, s]) => sum + 60 * Number(m) + Number(s), 0);
  }));
}

function report(what: string, figure: string, met: boolean, target: string): void {
  console.log(`${what.padEnd(28)}${figure.padEnd(62)}${met ? "meets" : "MISSES"} ${target}`);
}

async function speed(folder: string, readme: string, name: string): Promise<void> {
  const samples = (await readSamples(folder, name)).filter(({ form }) => form);
  const tasks = samples.map((sample) => task(sample));
  const all = (): void => tasks.forEach((realize) => realize());
  for (const start = cpuMs(); cpuMs() - start < 1500;) all();
  const baseline = baselineOf(readme, name);
  const scale = calibrate(readme) / baseline.calibration;
  const ours = median(Array.from({ length: ROUNDS }, () => timed(all))) / tasks.length;
  const theirs = scale * mean(samples.map(({ recorded }) => recorded.msPacked5));
  const ratio = `${(theirs / ours).toFixed(1)} times (scale ${scale.toFixed(2)})`;
  const figure = `${ours.toFixed(3)} ms against ${theirs.toFixed(1)} ms: ${ratio}`;
  report(`${name}, warm`, figure, theirs >= 10 * ours, "10 times");

  const testbed = readText(join(folder, name, "testbed.xml"));
  const first = `<regression>${/<item[^>]*[^/]>[^]*?<\/item>/.exec(testbed)![0]}</regression>`;
  const [cold, limit] = [coldMs(join(folder, name, "grammar.xml"), first), scale * baseline.coldMs];
  const share = `${cold.toFixed(0)} ms against ${limit.toFixed(0)} ms: ${
    (cold / limit).toFixed(2)
  }`;
  report(`${name}, cold process`, share, 2 * cold <= limit, "half");
  if (name !== "comic") return;
  const most = samples.reduce((a, b) => b.recorded.count > a.recorded.count ? b : a);
  const ms = median(Array.from({ length: ROUNDS }, () => timed(task(most))));
  const five = `${ms.toFixed(2)} ms for the 5 best of ${most.recorded.count}`;
  report(most.recorded.id, five, ms <= 10, "10 ms");
}

async function broken(folder: string): Promise<void> {
  const samples = await readSamples(folder, "broken");
  const score = (texts: readonly string[]): number =>
    bleu(texts, samples.map(({ sentence }) => [sentence]));
  // Each form is timed the first time that it is seen, with its words and categories unbuilt.
  let worst = 0;
  const glued = score(samples.map((sample) => {
    const start = cpuMs();
    const text = task(sample)();
    worst = Math.max(worst, cpuMs() - start);
    return text;
  }));
  const ours = (options: RealizeOptions): number =>
    score(samples.map((one) => task(one, options)()));
  const [glue, greedy] = (["glue", "greedy"] as const)
    .map((kind) => score(samples.map(({ recorded }) => recorded[kind].output)));
  const against = (a: number, b: number): string => `BLEU ${a.toFixed(1)} against ${b.toFixed(1)}`;
  report("broken, glue", against(glued, glue), glued >= glue + 5, "5 above");
  report("broken, slowest", `${worst.toFixed(0)} ms`, worst <= 250, "250 ms");
  const joined = ours({ fallback: "greedy" });
  report("broken, greedy", against(joined, greedy), joined >= greedy - 2, "2 below");
  console.log("broken, --exact".padEnd(28) + against(ours({ relax: false }), glue));
}

export async function run([folder]: readonly string[]): Promise<void> {
  const readme = readText(join(folder, "README.md"));
  for (const name of GRAMMARS) await speed(folder, readme, name);
  await broken(folder);
}
