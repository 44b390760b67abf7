/** The ranker's two language models: trigrams of words, and a factored model of tags and supertags. */
import type { Word } from "../ccg/grammar.ts";
import { treebankTokensOf } from "../english/dependencies/tokens.ts";
import { countNgrams, END, type NgramCounts, NgramModel, ngramsOf } from "../rank/ngram.ts";
import { supertagOf } from "./traits.ts";

/** A word as the language models see it. */
export interface Factors {
  readonly word: string;
  readonly tag: string;
  readonly supertag: string;
}

/** The counts of words; of tags; and of supertags, each after the tag before it and its own. */
export type LanguageCounts = Readonly<Record<keyof Factors, NgramCounts>>;
export type LanguageModels = Readonly<Record<keyof Factors, NgramModel>>;

/** A listed word has its family for a tag, and a mark is its own. */
export function factorsOf({ form, pred, tag, entry }: Word): Factors[] {
  const supertag = supertagOf(entry);
  const mark = entry.name.endsWith("-mark") && pred.slice(0, 2);
  return treebankTokensOf(form).map((word) => ({
    word,
    tag: mark || (tag ?? entry.name),
    supertag,
  }));
}

function supertagGrams(sentence: readonly Factors[]): string[][] {
  return ngramsOf(sentence.map(({ tag }) => tag), 2)
    .map((tags, at) => [...tags, sentence[at]?.supertag ?? END]);
}

/** Every text counts toward the words. Only one that has a derivation has tags. */
export function countLanguage(
  texts: readonly (readonly string[])[],
  tagged: readonly (readonly Factors[])[],
): LanguageCounts {
  return {
    word: countNgrams(texts.flatMap((words) => ngramsOf(words))),
    tag: countNgrams(tagged.flatMap((sentence) => ngramsOf(sentence.map(({ tag }) => tag)))),
    supertag: countNgrams(tagged.flatMap(supertagGrams)),
  };
}

export function languageModels({ word, tag, supertag }: LanguageCounts): LanguageModels {
  return {
    word: new NgramModel(word),
    tag: new NgramModel(tag),
    supertag: new NgramModel(supertag),
  };
}
