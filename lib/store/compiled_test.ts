import { deepStrictEqual, equal, ok, throws } from "node:assert/strict";
import { readFileSync } from "node:fs";
import * as Effect from "effect/Effect";
import Papa from "papaparse";
import { parse } from "yaml";
import * as whole from "../../mod.ts";
import * as edge from "../edge.ts";
import { drain } from "../diagnostics/progress.ts";
import { BUILTIN } from "../pipeline/builtin.ts";
import { settle } from "../pipeline/options.ts";
import { shapesFor } from "../pipeline/shapes/shapes.ts";
import { shapesAhead } from "./ahead.ts";
import { printCompiled } from "./compiled.ts";
import { RELEASE } from "./shapes.ts";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const compile = (...parts) => JSON.parse(printCompiled(...parts));

Deno.test("a compiled domain says what its source says", () => {
  const domain = whole.defineDomain(parse(read("testdata/domains/people.yaml")));
  const compiled = edge.loadCompiled(compile(domain));
  edge.warmUp(compiled);
  const plans = read("testdata/texts/people.txt").match(/^\w+\([^"\n]*\)$/gm);
  for (const [seed, plan] of plans.entries()) {
    deepStrictEqual(
      Effect.runSync(edge.generate(plan, { ...compiled, seed })),
      Effect.runSync(whole.generate(plan, { domain, seed })),
    );
  }
});

Deno.test("rules, written forms and a record's sentences go with it", () => {
  const domain = whole.defineDomain({
    facts: { "won(team)": { lf: "win [tense=past] (Arg0 {team} [num=sg])" } },
    record: 'result(won({team}), "The fans cheered.")',
  });
  const rules = whole.defineRules(`rule so [weight=1]
  connective so
  from result-rel (Arg1 $a, Arg2 $b)
  to so (First $a, Next $b)`);
  const options = edge.loadCompiled(compile(domain, rules));
  equal(
    edge.say(edge.fromRecord({ team: "York" }, options), options),
    "York won so the fans cheered.",
  );
});

Deno.test("a file in version 1 of the format still opens", () => {
  const options = edge.loadCompiled(JSON.parse(read("testdata/stored/compiled-1.json")));
  const { text, status } = Effect.runSync(edge.generate("dish(Aromi, soup, 4)", options));
  deepStrictEqual([text, status], ["Aromi serves soup for £4.", "complete"]);
});

Deno.test("a file in version 2 opens with what was known of its words", () => {
  const options = edge.loadCompiled(JSON.parse(read("testdata/stored/compiled-2.json")));
  equal(edge.say("infer(barn(Eldor), pond(Eldor))", options), "Eldor has a barn and a pond.");
  equal(
    edge.say("concession(area(Eldor, 12), sold(Eldor, 2024-05-01))", options),
    "Although Eldor covers 12 hectares, it was sold on 1 May 2024.",
  );
});

Deno.test("a file in version 3 opens with its formulas", () => {
  const options = edge.loadCompiled(JSON.parse(read("testdata/stored/compiled-3.json")));
  const rows = [{ units: 2, price: 4.5 }, { units: 1, price: 3 }];
  equal(edge.say(edge.fromRows(rows, options), options), "We took £12 from 2 orders.");
});

Deno.test("a file in version 4 opens with its shapes, names and typed entries", () => {
  const options = edge.loadCompiled(JSON.parse(read("testdata/stored/compiled-4.json")));
  const said = (row) => edge.say(edge.fromRecord(row, options), options);
  equal(
    said({ name: "Tarn", area: 80, sold: "2020-02-03" }),
    "Tarn covers 80 hectares and was sold on 3 February 2020.",
  );
  equal(
    said({ name: "Eldor Ltd", area: 1, sold: 1990 }),
    "Eldor covers 1 hectare and was sold in 1990.",
  );
  ok(options.rules.all.some(({ name }) => name === "merge"));
  equal(options.rules.all.at(-1).support, 1);
});

Deno.test("shapes are used only by the release, and with the domain, that they were worked out for", () => {
  equal(RELEASE, JSON.parse(read("deno.json")).version);
  const json = JSON.parse(read("docs/examples/edge/catalogue.json"));
  const [key] = Object.keys(json.shapes.texts);
  const known = (file) => shapesFor(settle(edge.loadCompiled(file), BUILTIN)).get(key);
  equal(known(json).length, 1);
  equal(known({ ...json, shapes: { ...json.shapes, stamp: "0.0.1 0" } }), undefined);
  equal(known({ ...json, domain: { ...json.domain, dialect: "american" } }), undefined);
  equal(known({ ...json, shapes: { ...json.shapes, texts: { [key]: 3 } } }), undefined);
});

Deno.test("the edge example was compiled from the catalogue's domain as it is now", () => {
  const { shapes, ...json } = JSON.parse(read("docs/examples/edge/catalogue.json"));
  deepStrictEqual(json.domain, parse(read("docs/examples/catalogue/domain.yaml")));
  const options = edge.loadCompiled(json);
  const { data } = Papa.parse(read("docs/examples/catalogue/products.csv"), {
    header: true,
    skipEmptyLines: true,
  });
  const plans = data.map((row) => edge.fromRecord(row, options));
  const fresh = drain(shapesAhead(plans, settle(options, BUILTIN), Infinity)).shapes;
  deepStrictEqual(shapes.texts, JSON.parse(JSON.stringify(fresh)));
});

Deno.test("a later or altered file is refused", () => {
  const json = compile(whole.defineDomain({ facts: { "won(a)": "{a} won." } }));
  throws(() => edge.loadCompiled({ ...json, version: 5 }), /version 5 .* up to version 4/);
  throws(
    () => edge.loadCompiled({ ...json, domain: { facts: { "won(a)": "{a} lost." } } }),
    /compile it again/,
  );
  throws(
    () => edge.loadCompiled({ ...json, wordings: [{ text: "{a} won.", forms: [3] }] }),
    whole.ModelError,
  );
  throws(() => whole.loadModel(json), /"syndeton-model", not syndeton-compiled/);
});
