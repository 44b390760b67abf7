import assert from "node:assert/strict";
import * as fc from "fast-check";
import { graphemesOf } from "../view/line.ts";
import { paint } from "../view/paint.ts";
import { complete, hintAt, type Names } from "./completion.ts";
import { edit, type Editor, EMPTY_EDITOR, isReady } from "./editor.ts";
import { drawPrompt } from "./frame.ts";

const NAMES: Names = {
  vocabulary: {
    facts: [
      {
        name: "decor",
        parameters: ["place", "quality"],
        wording: "{place} has {quality} decor.",
        values: [["Sonia Rose"], ["good", "very good"]],
      },
      { name: "deal", parameters: ["place2"], wording: "", values: [[]] },
      { name: "kids", parameters: ["place", '"yes"'], wording: "", values: [[], ["yes"]] },
      { name: "kids", parameters: ["place", '"no"'], wording: "", values: [[], ["no"]] },
    ],
    rules: ["merge", "merge-but", "but"],
    form: "win (Arg0 we)",
    plan: "",
  },
  history: ["decor(Aromi, good)", ":why 2", "infer(\n  deal(Cotto))", ":why score"],
  files: (folder) => folder === "" ? [".git/", "data/", "my cafes.yaml"] : ["rows.csv"],
  workspaces: () => ["monday"],
};

/** `|` is the cursor. Keys are parted by spaces, and `'text` is typed. */
function after(start: string, keys: string = ""): Editor {
  const draft = { text: start.replace("|", ""), cursor: start.indexOf("|") };
  return (keys.match(/\S+/g) ?? []).reduce(
    (editor, key) => edit(editor, key[0] === "'" ? { text: key.slice(1) } : { key }, NAMES),
    { ...EMPTY_EDITOR, draft },
  );
}

function check(name: string, rows: [string, string, string][]) {
  Deno.test(name, () => {
    for (const [start, keys, wanted] of rows) {
      const { text, cursor } = after(start, keys).draft;
      assert.equal(`${text.slice(0, cursor)}|${text.slice(cursor)}`, wanted, `${start} ${keys}`);
    }
  });
}

check("motions", [
  ["ab|", "left", "a|b"],
  ["|ab", "left", "|ab"],
  ["a👩‍👩‍👧|", "left", "a|👩‍👩‍👧"],
  ["|e\u0301x", "right", "e\u0301|x"],
  ["a(Café Noir|", "alt-b alt-left", "a(|Café Noir"],
  ["|a(b c)", "alt-f ctrl-right", "a(b| c)"],
  ["a\nb|c", "ctrl-a", "a\n|bc"],
  ["|a\nb", "end", "a|\nb"],
  ["日本語\nabcd|", "up", "日本|語\nabcd"],
  ["abc|\nx", "down", "abc\nx|"],
]);

check("changes", [
  ["a👍🏽|", "backspace", "a|"],
  ["|日本", "ctrl-d", "|本"],
  ["a(b, x-ray|", "ctrl-w", "a(b, |"],
  ["a(b, x-ray|", "alt-backspace", "a(b, x-|"],
  ["one two three|", "ctrl-w ctrl-w home ctrl-y", "two three|one "],
  ["a|bc\nd", "ctrl-k ctrl-k", "a|d"],
  ["a\nbc|d", "ctrl-u", "a\n|d"],
  ["|one two", "alt-d", "| two"],
  ["teh|", "ctrl-t", "the|"],
  ["a|", "ctrl-t", "a|"],
  ["x |", "'a 'b ctrl-u ctrl-z", "x ab|"],
  ["x |", "'a 'b ctrl-z", "x |"],
  ["infer(a(|", "enter", "infer(a(\n    |"],
  [":realize|", "enter", ":realize\n|"],
]);

check("history", [
  ["|", "up", ":why score|"],
  ["|", "up up up", ":why 2|"],
  ["|", "up up down down", "|"],
  ["why|", "up up up", ":why 2|"],
  ["aromi|", "up escape", "aromi|"],
  ["|", "ctrl-r 'wh ctrl-r enter", ":why 2|"],
  ["|", "ctrl-r 'cotz backspace left", "infer(\n  deal(Cotto)|)"],
  ["x|", "ctrl-r 'why escape", "x|"],
  ["|", "'dec right", "decor(Aromi, good)|"],
  ["|", "'dec alt-f alt-f", "decor(Aromi|"],
]);

check("completion", [
  ["con|", "tab", "con|"],
  ["cont|", "tab", "contrast(|"],
  ["infer(de|", "tab tab tab", "infer(deal(|"],
  ["infer(de|", "tab shift-tab enter", "infer(deal(|"],
  ["infer(de|", "tab tab escape", "infer(de|"],
  ["dceor|", "tab", "decor(|"],
  ["dec|(A, b)", "tab", "decor|(A, b)"],
  ["decor(sonia r|", "tab 'v tab", "decor(Sonia Rose, very good)|"],
  ["decor(Cot|", "tab", "decor(Cotto, |"],
  ['infer(deal("A, B"), decor("A|', "tab", 'infer(deal("A, B"), decor("A, B", |'],
  ["decor([Aromi, So|", "tab", "decor([Aromi, Sonia Rose|"],
  ["decor(entity(A, gen|", "tab", "decor(entity(A, gender=|"],
  [":ru|", "tab 'of tab 'm tab", ":rules off merge|"],
  [":load |", "tab tab enter tab", ":load data/rows.csv|"],
  [":load my c|", "tab", ":load my cafes.yaml|"],
  [":open |", "tab", ":open monday|"],
  [":set dia|", "tab 'a tab", ":set dialect american|"],
  [":why 2 der|", "tab", ":why 2 derivation|"],
  [":fact dec|", "tab", ":fact decor(place, quality): {place} has {quality} decor.|"],
  [":fact x(dish): {d|", "tab", ":fact x(dish): {dish}|"],
  [":realize |", "tab", ":realize win (Arg0 we)|"],
]);

Deno.test("a slot offers the values that its entries match", () => {
  const { candidates } = complete(after("kids(A, |").draft, NAMES);
  assert.deepEqual(candidates.map(({ label }) => label), ["yes", "no"]);
});

Deno.test("hints", () => {
  for (
    const [typed, wanted] of [
      ["infer(decor(A, |", "decor(place, ‹quality›)"],
      ['decor([A, "b, c", |', "decor(‹place›, quality)"],
      ["kids(A, |", 'kids(place, ‹"yes"|"no"›)'],
      ["justify(deal(A), |", "justify(claim, ‹evidence›, …)"],
      ["deal(A)|", ""],
      [":mo|", ":more [N]  the next alternatives"],
    ]
  ) assert.equal(paint(hintAt(after(typed).draft, NAMES.vocabulary), false), wanted);
});

Deno.test("Enter runs only what is complete", () => {
  for (
    const typed of ["a(b)|", 'a("(")|', ":parse (|", "a(\n\n  |", ":realize\nwin\n|", "a(|\nb)"]
  ) {
    assert.ok(isReady(after(typed)), typed);
  }
  for (const typed of ["a(b|", "a([b)|", "a(\n  |", ":realize win (|", ":realize\nwin|"]) {
    assert.ok(!isReady(after(typed)), typed);
  }
});

Deno.test("after any keys the cursor is between characters, and the frame fits", async () => {
  const keys = `left right up down home end alt-b alt-f backspace delete ctrl-w ctrl-k ctrl-u ctrl-y
    ctrl-t ctrl-z tab shift-tab enter escape ctrl-r 'decor( '日本語 '👍🏽 ', ') '" ': '\x1b[2J`;
  const strokes = fc.array(fc.constantFrom(...keys.split(/\s+/)), { maxLength: 40, size: "max" });
  const sizes = fc.record({
    columns: fc.integer({ min: 20, max: 70 }),
    rows: fc.integer({ min: 6, max: 20 }),
  });
  await fc.assert(
    fc.property(strokes, sizes, (strokes, size) => {
      const editor = after("|", strokes.join(" "));
      const { text, cursor } = editor.draft;
      const halves = [text.slice(0, cursor), text.slice(cursor)];
      assert.deepEqual(halves.flatMap(graphemesOf), graphemesOf(text));
      const frame = drawPrompt({ ...NAMES, editor, preview: [], fault: undefined }, size);
      assert.ok(frame.rows.length < size.rows);
      assert.ok(frame.cursor.x < size.columns && frame.rows[frame.cursor.y]);
      assert.doesNotMatch(frame.rows.map((row) => paint(row, false)).join(""), /\p{Cc}/u);
    }),
    { seed: 1, numRuns: 200 },
  );
});

Deno.test("a very long text scrolls to its cursor", () => {
  const editor = after(
    `infer(${"\n  deal(A),".repeat(3000)}\n  deal(La|st),${"\n  deal(B),".repeat(900)}`,
  );
  const { rows, cursor } = drawPrompt({ ...NAMES, editor, preview: [], fault: undefined }, {
    columns: 40,
    rows: 12,
  });
  assert.equal(paint(rows[cursor.y], false).slice(cursor.x), "st),");
});
