/** The words that combining clauses adds or drops, as the learner of rules must tell them apart. */
import { featureOf, type Node } from "../lf/form.ts";
import { INDEFINITE_ARTICLE, isLightVerb } from "./function_words.ts";
import { wordSet } from "./words/table.ts";

/** The words that a rule may add, by what each claims. */
const CLAIMS = {
  /** The second clause is like the first. */
  likeness: wordSet("also too as_well likewise similarly equally but_also not_only"),
  /** One event happened several times. */
  count: wordSet("twice time"),
  /** The second clause repeats the first. */
  repetition: wordSet("again"),
  /** The items of two lists go together in order. */
  pairing: wordSet("respectively"),
  /** A list has exactly two items. */
  duality: wordSet("both"),
  disjunction: wordSet("or"),
} as const;

export type Claim = keyof typeof CLAIMS;

export function claims(word: string, claim: Claim): boolean {
  return CLAIMS[claim](word);
}

/** Words so frequent that two clauses may share one by chance. */
export const isFrequentWord: (word: string) => boolean = wordSet(
  "a the be have and with that this",
);

/** Words that follow from merging into a list, whatever the relation between the facts. */
export const isListWord: (word: string) => boolean = wordSet("or nor respectively");

/** Adverbs that quantify within their own clause, and so do not refer to the one before. */
export const isQuantifyingAdverb: (word: string) => boolean = wordSet(
  "each both all respectively twice time",
);

/** The coordinators that may also open a sentence. */
export const isOpeningCoordinator: (word: string) => boolean = wordSet("and but");

/** The one connective that may stand inside a list: "a pool and also a gym". */
export function isListAdverb(word: string): boolean {
  return word === "also";
}

/** The preposition to which a clause with "have" is reduced. */
export function isReducedPossession({ pred }: Node): boolean {
  return pred === "with";
}

/** Whether a modifier needs a positive clause, even if a comma sets it off. */
export function needsPositiveClause(modifier: Node): boolean {
  return isReducedPossession(modifier) || modifier.pred === "too";
}

/** The "but" of "not only … but" marks no contrast. */
export function isAdditiveBut(node: Node): boolean {
  return node.pred === "but" && !!featureOf(node, "paired");
}

/** Whether a rule may drop a word: the indefinite article or, with `verbs`, "be" or "have". */
export function isDroppable(node: Node, verbs: boolean = true): boolean {
  return node.kind === "word" && (node.pred === INDEFINITE_ARTICLE || (verbs && isLightVerb(node)));
}

/** The class of nouns that a relative pronoun can stand for. */
export function classOfRelative(pronoun: string): string {
  return pronoun === "who" ? "person" : "thing";
}

/** The classes that an entity needs to be called by its noun with this determiner. */
export function classesOfDeterminer(determiner: string): string {
  return determiner === "this" ? "thing !plural" : "!plural";
}

/** For each pronoun, the sets of classes of which one must hold. A `!` means that it must not. */
export const PRONOUN_CLASSES: Readonly<Record<string, readonly string[]>> = {
  it: ["thing !plural"],
  he: ["male"],
  she: ["female"],
  they: ["plural", "neutral"],
};

/** The pronouns that a text may use for a person of unknown gender, in the notation of rules. */
export const PERSON_PRONOUNS: readonly string[] = ["he [num=sg]", "she [num=sg]", "they [num=pl]"];

export function isPluralPronoun({ pred }: Node): boolean {
  return pred === "they";
}
