/** What a plan's own words show of whether an entity is a person. */
import { childOf, featureOf, type Node, nodesOf } from "../lf/form.ts";
import { isOrdinal } from "./parallels.ts";
import { isConcrete, isOfClass, namesPerson, namesRole, sensesOf } from "./semantics.ts";
import {
  isCapitalized,
  isDefining,
  isIndefinite,
  isName,
  isPlural,
  isPositive,
  isPostmodifier,
  isPronoun,
} from "./syntax.ts";
import { isAttributiveWord } from "./words/adjectives.ts";
import { nounGender } from "./words/classes.ts";
import { listedPersonhood } from "./words/nouns.ts";
import {
  befallsPerson,
  isHumanVerb,
  isInjuringVerb,
  isLocatingVerb,
  isSportingVerb,
  makesThing,
} from "./words/verbs.ts";

/** A sign that settles the matter, one that only leans, or one that speaks against a thing. */
export type Sign = "person" | "thing" | "likely-thing" | "not-surely-thing";

export interface Evidence {
  readonly sign: Sign;
  readonly gender?: "male" | "female";
}

const TITLE = /^(Mrs?|Ms|Miss|Mx|Dr|Prof|Sir|Dame)\.? \S+( \S+)?$/;

/** What a name or a description such as "the tenant" shows by itself. */
export function evidenceOfPhrase(phrase: Node): Evidence | undefined {
  if (isName(phrase)) {
    const title = TITLE.exec(phrase.pred)?.[1];
    if (title) return { sign: "person", gender: nounGender(title) };
    if (isOfClass(phrase, "personal-name")) return { sign: "not-surely-thing" };
  }
  if (isCapitalized(phrase)) {
    // A person's name takes no article, though a title does: "the Queen".
    const articled = phrase.pred.startsWith("The ") || childOf(phrase, "Det") !== undefined;
    const titled = listedPersonhood(phrase.pred) || isOfClass(phrase, "person") || isPlural(phrase);
    const thing = isOfClass(phrase, "impersonal-name") || (articled && !titled);
    return thing ? { sign: "likely-thing" } : undefined;
  }
  const listed = listedPersonhood(phrase.pred);
  const person = listed ?? namesPerson(phrase);
  if (person) return { sign: "person", gender: nounGender(phrase.pred) };
  const [sense] = sensesOf(phrase);
  if (person === undefined) return sense === "group" ? { sign: "likely-thing" } : undefined;
  const sure = listed === false || sense === "organization" || !isOfClass(phrase, "personal-sense");
  return { sign: sure ? "thing" : "likely-thing" };
}

/** "Is a midwife", "is a pub". A person may be a star or a threat, so those show nothing. */
function evidenceOfNoun(noun: Node, subject: Node): Evidence | undefined {
  const listed = listedPersonhood(noun.pred);
  if (listed === false) return { sign: "thing" };
  const senses = sensesOf(noun);
  const compound = noun.links.some(({ rel, node }) => rel === "Mod" && featureOf(node, "num"));
  const sure = !namesRole(noun.pred) || isOfClass(subject, "personal-name") ||
    (isName(subject) && !compound && listed);
  if (listed || senses[0] === "person") {
    return sure ? { sign: "person", gender: nounGender(noun.pred) } : { sign: "not-surely-thing" };
  }
  if (senses.includes("person")) return { sign: "not-surely-thing" };
  return isConcrete(noun) && !isOfClass(noun, "personal-sense") ? { sign: "thing" } : undefined;
}

/** What a clause shows of its subject. */
export function evidenceOfClause(clause: Node, subject: Node): Evidence | undefined {
  const { pred } = clause;
  const passive = featureOf(clause, "voice") !== undefined;
  const personal = isOfClass(subject, "personal-name");
  if (pred === "be" || pred === "become") {
    const noun = childOf(clause, "Arg1");
    if (personal && noun && /^\d\d?$/.test(noun.pred)) return { sign: "person" };
    const defined = noun && !featureOf(clause, "neg") && featureOf(noun, "num") &&
      (isIndefinite(noun) || childOf(noun, "Det")?.pred === "the");
    if (noun && /^(ill|sick|unwell|married|pregnant|retired|absent)$/.test(noun.pred)) {
      return { sign: "not-surely-thing" };
    }
    return defined ? evidenceOfNoun(noun, subject) : undefined;
  }
  if (passive ? pred === "bear" : /^(marry|graduate)$/.test(pred)) return { sign: "person" };
  if (personal && (passive ? befallsPerson(pred) : isHumanVerb(pred) || isSportingVerb(pred))) {
    return { sign: "person" };
  }
  if (passive ? makesThing(pred) : pred === "contain") return { sign: "likely-thing" };
  if (passive) {
    return isLocatingVerb(pred) && pred !== "base" ? { sign: "likely-thing" } : undefined;
  }
  // Firms and machines are agents too, and "the" has shown that this is no person's name.
  const articled = childOf(subject, "Det") !== undefined &&
    (isCapitalized(subject) || !sensesOf(subject).includes("person"));
  return isHumanVerb(pred) || (isOfClass(clause, "agentive") && !articled)
    ? { sign: "not-surely-thing" }
    : undefined;
}

/** What it shows of an owner to own this noun. */
export function evidenceOfPossession({ pred }: Node): Evidence | undefined {
  return /^(revenue|turnover|headquarters|population|subsidiary|shareholder)$/.test(pred)
    ? { sign: "likely-thing" }
    : undefined;
}

/** "Jo Park scored her first goal". The caller knows that the pronoun can mean nobody else. */
export function evidenceOfPronoun(clause: Node, subject: Node): Evidence | undefined {
  const others = clause.links.flatMap(({ rel, node }) => rel === "Arg0" ? [] : nodesOf(node))
    .filter((node) => featureOf(node, "num"));
  if (others.some((node) => !isPronoun(node) && (isName(node) || namesPerson(node)))) {
    return undefined;
  }
  const male = others.some((one) => one.pred === "himself" || ownedBy(one, "he"));
  const female = others.some((one) => one.pred === "herself" || ownedBy(one, "she"));
  const sure = isName(subject) && !isOfClass(subject, "impersonal-name") && male !== female &&
    (subject.referent?.person || isOfClass(subject, "personal-name"));
  return sure ? { sign: "person", gender: male ? "male" : "female" } : undefined;
}

/** Of "his own net" and "her first goal", the owner is the subject. "His car" may be another's. */
export function isSubjectsOwn(noun: Node): boolean {
  return noun.links.some(({ node }) => node.pred === "own" || isOrdinal(node)) ||
    /^(debut|career|degree|doctorate|resignation|retirement|childhood)$/.test(noun.pred);
}

/**
 * Whether a reader takes the owner for the subject, if their genders agree: "injured his knee", but
 * not "examined his knee". It is too weak to show a gender.
 */
export function isSubjectsInjury(noun: Node, verb: Node | undefined): boolean {
  return noun.classes[0] === "body" && verb !== undefined && isInjuringVerb(verb.pred);
}

function ownedBy(noun: Node, pronoun: string): boolean {
  return childOf(noun, "GenOwn")?.pred === pronoun && isSubjectsOwn(noun);
}

/** The noun by which "is a software company" lets its subject be called "the company". */
export function definingNoun(clause: Node): string | undefined {
  const noun = isDefining(clause) ? childOf(clause, "Arg1")! : undefined;
  const plain = clause.features.every(({ name, value }) => name === "mood" || value === "pres");
  if (!noun || !plain || !isPositive(clause) || isPlural(noun) || noun.kind !== "word") {
    return undefined;
  }
  // "A former bank" is no bank, nor is "a toy car" a car or "a coffee shop" well called a shop.
  const kept = noun.links.every((link) =>
    link.rel === "Det" || isPostmodifier(link)
      ? link.node.pred !== "of"
      : isAttributiveWord(link.node.pred) || /^(company|firm|business)$/.test(noun.pred) &&
          !/^(former|fake|shell|would-be)$/.test(link.node.pred)
  );
  return kept && isConcrete(noun) ? noun.pred : undefined;
}

/** Signs that disagree settle nothing. */
export function verdictOn(signs: readonly Sign[]): boolean | undefined {
  const [person, thing] = [signs.includes("person"), signs.includes("thing")];
  if (person || thing) return person && thing ? undefined : person;
  return signs.includes("likely-thing") && !signs.includes("not-surely-thing") ? false : undefined;
}
