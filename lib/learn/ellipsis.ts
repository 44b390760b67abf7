/** Phrases that a text leaves out because they repeat one before. */
import { isOrdinal, recoverableIn } from "../english/parallels.ts";
import { isConjunction, sortOf } from "../english/sorts.ts";
import { type Link, makeNode, type Node, revise, someNode } from "../lf/form.ts";
import { isNumeric } from "../english/semantics.ts";
import { align, below, likeness, type Vertex, vertexOf } from "./align.ts";

/** What a text leaves out: the noun of a number, the phrase after an amount, or an owner. */
export interface Ellipsis {
  readonly kind: "noun" | "tail" | "owner";
  readonly phrase: Node;
}

export interface Restored {
  readonly form: Node;
  readonly ellipses: readonly Ellipsis[];
}

/** What may be left out at a link of a fact. A `noun` is the head, and the others are the child. */
function kindAt(head: Node, { rel, node }: Link): Ellipsis["kind"] | undefined {
  if (rel === "GenOwn") return "owner";
  if (rel === "Num" || (rel === "Mod" && isOrdinal(node))) return "noun";
  return rel === "Mod" && isNumeric(head) && sortOf(node, rel) === "place" ? "tail" : undefined;
}

/** Whether a fact has anything that a text could leave out. */
export function isElidable(fact: Node): boolean {
  return someNode(fact, (head) => head.links.some((link) => kindAt(head, link)));
}

/**
 * A parse with the phrases of its facts that it leaves out put back. It stays as it is unless the
 * engine agrees that a reader would supply them all, here or from the `previous` sentence.
 */
export function restored(
  parse: Node,
  facts: readonly Node[],
  previous: Node | undefined,
): Restored {
  const unchanged = { form: parse, ellipses: [] };
  if (!facts.some(isElidable)) return unchanged;
  const root = vertexOf(parse);
  const { images, origins } = align(
    facts.flatMap((fact) => below(vertexOf(fact))),
    below(root),
    (from, to) => likeness(from.node, to.node),
  );
  const ellipses: Ellipsis[] = [];
  const rebuilt = (vertex: Vertex): Node => {
    const links = vertex.children.map((child): Link => ({ rel: child.rel, node: rebuilt(child) }));
    const origin = origins.get(vertex);
    // The engine knows a list that a rule made by its having no hint.
    if (!origin) {
      const { kind, id, pred, features } = vertex.node;
      return isConjunction(vertex.node)
        ? makeNode({ kind, id, pred, features, links })
        : revise(vertex.node, { links });
    }
    const noun = origin.parent;
    if (noun && !images.has(noun) && kindAt(noun.node, origin) === "noun") {
      const own = noun.children.filter((child) => child === origin || !images.has(child));
      const phrase = revise(noun.node, {
        links: [
          ...own.map(({ rel, node }) => ({ rel, node })),
          ...links.filter(({ rel }) => rel !== "Det"),
        ],
      });
      ellipses.push({ kind: "noun", phrase });
      return phrase;
    }
    let { features } = vertex.node;
    for (const { rel, node } of origin.children.filter((child) => !images.has(child))) {
      const kind = kindAt(origin.node, { rel, node });
      if (!kind || kind === "noun" || links.some((link) => link.rel === rel)) continue;
      ellipses.push({ kind, phrase: node });
      links.push({ rel, node });
      // Without its owner, the noun was read as having no determiner.
      features = origin.node.features;
    }
    return revise(vertex.node, { links, features, classes: origin.node.classes });
  };
  const form = rebuilt(root);
  const recoverable = ellipses.length > 0 ? recoverableIn(form, previous) : [];
  const supplied = ellipses.length > 0 &&
    ellipses.every(({ phrase }) => recoverable.includes(phrase));
  return supplied ? { form, ellipses } : unchanged;
}
