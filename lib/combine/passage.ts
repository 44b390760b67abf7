/**
 * Passages: runs of sentences, as lists that share their beginnings. Adding a sentence, or a whole
 * passage, costs the same however long either is.
 */
import { introduces } from "../english/mentions.ts";
import { someNode } from "../lf/form.ts";
import { conjunctsOf } from "../english/sorts.ts";
import { count, sum, type Tally, type Weights, ZERO } from "../rank/tally.ts";
import { sameSentence, type Sentence } from "./sentence.ts";
import { isAddedAside, subjectOf } from "../english/syntax.ts";

/** The last few sentences, the latest first. */
interface Recent {
  readonly sentence: Sentence;
  readonly earlier: Recent | undefined;
}

/** All of a passage but its last sentence. */
interface Opening {
  readonly before: Passage | undefined;
  /** A passage whose sentences, all but its first and last, come after `before`. */
  readonly inner: Passage | undefined;
  readonly recent: Recent | undefined;
  readonly tally: Tally;
  readonly key: number;
  readonly length: number;
}

export interface Passage {
  readonly opening: Opening;
  readonly first: Sentence;
  readonly last: Sentence;
  readonly length: number;
  readonly tally: Tally;
  readonly score: number;
  readonly key: number;
}

const START: Opening = {
  before: undefined,
  inner: undefined,
  recent: undefined,
  tally: ZERO,
  key: 0,
  length: 0,
};
/** How many sentences back a reader notices a repetition. */
const MEMORY = 4;
const SHORT = 4;

function transition(
  tally: Tally,
  recent: Recent | undefined,
  next: Sentence,
  weights: Weights,
): Tally {
  if (!recent) return tally;
  const { sentence: last, earlier } = recent;
  if (last.subject !== next.subject) {
    const returning = earlier?.sentence.subject === next.subject ||
      earlier?.earlier?.sentence.subject === next.subject;
    tally = count(tally, weights, returning ? "returning-subject" : "new-subject");
    const subject = subjectOf(next.form);
    if (subject && someNode(last.form, (noun) => introduces(noun, subject))) {
      tally = count(tally, weights, "repeated-noun");
    }
  } else {
    if (next.defining && !last.defining) tally = count(tally, weights, "late-introduction");
    // An aside needs the name again, unless it can become "this French restaurant".
    const aside = subjectOf(next.form)?.links.find(isAddedAside);
    if (aside) tally = count(tally, weights, "late-aside", aside.rel === "ApposRel" ? 0.25 : 1);
    if (next.words <= SHORT || last.words <= SHORT) tally = count(tally, weights, "stranded-fact");
    const verb = next.form.pred === "be" ? "" : conjunctsOf(next.form)[0].pred;
    if (verb === conjunctsOf(last.form).at(-1)!.pred && next.connectives.length === 0) {
      tally = count(tally, weights, "repeated-pattern");
    }
  }
  if (next.step && next.step.rule === last.step?.rule) {
    tally = count(tally, weights, "repeated-pattern");
  }
  for (const connective of next.connectives) {
    for (
      let [one, back]: [Recent | undefined, number] = [recent, 0];
      one && back < MEMORY;
      one = one.earlier
    ) {
      if (one.sentence.connectives.includes(connective)) {
        tally = count(tally, weights, "repeated-connective", 1 - back / MEMORY);
      }
      back++;
    }
  }
  return tally;
}

function close(opening: Opening, last: Sentence, weights: Weights): Passage {
  const tally = transition(sum(opening.tally, last.tally), opening.recent, last, weights);
  return {
    opening,
    first: opening.before?.first ?? last,
    last,
    length: opening.length + 1,
    tally,
    score: tally.score,
    key: Math.imul(opening.key, 0x9e3779b1) + last.key | 0,
  };
}

/** The passage with one more sentence. */
export function extended(
  before: Passage | undefined,
  sentence: Sentence,
  weights: Weights,
): Passage {
  if (!before) return close(START, sentence, weights);
  const { last, opening, tally, key, length } = before;
  const recent = { sentence: last, earlier: opening.recent };
  return close({ before, inner: undefined, recent, tally, key, length }, sentence, weights);
}

/** The passage with another sentence in place of its last. */
export function replaced(passage: Passage, sentence: Sentence, weights: Weights): Passage {
  return sentence === passage.last ? passage : close(passage.opening, sentence, weights);
}

/** The passage with a further score that belongs to none of its sentences. */
export function charged(passage: Passage, charge: Tally): Passage {
  if (charge === ZERO) return passage;
  const tally = sum(passage.tally, charge);
  const opening = { ...passage.opening, tally: sum(passage.opening.tally, charge) };
  return { ...passage, opening, tally, score: tally.score };
}

/** `before`, whose last sentence stands for the first of `after`, and then the rest of `after`. */
export function continued(before: Passage, after: Passage, weights: Weights): Passage {
  if (after.length === 1) return charged(before, after.opening.tally);
  const { opening } = after;
  return close(
    {
      before,
      inner: after,
      recent: opening.recent,
      tally: sum(sum(before.tally, opening.tally), after.first.tally, -1),
      key: Math.imul(before.key, 0x9e3779b1) + opening.key | 0,
      length: before.length + after.length - 2,
    },
    after.last,
    weights,
  );
}

/** Whether two passages have the same sentences. It stops where they share their beginning. */
export function samePassage(a: Passage | undefined, b: Passage | undefined): boolean {
  for (; a !== b; a = a.opening.before, b = b.opening.before) {
    if (!a || !b || a.key !== b.key || !sameSentence(a.last, b.last)) return false;
    if (!samePassage(a.opening.inner, b.opening.inner)) return false;
  }
  return true;
}

export function sentencesOf(whole: Passage): Sentence[] {
  const sentences: Sentence[] = [];
  const gather = (passage: Passage, inner: boolean): void => {
    for (let one: Passage | undefined = passage; one; one = one.opening.before) {
      if (!inner || (one !== passage && one.length > 1)) sentences.push(one.last);
      if (one.opening.inner) gather(one.opening.inner, true);
    }
  };
  gather(whole, false);
  return sentences.reverse();
}
