/** The tests that a rule may make of two whole nodes. */
import { conjunctsOf, isConjunction, sortOf } from "../english/sorts.ts";
import { isIdentifiable } from "../english/semantics.ts";
import { introduces } from "../english/mentions.ts";
import { placeRank } from "../english/words/classes.ts";
import { equivalent } from "../lf/equivalence.ts";
import { childOf, type Link, type Node, revise, withFeature } from "../lf/form.ts";
import { isAddedAside, isAside, isPronoun, rightEdgeOf, subjectOf } from "../english/syntax.ts";
import type { Constraint } from "./rule.ts";

export type Comparison = Exclude<Constraint["test"], "is" | "isnt" | "equiv">;

function core(node: Node): Node {
  if (!node.links.some(isAddedAside)) return node;
  return revise(node, { links: node.links.filter((link) => !isAddedAside(link)) });
}

/** A name without what its author set beside it: "Quayside's", "(HLVD)", emphasis. */
function bareName(node: Node): Node {
  if (node.links.length === 0 && node.features.length === 1) return node;
  if (!node.referent || node.hint?.family !== "name") return core(node);
  const plain = withFeature(node, "emphasis", undefined);
  if (node.links.length === 0) return plain;
  const links = node.links.filter((link) => link.rel !== "GenOwn" && !isAside(link));
  return links.length < node.links.length ? revise(plain, { links }) : plain;
}

function same(a: Node, b: Node): boolean {
  return equivalent(bareName(a), bareName(b)) && isIdentifiable(a) && isIdentifiable(b);
}

/** Of two mentions that are the `same`, whether the first has something that would be lost with it. */
export function saysMore(mention: Node, other: Node): boolean {
  return bareName(mention) !== mention &&
    (mention.links.some(isAddedAside) || !equivalent(mention, core(other)));
}

/** Two entities that are said in the same words would make "the wind and the wind". */
function lookAlike(a: Node, b: Node): boolean {
  const namesakes = a.referent && b.referent && a.referent !== b.referent && a.pred === b.pred;
  return equivalent(core(namesakes ? revise(a, { referent: b.referent }) : a), core(b));
}

function differ(a: Node, b: Node): boolean {
  if (!isConjunction(a) && !isConjunction(b)) return !lookAlike(a, b);
  return !conjunctsOf(a).some((x) => conjunctsOf(b).some((y) => lookAlike(x, y)));
}

/** Whether two phrases are of a kind that one list can hold. */
function alike(a: Node, b: Node): boolean {
  const listable = (node: Node): boolean =>
    !isConjunction(node) ||
    !node.features.some(({ name }) => name !== "comma" && name !== "paired");
  return sortOf(a, "Arg1") === sortOf(b, "Arg1") && listable(a) && listable(b);
}

function opposed(a: Node, b: Node): boolean {
  const [x, y] = [subjectOf(a), subjectOf(b)];
  return x !== undefined && y !== undefined && !isPronoun(y) && !equivalent(core(x), core(y));
}

function continues(a: Node, b: Node): boolean {
  const [x, y] = [subjectOf(a), subjectOf(b)];
  return x !== undefined && y !== undefined && same(x, y);
}

/** Whether two clauses say the same kind of thing: the last verb of one is the verb of the other. */
function parallel(a: Node, b: Node): boolean {
  const last = childOf(a, "Next") ?? a;
  const kind = (clause: Node): string => sortOf(childOf(clause, "Arg1") ?? clause, "Arg1");
  return last.pred === b.pred && kind(last) === kind(b);
}

/** Whether a head has no modifier yet in the place that another would take. */
function combines(modifier: Node, head: Node): boolean {
  const rank = placeRank(modifier.pred);
  const clashes = ({ rel, node }: Link): boolean =>
    rel === "Mod" &&
    (node.pred === modifier.pred || (rank !== undefined && placeRank(node.pred) === rank));
  return !head.links.some(clashes);
}

export const COMPARISONS: Readonly<Record<Comparison, (a: Node, b: Node) => boolean>> = {
  same,
  introduces,
  differ,
  alike,
  parallel,
  opposed,
  continues,
  combines,
  ends: (phrase, clause) => rightEdgeOf(clause).includes(phrase),
};
