/** What a command costs, run as a user runs it. */
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";

const MAIN = new URL("../repl/main.ts", import.meta.url);

/** Runs a command in a process of its own, which says at its end what it has used. */
export function measure(label: string, folder: string, args: readonly string[]): void {
  const script = join(folder, "measured.mjs");
  writeFileSync(
    script,
    `import process from "node:process";
    await import(${JSON.stringify(MAIN.href)});
    console.log(JSON.stringify(process.resourceUsage()));`,
  );
  const config = fileURLToPath(new URL("../deno.json", import.meta.url));
  const start = performance.now();
  const { stdout, stderr, status } = spawnSync(process.execPath, [
    "run",
    "-A",
    "--config",
    config,
    script,
    ...args,
  ], {
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  if (status !== 0) throw new Error(`syndeton ${args.join(" ")} failed:\n${stderr.slice(-2_000)}`);
  const lines = stdout.trimEnd().split("\n");
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(lines.pop()!);
  const [wall, processor] = [
    (performance.now() - start) / 1e3,
    (userCPUTime + systemCPUTime) / 1e6,
  ];
  console.log(
    `${label}: ${wall.toFixed(1)} s, ${processor.toFixed(1)} s of processor time, ` +
      `${(maxRSS / 1024).toFixed(0)} MB`,
  );
  for (
    const line of lines.filter((one) => /^(reproduced|wrote \d|took|learned \d+ rule| )/.test(one))
  ) {
    console.log(`  ${line}`);
  }
}
