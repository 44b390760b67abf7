/** English, as far as it takes to write it. */
import type { Grammar } from "../ccg/grammar.ts";
import { sequences } from "./write/order.ts";
import { sortOf } from "./sorts.ts";
import { spell } from "./write/spelling.ts";
import { vocabulary } from "./vocabulary.ts";
import type { Dialect } from "./words/inflect.ts";
import { writtenEnglish } from "./written.ts";

const grammars = new Map<string, Grammar>();

/** The `informal` register may contract any auxiliary, and leaves the choice to a ranker. */
export function english(
  dialect: Dialect = "american",
  register: "formal" | "informal" = "formal",
): Grammar {
  let grammar = grammars.get(dialect + register);
  if (grammar) return grammar;
  const written = writtenEnglish();
  grammar = {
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
  };
  grammars.set(dialect + register, grammar);
  return grammar;
}
