/** Resolves the alternatives and optional parts of a node. */
import { type Choice, type Node, type Part, revise, sortFeatures } from "./form.ts";

/** Past this many, each further alternative is taken with the first way to make the others. */
const MOST_WAYS = 32;
const NOTHING: Part = { pred: "", features: [], links: [], choices: [] };

function merged(a: Part, b: Part): Part {
  const features = sortFeatures([...a.features, ...b.features]);
  return { pred: a.pred || b.pred, features, links: [...a.links, ...b.links], choices: [] };
}

function waysOf(part: Part): Part[] {
  const optionsOf = (choice: Choice): Part[] =>
    (choice.kind === "opt" ? [choice.part, NOTHING] : choice.parts).flatMap(waysOf);
  return part.choices.map(optionsOf).reduce((ways, options) => {
    const all = ways.length * options.length <= MOST_WAYS;
    return ways.flatMap((way, at) =>
      options.slice(0, all || at === 0 ? options.length : 1).map((option) => merged(way, option))
    );
  }, [merged(part, NOTHING)]);
}

/**
 * The node under each way to make its own choices, or under enough of them that each alternative is
 * in one. The first takes every optional part and each first alternative.
 */
export function resolutionsOf(node: Node): Node[] {
  return node.choices.length === 0 ? [node] : waysOf(node).map((way) => revise(node, way));
}

/** A whole form with every optional part and each first alternative. */
export function firstResolution(root: Node): Node {
  const [node] = resolutionsOf(root);
  const links = node.links.map(({ rel, node }) => ({ rel, node: firstResolution(node) }));
  return revise(node, { links });
}
