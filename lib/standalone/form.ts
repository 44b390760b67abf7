/** Logical forms as callers give and get them. */
import type { Node } from "../lf/form.ts";
import * as notation from "../lf/notation.ts";
import { FormError } from "../diagnostics/errors.ts";
import { isObject } from "../diagnostics/objects.ts";

/** A logical form, from `readForm` or `parse`. To change one, print it and read it again. */
export type Form = Node;

/** Gives the form back if it is one, for callers without types. */
export function checkForm(form: Form): Form {
  const given: unknown = form;
  if (isObject(given) && typeof given.pred === "string" && Array.isArray(given.links)) return form;
  const hint = [given].flat().some((one) => isObject(one) && "form" in one)
    ? "; of what parse gives, pass one reading's form"
    : "";
  throw new FormError({ message: `a logical form must come from readForm or parse${hint}` });
}

/** Reads one logical form. Throws a `FormError` with the line and column of a fault. */
export function readForm(text: string): Form {
  if (typeof text === "string") return notation.readForm(text);
  throw new FormError({ message: "readForm takes the text of a logical form, as a string" });
}

/** A logical form, one node a line, as `readForm` reads it. */
export function printForm(form: Form): string {
  return notation.printForm(checkForm(form));
}
