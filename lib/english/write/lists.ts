/** Lists that need semicolons: "Bath, Maine; Troy, Ohio; and York". */
import { childOf, type Node, nodesOf, someNode } from "../../lf/form.ts";
import type { Outcome } from "../../realize/realize.ts";
import { conjunctsOf } from "../sorts.ts";
import { isVerb } from "../syntax.ts";

function holdsComma({ kind, pred }: Node): boolean {
  return kind === "literal" && pred.includes(", ");
}

/** The commas and the conjunction of each list of three or more phrases, of which one holds a comma. */
function jointsIn(form: Node): Node[] {
  if (!someNode(form, holdsComma)) return [];
  return nodesOf(form).flatMap((list) => {
    const items = list.pred === "comma" ? [] : conjunctsOf(list);
    if (items.length < 3 || items.some(isVerb)) return [];
    if (!items.some((item) => someNode(item, holdsComma))) return [];
    const joints = [list];
    while (joints.length < items.length - 1) joints.push(childOf(joints.at(-1)!, "First")!);
    return joints;
  });
}

/** For each word of the best realization, whether it is one of those. */
export function semicolonsIn(
  { form: { nominals }, realizations: [{ words }] }: Outcome,
): boolean[] {
  const joints = jointsIn(nominals[0].node);
  if (joints.length === 0) return [];
  return words.map(({ key }) => !!key && joints.includes(nominals[key.nominal].node));
}
