/** Finds the plural nouns that a wording's slots may count, from their words alone. */
import type { CountedNoun } from "../agreement/fixed.ts";
import { readings } from "../words/tags.ts";
import { writtenEnglish } from "../written.ts";

const AFTER_SLOT = /(?<![\p{Sc}\p{L}\p{N}-])(\p{Co})((?: \p{Ll}[\p{Ll}-]*){1,3})/gu;

export function countedNouns(sentence: string): CountedNoun[] {
  return [...sentence.matchAll(AFTER_SLOT)].flatMap(([, slot, following]) => {
    let before = "";
    for (const word of following.slice(1).split(" ")) {
      if (writtenEnglish().forms.has(word)) break;
      const all = readings(word);
      const noun = all.find(({ tag, cost }) => tag === "NNS" && cost <= 0.5);
      if (noun) return { slot, plural: `${before} ${word}`, singular: `${before} ${noun.lemma}` };
      if (!all.some(({ tag }) => /^(JJ|NN|VBN)$/.test(tag))) break;
      before += ` ${word}`;
    }
    return [];
  });
}
