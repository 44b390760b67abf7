/** Gives each word of a form what the lexicon knows of it, so that generating needs no lexicon. */
import { childOf, featureOf, mapNodes, type Node, revise } from "../../lf/form.ts";
import { type Finding, namesRole } from "../semantics.ts";
import { isConjunction, sortOf } from "../sorts.ts";
import { isCapitalized, isName, isPronoun } from "../syntax.ts";
import { adjectiveRank } from "../words/adjectives.ts";
import {
  adjectiveClasses,
  isAlsoName,
  isKnownGivenName,
  nounClasses,
  verbClasses,
} from "../words/lexicon.ts";
import { listedPersonhood } from "../words/nouns.ts";

const FIRM = /^(ltd|inc|plc|llc|corp|gmbh)\.?$/;

/** Whether a noun's usual senses are all for people, or none is; undefined if that is unknown. */
export function personhoodOf(noun: string): boolean | undefined {
  const listed = listedPersonhood(noun);
  if (listed !== undefined) return listed;
  const classes = nounClasses(noun).filter((name) => !name.startsWith("after:"));
  const last = noun.slice(noun.lastIndexOf(" ") + 1);
  if (classes[0] === "person") return last === noun || !namesRole(last) || undefined;
  return classes.length === 0 || classes.includes("person") || classes[0] === "group"
    ? undefined
    : false;
}

/** "Ana Voss" begins as a person's name does. "Flat 3" and "Elm Hotel" hold a noun for a thing. */
function findingOf(name: string): Finding | undefined {
  const words = name.toLowerCase().split(" ");
  const [first, last] = [words[0], words.at(-1)!];
  if (isKnownGivenName(first)) return "personal-name";
  if (words.length === 1) return undefined;
  const noun = /\d/.test(last) ? first : isAlsoName(last) ? "" : last;
  return FIRM.test(last) || (noun !== "" && personhoodOf(noun) === false)
    ? "impersonal-name"
    : undefined;
}

function classesOf(node: Node): readonly string[] {
  if (isCapitalized(node) || isName(node)) {
    const articled = node.pred.startsWith("The ") || childOf(node, "Det") !== undefined;
    if (articled && nounClasses(node.pred)[0] === "person") return ["person"];
    return isName(node) ? [findingOf(node.pred) ?? []].flat() : [];
  }
  if (node.kind !== "word" || isConjunction(node) || isPronoun(node)) return [];
  if (featureOf(node, "num")) return nounClasses(node.pred);
  const sort = sortOf(node, "Mod");
  if (sort !== "quality") return sort === "event" ? verbClasses(node.pred) : [];
  // "Animal" in "an animal hospital" is a noun, whatever it was read as.
  const nominal = adjectiveRank(node.pred) === undefined && node.hint?.attachment === "attributive";
  return [...adjectiveClasses(node.pred), ...nominal ? nounClasses(node.pred) : []];
}

export function withClasses(form: Node): Node {
  return mapNodes(form, (node) => {
    const classes = classesOf(node);
    return classes.length === 0 ? node : revise(node, { classes: [...node.classes, ...classes] });
  });
}
