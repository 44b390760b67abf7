/** Time and memory of the command on long tables. Each call has its own process. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { main } from "../repl/program.ts";

export const USAGE = "[ROWS] [whole]";

const DOMAIN = `kinds:
  van: { noun: van }
facts:
  depot(van, town): "{van} is based in {town}."
  bought(van, day): "{van} was bought on {day:date}."
  price(van, amount): "{van} costs {amount:money(GBP)}."
  range(van, miles): "{van} runs for {miles:number} miles."
  uptime(van, share): "{van} has an uptime of {share:percent}."
  pick(van): "{van} is the best buy."
scales: { amount: lower, miles: higher, share: higher }
record: |
  infer(depot({name}, {town}), bought({name}, {bought}), price({name}, {price}),
    range({name}, {range}), uptime({name}, {uptime}))
claim: pick({name})
`;
const REPORT = `kinds:
  town: { person: false }
facts:
  fleet(n, cost): "The fleet has {n:number} vans, which cost {cost:money(GBP):compact}."
  middle(miles): "The median range is {miles:number} miles."
  led(town, share): "{town} accounts for {share:percent(1)} of the cost."
  year(year, n): "We bought {n:number} vans in {year}."
computed:
  vans: count({rows})
  cost: sum({rows}, {price})
  typical: median({rows}, {range})
  towns: group({rows}, {town})
  best: top({towns}, {cost})
  portion: share({towns}, {cost})
  years: sort(group({rows}, year({bought})), {key})
report: |
  document(
    paragraph(fleet({vans}, {cost}), middle({typical}), each({best}, led({key}, {portion}))),
    bullets(each({years}, year({key}, {vans}))))
`;
const FORMATS = {
  name: "General",
  town: "General",
  bought: "dd/mm/yyyy",
  price: '"£"#,##0.00',
  range: "General",
  uptime: "0.0%",
  plate: "000000",
  note: "General",
} as const;

type Row = Record<keyof typeof FORMATS, string | number | Date>;

function rowAt(at: number): Row {
  return {
    name: `Van ${at}`,
    town: `Ward ${at % 500}`,
    bought: new Date(Date.UTC(2020, 0, 1 + at % 1500)),
    price: 9000 + at * 7919 % 100_003 / 4,
    range: 100 + at * 104_729 % 401,
    uptime: (700 + at * 31 % 293) / 1000,
    plate: at,
    note: `checked ${at % 97} times`,
  };
}

function lineOf(row: Row): string {
  const bought = new Date(row.bought).toISOString().slice(0, 10);
  return Object.values({ ...row, bought, uptime: (Number(row.uptime) * 100).toFixed(1) }).join();
}

async function writeTables(size: number, workbook: boolean): Promise<void> {
  const data = Array.from({ length: size }, (_, at) => rowAt(at));
  const columns = Object.entries(FORMATS).map(([key, numFmt]) => ({ header: key, key, numFmt }));
  const { writeXlsx } = await import("hucre/xlsx");
  writeFileSync("vans.yaml", DOMAIN);
  writeFileSync("vans.csv", [Object.keys(FORMATS), ...data.map(lineOf)].join("\n"));
  writeFileSync("report.yaml", REPORT);
  if (!workbook) return;
  writeFileSync("vans.xlsx", await writeXlsx({ sheets: [{ name: "Vans", columns, data }] }));
}

export function run([size = "100000", only = ""]: readonly string[]): void {
  const cwd = mkdtempSync(join(tmpdir(), "syndeton-"));
  const inOwnProcess = (...args: string[]): void => {
    const flags = ["--quiet", "--allow-all", "--v8-flags=--max-semi-space-size=8"];
    const call = ["run", ...flags, fileURLToPath(import.meta.url), ...args];
    execFileSync(process.execPath, call, { cwd, stdio: ["ignore", "ignore", "inherit"] });
  };
  try {
    // A process inherits its parent's peak memory, so the parent does not make the files.
    inOwnProcess("write", size, only);
    process.stderr.write("report vans.csv".padEnd(22));
    inOwnProcess("generate", "vans.csv", "--domain", "report.yaml");
    process.stderr.write("describe vans.csv".padEnd(22));
    inOwnProcess("describe", "vans.csv");
    process.stderr.write("describe, over time".padEnd(22));
    inOwnProcess("describe", "vans.csv", "--time", "bought");
    for (const command of only ? [] : ["recommend", "generate"]) {
      for (const file of ["vans.csv", "vans.xlsx"]) {
        process.stderr.write(`${command} ${file}`.padEnd(22));
        inOwnProcess(command, file, "--domain", "vans.yaml");
      }
    }
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

if (import.meta.main) {
  const args = process.argv.slice(2);
  if (args[0] === "write") await writeTables(Number(args[1]), !args[2]);
  else {
    process.exitCode = await main(args);
    const peak = process.resourceUsage().maxRSS / 1024;
    console.error(`${(performance.now() / 1000).toFixed(1)} s, ${peak.toFixed(0)} MB peak`);
  }
}
