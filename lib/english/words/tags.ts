/** The open-class readings of a word form. Only the parser needs this, and its large table. */
import { inflect, type Inflection, irregularDegrees, strongVerbs } from "./inflect.ts";
import { isPluralOnly } from "./plural.ts";
import { codedTable } from "./table.ts";
import { TAGGED } from "./tags_data.ts";

export type Tag = "NN" | "NNS" | "VB" | "VBZ" | "VBD" | "VBN" | "VBG" | "JJ" | "JJR" | "JJS" | "RB";

export interface Reading {
  readonly lemma: string;
  readonly tag: Tag;
  /** 0 for the commonest reading. */
  readonly cost: number;
}

/** Each inflected tag: its letter in the table, its lemma's letter, and how it is formed. */
const INFLECTED: readonly (readonly [Tag, string, string, Inflection])[] = [
  ["NNS", "S", "N", "plural"],
  ["VBZ", "Z", "V", "third-singular"],
  ["VBD", "D", "V", "past"],
  ["VBN", "P", "V", "past-participle"],
  ["VBG", "G", "V", "present-participle"],
  ["JJR", "C", "J", "comparative"],
  ["JJS", "T", "J", "superlative"],
];
const PLAIN: readonly (readonly [Tag, string])[] = [["NN", "N"], ["VB", "V"], ["JJ", "J"], [
  "RB",
  "R",
]];
const ENDINGS =
  "s, es, ies,y ves,f ves,fe ses,sis men,man people,person ren, eet,oot eeth,ooth ice,ouse eese,oose a,um a,on i,us ae,a ices,ex ices,ix ed,e ed, ied,y cked,c ing, ing,e ying,ie cking,c er, er,e ier,y est, est,e iest,y"
    .split(" ").map((pair) => pair.split(","));

const codesOf = codedTable(TAGGED, "n");

function costIn(codes: string, letter: string): number | undefined {
  if (codes.includes(letter)) return Math.min(1.5, 0.5 * codes.indexOf(letter));
  return codes.includes(letter.toLowerCase()) ? (/[A-Z]/.test(codes) ? 2 : 0.5) : undefined;
}

function stemsOf(word: string): string[] {
  const stems = ENDINGS.filter(([ending]) => word.endsWith(ending)).map(([ending, stem]) =>
    word.slice(0, -ending.length) + stem
  );
  const single = /^(.*(.))\2(ed|ing|er|est|es)$/.exec(word)?.[1];
  for (const table of [strongVerbs(), irregularDegrees()]) {
    for (const [lemma, forms] of table) if (forms.includes(word)) stems.push(lemma);
  }
  return [...new Set([...word === "has" ? ["have"] : [], ...stems, ...single ? [single] : []])]
    .filter((stem) => stem.length > 1);
}

function formsFrom(stem: string, kind: Inflection, word: string): boolean {
  return inflect(kind, stem) === word || inflect(kind, stem, "british") === word;
}

function listedReadings(word: string): Reading[] {
  const codes = codesOf(word);
  const found: Reading[] = PLAIN.flatMap(([tag, letter]) => {
    const cost = costIn(codes, letter);
    return cost === undefined ? [] : [{ lemma: word, tag, cost }];
  });
  const stems = stemsOf(word);
  for (const [tag, letter, base, kind] of INFLECTED) {
    const listed = costIn(codes, letter);
    // The table also has rare verbs such as "coste" and "singe".
    const strong = (lemma: string): number => Number(tag === "VBG" && strongVerbs().has(lemma));
    const options = stems.flatMap((lemma) => {
      const cost = costIn(codesOf(lemma), base);
      return cost !== undefined && formsFrom(lemma, kind, word) ? [{ lemma, tag, cost }] : [];
    }).sort((a, b) => strong(b.lemma) - strong(a.lemma) || a.cost - b.cost);
    // A form that the rules do not give, such as "learnt" or "born", keeps its spelling as a hint.
    const variant = word === "born"
      ? "bear"
      : stems.find((stem) => costIn(codesOf(stem), base) !== undefined);
    const lemma = options[0]?.lemma ?? (listed === undefined ? undefined : variant ?? word);
    if (lemma === undefined) continue;
    // The table has "come" as a past tense, from texts that misuse it.
    if (tag === "VBD" && options.length === 0 && strongVerbs().has(word)) continue;
    const cost = listed ?? options[0].cost + (/[A-Z]/.test(codes) ? 1 : 0);
    // "Comes" is no likelier a noun than "come" is.
    const floor = tag === "NNS" && codes.startsWith("Z") ? options[0]?.cost ?? 0 : 0;
    found.push({ lemma, tag, cost: Math.max(cost, floor) });
  }
  if (isPluralOnly(word) && !found.some(({ tag }) => tag === "NNS")) {
    found.push({ lemma: word, tag: "NNS", cost: 0 });
  }
  for (const [tag, , , kind] of INFLECTED.slice(2, 4)) {
    const unchanged = /v/i.test(codes) && !found.some((one) => one.tag === tag) &&
      inflect(kind, word) === word;
    if (unchanged) found.push({ lemma: word, tag, cost: 1.5 });
  }
  return found;
}

function guessedReadings(word: string): Reading[] {
  const stems = word.endsWith("ous") ? [] : stemsOf(word);
  const inflected = INFLECTED.slice(0, 5).flatMap(([tag, , , kind]): Reading[] => {
    const fitting = stems.filter((stem) => formsFrom(stem, kind, word));
    const lemma = fitting.find((stem) => /(at|i[sz]|[^aeiou]l|[cguv])e$/.test(stem)) ??
      fitting.sort((a, b) => a.length - b.length)[0];
    return lemma
      ? [{
        lemma: tag === "NNS" || tag === "VBZ" ? fitting[0] : lemma,
        tag,
        cost: tag === "NNS" ? 0.3 : 0.8,
      }]
      : [];
  });
  const adjective = /(ous|ive|able|ible|less|ful|al|ic|ish|ant|ent|ary|ed|y|proof|like|free)$/.test(
    word,
  );
  return [
    ...inflected,
    { lemma: word, tag: "NN", cost: inflected.length > 0 ? 2 : adjective ? 0.8 : 0.3 },
    { lemma: word, tag: "JJ", cost: adjective ? 0.3 : 1.5 },
    { lemma: word, tag: "VB", cost: 2.5 },
    ...word.endsWith("ly") ? [{ lemma: word, tag: "RB", cost: 0 } as const] : [],
  ];
}

/** Every open-class reading of a lower-case form. There is always at least one. */
export function readings(word: string): readonly Reading[] {
  const hyphen = word.lastIndexOf("-") + 1;
  if (hyphen > 1 && hyphen < word.length) {
    const last = readings(word.slice(hyphen)).filter(({ tag }) => tag !== "JJ")
      .map((one) => ({ ...one, lemma: word.slice(0, hyphen) + one.lemma, cost: one.cost + 0.6 }));
    // "Mothers-in-law" has its ending on its first part.
    const [first] = word.split("-");
    const headed = listedReadings(first).map(({ lemma }) => lemma + word.slice(first.length))
      .filter((lemma) => lemma !== word && formsFrom(lemma, "plural", word)).slice(0, 1)
      .map((lemma): Reading => ({ lemma, tag: "NNS", cost: 0 }));
    return [{ lemma: word, tag: "JJ", cost: 0.2 }, ...headed, ...last, {
      lemma: word,
      tag: "NN",
      cost: 1.5,
    }];
  }
  const listed = listedReadings(word);
  if (listed.length === 0) return guessedReadings(word);
  // New senses outrun any table: nouns become verbs, and participles adjectives.
  const inflected = listed.some(({ lemma }) => lemma !== word);
  const spare = guessedReadings(word).filter(({ tag }) =>
    !listed.some((one) => one.tag === tag) && !(inflected && tag === "VB")
  );
  const participle = listed.some(({ tag }) => tag === "VBN" || tag === "VBG");
  return [
    ...listed,
    ...spare.map((one) => ({
      ...one,
      cost: one.tag === "JJ" && participle
        ? 1.2
        : one.tag === "RB"
        ? 1.5
        : Math.min(one.cost + 3.5, one.tag === "VB" ? 4.3 : 6),
    })),
  ];
}

/** Whether a word met with a capital at the start of a sentence is an ordinary one, not a name. */
export function isCommonWord(word: string): boolean {
  const parts = word.split("-");
  return parts.every((part) =>
    listedReadings(part).length > 0 || /..(ly|ness|ment|tion)s?$/.test(part) && part.length > 6
  );
}
