/** A wanted text as sentences of tokens, in which each value of the plan is one token. */
import { introduces } from "../english/mentions.ts";
import type { Tags } from "../english/read/reader.ts";
import { isAnaphoric, lemmasOf } from "../english/read/token_classes.ts";
import { sentencesOf, tokensOf } from "../english/read/tokens.ts";
import { writtenEnglish } from "../english/written.ts";
import { childOf, featureOf, type Node, nodesOf } from "../lf/form.ts";
import type { LexicalLeaf, LexicalTree } from "../lexicalize/lexicalize.ts";
import { isName } from "../english/syntax.ts";
import { mark, MARKS, MOST_SLOTS, slotIn } from "../lexicalize/wording.ts";

/** Opaque text of the plan, with the parts of speech that its wordings give it. */
export interface Value {
  readonly text: string;
  readonly tags: Tags;
}

/** One sentence of a wanted text. */
export interface Line {
  readonly text: string;
  /** With a mark for each value, numbered within this line. */
  readonly marked: string;
  readonly values: readonly Value[];
  /** In lower case. */
  readonly tokens: readonly string[];
  /** For each word and lemma, the tokens that may be a form of it. */
  readonly positions: ReadonlyMap<string, readonly number[]>;
  /** How many of its tokens could stand for an entity that it does not name. */
  readonly anaphors: number;
  /** The nouns that one fact of the plan introduces and another has as its subject. */
  readonly introduced: ReadonlySet<string>;
  /** The last fact of the line before, once that is known. It may supply a noun that is left out. */
  readonly previous?: Node;
}

export function leavesIn(tree: LexicalTree): LexicalLeaf[] {
  return "leaf" in tree ? [tree] : tree.children.flatMap(leavesIn);
}

/** A value as a key of `positions`. Fixed words lose their stop, which ends the sentence. */
export function keyOf(value: string): string {
  return value.toLowerCase().replace(/\s+/g, " ").replace(/[.?!]$/, "");
}

function tagOf(node: Node): string {
  const plural = featureOf(node, "num") === "pl";
  const tag = node.hint?.tag || (featureOf(node, "tense") ? "VBZ" : "NAME");
  if (tag.startsWith("NN")) return plural ? "NNS" : "NN";
  return tag.startsWith("NAME") ? (plural ? "NAMES" : "NAME") : tag;
}

/** The values of a plan, and how to find them in a text. */
export class Values {
  readonly #values = new Map<string, { text: string; tags: [string, number][] }>();
  /** Names of one word, which are values only with their capital. */
  readonly #cased = new Set<string>();
  readonly #shorts = new Set<string>();
  readonly #introduced = new Set<string>();
  readonly #pattern: RegExp;

  constructor(tree: LexicalTree) {
    const forms = leavesIn(tree).flatMap(({ phrasings }) => phrasings.flatMap((one) => one.forms));
    const nodes = forms.flatMap(nodesOf);
    for (const subject of forms.map((form) => childOf(form, "Arg0"))) {
      if (!subject || !childOf(subject, "Det")) continue;
      if (nodes.some((node) => introduces(node, subject))) this.#introduced.add(subject.pred);
    }
    for (const node of nodes) {
      if (node.kind !== "literal" && !isName(node) && !node.referent) continue;
      const key = node.kind === "literal" || isName(node) ? this.#add(node.pred, tagOf(node)) : "";
      const listed = writtenEnglish().byForm(key).length > 0;
      if (isName(node) && (node.kind === "word" || listed)) this.#cased.add(key);
      const { noun, short } = node.referent ?? {};
      if (noun?.includes(" ")) this.#add(noun, "NN");
      if (short !== undefined) this.#shorts.add(this.#add(short, tagOf(node)));
    }
    const choices = [...this.#values.keys()].filter(Boolean).sort((a, b) => b.length - a.length)
      .map((key) => key.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
    this.#pattern = new RegExp(
      `(?<![\\p{L}\\p{N}-])(?:${choices.join("|") || "(?!)"})(?![\\p{L}\\p{N}-]|[.,]\\d)`,
      "giu",
    );
  }

  #add(text: string, tag: string): string {
    const key = keyOf(text);
    const value = this.#values.get(key) ?? { text, tags: [] };
    if (!value.tags.some(([known]) => known === tag)) value.tags.push([tag, 0]);
    this.#values.set(key, value);
    return key;
  }

  /** The sentences of a text. One that is all in lower case may start a sentence after any stop. */
  linesOf(given: string): Line[] {
    const text = given.replace(MARKS, "").replace(/\s+/g, " ").replace(/ (?=[,.;:?!]( |$))/g, "")
      // "£4" is the plan's "£4.00", which has its pence to agree with another amount.
      .replace(
        /\p{Sc}\d+(,\d+)*(?![.,]?\d)/gu,
        (sum) => this.#values.has(`${sum}.00`) ? `${sum}.00` : sum,
      );
    const lower = text === text.toLowerCase();
    const found: [string, Value][] = [];
    let marked = text.replace(this.#pattern, (match) => {
      const key = keyOf(match);
      const value = this.#values.get(key);
      const common = !lower && this.#cased.has(key) && match !== value?.text;
      if (!value || common || found.length === MOST_SLOTS) return match;
      return mark(found.push([match, value]) - 1);
    });
    if (lower) marked = marked.replace(/(?<=[.?!] )\p{Ll}/gu, (letter) => letter.toUpperCase());
    return sentencesOf(marked).map((sentence) => {
      const own = [...sentence.matchAll(MARKS)].map(([character]) => found[slotIn(character)]);
      const stopped = /[.?!]["”’')]*$/.test(sentence) ? sentence : `${sentence}.`;
      let slot = 0;
      const renumbered = stopped.replace(MARKS, () => mark(slot++));
      const text = renumbered.replace(MARKS, (character) => own[slotIn(character)][0]);
      return this.#line(text, renumbered, own.map(([, value]) => value));
    });
  }

  #line(text: string, marked: string, values: readonly Value[]): Line {
    const positions = new Map<string, number[]>();
    const tokens = tokensOf(marked).map((token, at) => {
      const value = values[slotIn(token)];
      const form = value ? keyOf(value.text) : token.toLowerCase();
      for (const word of value ? [form] : lemmasOf(form)) {
        if (!positions.get(word)?.push(at)) positions.set(word, [at]);
      }
      return form;
    });
    const anaphors = tokens.filter((token) => isAnaphoric(token) || this.#shorts.has(token)).length;
    return { text, marked, values, tokens, positions, anaphors, introduced: this.#introduced };
  }
}
