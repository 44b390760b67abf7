/** The best sentences of a form, or the reason that it has none. */
import type { Grammar } from "../ccg/grammar.ts";
import type { Node } from "../lf/form.ts";
import { FormError } from "../diagnostics/errors.ts";
import { type Realization, realizeForm, type RealizeOptions } from "./realize.ts";

/** At least one realization, best first. If there is none, the error says what glue had to repair. */
export function bestRealizations(
  grammar: Grammar,
  form: Node,
  options: RealizeOptions,
): readonly Realization[] {
  const { realizations } = realizeForm(grammar, form, options);
  if (realizations.length > 0) return realizations;
  const [glued] = realizeForm(grammar, form, { budget: options.budget }).realizations;
  const reasons = glued?.explanations.join("; ") ?? "the grammar has no word for any of it";
  throw new FormError({ message: `this form has no realization: ${reasons}` });
}
