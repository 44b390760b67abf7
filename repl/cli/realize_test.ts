/** The commands that work on a grammar alone: realize, parse and test. */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import process from "node:process";

const FARM = "--grammar testdata/grammars/farm.grammar";
const FERRY = "--grammar testdata/grammars/ferry/grammar.xml";
const TESTBED = "testdata/grammars/ferry/testbed.xml";

function syndeton(call, input = "") {
  const args = ["run", "-q", "--allow-env", "--allow-read", "repl/main.ts", ...call.split(" ")];
  const { stdout, stderr, status } = spawnSync(process.execPath, args, { input, encoding: "utf8" });
  return { stdout, stderr, status, lines: stdout.split("\n").slice(0, -1) };
}

Deno.test("realize reads what parse writes, derivations and all", () => {
  const sentences = "The lamp has a long cable.\r\n\r\nDoes it open on Sundays?\r\n";
  const { stdout } = syndeton("parse - --derivation", sentences);
  assert.match(stdout, /^# -+/m);
  assert.equal(syndeton("realize -", stdout).stdout, sentences.replace(/(\r\n)+/g, "\n"));
});

Deno.test("realize gives a line for each form, and one bad form stops no other", () => {
  const input = "sleep [tense=past] (Agent Ada)\n\nsee (Agent\n\nfeed [tense=past] (Agent Ben)\n";
  const { lines, status } = syndeton(`realize - ${FARM} --json --n 5`, input);
  const [first, { error }, { texts: [glued] }] = lines.map((line) => JSON.parse(line));
  assert.deepEqual(first.texts.map(({ text }) => text), ["Ada slept", "Ada dozed"]);
  assert.deepEqual([error.line, error.column, status], [3, 11, 1]);
  assert.deepEqual([glued.status, glued.omitted], ["glued", []]);
  assert.deepEqual(glued.explanations, ['"feed" needs the relation Theme']);
});

Deno.test("realize warns of glue, and with no fallback says why it has no sentence", () => {
  const form = "see [tense=past] (Agent Ada, Theme goat [det=the num=sg] (Mod purple))";
  const glued = syndeton(`realize - ${FARM}`, form);
  assert.deepEqual([glued.stdout, glued.status], ["Ada saw the goat\n", 0]);
  assert.match(glued.stderr, /<stdin>:1: warning: omitted: purple/);
  const refused = syndeton(`realize - ${FARM} --fallback none`, form);
  assert.deepEqual([refused.stdout, refused.status], ["", 1]);
  assert.match(refused.stderr, /no realization: the predicate "purple" has no match/);
});

Deno.test("realize ranks a testbed by the oracle, and passes over items with no form", () => {
  assert.deepEqual(syndeton(`realize ${TESTBED} ${FERRY} --oracle`).lines, [
    "the red ferry sails",
    "Isla hopes to carry 12 crates",
    "ferries sail from Oban to Mull and Iona",
    "carry the red crates",
  ]);
});

Deno.test("parse gives the n best, or the reason that there are none", () => {
  const { lines, status } = syndeton(`parse - ${FARM} --json --n 3`, "the sheep\nthe shep\n");
  const [{ parses }, { error }] = lines.map((line) => JSON.parse(line));
  assert.deepEqual(parses.map(({ lf }) => lf), [
    "n(0) sheep [det=the num=sg]",
    "n(0) sheep [det=the num=pl]",
  ]);
  assert.deepEqual([error.line, status], [2, 1]);
  assert.match(error.message, /unknown word "shep"; did you mean "sheep"/);
});

Deno.test("test runs a testbed both ways, and fails if an item does", () => {
  const passing = syndeton(`test ${TESTBED} ${FERRY}`);
  assert.deepEqual([passing.lines.at(-1), passing.status], [
    "7 passed, 0 failed, 1 known to fail",
    0,
  ]);
  assert.equal(syndeton(`test testdata/grammars/farm.txt ${FARM}`).status, 0);
  const failing = syndeton(`test - ${FARM} --json`, "Ada slept\nAda the\n* Ben slept\n");
  assert.deepEqual(failing.lines.map((line) => JSON.parse(line).faults), [
    [],
    ["the grammar has no parse for this sentence"],
    ["it should not parse"],
  ]);
  assert.equal(failing.status, 1);
});

Deno.test("a wrong call is refused before any input is read", () => {
  const rows = [
    ["realize - --fallback glu", 2, /did you mean "glue"/],
    ["realize - --grammar missing.xml", 1, /missing.xml: no such file/],
  ];
  for (const [call, status, message] of rows) {
    const result = syndeton(call);
    assert.equal(result.status, status);
    assert.match(result.stderr, message);
  }
});

Deno.test("realize says trees, and names the line of a bad one", () => {
  const row = (text) => `${text} _ _\n`.replaceAll(" ", "\t");
  const good = row("1 _ hoot VERB VBD Tense=Past|VerbForm=Fin 0 root") +
    row("2 _ owl NOUN NNS Number=Plur 1 nsubj");
  const input = `${good}\n${row("1 _ owl NOUN NN _ 1 root")}\n${good}`;
  const { lines, stderr, status } = syndeton("realize -", input);
  assert.deepEqual([lines, status], [["Owls hooted", "Owls hooted"], 1]);
  assert.match(stderr, /^<stdin>:4: .* cycle/);
  assert.equal(syndeton(`realize - ${FARM}`, good).status, 2);
});
