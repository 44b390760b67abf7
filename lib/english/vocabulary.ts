/** The open vocabulary: the words that could say a predicate, from its sort and its features. */
import { type Entry, keyOf, type Word } from "../ccg/grammar.ts";
import { BoundedCache, memoizeWeakly } from "../diagnostics/cache.ts";
import type { FlatForm, Nominal, Predication } from "../lf/flatten.ts";
import { featureOf, isReference, type Node } from "../lf/form.ts";
import { tagsOf } from "./parts_of_speech.ts";
import { JOINER } from "./write/spelling.ts";
import { article } from "./words/article.ts";
import { type Dialect, inflect, type Inflection } from "./words/inflect.ts";
import { countOf } from "../values/numbers.ts";
import { writtenEnglish } from "./written.ts";

const INFLECTED: ReadonlyMap<string, Inflection> = new Map([
  ["NNS", "plural"],
  ["TIMES", "plural"],
  ["NAMES", "plural"],
  ["VBZ", "third-singular"],
  ["VBD", "past"],
  ["VBN", "past-participle"],
  ["PASS", "past-participle"],
  ["VBG", "present-participle"],
  ["JJR", "comparative"],
  ["JJS", "superlative"],
]);
const NONE: readonly Word[] = [];
/** The loose marks that are named for what they do. */
const MARKS: ReadonlyMap<string, string> = new Map([
  ["hyphen", "-"],
  ["slash", "/"],
  ["open-quote", '"'],
  ["close-quote", '"'],
  ["open-single", "'"],
  ["close-single", "'"],
]);
const PERSONAL: ReadonlySet<string> = new Set(["I", "you", "he", "she", "it", "we", "they"]);
const MOST_LEMMAS = 8_000;
/** Families whose words are never open-class words of the same sort. */
const CLOSED: ReadonlyMap<string, string> = new Map([
  ["copula", "event"],
  ["pronoun", "thing"],
  ["specification", "place"],
]);
/** The relations that choose among a verb's frames, each a bit. */
const FRAME: readonly string[] = ["Arg1", "Arg2", "Prt", "Extent"];
/** An object of this many predications may follow the verb's modifiers. */
const HEAVY = 14;

function frameOf(relations: readonly { readonly name: string }[]): number {
  let frame = 0;
  for (const { name } of relations) {
    for (let bit = 0; bit < FRAME.length; bit++) if (FRAME[bit] === name) frame |= 1 << bit;
  }
  return frame;
}

/** What a predicate's listed words rule out. */
interface Listing {
  /** The sorts in which it is no open-class word. */
  readonly sorts: readonly (string | undefined)[];
  readonly asks: boolean;
}

const listingOf = memoizeWeakly((words: readonly Word[]): Listing => {
  const families = [...new Set(words.map(({ entry }) => entry.name))];
  const sorts = families.map((name) => CLOSED.get(name));
  return { sorts, asks: families.some((name) => name.startsWith("wh-")) };
});

/** A word that no longer asks for one feature of the form. */
function withoutFeature(word: Word, feature: string): Word {
  const meaning = word.entry.meaning.filter(({ name }) => name !== feature);
  const same = meaning.length === word.entry.meaning.length;
  return same ? word : { ...word, entry: { ...word.entry, meaning } };
}

function formOf(pred: string, tag: string, dialect: Dialect): string {
  if (/^(OPEN|CLOSE|CC)$/.test(tag) && MARKS.has(pred)) return MARKS.get(pred)!;
  if (pred === "bear" && tag === "PASS") return "born";
  if (tag === "NAMES" && countOf(pred) !== undefined) return pred;
  const kind = /^\p{Ll}/u.test(pred) || (tag === "NNS" && /^\p{Lu}{2,}$/u.test(pred))
    ? INFLECTED.get(tag)
    : undefined;
  const phrase = pred.replace(/(?<=[a-z])_(?=[A-Za-z])/g, " ");
  return kind ? inflect(kind, phrase, dialect) : phrase;
}

function isShifted({ entry }: Word): boolean {
  return entry.name === "shifted";
}

/** Whether a verb's object is a gap, or long enough to be put off. */
function mayShift({ node, predications }: Nominal, { nominals }: FlatForm): boolean {
  if (node.hint?.family === "shifted" || featureOf(node, "mood") === "int") return true;
  const object = predications.find(({ name, target }) => name === "Arg1" && target >= 0);
  if (!object || node.links.length < 2) return false;
  const { start, end } = nominals[object.target];
  return node.links.some((link) => link.rel === "Arg1" && isReference(link.node)) ||
    node.links.some(({ rel }) => rel === "FreeMod" || rel === "Conj" || rel === "Punct") ||
    (!node.hint && end - start >= HEAVY);
}

/** "An historic" and "a SQL" are the author's choice, while the next word is the author's too. */
function keepsArticle({ node: { hint }, parent }: Nominal, { nominals }: FlatForm): boolean {
  if (!hint || parent < 0) return false;
  const noun = nominals[parent].node;
  const isAuthors = (word: Node): boolean => word.hint?.source === hint.source;
  if (!isAuthors(noun) || !noun.links.every(({ node }) => isAuthors(node))) return false;
  const isNext = (word: Node): boolean => word.hint!.position === hint.position + 1;
  const next = isNext(noun) ? noun : noun.links.find(({ node }) => isNext(node))?.node;
  return next?.kind === "word" && article(next.hint!.form) !== hint.form;
}

/** "Is family friendly" takes a hyphen when a rule moves it before a noun. */
function isPreposedCompound({ node, rel, parent }: Nominal, { nominals }: FlatForm): boolean {
  if (node.hint?.family !== "compound-adjective" || rel !== "Mod") return false;
  const noun = nominals[parent];
  return noun.sort === "thing" && node.links.length === 1 &&
    noun.node.hint?.source !== node.hint.source;
}

/**
 * Makes the `wordsFor` of a dialect's lexicon. If it is `informal`, it offers contractions even
 * where the form does not ask for them.
 */
export function vocabulary(
  dialect: Dialect,
  informal: boolean = false,
): (predication: Predication, form: FlatForm) => readonly Word[] {
  const { byKey, open } = writtenEnglish();
  // Each list is by frame.
  const framed = new Map<string, (readonly Entry[])[]>();
  const known = new BoundedCache<string, Map<string, (readonly Word[])[]>>(MOST_LEMMAS);
  const unasked = new Map<string, readonly Word[]>();

  const entriesOf = (tag: string, frame: number): readonly Entry[] => {
    const byFrame = framed.get(tag) ?? framed.set(tag, []).get(tag)!;
    if (byFrame[frame]) return byFrame[frame];
    const exact = open(tag).filter(({ meaning }) => frameOf(meaning) === frame);
    // With no exact frame, glue is left to choose the nearest.
    return byFrame[frame] = exact.length > 0 && frame !== 8 ? exact : open(tag);
  };
  const wordsOf = (form: string, pred: string, tag: string, frame: number, literal: boolean) =>
    entriesOf(tag, frame).map((entry): Word => ({ form, pred, entry, cost: 0, literal, tag }));

  const inflected = (pred: string, tag: string, frame: number): readonly Word[] => {
    const byTag = known.get(pred) ?? known.set(pred, new Map());
    const byFrame = byTag.get(tag) ?? byTag.set(tag, []).get(tag)!;
    return byFrame[frame] ??= wordsOf(formOf(pred, tag, dialect), pred, tag, frame, false);
  };

  const listed = (key: string, { nominals }: FlatForm, at: number): readonly Word[] => {
    const words = byKey(key);
    if (words.length === 0) return words;
    // A personal pronoun has only one number, so a form need not give it.
    const unnumbered = PERSONAL.has(key) && !featureOf(nominals[at].node, "num");
    if (unnumbered || (informal && !PERSONAL.has(key))) {
      const free = (word: Word): Word => withoutFeature(word, unnumbered ? "num" : "contracted");
      return unasked.get(key) ?? unasked.set(key, words.map(free)).get(key)!;
    }
    const curly = featureOf(nominals[at].node, "contracted") &&
      nominals.some(({ node: { hint } }) => hint && /’/.test(hint.form + hint.after));
    return curly ? words.map((word) => ({ ...word, form: word.form.replace("'", "’") })) : words;
  };

  return (predication, form) => {
    if (predication.kind !== "pred") return listed(keyOf(predication), form, predication.nominal);
    const nominal = form.nominals[predication.nominal];
    const { kind, hint } = nominal.node;
    const pred = predication.value;
    const closed = kind === "literal" ? NONE : listed(pred, form, predication.nominal);
    if (pred === "a" && kind !== "literal" && keepsArticle(nominal, form)) {
      return closed.filter((word) => word.form === hint!.form)
        .map((word) => ({ ...word, literal: true }));
    }
    if (closed.length > 0) {
      const { sorts, asks } = listingOf(closed);
      const sort = nominal.sort || (PERSONAL.has(pred) ? "thing" : "");
      if (sorts.includes(sort) && !featureOf(nominal.node, "det")) return closed;
      if (asks && featureOf(form.nominals[0].node, "mood") === "int") return closed;
    }
    let words = closed;
    const frame = frameOf(nominal.predications);
    for (const tag of tagsOf(nominal, form, closed)) {
      const regular = kind === "literal"
        ? wordsOf(pred, pred, tag, frame, true)
        : inflected(pred, tag, frame);
      // An author's own spelling, such as "learnt", stands while the word keeps its form.
      // So does "USD" after a count, since nothing shows that it has a plural.
      const own = kind === "word" && hint !== undefined && hint.form !== regular[0].form &&
        (hint.tag === (tag === "PASS" ? "VBN" : tag) || (tag === "NNS" && /^\p{Lu}/u.test(pred)));
      const chosen = isPreposedCompound(nominal, form)
        ? wordsOf(`${JOINER}-${pred}`, pred, tag, frame, true)
          .filter(({ entry }) => entry.name === hint!.family)
        : own
        ? wordsOf(hint.form, pred, tag, frame, false)
        : regular;
      const apt = chosen.some(isShifted) && !mayShift(nominal, form)
        ? chosen.filter((word) => !isShifted(word))
        : chosen;
      words = words.length === 0 ? apt : words.concat(apt);
    }
    return words;
  };
}
