/** The layout of a grammar's text: statements at the margin, and the lines indented below them. */
import { symbol } from "../lf/symbol.ts";
import { GrammarError } from "../diagnostics/errors.ts";
import { didYouMean } from "../diagnostics/suggest.ts";

export interface Line {
  readonly text: string;
  readonly file: string | undefined;
  readonly line: number;
  readonly column: number;
}

/** `keyword head: body`. */
export interface Statement {
  readonly start: Line;
  readonly head: readonly string[];
  readonly body: string;
  readonly below: Line[];
}

const UNNAMED = ["combinators", "goal", "licence", "guess", "rule"] as const;
const KEYWORDS = [...UNNAMED, "type", "atom", "form", "family", "words", "open", "list"] as const;

type Keyword = (typeof KEYWORDS)[number];

export function faultAt({ file, line, column }: Line, message: string): Error {
  return new GrammarError({ message, file, line, column });
}

/** Gives the statements of each keyword. */
export function readStatements(
  whole: string,
  file: string | undefined,
): (keyword: Keyword) => readonly Statement[] {
  const all = new Map<string, Statement[]>(KEYWORDS.map((keyword) => [keyword, []]));
  let last: Statement | undefined;
  whole.split(/\r\n|\r|\n/).forEach((raw, at) => {
    const text = raw.trim();
    if (text === "" || text[0] === "#") return;
    const start = { text, file, line: at + 1, column: raw.indexOf(text) + 1 };
    if (last && (raw[0] === " " || raw[0] === "\t")) return void last.below.push(start);
    const colon = `${text} `.search(/:\s/);
    const [keyword = "", ...head] = wordsOf(colon < 0 ? text : text.slice(0, colon));
    if (!all.has(keyword)) {
      throw faultAt(start, `unknown statement "${keyword}"${didYouMean(keyword, KEYWORDS)}`);
    }
    if (head.length === 0 && !UNNAMED.some((one) => one === keyword)) {
      throw faultAt(start, `"${keyword}" needs a name after it`);
    }
    last = {
      start,
      head: head.map(symbol),
      body: colon < 0 ? "" : text.slice(colon + 1),
      below: [],
    };
    all.get(keyword)!.push(last);
  });
  return (keyword) => all.get(keyword)!;
}

function wordsOf(text: string): string[] {
  return text.match(/\S+/g) ?? [];
}

/** The items after the colon and on the lines below. */
export function itemsOf({ body, below }: Statement): string[] {
  return wordsOf(below.reduce((all, { text }) => `${all} ${text}`, body));
}

/** The lines below, where `for T in a, b: line` stands for the line once with each. */
export function linesOf({ below }: Statement): Line[] {
  return below.flatMap((line) => {
    const loop = line.text.startsWith("for ") && /^for (\w+) in (.+?): (.+)$/.exec(line.text);
    if (!loop) return [line];
    const pieces = loop[3].split(/\b/);
    return loop[2].split(", ").map((value) => (
      { ...line, text: pieces.map((piece) => piece === loop[1] ? value : piece).join("") }
    ));
  });
}

/** What a statement names, which must be in the table. */
export function named<Found>(
  table: ReadonlyMap<string, Found>,
  what: string,
  name: string,
  { start }: Statement,
): Found {
  const found = table.get(name);
  if (found !== undefined) return found;
  throw faultAt(start, `unknown ${what} "${name}"${didYouMean(name, table.keys())}`);
}
