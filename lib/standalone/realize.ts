/** A logical form to its sentences. */
import { bestRealizations } from "../realize/best.ts";
import { checkForm, type Form, readForm } from "./form.ts";
import { checkOptions, type Options } from "./options.ts";

export interface Realization {
  readonly text: string;
  /** `glued` where the grammar has no derivation for the form as it was given. */
  readonly status: "complete" | "glued";
  /** The words and features of the form that the text does not say. */
  readonly omitted: readonly string[];
  /** Why it is glued: what had no match in the grammar, and the nearest that would. */
  readonly explanations: readonly string[];
  /** Higher is better. */
  readonly score: number;
}

/**
 * The distinct sentences of a form, or of its notation, best first. With none, it throws a
 * `FormError`.
 */
export function realize(form: Form | string, options: Options = {}): Realization[] {
  const { grammar, dialect, n, fallback, exact, budget } = checkOptions(options);
  const root = typeof form === "string" ? readForm(form) : checkForm(form);
  const search = {
    n,
    fallback,
    budget,
    relax: exact ? false : undefined,
    scoring: grammar.scoring,
  };
  return bestRealizations(grammar.inDialect(dialect), root, search).map((
    { text, status, omitted, explanations, score },
  ) => ({ text, status, omitted: [...omitted], explanations: [...explanations], score }));
}
