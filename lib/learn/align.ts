/** Greedy alignment of two logical forms (White and Howcroft 2015, section 4.1). */
import { isFrequentWord } from "../english/combining_words.ts";
import { isConjunction } from "../english/sorts.ts";
import { isReference, type Node } from "../lf/form.ts";

/** A node in its place. */
export interface Vertex {
  readonly node: Node;
  readonly rel: string;
  readonly parent: Vertex | undefined;
  readonly children: readonly Vertex[];
}

interface Alignment {
  /** From the source to the target, and back. */
  readonly images: ReadonlyMap<Vertex, Vertex>;
  readonly origins: ReadonlyMap<Vertex, Vertex>;
}

/**
 * How two vertices may pair: as the `same` word; as a `weak` match, which needs a neighbour to
 * bear it out; or as a word that is `shared` with other facts, and is taken for want of any other.
 */
export type Affinity = "same" | "weak" | "shared" | undefined;

export function vertexOf(node: Node, rel: string = "", parent?: Vertex): Vertex {
  const children: Vertex[] = [];
  const vertex = { node, rel, parent, children };
  for (const link of node.links) children.push(vertexOf(link.node, link.rel, vertex));
  return vertex;
}

/** A vertex and all below it, parents first. */
export function below(vertex: Vertex): Vertex[] {
  return [vertex, ...vertex.children.flatMap(below)];
}

export function childAt(vertex: Vertex | undefined, rel: string): Vertex | undefined {
  return vertex?.children.find((child) => child.rel === rel);
}

export function isConjunct({ rel }: Vertex): boolean {
  return rel === "First" || rel === "Next";
}

/** How two nodes match in themselves. */
export function likeness(a: Node, b: Node): Affinity {
  if (isReference(a) || isReference(b)) {
    return isReference(a) === isReference(b) ? "weak" : undefined;
  }
  if (a.referent && b.referent) return a.referent.id === b.referent.id ? "same" : undefined;
  if (a.pred === "comma" && isConjunction(b)) return "weak";
  if (a.pred !== b.pred) return undefined;
  return a.kind === "word" && (isFrequentWord(a.pred) || isConjunction(a)) ? "weak" : "same";
}

/** Whether one vertex depends on another by way of a conjunction. */
function governs(head: Vertex, dependent: Vertex): boolean {
  while (isConjunct(dependent)) dependent = dependent.parent!;
  const { parent, rel } = dependent;
  while (rel === "Arg0" && isConjunct(head) && head !== parent) head = head.parent!;
  return head === parent;
}

/** Unique matches first, and then whichever pair has most neighbours that are aligned. */
export function align(
  source: readonly Vertex[],
  target: readonly Vertex[],
  affinity: (from: Vertex, to: Vertex) => Affinity,
): Alignment {
  const [images, origins] = [new Map<Vertex, Vertex>(), new Map<Vertex, Vertex>()];
  let pairs = source.flatMap((from) =>
    target.flatMap((to) => {
      const kind = affinity(from, to);
      return kind ? [{ from, to, kind }] : [];
    })
  );
  const bond = (rel: string, head: Vertex | undefined, dependent: Vertex | undefined): number => {
    if (!head || !dependent) return 0;
    if (dependent.parent === head) return dependent.rel === rel ? 3 : 1;
    return governs(head, dependent) ? 2 : 0;
  };
  const scoreOf = ({ from, to, kind }: (typeof pairs)[number]): number => {
    let score = bond(from.rel, from.parent && images.get(from.parent), to);
    for (const child of from.children) score += bond(child.rel, to, images.get(child));
    // Of an entity's mentions the first is kept, whichever fact the target's is known to say.
    const own = !from.node.referent && from.node.facts[0] === to.node.facts[0];
    if (kind === "same") return score + (own ? 0.75 : 0.5);
    if (kind === "weak") return score;
    const said = source.some((other) => images.has(other) && likeness(other.node, from.node));
    return said ? 0 : score / 100;
  };
  const add = ({ from, to }: (typeof pairs)[number]): void => {
    images.set(from, to);
    origins.set(to, from);
  };
  const isRival = (a: (typeof pairs)[number], b: (typeof pairs)[number]): boolean =>
    a !== b && b.kind !== "shared" && (a.from === b.from || a.to === b.to);
  pairs.filter((one) => one.kind === "same" && !pairs.some((other) => isRival(one, other)))
    .forEach(add);
  for (;;) {
    pairs = pairs.filter(({ from, to }) => !images.has(from) && !origins.has(to));
    const scores = pairs.map(scoreOf);
    const best = Math.max(0, ...scores);
    if (best === 0) return { images, origins };
    add(pairs[scores.indexOf(best)]);
  }
}
