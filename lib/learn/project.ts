/** The subgraph of a wanted sentence that says two given clauses, and no other fact. */
import { isQuantifyingAdverb } from "../english/combining_words.ts";
import { isCopula } from "../english/function_words.ts";
import { isConjunction } from "../english/sorts.ts";
import { childOf, isReference, type Link, type Node, revise, someNode } from "../lf/form.ts";
import { isAside, isFronted, subjectOf } from "../english/syntax.ts";
import { type Affinity, align, below, likeness, type Vertex, vertexOf } from "./align.ts";

/** What shows how a phrase was set in a head that is now gone. */
const SETTING = /^(rel|emph-.*|fronted)$/;

/** A node of the target can be one of the source's only if it says one of the same facts. */
export function affinityWithin(source: readonly Node[]): (from: Vertex, to: Vertex) => Affinity {
  const own = new Set<number>();
  for (const form of source) someNode(form, ({ facts }) => !facts.every((fact) => own.add(fact)));
  return (from, to) => {
    const kind = likeness(from.node, to.node);
    const { facts } = to.node;
    return kind && facts.length > 0 && !own.has(facts[0]) ? "shared" : kind;
  };
}

function unset(node: Node): Node {
  return revise(node, { features: node.features.filter(({ name }) => !SETTING.test(name)) });
}

/** "Aromi, which is cheap" as "Aromi is cheap", and "Aromi, a pub" with the "is" of its source. */
function asClause(node: Node, source: readonly Node[]): Node {
  const aside = node.links.find(({ rel }) => rel === "WhRel" || rel === "ApposRel");
  if (!aside) return node;
  const rest = revise(node, { links: node.links.filter((link) => link !== aside) });
  const subject = { rel: "Arg0", node: rest };
  if (aside.rel === "WhRel") {
    const links = aside.node.links.map((link) =>
      link.rel === "Arg0" && isReference(link.node) ? subject : link
    );
    return unset(revise(aside.node, { links }));
  }
  const copula = source.find((form) =>
    isCopula(form) && childOf(form, "Arg1")?.pred === aside.node.pred
  );
  return copula ? revise(copula, { links: [subject, { rel: "Arg1", node: aside.node }] }) : node;
}

/**
 * Cuts a target down to what the source says, and the new words between those. Words that hang
 * from it and say no fact, such as "also", stay only with `adverbs`. Undefined if the two clauses
 * are held together by some third fact.
 */
export function project(source: readonly Node[], target: Node, adverbs: boolean): Node | undefined {
  const root = vertexOf(target);
  const { origins } = align(
    source.flatMap((form) => below(vertexOf(form))),
    below(root),
    affinityWithin(source),
  );
  let broken = false;
  const isNew = ({ node }: Vertex): boolean => node.facts.length === 0;
  const cut = (vertex: Vertex, top: boolean): Node | undefined => {
    const { node, children } = vertex;
    const holding = children.filter((child) => below(child).some((one) => origins.has(one)));
    const own = origins.has(vertex);
    if (!own && holding.length === 0) return undefined;
    const parts = holding.filter(({ rel }) => rel === "First" || rel === "Next");
    // A conjunction that has lost a part gives what is left to the other.
    const collapses = !own && isConjunction(node) && parts.length === 1;
    if (!own && holding.length === 1 && top) {
      const only = cut(holding[0], true);
      return only && asClause(unset(only), source);
    }
    const links = children.flatMap((child): Link[] => {
      const loose = !holding.includes(child) && below(child).every(isNew) &&
        (child.rel !== "Mod" || adverbs) && !(collapses && child.rel !== "Mod");
      const kept = loose ? child.node : cut(child, false);
      return kept ? [{ rel: child.rel, node: kept }] : [];
    });
    if (own ? isConjunction(node) && parts.length < 2 : !isNew(vertex)) broken = true;
    if (!own && isConjunction(node) && parts.length === 0) broken = true;
    if (!collapses) return revise(node, { links });
    const part = links.find(({ rel }) => rel === parts[0].rel)?.node;
    const others = links.filter(({ rel }) => rel !== parts[0].rel);
    return part && revise(part, { links: [...others, ...part.links] });
  };
  const result = cut(root, true);
  return broken || !result || !subjectOf(result) ? undefined : result;
}

/** Whether a sentence has a new word, such as "also", that can only look back to the one before. */
export function looksBack(sentence: Node): boolean {
  const says = (node: Node): boolean => someNode(node, ({ facts }) => facts.length > 0);
  const adverbs = sentence.links.filter(({ rel, node }) =>
    rel === "Mod" && !says(node) && !isQuantifyingAdverb(node.pred)
  );
  const opened = sentence.links.some(({ node }) => isFronted(node) && says(node)) ||
    childOf(sentence, "Arg0")?.links.some(isAside);
  const first = childOf(sentence, "First");
  return adverbs.some(({ node }) => !opened || isFronted(node)) ||
    (first !== undefined && !opened && looksBack(first));
}
