/** Which parts of a combined sentence a rule made, and which came from one fact. */
import { childOf, type Node } from "../../lf/form.ts";

/** Why a sentence could be read as saying something else; undefined if it could not. */
export type Objection = string | undefined;

/** A node, with the way down to it. */
export interface Site {
  readonly node: Node;
  readonly rel: string;
  readonly up: Site | undefined;
}

/** Whether a rule added the node. Every other node says some fact. */
export function isAdded({ facts }: Node): boolean {
  return facts.length === 0;
}

/** Whether two nodes were written in one sentence. */
export function shareFact(a: Node, b: Node): boolean {
  for (let i = 0; i < a.facts.length; i++) if (b.facts.includes(a.facts[i])) return true;
  return false;
}

/** The place of the whole list that a site is an item of; any other site itself. */
export function listSite(site: Site): Site {
  while (site.rel === "First" || site.rel === "Next") site = site.up!;
  return site;
}

/** The subject of a verb, which may hang from its list. In a relative clause it is the noun. */
export function subjectAt(site: Site): Node | undefined {
  const { node, rel, up } = site;
  const own = childOf(node, "Arg0");
  if (own && own.kind !== "reference") return own;
  if (!up) return undefined;
  if (rel === "First" || rel === "Next") return subjectAt(up);
  return rel === "Mod" || rel.endsWith("Rel") ? bearerAt(up) : undefined;
}

/** What a noun is said of: the subject in "is a pub", the name in "Aromi, a pub", or else itself. */
export function bearerAt(site: Site): Node {
  const { rel, up } = listSite(site);
  if (rel === "ApposRel") return up!.node;
  const said = rel === "Arg1" && up!.node.pred === "be" && !site.node.referent;
  const subject = said ? subjectAt(up!) : undefined;
  return subject && subject.pred !== "there" ? subject : site.node;
}
