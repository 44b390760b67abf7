/** Which words of a sentence an ellipsis leaves out. */
import type { Word } from "../../ccg/grammar.ts";

/** The form of the markers of ellipsis, which are never printed. */
export const GAP = "∅";

const DENIAL = /^(not|cannot|.*n['’]t)$/;

export function isGapMarker({ form, literal }: Word): boolean {
  return form === GAP && !literal;
}

/** The last word that the marker at `start` covers. */
function endOfGap(words: readonly Word[], start: number): number {
  const { name } = words[start].entry;
  const next = (test: (word: Word) => boolean): number =>
    Math.max(start, words.findIndex((word, at) => at > start && test(word)));
  if (name === "noun-gap") return start + 1;
  if (name === "phrase-gap") return next(({ pred }) => pred === "gap-end");
  if (name !== "verb-gap") return start;
  // Auxiliaries come first. "Be" as a main verb is one of them.
  const end = next(({ entry }) => entry.category.target.type !== "aux");
  return words[end].tag?.match(/^(VB|PASS)/) ? end : end - 1;
}

/** For each word, whether it is left out; undefined if none is. */
export function gapsIn(words: readonly Word[]): readonly boolean[] | undefined {
  if (!words.some(isGapMarker)) return undefined;
  let end = -1;
  const gaps = words.map((word, at) => {
    if (at > end && isGapMarker(word)) end = endOfGap(words, at);
    return at <= end;
  });
  const last = words.findIndex(({ entry }) => entry.name === "predicate-gap");
  const denial = words.findLastIndex(({ form, literal }, at) =>
    at < last && !literal && DENIAL.test(form)
  );
  return denial < 0 ? gaps : gaps.fill(true, denial + 1, last);
}
