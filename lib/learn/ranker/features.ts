/** What the ranker sees in a finished text. */
import { type Argument, isList, leavesOf, type Plan, textOf } from "../../plan/plan.ts";
import type { NgramModel } from "../../rank/ngram.ts";
import { MONTHS } from "../../values/dates.ts";
import { groupBy } from "../../diagnostics/grouping.ts";

/** Features are counted in tens, to be of a size with the rest. */
const SCALE = 0.1;
const MONTH_WORDS = MONTHS.map((month) => month.toLowerCase());

export function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}\p{Sc}]+(?:[-'’.]\p{L}+|[.,]\p{N}+)*|\S/gu) ?? [];
}

/** A value that a format has respelt is known only by its class, and "an" follows from the value. */
function classOf(word: string): string {
  return /\d/.test(word)
    ? "{#}"
    : word === "an"
    ? "a"
    : MONTH_WORDS.includes(word)
    ? "{month}"
    : word;
}

/** Gives the words of texts for one plan, with the name of a fact in place of each of its values. */
export function delexicalizer(plan: Plan): (text: string) => string[] {
  const values = new Map<string, { readonly words: readonly string[]; readonly label: string }>();
  const add = (argument: Argument, label: string): void => {
    if (isList(argument)) return argument.forEach((item) => add(item, label));
    const text = textOf(argument);
    // A text may do without a value's quotation marks, or the note in brackets after it.
    for (const words of [text, text.replace(/^"|"$| \(.*\)$/g, "")].map(wordsIn)) {
      if (words.length > 0 && !values.has(words.join(" "))) {
        values.set(words.join(" "), { words, label });
      }
    }
  };
  for (const leaf of leavesOf(plan)) {
    if ("fact" in leaf) leaf.args.forEach((one, at) => add(one, at > 0 ? `{${leaf.fact}}` : "{}"));
  }
  const longest = [...values.values()].sort((a, b) => b.words.length - a.words.length);
  const byFirst = groupBy(longest, ({ words }) => words[0]);
  return (text) => {
    const [words, labelled]: string[][] = [wordsIn(text), []];
    for (let at = 0; at < words.length;) {
      const value = byFirst.get(words[at])?.find((one) =>
        one.words.every((word, offset) => word === words[at + offset])
      );
      labelled.push(value?.label ?? classOf(words[at]));
      at += value?.words.length ?? 1;
    }
    return labelled;
  };
}

/** The features of a delexicalised text. */
export function featuresOf(words: readonly string[], model: NgramModel): [string, number][] {
  return [["n-gram-model", SCALE * model.logProbabilityOf(words)], ["words", SCALE * words.length]];
}
