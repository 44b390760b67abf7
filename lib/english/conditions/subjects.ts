/** When what is true of each of two subjects can be said of their list. */
import { childOf, featureOf, type Node } from "../../lf/form.ts";
import {
  hasIndefinite,
  hasQuantity,
  isBare,
  isConcrete,
  isOfClass,
  isPerson,
  isTime,
} from "../semantics.ts";
import { conjunctsOf, sortOf } from "../sorts.ts";
import {
  inPredicate,
  isCapitalized,
  isDefinite,
  isPostmodifier,
  isPronoun,
  isScopeWord,
} from "../syntax.ts";
import { holdsOfEach } from "../words/adjectives.ts";
import { placeRank } from "../words/classes.ts";
import { hasTwoPasts, isDistributiveVerb } from "../words/verbs.ts";
import { mayCombine } from "./objects.ts";
import { objectionToOrder } from "./phrase_lists.ts";
import { type Objection, shareFact } from "./provenance.ts";

function predicateHas(clause: Node, test: (phrase: Node) => boolean): boolean {
  return clause.links.some(({ rel, node }) => rel !== "Arg0" && test(node));
}

/** Whether it says how much, so that two subjects could be taken to reach that together. */
export function isQuantified(clause: Node): boolean {
  return predicateHas(clause, (phrase) => hasQuantity(phrase) || hasIndefinite(phrase));
}

/** Whether "each" makes it true of two subjects. "Its own" and "the same" would change their sense. */
export function isShareable(clause: Node): boolean {
  return !inPredicate(
    clause,
    (one) =>
      isPronoun(one) && !/^(I|we|you)$/.test(one.pred) || /self$|^(own|same)$/.test(one.pred),
  );
}

/** Whether "A and B are …s" can only say what each is: "pubs" or "teachers", but not "rivals". */
export function isSortal(noun: Node): boolean {
  return (isConcrete(noun) || isOfClass(noun, "trade")) &&
    !noun.links.some(({ node }) => node.pred === "of");
}

function isPlace(phrase: Node): boolean {
  const object = childOf(phrase, "Arg1");
  return placeRank(phrase.pred) !== undefined && object !== undefined &&
    (isCapitalized(object) || (!isBare(object) && (isTime(object) || isConcrete(object))));
}

function holdsAfterBe(complement: Node): boolean {
  const sort = sortOf(complement, "Arg1");
  if (sort === "place") return isPlace(complement);
  if (sort === "thing") return isBare(complement) && isSortal(complement);
  return conjunctsOf(complement).every(({ pred, hint }) =>
    holdsOfEach(pred.replace(/^very /, "")) ||
    (hint?.family === "compound-adjective" && holdsOfEach(`any-${pred}`))
  );
}

/** Whether a clause is known to say of each of two subjects what it says of one. */
export function isDistributive(clause: Node): boolean {
  if (isQuantified(clause) || !isShareable(clause)) return false;
  if (clause.links.some(({ node }) => /^(alone|together|apart|separately)$/.test(node.pred))) {
    return false;
  }
  if (inPredicate(clause, (one) => featureOf(one, "degree") !== undefined)) return false;
  const object = childOf(clause, "Arg1");
  if (clause.pred === "be") return object !== undefined && holdsAfterBe(object);
  if (clause.pred === "have") {
    const subject = childOf(clause, "Arg0");
    const impersonal = subject !== undefined && isPerson(subject) === false;
    return object !== undefined &&
      conjunctsOf(object).every((one) => isBare(one) && (impersonal || isOfClass(one, "ailment")));
  }
  // Two who "sold the house" did it together.
  return isDistributiveVerb(clause.pred) &&
    (!object || !isDefinite(object) || isBare(object) ||
      /^(speak|teach|study|support|accept|use|like|love|prefer)$/.test(clause.pred));
}

/** "Both fit in the van" still says that they fit together, where "each" does not. */
function allowsBoth(clause: Node): boolean {
  if (isQuantified(clause)) return false;
  const habitual = featureOf(clause, "tense") === "pres" && clause.features.length === 1;
  return clause.pred === "be" || clause.pred === "have" || isDistributiveVerb(clause.pred) ||
    (isOfClass(clause, "narrow") && !predicateHas(clause, isContainer)) ||
    (!habitual && !featureOf(clause, "modal") && !predicateHas(clause, isContainer));
}

function isContainer(phrase: Node): boolean {
  return /^(in|into|inside|on)$/.test(phrase.pred) && isConcrete(childOf(phrase, "Arg1") ?? phrase);
}

/** "Neither" takes the denial to the front, where it covers all that stood outside it: "still", "some". */
function objectionToNeither(clause: Node): Objection {
  const outside = featureOf(clause, "modal") !== undefined ||
    predicateHas(clause, hasQuantity) ||
    inPredicate(
      clause,
      ({ pred }) => /^(some|someone|something|another|every|all|both)$/.test(pred),
    ) ||
    clause.links.some(({ rel, node }) =>
      rel === "Mod" && node.hint && !childOf(node, "Arg1") && !isTime(node)
    );
  if (outside) return "the denial would move";
  const inflected = featureOf(clause, "tense") === "past" && clause.features.length === 1;
  return inflected && hasTwoPasts(clause.pred)
    ? `"${clause.pred}" has a past tense for each sense`
    : undefined;
}

export function objectionToSubjects(list: Node, clause: Node): Objection {
  const items = conjunctsOf(list);
  const order = objectionToOrder(items);
  if (order) return order;
  if (items.slice(0, -1).some((item) => isPronoun(item) && /^(I|we)$/.test(item.pred))) {
    return "the speaker comes last";
  }
  const marks = (word: RegExp): boolean =>
    clause.links.some(({ rel, node }) => rel === "Mod" && !node.hint && word.test(node.pred));
  if (
    inPredicate(
      clause,
      (one) => one.kind === "word" && one.hint !== undefined && isScopeWord(one.pred),
    )
  ) {
    return "a word with a scope would cover the whole list";
  }
  if (items.some((item) => !isDefinite(item) && item.links.some((link) => !isPostmodifier(link)))) {
    return "the subjects may overlap";
  }
  if (marks(/^respectively$/)) return undefined;
  if (!isShareable(clause)) return "a pronoun would no longer mean each subject";
  const plain = isDistributive(clause);
  // "Ann and Bob shook hands" is not said of each.
  if (!plain && items.some((item, at) => at > 0 && shareFact(item, items[at - 1]))) {
    return "the subjects would lose their pairs";
  }
  if (list.pred === "nor") return objectionToNeither(clause);
  if (list.pred === "or") return '"or" would leave open which is true';
  const both = featureOf(list, "paired") !== undefined || marks(/^(both|all)$/);
  const each = marks(/^each$/);
  if (featureOf(clause, "neg") && (both || each)) return "the denial would be of the two together";
  const object = childOf(clause, "Arg1");
  const single = object && isDefinite(object) && !isBare(object) &&
    !isDistributiveVerb(clause.pred);
  if (single && /^(can|could|may|might)$/.test(featureOf(clause, "modal") ?? "")) {
    return "what is open to either would seem open to both";
  }
  if (each || (both && allowsBoth(clause))) return undefined;
  if (list.pred === "and_then" && !isQuantified(clause)) return undefined;
  if (!plain) return "it could be true of the subjects together, or of each with the other";
  return items.length === 2 && mayCombine(list, items[0], items[1])
    ? "the two would be read as one thing"
    : undefined;
}
