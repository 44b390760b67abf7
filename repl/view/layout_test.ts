import assert from "node:assert/strict";
import * as fc from "fast-check";
import type { Derivation } from "../../lib/ccg/derivation.ts";
import { type Block, panels, source, table, text } from "./block.ts";
import { layOut } from "./layout.ts";
import { columnsOf, span } from "./line.ts";
import { paint } from "./paint.ts";
import { viewAlternative } from "./result.ts";
import { scanPlan } from "./syntax.ts";

const rows = (blocks: Block[], width: number) =>
  layOut(blocks, width).map((row) => paint(row, false));
const PLAIN = { spans: [], seams: [], omitted: [], reasons: [], rules: [] };

Deno.test("text hangs beside its lead, and an aside goes where it fits", () => {
  const block = text([span("one two three")], [span("1 ")], [span("(a)")]);
  assert.deepEqual(rows([block], 20), ["1 one two three  (a)"]);
  assert.deepEqual(rows([block], 16), ["1 one two three", "  (a)"]);
  assert.deepEqual(rows([block], 12), ["1 one two", "  three  (a)"]);
});

Deno.test("tables and panels stack when the terminal is narrow", () => {
  const grid = table([[[span("a long first cell")], [span("and its meaning")]], [[span("b")], [
    span("c"),
  ]]]);
  assert.deepEqual(rows([grid], 40), [
    "  a long first cell  and its meaning",
    "  b                  c",
  ]);
  assert.deepEqual(rows([grid], 30), [
    "  a long first cell",
    "      and its meaning",
    "  b",
    "      c",
  ]);
  const pair = panels([[span("left")], [span("  more")]], [[span("right")]]);
  assert.deepEqual(rows([pair], 20), ["  left      right", "    more"]);
  assert.deepEqual(rows([pair], 12), ["  left", "    more", "", "  right"]);
});

Deno.test("a caret counts wide and control characters as they are shown", () => {
  assert.deepEqual(rows([source([span("a\n日本\x07\x9b x")], [], 7)], 40), [
    "a",
    "日本␇\\u009b x",
    "            ^",
  ]);
});

Deno.test("a derivation that is too wide is drawn in parts", () => {
  const dogs: Derivation = {
    category: "np",
    rule: ">",
    parts: [{ category: "np/n", word: "enormous" }, { category: "n", word: "dogs" }],
  };
  const derivation = { category: "s", rule: "<", parts: [dogs, { category: "vp", word: "bark" }] };
  assert.equal(rows([{ kind: "derivation", derivation }], 22)[0], "  enormous  dogs  bark");
  assert.deepEqual(
    rows([{ kind: "derivation", derivation }], 21).filter((row) => /\[|whole/.test(row)),
    ["  [1] enormous dogs", "  the whole", "  [1]  bark"],
  );
});

Deno.test("a fact has one colour in its plan and in its words, and shared words have none", () => {
  const styles = (line: readonly { text: string; style: unknown }[], words: string[]) =>
    words.map((word) => line.find(({ text }) => text.includes(word))?.style);
  const plan = scanPlan('infer(a(X), "Said.", nope([Y, Z]))', (name) => name !== "nope").spans;
  assert.deepEqual(styles(plan, ["infer", "X", "Said", "nope", "Z"]), ["strong", 0, 1, "error", 2]);
  const spans = [{ fact: 0, start: 0, end: 9 }, { fact: 1, start: 0, end: 3 }, {
    fact: 1,
    start: 14,
    end: 20,
  }];
  const [row] = layOut(viewAlternative({ ...PLAIN, text: "Ana sings and dances.", spans }, 1), 80);
  assert.deepEqual(styles(row, ["Ana", "sings", "dances"]), ["plain", 0, 1]);
});

Deno.test("seams and omissions are marked without colour", () => {
  const marked = {
    ...PLAIN,
    text: "We won game.",
    seams: [6],
    omitted: ["the"],
    rules: ["a", "a"],
  };
  assert.deepEqual(rows(viewAlternative(marked, 2), 80), [
    "  2  We won ¦ game.  (a\u00A0×2)",
    "     ! omitted: the",
  ]);
});

Deno.test("a long alternative shows only the sentences in which it differs", () => {
  const around = (middle: string) =>
    `${"It is so. ".repeat(40)}${middle}${" So it is.".repeat(40)}`;
  const view = viewAlternative(
    { ...PLAIN, text: around("A and B win.") },
    2,
    around("A wins. B wins."),
  );
  assert.deepEqual(rows(view, 80), ["  2  … A and B win. …"]);
});

Deno.test("whatever the text, no row is too wide or holds a control character", async () => {
  const units = fc.constantFrom(
    "a",
    "word ",
    " ",
    "語",
    "👍🏽",
    "e\u0301",
    "\x1b[2J",
    "\u202E",
    "\t",
  );
  await fc.assert(
    fc.property(
      fc.string({ unit: units, maxLength: 60, size: "max" }),
      fc.integer({ min: 30, max: 200 }),
      (value, width) => {
        const line = [span(value)];
        const derivation = { category: "np", word: value };
        const blocks: Block[] = [
          text(line, undefined, line),
          table([[line, line]]),
          panels([line], [line]),
          source(line),
          { kind: "derivation", derivation },
        ];
        for (const row of rows(blocks, width)) {
          assert.ok(columnsOf(row) <= width, row);
          assert.doesNotMatch(row, /[\p{Cc}\u202E]/u);
        }
      },
    ),
    { seed: 1, numRuns: 100 },
  );
});
