/** A value that stands before a noun, as in "{cuisine} food". */
import { featureOf, type Node, revise } from "../../lf/form.ts";

/** It loses an article, and a last word that repeats the noun: "fast food", not "fast food food". */
export function asModifier(value: Node, noun: Node): Node {
  if (value.kind !== "literal" || !featureOf(noun, "num") || !value.hint || !noun.hint) {
    return value;
  }
  if (!value.pred.includes(" ") || value.hint.position > noun.hint.position) return value;
  const bare = value.pred.replace(/^the /, "");
  const doubled = bare.toLowerCase().endsWith(` ${noun.hint.form}`);
  return revise(value, { pred: doubled ? bare.slice(0, bare.lastIndexOf(" ")) : bare });
}
