/** The English grammar's text, read when it is first wanted. */
import { readWrittenGrammar, type WrittenGrammar } from "../ccg/notation.ts";
import { AUXILIARIES } from "./grammar/auxiliaries.ts";
import { CLAUSES } from "./grammar/clauses.ts";
import { COORDINATION } from "./grammar/coordination.ts";
import { ELLIPSIS } from "./grammar/ellipsis.ts";
import { FRAGMENTS } from "./grammar/fragments.ts";
import { MODIFIERS } from "./grammar/modifiers.ts";
import { NOUNS } from "./grammar/nouns.ts";
import { QUESTIONS } from "./grammar/questions.ts";
import { QUOTATIONS } from "./grammar/quotations.ts";
import { RELATIVES } from "./grammar/relatives.ts";
import { SIGNATURE } from "./grammar/signature.ts";
import { UNPLACED } from "./grammar/unplaced.ts";
import { VERBS } from "./grammar/verbs.ts";

let written: WrittenGrammar | undefined;

export function writtenEnglish(): WrittenGrammar {
  return written ??= readWrittenGrammar(
    SIGNATURE + NOUNS + VERBS + AUXILIARIES + CLAUSES + QUESTIONS + RELATIVES + MODIFIERS +
      COORDINATION + ELLIPSIS + QUOTATIONS + FRAGMENTS + UNPLACED,
    "english",
  );
}
