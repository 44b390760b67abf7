import { equal, match } from "node:assert/strict";
import { shell } from "../cli/shell_test.ts";

const DOMAIN = 'facts:\n  f(a): "{a} won."\n';
const pair = (plan, text) => `${JSON.stringify({ plan, text })}\n`;
const FILES = {
  "d.yaml": DOMAIN,
  "a.jsonl": pair(
    "infer(decor(Aromi, good), service(Aromi, bad))",
    "In addition to good decor, Aromi has bad service.",
  ),
  "b.jsonl": pair(
    "contrast(decor(Aromi, good), decor(Cotto, bad))",
    "Aromi has good decor. On the flip side, Cotto has bad decor.",
  ),
};

Deno.test("learning into the rules that are built on adds to them", () => {
  const { stdout } = shell(
    `syndeton learn a.jsonl --out r.rules && syndeton learn a.jsonl --out r.rules &&
    echo "# mine" >> r.rules && syndeton learn b.jsonl --rules ./r.rules --out r.rules &&
    echo 'infer(decor(X, bad), food(X, bad))' | syndeton generate - --rules r.rules && cat r.rules`,
    FILES,
  );
  match(stdout, /added \d+ rules? to r.rules\nIn addition to[^]*# mine[^]*flip.side/);
});

Deno.test("no command writes over its input, or over a file of another kind", () => {
  const calls = [
    "learn a.jsonl --out a.jsonl",
    "learn a.jsonl --out own.rules",
    "train a.jsonl --out d.yaml",
    "compile d.yaml --out link",
    "compile d.yaml --out b.jsonl",
  ];
  const { stdout, stderr } = shell(
    `ln -s d.yaml link; before=$(cat *)
    ${calls.map((call) => `syndeton ${call}`).join("\n")}
    [ "$before" = "$(cat *)" ] && echo kept`,
    { ...FILES, "own.rules": "# To do\n" },
  );
  equal(stdout, "kept\n");
  equal(stderr.match(/would be lost/g).length, calls.length);
});

Deno.test("a write follows a link, and keeps a private file private", () => {
  const { stdout } = shell(
    `touch real; chmod 600 real; ln -s real link; syndeton compile d.yaml --out link &&
    syndeton compile d.yaml --out link && test -L link && ls -l real && cat real`,
    FILES,
  );
  match(stdout, /^-rw-------[^]*syndeton-compiled/);
});

Deno.test("the REPL replaces another workspace, or other rules, only when told to", () => {
  const repl = (lines) => `printf '${lines}\\n' | SYNDETON_HOME=home syndeton 2>&1`;
  const { stdout } = shell(
    [
      repl(":set seed 1\\n:save work\\n:set seed 2\\n:save work"),
      repl(
        ":save work\\n:save work --force\\n:rules save own.rules\\n:rules save own.rules --force",
      ),
    ].join("\n"),
    { "own.rules": "# To do\n" },
  );
  match(stdout, /Saved[^]*Saved[^]*another workspace[^]*Saved[^]*would be lost[^]*Wrote/);
});
