/** Constructors of nodes, and the roles for which a phrase can be converted. */
import { type Link, makeNode, type Node, revise, sortFeatures } from "../../lf/form.ts";
import { markOf } from "./words.ts";
import type { Phrase } from "./trees.ts";

/**
 * What the place of a phrase asks for. A `clause` can stand alone; a `complement` or an `adjunct`
 * may be any phrase; a `conjunct` shares its auxiliaries; a `stem` is a noun before another.
 */
export type Role =
  | "root"
  | "clause"
  | "complement"
  | "adjunct"
  | "conjunct"
  | "nominal"
  | "stem"
  | "adjective"
  | "adverb"
  | "number";

/** The parts of a conversion call one another through this. */
export interface Converter {
  convert(phrase: Phrase, role: Role): Node;
  /** A new id, for a node that a gap refers to. */
  name(): string;
  /** The link to a later conjunct. */
  conjoin(conjunct: Phrase, role: Role): Link;
}

export function node(
  sort: string,
  pred: string,
  links: readonly Link[] = [],
  features: Iterable<readonly [string, string]> = [],
): Node {
  const sorted = sortFeatures([...features].map(([name, value]) => ({ name, value })));
  return makeNode({ sort, pred, links, features: sorted });
}

export function reference(id: string): Node {
  return makeNode({ kind: "reference", id });
}

export function withLinks(host: Node, links: readonly Link[]): Node {
  return links.length === 0 ? host : revise(host, { links: [...host.links, ...links] });
}

export function markLink(mark: Phrase): Link {
  return { rel: "Punct", node: node("quality", markOf(mark)) };
}

/** A dependent that the grammar has no construction for keeps its relation, and is left to glue. */
export function strayLink(phrase: Phrase, { convert }: Converter): Link {
  const name = phrase.relation.replace(/\W.*/, "");
  return { rel: `Ud-${name}`, node: convert(phrase, "adjunct") };
}
