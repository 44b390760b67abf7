/** Which new words a learned rule may add, as saying its relation and none of the facts. */
import { tokensOf } from "../english/tokens.ts";
import { wordSet } from "../english/words/table.ts";
import { writtenEnglish } from "../english/written.ts";
import { isLoose } from "../combine/round.ts";
import { isPersonalPronoun } from "../english/syntax.ts";
import type { Relation } from "../plan/plan.ts";
import type { Line } from "./lines.ts";

/** Words that only add one thing to another. */
const isAdditive = wordSet(
  `too as_well as_well_as along_with together_with in_addition in_addition_to besides plus apart_from
  aside_from moreover furthermore further additionally but_also not_only and_also like likewise similarly
  equally while whilst meanwhile at_the_same_time semicolon colon dash en-dash hyphen respectively
  in_fact indeed in_particular finally lastly overall or nor again`,
);

/** Words that claim a contrast, a cause or an order. */
const isRelational = wordSet(
  `but yet but_not whereas although though even_though unlike despite in_spite_of instead instead_of
  rather_than compared_to compared_with however nevertheless nonetheless still even_so by_contrast
  in_contrast on_the_other_hand conversely alternatively regardless admittedly because since as for
  so and_so so_that given_that now_that because_of due_to thanks_to as_a_result as_a_result_of
  therefore thus hence consequently accordingly correspondingly after_all
  then and_then after before once when following prior_to as_soon_as afterwards
  afterward after_that next later earlier subsequently thereafter beforehand previously eventually
  first firstly second secondly`,
);

/** Words that say that the second part spells the first out. */
const isSpecifying = wordSet("for_example for_instance specifically namely");

/** The content words of which phrases such as "on top of that" and "by the same token" are made. */
const isAdditiveWord = wordSet(
  `top more same token vein way manner fashion similar like addition added adding add mention boot
  measure good note related other another things words fact matter part well importantly important
  better worse least last only just not respect regard lines what what's course turn`,
);
const isRelationalWord = wordSet(
  `said saying say having being contrary contrast comparison flip side hand plus upside downside reason
  result consequence case account end time meantime afterwards soon shortly spite may true`,
);
const isSmall = wordSet(
  "a an the this that these it is 's be of on in by to for at with as all even and along much",
);

function isPhrase(words: readonly string[], loose: boolean): boolean {
  const known = (word: string): boolean =>
    isAdditiveWord(word) || (!loose && isRelationalWord(word));
  const pointing = words.some((word) => word === "that" || word === "this");
  const scoped = words.some((word) => /^(not|only|just)$/.test(word));
  return words.length > 1 && (pointing || !scoped || words.includes("mention")) &&
    (pointing || words.some(known)) &&
    words.every((word) =>
      isSmall(word) || known(word) || isAdditive(word) || (!loose && isRelational(word))
    );
}

/** Whether a word, or several joined by `_`, can say a relation without adding to the facts. */
export function isConnective(pred: string, relation: Relation): boolean {
  const loose = isLoose(relation);
  if (isSpecifying(pred)) return relation !== "infer";
  return isAdditive(pred) || (!loose && isRelational(pred)) || isPhrase(pred.split("_"), loose);
}

/** A connective that commas set off, as in "What is more, …", from `start` up to `end`. */
interface Cue {
  readonly pred: string;
  readonly start: number;
  readonly end: number;
}

/** The connective phrase of a sentence, if it has one that the grammar does not list. */
export function cueIn(sentence: string): Cue | undefined {
  for (const { 0: phrase, index } of sentence.matchAll(/(?<=^|[,;] )[\p{L}'’ ]+(?=,|\.$)/gu)) {
    const form = phrase.toLowerCase().replaceAll("’", "'");
    const pred = form.replaceAll(" ", "_");
    const listed = writtenEnglish().byForm(tokensOf(form).join(" ")).length > 0;
    if (listed || phrase.length + 1 === sentence.length) continue;
    if (isConnective(pred, "contrast")) return { pred, start: index, end: index + phrase.length };
  }
  return undefined;
}

const isGrammatical = wordSet(
  `a an the this these that which who whom and with both each all also neither either not n't twice
  times am is are was were be been being has have had having do does did will to its his him her
  their them 's ’s ' ’ , . ; : ? ! ( ) — – -`,
);
const LONGEST = 5;

/** For each token of a line, whether it is a function word, or all or part of a connective. */
export function rolesIn({ tokens, marked }: Line): ("function" | "connective" | undefined)[] {
  const cue = cueIn(marked)?.pred;
  const roles = tokens.map((token): ReturnType<typeof rolesIn>[number] =>
    token === "also"
      ? "connective"
      : isGrammatical(token) || isPersonalPronoun(token)
      ? "function"
      : undefined
  );
  tokens.forEach((_, from) => {
    let phrase = "";
    for (let to = from; to < Math.min(tokens.length, from + LONGEST); to++) {
      phrase += (phrase && !/^['’]/.test(tokens[to]) ? "_" : "") + tokens[to];
      const listed = to === from || writtenEnglish().byForm(phrase.replaceAll("_", " ")).length > 0;
      const known = phrase === cue || isAdditive(phrase) ||
        isRelational(phrase) || (listed && isConnective(phrase, "contrast"));
      if (known) roles.fill("connective", from, to + 1);
    }
  });
  return roles;
}
