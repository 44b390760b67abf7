/** A parse made ready to learn from: its nodes know their facts, and its anaphors their entities. */
import { isPluralPronoun } from "../english/combining_words.ts";
import {
  hasAnaphoricDeterminer,
  hasIndefiniteArticle,
  INDEFINITE_ARTICLE,
  isCopula,
} from "../english/function_words.ts";
import { isConjunction } from "../english/sorts.ts";
import { childOf, type Link, makeNode, type Node, revise, setFeature } from "../lf/form.ts";
import { isPronoun, subjectOf } from "../english/syntax.ts";
import { align, below, childAt, likeness, type Vertex, vertexOf } from "./align.ts";

/** An entity as the plan names it, and what the text says in its place. */
export interface Anaphor {
  readonly entity: Node;
  readonly kind: "pronoun" | "short" | "noun" | "description";
  readonly expression: Node;
}

export interface Resolved {
  /** Nodes that come from no fact have no `facts`. Its lists are nested pairs. */
  readonly form: Node;
  readonly anaphors: readonly Anaphor[];
}

function kindOf({ referent }: Node, expression: Node): Anaphor["kind"] | undefined {
  if (!referent) return undefined;
  if (isPronoun(expression)) {
    return referent.plural && !isPluralPronoun(expression) ? undefined : "pronoun";
  }
  if (expression.pred === referent.short) return "short";
  return expression.pred === referent.noun && hasAnaphoricDeterminer(expression)
    ? "noun"
    : undefined;
}

/** The subject of which a fact says that it is "a" this noun. */
function describedBy(noun: Vertex): Node | undefined {
  const subject = noun.parent && isCopula(noun.parent.node)
    ? childAt(noun.parent, "Arg0")?.node
    : undefined;
  return noun.rel === "Arg1" && hasIndefiniteArticle(noun.node) && subject?.referent
    ? subject
    : undefined;
}

/** "A, B and C" as "(A and B) and C", which is how rules build it. */
function nested(list: Node): Node {
  const first = childOf(list, "First");
  if (first?.pred !== "comma" || !isConjunction(first)) return list;
  // A serial comma stands only in a list of three.
  const clauses = childOf(childOf(list, "Next")!, "Arg0") !== undefined;
  const features = clauses ? list.features : setFeature(list.features, "comma", undefined);
  const inner = nested(revise(first, { pred: list.pred, features }));
  const links = list.links.map((link) =>
    link.node === first ? { rel: "First", node: inner } : link
  );
  return revise(list, { links });
}

/** Aligns a parse with the wordings of its facts, and names its entities through that alignment. */
export function resolve(parse: Node, facts: readonly Node[]): Resolved {
  const root = vertexOf(parse);
  // Where two facts have the same words, those words are first taken to be about the subject.
  const topic = subjectOf(parse)?.pred;
  const isTopical = (form: Node): number => subjectOf(form)?.pred === topic ? 1 : 0;
  const { origins } = align(
    facts.toSorted((a, b) => isTopical(b) - isTopical(a)).flatMap((form) => below(vertexOf(form))),
    below(root),
    ({ node: from }, { node: to }) =>
      likeness(from, to) ?? (kindOf(from, to) === "short" ? "same" : kindOf(from, to) && "weak"),
  );
  const anaphors: Anaphor[] = [];
  const rebuilt = (vertex: Vertex): Node => {
    const { node } = vertex;
    const links = vertex.children.map((child): Link => ({ rel: child.rel, node: rebuilt(child) }));
    const origin = origins.get(vertex);
    if (!origin) return nested(revise(node, { links }));
    const { facts, referent } = origin.node;
    const rest = links.filter(({ rel }) => rel !== "Det");
    const kind = likeness(origin.node, node) ? undefined : kindOf(origin.node, node);
    if (kind) {
      anaphors.push({ entity: origin.node, kind, expression: node });
      return revise(origin.node, { id: node.id, links: [...origin.node.links, ...rest] });
    }
    const entity = hasAnaphoricDeterminer(node) ? describedBy(origin) : undefined;
    if (!entity) return nested(revise(node, { links, facts, referent }));
    // "This French restaurant" is the entity, "a French restaurant".
    anaphors.push({ entity, kind: "description", expression: node });
    const article = { rel: "Det", node: makeNode({ pred: INDEFINITE_ARTICLE, facts }) };
    const noun = revise(node, { links: [article, ...rest], facts });
    return revise(entity, { links: [...entity.links, { rel: "ApposRel", node: noun }], facts: [] });
  };
  return { form: rebuilt(root), anaphors };
}
