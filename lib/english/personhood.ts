/** What a plan's own words show of whether an entity is a person. */
import { childOf, featureOf, type Node } from "../lf/form.ts";
import { isConcrete, isOfClass, namesPerson, namesRole, sensesOf } from "./semantics.ts";
import { isCapitalized, isIndefinite, isName, isPlural } from "./syntax.ts";
import { nounGender } from "./words/classes.ts";
import { listedPersonhood } from "./words/nouns.ts";
import { isHumanVerb, isLocatingVerb, makesThing } from "./words/verbs.ts";

/** A sign that settles the matter, one that only leans, or one that speaks against a thing. */
export type Sign = "person" | "thing" | "likely-thing" | "not-surely-thing";

export interface Evidence {
  readonly sign: Sign;
  readonly gender?: "male" | "female";
}

const TITLE = /^(Mrs?|Ms|Mx|Dr|Prof|Sir|Dame)\.? \S+( \S+)?$/;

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
  if (pred === "be") {
    const noun = childOf(clause, "Arg1");
    const defined = noun && !featureOf(clause, "neg") && featureOf(noun, "num") &&
      (isIndefinite(noun) || childOf(noun, "Det")?.pred === "the");
    if (noun && /^(ill|sick|unwell|married|pregnant|retired|absent)$/.test(noun.pred)) {
      return { sign: "not-surely-thing" };
    }
    return defined ? evidenceOfNoun(noun, subject) : undefined;
  }
  if (passive ? pred === "bear" : /^(marry|graduate)$/.test(pred)) return { sign: "person" };
  if (passive ? makesThing(pred) : pred === "contain") return { sign: "likely-thing" };
  if (passive) {
    return isLocatingVerb(pred) && pred !== "base" ? { sign: "likely-thing" } : undefined;
  }
  if (isHumanVerb(pred) && isOfClass(subject, "personal-name")) return { sign: "person" };
  return isHumanVerb(pred) || isOfClass(clause, "agentive")
    ? { sign: "not-surely-thing" }
    : undefined;
}

/** Signs that disagree settle nothing. */
export function verdictOn(signs: readonly Sign[]): boolean | undefined {
  const [person, thing] = [signs.includes("person"), signs.includes("thing")];
  if (person || thing) return person && thing ? undefined : person;
  return signs.includes("likely-thing") && !signs.includes("not-surely-thing") ? false : undefined;
}
