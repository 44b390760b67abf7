/** The feature templates of the ranker (White and Rajkumar 2009; White 2011, Table 1). */
import { feature, type Traits } from "./traits.ts";

/** The features whose values are log probabilities. Every other one is a count. */
export const WORD_MODEL = feature(0, 0);
export const TAG_MODEL = feature(1, 0);
export const SUPERTAG_MODEL = feature(2, 0);
/** The written costs of the entries that a derivation uses. */
export const COST = feature(3, 0);

/** The hashes of a word of the output. */
export interface Token {
  readonly word: number;
  readonly tag: number;
}

/** The discriminative n-grams that end at `c` (Roark et al. 2004). */
export function ngramFeatures(a: Token | undefined, b: Token | undefined, c: Token): number[] {
  const features = [feature(10, c.word)];
  if (!b) return features;
  features.push(
    feature(11, b.word, c.word),
    feature(12, b.tag, c.tag),
    feature(13, b.word, c.tag),
    feature(14, b.tag, c.word),
  );
  if (a) features.push(feature(15, a.word, b.word, c.word), feature(16, a.tag, b.tag, c.tag));
  return features;
}

/** A lexical category with its word and with its tag (Clark and Curran 2007). */
export function lexicalFeatures(supertag: number, { word, tag }: Token, own?: Traits): number[] {
  const features = [feature(20, supertag, word), feature(21, supertag, tag)];
  if (own) features.push(feature(22, supertag, word, own.relation, own.tag));
  return features;
}

/** A unary rule, alone and with the word that it applies to. */
export function unaryFeatures(rule: number, own: Traits): number[] {
  return [feature(23, rule), feature(24, rule, own.word), feature(25, rule, own.tag)];
}

/** A combinatory rule with the categories that it joins. */
export function binaryFeature(rule: number, left: number, right: number): number {
  return feature(26, rule, left, right);
}

export function rootFeature(category: number): number {
  return feature(27, category);
}

/** A dependent before its head, or after it. The first four are those of Table 1. */
export function headFeatures(head: Traits, own: Traits, precedes: boolean): number[] {
  const group = feature(30, head.broadTag, own.relation, Number(precedes));
  return [
    feature(31, group, head.word, own.word),
    feature(32, group, head.word, own.tag),
    feature(33, group, head.tag, own.word),
    feature(34, group, head.tag, own.tag),
    feature(35, group, own.word),
    feature(36, group, own.tag, own.contentTag),
    feature(37, group, own.word, own.contentWord),
    feature(38, group, own.broadTag, own.length),
    feature(39, group, own.tag, own.marks),
    feature(40, group, own.word, own.marks),
    feature(41, group, own.word, head.relation),
    feature(42, group, own.word, head.relation, head.marks),
    feature(43, group, own.word, head.relation, head.word),
    feature(44, group, own.tag, head.relation, head.tag),
    feature(45, group, own.word, own.contentTag),
    feature(46, group, own.tag, own.frame),
    feature(47, group, own.word, head.frame),
    feature(48, group, own.word, head.relation, head.length),
    feature(49, group, own.tag, head.marks, head.relation),
  ];
}

/** Two dependents in order on one side of their head. The first five are those of Table 1. */
export function siblingFeatures(head: Traits, a: Traits, b: Traits, left: boolean): number[] {
  const group = feature(50, head.broadTag, Number(left));
  const pair = feature(51, group, a.relation, b.relation);
  return [
    feature(52, group, a.word, b.word),
    feature(53, group, a.word, b.tag),
    feature(54, group, a.tag, b.word),
    feature(55, group, a.tag, b.tag),
    pair,
    feature(56, pair, a.word),
    feature(57, pair, b.word),
    feature(58, pair, a.length, b.length),
    feature(59, pair, Math.sign(a.length - b.length), a.broadTag, b.broadTag),
    feature(60, pair, a.marks, b.marks),
    feature(61, pair, a.contentTag, b.contentTag),
    feature(62, pair, a.contentWord),
    feature(63, pair, b.contentWord),
    feature(64, pair, head.word, a.word),
    feature(65, pair, head.word, b.word),
    feature(66, pair, head.marks, a.tag, b.tag),
    feature(67, pair, a.frame, b.broadTag),
    feature(68, pair, a.broadTag, b.frame),
    feature(69, pair, a.word, b.word, head.relation),
    feature(80, pair, a.broadTag, b.broadTag),
    feature(81, pair, a.word, b.length),
    feature(82, pair, a.length, b.word),
  ];
}

/** Two words of one head's phrase, be one of them the head, with no third between them. */
export function neighbourFeatures(head: Traits, a: Traits, b: Traits): number[] {
  const pair = feature(70, head.broadTag, a === head ? 0 : a.relation, b === head ? 0 : b.relation);
  return [
    feature(71, pair, a.tag, b.tag),
    feature(72, pair, a.word, b.broadTag),
    feature(73, pair, a.broadTag, b.word),
    feature(74, pair, a.word, b.word),
    feature(75, pair, a.marks, b.marks),
  ];
}
