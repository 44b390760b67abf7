/** English, as far as it takes to write it. */
import type { Grammar } from "../ccg/grammar.ts";
import { sequences } from "./order.ts";
import { sortOf } from "./sorts.ts";
import { spell } from "./spelling.ts";
import { vocabulary } from "./vocabulary.ts";
import type { Dialect } from "./words/inflect.ts";
import { writtenEnglish } from "./written.ts";

const grammars = new Map<Dialect, Grammar>();

export function english(dialect: Dialect = "american"): Grammar {
  let grammar = grammars.get(dialect);
  if (grammar) return grammar;
  const written = writtenEnglish();
  grammar = {
    ...written.grammar,
    sortOf,
    sequences,
    lexicon: {
      wordsFor: vocabulary(dialect),
      empty: written.byKey(""),
      spell: (pred) => pred.replaceAll("_", " "),
      closes: ({ entry }) => entry.category.target.type === "sent",
      write: (words) => spell(words).text,
    },
  };
  grammars.set(dialect, grammar);
  return grammar;
}
