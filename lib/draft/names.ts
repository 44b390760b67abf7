/** How people write each value: with "the", in lower case, or without its note. */
import { groupBy } from "../diagnostics/grouping.ts";
import { takesArticle } from "../english/guess/subjects.ts";
import { takesCommonWords } from "../english/guess/wordings.ts";
import { costAs, isAdjectival, isFunctionWord, isPreposition } from "../english/guess/words.ts";
import { mayBeMassNoun, numberOfPhrase } from "../english/words/countability.ts";
import { isAlsoName, nounClasses } from "../english/words/lexicon.ts";
import { isCommonWord } from "../english/words/tags.ts";
import { namerOf } from "../plan/names.ts";
import { readValue } from "../values/value.ts";
import { type Corpus, type Predicate, shareOf, tally, unquoted } from "./corpus.ts";
import { type Mention, NOTE } from "./mentions.ts";
import type { Reading } from "./reading.ts";

/** One mention of a value. What its place in the sentence does not show is undefined. */
interface Use {
  readonly value: string;
  readonly part: string;
  readonly first: boolean;
  readonly article: boolean | undefined;
  readonly indefinite: boolean;
  readonly lower: boolean | undefined;
}

/** A pattern is kept if so many values bear it out, and so large a share of those that it fits. */
const PATTERN = { support: 4, precision: 0.8 } as const;
/** What the grammar expects needs only this share of the uses. */
const SLIPS = 0.1;
const MEASURE = /^"?([-+−]?\d[\d.,]*)"? ?\(([^()]+)\)$/;

function useOf(text: string, mention: Mention, all: readonly Mention[]): Use {
  const { value, part, start, end } = mention;
  const before = /(\S*)\s*$/.exec(text.slice(Math.max(0, start - 30), start))![1].toLowerCase();
  const after = /^ (\p{L}+)/u.exec(text.slice(end, end + 30))?.[1].toLowerCase();
  const modifies = after !== undefined && !isFunctionWord(after) && !isPreposition(after) &&
    costAs(after, /^NN$/) < Math.min(1, costAs(after, /^VB[ZDN]$/));
  const bare = /^$|[.,;:]$|^(is|was|are|and|has|called|an?)$/.test(before) || isPreposition(before);
  const said = text.slice(start, end);
  return {
    value,
    part,
    first: all.find((one) => one.value === value) === mention,
    article: modifies || (NOTE.test(value) && part !== value && said.length > part.length + 2) ||
        !(bare || before === "the")
      ? undefined
      : before === "the",
    indefinite: !modifies && /^an?$/.test(before),
    lower: /^$|[.?!]$/.test(before) ? undefined : said === said.toLowerCase(),
  };
}

/** What more than `least` of some uses show; undefined if none shows anything. */
function majority(
  votes: readonly (boolean | undefined)[],
  least: number = 0.5,
): boolean | undefined {
  const cast = votes.filter((vote) => vote !== undefined);
  return cast.length === 0 ? undefined : shareOf(cast, Boolean) > least;
}

/** Whether a value is a common noun that cannot stand with no article. */
function isCountNoun(value: string): boolean {
  const noun = value.slice(value.lastIndexOf(" ") + 1);
  return /^[\p{Ll} ]+$/u.test(value) &&
    (nounClasses(noun).length > 0 || costAs(noun, /^NN$/) < 1) && !isAdjectival(value) &&
    numberOfPhrase(value) === "one" && !mayBeMassNoun(value);
}

/** "Fast food" has its capital as a label does, where a name would have two. */
function isSentenceCase(value: string): boolean {
  const first = value.split(" ")[0];
  return /^\p{Lu}\p{Ll}+( \p{Ll}+)+$/u.test(value) && isPlainWords(value) &&
    !isAlsoName(first.toLowerCase()) && !/(ish|ese|an|ench)$/.test(first);
}

/** A label as running text, with nothing lost: "12 (kg)" is "12 kg". */
function tidied(value: string): string {
  return unquoted(value).replace(MEASURE, "$1 $2").replace(
    /^[a-z]+(_[a-z]+)+$/,
    (code) =>
      code.split("_").every((word) => isCommonWord(word) || isFunctionWord(word))
        ? code.replaceAll("_", " ")
        : code,
  );
}

function isPlainWords(value: string): boolean {
  return /^\p{Lu}\p{Ll}[\p{Ll} ,-]*$|^\p{Lu}\p{Ll}+( \p{Lu}\p{Ll}+)?$/u.test(value) &&
    value.toLowerCase().split(/[ ,-]+/).every((word) => isCommonWord(word) || isFunctionWord(word));
}

/** Whether a part of a value is a name by itself: "Irlam Town" of "Irlam Town F.C.", but not "Puerto". */
function isWhole(part: string, value: string): boolean {
  const rest = value.replace(NOTE, "").slice(part.length);
  // A place may lose its region, but a list must not lose its end.
  const placed = !part.includes(",") && /^(, \p{Lu}[^,]*){1,2}$/u.test(rest);
  return value.startsWith(part) &&
    (placed || /^ of /.test(rest) || /^( (\p{Ll}+|[\p{Lu}.]+))*$/u.test(rest));
}

/** The rewritings that a value and its name are an instance of. */
function patternsOf(value: string): [string, string][] {
  const words = value.split(" ");
  const [first, last] = [words[0], words.at(-1)!];
  if (/[{}]/.test(value) || words.length < 2) return [];
  if (NOTE.test(value)) return [["{name} ({note})", "{name}"]];
  return [
    [`{name} ${last}`, "{name}"],
    [`{name} ${last}`, `the {name} ${last}`],
    ...words[1] === "of"
      ? [[`${first} of {name}`, `the ${first} of {name}`] as [string, string]]
      : [],
  ];
}

function namer(names: Iterable<readonly [string, string]>): (value: string) => string {
  return namerOf(new Map(names), (message) => new Error(message));
}

export class Names {
  readonly #uses: ReadonlyMap<string, readonly Use[]>;
  readonly #corpus: Corpus;

  constructor(corpus: Corpus, { mentions }: Reading) {
    this.#corpus = corpus;
    this.#uses = groupBy(
      [...mentions].flatMap(([{ text }, all]) => all.map((one) => useOf(text!, one, all))),
      ({ value }) => value,
    );
  }

  /** With `part`, only the mentions of that part count. */
  #vote(value: string, trait: "article" | "lower", part?: string): boolean | undefined {
    const uses = this.#uses.get(value)?.filter((use) =>
      part === undefined || tidied(use.part) === part
    );
    const votes = uses?.map((use) => use[trait]) ?? [];
    // Against the grammar, "in riverside" and "serves Fast food" are slips, however many make them.
    const expected = trait === "lower"
      ? isSentenceCase(value)
      : isCountNoun(value) && shareOf(uses ?? [], ({ indefinite }) => indefinite) < SLIPS;
    return majority(votes, expected ? SLIPS : 0.5);
  }

  /** One text may have "the Zizzi" by a slip, so a name needs two, or the form of one that takes "the". */
  #takesArticle(value: string, part: string, written: string): boolean {
    const articled = this.#uses.get(value)?.filter((use) => use.article).length ?? 0;
    const vote = this.#vote(value, "article", part);
    return vote === undefined || (vote && articled === 1 && /^\p{Lu}\S*$/u.test(written))
      ? takesArticle(written)
      : vote;
  }

  /** Whether nearly all the values of a slot take "the", so that its wordings should have it. */
  isArticled(predicate: Predicate, at: number): boolean {
    const votes = predicate.valuesAt(at).filter((value) => !/^the /i.test(value))
      .flatMap((value) => this.#vote(value, "article") ?? []);
    return votes.length > 1 && shareOf(votes, Boolean) >= 0.9 &&
      (at === 0 || predicate.isCategorical) &&
      predicate.valuesAt(at).length >= (at === 0 ? 3 : 2);
  }

  /** A later mention that is shorter than the first, where the texts agree on one. */
  shortOf(value: string, name: string, person: boolean | undefined): string | undefined {
    const later = this.#uses.get(value)?.filter(({ first }) => !first) ?? [];
    const [[part, count] = ["", 0]] = tally(later, (use) => use.part);
    // "The Museum" is a description, and the "Ohio" of "Akron, Ohio" is another place.
    const own = name.startsWith(`${part} `) || name.startsWith(`${part},`) ||
      (person && name.endsWith(` ${part}`));
    const proper = !isCommonWord(part.toLowerCase()) &&
      later.every((use) => use.part !== part || !use.article);
    return count > 1 && count > later.length / 2 && own && proper ? part : undefined;
  }

  /** The part of a value that most texts first call it by, unless another value could be meant. */
  #partOf(value: string, owners: ReadonlyMap<string, readonly string[]>): string {
    const first = this.#uses.get(value)?.filter((use) => use.first) ?? [];
    const [[part, count] = [value, 0]] = tally(first, (use) => use.part);
    const noted = part === unquoted(value).replace(NOTE, "");
    const digits = (text: string): string => text.replace(/\D/g, "");
    const safe = noted ||
      (count > 2 && count > 0.6 * first.length && !owners.has(part) &&
        digits(part) === digits(value) && isWhole(part, unquoted(value)));
    return safe && !MEASURE.test(value) ? tidied(part) : tidied(value);
  }

  /** The `names` of a domain, for the values of some facts. `known` is how its base writes a value. */
  table(predicates: readonly Predicate[], known?: (value: string) => string): Map<string, string> {
    const slots = predicates.filter(({ isYesNo }) => !isYesNo).flatMap((predicate) =>
      Array.from({ length: predicate.arity }, (_, at) => {
        const values = predicate.valuesAt(at).filter((value) =>
          value !== tidied(value) || readValue(value).type === "text"
        );
        const lower = majority(values.map((value) => this.#vote(value, "lower"))) ??
          (at > 0 && takesCommonWords(predicate.header));
        const articled = this.isArticled(predicate, at);
        // The language is "French", and not "French language".
        const head = at > 0
          ? ` ${predicate.header.words.at(-1)?.toLowerCase().replace(/s$/, "")}`
          : "\n";
        return values.map((value) => ({
          value,
          lower,
          articled,
          redundant: /^\p{Lu}\S+ \S+$/u.test(value) && value.endsWith(head) &&
            isAdjectival(value.split(" ")[0]),
        }));
      }).flat()
    );
    const owners = groupBy(
      this.#corpus.predicates.flatMap(({ arity }, at, all) =>
        arity > 0 ? [...all[at].valuesAt(0), ...all[at].valuesAt(arity - 1)] : []
      ),
      unquoted,
    );
    const wanted = new Map<string, string>();
    for (const [value, own] of groupBy(slots, (slot) => slot.value)) {
      const seen = this.#uses.has(value);
      const start = seen
        ? this.#partOf(value, owners)
        : own.some((slot) => slot.redundant)
        ? value.split(" ")[0]
        : tidied(known?.(value) ?? value);
      const lower = this.#vote(value, "lower") ??
        (own.every((slot) => slot.lower) && isPlainWords(start));
      const part = lower && !/\p{Lu}{2}|\d/u.test(start) ? start.toLowerCase() : start;
      const article = this.#takesArticle(value, start, part) &&
        !isAdjectival(part) &&
        !/^(the|an?) |^\d+ /i.test(part) && !own.every((slot) => slot.articled);
      wanted.set(value, article ? `the ${part}` : part);
    }
    const patterns = this.#patterns(wanted, known);
    const rewritten = namer(patterns);
    const names = new Map(patterns);
    for (const [value, name] of wanted) {
      // A base keeps what it says, and a value that no text has takes what the patterns give.
      if (known && known(value) !== value && (this.#uses.has(value) || known(value) === name)) {
        continue;
      }
      const usual = rewritten(known?.(value) ?? value);
      if (
        name !== usual &&
        (this.#uses.has(value) || usual === tidied(value) || usual === value || known)
      ) {
        if (!/[{}]/.test(value)) names.set(value, name);
      }
    }
    return names;
  }

  #patterns(
    wanted: ReadonlyMap<string, string>,
    known?: (value: string) => string,
  ): [string, string][] {
    const values = [...wanted.keys()].map((value) => known?.(value) ?? value);
    const fixed: [string, string][] = [['"{text}"', "{text}"], [
      "{n:number} ({unit})",
      "{n} {unit}",
    ]];
    const used = fixed.filter((one) => values.some((value) => namer([one])(value) !== value));
    const trials = [...wanted].filter(([value]) => this.#uses.has(value) && !MEASURE.test(value))
      .flatMap(([value, name]) =>
        patternsOf(unquoted(value)).map((pattern) => {
          const made = namer([pattern])(unquoted(value));
          const bare = (text: string): string =>
            made.startsWith("the ") ? text : text.replace(/^the /, "").toLowerCase();
          return { pattern, right: bare(made) === bare(name) };
        })
      );
    const found = [...groupBy(trials, ({ pattern }) => pattern.join("\n")).values()].filter((all) =>
      all.filter(({ right }) => right).length >=
        Math.max(PATTERN.support, PATTERN.precision * all.length)
    ).map(([{ pattern }]) => pattern);
    return [
      ...used,
      ...found.sort((a, b) => Number(b[0].endsWith(")")) - Number(a[0].endsWith(")"))),
    ];
  }
}
