/** A sentence to its readings. */
import { printDerivation } from "../ccg/derivation.ts";
import { bestParses } from "../parse/parse.ts";
import { FormError } from "../diagnostics/errors.ts";
import type { Form } from "./form.ts";
import { checkOptions, type Options } from "./options.ts";

export interface Reading {
  readonly form: Form;
  /** The derivation, drawn as in a paper: the words on top, and a rule line for each step. */
  readonly derivation: string;
}

/** The readings of a sentence with distinct forms, best first. With none, it throws a `FormError`. */
export function parse(sentence: string, options: Options = {}): Reading[] {
  const { grammar, dialect, n = 1 } = checkOptions(options);
  if (typeof sentence !== "string" || sentence.trim() === "") {
    throw new FormError({ message: "parse takes a sentence, as a string that is not empty" });
  }
  return bestParses(grammar.inDialect(dialect), sentence, n).map(({ form, derivation }) => (
    { form, derivation: printDerivation(derivation) }
  ));
}
