/** The pronouns of a wording whose subject has turned out to be several. */
import {
  childOf,
  featureOf,
  mapNodes,
  type Node,
  nodesOf,
  revise,
  withFeature,
} from "../../lf/form.ts";
import { isPronoun, isVerb, subjectOf } from "../syntax.ts";

/** "It is raining" and "it is hard to say" are about nothing. */
function isImpersonal(clause: Node): boolean {
  return /^(rain|snow|seem|appear|take)$/.test(clause.pred) ||
    (clause.pred === "be" && nodesOf(clause).some((node) => node !== clause && isVerb(node)));
}

/** "Has its own pool", "calls itself a club", "is not cheap, nor is it fast". */
export function withThey(form: Node): Node {
  const subject = subjectOf(form)!;
  const own = nodesOf(subject);
  // Where the wording has another noun, a subject pronoun may be that noun's.
  const alone = nodesOf(form).every((node) =>
    !featureOf(node, "num") || isPronoun(node) || own.includes(node)
  );
  return mapNodes(form, (node) => {
    if (/^(it|him|her)self$/.test(node.pred) && node.kind === "word") {
      return withFeature(
        revise(node, { pred: "themselves" }),
        "num",
        featureOf(node, "num") && "pl",
      );
    }
    const pronoun = childOf(node, "GenOwn") ??
      (alone && !isImpersonal(node) ? childOf(node, "Arg0") : undefined);
    if (!pronoun || !isPronoun(pronoun) || !/^(it|he|she)$/.test(pronoun.pred)) return node;
    const they = withFeature(revise(pronoun, { pred: "they" }), "num", "pl");
    return revise(node, {
      links: node.links.map((link) => link.node === pronoun ? { rel: link.rel, node: they } : link),
    });
  });
}
