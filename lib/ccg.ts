/**
 * The CCG realizer and parser, with no plan or domain above them. Where the grammar has no
 * derivation for a form, the realizer glues fragments together (White 2011).
 *
 * ```ts
 * import { equal } from "node:assert/strict";
 * import { realize } from "syndeton/ccg";
 *
 * const [{ text }] = realize("win [mood=dcl tense=past] (Arg0 we [num=pl])");
 * equal(text, "We won.");
 * ```
 *
 * @module
 */
export { english, type Grammar, loadGrammar, type LoadOptions } from "./standalone/grammar.ts";
export { type Form, printForm, readForm } from "./standalone/form.ts";
export { parse, type Reading } from "./standalone/parse.ts";
export { type Realization, realize } from "./standalone/realize.ts";
export type { Options } from "./standalone/options.ts";
export type { Dialect } from "./english/words/inflect.ts";
export {
  FormError,
  GrammarError,
  isSyndetonError,
  LimitError,
  type SyndetonError,
} from "./diagnostics/errors.ts";
