/** The grammar that `--grammar` names: English, a file in our notation, or OpenCCG's XML. */
import { dirname, isAbsolute, join } from "node:path";
import type { ReadingGrammar } from "../../lib/ccg/grammar.ts";
import type { Dialect } from "../../lib/english/words/inflect.ts";
import { oracle } from "../../lib/realize/oracle.ts";
import { byCost, type Scoring } from "../../lib/realize/sign.ts";
import { nameOf, type Read, readText } from "./text.ts";

/** A grammar, with the ways to rank its sentences. */
export interface LoadedGrammar {
  readonly grammar: ReadingGrammar;
  readonly scoring: Scoring;
  oracle(reference: string): Scoring;
}

/** By a file's name, or by how its text begins. */
export function isXml(path: string, text: string = ""): boolean {
  return /\.xml$/i.test(path) || /^\s*<[?!a-z]/.test(text);
}

/** Written English has capitals and clinging punctuation, which its words do not. */
function englishWords(text: string): readonly string[] {
  return text.toLowerCase().match(/n['’]t|['’]?[\p{L}\p{N}]+?(?=n['’]t|[^\p{L}\p{N}]|$)|\S/gu) ??
    [];
}

/** Each kind is imported only when it is wanted, to keep a cold start short. */
export async function loadGrammar(
  path: string | undefined,
  read: Read = readText,
  dialect: Dialect = "american",
): Promise<LoadedGrammar> {
  if (path === undefined) {
    const { readingEnglish } = await import("../../lib/english/read/reader.ts");
    const { writtenOrder } = await import("../../lib/english/write/order.ts");
    const grammar = readingEnglish(dialect);
    return { grammar, scoring: writtenOrder, oracle: (text) => oracle(text, englishWords) };
  }
  const [text, file] = [read(path), nameOf(path)];
  if (!isXml(path, text)) {
    const { readGrammar } = await import("../../lib/ccg/notation.ts");
    return { grammar: readGrammar(text, file), scoring: byCost, oracle };
  }
  const { readOpenCcgGrammar } = await import("../../lib/formats/openccg/grammar.ts");
  const grammar = readOpenCcgGrammar({ text, file }, (name) => {
    const file = isAbsolute(name) ? name : join(dirname(path), name);
    return { text: read(file), file };
  });
  return { grammar, scoring: byCost, oracle };
}
