/** How often `inflect` agrees with three dictionaries that it was not built from. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { inflect, type Inflection } from "../lib/english/words/inflect.ts";
import { readings } from "../lib/english/words/tags.ts";

export const USAGE = "LEXICAL_FOLDER";

/** A word, the part of speech that it is asked about in, and every form that counts as right. */
interface Case {
  readonly kind: Inflection;
  readonly word: string;
  readonly tag: string;
  readonly right: Set<string>;
}

const KINDS: Readonly<Record<string, readonly [string, ...Inflection[]]>> = {
  noun: ["NN", "plural"],
  verb: ["VB", "past", "past-participle", "present-participle", "third-singular"],
  adj: ["JJ", "comparative", "superlative"],
};

function linesOf(folder: string, file: string): string[] {
  return readFileSync(join(folder, file), "utf8").split(/\r?\n/);
}

/** LemmInflect gives the words. A form that AGID lists is right too, as is "more" or "most". */
function inflections(folder: string): Case[] {
  const variants = new Map<string, string[][]>();
  for (const line of linesOf(folder, "agid/infl.txt")) {
    const [, word, pos, forms] = /^([a-z]+) ([NVA])\??: (.*)$/.exec(line) ?? [];
    const slots = forms?.replace(/\{.*?\}/g, "").split("|").map((slot) => slot.match(/[a-z]+/g)!);
    if (slots) {
      variants.set(word + pos, pos === "V" && slots.length === 3 ? [slots[0], ...slots] : slots);
    }
  }
  return linesOf(folder, "lemminflect/infl_lu.csv").flatMap((line) => {
    const [word, pos, ...slots] = line.split(",");
    if (!/^[a-z]+$/.test(word) || !Object.hasOwn(KINDS, pos)) return [];
    const [tag, ...kinds] = KINDS[pos];
    return kinds.flatMap((kind, at): Case[] => {
      const listed = slots[at] || (kind === "past-participle" ? slots[0] : "");
      if (!listed) return [];
      const more = variants.get(word + pos[0].toUpperCase())?.[at] ?? [];
      const periphrastic = pos === "adj" && /[aeiouy][^aeiouy]+[aeiouy](?<!e$)/.test(word)
        ? [`${at === 0 ? "more" : "most"} ${word}`]
        : [];
      return [{
        kind,
        word,
        tag,
        right: new Set([...listed.split("/"), ...more, ...periphrastic]),
      }];
    });
  });
}

function articles(folder: string): Case[] {
  const cases = new Map<string, Case>();
  for (const line of linesOf(folder, "cmudict/cmudict.dict")) {
    const [, word, phone] = /^([a-z]{2,})(?:\(\d\))? (\S+)/.exec(line) ?? [];
    if (!word) continue;
    if (!cases.has(word)) cases.set(word, { kind: "article", word, tag: "", right: new Set() });
    cases.get(word)!.right.add(/\d$/.test(phone) ? "an" : "a");
  }
  return [...cases.values()];
}

/** Whether the parser's table has the word, in this part of speech, as one of its commoner uses. */
function isEveryday({ word, tag }: Case): boolean {
  return readings(word).some((one) => one.cost === 0 && (tag === "" || one.tag === tag));
}

/** The cases of each kind. */
export function readCases(folder: string): Map<string, Case[]> {
  return Map.groupBy([...articles(folder), ...inflections(folder)], ({ kind }) => kind);
}

export function isRight({ kind, word, right }: Case): boolean {
  return right.has(inflect(kind, word));
}

export function run([folder]: readonly string[]): void {
  const rows = readCases(folder);
  rows.set("all", [...rows.values()].flat());
  const share = (cases: readonly Case[]): string =>
    `${(100 * cases.filter(isRight).length / cases.length).toFixed(1)}% of ${cases.length}`;
  console.log("| kind | every word | everyday words |\n| --- | --- | --- |");
  for (const [kind, cases] of rows) {
    console.log(`| ${kind} | ${share(cases)} | ${share(cases.filter(isEveryday))} |`);
  }
}
