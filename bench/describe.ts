/** `describe`: its claims recomputed, and how often it finds a pattern in noise. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { describe } from "../lib/describe.ts";
import { describeFile } from "../repl/input/described.ts";
import { faultsOf, type Row } from "./claims.ts";
import { madeTable } from "./made_tables.ts";

export const USAGE = "[FOLDER...]";

const MADE = 1_000;
/** The claims, and the facts, that tell of a pattern. */
const PATTERNS = /^(trend|season|weekend|correlation|direction|streak)$/;
const COURSES = /"fact":"(rose|fell|drifted)/;

export function findsPattern(rows: readonly Row[]): boolean {
  const { claims, plan } = describe(rows);
  return claims.some(({ kind }) => PATTERNS.test(kind)) || COURSES.test(JSON.stringify(plan));
}

export async function faultsOfFile(
  path: string,
): Promise<{ text: string; claims: number; faults: string[] }> {
  const { text, claims } = await describeFile(path, {}, {});
  const { data } = Papa.parse<Row>(readFileSync(path, "utf8"), {
    header: true,
    skipEmptyLines: true,
  });
  return { text, claims: claims.length, faults: faultsOf(data, text, claims) };
}

export async function run(folders: readonly string[]): Promise<void> {
  for (const folder of folders) {
    const names = readdirSync(folder).filter((name) => name.endsWith(".csv")).sort();
    let [claims, faults] = [0, 0];
    for (const name of names) {
      const found = await faultsOfFile(join(folder, name));
      console.log([`${name}: ${found.text}`, ...found.faults].join("\n  FAULT "));
      [claims, faults] = [claims + found.claims, faults + found.faults.length];
    }
    console.log(`${folder}: ${names.length} tables, ${claims} claims, ${faults} faults\n`);
  }
  let [claims, faults, patterns] = [0, 0, 0];
  for (let seed = 0; seed < MADE; seed++) {
    const rows = madeTable(seed, false);
    const description = describe(rows);
    const found = faultsOf(rows, description.text, description.claims);
    if (found.length > 0) {
      console.log([`seed ${seed}: ${description.text}`, ...found].join("\n  FAULT "));
    }
    [claims, faults] = [claims + description.claims.length, faults + found.length];
    patterns += +findsPattern(madeTable(seed, true));
  }
  console.log(`${MADE} made tables: ${claims} claims, ${faults} faults`);
  console.log(`${MADE} tables of noise: ${patterns} are given a trend, a season or a correlation`);
}
