import { deepStrictEqual, equal, match, throws } from "node:assert/strict";
import * as Effect from "effect/Effect";
import { configure, defineDomain, generate, say } from "../../mod.ts";

const domain = defineDomain({
  kinds: { inn: { noun: "inn" } },
  facts: {
    "news(inn)": "{inn} reopens",
    "old(inn)": "{inn} dates from 1790.",
    "rooms(inn, n)": "{inn} has {n} rooms.",
    "bar(inn)": "{inn} has a bar.",
    "item(n, thing)": "{n:number} {thing:noun}",
    "note(words)": "The note says {words}.",
  },
});
const textOf = (plan, options) => Effect.runSync(generate(plan, { domain, ...options }));

const LAID_OUT = [
  [
    'document(heading("Vitamin C"), bullets("Row B", "Acme Inc."))',
    "Vitamin C\n\n- Row B\n- Acme Inc.",
  ],
  ["heading(old(Elm))", "Elm dates from 1790"],
  ["paragraph(bar(Elm), rooms(Oak, 2), rooms(Elm, 9))", /^Elm has a bar.*Oak.*Elm/],
  ["document(bar(Elm), rooms(Elm, 9))", "Elm has a bar.\n\nThe inn has 9 rooms."],
  [
    "document(heading(news(Elm)), paragraph(bar(Elm), rooms(Elm, 9)))",
    "Elm reopens\n\nElm has a bar and 9 rooms.",
  ],
  [
    "document(bar(Elm), bullets(old(Elm), infer(bar(Oak), rooms(Oak, 2))))",
    "Elm has a bar.\n\n- Elm dates from 1790.\n- Oak has a bar and 2 rooms.",
  ],
  [
    "document(bullets(item(2, mug), item(1, jug)), bullets(bar(Elm)))",
    "- 2 mugs\n- 1 jug\n\n- Elm has a bar.",
  ],
  [
    "document(document(heading(news(Elm)), bar(Elm)), optional(old(Oak)))",
    "Elm reopens\n\nElm has a bar.\n\nOak dates from 1790.",
  ],
  ['paragraph(note("a\\n\\n- b"))', "The note says a  - b."],
];

Deno.test("blocks keep their clauses, their order and their names", () => {
  for (const [plan, wanted] of LAID_OUT) {
    (wanted instanceof RegExp ? match : equal)(say(plan, { domain }), wanted);
  }
});

Deno.test("a document's blocks and spans point into its text", () => {
  const { text, blocks, spans } = textOf(
    "document(heading(news(Elm)), bullets(bar(Elm), old(Oak)))",
  );
  const cut = ({ start, end }) => text.slice(start, end);
  deepStrictEqual(blocks.map((block) => [block.kind, cut(block)]), [
    ["heading", "Elm reopens"],
    ["bullet", "Elm has a bar."],
    ["bullet", "Oak dates from 1790."],
  ]);
  deepStrictEqual(spans.map(cut), ["Elm reopens", "Elm has a bar", "Oak dates from 1790"]);
  equal(textOf("bar(Elm)").blocks, undefined);
});

Deno.test("optional parts go, the last first, and a heading goes with its section", () => {
  const plan =
    "document(contrast(bar(Elm), optional(rooms(Oak, 2))), heading(news(Ash)), optional(old(Ash)))";
  const within = (maxWords) => {
    const { text, omitted, status, warnings } = textOf(plan, { maxWords });
    return [text.split("\n\n").length, omitted, status, warnings];
  };
  deepStrictEqual(within(15), [3, [], "complete", []]);
  deepStrictEqual(within(14), [1, ["news(Ash)", "old(Ash)"], "complete", []]);
  const all = ["rooms(Oak, 2)", "news(Ash)", "old(Ash)"];
  deepStrictEqual(within(4), [1, all, "complete", []]);
  deepStrictEqual(within(3), [1, all, "complete", ["the text has 4 words, which is more than 3"]]);
  equal(say("optional(bar(Elm))", { domain, maxWords: 1 }), "");
  const layered = Effect.provide(generate(plan), configure({ domain, maxWords: 4 }));
  equal(Effect.runSync(layered).text, "Elm has a bar.");
});

Deno.test("evidence whose claim was dropped is not given as a claim", () => {
  const plan = "justify(optional(old(Elm)), bar(Oak), rooms(Oak, 2))";
  equal(say(plan, { domain, maxWords: 8 }), "Oak has a bar and 2 rooms.");
});

Deno.test("a domain's own fact wins over the block of its name", () => {
  const own = defineDomain({ facts: { "heading(way)": "The ship is heading {way}." } });
  equal(say('heading("north")', { domain: own }), "The ship is heading north.");
  equal(say("paragraph(heading(south))", { domain: own }), "The ship is heading south.");
});

Deno.test("a block in the wrong place, or a bad length, is refused", () => {
  throws(
    () => say("infer(heading(bar(Elm)), old(Elm))", { domain }),
    /heading cannot stand inside infer/,
  );
  throws(() => say("bullets(optional(paragraph(bar(Elm))))", { domain }), /inside bullets/);
  throws(() => say("paragrph(bar(Elm))", { domain }), /did you mean "paragraph"/);
  throws(() => say("bar(Elm)", { domain, maxWords: 0 }), /maxWords must be a whole number/);
});
