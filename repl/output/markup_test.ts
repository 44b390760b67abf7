import { equal } from "node:assert/strict";
import * as Effect from "effect/Effect";
import { defineDomain, generate } from "../../mod.ts";
import { html, markdown } from "./markup.ts";

const domain = defineDomain({
  facts: {
    "won(x)": "{x} won.",
    "prize(x)": "The prize is **{x}**.",
    "code(x)": "The code is `{x}`.",
  },
});
const textOf = (plan) => Effect.runSync(generate(plan, { domain }));
const leaf = (fact, value) => ({ fact, args: [value] });

const MARKDOWN = [
  ["won", "# A", "\\# A won."],
  ["won", "1. A", "1\\. A won."],
  ["won", "- A", "\\- A won."],
  ["won", "> *A* _b_ ~c~ `d`", "\\> \\*A\\* \\_b\\_ \\~c\\~ \\`d\\` won."],
  ["won", "![A](b) <c> &amp; & |", "!\\[A\\](b) \\<c\\> \\&amp; & \\| won."],
  ["won", "A at https://b.c www.d.e f@g.h", "A at https\\://b.c www\\.d.e f\\@g.h won."],
  ["won", "A\n\n# B", "A # B won."],
  ["prize", "a** [b](c)", "The prize is **a\\*\\* \\[b\\](c)**."],
  ["code", "a_b", "The code is `a_b`."],
  ["code", "a` *b*", "The code is \\`a\\` \\*b\\*\\`."],
];

Deno.test("no value makes markup in Markdown, and an author's emphasis stays", () => {
  for (const [fact, value, wanted] of MARKDOWN) equal(markdown(textOf(leaf(fact, value))), wanted);
});

const DOCUMENT = "document(heading(won(A)), prize(<b>), heading(won(C)), bullets(won(D), won(E)))";

Deno.test("a document in Markdown", () => {
  equal(
    markdown(textOf(DOCUMENT)),
    "# A won\n\nThe prize is **\\<b\\>**.\n\n## C won\n\n- D won.\n- E won.",
  );
});

Deno.test("a document in HTML", () => {
  equal(
    html(textOf(DOCUMENT), undefined).replace(/<\/?span[^>]*>|\n/g, ""),
    '<article data-status="complete"><h1>A won</h1><p>The prize is <strong>&lt;b&gt;</strong>.</p>' +
      "<h2>C won</h2><ul><li>D won.</li><li>E won.</li></ul></article>",
  );
});
