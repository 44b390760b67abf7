/** English, as far as it takes to write it. */
import type { Grammar } from "../ccg/grammar.ts";
import { BoundedCache } from "../diagnostics/cache.ts";
import { sequences } from "./write/order.ts";
import { sortOf } from "./sorts.ts";
import { spell } from "./write/spelling.ts";
import { vocabulary } from "./vocabulary.ts";
import type { Dialect } from "./words/inflect.ts";
import { writtenEnglish } from "./written.ts";

const grammars = new BoundedCache<string, Grammar>(8);

/** The `informal` register may contract any auxiliary, and leaves the choice to a ranker. */
export function english(
  dialect: Dialect = "american",
  register: "formal" | "informal" = "formal",
): Grammar {
  const known = grammars.get(dialect + register);
  if (known) return known;
  const written = writtenEnglish();
  return grammars.set(dialect + register, {
    ...written.grammar,
    unread: written.lists.get("unread"),
    sortOf,
    sequences,
    lexicon: {
      wordsFor: vocabulary(dialect, register === "informal"),
      empty: written.byKey(""),
      spell: (pred) => pred.replaceAll("_", " "),
      closes: ({ entry }) => entry.category.target.type === "sent",
      write: (words) => spell(words).text,
    },
  });
}
