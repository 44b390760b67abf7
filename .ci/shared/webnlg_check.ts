import assert from "node:assert/strict";
import { join } from "node:path";
import process from "node:process";
import { isRecovered, isVerbatim, outcomeOf, readSamples } from "../../bench/webnlg.ts";

Deno.test("people's own wordings parse and come back", () => {
  const samples = readSamples(join(process.env.SHARED ?? "../shared", "corpora/webnlg/dev"));
  const outcomes = samples.map(outcomeOf);
  const share = (holds) =>
    samples.filter((sample, at) => holds(sample, outcomes[at])).length / samples.length;
  assert.ok(samples.length > 500, `only ${samples.length} templates`);
  assert.ok(share(isVerbatim) >= 0.99, `word for word: ${share(isVerbatim)}`);
  assert.ok(share(isRecovered) >= 0.9, `from the printed form: ${share(isRecovered)}`);
});
