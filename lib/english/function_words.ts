/** The function words that the planner and the learner must recognize or add, named by their use. */
import { childOf, featureOf, type Link, makeNode, type Node } from "../lf/form.ts";

export const COPULA = "be";
export const INDEFINITE_ARTICLE = "a";

export function isCopula({ pred }: Node): boolean {
  return pred === COPULA;
}

export function isPossessionVerb({ pred }: Node): boolean {
  return pred === "have";
}

export function isLightVerb(node: Node): boolean {
  return isCopula(node) || isPossessionVerb(node);
}

export function hasDefiniteArticle(noun: Node): boolean {
  return childOf(noun, "Det")?.pred === "the";
}

export function hasIndefiniteArticle(noun: Node): boolean {
  return childOf(noun, "Det")?.pred === INDEFINITE_ARTICLE;
}

/** Whether a noun has a determiner with which it can refer to an entity mentioned before. */
export function hasAnaphoricDeterminer(noun: Node): boolean {
  return /^(this|the)$/.test(childOf(noun, "Det")?.pred ?? "");
}

export function isSpeaker({ kind, pred }: Node): boolean {
  return kind === "word" && (pred === "I" || pred === "we" || pred === "you");
}

/** "This model" and "your order" are fixed by who is speaking, and to whom. */
export function isDeictic(noun: Node): boolean {
  const owner = childOf(noun, "GenOwn");
  return owner ? isSpeaker(owner) : childOf(noun, "Det")?.pred === "this";
}

/** Whether a determiner is said again for each item of a list: "the tent and the mat". */
export function isRepeatedDeterminer({ rel, node }: Link): boolean {
  return rel === "Det" && /^(a|the|this|that)$/.test(node.pred);
}

/** Whether a value brings the article that its noun has already: "the" before "The Mill". */
export function doublesArticle(determiner: Node, value: string): boolean {
  return determiner.pred === "the" && /^the /i.test(value);
}

/** Whether a node puts its complements and modifiers in the scope of a negation. */
export function negates(node: Node): boolean {
  return node.pred === "without" || featureOf(node, "neg") !== undefined ||
    node.links.some(({ rel, node }) =>
      (rel === "Mod" || rel === "Det") && /^(no|never|no_longer)$/.test(node.pred)
    );
}

/** Whether a list in this child keeps "and" under its head's negation: "not between A and B". */
export function escapesNegation({ rel, node }: Link): boolean {
  return rel === "Arg0" || node.pred === "between";
}

export function listConjunction(negated: boolean): string {
  return negated ? "or" : "and";
}

/** Whether a list says that all its items hold. */
export function isConjunctive({ pred }: Node): boolean {
  return pred === "and";
}

export function isDisjunction(word: string | undefined): boolean {
  return word === "or";
}

/** Whether a list says that none of its items holds. */
export function isNegativeList({ pred }: Node): boolean {
  return pred === "nor";
}

/** The modifier that makes a clause true of each item of its subject separately. */
export function distributor(facts: Node["facts"]): Link {
  return { rel: "Mod", node: makeNode({ pred: "each", facts }) };
}

export function isDistributor({ rel, node }: Link): boolean {
  return rel === "Mod" && /^(each|both)$/.test(node.pred);
}

/** Whether a word may be the empty subject of "there is". */
export function isExpletive({ pred }: Node): boolean {
  return pred === "there";
}

/** Whether what follows a verb's preposition is in effect its object: "objected to the plan". */
export function takesObject(verb: Node, preposition: Node): boolean {
  return verb.links.some(({ rel, node }) => rel === "Mod" && node === preposition) &&
    !childOf(verb, "Arg1") && /^(to|about|against|for)$/.test(preposition.pred);
}
