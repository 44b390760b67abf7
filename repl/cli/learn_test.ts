import { deepStrictEqual, equal, match } from "node:assert/strict";
import { shell } from "./shell_test.ts";

const PAIR = (name, text) =>
  JSON.stringify({ plan: `infer(decor(${name}, good), service(${name}, bad))`, text });
const DOMAIN =
  'facts:\n  has(a, b): "{a:name} has {b:noun}."\nrecord: infer(has({a}, {b}), has({a}, {c}))';

Deno.test("a learned rule fires, alone and beside the built-in ones", () => {
  const files = {
    "a.jsonl": PAIR("Uva", "In addition to good decor, Uva has bad service."),
    "a.plan": "infer(food(Lupa, superb), decor(Lupa, decent))",
  };
  const { stdout, status } = shell(
    `syndeton learn a.jsonl --out a.rules && syndeton generate a.plan --rules a.rules &&
    syndeton generate a.plan --rules builtin --rules a.rules`,
    files,
  );
  const text = "In addition to superb food quality, Lupa has decent decor.\n";
  deepStrictEqual([stdout, status], [
    `reproduced 1 of 1 pairs\nwrote 1 rule to a.rules\n${text}${text}`,
    0,
  ]);
});

Deno.test("each bad line is reported in its place, and stops no other", () => {
  const lines = [
    "{",
    '{"plan": "decor(Uva, good)"}',
    '{"plan": "decore(Uva, good)", "text": "Hi."}',
    PAIR("Uva", "Uva has good decor and bad service."),
  ];
  const { stdout, status } = shell("syndeton learn a.jsonl --out a.rules", {
    "a.jsonl": lines.join("\n"),
  });
  match(
    stdout,
    /^a.jsonl:1: invalid: .*\na.jsonl:2: invalid: no text.*\na.jsonl:3: invalid: .*"decor"\?\n/,
  );
  match(stdout, /reproduced 1 of 4 pairs\n {2}3 skipped, as bad input\n/);
  equal(status, 0);
});

Deno.test("a table with a text column serves for learning and for training", () => {
  const files = {
    "d.yaml": DOMAIN,
    "a.csv": "a,b,c,text\nUva,tea,wine,Uva has wine and tea.\nLupa,jam,ink,Lupa has ink and jam.\n",
    "b.csv": "a,b,c\nBabbo,soap,rope\n",
  };
  const { stdout, status } = shell(
    `syndeton learn a.csv --domain d.yaml --out a.rules >/dev/null &&
    syndeton train a.csv --domain d.yaml --rules a.rules --out a.json &&
    syndeton generate b.csv --domain d.yaml --rules a.rules --model a.json`,
    files,
  );
  deepStrictEqual([stdout, status], [
    "wrote a.json, trained on 2 of 2 pairs\nBabbo has rope and soap.\n",
    0,
  ]);
});

Deno.test("a wrong call or an unusable file writes nothing", () => {
  const given = {
    "a.jsonl": PAIR("Uva", "Uva."),
    "b.csv": "a,b,c\nUva,tea,wine\n",
    "d.yaml": DOMAIN,
    "e.jsonl": "",
  };
  for (
    const [line, wanted, message] of [
      ["learn a.jsonl", 2, /--out FILE is missing/],
      ["learn a.jsonl --out no/a.rules", 1, /^no\/a.rules: no such file or folder/],
      ["learn a.jsonl --out .", 1, /this is a folder/],
      ["learn e.jsonl --out a.rules", 1, /^e.jsonl: there are no pairs in it/],
      ["train b.csv --domain d.yaml --out a.json", 1, /"text"/],
      ["train a.conllu --rules builtin --out a.json", 2, /--rules is for pairs/],
    ]
  ) {
    const { stderr, status, files } = shell(`syndeton ${line}`, given);
    match(stderr, message);
    deepStrictEqual([status, files.sort()], [wanted, Object.keys(given)], line);
  }
});
