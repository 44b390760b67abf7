/** English sentences as lattices of words, for the parser. */
import type { Arc, Lattice, ReadingGrammar, Word } from "../../ccg/grammar.ts";
import { isCommonPlural, isRareCommonWord } from "./capitals.ts";
import { english } from "../grammar.ts";
import { isHolding } from "../possession.ts";
import { verbGapsIn } from "./gaps.ts";
import { type Token, tokenOf, windowAt } from "./neighbours.ts";
import { occasionalTags, preference } from "./preferences.ts";
import { isLargeAmount, isQuoted, tokensOf } from "./tokens.ts";
import { isTimeNoun } from "../words/classes.ts";
import type { Dialect } from "../words/inflect.ts";
import { isLikelyName } from "../words/names.ts";
import { isCommonWord, readings } from "../words/tags.ts";
import { MONTHS } from "../../values/dates.ts";
import { countOf } from "../../values/numbers.ts";
import { writtenEnglish } from "../written.ts";

/** Tags with their costs. */
export type Tags = readonly (readonly [string, number])[];

export interface ReadOptions {
  /** The tags of a token that stands for opaque text, such as a slot. */
  readonly opaque?: (token: string) => Tags | undefined;
  /** Whether some capitalised words are known to be a name. */
  readonly isName?: (text: string) => boolean;
}

/** Words over the tokens from `from` up to `to`. */
interface Stretch {
  readonly from: number;
  readonly to: number;
  readonly words: readonly Word[];
}

const NAME: Tags = [["NAME", 0], ["NAMES", 2.5], ["NN", 0.8], ["NNS", 2.8], ["JJ", 2]];
const NUMBER: Tags = [["CD", 0], ["NAME", 0.6], ["NAMES", 2.5], ["NN", 3]];
const CODE: Tags = [["NAME", 0.5], ["JJ", 0.6], ["NN", 1], ["CD", 1.5], ["RB", 3]];
const AMOUNT: Tags = [["NAME", 0], ["CD", 1.5]];
export const SCORE: Tags = [["CD", 0.3], ["NAME", 0.9], ["NN", 3], ["RB", 0]];
/** Readings that cost this much more than a token's best are not worth the parser's time. */
const MARGIN = 6.2;
const SPELLED_NUMBER =
  /^((thir|four|fif|six|seven|eigh|nine)teen|(twen|thir|for|fif|six|seven|eigh|nine)ty(-(one|two|three|four|five|six|seven|eight|nine))?)$/;
const QUOTED: Tags = [["NAME", 0], ["NAMES", 2.5], ["NN", 0.8], ["NNS", 2.8], ["JJ", 0.8]];
const STRAY: Tags = [["CLOSE", 0]];
const MONTH = `(${MONTHS.join("|")})`;
const DAY = "\\d\\d?(st|nd|rd|th)?";
const DATE = new RegExp(`^(${DAY} (of )?${MONTH}( \\d{4})?|${MONTH} ${DAY}(( ,)? \\d{4})?)$`);
const LONGEST = 5;
/** Commas that close nested asides may all be written as one, or left to a stop. */
const CLOSERS = 2;
/** What it costs to read on past a place where a verb seems to be left out. */
const UNFILLED_GAP = 1.5;

function tagged(
  form: string,
  pred: string,
  tags: Tags,
  literal: boolean,
  extra: number = 0,
): Word[] {
  const { open, lists } = writtenEnglish();
  return tags.flatMap(([tag, cost]) =>
    [tag, ...tag === "VB" ? ["VBP"] : tag === "VBN" ? ["PASS"] : []].flatMap((each) =>
      open(each).map((entry): Word => {
        const discount = lists.get(entry.name)?.has(pred) ? 0.85 * entry.cost : 0;
        return {
          form,
          pred,
          entry,
          cost: cost + extra - discount,
          literal,
          tag: each === "PASS" ? tag : each,
        };
      })
    )
  );
}

function costOf({ entry, cost }: Word): number {
  // Punctuation has few readings, and the dearest of them end fragments.
  return entry.category.target.type === "sent" ? 0 : entry.cost + cost;
}

function isParticiple(token: string): boolean {
  return /^\p{Ll}/u.test(token) &&
    readings(token).some(({ tag, cost }) => tag === "VBN" && cost <= 1);
}

/** A participle before a preposition is a verb, as in "is known as", sooner than an adjective. */
function ordinaryWords(form: string, extra: number, next: string = ""): Word[] {
  const { byForm, lists } = writtenEnglish();
  const listed = byForm(form.replace("’", form.length > 2 ? "'" : "’"))
    .concat(form === "’s" ? byForm("'s").filter(({ entry }) => entry.name !== "possessive") : [])
    .filter(({ pred }) => pred !== "close")
    .map((word) => ({ ...word, form, cost: word.cost + extra }));
  const adverb = form.endsWith("ly") &&
    !listed.some(({ entry }) => entry.category.target.type === "adv");
  if (listed.length > 0 && !lists.get("ambiguous")!.has(form) && !adverb) return listed;
  const verb = /^(ha(s|d|ve|ving)|do|does|did)$/.test(form);
  const all = readings(form);
  const passive = all.find(({ tag }) => tag === "VBN");
  const governs = byForm(next).some(({ entry }) => entry.name === "preposition");
  // "Has scored" and "does it" are likelier to hold an auxiliary than a main verb.
  const helping = verb && (form[0] === "d" || (next !== "" && isParticiple(next)));
  if (helping) extra += 1.2;
  return listed.concat(
    all.flatMap(({ lemma, tag, cost }) => {
      if (verb && !tag.startsWith("V") || lemma === "be") return [];
      if (verb && tag === "VBN" && form !== "had") return [];
      if (tag === "JJ" && passive && governs) cost = Math.max(cost, passive.cost + 1);
      const timely = tag.startsWith("NN") && isTimeNoun(lemma)
        ? (tag === "NN" ? "TIME" : "TIMES")
        : tag;
      return tagged(
        form,
        lemma,
        [[timely, cost]],
        false,
        extra + (listed.length > 0 && !verb && !adverb ? 1.2 : 0),
      );
    }),
  );
}

function wordsOf(
  token: string,
  first: boolean,
  next: string | undefined,
  { opaque, isName }: ReadOptions,
): Word[] {
  const { forms, byForm } = writtenEnglish();
  const tags = isQuoted(token) ? QUOTED : opaque?.(token);
  if (tags) return tagged(token, token, tags, true);
  if (token === ",") return [...ordinaryWords(token, 0), ...tagged(token, token, STRAY, false)];
  if (/^\p{Ll}*’\p{Ll}+$/u.test(token)) return ordinaryWords(token, 0);
  if (
    countOf(token) !== undefined && !/^\p{Lu}/u.test(token) || SPELLED_NUMBER.test(token) ||
    /^[-+]?\p{Sc}?\d[\d.,:/–-]*([%kKmM]|bn)?$/u.test(token) || isLargeAmount(token)
  ) {
    return tagged(
      token,
      token,
      /\p{Sc}|%$/u.test(token)
        ? AMOUNT
        : /^(\d\d?\d?[-–]\d\d?\d?|24\/7)$/.test(token)
        ? SCORE
        : NUMBER,
      false,
    );
  }
  if (/^\p{Ll}[\p{Ll}\p{M}'’-]*$/u.test(token) || forms.has(token)) {
    return ordinaryWords(token, 0, next);
  }
  if (/^[\p{Sc}%]$/u.test(token)) return tagged(token, token, [["NN", 0]], true);
  if (!/^\p{Lu}/u.test(token)) {
    return /[\p{L}\p{N}]/u.test(token) ? tagged(token, token, CODE, token.includes("_")) : [];
  }
  if (/^\p{Lu}{2,}s$/u.test(token)) {
    return tagged(token, token.slice(0, -1), [["NNS", 0]], false);
  }
  const lower = token.toLowerCase();
  const plain = /^.[\p{Ll}\p{M}'’-]*$/u.test(token);
  const name = (extra: number): Word[] =>
    tagged(token, token, isTimeNoun(token) ? [...NAME, ["TIME", 0.5]] : NAME, false, extra);
  if (!first || !plain || isName?.(token) || isTimeNoun(token)) return name(0);
  if (countOf(lower) !== undefined || SPELLED_NUMBER.test(lower)) {
    return tagged(lower, lower, NUMBER, false);
  }
  if (isLikelyName(lower)) return [...name(0), ...ordinaryWords(lower, 1)];
  if (byForm(lower).length > 0 || isCommonPlural(lower)) {
    return [...ordinaryWords(lower, 0), ...name(6)];
  }
  return isCommonWord(lower) || isRareCommonWord(lower)
    ? [...ordinaryWords(lower, 0), ...name(2.2)]
    : [...name(0), ...ordinaryWords(lower, 3)];
}

/** Runs of capitalised words, with the small words that names hold, as single names. */
function namesOf(
  tokens: readonly string[],
  start: number,
  { opaque, isName }: ReadOptions,
): Stretch[] {
  const capital = (at: number): boolean =>
    /^\p{Lu}\S*$/u.test(tokens[at] ?? "") && tokens[at] !== "I" && !opaque?.(tokens[at]);
  const inner = (at: number): boolean =>
    /^(of|de|del|della|da|du|la|le|van|von|der|al|bin|upon|&|the|['’]s|\d+)$/.test(tokens[at]);
  const stretches: Stretch[] = [];
  for (let from = 0; from < tokens.length; from++) {
    if (!capital(from)) continue;
    const opening = tokens[from].toLowerCase();
    const functional = from === start &&
      (writtenEnglish().forms.has(opening) || isTimeNoun(tokens[from]) ||
        (isCommonWord(opening) &&
          readings(opening).some(({ tag, cost }) => tag === "RB" && cost === 0)));
    let doubt = functional ? 4 : from > start && capital(from - 1) ? 1 : 0;
    for (let to = from + 2; to <= Math.min(tokens.length, from + 12); to++) {
      const last = to - 1;
      const closing = /^(\d+|['’]s)$/.test(tokens[last]);
      if (!capital(last) && !inner(last)) break;
      if (/^(the|['’]s)$/.test(tokens[last])) doubt += 1.5;
      // "GB of RAM"
      if (tokens[last] === "of" && /\p{Lu}{2}/u.test(tokens[last - 1])) doubt += 2;
      if (tokens[last] === "of" && last === start + 1 && isHolding(opening.replace(/s$/, ""))) {
        doubt += opening.endsWith("s") ? 4 : 0;
      }
      if (!capital(last) && !closing) continue;
      const text = tokens.slice(from, to).join(" ").replace(/ (?=['’]s\b)/g, "");
      const cost = isName?.(text) ? -1 : doubt + (capital(to) ? 1 : 0);
      stretches.push({ from, to, words: tagged(text, text, NAME, true, cost) });
    }
  }
  return stretches;
}

/** The lattice of a sentence. One with no final stop is read as if it had one. */
export function readEnglish(sentence: string, options: ReadOptions = {}): Lattice {
  const { byForm } = writtenEnglish();
  const tokens = tokensOf(sentence);
  // A comma or final stop inside a closing quotation mark belongs to the sentence outside.
  const late = new Set<number>();
  let quoting = false;
  tokens.forEach((token, at) => {
    if (!/^["“”]$/.test(token) || (quoting = !quoting)) return;
    if (tokens[at - 1] !== "," && (tokens[at - 1] !== "." || at + 1 < tokens.length)) return;
    [tokens[at - 1], tokens[at]] = [token, tokens[at - 1]];
    late.add(at - 1);
  });
  if (!/^[.?!,]$/.test(tokens.at(-1) ?? "")) tokens.push(".");
  const start = tokens.findIndex((token) => !/^([("“‘']|[＊＿｀]+)$/.test(token));
  const readToken = (token: string, at: number): Token => {
    const words = wordsOf(token, at === start, tokens[at + 1], options).filter((word) =>
      word.entry.name !== "marker" || word.pred.endsWith("-late") === late.has(at)
    );
    const text = at === start && token !== "I" ? token.toLowerCase() : token;
    return tokenOf(text, words, options.opaque?.(token) !== undefined);
  };
  const read = tokens.map(readToken);
  // From where each gap ends, the token at which it starts.
  const gaps = new Map<number, number>();
  let added = 0;
  for (const { at, tokens: silent } of verbGapsIn(read)) {
    const words = silent.map((token, i) => {
      const all = wordsOf(token, false, silent[i + 1] ?? tokens[at + added], options);
      return tokenOf(
        token,
        i > 0 ? all : all.filter(({ entry }) => entry.name === "verb-gap"),
        false,
      );
    });
    tokens.splice(at + added, 0, ...silent);
    read.splice(at + added, 0, ...words);
    gaps.set(at + added + silent.length, at + added);
    added += silent.length;
  }
  const lowered = read.map(({ text }) => text);
  const stretches: Stretch[] = [
    ...read.map(({ text, words }, from) => {
      const near = windowAt(read, from);
      const all = [
        ...words.map((word) => ({ ...word, cost: word.cost + preference(word, near) })),
        // The form keeps no trace of these tags, since the realizer has its own ways to the words.
        ...tagged(text, text, occasionalTags(near), false).map((word) => ({
          ...word,
          tag: undefined,
        })),
      ];
      return { from, to: from + 1, words: all };
    }),
    ...namesOf(tokens, start, options),
  ];
  for (let from = 0; from < tokens.length; from++) {
    for (let to = from + 2; to <= Math.min(tokens.length, from + LONGEST + 1); to++) {
      stretches.push({ from, to, words: byForm(lowered.slice(from, to).join(" ")) });
      const text = tokens.slice(from, to).join(" ");
      if (!DATE.test(text)) continue;
      const date = text.replace(" ,", ",");
      stretches.push({ from, to, words: tagged(date, date, [["NAME", 0], ["NN", 1]], true) });
    }
  }

  // Before each mark come extra points, joined by closing commas that nobody wrote.
  const commas = tokens.map((token, at) =>
    /^[,.;:?!)]$/.test(token) && tokens.lastIndexOf(",", at - 1) >= 0
  );
  const points = [0];
  for (const closable of commas) points.push(points.at(-1)! + 1 + (closable ? CLOSERS : 0));
  const closer = byForm(",").find(({ pred }) => pred === "close")!;
  const arcs: Arc[] = [];
  for (const { from, to, words } of stretches) {
    const entrances = commas[from] ? CLOSERS : 0;
    const all = tokens[from] === "," && to === from + 1 ? [...words, closer] : words;
    const most = Math.min(...words.map(costOf)) + MARGIN;
    for (let i = 0; i <= entrances; i++) {
      for (const word of all) {
        if (costOf(word) > most) continue;
        arcs.push({ from: points[from] + i, to: points[to], word, position: from });
        if (!gaps.has(from)) continue;
        const unfilled = { ...word, cost: word.cost + UNFILLED_GAP };
        arcs.push({
          from: points[gaps.get(from)!],
          to: points[to],
          word: unfilled,
          position: from,
        });
      }
    }
  }
  commas.forEach((closable, at) => {
    for (let i = 0; closable && i < CLOSERS; i++) {
      arcs.push({
        from: points[at] + i,
        to: points[at] + i + 1,
        word: { ...closer, cost: 0.05 },
        position: at,
      });
    }
  });
  const unknown = tokens.filter((_, at) =>
    !stretches.some(({ from, to, words }) => from <= at && at < to && words.length > 0)
  );
  return { arcs, end: points.at(-1)!, tokens: lowered, unknown };
}

const readers: Partial<Record<Dialect, ReadingGrammar>> = {};

/** English in both directions. */
export function readingEnglish(dialect: Dialect = "american"): ReadingGrammar {
  return readers[dialect] ??= { ...english(dialect), read: readEnglish };
}
