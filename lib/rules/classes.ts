/** The classes of nodes that a rule may ask for with `is` and `isnt`. */
import { isAttributive, isOneEvent } from "../english/conditions/folds.ts";
import { settingOf } from "../english/conditions/scope.ts";
import {
  isDistributive,
  isQuantified,
  isShareable,
  isSortal,
} from "../english/conditions/subjects.ts";
import { isSimple } from "../english/conditions/verb_lists.ts";
import { isMeasure, isPerson } from "../english/semantics.ts";
import { conjunctsOf, isConjunction, sortOf } from "../english/sorts.ts";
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
  isPositive,
  isPostmodifier,
  isPronoun,
  isVerb,
} from "../english/syntax.ts";
import { placeRank } from "../english/words/classes.ts";
import { isCreationVerb, isPunctualVerb } from "../english/words/verbs.ts";
import { childOf, featureOf, type Link, type Node, someNode } from "../lf/form.ts";

const ORDINAL = /^(\d+(st|nd|rd|th)|first|second|third|(four|fif|six|seven|eigh|nin|ten)th)$/;
const DATE = /^(.* )?[12]\d{3}$/;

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

/** The object of a verb that tells of one occasion, and not of a habit or a state. */
function episodeObject(clause: Node): Node | undefined {
  const habitual = featureOf(clause, "tense") === "pres" && !featureOf(clause, "perf") &&
    !featureOf(clause, "modal");
  return habitual || /^(be|have)$/.test(clause.pred) ? undefined : childOf(clause, "Arg1");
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
  person: (node: Node) => isPerson(node) === true,
  thing: (node: Node) => isPerson(node) !== true,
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
  amount: (node: Node) => isMeasure(node) || isPortion(node) && !node.referent,
  noun: (node: Node) => sortOf(node, "Arg1") === "thing",
  indefinite: (node: Node) => isIndefinite(node) && !isConjunction(node),
  denied: (node: Node) => conjunctsOf(node).every((one) => childOf(one, "Det")?.pred === "no"),
  mass: (node: Node) => featureOf(node, "det") === "nil" && !childOf(node, "Num"),
  inflecting: (node: Node) => node.kind === "word",
  childless: (node: Node) => node.links.length === 0,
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
  temporal: (node: Node) => settingOf(node) === "time",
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
  positive: (node: Node) => isPositive(node),
  affirmative: (node: Node) => !inPredicate(node, (one) => featureOf(one, "neg") !== undefined),
  plain: isPlain,
  unadorned: (node: Node) =>
    isConjunction(node)
      ? node.pred === "and" && !node.hint && node.links.length === 4
      : isPlain(node) && node.pred !== "be" && node.links.length === 2,
  auxiliary: hasSharableAuxiliary,
  command: (node: Node) => node.features.length === 0 && !childOf(node, "Arg0"),
  possible: (node: Node) => /^(can|could|may|might)$/.test(featureOf(node, "modal") ?? ""),
  unrepeatable: isOneEvent,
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
  origin: (node: Node) => featureOf(node, "voice") !== undefined && isCreationVerb(node.pred),
  repeatable: (node: Node) =>
    isVerb(node) && isPunctualVerb(node.pred) && !featureOf(node, "neg") &&
    !featureOf(node, "voice") &&
    node.links.every(({ rel, node }) =>
      rel === "Arg0" || (rel === "Arg1" && node.referent) || (rel === "Mod" && !node.hint)
    ),
  unmeasured: (node: Node) =>
    !node.links.some(({ rel, node }) =>
      rel === "Mod" ? !isDate(node) && someNode(node, isAmount) : rel === "Arg2" && isPortion(node)
    ),
  distributive: isDistributive,
  unquantified: (node: Node) => !isQuantified(node),
  shareable: (node: Node) =>
    isShareable(node) && !node.links.some(({ node }) => node.pred === "respectively") &&
    (node.pred !== "be" || sortOf(childOf(node, "Arg1") ?? node, "Arg1") !== "thing"),
  mutual: (node: Node) => isVerb(node) ? !isDistributive(node) : !isSortal(node),
}));
