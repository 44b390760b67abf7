import assert from "node:assert/strict";
import { readHistory, recordEntry } from "./history.ts";

Deno.test("history keeps each entry once, and never overwrites a format it does not know", () => {
  const folder = Deno.makeTempDirSync();
  const home = `${folder}/new/home`;
  assert.deepEqual(readHistory(home), []);
  for (const entry of ["a(\n  b)", ":why", "a(\n  b)"]) recordEntry(home, entry);
  assert.deepEqual(readHistory(home), [":why", "a(\n  b)"]);
  assert.deepEqual([...Deno.readDirSync(home)].map(({ name }) => name), ["history.json"]);

  const later = '{"format":"syndeton-history","version":2,"entries":[]}';
  Deno.writeTextFileSync(`${home}/history.json`, later);
  assert.throws(() => recordEntry(home, "x"), /not a history in format 1/);
  assert.equal(Deno.readTextFileSync(`${home}/history.json`), later);
  Deno.removeSync(folder, { recursive: true });
});
