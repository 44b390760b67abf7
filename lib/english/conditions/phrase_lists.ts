/** Lists that a rule has made inside one clause: of objects, complements or modifiers. */
import { childOf, featureOf, type Node, someNode } from "../../lf/form.ts";
import {
  fillOneSlot,
  hasIndefinite,
  hasQuantity,
  isBare,
  isMeasure,
  isPerson,
  isRole,
  isTime,
} from "../semantics.ts";
import { conjunctsOf, sortOf } from "../sorts.ts";
import {
  isAddedAside,
  isCapitalized,
  isEvent,
  isIndefinite,
  isName,
  isPlural,
  isScopeWord,
  isVerb,
} from "../syntax.ts";
import { adjectiveRank } from "../words/adjectives.ts";
import { wordSet } from "../words/table.ts";
import {
  governs,
  isCreationVerb,
  isListingVerb,
  isLocatingVerb,
  isPurposeVerb,
} from "../words/verbs.ts";
import { areTaggedApart } from "./gapping.ts";
import {
  makeFixedPair,
  mayBeOne,
  mayCombine,
  mayOverlap,
  suitOnePreposition,
  suitOneVerb,
} from "./objects.ts";
import {
  isAdded,
  listSite,
  type Objection,
  shareFact,
  type Site,
  subjectAt,
} from "./provenance.ts";
import { objectionToAdjectives, objectionToNeighbours } from "./scope.ts";

/** Whether "not … A or B" denies each. It does not with "until" or "without". */
const passesDenial = wordSet(
  "in at on near by from with for to about during of inside within outside beside into",
);
const isPossibility = wordSet("can could may might");

/** The words that the items of a list now share, from the nearest up to the clause's verb. */
function headsOver(site: Site, item: Node): Site[] {
  const heads: Site[] = [];
  for (let { rel, up } = site; up && /^(Arg[12]|Mod)$/.test(rel); { rel, up } = up) {
    if (!shareFact(up.node, item) && !(isAdded(up.node) && isVerb(up.node))) break;
    heads.push(up);
  }
  return heads;
}

/** What else hangs from those words, their subject aside. */
function sharedPhrases(site: Site, heads: readonly Site[]): Node[] {
  return heads.flatMap(({ node: head }, at) =>
    head.links.filter(({ rel, node }) =>
      rel !== "Arg0" && node !== (heads[at - 1] ?? site).node && shareFact(node, head)
    ).map(({ node }) => node)
  );
}

/** Negation and possibility do not pass over "and", as they do over "or". */
function objectionToPolarity(
  conjunction: string,
  heads: readonly Node[],
  shared: readonly Node[],
): Objection {
  const isScoping = (node: Node): boolean => node.kind === "word" && isScopeWord(node.pred);
  if (heads.some(isScoping) || shared.some((one) => someNode(one, isScoping))) {
    return "a word with a scope would cover the whole list";
  }
  const verbs = heads.filter(isVerb);
  if (verbs.slice(1).some(({ pred }) => !isPurposeVerb(pred))) {
    return "the list would stand inside what is only said or thought";
  }
  const denied = heads.some((head) => featureOf(head, "neg") !== undefined);
  const modal = verbs.map((verb) => featureOf(verb, "modal") ?? "").find(isPossibility);
  if (conjunction === "or" || conjunction === "nor") {
    const blocked = heads.some((head) =>
      sortOf(head, "Arg1") === "place" && !passesDenial(head.pred)
    );
    return (denied || modal) && !blocked ? undefined : '"or" would leave open which is true';
  }
  if (denied) return "the denial would be of the items together";
  const listed = modal === "can" && isListingVerb(heads[0].pred);
  return modal && !listed ? "two possibilities would become the possibility of both" : undefined;
}

/** "Owes £50 to Moss and Vann" gives a total. */
function objectionToAmounts(heads: readonly Node[], shared: readonly Node[]): Objection {
  const verb = heads.at(-1)!;
  const isOne = (node: Node): boolean => childOf(node, "Det")?.pred === "a";
  const counted = heads.some((head) => childOf(head, "Num") || isMeasure(head)) ||
    shared.some(hasQuantity) ||
    (verb.pred !== "be" && !featureOf(verb, "neg") &&
      (heads.some(isOne) || shared.some(hasIndefinite)));
  return counted ? "an amount that holds for each item would read as their total" : undefined;
}

/** "Black and white shirts" are not black shirts and white shirts. */
function objectionToModifiers(noun: Node, a: Node, b: Node): Objection {
  if (adjectiveRank(a.pred) === 0 && /(st|nd|rd|th)$/.test(a.pred) && isPlural(noun)) return;
  const apart = (isCapitalized(a) && isCapitalized(b)) || (fillOneSlot(a, b) && !isPlural(noun));
  return isBare(noun) && apart && !mayCombine(noun, a, b)
    ? undefined
    : `"${a.pred}" and "${b.pred}" would describe one thing`;
}

/** "Is a teacher and French", "is £10 and £14". */
function objectionToPredicates(a: Node, b: Node): Objection {
  if ([a, b].some((one) => isMeasure(one) || isTime(one))) return "an amount cannot be listed here";
  if ([a, b].every((one) => isTime(childOf(one, "Arg1") ?? one))) {
    return "one time would become two";
  }
  const isPhrase = (one: Node): boolean =>
    isIndefinite(one) || childOf(one, "Det") !== undefined || childOf(one, "GenOwn") !== undefined;
  return isPhrase(a) === isPhrase(b) ? undefined : "the items are of different kinds";
}

/** Whether the word over a list holds of each of two items as it did of each alone. */
function objectionToSharing(head: Site, a: Node, b: Node, paired: boolean): Objection {
  const { node, up } = head;
  const { pred } = node;
  const [sort, subject] = [sortOf(node, head.rel), subjectAt(head)];
  if (areTaggedApart(a, b) && sort === "event") {
    const [x, y] = [a, b].map((one) =>
      sortOf(one, "Arg1") === "place" ? childOf(one, "Arg1")! : one
    );
    const alike = x === a
      ? x.pred === y.pred || (isMeasure(x) && isMeasure(y))
      : a.pred === b.pred && suitOnePreposition(a.pred, x, y);
    if (alike) return undefined;
  }
  if (sort === "thing") return objectionToModifiers(node, a, b);
  if (pred === "be" && subject?.pred !== "there") return objectionToPredicates(a, b);
  if (sortOf(a, "Arg1") === "place") return undefined;
  if (sort === "place") {
    const verb = up?.node.pred ?? "";
    const once = isCreationVerb(verb) && featureOf(up!.node, "voice") || isLocatingVerb(verb) ||
      /^(be|die)$/.test(verb);
    if (once && /^(in|at|on)$/.test(pred)) return "there is one such place or time, and not two";
    if (/^(between|among|amongst)$/.test(pred)) return "the items would lose their pairs";
    const fixed = governs(`${verb}+${pred}`) &&
      ![a, b].some((one) => isTime(one) || isMeasure(one));
    const joint = pred === "with" && !!up && isEvent(up.node) &&
      [a, b].some((one) => isName(one) || isPerson(one));
    if (joint && !fixed && !paired) return "it would be one act with both";
    if (!fixed && !suitOnePreposition(pred, a, b)) return `"${pred}" would have two senses`;
  } else {
    if (!suitOneVerb(node, subject, a, b)) return `"${pred}" would have two senses`;
    if (mayBeOne(a, b)) return `one "${a.pred}" would become two`;
    if (mayOverlap(a, b)) return "two counts that may overlap would be added up";
    // "Links Leeds and York"
    if (shareFact(a, b) && !isListingVerb(pred)) return "the items would lose their pairs";
  }
  return !paired && mayCombine(node, a, b) ? "the two would be read as one thing" : undefined;
}

/** "The chairman, Kerr and Moss" */
function seemsApposed(a: Node, b: Node): boolean {
  const describes = (noun: Node): boolean =>
    !isCapitalized(noun) && !isPlural(noun) &&
    (childOf(noun, "Det") ?? childOf(noun, "GenOwn")) !== undefined;
  return (isName(a) && describes(b)) || (describes(a) && isName(b));
}

/** Whether any item would take words from its neighbour. */
export function objectionToOrder(items: readonly Node[]): Objection {
  for (let at = 1; at < items.length; at++) {
    const [first, next] = [items[at - 1], items[at]];
    if (first.links.some(isAddedAside)) return `the aside on "${first.pred}" would read as an item`;
    if (
      shareFact(first, next) &&
      [first, next].every((one) => isName(one) && one.hint!.form === one.pred)
    ) {
      return `"${first.pred} and ${next.pred}" may be one name`;
    }
    if (shareFact(first, next) && makeFixedPair(first, next)) return "a fixed pair would be parted";
    if (at + 1 < items.length && seemsApposed(first, next)) {
      return `"${next.pred}" would seem to say who "${first.pred}" is`;
    }
    const sort = shareFact(first, next) ? "" : sortOf(first, "Arg1");
    const objection = sort === "thing"
      ? objectionToNeighbours(first, next)
      : sort === "quality"
      ? objectionToAdjectives(first, next)
      : undefined;
    if (objection) return objection;
  }
  return undefined;
}

export function objectionToPhraseList(site: Site): Objection {
  const { node: list } = site;
  const items = conjunctsOf(list);
  const place = listSite(site);
  const sites = headsOver(place, items.find((item) => !isAdded(item)) ?? list);
  // A list that has been moved was checked where it was made.
  if (sites.length === 0) return objectionToOrder(items);
  const [heads, shared] = [sites.map(({ node }) => node), sharedPhrases(place, sites)];
  const polarity = objectionToPolarity(list.pred, heads, shared);
  if (polarity) return polarity;
  const holder = heads[0].pred === "be" && childOf(heads[0], "Arg0");
  if (holder && isRole(holder) && !isPlural(holder) && list.pred === "and" && items.every(isName)) {
    return `one ${holder.pred} cannot be several people`;
  }
  // "Is long, located in Kent and circular"
  if (
    holder && items.slice(0, -1).some((item) => featureOf(item, "voice")) &&
    !featureOf(items.at(-1)!, "voice")
  ) {
    return "a participle would stand among adjectives";
  }
  if (list.pred === "or") {
    const quantified = items.some((item) =>
      /^(all|every|each|some|both)$/.test(
        (childOf(item, "Det") ?? childOf(item, "Pre"))?.pred ?? "",
      )
    );
    if (quantified) return "one item's quantifier would cover the list";
    // "Can have tea or coffee" is one choice, and a biscuit is no part of it.
    const choice = items.some((item, at) => at > 0 && shareFact(item, items[at - 1]));
    if (choice && !heads.some((head) => featureOf(head, "neg"))) {
      return "two choices would become one";
    }
  }
  const respective = heads.at(-1)!.links.some(({ node }) => node.pred === "respectively");
  if (!respective) {
    const amounts = objectionToAmounts(heads, shared);
    if (amounts) return amounts;
    const paired = items.length > 2 || list.pred !== "and" || !!featureOf(list, "paired");
    for (let at = 1; at < items.length; at++) {
      // Items far apart in a long list were each checked against those between.
      for (let before = Math.max(0, at - 3); before < at; before++) {
        const objection = objectionToSharing(sites[0], items[before], items[at], paired);
        if (objection) return objection;
      }
    }
  }
  return objectionToOrder(items);
}
