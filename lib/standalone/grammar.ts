/** The grammars that `parse` and `realize` take: English, our notation, or OpenCCG's XML. */
import type { ReadingGrammar } from "../ccg/grammar.ts";
import { readGrammar } from "../ccg/notation.ts";
import { writtenOrder } from "../english/write/order.ts";
import { readingEnglish } from "../english/read/reader.ts";
import type { Dialect } from "../english/words/inflect.ts";
import { readOpenCcgGrammar } from "../formats/openccg/grammar.ts";
import { DIALECTS } from "../plan/definition.ts";
import { byCost, type Scoring } from "../realize/sign.ts";
import { GrammarError } from "../diagnostics/errors.ts";
import { checkWord } from "../diagnostics/suggest.ts";

/**
 * A grammar from `english` or `loadGrammar`. Keep it, since it remembers what it has unified. Its
 * members are for `parse` and `realize`, and may change in a later release.
 */
export interface Grammar {
  /** Its lexicon and rules. Only English has dialects. */
  inDialect(dialect: Dialect | undefined): ReadingGrammar;
  /** How its sentences are ranked. */
  readonly scoring: Scoring;
}

export interface LoadOptions {
  /** What errors call the text. */
  readonly file?: string;
  /** Gives the text of each file that an OpenCCG `grammar.xml` names, by the name written there. */
  readonly read?: (name: string) => string;
}

/** The built-in English. `options.dialect`, where it is given, wins over `dialect`. */
export function english(dialect: Dialect = "american"): Grammar {
  checkWord("dialect", dialect, DIALECTS);
  return {
    inDialect: (asked) => readingEnglish(asked ?? dialect),
    scoring: writtenOrder,
  };
}

function readXmlGrammar(text: string, { file = "grammar.xml", read }: LoadOptions): ReadingGrammar {
  return readOpenCcgGrammar({ text, file }, (name) => {
    const part = read?.(name);
    if (typeof part === "string") return { text: part, file: name };
    const message = `this grammar names the file ${name}; options.read must give its text`;
    throw new GrammarError({ message, file });
  });
}

/** Reads a grammar in Syndeton's notation, or an OpenCCG `grammar.xml`. Throws a `GrammarError`. */
export function loadGrammar(text: string, options: LoadOptions = {}): Grammar {
  if (typeof text !== "string") {
    throw new GrammarError({ message: "loadGrammar takes the text of a grammar, as a string" });
  }
  for (const key of Object.keys(options)) checkWord("option", key, ["file", "read"]);
  const grammar = /^\s*</.test(text)
    ? readXmlGrammar(text, options)
    : readGrammar(text, options.file);
  return { inDialect: () => grammar, scoring: byCost };
}
