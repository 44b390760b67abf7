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

/** The sentences of a text. A stop after an initial or an abbreviation ends none. */
export function sentencesOf(text: string): string[] {
  const sentences: string[] = [];
  let start = 0;
  for (
    const { 0: match, 1: word, index } of text.matchAll(
      /(?<!\S)(\S*[.?!])["”)]?\s+(?=["“]?[\p{Lu}\uE000-\uE0FE])/gu,
    )
  ) {
    if (word.endsWith(".") && (keepsStop(word) || /^\p{Lu}\.$/u.test(word))) continue;
    sentences.push(text.slice(start, index + match.length).trim());
    start = index + match.length;
  }
  return [...sentences, text.slice(start).trim()].filter((sentence) => sentence !== "");
}

/** Words, with punctuation and clitics set apart. Decimals, addresses and "Inc." stay whole. */
export function tokensOf(sentence: string): string[] {
  const chunks = sentence.match(/\S+/g) ?? [];
  return chunks.flatMap((chunk, at) => {
    const [before, after]: string[][] = [[], []];
    let word = chunk;
    for (; OPENER.test(word); word = word.slice(1)) before.push(word[0]);
    while (word.length > 1) {
      const inner = word.endsWith(".") &&
        (keepsStop(word) || (at < chunks.length - 1 && /[\p{L}\p{N}]\.$/u.test(word)));
      const inches = /[\d\p{Co}]"$/u.test(word) && !/(^|[\s(])"/.test(sentence);
      const paired = inches || (word.endsWith(")") && word.includes("("));
      const mark = inner || paired || /^(ca|wo|sha)n['’]t$/i.test(word)
        ? undefined
        : /(?<=.)(n['’]t|['’](s|re|ve|ll|d|m)|[,.;:?!)"”’'])$/.exec(word)?.[0];
      if (!mark) break;
      after.unshift(mark);
      word = word.slice(0, -mark.length);
    }
    return [...before, word, ...after];
  });
}
