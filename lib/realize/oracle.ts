/** The oracle of White (2011): n-gram precision against a reference sentence. */
import type { Scored, Scorer, Scoring } from "./sign.ts";

/** Enough strings for each edge that the reference is found where the grammar has it. */
export const ORACLE_BEAM = 5;

/** For 1- to 4-grams, in 48ths. */
const WEIGHTS = [3, 7, 13, 25] as const;
const ORDER = WEIGHTS.length;

/** A string as far as n-grams can see it. Each word is its number in the reference, or 0. */
interface Grams extends Scored {
  readonly length: number;
  /** Its first and its last three words. */
  readonly first: readonly number[];
  readonly last: readonly number[];
  /** How many of its n-grams the reference has, for each n. */
  readonly hits: readonly number[];
}

function precision(length: number, hits: readonly number[]): number {
  let sum = 0;
  let weights = 0;
  for (let n = 0; n < ORDER && n < length; n++) {
    sum += WEIGHTS[n] * hits[n] / (length - n);
    weights += WEIGHTS[n];
  }
  return sum / weights;
}

/** The first three, and the last three, of fewer than three words and their neighbours. */
function firstOf(few: readonly number[], next: readonly number[]): number[] {
  if (few.length === 2) return [few[0], few[1], next[0]];
  return next.length === 1 ? [few[0], next[0]] : [few[0], next[0], next[1]];
}

function lastOf(previous: readonly number[], few: readonly number[]): number[] {
  const end = previous.length - 1;
  if (few.length === 2) return [previous[end], few[0], few[1]];
  return end === 0 ? [previous[0], few[0]] : [previous[end - 1], previous[end], few[0]];
}

/** `split` parts a text into the words that are compared. */
export function oracle(
  reference: string,
  split: (text: string) => readonly string[] = (text) => text.match(/\S+/g) ?? [],
): Scoring {
  const numbers = new Map<string, number>();
  const [START, END] = [1, 2];
  const words = split(reference).map((word) =>
    numbers.get(word) ?? numbers.set(word, numbers.size + 3).get(word)!
  );
  const sentence = [START, ...words, END];
  const base = numbers.size + 3;
  const known = new Set<number>();
  sentence.forEach((_, at) => {
    const end = Math.min(at + ORDER, sentence.length);
    for (let gram = 0; at < end; at++) known.add(gram = gram * base + sentence[at]);
  });

  const single = (word: number): Grams => {
    const hit = Number(word > 0);
    return { score: hit, length: 1, first: [word], last: [word], hits: [hit, 0, 0, 0] };
  };
  const join = (left: Grams, right: Grams): Grams => {
    const { hits: a, last: before } = left;
    const { hits: b, first: after } = right;
    const hits = [a[0] + b[0], a[1] + b[1], a[2] + b[2], a[3] + b[3]];
    // Only the n-grams across the seam are new, and none is known if a part of it is not.
    for (
      let i = 1, prefix = 0, scale = 1;
      i <= before.length && before[before.length - i] > 0;
      i++, scale *= base
    ) {
      let gram = prefix += before[before.length - i] * scale;
      for (let j = 0; j < after.length && i + j < ORDER; j++) {
        if (!known.has(gram = gram * base + after[j])) break;
        hits[i + j]++;
      }
    }
    const length = left.length + right.length;
    const first = left.length >= ORDER - 1 ? left.first : firstOf(left.first, after);
    const last = right.length >= ORDER - 1 ? right.last : lastOf(before, right.last);
    return { score: precision(length, hits), length, first, last, hits };
  };
  const [start, end] = [single(START), single(END)];
  const finish = (grams: Grams): number => join(join(start, grams), end).score;

  return ({ predications }): Scorer<Grams> => ({
    word: ({ word }) => {
      const listed = numbers.get(word!.form);
      if (listed !== undefined) return single(listed);
      const parts = split(word!.form).map((part) => single(numbers.get(part) ?? 0));
      return parts.length > 0 ? parts.reduce(join) : single(0);
    },
    step: (_, left, right, { cell }) => {
      const grams = right ? join(left, right) : left;
      if (cell.size < predications.length) return grams;
      const { length, first, last, hits } = grams;
      return { score: finish(grams), length, first, last, hits };
    },
    finish,
  });
}
