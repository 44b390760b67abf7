/** A fact that has one entity in two slots: "Ruiz nominated herself". */
import { isConjunction } from "../sorts.ts";
import { placeRank } from "../words/classes.ts";
import { childOf, type Link, makeNode, type Node, revise } from "../../lf/form.ts";
import { isVerb, pronounOf } from "../syntax.ts";

const REFLEXIVES: Readonly<Record<string, string>> = {
  he: "himself",
  she: "herself",
  it: "itself",
  they: "themselves",
};

/** Their objects are labels, but for "by": "by herself" means alone. */
const EXEMPT = /^(be|call|name|become|as|by)$/;

/** A thing can share its name with its place or its country: "New York lies in New York". */
function mayHoldNamesake({ pred }: Node, { referent }: Node): boolean {
  return !referent!.person && (pred === "be" || placeRank(pred) !== undefined);
}

/** The predicate of `subject`, with each mention of it that the grammar binds to it. */
function bound(node: Node, subject: Node, pronoun: string, exemptAbove: boolean = false): Node {
  if (mayHoldNamesake(node, subject)) return node;
  const exempt = isConjunction(node) ? exemptAbove : EXEMPT.test(node.pred);
  const features = [{ name: "num", value: pronoun === "they" ? "pl" : "sg" }];
  const isSubject = ({ referent, links }: Node): boolean =>
    referent?.id === subject.referent!.id && links.every(({ rel }) => rel === "Det");
  const links = node.links.flatMap((link): Link[] => {
    const { rel, node: child } = link;
    const { facts } = child;
    if (rel === "Arg0" || rel === "ApposRel" || childOf(child, "Arg0")) return [link];
    if (isSubject(child) && rel === "GenOwn") {
      return [
        { rel, node: makeNode({ pred: pronoun, features, facts }) },
        { rel: "Mod", node: makeNode({ pred: "own", facts }) },
      ];
    }
    if (isSubject(child)) {
      return exempt || !/^(Arg\d|First|Next)$/.test(rel)
        ? [link]
        : [{ rel, node: makeNode({ pred: REFLEXIVES[pronoun], features, facts }) }];
    }
    // Another verb may have an unspoken subject of its own: "told Lund to nominate Ruiz".
    return isVerb(child) ? [link] : [{ rel, node: bound(child, subject, pronoun, exempt) }];
  });
  return revise(node, { links });
}

export function withReflexives(clause: Node): Node {
  const subject = childOf(clause, "Arg0");
  const pronoun = subject?.referent && pronounOf(subject);
  return pronoun ? bound(clause, subject, pronoun) : clause;
}
