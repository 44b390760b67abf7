/** The noun phrases of a sentence in the order that a reader meets them, and which could be confused. */
import {
  isMeasure,
  isOfClass,
  isTime,
  namesOnlyPeople,
  namesPerson,
  sensesOf,
} from "./semantics.ts";
import { isOwnedThroughOf } from "./possession.ts";
import { conjunctsOf, isConjunction, sortOf } from "./sorts.ts";
import { isAttributeNoun, isTimeNoun, nounGender, placeRank } from "./words/classes.ts";
import { listedPersonhood } from "./words/nouns.ts";
import { isAuthoringVerb, isStativeVerb } from "./words/verbs.ts";
import { equivalent } from "../lf/equivalence.ts";
import { childOf, featureOf, isReference, type Link, type Node } from "../lf/form.ts";
import { isFronted, isName, isPlural, isPronoun, isVerb } from "./syntax.ts";

export interface Mention {
  readonly node: Node;
  readonly role: "subject" | "possessor" | "object" | "oblique" | "label";
  /** The verb or preposition that it depends on; for a possessor, the noun. */
  readonly head: Node | undefined;
  /** The nearest verb over it, or the list of verbs that it is the subject of. */
  readonly verb: Node | undefined;
  /** The subject of its clause, if it is not that subject or inside it. */
  readonly clauseSubject: Node | undefined;
  /** Whether it is one of a list. */
  readonly listed: boolean;
}

function rankOf({ rel, node }: Link): number {
  if (isFronted(node) || rel === "GenOwn") return 0;
  return rel === "Arg0" ? 1 : rel === "First" ? 2 : rel === "Mod" ? 4 : 3;
}

function roleOf(rel: string, head: Node | undefined): Mention["role"] {
  if (rel === "Arg0") return "subject";
  if (rel === "GenOwn") return "possessor";
  if (!head || !rel.startsWith("Arg")) return "label";
  const verb = featureOf(head, "tense") ?? featureOf(head, "form") ?? featureOf(head, "modal") ??
    featureOf(head, "voice");
  return /^(be|call|name|become|as)$/.test(head.pred) ? "label" : verb ? "object" : "oblique";
}

export function mentionsOf(sentence: Node): Mention[] {
  const mentions: Mention[] = [];
  const visit = (
    node: Node,
    rel: string,
    head: Node | undefined,
    subject: Node | undefined,
    listed: boolean,
    verb: Node | undefined,
    owned?: Node,
  ): void => {
    if (isReference(node)) return;
    const list = isConjunction(node);
    if (featureOf(node, "num") !== undefined || (list && rel === "Arg0")) {
      const role = owned ? "possessor" : roleOf(rel, head);
      mentions.push({ node, role, head: owned ?? head, verb, clauseSubject: subject, listed });
    }
    const own = childOf(node, "Arg0");
    const links = node.links.length > 1
      ? [...node.links].sort((a, b) => rankOf(a) - rankOf(b))
      : node.links;
    const nearest = own || isVerb(node) ? node : verb;
    for (const link of links) {
      const inner = link.rel === "Arg0" ? undefined : own ?? subject;
      if (link.rel === "First" || link.rel === "Next") {
        visit(link.node, rel, head, inner, true, nearest);
      } else {
        const owning = node.pred === "of" && head && isOwnedThroughOf(head);
        visit(link.node, link.rel, node, inner, false, nearest, owning ? head : undefined);
      }
    }
  };
  visit(sentence, "", undefined, undefined, false, undefined);
  return mentions;
}

function isPerson(node: Node): boolean | undefined {
  if (node.referent) return node.referent.person;
  if (node.kind === "word") return namesPerson(node);
  return /^\p{Ll}/u.test(node.pred) ? listedPersonhood(node.pred) : undefined;
}

/** Whether a mention is prominent enough for a reader to look back to. */
function isSalient({ node, role, head, verb }: Mention): boolean {
  if (node.referent) return true;
  if (role === "label" || isTimeNoun(node.pred)) return false;
  if (role === "subject" || isPerson(node) || node.classes[0] === "person") return true;
  // A value that only says where is a setting, not a topic.
  const setting = head !== undefined &&
    (placeRank(head.pred) !== undefined || head.pred === "from" ||
      (head.pred === "to" && !!verb?.links.some(({ node }) => node.pred === "from")));
  return isName(node) && !setting && !isTime(node) && !isMeasure(node);
}

function isDetermined(node: Node): boolean {
  return childOf(node, "Det") !== undefined || /^(the|an?) /.test(node.pred);
}

/** A quality or an amount, such as a price or revenue, which a reader would not take for an owner. */
export function ownsNothing(noun: Node): boolean {
  const senses = sensesOf(noun);
  return isAttributeNoun(noun.pred) || (/^(attribute|money|quantity)$/.test(senses[0] ?? "") &&
    !senses.some((sense) => /^(person|organization|group)$/.test(sense)));
}

/** Whether a mention is either side of "its size is large" or "its expiry is 1 May", said of `owner`. */
export function isOfAttribute(mention: Mention, owner: Node, others: readonly Mention[]): boolean {
  const isValue = ({ role, head }: Mention): boolean => role === "object" && head?.pred === "be";
  const noun = isValue(mention) && !mention.node.referent ? mention.clauseSubject : mention.node;
  if (!noun || childOf(noun, "GenOwn")?.referent?.id !== owner.referent!.id) return false;
  const value = others.find((other) => isValue(other) && other.clauseSubject === noun)?.node;
  return ownsNothing(noun) || (!!value && !value.referent && (isMeasure(value) || isTime(value)) &&
    !sensesOf(noun).some((sense) => /^(person|animal|organization|building|vehicle)$/.test(sense)));
}

/** A common noun that a verb acts on or with: "the bike", "with a knife". */
function isParticipant({ node, role }: Mention): boolean {
  if (isName(node) || isTime(node) || isMeasure(node) || isAttributeNoun(node.pred)) return false;
  // "Revenue of £4 million" is an amount too.
  const amount = node.links.find((link) => link.node.pred === "of")?.node.links[0]?.node;
  if (amount && isMeasure(amount) && ownsNothing(node)) return false;
  return role === "object" || (role === "oblique" && isDetermined(node));
}

function tellsOfEvent(verb: Node): boolean {
  const habitual = featureOf(verb, "tense") === "pres" && !featureOf(verb, "perf") &&
    !featureOf(verb, "prog");
  return !habitual && verb.pred !== "be" && !isStativeVerb(verb.pred);
}

/** "Is long" and "was destroyed" could be said of almost anything. */
function onlyDescribes(clause: Node): boolean {
  const [verb] = conjunctsOf(clause);
  return verb.pred === "be"
    ? sortOf(childOf(verb, "Arg1") ?? verb, "Arg1") === "quality"
    : (featureOf(verb, "voice") ?? featureOf(clause, "voice")) !== undefined;
}

/**
 * Whether a lesser thing competes with the topic for a pronoun: what an event has just changed, as in
 * "hit the barrier", or what is had, before a mere description. A place that is only a setting does not.
 */
export function isContested({ role, verb, clauseSubject, node }: Mention, other: Mention): boolean {
  const bound = role === "possessor" && clauseSubject?.referent?.id === node.referent!.id;
  // "Also" says that the subject is the same.
  const added = verb?.links.some(({ node }) => node.pred === "also");
  if (bound || added || !verb || !other.verb) return false;
  const setting = other.role === "oblique" && placeRank(other.head!.pred) !== undefined;
  const described = role === "subject" && onlyDescribes(verb);
  if (tellsOfEvent(other.verb)) return !setting || (described && !featureOf(other.verb, "voice"));
  return described && !setting &&
    (isDetermined(other.node) || isPlural(other.node));
}

/**
 * Whether a reader could take `pronoun` for what another mention names. With `lesser`, common things
 * compete for it too: "bought the car, sold the bike and washed it".
 */
export function answersTo(pronoun: string, other: Mention, lesser: boolean = false): boolean {
  const { node } = other;
  if (isPronoun(node) && !node.referent) return node.pred === pronoun;
  if (!isSalient(other) && !(lesser && isParticipant(other))) return false;
  const [person, gender] = [
    isPerson(node),
    node.referent?.gender ?? (isName(node) ? undefined : nounGender(node.pred)),
  ];
  if (pronoun === "they") {
    return isPlural(node) || (person !== false && node.referent !== undefined);
  }
  if (isPlural(node)) return false;
  // Whatever Iris Cole is, no reader takes "it" for her.
  const personal = node.pred.includes(" ") &&
    (isOfClass(node, "personal-name") ||
      other.head?.pred === "by" && isAuthoringVerb(other.verb?.pred ?? ""));
  if (pronoun === "it") {
    if (person !== undefined) return !person;
    return !personal &&
      !(other.role === "subject" && node.kind === "word" && namesOnlyPeople(node));
  }
  if (!isSalient(other)) return false;
  return person !== false &&
    (gender === undefined || gender === (pronoun === "he" ? "male" : "female"));
}

/** Whether a reader could take a description of `entity`, such as "this restaurant", for another. */
export function sharesDescription(entity: Node, noun: string, other: Mention): boolean {
  const [a, b] = [entity.referent!, other.node.referent];
  if (!b) {
    // "Rammed the trawler, so the ship sank"
    if (
      other.role === "object" && isDetermined(other.node) &&
      tellsOfEvent(other.verb ?? other.node) && !a.person && isPerson(other.node) !== true &&
      !isPlural(other.node)
    ) return true;
    return isSalient(other) && isName(other.node) ||
      (other.role !== "label" && other.node.pred === noun && !isPlural(other.node));
  }
  if (a.person !== undefined && b.person !== undefined && a.person !== b.person) return false;
  return b.noun === undefined || b.noun === noun || b.noun === a.noun ||
    (a.kind === b.kind && !a.person);
}

/** A name that is not known to be a person's, a time or an amount. */
export function isNamedThing({ node, role }: Mention): boolean {
  return role !== "label" && isName(node) && !isPlural(node) && isPerson(node) !== true &&
    !isOfClass(node, "personal-name") && !isTime(node) && !isMeasure(node);
}

/** A thing just brought in, such as "a cable", that "it" could go on to describe. */
export function isNewThing({ node, role }: Mention): boolean {
  return !node.referent &&
    (role === "object" || role === "oblique" && childOf(node, "Det")?.pred === "a") &&
    childOf(node, "Det") !== undefined && !isPlural(node) && !isAttributeNoun(node.pred) &&
    isPerson(node) !== true;
}

/** Whether "the boot" looks back to "a boot", and says nothing that is not said there. */
export function introduces(first: Node, again: Node): boolean {
  if (first.pred !== again.pred) return false;
  const fresh = childOf(first, "Det")?.pred === "a" ||
    (!childOf(first, "Det") && childOf(first, "Num") !== undefined && !isMeasure(first));
  return fresh && childOf(again, "Det")?.pred === "the" &&
    isPlural(first) === isPlural(again) && again.features.length === 1 &&
    again.links.every(({ rel, node }) =>
      rel === "Det" || first.links.some((one) => one.rel === rel && equivalent(one.node, node))
    );
}
