import { deepStrictEqual, ok } from "node:assert/strict";
import { join } from "node:path";
import process from "node:process";
import * as Effect from "effect/Effect";
import { audit, E2E_DOMAIN, readE2e } from "../../bench/e2e_corpus.ts";
import { METHODIUS_DOMAIN, readMethodius } from "../../bench/methodius_corpus.ts";
import { ExampleBuilder, missOf } from "../../lib/learn/pairs.ts";
import { BUILTIN } from "../../lib/pipeline/builtin.ts";
import { settle } from "../../lib/pipeline/options.ts";
import { defineRules, fromRecord, learn, loadModel, say, train } from "../../mod.ts";
import { loadDomain } from "../../repl/input/domain.ts";

const CORPORA = join(process.env.SHARED, "corpora");

Deno.test("rules from 60 Methodius pairs reproduce most pairs of other plan shapes", () => {
  const { domain } = loadDomain(METHODIUS_DOMAIN);
  const all = readMethodius(join(CORPORA, "methodius", "train.tsv"));
  const seen = all.slice(0, 60);
  const fresh = all.filter(({ shape }) => !seen.some((one) => one.shape === shape)).slice(0, 200);
  const { source } = Effect.runSync(learn(seen, { domain }));
  const settings = settle({ domain, rules: defineRules(source) }, BUILTIN);
  const builder = new ExampleBuilder(settings);
  const { length } = fresh.filter((pair) => !missOf(builder.example(pair), settings));
  ok(length >= 0.7 * fresh.length, `${length} of ${fresh.length}`);
});

Deno.test("what E2E texts add or leave out reaches neither the rules nor the output", () => {
  const { domain } = loadDomain(E2E_DOMAIN);
  const items = readE2e(join(CORPORA, "e2e"), "train");
  const pairsOf = (every) =>
    items.filter((_, at) => at % every === 0).flatMap(({ record, references }) =>
      references.map((text) => ({ plan: fromRecord(record, { domain }), text }))
    );
  const { rules } = Effect.runSync(learn(pairsOf(30), { domain }));
  ok(rules.all.length >= 8);
  const ranker = loadModel(Effect.runSync(train(pairsOf(250), { domain, rules })).model);
  items.filter((_, at) => at % 25 === 1).forEach(({ record }, seed) => {
    for (const options of [{ domain, rules, seed }, { domain, rules, ranker }]) {
      const text = say(fromRecord(record, options), options);
      deepStrictEqual(audit(record, text), { missing: [], added: [] }, text);
    }
  });
});
