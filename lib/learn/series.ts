/** Parses of a series, in which each item has its own phrase: "£120 in January and £118 in May". */
import { conjunctsOf, isConjunction, sortOf } from "../english/sorts.ts";
import { isVerb } from "../english/syntax.ts";
import { childOf, type Link, mapNodes, type Node, revise } from "../lf/form.ts";

export interface Series {
  readonly form: Node;
  /** How many items have the phrase that their fact gave to its verb. */
  readonly items: number;
}

/** The noun of an item, under any preposition. */
function nounOf(item: Node): Node {
  return sortOf(item, "Mod") === "place" ? childOf(item, "Arg1") ?? item : item;
}

/** Whether one fact has both a noun and a phrase as dependents of its verb. */
function areSiblings(noun: Node, { rel, node: phrase }: Link, facts: readonly Node[]): boolean {
  return rel === "Mod" && sortOf(phrase, rel) === "place" &&
    facts.some(({ links }) =>
      links.some((link) => link.rel !== "Arg0" && nounOf(link.node).pred === noun.pred) &&
      links.some((link) =>
        link.rel === rel && link.node.pred === phrase.pred &&
        nounOf(link.node).pred === nounOf(phrase).pred
      )
    );
}

/** A clause whose list is a series, with the last phrase on the last item. */
function seriesIn(clause: Node, list: Node, facts: readonly Node[]): Series | undefined {
  const nouns = conjunctsOf(list).map(nounOf);
  const last = nouns.at(-1)!;
  const isTagged = (noun: Node): boolean => noun.links.some((one) => areSiblings(noun, one, facts));
  if (!nouns.slice(0, -1).every(isTagged)) return undefined;
  if (isTagged(last)) return { form: clause, items: nouns.length };
  const tag = [...list.links, ...clause.links].find((one) => areSiblings(last, one, facts));
  if (!tag) return undefined;
  const form = mapNodes(clause, (node, old) => {
    if (old === last) return revise(node, { links: [...node.links, tag] });
    return old.links.includes(tag)
      ? revise(node, { links: node.links.toSpliced(old.links.indexOf(tag), 1) })
      : node;
  });
  return { form, items: nouns.length };
}

/** The parser gives the last phrase of a series to the verb. This gives it to the last item. */
export function withSeries(parse: Node, facts: readonly Node[]): Series {
  let items = 0;
  const form = mapNodes(parse, (node) => {
    const list = node.links.find((link) =>
      /^(Arg1|Mod)$/.test(link.rel) && isConjunction(link.node)
    );
    const series = list && isVerb(node) ? seriesIn(node, list.node, facts) : undefined;
    items += series?.items ?? 0;
    return series?.form ?? node;
  });
  return { form, items };
}
