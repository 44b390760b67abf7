/**
 * Whether a sentence that a rule has made says just what its facts did. Every rule's result is put
 * to this test, so a rule that asks too little in its `where` lines applies less, and is never wrong.
 */
import {
  childOf,
  featureOf,
  isReference,
  type Link,
  type Node,
  revise,
  someNode,
} from "../../lf/form.ts";
import { connectiveKind } from "../connectives.ts";
import { isIdentifiable, isOfClass } from "../semantics.ts";
import { conjunctsOf, isConjunction, sortOf } from "../sorts.ts";
import { isAddedAside, isFronted, isIndefinite, isPositive, isVerb } from "../syntax.ts";
import { wordSet } from "../words/table.ts";
import { objectionToNounFold, objectionToVerbFold } from "./folds.ts";
import { isGapped } from "../parallels.ts";
import { objectionToGap } from "./gapping.ts";
import { objectionToPhraseList } from "./phrase_lists.ts";
import { isAdded, type Objection, shareFact, type Site } from "./provenance.ts";
import { isDistributive, isShareable, objectionToSubjects } from "./subjects.ts";
import { objectionToVerbList } from "./verb_lists.ts";

const isOptional = wordSet("Mod Post Paren GenRel WhRel ApposRel");

function isAddedList(node: Node): boolean {
  return isAdded(node) && isConjunction(node) && node.pred !== "comma";
}

function objectionToList(site: Site): Objection {
  const { node: list, rel, up } = site;
  if (rel !== "Arg0") {
    // Verbs that share their auxiliary have no features of their own.
    const verbs = sortOf(list, rel) === "event" || rel === "";
    return verbs && !/^Arg/.test(rel) ? objectionToVerbList(site) : objectionToPhraseList(site);
  }
  const clause = up!.node;
  if (!isConjunction(clause)) return objectionToSubjects(list, clause);
  const shared = clause.links.filter(({ rel }) => rel !== "First" && rel !== "Next");
  for (const verb of conjunctsOf(clause)) {
    const objection = objectionToSubjects(
      list,
      revise(verb, { links: [...verb.links, ...shared] }),
    );
    if (objection) return objection;
  }
  return undefined;
}

/** Whether a phrase was written in another sentence than its head, or than one of its siblings. */
function isFolded(head: Node, link: Link): boolean {
  const { rel, node } = link;
  if (!isOptional(rel)) return false;
  if (head.facts.length > 1 && isAddedAside(link)) return true;
  // What the items of a list share is tested with the list.
  if (isAddedList(head) && conjunctsOf(head).every((item) => shareFact(item, node))) return false;
  if (isAddedList(node)) return conjunctsOf(node).some((item) => !shareFact(item, head));
  if (!shareFact(node, head)) return true;
  // "Twice" is no phrase of either sentence.
  if (!node.hint || head.facts.length < 2) return false;
  // "A boiler" that is then "the boiler" is in both sentences, and "old" only in the later.
  if (node.hint.attachment === "" && isIndefinite(head) && !node.facts.includes(head.facts[0])) {
    return true;
  }
  return head.links.some((other) =>
    other.rel !== "Arg0" && !isAdded(other.node) && !shareFact(other.node, node)
  );
}

/** "Like Aromi, Cotto is cheap" and "has a bar as well as a pool" are lists in all but form. */
function objectionToAlignment(site: Site, phrase: Node, item: Node): Objection {
  const { node: verb } = site;
  const rest = revise(verb, { links: verb.links.filter(({ node }) => node !== phrase) });
  const subject = childOf(verb, "Arg0");
  if (subject && !shareFact(subject, item)) {
    const likening = /^(like|as_with|in_common_with)$/.test(phrase.pred);
    return isPositive(rest) && (likening ? isShareable(rest) : isDistributive(rest))
      ? undefined
      : "it could be true of the subjects together";
  }
  const object = childOf(verb, "Arg1");
  if (!object) return `"${item.pred}" has no match in the clause`;
  const list = revise(phrase, {
    pred: "and",
    features: [{ name: "paired", value: "+" }],
    links: [{ rel: "First", node: conjunctsOf(object).at(-1)! }, { rel: "Next", node: item }],
  });
  const links = rest.links.map((link) => link.node === object ? { rel: "Arg1", node: list } : link);
  const up = { ...site, node: revise(verb, { links }) };
  return objectionToPhraseList({ node: list, rel: "Arg1", up });
}

function objectionToFold(site: Site, link: Link): Objection {
  const [{ node: head }, { node: phrase }] = [site, link];
  const sort = sortOf(head, site.rel);
  if (sort === "thing") return objectionToNounFold(site, link);
  if (sort !== "event" && site.rel !== "") {
    return `"${phrase.pred}" would narrow "${head.pred}" down`;
  }
  const item = isAdded(phrase) ? childOf(phrase, "Arg1") : undefined;
  if (item && phrase.pred !== "with" && sortOf(item, "Arg1") === "thing") {
    const aligned = conjunctsOf(item).some((one) => shareFact(one, head));
    const objection = aligned ? objectionToAlignment(site, phrase, item) : undefined;
    if (objection) return objection;
  }
  if (
    isConjunction(head) && item && !isFronted(phrase) && connectiveKind(phrase.pred) === "reason"
  ) {
    return "the reason would seem to be for the last verb alone";
  }
  return objectionToVerbFold(site, link);
}

/** "Respectively" pairs the items of its lists by their places. */
function objectionToPairing(clause: Node): Objection {
  const lists: Node[][] = [];
  someNode(clause, (node) => isAddedList(node) && lists.push(conjunctsOf(node)) < 0);
  const [first, ...others] = lists;
  const paired = others.length > 0 &&
    others.every((items) =>
      items.length === first.length && items.every((item, at) => shareFact(item, first[at]))
    );
  return paired ? undefined : '"respectively" would pair the wrong items';
}

function objectionAt(site: Site): Objection {
  const { node, rel } = site;
  if (rel === "Arg0" && node.facts.length > 1 && !isIdentifiable(node)) {
    return `two of "${node.pred}" need not be the same`;
  }
  let objection = isGapped(node) ? objectionToGap(site) : undefined;
  if (isAddedList(node)) objection ??= objectionToList(site);
  const hosts = !isAdded(node) || isConjunction(node) || isVerb(node);
  for (let at = 0; at < node.links.length && !objection; at++) {
    const link = node.links[at];
    if (isReference(link.node)) continue;
    if (link.node.pred === "respectively" && isAdded(link.node)) {
      objection = objectionToPairing(node);
    } else if (hosts && isFolded(node, link)) objection = objectionToFold(site, link);
    if (link.node.links.length > 0 || link.rel === "Arg0" || isGapped(link.node)) {
      objection ??= objectionAt({ node: link.node, rel: link.rel, up: site });
    }
  }
  return objection;
}

/** The node that a sentence opens with, where that is its subject. */
function openingOf(node: Node): Node | undefined {
  if (featureOf(node, "paired") || node.links.some((link) => isFronted(link.node))) {
    return undefined;
  }
  const first = childOf(node, "Arg0") ?? childOf(node, "First") ?? childOf(node, "GenOwn");
  return first ? openingOf(first) : node;
}

export function objectionTo(sentence: Node): Objection {
  const misplaced = (node: Node): boolean =>
    node.classes.length > 0 && isOfClass(node, "doubtful-capital") && node !== openingOf(sentence);
  return someNode(sentence, misplaced)
    ? "nothing shows whether its first word keeps its capital"
    : objectionAt({ node: sentence, rel: "", up: undefined });
}
