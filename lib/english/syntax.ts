/** What the planner needs to know of a node in an English logical form. */
import { conjunctsOf, isConjunction, isListedAs, sortOf } from "./sorts.ts";
import { wordSet } from "./words/table.ts";
import { childOf, featureOf, isReference, type Link, type Node, someNode } from "../lf/form.ts";

export const isPersonalPronoun: (pred: string) => boolean = wordSet("I we you he she it they");

/** Words whose meaning depends on exactly what stands in their scope. */
export const SCOPE_WORDS: string =
  `not not_all not_every not_many never no no_longer nor neither none nothing nobody no_one only just hardly barely scarcely
  seldom rarely without few any anyone anything ever at_most either except almost nearly lack fail
  refuse deny if unless allegedly supposedly reportedly perhaps maybe probably possibly respectively`;
export const isScopeWord: (pred: string) => boolean = wordSet(SCOPE_WORDS);

/** Words that look back to what was said before. */
export const isAnaphor: (pred: string) => boolean = wordSet(
  `he she it they this that such other another same also too as_well again then later earlier
  there here both former latter next still`,
);

export function isPronoun(node: Node): boolean {
  return node.kind === "word" && isPersonalPronoun(node.pred);
}

export function isVerb(node: Node): boolean {
  return !isReference(node) && !isConjunction(node) && sortOf(node) === "event";
}

export function isPlural(node: Node): boolean {
  return featureOf(node, "num") === "pl" || featureOf(node, "collective") !== undefined ||
    (node.pred === "and" && isConjunction(node) && featureOf(node, "num") === undefined);
}

/** A phrase set off by commas from the noun that it describes. */
export function isAside({ rel, node }: Link): boolean {
  return rel === "ApposRel" || rel === "WhRel" || rel === "Paren" ||
    (rel === "Mod" && featureOf(node, "emph-mid") !== undefined);
}

/** An aside that a rule has set there, as against one that an author wrote. */
export function isAddedAside(link: Link): boolean {
  return isAside(link) && !link.node.hint?.attachment;
}

/** A phrase that stands after the noun that it hangs from. */
export function isPostmodifier(link: Link): boolean {
  const { rel, node } = link;
  if (rel !== "Mod") return rel === "GenRel" || rel === "Post" || rel === "Name" || isAside(link);
  const sort = sortOf(node, rel);
  return sort === "place" || sort === "event";
}

export function isFronted(node: Node): boolean {
  return featureOf(node, "emph-intro") !== undefined || featureOf(node, "fronted") !== undefined;
}

/** A modifier that ties its clause to another. */
export function isLinking({ rel, node }: Link): boolean {
  if (rel !== "Mod" || node.kind !== "word") return false;
  return node.hint
    ? /^(also|too|as_well|either|then)$/.test(node.pred) ||
      (node.links.length === 0 && isListedAs(node, /^connective$/))
    : !/^(both|each|all|twice|time|with|again)$/.test(node.pred);
}

export function isCapitalized({ pred }: Node): boolean {
  const code = pred.charCodeAt(0);
  return code < 0x80 ? code >= 0x41 && code <= 0x5a : /^\p{Lu}/u.test(pred);
}

/** What a name of up to four words counts as, and one of up to seven. */
export const NAME_LENGTHS = { short: 3, long: 5 } as const;

/** How many words a reader takes a word or a value for. A name is read at a glance, so its length is a band. */
export function lengthOf(text: string): number {
  let words = 1;
  for (let at = text.indexOf(" "); at >= 0; at = text.indexOf(" ", at + 1)) words++;
  if (words < 2 || words > 7 || !/^(the )?\p{Lu}/u.test(text)) return words;
  return words <= 4 ? NAME_LENGTHS.short : NAME_LENGTHS.long;
}

/** A word or value written as a proper name. */
export function isName(node: Node): boolean {
  return node.hint?.family === "name" && /^(the )?\p{Lu}|^\p{Ll}\p{Lu}/u.test(node.pred);
}

/** Whether a noun phrase picks out the same thing each time that it is said. */
export function isDefinite(node: Node): boolean {
  // "Only Ann" and "all the rooms" say more than who is meant.
  if (childOf(node, "Pre")) return false;
  if (node.referent || isPronoun(node)) return true;
  if (isConjunction(node)) return node.pred === "and" && conjunctsOf(node).every(isDefinite);
  if (
    node.kind === "literal" && /^(no|an?|some|any|every|few|many|several|most) /.test(node.pred)
  ) return false;
  const [determiner, owner] = [childOf(node, "Det"), childOf(node, "GenOwn")];
  if (determiner) return /^(the|this|that)$/.test(determiner.pred);
  if (owner) return isDefinite(owner);
  if (featureOf(node, "det")) {
    return !childOf(node, "Num") &&
      !someNode(node, ({ pred }) => /^(many|several|few|most|more|other|much)$/.test(pred));
  }
  return node.hint
    ? node.hint.family === "name"
    : !isListedAs(node, /pronoun|quantifier|existential/);
}

/** "A pub", or "pubs". */
export function isIndefinite(node: Node): boolean {
  return childOf(node, "Det")?.pred === "a" ||
    (featureOf(node, "det") === "nil" && featureOf(node, "num") === "pl" && !childOf(node, "Num"));
}

/** Whether `test` holds of a node of a clause other than its subject. */
export function inPredicate(clause: Node, test: (node: Node) => boolean): boolean {
  if (test(clause)) return true;
  for (const { rel, node } of clause.links) if (rel !== "Arg0" && someNode(node, test)) return true;
  return false;
}

function isDenying(node: Node): boolean {
  return featureOf(node, "neg") !== undefined || (node.kind === "word" && isScopeWord(node.pred));
}

/** Whether a clause has no "not" and no word with a scope, its subject and `except` aside. */
export function isPositive(clause: Node, except?: Node): boolean {
  return !isDenying(clause) &&
    !clause.links.some(({ rel, node }) =>
      rel !== "Arg0" && node !== except && someNode(node, isDenying)
    );
}

/** The subject that a sentence opens with. */
export function subjectOf(clause: Node): Node | undefined {
  const first = childOf(clause, "First");
  return childOf(clause, "Arg0") ?? (first && subjectOf(first));
}

/** Whether a clause says what its subject is: "is a pub". */
export function isDefining(clause: Node): boolean {
  const noun = clause.pred === "be" && !featureOf(clause, "neg")
    ? childOf(clause, "Arg1")
    : undefined;
  return noun !== undefined && isIndefinite(noun) && childOf(clause, "Arg0")?.pred !== "there";
}

/** Whether a clause tells of something that happened or will, so that a reader takes its place for its time. */
export function isEvent(clause: Node): boolean {
  return clause.pred !== "be" && clause.pred !== "have" &&
    /^(past|fut)$/.test(featureOf(clause, "tense") ?? "");
}

/** The pronoun for an entity, if it is known to be a thing or its gender is known. */
export function pronounOf(node: Node): string | undefined {
  const { referent } = node;
  if (isPlural(node) || referent!.gender === "neutral") return "they";
  if (referent!.gender) return referent!.gender === "male" ? "he" : "she";
  return referent!.person === false ? "it" : undefined;
}

/** A phrase and the ever smaller ones that end it, as far as its author's order shows them. */
export function rightEdgeOf(phrase: Node): Node[] {
  const { hint, links } = phrase;
  if (!hint || links.some(({ node }) => node.hint?.source !== hint.source)) return [phrase];
  const last = links.reduce(
    (latest, { node }) => node.hint!.position > latest.hint!.position ? node : latest,
    phrase,
  );
  return last === phrase ? [phrase] : [phrase, ...rightEdgeOf(last)];
}
