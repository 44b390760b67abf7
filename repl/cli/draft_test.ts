import { deepStrictEqual, equal, match } from "node:assert/strict";
import { shell } from "./shell_test.ts";

const INNS = `name,rooms,text
Tarn House,4,Tarn House boasts 4 rooms.
Fell View,9,Fell View boasts nine rooms.
`;

Deno.test("a drafted folder is a domain, with its rules and model, and compiles", () => {
  const { stdout, status } = shell(
    `syndeton draft a.csv --out inns >/dev/null && ls inns && grep rooms inns/domain.yaml &&
    syndeton compile inns --budget 0 --out a.json && echo 'rooms(Uva, 30)' | syndeton generate - --domain a.json`,
    { "a.csv": INNS },
  );
  equal(status, 0);
  match(
    stdout,
    /^domain\.yaml\nmodel\.json\nstyle\.rules\n.*boasts.* # seen 2 times: Tarn House boasts 4 rooms\./,
  );
  match(stdout, /Uva boasts (30|thirty) rooms\.\n$/);
});

Deno.test("a folder that is not empty is left alone, and --force says what it removes", () => {
  const { stdout, stderr } = shell(
    `mkdir inns; echo mine > inns/domain.yaml; echo old > inns/model.json; echo notes > inns/notes.txt
    syndeton draft a.csv --out inns; cat inns/domain.yaml
    syndeton draft a.csv --out inns --force | grep removed; ls inns`,
    { "a.csv": "name,rooms\nUva,3\n" },
  );
  match(stderr, /inns: .*not empty/);
  match(stdout, /^mine\nremoved inns\/model\.json.*\ndomain\.yaml\nnotes\.txt\n$/);
});

Deno.test("a bad line is passed over with its place, and a base keeps its comments", () => {
  const { stdout, stderr, status } = shell(
    "syndeton draft a.jsonl --domain base.yaml --out b && cat b/domain.yaml",
    {
      "base.yaml": 'facts:\n  # Ours.\n  open(a): "{a} is open."\n',
      "a.jsonl": '{\n{"text": "Hello."}\n{"plan": "rooms(Uva, 3)", "text": "Uva has 3 rooms."}\n',
    },
  );
  deepStrictEqual([status, stderr.match(/a\.jsonl:\d/g)], [0, ["a.jsonl:1", "a.jsonl:2"]]);
  match(stdout, /passed over 2[^]*# Ours\.\n {2}open\(a\)[^]*rooms\(/);
});
