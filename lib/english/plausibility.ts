import type { Node } from "../lf/form.ts";
export function isImplausible(_form: Node, _cost: number): boolean {
  return false;
}
