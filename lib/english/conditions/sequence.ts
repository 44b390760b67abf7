/** Events in order: the order in which a reader meets them, and which repeat another. */
import { equivalent } from "../../lf/equivalence.ts";
import { childOf, featureOf, type Link, type Node, revise, someNode } from "../../lf/form.ts";
import { hasIndefinite, isIdentifiable } from "../semantics.ts";
import { isEvent, isFronted, isPositive, isPostmodifier } from "../syntax.ts";
import { turnOf } from "./folds.ts";
import { settingOf } from "./scope.ts";

/** Below 0 it stands before its head. */
function placeOf(link: Link, noun: boolean): number {
  const { rel, node } = link;
  if (isFronted(node)) return -3;
  if (rel === "Arg0") return -2;
  if (rel === "First" || featureOf(node, "emph-mid") && !noun) return -1;
  return rel === "Next" || rel.startsWith("Arg") ? 0 : 1 + (noun ? turnOf(link) : 0);
}

/**
 * Whether a sentence says all that is its own in `later` after the rest. An adjective before its
 * noun is read with it, and so has no place of its own. Nor has a noun set beside an object.
 */
export function saysLast(sentence: Node, later: ReadonlySet<number>): boolean {
  let reached = false;
  const meet = ({ facts }: Node): boolean => {
    const own = facts.filter((fact) => later.has(fact)).length;
    if (own > 0 && own === facts.length) reached = true;
    return !reached || own > 0 || facts.length === 0;
  };
  const visit = (node: Node, rel: string): boolean => {
    const noun = featureOf(node, "num") !== undefined;
    const links = node.links.filter((link) =>
      !noun || isPostmodifier(link) && !(rel === "Arg1" && link.rel === "ApposRel")
    )
      .map((link) => ({ ...link, place: placeOf(link, noun) }))
      .sort((a, b) => a.place - b.place);
    return links.every(({ node, rel, place }) => place >= 0 || visit(node, rel)) && meet(node) &&
      links.every(({ node, rel, place }) => place < 0 || visit(node, rel));
  };
  return visit(sentence, "");
}

/** Whether a past event is the same as an earlier one but for its time, so that "again" is true of it. */
export function repeatsEvent(earlier: Node, later: Node): boolean {
  const untimed = (clause: Node): Node =>
    revise(clause, {
      links: clause.links.filter(({ rel, node }) => rel !== "Mod" || settingOf(node) !== "time"),
    });
  const subject = childOf(later, "Arg0");
  return earlier.pred === later.pred && isEvent(later) && isPositive(revise(later, { pred: "" })) &&
    subject !== undefined && isIdentifiable(subject) && !hasIndefinite(later) &&
    !someNode(later, ({ pred }) => pred === "again") &&
    equivalent(untimed(earlier), untimed(later));
}
