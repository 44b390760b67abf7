/** Words to running text: spaces, capitals, "a" or "an", and punctuation that absorbs its neighbour. */
import type { Word } from "../../ccg/grammar.ts";
import { type Node, someNode } from "../../lf/form.ts";
import { withoutStop } from "../read/tokens.ts";
import { gapsIn } from "./gaps.ts";
import { article } from "../words/article.ts";

export interface Spelled {
  readonly text: string;
  /** Where each word starts and ends in the text. An absorbed one is empty. */
  readonly starts: readonly number[];
  readonly ends: readonly number[];
}

const CLINGS = /^(?:[,.;:?!)%]|['’](?:s|re|ve|ll|d|m)?|n['’]t)$/;
const STOP = /^[.?!]$/;
/** The predicates of loose marks that have no space on either side. */
const JOINING = /^(hyphen|slash)$/;

/** Gives a lower-case word its capital. "iPhone", addresses and codes keep their spelling. */
export function capitalize(text: string): string {
  if (text < "a") return text;
  return text.replace(
    /^\p{Ll}(?=[\p{Ll}\p{M}'’-]*[,;:.!?]?(\s|$)|[\p{Ll}]{2,}-\p{L})/u,
    (letter) => letter.toUpperCase(),
  );
}

/** Whether a sentence's first word has a capital only for its place, and so has none after "Dear Ann,". */
export function owesCapital(sentence: Node, first: Word): boolean {
  return /^\p{Ll}/u.test(first.form) &&
    !someNode(sentence, ({ classes }) => classes.includes("doubtful-capital"));
}

/** Fixed words cling to the word before when they begin with this. It is never printed. */
export const JOINER = "\uE0FF";

/** Whether a word is punctuation that no construction called for. */
function isLoose({ entry: { name } }: Word): boolean {
  return name === "trailing-mark" || name === "leading-mark" || name.endsWith("conjunct");
}

function isMark(word: Word | undefined, pattern: RegExp): boolean {
  return word !== undefined && word.form.length <= 3 && (!word.literal || isLoose(word)) &&
    pattern.test(word.form);
}

function opens(word: Word): boolean {
  const { name } = word.entry;
  if (/^(quotation|parenthesis|speech|emphasis)$/.test(name)) return true;
  return isLoose(word) &&
    (JOINING.test(word.pred) || (name === "leading-mark" && /^[([{<"“‘']$/.test(word.form)));
}

function closes(word: Word): boolean {
  if (isLoose(word)) {
    return JOINING.test(word.pred) || /^[,.;:?!)\]}]+$/.test(word.form) ||
      (word.entry.name === "trailing-mark" && /^[>"”’']$/.test(word.form));
  }
  if (word.literal) return word.form.startsWith(JOINER);
  return (isMark(word, CLINGS) && !opens(word)) ||
    (word.entry.name === "marker" && /^(["”]|[＊＿｀]+)$/.test(word.form));
}

function isLateQuote(word: Word | undefined): boolean {
  return word?.entry.name === "marker" && word.pred.endsWith("-late");
}

function possessiveOf(owner: Word, { form, entry }: Word): string {
  if (/['’]s$/.test(owner.form)) return "";
  const bare = entry.name === "bare-possessive"
    ? /[sxz\p{Co}]$/iu.test(owner.form)
    : owner.form.endsWith("s") && owner.entry.category.target.features.get("agr") === "pl";
  return bare ? form[0] : form[0] + "s";
}

function formOf(word: Word, before: Word | undefined, after: readonly Word[], at: number): string {
  const { form, entry } = word;
  const loose = isLoose(word);
  if (entry.name === "lone-mark") return form;
  if (loose && form !== ",") return form;
  const next = after[at];
  if (word.literal && !loose) {
    if (form.startsWith(JOINER)) return form.slice(1);
    const mark = next?.entry.name === "marker" && next.form !== "," ? after[at + 1] : next;
    return form.endsWith(".") && mark?.form === "," && mark !== after.at(-1)
      ? withoutStop(form)
      : form;
  }
  if (entry.name === "greeting") return form;
  if (form >= "＊" && /^[＊＿｀]+$/.test(form)) return form.normalize("NFKC");
  if (form === ",") {
    if (loose) return before && !/^[,.?!]$/.test(next?.form ?? "") ? form : "";
    const absorbed = !before || !next || (closes(next) && !/^['’]s?$/.test(next.form));
    return absorbed || isLateQuote(before) ? "" : form;
  }
  if (form === ".") {
    const spoken = after[at - 4]?.entry.name === "speech" && /[.?!]$/.test(after[at - 3].form);
    if (isLateQuote(before) || spoken) return "";
    return before?.entry.name !== "marker" && /[^.]\.$|[?!]$/.test(before?.form ?? "") ? "" : form;
  }
  if (isLateQuote(word)) {
    while (after[at]?.form === "," && /^[,.]$/.test(after[at + 1]?.form ?? "")) at++;
    const mark = isMark(after[at], /^[,.]$/) ? after[at].form : "";
    return ((mark === "." ? /[.?!]$/ : /[?!]$/).test(before?.form ?? "") ? "" : mark) + form;
  }
  if (entry.name.endsWith("possessive") && before) return possessiveOf(before, word);
  if (
    next && (word.pred === "a" || word.pred === "such_a") &&
    (entry.name.endsWith("determiner") || entry.name === "spelled")
  ) {
    return form.replace(/an?$/, article((opens(next) ? after[at + 1] ?? next : next).form));
  }
  return form;
}

/**
 * With `sentence` unset, the words make a sentence if one of them is a stop. `parted` says which are
 * the commas and conjunctions of a list that takes semicolons.
 */
export function spell(
  words: readonly Word[],
  sentence: boolean = words.some((word) => isMark(word, STOP) || word.entry.name === "greeting"),
  parted: readonly boolean[] = [],
): Spelled {
  const gaps = gapsIn(words);
  const starts: number[] = [];
  const ends: number[] = [];
  let text = "";
  let before: Word | undefined;
  let capital = sentence;
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    let form = gaps?.[at] ? "" : formOf(word, before, words, at + 1);
    if (form === "," && (parted[at] || parted[at + 1])) form = parted[at] ? ";" : "";
    else if (parted[at] && form !== "" && !text.endsWith(";")) text += ";";
    if (form !== "") {
      if (capital && !opens(word)) [form, capital] = [capitalize(form), false];
      const priced = before?.form.length === 1 && /^\p{Sc}\d/u.test(before.form + form);
      if (before && !opens(before) && !closes(word) && !priced) text += " ";
      before = word;
    }
    starts.push(text.length);
    ends.push((text += form).length);
  }
  return { text, starts, ends };
}
