import { deepStrictEqual, doesNotMatch, equal, match } from "node:assert/strict";
import process from "node:process";
import { shell } from "./shell_test.ts";

Deno.test("one bad input stops no other", () => {
  const files = { "a.plan": "decor(A, good)\ninfer(decor(B, good),\n  price(B))\ndecor(C, bad)" };
  const { stdout, stderr, status } = shell("syndeton generate a.plan", files);
  deepStrictEqual([stdout, status], ["A has good decor.\nC has bad decor.\n", 1]);
  equal(stderr, "a.plan:3:3: price takes 2 arguments, not 1: price(restaurant, dollars)\n");
});

Deno.test("JSON has a line for each row, even an empty or a bad one", () => {
  const files = {
    "d.yaml": 'facts:\n  f(a, n): "{a} costs {n:money(GBP)}."\nrecord: f({a}, {n})',
    "a.csv": "a,n\nTea,2\nJam,\nPie,lots\n",
  };
  const lines = shell("syndeton generate a.csv --domain d.yaml --json --n 3", files).stdout.trim()
    .split("\n");
  deepStrictEqual(
    lines.map((line) => JSON.parse(line)).map(({ texts, error }) =>
      texts?.[0].text ?? [error.line, error.column]
    ),
    ["Tea costs £2.", "", [4, 5]],
  );
});

const DOMAINS = [
  [
    "facts:\n  f(a): {a} won.",
    /^d\.yaml:2:\d+: in YAML, text that starts with "\{" needs quotes\n$/,
  ],
  ['facts:\n  f(a): "{b} won."', /^d\.yaml:2:9: unknown slot \{b\}/],
  [
    'facts:\n  win(a): "{a} won."\nrecord: |\n  infer(\n    wni({a}))',
    /^d\.yaml:5:5: unknown fact "wni"; did you mean "win"/,
  ],
];

Deno.test("a broken domain is placed", () => {
  for (const [domain, wanted] of DOMAINS) {
    const { stderr, status } = shell("syndeton generate - --domain d.yaml", { "d.yaml": domain });
    match(stderr, wanted);
    equal(status, 1);
  }
});

Deno.test("check warns, and fails only if strict", () => {
  const domain =
    'facts:\n  f(a): "Of of {a} (and and."\n  g(a, b): "{a} won."\n  h(a): "A prize for {a}."';
  const { stdout, stderr } = shell(
    "syndeton check d.yaml && ! syndeton check d.yaml --strict && echo right",
    { "d.yaml": domain },
  );
  match(
    stderr,
    /^d\.yaml:2:9: warning: the grammar cannot parse.*\n.*leaves out \{b\}\n.*no main verb/,
  );
  match(stdout, /3 wordings, 3 warnings\nright\n$/);
});

Deno.test("a wrong call has status 2", () => {
  const { stderr, status } = shell("syndeton generate - --domian x");
  match(stderr, /unknown option --domian; did you mean "--domain"/);
  equal(status, 2);
});

Deno.test("a value stays text in a terminal and in a page", () => {
  const files = { "a.plan": String.raw`decor("<b>\u001b[2J", "x\ny")` };
  const { stdout } = shell(
    "syndeton generate a.plan; syndeton generate a.plan --format html",
    files,
  );
  match(stdout, /^<b>␛\[2J has x y decor\.\n<p .*>&lt;b&gt;␛\[2J has x y decor/);
});

Deno.test("a closed pipe, a full disk or a bad path leaves no trace", () => {
  const files = { "a.plan": "decor(A, good)\n".repeat(20_000) };
  const closed = shell("syndeton generate a.plan | head -1", files);
  deepStrictEqual([closed.stdout, closed.stderr], ["A has good decor.\n", ""]);
  if (process.platform === "linux") {
    equal(
      shell("syndeton generate a.plan >/dev/full", files).stderr,
      "standard output: the disk is full\n",
    );
  }
  const refused = shell("mkdir out; syndeton compile restaurants --out out");
  deepStrictEqual([refused.status, refused.files], [1, ["out"]]);
  doesNotMatch(refused.stderr, /\n\s+at /);
});

Deno.test("check gives each formula's type, and its values on a table", () => {
  const files = {
    "d.yaml":
      'facts:\n  f(p): "Sales rose {p:percent}."\ncomputed:\n  growth: change({old}, {new})\nrecord: f({growth})',
    "a.csv": "old,new\n50,60\n0,5\n",
  };
  const typed = /growth\n +formula +change\(\{old\}, \{new\}\)\n +type +number\n/;
  match(shell("syndeton check d.yaml", files).stdout, typed);
  match(shell("syndeton check d.yaml a.csv", files).stdout, /values +20\n +\(a gap\)\n/);
});
