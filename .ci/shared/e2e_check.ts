import { deepStrictEqual, equal, ok } from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import process from "node:process";
import { bleu } from "../../bench/bleu.ts";
import { audit, E2E_DOMAIN, readE2e } from "../../bench/e2e_corpus.ts";
import { fromRecord, say } from "../../mod.ts";
import { loadDomain } from "../../repl/input/domain.ts";

const FOLDER = join(process.env.SHARED, "corpora", "e2e");
const FAITHFUL = { missing: [], added: [] };

Deno.test("the command says every E2E dev record completely, and adds nothing", () => {
  const call = ["generate", join(FOLDER, "dev-records.csv"), "--domain", E2E_DOMAIN, "--json"];
  const texts = execFileSync(process.execPath, ["task", "--quiet", "cli", ...call])
    .toString().trim().split("\n").map((line) => JSON.parse(line).texts[0]);
  const items = readE2e(FOLDER, "dev");
  equal(texts.length, items.length);
  texts.forEach(({ text, status, omitted }, at) => {
    deepStrictEqual(
      [status, omitted, audit(items[at].record, text)],
      ["complete", [], FAITHFUL],
      text,
    );
  });
  const score = bleu(texts.map(({ text }) => text), items.map(({ references }) => references));
  ok(score >= 66, `BLEU ${score}`);
});

Deno.test("the domain covers the train split, and every seed is faithful", () => {
  const { domain } = loadDomain(E2E_DOMAIN);
  readE2e(FOLDER, "train").forEach(({ record }, seed) => {
    const text = say(fromRecord(record, { domain }), { domain, seed });
    deepStrictEqual(audit(record, text), FAITHFUL, text);
  });
});
