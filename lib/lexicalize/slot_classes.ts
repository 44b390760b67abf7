/** Marks all the values of one slot with one class, so that rules know them to be of one kind. */
import { slotClass } from "../english/semantics.ts";
import { mapNodes, type Node, revise } from "../lf/form.ts";
import { slotIn, type Wording } from "./wording.ts";

export function withSlotClasses(fact: string, wording: Wording): Wording {
  const classed = (node: Node): Node => {
    const slot = node.kind === "literal" ? wording.slots[slotIn(node.pred)] : undefined;
    return slot
      ? revise(node, { classes: [...node.classes, slotClass(fact, slot.parameter)] })
      : node;
  };
  return { ...wording, forms: wording.forms.map((form) => mapNodes(form, classed)) };
}
