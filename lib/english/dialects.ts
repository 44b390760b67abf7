/** What a dialect changes in a logical form. Its spellings are in `words/inflect.ts`. */
import { childOf, mapNodes, type Node, withFeature } from "../lf/form.ts";
import type { Dialect } from "./words/inflect.ts";

/** American English has a comma before the "and" of a list. */
export function inDialect(form: Node, dialect: Dialect): Node {
  if (dialect !== "american") return form;
  return mapNodes(form, (node) => {
    const ours = !node.hint || node.hint.family === "";
    const long = node.pred !== "comma" && childOf(node, "First")?.pred === "comma";
    return ours && long && !node.features.some(({ name }) => name === "paired")
      ? withFeature(node, "comma", "+")
      : node;
  });
}
