/** Whether one text is evidence enough for a wording. It is only if the parse could hardly have been wrong. */
import { costAs, isPreposition, tagOf } from "../english/guess/words.ts";
import { featureOf } from "../lf/form.ts";
import { mark, MOST_SLOTS } from "../lexicalize/wording.ts";
import type { Sighting } from "./sightings.ts";

/** It stands for each value that is not the fact's own. */
const OTHER = mark(MOST_SLOTS - 1);
/** Another fact's phrase may stand inside a wording with so many words: "was founded in 1990 by". */
const MOST_BETWEEN = 4;

/** Articles aside, since a value may bring its own. */
function wordsIn(text: string): string[] {
  return (text.toLowerCase().match(/\p{Co}|[\p{L}\d]+/gu) ?? []).filter((word) =>
    !/^(an?|the)$/.test(word)
  );
}

/** The words of the sentence, with a mark for each value. */
function writtenIn({ sentence, statement: { values, example } }: Sighting): string[] {
  const mentions = new Set(sentence.sites.flatMap(({ mention }) => mention ?? []));
  const spellings = [...mentions].map(({ start, end, value }) => ({
    said: example.text!.slice(start, end),
    slot: values.includes(value) ? mark(values.indexOf(value)) : OTHER,
  })).sort((a, b) => b.said.length - a.said.length);
  return wordsIn(
    spellings.reduce((text, { said, slot }) => text.replace(said, ` ${slot} `), sentence.text),
  );
}

/** Whether a wording can do without some words: "lovely", or "in 1990". */
function isSpare(words: readonly string[]): boolean {
  return words.includes(OTHER)
    ? words.length <= MOST_BETWEEN
    : words.every((word) =>
      (costAs(word, /^(JJ|RB)/) < 1 && !isPreposition(word)) || /^(also|now|still|just)$/.test(word)
    );
}

function follows(wanted: readonly string[], written: readonly string[], from: number): boolean {
  if (wanted.length === 0) return true;
  const isNext = (word: string): boolean =>
    word === wanted[0] || (wanted[0] === mark(0) && /^(it|him|her|them)$/.test(word));
  return written.some((word, at) =>
    at >= from && isNext(word) && (from === 0 || isSpare(written.slice(from, at))) &&
    follows(wanted.slice(1), written, at + 1)
  );
}

/** In "is cheap and rated 4", and "serves tea, kids friendly", the last is no verb with a tense. */
function isDoubtfulVerb({ form, sentence, target }: Sighting): boolean {
  const { hint } = form;
  const site = sentence.sites.find(({ node }) => node.hint?.position === hint?.position);
  if (!hint?.tag || !site?.conjunction || featureOf(form, "voice")) return false;
  return hint.tag === "VBD"
    ? costAs(hint.form, /^VBN$/) < 1 && /\b(is|are)\b/.test(sentence.text)
    : tagOf(hint.form) === "NNS" && !target.mention;
}

/** The text has the wording's words, in their forms and their order, but for its subject and a plain "is" or "has". */
export function isVerbatim(sighting: Sighting): boolean {
  const opening = new RegExp(`^${mark(0)}('s)? ((is|was|has) (not )?)?`);
  const wanted = wordsIn(sighting.text.replace(opening, ""));
  return !isDoubtfulVerb(sighting) && follows(wanted, writtenIn(sighting), 0);
}
