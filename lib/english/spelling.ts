/** Words to running text: spaces, capitals, "a" or "an", and punctuation that absorbs its neighbour. */
import type { Word } from "../ccg/grammar.ts";
import { article } from "./words/article.ts";

export interface Spelled {
  readonly text: string;
  /** Where each word starts and ends in the text. An absorbed one is empty. */
  readonly starts: readonly number[];
  readonly ends: readonly number[];
}

const CLINGS = /^(?:[,.;:?!)]|['’](?:s|re|ve|ll|d|m)?|n['’]t)$/;
const STOP = /^[.?!]$/;

/** Gives a lower-case word its capital. "iPhone", addresses and codes keep their spelling. */
export function capitalize(text: string): string {
  return text.replace(
    /^\p{Ll}(?=[\p{Ll}\p{M}'’-]*[,;:.!?]?(\s|$)|[\p{Ll}]{2,}-\p{L})/u,
    (letter) => letter.toUpperCase(),
  );
}

/** Fixed words cling to the word before when they begin with this. It is never printed. */
export const JOINER = "\uE0FF";

function isMark(word: Word | undefined, pattern: RegExp): boolean {
  return word !== undefined && !word.literal && word.form.length <= 3 && pattern.test(word.form);
}

function opens({ entry: { name } }: Word): boolean {
  return name === "quotation" || name === "parenthesis";
}

function closes(word: Word): boolean {
  if (word.literal) return word.form.startsWith(JOINER);
  return isMark(word, CLINGS) || (word.entry.name === "marker" && /^["”]$/.test(word.form));
}

function formOf(word: Word, before: Word | undefined, after: readonly Word[], at: number): string {
  const { form, entry } = word;
  if (word.literal) return form.startsWith(JOINER) ? form.slice(1) : form;
  const next = after[at];
  if (form === ",") {
    return !before || !next || (closes(next) && !/^['’]s?$/.test(next.form)) ? "" : form;
  }
  if (form === ".") {
    return before?.entry.name !== "marker" && /[^.]\.$|[?!]$/.test(before?.form ?? "") ? "" : form;
  }
  if (entry.name === "possessive" && before?.form.endsWith("s")) {
    return before.entry.category.target.features.get("agr") === "pl" ? form[0] : form;
  }
  if (entry.name === "possessive") return form[0] + "s";
  if (
    next && (word.pred === "a" || word.pred === "such_a") &&
    (entry.name === "determiner" || entry.name === "spelled")
  ) {
    return form.replace(/an?$/, article((opens(next) ? after[at + 1] ?? next : next).form));
  }
  return form;
}

/** With `sentence` unset, the words make a sentence if one of them is a stop. */
export function spell(
  words: readonly Word[],
  sentence: boolean = words.some((word) => isMark(word, STOP)),
): Spelled {
  const starts: number[] = [];
  const ends: number[] = [];
  let text = "";
  let before: Word | undefined;
  let capital = sentence;
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    let form = formOf(word, before, words, at + 1);
    if (form !== "") {
      if (capital && !opens(word)) [form, capital] = [capitalize(form), false];
      if (before && !opens(before) && !closes(word)) text += " ";
      before = word;
    }
    starts.push(text.length);
    ends.push((text += form).length);
  }
  return { text, starts, ends };
}
