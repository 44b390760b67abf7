/** Verb phrases and clauses that a rule has joined, and what of one could cover the other. */
import { equivalent } from "../../lf/equivalence.ts";
import { childOf, featureOf, isReference, type Link, type Node } from "../../lf/form.ts";
import { hasQuantity, isIdentifiable, isOfClass, isPerson, isTime } from "../semantics.ts";
import { isGapped } from "../parallels.ts";
import { conjunctsOf, isConjunction, sortOf } from "../sorts.ts";
import {
  inPredicate,
  isDefining,
  isFronted,
  isName,
  isPlural,
  isPronoun,
  isScopeWord,
  isVerb,
  rightEdgeOf,
  subjectOf,
} from "../syntax.ts";
import { inflect } from "../words/inflect.ts";
import { wordSet } from "../words/table.ts";
import { isMakingVerb } from "../words/verbs.ts";
import { mayOverlap } from "./objects.ts";
import { isAdded, type Objection, type Site, subjectAt } from "./provenance.ts";
import { settingsOf } from "./scope.ts";

/** Whether a clause holds none that what follows could be taken to continue. */
export function isSimple(clause: Node): boolean {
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

function hasAuxiliary({ pred, features }: Node): boolean {
  return pred === "be" || features.some(({ name }) => /^(modal|neg|perf|prog|voice)$/.test(name)) ||
    features.some(({ value }) => value === "fut");
}

function hasOnePastForm({ pred }: Node): boolean {
  return inflect("past", pred) === inflect("past-participle", pred);
}

/** An adverb that its author put before the verb: "never smokes", "allegedly lied". */
function leads({ rel, node }: Link, verb: Node): boolean {
  return rel === "Mod" && !childOf(node, "Arg1") && !!node.hint && !!verb.hint &&
    node.hint.position < verb.hint.position;
}

/** "Never smokes and drinks", "may close and cut jobs", "was arrested and killed". */
function capturesVerb(first: Node, next: Node, subject: Node | undefined): boolean {
  const led = (verb: Node): boolean => verb.links.some((link) => leads(link, verb));
  if (first.pred === "let") {
    return inflect("past", next.pred) === next.pred || !subject || isPlural(subject);
  }
  if (!hasAuxiliary(first)) return led(first) && !led(next) && next.pred !== "be";
  if (hasAuxiliary(next)) return false;
  const past = featureOf(next, "tense") === "past";
  if (featureOf(first, "voice") || featureOf(first, "perf")) {
    // "Was arrested and died" can only be active, but "was examined and refused treatment" need not be.
    const open = featureOf(first, "voice")
      ? childOf(next, "Arg1")
        ? isOfClass(next, "ditransitive") && first.pred !== "bear"
        : !isOfClass(next, "intransitive")
      : featureOf(first, "neg") !== undefined ||
        first.links.some(({ node }) => isScopeWord(node.pred));
    // "Have eaten and come from Ely"
    if (!past) {
      return subject !== undefined && isPlural(subject) &&
        inflect("past-participle", next.pred) === next.pred;
    }
    return open && hasOnePastForm(next);
  }
  const bare = featureOf(first, "modal") || featureOf(first, "tense") === "fut";
  if (!bare && (first.pred === "be" || featureOf(first, "prog"))) return false;
  if (past) return inflect("past", next.pred) === next.pred;
  return !subject || isPlural(subject) || /^(I|you)$/.test(subject.pred);
}

/** Under a shared "was", the second verb of "was born in Lima and left in Quito" reads as active. */
function losesVoice(verb: Node, list: Node, subject: Node | undefined): boolean {
  if (!featureOf(list, "voice") || featureOf(list, "tense") !== "past") return false;
  // What was built is not what restores.
  const acted = isOfClass(verb, "agentive") || isMakingVerb(conjunctsOf(list)[0].pred);
  if (acted && subject && isPerson(subject) === false) return false;
  return hasOnePastForm(verb) && !isOfClass(verb, "transitive") &&
    ![...verb.links, ...list.links].some(({ node }) => node.pred === "by");
}

/** When a verb says that its event is: two verbs can share a phrase of time only if they agree. */
export function timeOf(verb: Node): string {
  return featureOf(verb, "modal") ? "fut" : featureOf(verb, "tense") ?? "";
}

/** "Will resign and join Norcom in May": a last phrase that the earlier verb has no match for. */
function coversEarlier(first: Node, next: Node, conjunction: string): boolean {
  const settings = settingsOf(next);
  if (settings.size === 0) return false;
  const own = settingsOf(first);
  if (settings.has("condition")) return true;
  if (conjunction !== "and" && conjunction !== "or" || timeOf(first) !== timeOf(next)) return false;
  const lasting = isDefining(first) || (first.pred === "have" && timeOf(first) === "pres");
  const timed = settings.has("time") || (settings.has("duration") && timeOf(next) !== "pres");
  if (timed && !own.has("time") && !own.has("duration") && !lasting) return true;
  const copular = (verb: Node): boolean => verb.pred === "be" || verb.pred === "have";
  if (copular(first) || copular(next) || own.has("place") || own.has("manner")) return false;
  // In "runs Aromi and lives in Leeds", each verb has what it asks for.
  return (settings.has("place") || settings.has("manner")) &&
    (childOf(next, "Arg1") !== undefined || !childOf(first, "Arg1"));
}

function objectionToVerbs(first: Node, next: Node, site: Site): Objection {
  const { node: list } = site;
  const last = conjunctsOf(first).at(-1)!;
  if (!isSimple(last) && !isConjunction(last)) {
    return `"${next.pred}" could continue an inner clause`;
  }
  const relative = ({ links }: Node): boolean => links.some(({ rel }) => rel === "WhRel");
  if (inPredicate(last, relative)) return `"${next.pred}" could continue the relative clause`;
  if (first.links.some(({ node }) => isFronted(node))) return "an opening phrase would cover both";
  if (capturesVerb(last, next, subjectAt(site)) || losesVoice(next, list, subjectAt(site))) {
    return `the words before "${last.pred}" would cover "${next.pred}" too`;
  }
  // "Smokes and sells fish"
  const open = last.links.length === 0 && last.features.length === 1 &&
    !isOfClass(last, "intransitive");
  if (
    open && list.pred === "and" && childOf(next, "Arg1") && !hasAuxiliary(next) &&
    next.pred !== "have" && timeOf(last) === timeOf(next)
  ) {
    return `"${last.pred}" would take the object of "${next.pred}"`;
  }
  if (coversEarlier(last, next, list.pred)) {
    return `the phrase after "${next.pred}" would cover both`;
  }
  return objectionToCounts(last, next, list);
}

/** "Injured 12 people and injured 3 children" */
function objectionToCounts(first: Node, next: Node, list: Node): Objection {
  const [a, b] = [childOf(first, "Arg1"), childOf(next, "Arg1")];
  const again = list.pred === "and" && first.pred === next.pred && first.pred !== "be" &&
    !childOf(first, "Mod");
  return again && a && b && conjunctsOf(a).some((one) => mayOverlap(one, b))
    ? "two counts that may overlap would be added up"
    : undefined;
}

function objectionToClauses(first: Node, next: Node, list: Node): Objection {
  if (!isSimple(first) && !isConjunction(first)) return "the second could continue an inner clause";
  const opens = ({ links }: Node): boolean =>
    links.some(({ node }) => isFronted(node) && !isAdded(node));
  if (opens(first) && !opens(next)) return "an opening phrase would cover both";
  if (list.pred !== "and") return undefined;
  const [subject, other] = [subjectOf(first), subjectOf(next)];
  // "Is sold in Leeds and York is cold"
  const ending = rightEdgeOf(conjunctsOf(first).at(-1)!).at(-1)!;
  const continues = other && subject &&
    (isPronoun(other) ||
      [other, childOf(other, "GenOwn") ?? other].some((one) => equivalent(one, subject)));
  if (
    !featureOf(list, "comma") && !isGapped(next) && other && !continues &&
    (isName(ending) || ending.kind === "literal") && !hasQuantity(ending) && !isTime(ending)
  ) {
    return "the second subject would seem to be in a list with the name before it";
  }
  const counts = subject && other && equivalent(subject, other) &&
    objectionToCounts(conjunctsOf(first).at(-1)!, conjunctsOf(next)[0], list);
  if (counts) return counts;
  const fronted = (clause: Node): boolean => clause.links.some(({ node }) => isFronted(node));
  if (fronted(first) && !fronted(next)) return "an opening phrase would cover both";
  const settings = settingsOf(next);
  // With no comma between the clauses, a time can reach back too.
  const alike = timeOf(first) === timeOf(next) && !featureOf(next, "voice");
  const timed = alike && !featureOf(list, "comma") && settings.has("time") &&
    !settingsOf(first).has("time");
  return settings.has("condition") || timed ? "the last phrase would cover both" : undefined;
}

/** What the verbs of a list may have in common: "must clean and lock", but not "can drink and drive". */
function objectionToShared(list: Node): Objection {
  if (featureOf(list, "neg") || /^(can|could|may|might)$/.test(featureOf(list, "modal") ?? "")) {
    return "it would be said of the verbs together";
  }
  for (const { rel, node } of list.links) {
    if ((rel !== "Mod" && rel !== "Arg1") || isAdded(node)) continue;
    const object = childOf(node, "Arg1") ?? node;
    if (!isIdentifiable(object) && !isTime(object) || hasQuantity(object)) {
      return `one "${object.pred}" would stand for two`;
    }
  }
  return undefined;
}

const isWeather = wordSet(
  `rain snow hail drizzle sleet freeze thaw pour freezing foggy misty sunny cloudy overcast windy breezy
  rainy wet dry stormy icy frosty humid hot warm mild cool cold chilly dark`,
);

/** "It is raining", "it is Monday", "it is foggy in Selby". */
function isImpersonal(verb: Node): boolean {
  const complement = verb.pred === "be" ? childOf(verb, "Arg1") : undefined;
  return /^(seem|appear)$/.test(verb.pred) || isWeather(verb.pred) ||
    (!!complement && conjunctsOf(complement).some((one) => isTime(one) || isWeather(one.pred)));
}

export function objectionToVerbList(site: Site): Objection {
  const { node: list } = site;
  if (list.pred === "or") return '"or" would leave open which is true';
  const items = conjunctsOf(list);
  if (childOf(list, "Arg0")?.pred === "it" && items.some(isImpersonal)) {
    return '"it" stands for nothing';
  }
  let objection = objectionToShared(list);
  for (let at = 1; at < items.length && !objection; at++) {
    const [first, next] = [items[at - 1], items[at]];
    objection = childOf(next, "Arg0")
      ? objectionToClauses(first, next, list)
      : objectionToVerbs(first, next, site);
  }
  return objection;
}
