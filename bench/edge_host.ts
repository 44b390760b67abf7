/** A fresh process that loads a bundled worker and sends it requests. It prints what that cost. */
import { readFileSync } from "node:fs";
import process from "node:process";
import { pathToFileURL } from "node:url";
import { getHeapStatistics } from "node:v8";

declare const gc: () => void;

export interface Costs {
  /** Milliseconds of the process's CPU time, all threads. */
  readonly ready: number;
  readonly first: number;
  /** Megabytes of live heap, at even steps through the requests. */
  readonly heaps: readonly number[];
}

const STEPS = 5;
const [worker, recordsFile, count] = process.argv.slice(2);
const records: Record<string, string>[] = JSON.parse(readFileSync(recordsFile, "utf8"));

function cpu(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function requestOf(serial: number): Request {
  const record = records[serial % records.length];
  const body = JSON.stringify({
    record: {
      ...record,
      name: `${record.name} X${
        serial.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[Number(digit)])
      }`,
    },
  });
  return new Request("http://localhost/", { method: "POST", body });
}

// A host has its own Request and Response ready before it loads a worker.
await Response.json(await requestOf(0).json()).text();
const start = cpu();
const { fetch } = (await import(pathToFileURL(worker).href)).default;
const ready = cpu() - start;

async function send(serial: number): Promise<void> {
  const response: Response = await fetch(requestOf(serial));
  const body = await response.text();
  if (!response.ok) throw new Error(body);
}

// The first request comes later, and is not charged for the compiler's threads finishing the load.
await new Promise((resolve) => setTimeout(resolve, 200));
const before = cpu();
await send(0);
const first = cpu() - before;
const heaps: number[] = [];
for (let serial = 1; serial <= Number(count); serial++) {
  await send(serial);
  if (serial % (Number(count) / STEPS) !== 0) continue;
  gc();
  heaps.push(getHeapStatistics().used_heap_size / 2 ** 20);
}
console.log(JSON.stringify({ ready, first, heaps } satisfies Costs));
