/** Which new words a learned rule may add, as saying its relation and none of the facts. */
import { isListAdverb } from "../english/combining_words.ts";
import { connectiveKind, listedKind } from "../english/connectives.ts";
import { isFunctionToken } from "../english/read/token_classes.ts";
import { tokensOf } from "../english/read/tokens.ts";
import { writtenEnglish } from "../english/written.ts";
import { isLoose } from "../combine/round.ts";
import { isPersonalPronoun } from "../english/syntax.ts";
import type { Relation } from "../plan/plan.ts";
import type { Line } from "./lines.ts";

/** Whether a word, or several joined by `_`, can say a relation without adding to the facts. */
export function isConnective(pred: string, relation: Relation): boolean {
  const kind = connectiveKind(pred);
  if (kind === "specifying") return relation !== "infer";
  return kind === "additive" || (kind !== undefined && !isLoose(relation));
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

const LONGEST = 5;

/** For each token of a line, whether it is a function word, or all or part of a connective. */
export function rolesIn({ tokens, marked }: Line): ("function" | "connective" | undefined)[] {
  const cue = cueIn(marked)?.pred;
  const roles = tokens.map((token): ReturnType<typeof rolesIn>[number] =>
    isListAdverb(token)
      ? "connective"
      : isFunctionToken(token) || isPersonalPronoun(token)
      ? "function"
      : undefined
  );
  tokens.forEach((_, from) => {
    let phrase = "";
    for (let to = from; to < Math.min(tokens.length, from + LONGEST); to++) {
      phrase += (phrase && !/^['’]/.test(tokens[to]) ? "_" : "") + tokens[to];
      const listed = to === from || writtenEnglish().byForm(phrase.replaceAll("_", " ")).length > 0;
      const known = phrase === cue || listedKind(phrase) !== undefined ||
        (listed && isConnective(phrase, "contrast"));
      if (known) roles.fill("connective", from, to + 1);
    }
  });
  return roles;
}
