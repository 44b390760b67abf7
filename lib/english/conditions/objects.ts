/** When two objects can share a verb or a preposition, and each still be said to stand alone. */
import { equivalent } from "../../lf/equivalence.ts";
import { childOf, featureOf, type Node, revise } from "../../lf/form.ts";
import {
  fillOneSlot,
  isBare,
  isConcrete,
  isMeasure,
  isOfClass,
  isPerson,
  isTime,
  namesRole,
  sensesOf,
  shareFamily,
  shareSense,
} from "../semantics.ts";
import { isConjunction, sortOf } from "../sorts.ts";
import { isCapitalized, isDefinite, isName, isPostmodifier, isPronoun } from "../syntax.ts";
import { placeRank } from "../words/classes.ts";
import { listedPersonhood } from "../words/nouns.ts";
import { isFixedPair } from "../words/pairs.ts";
import { isListingVerb } from "../words/verbs.ts";

function typeOf(node: Node): "time" | "measure" | "name" | "common" {
  if (isTime(node)) return "time";
  if (isMeasure(node)) return "measure";
  const named = (isCapitalized(node) || isName(node)) && !isBare(node) && !childOf(node, "Det");
  return named || isPronoun(node) || node.pred.endsWith("self") ? "name" : "common";
}

/** A name can stand beside "the station" or "a doctor". */
function couldBeNamed(noun: Node): boolean {
  return !isBare(noun) &&
    sensesOf(noun).some((sense) => /^(person|organization|place|building)$/.test(sense));
}

/** Whether a preposition has one sense with both: not "in Cardiff and 1971", nor "by courier and Friday". */
export function suitOnePreposition(preposition: string, a: Node, b: Node): boolean {
  const [x, y] = [typeOf(a), typeOf(b)];
  const spatial = placeRank(preposition) === 1 && preposition !== "by";
  if (x === "time" || y === "time" || x === "measure" || y === "measure") return x === y;
  if (spatial || fillOneSlot(a, b)) return true;
  if (x === "name" || y === "name") return x === y || couldBeNamed(x === "name" ? b : a);
  return shareFamily(a, b) || a.pred === b.pred || (isConcrete(a) && isConcrete(b));
}

/** Whether both are known to be people, both things, or both neither. */
function shareRealm(a: Node, b: Node): boolean {
  const realm = (node: Node): string | undefined =>
    isConcrete(node) ? "thing" : sensesOf(node)[0]?.replace(/^(?!person|body).*/, "abstract");
  return realm(a) !== undefined && realm(a) === realm(b);
}

/** One can have a garden and good service, but "had a baby and lunch" is a joke. */
function canHaveBoth(verb: Node, subject: Node | undefined, a: Node, b: Node): boolean {
  if (!subject || subject.pred === "there" || isPerson(subject) === false) return true;
  if (fillOneSlot(a, b) || shareFamily(a, b)) return true;
  const clashes = (one: Node, other: Node): boolean =>
    (one.classes[0] === "food" && isBare(one)) ||
    (one.classes[0] === "ailment" && (isConcrete(other) || isOfClass(other, "person")));
  return featureOf(verb, "tense") !== "past" && !clashes(a, b) && !clashes(b, a);
}

/** Whether a verb has one sense with both: not "hit Devon and 90 mph", nor "took a bus and a photo". */
export function suitOneVerb(verb: Node, subject: Node | undefined, a: Node, b: Node): boolean {
  const [x, y] = [typeOf(a), typeOf(b)];
  const having = verb.pred === "have" || verb.pred === "be";
  const counted = (node: Node): boolean => childOf(node, "Num") !== undefined;
  if (x === "time" || y === "time" || x === "measure" || y === "measure") {
    // A thing can have 8 GB of memory and a camera.
    const had = (node: Node): boolean => !isMeasure(node) || counted(node);
    return x === y || (isListingVerb(verb.pred) && !/^(cost|weigh|measure|last)$/.test(verb.pred) &&
      had(a) && had(b));
  }
  if (having) return canHaveBoth(verb, subject, a, b);
  if (fillOneSlot(a, b) || a.pred === b.pred) return true;
  if (isListingVerb(verb.pred)) {
    return isOfClass(a, "person") === isOfClass(b, "person") ||
      /^(need|require|want|include|feature|carry)$/.test(verb.pred);
  }
  if (verb.pred === "give") return isConcrete(a) && isConcrete(b);
  const narrow = isOfClass(verb, "narrow");
  if (x === "name" || y === "name") {
    return x === y || (narrow && couldBeNamed(x === "name" ? b : a));
  }
  if (narrow) return shareFamily(a, b) || shareRealm(a, b);
  // "Plays tennis and golf", but "took a walk and a decision".
  return shareSense(a, b) && (a.classes[0] !== "event" || (isBare(a) && isBare(b)));
}

/**
 * Whether two objects are one noun, with phrases after it that may be the verb's: "the car to Tom" and
 * "the car for £900".
 */
export function mayBeOne(a: Node, b: Node): boolean {
  const core = (noun: Node): Node =>
    revise(noun, { links: noun.links.filter((link) => !isPostmodifier(link)) });
  if (a.pred !== b.pred || isConjunction(a) || !equivalent(core(a), core(b))) return false;
  const [x, y] = [a, b].map(({ links }) => links.find(isPostmodifier));
  if (x?.rel === "Name") return false;
  return (isDefinite(a) && !isBare(a) && !isMeasure(a)) || x?.node.pred !== y?.node.pred;
}

/** What a measure is of: "memory" in "8 GB of memory". */
function measured(node: Node): Node {
  const phrase = isMeasure(node) && node.links.find((link) => link.node.pred === "of")?.node;
  return phrase && childOf(phrase, "Arg1") || node;
}

/**
 * Whether two counts or amounts may be of the same things, so that a list would wrongly add them:
 * "12 people and 3 children", "£10 and $12".
 */
export function mayOverlap(first: Node, second: Node): boolean {
  const isCounted = (node: Node): boolean => childOf(node, "Num") !== undefined || isMeasure(node);
  const isOne = (node: Node): boolean => childOf(node, "Det")?.pred === "a";
  const [a, b] = [measured(first), measured(second)];
  const people = isOfClass(a, "person") && isOfClass(b, "person");
  if (!isCounted(first) || !isCounted(second)) {
    return people && (isCounted(first) ? isOne(second) : isCounted(second) && isOne(first));
  }
  // "£12 for adults and £6 for children"
  const apart = (node: Node): string | undefined =>
    node.links.find(({ rel, node }) =>
      rel === "Mod" && node.pred !== "of" && sortOf(node, rel) === "place"
    )?.node.pred;
  if (apart(first) !== undefined && apart(first) === apart(second)) return false;
  if (isMeasure(a) || isMeasure(b)) return isMeasure(a) && isMeasure(b);
  if (a.pred === b.pred) {
    // "2 double rooms and 3 single rooms", but not "40 seats and 8 window seats".
    return !childOf(a, "Mod") || !childOf(b, "Mod");
  }
  if (fillOneSlot(a, b)) {
    return [a, b].some(({ pred }) =>
      listedPersonhood(pred.replace(/s$/, "")) || /^(people|staff)$/.test(pred)
    );
  }
  const [own, theirs] = [a, b].map(({ classes }) =>
    classes.find((name) => name.startsWith("branch:"))
  );
  if (own && theirs && own !== theirs) return false;
  const mayBePerson = (one: Node): boolean =>
    !isConcrete(one) && (sensesOf(one).length === 0 || namesRole(one.pred));
  const mixed = (a.classes[0] === "person" && mayBePerson(b)) ||
    (b.classes[0] === "person" && mayBePerson(a));
  if (people || mixed) return true;
  const covers = (wide: Node, other: Node): boolean =>
    isOfClass(wide, "general") &&
    (shareSense(wide, other) || sensesOf(other).length === 0 ||
      (wide.classes[0] === "building" && other.classes[0] === "room" &&
        !(wide === a ? own : theirs)) ||
      (wide.classes[0] === "idea" && isConcrete(other)));
  return covers(a, b) || covers(b, a);
}

export function makeFixedPair(a: Node, b: Node): boolean {
  const form = ({ hint, pred, kind }: Node): string => kind === "word" && hint ? hint.form : pred;
  return isFixedPair(`${form(a)}+${form(b)}`.toLowerCase());
}

/** Whether "and" could make one thing of two: "fish and chips", "prohibits drinking and driving". */
export function mayCombine(head: Node, a: Node, b: Node): boolean {
  const isPlain = (node: Node): boolean =>
    !isCapitalized(node) && node.links.length === 0 && !/^(an?|the) |\d/.test(node.pred);
  if (!isPlain(a) || !isPlain(b)) return false;
  if (makeFixedPair(a, b)) return true;
  if (isConcrete(a) && isConcrete(b)) return false;
  return sortOf(head) === "event" && !isListingVerb(head.pred) && !/^(be|serve)$/.test(head.pred);
}
