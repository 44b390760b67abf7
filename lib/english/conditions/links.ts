/** When the word that a rule adds between two clauses says no more than is so. */
import { equivalent } from "../../lf/equivalence.ts";
import { childOf, featureOf, type Node, revise, someNode } from "../../lf/form.ts";
import { connectiveKind } from "../connectives.ts";
import { hasIndefinite, hasQuantity, isBare, isMeasure, isTime } from "../semantics.ts";
import { conjunctsOf, isConjunction, sortOf } from "../sorts.ts";
import {
  inPredicate,
  isAddedAside,
  isDefinite,
  isFronted,
  isLinking,
  isPlural,
  isPositive,
  isPronoun,
  isScopeWord,
  subjectOf,
} from "../syntax.ts";
import { isVerdictWord } from "../words/adjectives.ts";
import { isAttributeNoun } from "../words/classes.ts";
import { wordSet } from "../words/table.ts";
import { isCreationVerb, isPunctualVerb } from "../words/verbs.ts";
import { isOneEvent } from "./folds.ts";
import { mayBeOne, mayOverlap, suitOnePreposition, suitOneVerb } from "./objects.ts";
import { isAdded, type Objection } from "./provenance.ts";
import { settingOf } from "./scope.ts";
import { timeOf } from "./verb_lists.ts";

/** They say that the second clause holds on top of the first. */
const isCumulative = wordSet(
  `also too as_well in_addition besides plus moreover furthermore further additionally and_also
  but_also not_only to_boot on_top_of_that what_is_more what's_more`,
);
/** After a new subject, they say that what follows was true of the last one. */
const isEchoing = wordSet("also too as_well");

function predicateOf(clause: Node): Node {
  const links = clause.links.filter((link) => link.rel !== "Arg0" && !isLinking(link));
  return revise(clause, { links });
}

function shareSubject(a: Node, b: Node): boolean {
  const [x, y] = [subjectOf(a), subjectOf(b)];
  return x !== undefined && y !== undefined &&
    (x.referent ? x.referent.id === y.referent?.id : equivalent(x, y));
}

/** Whether two uses of one verb tell of two things, and not twice of one. */
function areDistinct(a: Node, b: Node, subject: Node | undefined): boolean {
  const [x, y] = [childOf(a, "Arg1"), childOf(b, "Arg1")];
  if (x && y && !equivalent(x, y)) {
    if (a.pred === "be" && subject?.pred !== "there") {
      return ![x, y].every((one) => isMeasure(one) || isTime(childOf(one, "Arg1") ?? one));
    }
    if (mayBeOne(x, y)) return false;
    return sortOf(y, "Arg1") !== "thing" ||
      conjunctsOf(x).every((one) => !mayOverlap(one, y) && suitOneVerb(a, subject, one, y));
  }
  const phrases = (verb: Node): Node[] =>
    predicateOf(verb).links.filter(({ rel }) => rel === "Mod").map(({ node }) => node);
  const [own, other] = [phrases(a), phrases(b)];
  return !isOneEvent(a) && other.length > 0 && other.every((phrase) => {
    const match = own.find(({ pred }) => pred === phrase.pred);
    const [first, next] = [match, phrase].map((one) => one && childOf(one, "Arg1"));
    return first && next
      ? !isMeasure(next) && suitOnePreposition(phrase.pred, conjunctsOf(first)[0], next)
      : match !== undefined;
  });
}

function objectionToAddition(word: string, first: Node, next: Node): Objection {
  const denies = ({ kind, pred }: Node): boolean =>
    kind === "word"
      ? isScopeWord(pred) && !/^(only|just|almost|nearly|without)$/.test(pred)
      : pred.startsWith("no ");
  if (someNode(next, denies) || someNode(conjunctsOf(first).at(-1)!, denies)) {
    return `"${word}" cannot add a denial`;
  }
  const earlier = conjunctsOf(first);
  const [later] = conjunctsOf(next);
  const tense = (verb: Node, list: Node): string => timeOf(verb) || timeOf(list);
  if (!shareSubject(earlier.findLast((one) => childOf(one, "Arg0")) ?? first, next)) {
    const echoed = earlier.some((one) => equivalent(predicateOf(one), predicateOf(later)));
    return echoed || !isEchoing(word) ? undefined : `"${word}" would say it of both subjects`;
  }
  const again = earlier.filter(({ pred }) => pred === later.pred);
  const timed = again.length > 0 ? again : earlier.slice(-1);
  if (timed.some((one) => tense(one, first) !== tense(later, next))) {
    return `"${word}" would make two times one`;
  }
  return again.every((one) => areDistinct(one, later, subjectOf(next)))
    ? undefined
    : `"${word}" would make two of what may be one`;
}

/** A verdict has reasons, which are its evidence. The evidence for a mere fact is not its cause. */
function isVerdict(claim: Node): boolean {
  return conjunctsOf(claim).every((verb) =>
    /^(should|must|ought_to)$/.test(featureOf(verb, "modal") ?? "") ||
    /^(recommend|advise|qualify|deserve)$/.test(verb.pred) ||
    (/^(be|have|offer)$/.test(verb.pred) && !featureOf(verb, "perf") &&
      inPredicate(
        verb,
        (one) =>
          featureOf(one, "degree") === "sup" ||
          isVerdictWord(one.pred.slice(one.pred.lastIndexOf(" ") + 1)),
      ))
  );
}

function objectionToCount(first: Node, next: Node, inTurn: boolean): Objection {
  const measured = next.links.some(({ rel, node }) =>
    rel !== "Arg0" && (hasQuantity(node) || hasIndefinite(node))
  );
  const countable = inTurn ? !/^(be|have)$/.test(next.pred) : isPunctualVerb(next.pred);
  return countable && !measured && isPositive(first) && isPositive(next)
    ? undefined
    : "nothing shows that it happened more than once";
}

/** "The fire was put out before it spread" says that it never did. */
function objectionToBefore(first: Node, next: Node): Objection {
  const subject = subjectOf(next);
  const apart = subject && isDefinite(subject) && !isPronoun(subject) &&
    !someNode(first, (one) => one.pred === subject.pred);
  return apart ? undefined : '"before" could say that it never happened';
}

/** How two clauses stand to each other in the plan. */
export interface Link {
  readonly first: Node;
  readonly next: Node;
  /** Whether the second is evidence for the first, and whether it happens after it. */
  readonly justifies: boolean;
  readonly follows: boolean;
}

/** Whether a word that a rule adds is true of the two clauses that it joins. */
export function objectionToWord(word: string, link: Link): Objection {
  const { first, next, justifies, follows } = link;
  if (isCumulative(word)) return objectionToAddition(word, first, next);
  if (word === "{times}") return objectionToCount(first, next, follows);
  if (word === "before") return objectionToBefore(first, next);
  if (word === "again") {
    const fresh = equivalent(first, next) && !someNode(next, ({ pred }) => pred === word);
    return fresh ? undefined : "it has not happened before";
  }
  if (/^whil(e|st)$/.test(word) && first.pred !== next.pred && timeOf(next) === "past") {
    const measured = hasQuantity(first) && hasQuantity(next);
    return measured ? undefined : `"${word}" would say that they happened at once`;
  }
  const timed = next.links.some(({ node }) =>
    isFronted(node) && !isAdded(node) && settingOf(node) === "time"
  );
  if (timed && connectiveKind(word) === "later") return "the clause has its own time";
  // "Has been sent and then returned" is said of both.
  const isPerfect = (clause: Node): boolean =>
    [clause, ...conjunctsOf(clause)].some((one) =>
      featureOf(one, "perf") && timeOf(one) === "pres"
    );
  if (connectiveKind(word) === "later" && isPerfect(next) && !isPerfect(first)) {
    return `"${word}" names a past time, which a present perfect cannot have`;
  }
  if (!justifies || word === "after_all") return undefined;
  const kind = connectiveKind(word);
  if (kind !== "reason" && kind !== "effect") return undefined;
  const causal = !/^(since|as|for|given_that)$/.test(word);
  return isVerdict(first) && (!causal || shareSubject(first, next))
    ? undefined
    : `"${word}" would make the evidence a cause`;
}

/** A clause that loses its tense takes that of its host, unless it tells of an origin or stands aside. */
export function objectionToTenses(first: Node, next: Node, joined: Node): Objection {
  if (isConjunction(first) || isConjunction(next) || timeOf(first) === timeOf(next)) return;
  const lost = [first, next].find((clause) =>
    !someNode(joined, (one) => timeOf(one) === timeOf(clause))
  );
  if (!lost) return undefined;
  const aside = someNode(joined, ({ links }) => links.some(isAddedAside));
  const origin = featureOf(lost, "voice") !== undefined && isCreationVerb(lost.pred);
  const kept = timeOf(lost) === "pres" ? aside : timeOf(lost) === "past" && origin;
  return kept ? undefined : "what holds at two times would seem to hold at one";
}

/** Whether a detail may tell its topic again: "signed a striker", "signed Dev Patel". */
export function mayRestate(topic: Node, detail: Node): boolean {
  const isQuality = (clause: Node): boolean =>
    conjunctsOf(childOf(clause, "Arg1") ?? clause).every((one) =>
      isAttributeNoun(one.pred) || (isBare(one) && !isPlural(one) && one.links.length > 0)
    );
  if (detail.pred === "be" || !conjunctsOf(topic).some(({ pred }) => pred === detail.pred)) {
    return false;
  }
  return detail.pred !== "have" || !isQuality(detail);
}
