/** Where a text mentions the values of its plan. */
import { BoundedCache } from "../diagnostics/cache.ts";
import { plural } from "../english/words/plural.ts";
import { isFunctionWord } from "../english/guess/words.ts";
import { NUMBER_WORDS } from "../values/numbers.ts";
import { readValue } from "../values/value.ts";
import { type Example, unquoted } from "./corpus.ts";
import { type Respelling, respellingsIn } from "./quantities.ts";

export interface Mention extends Respelling {
  readonly value: string;
  /** The part of the value that it spells, as the value has it. */
  readonly part: string;
}

interface Token {
  /** What is left when case, accents and spelling are set aside. */
  readonly key: string;
  readonly start: number;
  readonly end: number;
}

/** A stretch of a value that a text may have in its place. */
interface Variant {
  readonly key: string;
  readonly part: string;
  readonly tokens: readonly Token[];
  /** 0 for all of it, 1 without a note, and 2 for some of its words. */
  readonly loss: number;
}

/** No longer value is looked for in part. */
const MOST_WORDS = 10;
/** What tells namesakes apart: "Mercury (planet)". After a number it would be a unit. */
export const NOTE: RegExp = /(?<!^[-+−]?[\d.,]+) \([^()]*\)$/;

function keyOf(word: string): string {
  const lower = word.toLowerCase();
  if (/^\d/.test(lower)) return lower.replace(/,(?=\d{3})|\.0+$/g, "");
  if (NUMBER_WORDS.includes(lower)) return String(NUMBER_WORDS.indexOf(lower));
  return lower === "&" ? "and" : lower.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("ı", "i")
    .replace(/(?<=.t)re(?=s?$)/, "er").replace(/(?<=...)our/, "or").replaceAll("z", "s");
}

function tokensIn(text: string): Token[] {
  return [...text.matchAll(/[\p{L}\p{M}]+|\d+(?:[.,]\d+)*|&/gu)]
    .map(({ 0: word, index }) => ({ key: keyOf(word), start: index, end: index + word.length }));
}

const variants = new BoundedCache<string, readonly Variant[]>(20_000);

function variantsOf(value: string): readonly Variant[] {
  const known = variants.get(value);
  if (known) return known;
  const variant = (part: string, loss: number, said: string = part): Variant => {
    const tokens = tokensIn(said);
    return { key: tokens.map(({ key }) => key).join(""), part, tokens, loss };
  };
  const whole = unquoted(value);
  const bare = whole.replace(NOTE, "");
  const words = bare.split(" ");
  const parts = words.length > MOST_WORDS || !/^\p{Lu}/u.test(bare) ? [] : words.slice(1)
    .flatMap((_, at) => [words.slice(0, at + 1), words.slice(at + 1)])
    .filter((some) => ![some[0], some.at(-1)!].some((word) => isFunctionWord(word.toLowerCase())))
    .map((some) => some.join(" ").replace(/[,:;]$/, ""))
    .filter((part) => /^\p{Lu}.*\p{L}{2}/u.test(part));
  const all = [
    variant(whole, 0),
    variant(bare, 1),
    .../\p{Ll}$/u.test(bare) ? [variant(bare, 1, plural(bare))] : [],
    .../\p{Ll}{3}s$/u.test(bare) ? [variant(bare, 1, bare.slice(0, -1))] : [],
    ...parts.map((part) => variant(part, 2)),
  ];
  return variants.set(
    value,
    all.filter(({ key }, at) => key !== "" && all.findIndex((one) => one.key === key) === at),
  );
}

/** A stretch takes in the signs that its value has at either end: "£20-25", "(UK)", "F.C.". */
function widened(text: string, start: number, end: number, part: string): Respelling {
  const [before] = /^[^\p{L}\d]*/u.exec(part)!;
  const [after] = /[^\p{L}\p{M}\d]*$/u.exec(part)!;
  const closes = text.startsWith(after, end) &&
    (after !== "." || / \P{Lu}|[,']/uy.test(text.slice(end + 1)));
  return {
    start: text.endsWith(before, start) ? start - before.length : start,
    end: closes ? end + after.length : end,
    mark: undefined,
  };
}

/** The mentions in an example's text, in order. The fullest and longest take a stretch first. */
export function mentionsIn({ text = "", statements }: Example): Mention[] {
  const values = new Set(
    statements.flatMap(({ predicate, values }) => predicate.isYesNo ? values[0] : values),
  );
  const tokens = tokensIn(text);
  const found: (Mention & { readonly loss: number })[] = [];
  const isOthers = ({ tokens }: Variant, own: string): boolean =>
    [...values].some((other) =>
      other !== own &&
      tokens.every(({ key }) => variantsOf(other)[0]?.tokens.some((one) => one.key === key))
    );
  for (const value of values) {
    const respelt = respellingsIn(text, readValue(unquoted(value)));
    for (const one of respelt ?? []) {
      found.push({ ...one, value, part: value, loss: one.mark?.startsWith("date(") ? 2 : 0 });
    }
    for (const variant of respelt?.length ? [] : variantsOf(value)) {
      const { key, part, loss } = variant;
      tokens.forEach(({ start }, from) => {
        let [done, at] = [0, from];
        while (at < tokens.length && done < key.length && key.startsWith(tokens[at].key, done)) {
          done += tokens[at++].key.length;
        }
        if (done < key.length) return;
        const said = text.slice(start, tokens[at - 1].end);
        // The code "A" is not the article, nor is "M" the end of "I'm".
        if (key.length < 3 && /\p{L}/u.test(key) && (said !== part || start === 0)) return;
        if (loss === 2 && (!/^\p{Lu}/u.test(said) || isOthers(variant, value))) return;
        // "The journal Mind" and "the Mind journal" both do without the note of "Mind (journal)".
        const own = said.includes("(") ? part : part.replace(NOTE, "");
        found.push({ ...widened(text, start, tokens[at - 1].end, part), value, part: own, loss });
      });
    }
  }
  const kept: Mention[] = [];
  const size = ({ start, end }: Respelling): number => end - start;
  for (const one of found.sort((a, b) => size(b) - size(a) || a.loss - b.loss)) {
    if (kept.every(({ start, end }) => one.end <= start || one.start >= end)) kept.push(one);
  }
  return kept.sort((a, b) => a.start - b.start);
}
