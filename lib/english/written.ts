/** The English grammar's text, read when it is first wanted. */
import { readWrittenGrammar, type WrittenGrammar } from "../ccg/notation.ts";
import { CLAUSES } from "./grammar/clauses.ts";
import { COORDINATION } from "./grammar/coordination.ts";
import { MODIFIERS } from "./grammar/modifiers.ts";
import { NOUNS } from "./grammar/nouns.ts";
import { SIGNATURE } from "./grammar/signature.ts";
import { VERBS } from "./grammar/verbs.ts";

let written: WrittenGrammar | undefined;

export function writtenEnglish(): WrittenGrammar {
  return written ??= readWrittenGrammar(
    SIGNATURE + NOUNS + VERBS + CLAUSES + MODIFIERS + COORDINATION,
    "english",
  );
}
