import assert from "node:assert/strict";
import { join } from "node:path";
import process from "node:process";
import {
  isAccepted,
  isRecovered,
  isVerbatim,
  outcomeOf,
  readSamples,
  shuffled,
} from "../../bench/webnlg.ts";

const samples = readSamples(join(process.env.SHARED ?? "../shared", "corpora/webnlg/dev"));

Deno.test("people's own wordings parse and come back", () => {
  const outcomes = samples.map(outcomeOf);
  const share = (holds) =>
    samples.filter((sample, at) => holds(sample, outcomes[at])).length / samples.length;
  assert.ok(samples.length > 500, `only ${samples.length} templates`);
  assert.ok(share(isVerbatim) >= 0.99, `word for word: ${share(isVerbatim)}`);
  assert.ok(share(isRecovered) >= 0.975, `from the printed form: ${share(isRecovered)}`);
});

Deno.test("people's own wordings are accepted, and most shuffled ones are not", () => {
  const real = [...new Set(samples.map(({ wording }) => wording))];
  const controls = real.flatMap((wording) => shuffled(wording) ?? []);
  const [ofReal, ofControls] = [real, controls].map((all) =>
    all.filter(isAccepted).length / all.length
  );
  assert.ok(controls.length > 300, `only ${controls.length} shuffled templates`);
  assert.ok(ofReal >= 0.985, `real ones accepted: ${ofReal}`);
  assert.ok(ofControls <= 0.29, `shuffled ones accepted: ${ofControls}`);
});
