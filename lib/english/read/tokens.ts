/** English text cut into sentences and tokens. */
import { wordSet } from "../words/table.ts";

const isAbbreviation = wordSet(`inc ltd co corp plc llc bros jr sr etc vs approx dept est`);
/** These come before a name, so their stop never ends a sentence. */
const isTitle = wordSet("Mr Mrs Ms Dr Prof St Mt Rev Gen Sgt Capt Lt e.g i.e vs approx");

const OPENER = /^([("“‘].|'(?!(s|re|ve|ll|d|m|\d\ds?)\b).)/;

function keepsStop(word: string): boolean {
  const stem = word.slice(0, -1);
  return isAbbreviation(stem.toLowerCase()) || isTitle(stem) ||
    /^(\p{L}{1,2}\.)+\p{L}$/u.test(stem);
}

/** A value without the full stop that ends it, unless that belongs to its last word. */
export function withoutStop(text: string): string {
  const last = text.slice(text.lastIndexOf(" ") + 1);
  return /(\p{L}{2}|[^\p{L}.])\.$/u.test(last) && !keepsStop(last) ? text.slice(0, -1) : text;
}

function isQuoting(text: string): boolean {
  return /(^|[\s(])["“][^"”]*$/.test(text);
}

/** The sentences of a text. A stop after an initial or an abbreviation ends none, nor one in a quotation. */
export function sentencesOf(text: string): string[] {
  const sentences: string[] = [];
  let start = 0;
  for (
    const { 0: match, 1: word, index } of text.matchAll(
      /(?<!\S)(\S*[.?!])["”)]?\s+(?=["“]?[\p{Lu}\uE000-\uE0FE])/gu,
    )
  ) {
    if (word.endsWith(".") && (keepsStop(word) || /^\p{Lu}\.$/u.test(word))) continue;
    if (
      isQuoting(text.slice(start, index + match.length)) &&
      /["”]/.test(text.slice(index + match.length))
    ) continue;
    sentences.push(text.slice(start, index + match.length).trim());
    start = index + match.length;
  }
  return [...sentences, text.slice(start).trim()].filter((sentence) => sentence !== "");
}

/** Markdown's marks round a phrase. The grammar has them in their full-width forms. */
const EMPHASIS = /(?<=^|[\s("“])(\*\*|__|[*_`])(?=[^\s*_`])(.*?[^\s*_])\1(?=$|[\s,.;:?!)"”'’])/gu;
/** A quotation of several words, and any comma or stop before its closing mark. */
const QUOTATION =
  /(?<=^|[\s(])(["“])([^\s"“”][^"“”]*? [^"“”]*?)([,.]?)(["”])(?![\p{L}\p{N}])|\S+/gu;

function widened(marks: string): string {
  return marks.replace(/./g, (mark) => String.fromCharCode(mark.charCodeAt(0) + 0xFEE0));
}

/** Whether a token is the whole of a quotation, which must stay word for word. */
export function isQuoted(token: string): boolean {
  return token.includes(" ") && !isLargeAmount(token);
}

/** "£4.2 million" is one token, as "£4.2m" is. */
export function isLargeAmount(text: string): boolean {
  return /^[-+]?[A-Z]{0,2}\p{Sc}(\d[\d.,]*|\p{Co}) (thousand|[mb]illion|trillion)$/u.test(text);
}

function withLargeAmounts(tokens: readonly string[]): string[] {
  const pairAt = (at: number): string => `${tokens[at]} ${tokens[at + 1]}`;
  return tokens.flatMap((token, at) =>
    isLargeAmount(pairAt(at)) ? pairAt(at) : isLargeAmount(pairAt(at - 1)) ? [] : token
  );
}

/** Words, with punctuation and clitics set apart. Decimals, addresses and "Inc." stay whole. */
export function tokensOf(sentence: string): string[] {
  const spaced = sentence.replace(
    EMPHASIS,
    (whole, marks: string, phrase: string, at: number) =>
      isQuoting(sentence.slice(0, at)) ? whole : ` ${widened(marks)} ${phrase} ${widened(marks)} `,
  );
  const chunks = [...spaced.matchAll(QUOTATION)];
  return withLargeAmounts(chunks.flatMap(([chunk, ...quotation], at) => {
    if (quotation[0]) return quotation.filter((part) => part !== "");
    if (/^['’]s$/.test(chunk)) return [chunk];
    const [before, after]: string[][] = [[], []];
    let word = chunk;
    for (; OPENER.test(word); word = word.slice(1)) before.push(word[0]);
    while (word.length > 1) {
      const inner = word.endsWith(".") &&
        (keepsStop(word) || (at < chunks.length - 1 && /[\p{L}\p{N}]\.$/u.test(word)));
      const inches = /[\d\p{Co}]"$/u.test(word) && !/(^|[\s(])"/.test(sentence);
      const paired = inches || (word.endsWith(")") && word.includes("("));
      const mark = inner || paired || /^(ca|wo|sha|need)n['’]t$/i.test(word)
        ? undefined
        : /(?<=.)(n['’]t|['’](s|re|ve|ll|d|m)|[,.;:?!)"”’'])$/.exec(word)?.[0];
      if (!mark) break;
      after.unshift(mark);
      word = word.slice(0, -mark.length);
    }
    return [...before, word, ...after];
  }));
}
