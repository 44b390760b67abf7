/**
 * The layout that logical forms and rules share: items of words and `[features]`, whose children
 * are indented below them or follow in parentheses.
 */
import type { Fault, Place } from "../diagnostics/errors.ts";
import { checkLimit } from "../diagnostics/limits.ts";
import type { Feature } from "./form.ts";
import { symbol } from "./symbol.ts";

export interface Token {
  readonly text: string;
  readonly quoted: boolean;
}

export interface Item {
  readonly words: readonly Token[];
  readonly features: readonly Feature[];
  readonly children: Item[];
  readonly place: Place;
}

/** No form within the limits has as many, so a huge one is refused before it is all read. */
const ITEMS_A_NODE = 20;
const QUOTED = String.raw`"(?:[^"\\\n]|\\.)*"`;
const TOKEN = new RegExp(
  String.raw`\s*(${QUOTED}|n\(\d+\)(?::[^\s[\](),"]+)?|one_of\([^()]*\)|[^\s[\](),"]+|\S)`,
  "y",
);
const FEATURE = new RegExp(String.raw`[\s,]*([^\s[\]=,"]+)\s*=\s*(${QUOTED}|[^\s[\],"]+)`, "y");

/** A text as a token of the outline: bare if it can be. */
export function printToken(text: string, quoted: boolean = false): string {
  const bare = /^[^\s[\](),"#][^\s[\](),"]*$/.test(text) && text !== "_";
  return bare && !quoted ? text : JSON.stringify(text);
}

export function printFeatures(features: readonly Feature[]): string {
  return `[${features.map(({ name, value }) => `${name}=${printToken(value)}`).join(" ")}]`;
}

/** Reads one line: an item, with any children in parentheses. */
function readLine(
  line: string,
  start: Place,
  fail: (fault: Fault) => Error,
  count: (place: Place) => void,
): Item {
  let at = 0;
  const here = (): Place => ({ ...start, column: at + 1 + line.slice(at).search(/\S|$/) });
  // The next token, and where it was sought from and ends.
  let next = { text: "", from: -1, to: 0 };
  const peek = (): string => {
    if (next.from === at) return next.text;
    TOKEN.lastIndex = at;
    next = { text: TOKEN.exec(line)?.[1] ?? "", from: at, to: TOKEN.lastIndex };
    return next.text;
  };
  const skip = (): void => void (peek() && (at = next.to));
  const refuse = (wanted: string): Error => {
    const found = peek() === '"' ? "an open quotation" : peek() ? `"${peek()}"` : "the line's end";
    return fail({ message: `expected ${wanted}, found ${found}`, ...here() });
  };
  const token = (text: string): Token => {
    if (!text.startsWith('"')) return { text: symbol(text), quoted: false };
    try {
      return { text: JSON.parse(text), quoted: true };
    } catch {
      throw fail({ message: "a quoted text has a bad escape", ...here() });
    }
  };
  const item = (depth: number): Item => {
    const place = here();
    checkLimit("nodes", depth, place);
    count(place);
    const words: Token[] = [];
    const features: Feature[] = [];
    const children: Item[] = [];
    for (; !/^[[\](),"]?$/.test(peek()); skip()) words.push(token(peek()));
    if (words.length === 0) throw refuse("a word");
    if (peek() === "[") {
      for (skip(); peek() !== "]"; at = FEATURE.lastIndex) {
        FEATURE.lastIndex = at;
        const match = FEATURE.exec(line);
        if (!match) throw refuse('a feature such as num=sg, or "]"');
        features.push({ name: symbol(match[1]), value: token(match[2]).text });
      }
      skip();
    }
    if (peek() === "(") {
      do {
        skip();
        children.push(item(depth + 1));
      } while (peek() === ",");
      if (peek() !== ")") throw refuse('"," or ")"');
      skip();
    }
    return { words, features, children, place };
  };
  const whole = item(0);
  if (peek()) throw refuse("the line's end");
  return whole;
}

/** The outermost items of some lines. Blank lines and `#` lines are passed over. */
export function readOutline(text: string, start: Place, fail: (fault: Fault) => Error): Item[] {
  const roots: Item[] = [];
  const open: { readonly indent: number; readonly item: Item }[] = [];
  let items = 0;
  const count = (place: Place): void => checkLimit("nodes", ++items / ITEMS_A_NODE, place);
  text.split(/\r\n|\r|\n/).forEach((line, offset) => {
    if (/^\s*(#|$)/.test(line)) return;
    const indent = line.replaceAll("\t", "    ").replace(/^\uFEFF/, "").search(/\S/);
    while (open.length > 0 && open[open.length - 1].indent >= indent) open.pop();
    if (open.length === 0) items = 0;
    const item = readLine(line, { ...start, line: (start.line ?? 1) + offset }, fail, count);
    (open.at(-1)?.item.children ?? roots).push(item);
    open.push({ indent, item });
    // A relation and its node may each take a line.
    checkLimit("nodes", open.length >> 1, item.place);
  });
  return roots;
}

/** The item that a relation leads to, on its line (`Mod good`) or alone below it. */
export function targetOf(link: Item, fail: (fault: Fault) => Error): Item {
  if (link.words.length > 1) return { ...link, words: link.words.slice(1) };
  if (link.children.length === 1 && link.features.length === 0) return link.children[0];
  throw fail({ message: `the relation ${link.words[0].text} needs one node`, ...link.place });
}
