/** The classes of nodes that a rule may ask for with `is` and `isnt`. */
import { conjunctsOf, isConjunction, sortOf } from "../english/sorts.ts";
import {
  adjectiveRank,
  isPersonNoun,
  isPredicativeOnly,
  placeRank,
} from "../english/words/classes.ts";
import { wordSet } from "../english/words/table.ts";
import { childOf, featureOf, isReference, type Link, type Node, someNode } from "../lf/form.ts";
import {
  inPredicate,
  isAside,
  isDefining,
  isDefinite,
  isFronted,
  isIndefinite,
  isLinking,
  isName,
  isPlural,
  isPronoun,
  isScopeWord,
  isVerb,
} from "../english/syntax.ts";

/** Said of two subjects at once, these would be read as said of the pair. */
const isMutual = wordSet(
  `marry meet divorce agree disagree fight argue compete collide merge match differ kiss date draw tie
  separate similar different identical equal related friend rival partner neighbour neighbor cousin
  sibling brother sister twin colleague opponent enemy together married engaged close own share win`,
);
const isStative = wordSet(
  `be have know like love hate want need own seem cost weigh contain belong live die open close begin
  start end finish graduate retire marry arrive leave win lose remain become`,
);
const ADJECTIVE =
  /(ous|[^f]ive|able|ible|less|ful|[^r]ic|ish|proof|free|friendly|based|made|priced|rated|sized)$/;

const ORDINAL = /^(\d+(st|nd|rd|th)|first|second|third|(four|fif|six|seven|eigh|nin|ten)th)$/;
const DATE = /^(.* )?[12]\d{3}$/;

function isPositive(clause: Node): boolean {
  return !inPredicate(
    clause,
    (node) =>
      featureOf(node, "neg") !== undefined || (node.kind === "word" && isScopeWord(node.pred)),
  );
}

function isPerson({ referent, pred }: Node): boolean {
  return referent?.person ?? (isPersonNoun(pred) || /^(I|we|you|he|she)$/.test(pred));
}

function isAmount(node: Node): boolean {
  return childOf(node, "Num") !== undefined || /\d/.test(node.pred) && !node.referent;
}

/** "In 1931", "on 3 May 1931": its number measures nothing. */
function isDate(node: Node): boolean {
  const time = childOf(node, "Arg1");
  return /^(in|on)$/.test(node.pred) && time !== undefined && !childOf(time, "Num") &&
    DATE.test(time.pred);
}

function isPlace(node: Node): boolean {
  return node.kind === "word" && node.links.length === 1 && node.features.length === 0 &&
    (placeRank(node.pred) !== undefined || node.pred === "from") &&
    childOf(node, "Arg1") !== undefined;
}

export function isPostmodifier({ rel, node }: Link): boolean {
  if (rel !== "Mod") {
    return rel === "GenRel" || rel === "Post" || rel === "Name" || isAside({ rel, node });
  }
  const sort = sortOf(node, rel);
  return sort === "place" || sort === "event";
}

function isAttributive(node: Node): boolean {
  if (isConjunction(node)) return node.pred === "and" && conjunctsOf(node).every(isAttributive);
  if (node.hint?.family === "compound-adjective") {
    return node.links.length === 1 && node.features.length === 0;
  }
  const graded = node.links.every(({ rel, node }) =>
    rel === "Mod" && node.links.length === 0 && sortOf(node, rel) === "quality" &&
    !isScopeWord(node.pred) && !/^(too|so|as|more|most|less|least|quite|enough)$/.test(node.pred)
  );
  if (!graded || node.features.length > 0 || sortOf(node, "Mod") !== "quality") return false;
  if (node.kind === "word") return !isPredicativeOnly(node.pred);
  // Of a value nothing is known but its spelling.
  const word = /^(?:very |fairly |\p{Ll}+ly )?([\p{L}-]+)$/u.exec(node.pred)?.[1];
  if (word === undefined || isPredicativeOnly(word)) return false;
  return /^\p{Lu}/u.test(word)
    ? /(ish|ese|ian|ican|ench)$/.test(word)
    : adjectiveRank(word) !== undefined || ADJECTIVE.test(word);
}

/** Whether a clause holds none that what follows could be taken to continue. */
function isSimple(clause: Node): boolean {
  if (isConjunction(clause)) {
    const shared = childOf(clause, "Arg0") !== undefined || sortOf(clause, "Arg1") === "thing";
    return shared && conjunctsOf(clause).every(isSimple);
  }
  return !inPredicate(clause, (node) => {
    if (node === clause || !isVerb(node)) return false;
    const subject = childOf(node, "Arg0");
    return subject && !isReference(subject) ? true : node.hint?.attachment !== "";
  });
}

/** With `opening`, its author's fronted phrases do not count, nor a clause that follows it. */
function isUnlinked(clause: Node, opening: boolean = false): boolean {
  const first = childOf(clause, "First");
  const ties = (link: Link): boolean =>
    (isFronted(link.node) && !(opening && link.node.hint)) ||
    (isLinking(link) && !(opening && link.node.links.length > 0 && !isFronted(link.node)));
  return !clause.links.some(ties) && (!first || isUnlinked(first, opening));
}

function isPlain(clause: Node): boolean {
  return isVerb(clause) &&
    clause.features.every(({ name }) => name === "tense" || name === "voice") &&
    isPositive(clause) &&
    !clause.links.some((link) =>
      link.rel === "Mod" && (link.node.features.length > 0 || isLinking(link))
    );
}

/**
 * "Can swim and drive" claims more than its parts, so only modals of necessity count. A passive with
 * an object would be read as active: "was born in Lima and awarded a prize".
 */
function hasSharableAuxiliary(clause: Node): boolean {
  const has = (name: string): boolean => featureOf(clause, name) !== undefined;
  if (clause.pred === "be" || (has("voice") && childOf(clause, "Arg1"))) return false;
  return has("modal")
    ? /^(must|should|shall|will)$/.test(featureOf(clause, "modal")!)
    : has("perf") || has("prog") || has("voice") || featureOf(clause, "tense") === "fut";
}

const isCreation = wordSet(
  "found build bear establish create write design make release publish open launch direct invent",
);

/** The object of a verb that tells of one occasion, and not of a habit or a state. */
function episodeObject(clause: Node): Node | undefined {
  const habitual = featureOf(clause, "tense") === "pres" && !featureOf(clause, "perf") &&
    !featureOf(clause, "modal");
  return habitual || /^(be|have)$/.test(clause.pred) ? undefined : childOf(clause, "Arg1");
}

/** "Bought Zeta", "can lift the piano": two subjects would be taken to do it together. */
function isOneDeed(clause: Node): boolean {
  const object = episodeObject(clause);
  return !!object && isDefinite(object) && !featureOf(object, "det") && !isCreation(clause.pred);
}

/** "An Oscar" or "£5", whether as words or as one value. */
function isPortion(node: Node): boolean {
  return childOf(node, "Det")?.pred === "a" || /^an? /.test(node.pred) || isAmount(node);
}

/** "Won two Oscars for Salt and Pepper" says how many in all, and so does "won an Oscar". */
function isCounting(clause: Node): boolean {
  const object = episodeObject(clause);
  return (!!object && !featureOf(clause, "neg") && isPortion(object)) ||
    someNode(childOf(clause, "Arg1") ?? clause, (one) => childOf(one, "Num") !== undefined);
}

export const CLASSES: ReadonlyMap<string, (node: Node) => boolean> = new Map(Object.entries({
  // Entities and other noun phrases.
  person: (node: Node) => isPerson(node) && (node.kind === "word" || node.referent !== undefined),
  thing: (node: Node) => !isPerson(node),
  male: (node: Node) => node.referent?.gender === "male",
  female: (node: Node) => node.referent?.gender === "female",
  neutral: (node: Node) => node.referent?.gender === "neutral",
  plural: isPlural,
  definite: isDefinite,
  named: (node: Node) =>
    (node.referent !== undefined || isName(node)) && !isPronoun(node) &&
    !node.links.some(isPostmodifier),
  bare: (node: Node) => !someNode(node, ({ links }) => links.some(isAside)),
  list: isConjunction,
  evaluated: (node: Node) => sortOf(node, "Arg1") !== "thing" || childOf(node, "Mod") !== undefined,
  clustered: (node: Node) =>
    node.pred === "and" && !node.hint &&
    conjunctsOf(node).every(({ links }) =>
      links.some((link) => link.node.hint?.attachment === "" && isPostmodifier(link))
    ),
  value: (node: Node) => node.kind === "literal" || isName(node) || isAmount(node),
  noun: (node: Node) => sortOf(node, "Arg1") === "thing",
  indefinite: (node: Node) => isIndefinite(node) && !isConjunction(node),
  denied: (node: Node) => conjunctsOf(node).every((one) => childOf(one, "Det")?.pred === "no"),
  mass: (node: Node) => featureOf(node, "det") === "nil" && !childOf(node, "Num"),
  inflecting: (node: Node) => node.kind === "word",
  uncompounded: (node: Node) => node.links.length === 1,
  light: (node: Node) => !node.links.some(isPostmodifier),
  description: (node: Node) =>
    !isConjunction(node) && isPositive(node) &&
    (isIndefinite(node) || (childOf(node, "Det")?.pred === "the" && node.links.length > 1)),
  open: (node: Node) =>
    node.links.every((link) =>
      !isPostmodifier(link) ||
      (isPlace(link.node) && placeRank(link.node.pred) === 0 &&
        !link.node.links[0].node.links.some(isPostmodifier))
    ),
  unclaused: (node: Node) =>
    node.links.every((link) => !isPostmodifier(link) || isPlace(link.node)),

  // Modifiers.
  attributive: isAttributive,
  preposition: (node: Node) => sortOf(node, "Arg1") === "place" && node.features.length === 0,
  ordinal: (node: Node) => conjunctsOf(node).every(({ pred }) => ORDINAL.test(pred)),
  adjective: (node: Node) => !isConjunction(node) && sortOf(node, "Arg1") === "quality",
  anchored: (node: Node) => node.links.length === 1 && isDefinite(node.links[0].node),
  comparing: (node: Node) => node.pred === "than" || node.pred === "as",
  place: isPlace,
  circumstance: (node: Node) =>
    isPlace(node) || (node.links.length === 1 && /^(with|for|to|about|during)$/.test(node.pred)),
  enclosing: (node: Node) => isPlace(node) && placeRank(node.pred) === 0,
  adjacent: (node: Node) => isPlace(node) && placeRank(node.pred) === 1,
  count: (node: Node) => !node.hint && (node.pred === "twice" || node.pred === "time"),

  // Clauses.
  clause: (node: Node) => childOf(node, "Arg0") !== undefined,
  verb: isVerb,
  simple: isSimple,
  single: (node: Node) => !inPredicate(node, (one) => one !== node && isVerb(one)),
  unlinked: (node: Node) => isUnlinked(node),
  unopened: (node: Node) => isUnlinked(node, true),
  clauses: (node: Node) =>
    node.pred === "and" && !node.hint && node.links.length === 2 &&
    conjunctsOf(node).every((one) => childOf(one, "Arg0") && isVerb(one) && isSimple(one)),
  containing: (node: Node) => isPlace(node) && /^(in|at|on)$/.test(node.pred),
  positive: isPositive,
  affirmative: (node: Node) => !inPredicate(node, (one) => featureOf(one, "neg") !== undefined),
  plain: isPlain,
  unadorned: (node: Node) =>
    isConjunction(node)
      ? node.pred === "and" && !node.hint && node.links.length === 4
      : isPlain(node) && node.pred !== "be" && node.links.length === 2,
  auxiliary: hasSharableAuxiliary,
  command: (node: Node) => node.features.length === 0 && !childOf(node, "Arg0"),
  perfect: (node: Node) => featureOf(node, "perf") !== undefined,
  finished: (node: Node) => inPredicate(node, (one) => featureOf(one, "emph-final") !== undefined),
  alone: (node: Node) =>
    !inPredicate(node, (one) => one.referent !== undefined) &&
    !node.links.some(({ rel, node }) => rel === "Arg1" && isName(node)),
  copular: (node: Node) => node.pred === "be" || node.pred === "have",
  defining: (node: Node) => conjunctsOf(node).some(isDefining),
  "final-object": (node: Node) => node.pred !== "be" && node.links.length === 2 && isPositive(node),
  "final-phrase": (node: Node) => node.pred !== "be" && node.links.length === 3,
  counted: (node: Node) => node.links.some(({ rel, node }) => rel === "Mod" && !node.hint),
  counting: isCounting,
  complete: (node: Node) => node.links.some(({ rel }) => rel === "Arg1" || rel === "Mod"),
  locating: (node: Node) =>
    node.pred === "be" ||
    (/^(locate|situate|base|set)$/.test(node.pred) && featureOf(node, "voice") !== undefined),
  situated: (node: Node) => node.pred === "be" && isPlace(childOf(node, "Arg1") ?? node),
  origin: (node: Node) => featureOf(node, "voice") !== undefined && isCreation(node.pred),
  repeatable: (node: Node) =>
    isVerb(node) && !isStative(node.pred) && !featureOf(node, "neg") && !featureOf(node, "voice") &&
    node.links.every(({ rel, node }) =>
      rel === "Arg0" || (rel === "Arg1" && node.referent) || (rel === "Mod" && !node.hint)
    ),
  unmeasured: (node: Node) =>
    !node.links.some(({ rel, node }) =>
      rel === "Mod" ? !isDate(node) && someNode(node, isAmount) : rel === "Arg2" && isPortion(node)
    ),
  distributive: (node: Node) =>
    !isOneDeed(node) && !inPredicate(
      node,
      (one) =>
        isAmount(one) || isMutual(one.pred) || featureOf(one, "degree") !== undefined ||
        isPronoun(one) || one.pred.endsWith("self") ||
        childOf(one, "Det")?.pred === "a",
    ) &&
    (node.pred !== "be" || sortOf(childOf(node, "Arg1") ?? node, "Arg1") !== "thing"),
  unquantified: (node: Node) =>
    !inPredicate(node, (one) => isAmount(one) || childOf(one, "Det")?.pred === "a"),
  shareable: (node: Node) =>
    !inPredicate(
      node,
      (one) => isPronoun(one) || /self$|^(own|same)$/.test(one.pred) || one.pred === "respectively",
    ) &&
    (node.pred !== "be" || sortOf(childOf(node, "Arg1") ?? node, "Arg1") !== "thing"),
  mutual: (node: Node) => someNode(node, ({ pred }) => isMutual(pred)),
}));
