/** When a clause can do without its verb, and an object can stand for a whole predicate in a series. */
import { equivalent, sameFeatures } from "../../lf/equivalence.ts";
import { childOf, featureOf, type Link, type Node, setFeature, someNode } from "../../lf/form.ts";
import { isGapped, isOrdinal } from "../parallels.ts";
import { fillOneSlot, hasQuantity, isMeasure, isNumeric, isPerson, isTime } from "../semantics.ts";
import { conjunctsOf, isConjunction, sortOf } from "../sorts.ts";
import { isDefinite, isFronted, isName, isPositive, isPronoun, isVerb } from "../syntax.ts";
import { placeRank } from "../words/classes.ts";
import { suitOnePreposition, suitOneVerb } from "./objects.ts";
import type { Objection, Site } from "./provenance.ts";

/** The phrases that stay beside the subject, in their order. */
function remnantsOf({ links }: Node): Link[] {
  return links.filter(({ rel }) => rel !== "Arg0")
    .sort((a, b) => (a.node.hint?.position ?? 0) - (b.node.hint?.position ?? 0));
}

/** The noun of a remnant, under any preposition. */
function nounOf(phrase: Node): Node {
  return sortOf(phrase, "Mod") === "place" ? childOf(phrase, "Arg1") ?? phrase : phrase;
}

function isAmount(noun: Node): boolean {
  return isMeasure(noun) || childOf(noun, "Num") !== undefined;
}

function isNamedAmount({ links }: Node): boolean {
  return links.some(({ node }) => node.pred === "of" && isAmount(nounOf(node)));
}

/** In "Ann wrote to Sue and Bob to Tom", Bob is at first one more that Ann wrote to. */
function couldBeListedWith(subject: Node, phrase: Node): boolean {
  const noun = nounOf(phrase);
  if (isAmount(noun) || isNamedAmount(noun) || isTime(noun) || isOrdinal(noun)) {
    return isTime(subject) && isTime(noun) ||
      noun.links.some(({ node }) =>
        childOf(node, "Arg1") !== undefined && someNode(node, isName) &&
        !isTime(nounOf(node)) && !isAmount(nounOf(node))
      );
  }
  const place = noun !== phrase && placeRank(phrase.pred) === 0;
  return !(place && (isPerson(subject) === true || subject.classes.includes("personal-name")));
}

function objectionToRemnants(first: Node, next: Node): Objection {
  const [own, other] = [remnantsOf(first), remnantsOf(next)];
  const subject = childOf(next, "Arg0")!;
  const matched = own.length === other.length && own.length > 0 && own.length <= 2 &&
    own.every(({ rel, node }, at) => {
      const { rel: role, node: match } = other[at];
      if (rel !== role || !/^(Arg1|Mod)$/.test(rel) || isFronted(node) || isFronted(match)) {
        return false;
      }
      const [a, b] = [nounOf(node), nounOf(match)];
      if (a !== node) return node.pred === match.pred && suitOnePreposition(node.pred, a, b);
      if (isOrdinal(a) && isOrdinal(b)) return true;
      if (rel === "Mod") return isTime(a) && isTime(b);
      // "A high of 26°C"
      if (a.pred === b.pred && [a, b].every(isNamedAmount)) return true;
      return isAmount(a) && isAmount(b) &&
        (isMeasure(a) || a.pred === b.pred || fillOneSlot(a, b) ||
          suitOneVerb(first, subject, a, b));
    });
  if (!matched) return "the clauses are not parallel";
  if (own.every(({ node }, at) => equivalent(node, other[at].node))) return "nothing would differ";
  if (
    [...own, ...other].some(({ node }) =>
      someNode(node, (one) => isConjunction(one) || isVerb(one))
    )
  ) {
    return "a list or a clause would hide the gap";
  }
  if (own.some(({ node }) => couldBeListedWith(subject, node))) {
    return `"${subject.pred}" would seem to continue the clause before`;
  }
  // "Flat 4 £900", "Room B 12"
  const numbered = /\d|(^| )\p{Lu}$/u.test(subject.pred) ||
    subject.links.some(({ rel }) => rel === "Name");
  const [{ node: lead }] = other;
  const bare = nounOf(lead) === lead && !/^\p{Sc}/u.test(lead.pred);
  return bare && (numbered || isNumeric(subject)) ? "two numbers would run together" : undefined;
}

function featuresOf(verb: Node): Node["features"] {
  return setFeature(verb.features, "gapped", undefined);
}

/** Only a verb can be left out, and a list of clauses leaves out every one but its first, or none. */
export function objectionToGap({ node, rel, up }: Site): Objection {
  if (rel !== "Next" || !childOf(node, "Arg0")) return `nothing would stand for "${node.pred}"`;
  while (up!.node.pred === "comma") up = up!.up;
  const list = up!.node;
  const [first, ...later] = conjunctsOf(list);
  if (list.pred !== "and" || childOf(list, "Arg0") || !later.every(isGapped)) {
    return "a verb would come back after a gap";
  }
  // The whole list is tested once, at its last item.
  if (node !== later.at(-1)) return undefined;
  for (const clause of [first, ...later]) {
    const subject = childOf(clause, "Arg0");
    const plain = subject && isDefinite(subject) && !isPronoun(subject) &&
      !isConjunction(subject) &&
      !hasQuantity(subject) && !subject.links.some(({ node }) => childOf(node, "Arg1"));
    if (!plain || !isPositive(clause) || featureOf(clause, "modal")) {
      return "the gap would be hard to fill";
    }
    if (clause.pred !== first.pred || !sameFeatures(featuresOf(clause), first.features)) {
      return "the verbs differ";
    }
  }
  return later.map((next, at) => objectionToRemnants(later[at - 1] ?? first, next)).find(Boolean);
}

/** The phrase that a rule has moved from its verb to sit beside an object: "£120 in January". */
export function tagOf(item: Node): Node | undefined {
  const noun = sortOf(item, "Arg1") === "place" ? childOf(item, "Arg1") ?? item : item;
  return noun.links.find(({ rel, node }) =>
    rel === "Mod" && node.hint?.attachment === "" && node.facts[0] === noun.facts[0]
  )?.node;
}

/** Whether each of two items has its own time or place, so that they are two entries of a series. */
export function areTaggedApart(a: Node, b: Node): boolean {
  const [x, y] = [tagOf(a), tagOf(b)];
  if (!x || !y) return false;
  const [own, other] = [nounOf(x), nounOf(y)];
  return x.pred === y.pred ? suitOnePreposition(x.pred, own, other) : isTime(own) && isTime(other);
}
