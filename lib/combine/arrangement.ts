/** A relation's children as the search takes them, and what each is to the relation. */
import type { LexicalLeaf, LexicalTree } from "../lexicalize/lexicalize.ts";
import { isLoose } from "./round.ts";

export type LexicalRelation = Exclude<LexicalTree, LexicalLeaf>;

/**
 * An `item` stands in a loose relation, and an `argument` in one that a connective may say. A
 * `sequel` is an argument that such a connective would open, and an `effect` is a result's. `details`
 * are all of an elaboration's children after its topic.
 */
export type Role = "root" | "item" | "argument" | "sequel" | "effect" | "details";

function looksBack(tree: LexicalTree): boolean {
  return "leaf" in tree ? tree.anaphoric : tree.children.some(looksBack);
}

/**
 * "So" and "even so" answer to the sentence before them. Where that would be a mere detail of the
 * first child, the details wait until both children have been said.
 */
export function withDetailsLast(tree: LexicalRelation): LexicalRelation {
  const { relation, children: [first, second] } = tree;
  if (relation !== "result" && relation !== "concession") return tree;
  if ("leaf" in first || first.relation !== "elaboration") return tree;
  const [topic, ...details] = first.children;
  if ([...details, second].some(looksBack)) return tree;
  return {
    relation: "elaboration",
    children: [{ relation, children: [topic, second] }, ...details],
  };
}

/** A claim's evidence, and a topic's details, are said among themselves first. */
export function arranged(
  tree: LexicalRelation,
): LexicalRelation & { readonly roles: readonly Role[] } {
  const { relation } = tree;
  const grouped = (relation === "justify" || relation === "elaboration") &&
    tree.children.length > 2;
  const children: readonly LexicalTree[] = grouped
    ? [tree.children[0], { relation: "infer", children: tree.children.slice(1) }]
    : tree.children;
  const roles = children.map((_, at): Role => {
    if (at === 1 && relation === "result") return "effect";
    if (at === 1 && grouped && relation === "elaboration") return "details";
    if (isLoose(relation)) return "item";
    return at > 0 && relation !== "justify" ? "sequel" : "argument";
  });
  return { relation, children, roles };
}
