/** The brackets, commas and quotes that plans and a domain's `record` are both written in. */
import type { Fault, Place } from "../diagnostics/errors.ts";
import { checkLimit, LIMITS } from "../diagnostics/limits.ts";

/** A stretch of an argument. `noun="head chef"` is a bare piece and then a quoted one. */
export interface Piece {
  readonly quoted: boolean;
  readonly text: string;
}

export type Expression =
  & { readonly place: Place }
  & (
    | { readonly kind: "call"; readonly name: string; readonly items: readonly Expression[] }
    | { readonly kind: "list"; readonly items: readonly Expression[] }
    | { readonly kind: "text"; readonly pieces: readonly Piece[] }
  );

const BARE = /[^,()[\]{}"\n]*/y;
const BARE_WITH_CELLS = /(?:[^,()[\]{}"\n]+|\{[^{}\n]*\})*/y;
const CELL = /\{[^{}\n]*\}/y;
/** A fact's arguments, lists and entities may stand below the deepest relation. */
const ARGUMENT_LEVELS = 4;

class Reader {
  readonly #text: string;
  readonly #file: string | undefined;
  readonly #bare: RegExp;
  readonly #fail: (fault: Fault) => Error;
  /** What to add to a column, for text that stood indented in its file. */
  readonly #margin: number;
  #at = 0;
  #line: number;
  #lineStart = 0;
  #calls = 0;

  constructor(text: string, start: Place, cells: boolean, fail: (fault: Fault) => Error) {
    this.#text = text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
    this.#file = start.file;
    this.#line = start.line ?? 1;
    this.#margin = (start.column ?? 1) - 1;
    this.#bare = cells ? BARE_WITH_CELLS : BARE;
    this.#fail = fail;
  }

  whole(): Expression {
    this.#skip();
    if (this.#at === this.#text.length) throw this.#refuse("expected a plan, found nothing");
    const expression = this.#expression(0);
    this.#skip();
    const next = this.#text[this.#at];
    if (next === undefined || /^#.*\s*$/.test(this.#text.slice(this.#at))) return expression;
    throw this.#refuse(
      next === ")" || next === "]"
        ? `this "${next}" closes nothing`
        : "more follows the end of the plan; join several with infer(…)",
    );
  }

  #here(): Place {
    const column = this.#at - this.#lineStart + 1 + this.#margin;
    return { file: this.#file, line: this.#line, column };
  }

  #refuse(message: string, place: Place = this.#here()): Error {
    return this.#fail({ message, ...place });
  }

  /** Passes over space, and lines that start with `#`. */
  #skip(): void {
    const text = this.#text;
    for (let fresh = this.#at === 0; this.#at < text.length; this.#at++) {
      const character = text[this.#at];
      if (character === "\n") [fresh, this.#lineStart] = [++this.#line > 0, this.#at + 1];
      else if (character === "#" && fresh) {
        while (this.#at + 1 < text.length && text[this.#at + 1] !== "\n") this.#at++;
      } else if (character !== " " && !/\s/.test(character)) return;
    }
  }

  #quoted(): string {
    const text = this.#text;
    let end = this.#at + 1;
    while (end < text.length && text[end] !== '"' && text[end] !== "\n") {
      end += text[end] === "\\" ? 2 : 1;
    }
    if (text[end] !== '"') throw this.#refuse("this quotation is never closed");
    try {
      const value: string = JSON.parse(text.slice(this.#at, end + 1).replaceAll("\t", "\\t"));
      this.#at = end + 1;
      return value;
    } catch {
      throw this.#refuse(String.raw`a quoted text has a bad escape; write a backslash as \\`);
    }
  }

  #expression(depth: number): Expression {
    const place = this.#here();
    if (this.#text[this.#at] === "[") {
      return { kind: "list", items: this.#items("]", depth), place };
    }
    const pieces: Piece[] = [];
    for (;;) {
      this.#bare.lastIndex = this.#at;
      const bare = this.#bare.exec(this.#text)![0];
      this.#at += bare.length;
      if (bare.trim() !== "") pieces.push({ quoted: false, text: bare.trim() });
      if (this.#text[this.#at] !== '"') break;
      pieces.push({ quoted: true, text: this.#quoted() });
      if (depth === 0) break;
    }
    const next = this.#text[this.#at];
    if (next === "(" && pieces.length === 1) {
      const name = pieces[0].text;
      if (name !== "entity") checkLimit("facts", ++this.#calls >> 1, place);
      const control = this.#bare === BARE_WITH_CELLS && (name === "when" || name === "each");
      return { kind: "call", name, items: this.#items(")", depth, control), place };
    }
    if (next === "(" || next === "[" || next === "{" || next === "}") {
      throw this.#refuse(`a value that holds "${next}" needs double quotes around it`);
    }
    return { kind: "text", pieces, place };
  }

  /** A formula, as it is written: all up to the next comma that is in no brackets, braces or quotes. */
  #formula(): Expression {
    const [text, from, place] = [this.#text, this.#at, this.#here()];
    for (let open = 0; this.#at < text.length;) {
      const next = text[this.#at];
      if (open === 0 && (next === "," || next === ")")) break;
      open += next === "(" ? 1 : next === ")" ? -1 : 0;
      CELL.lastIndex = this.#at;
      if (next === '"') this.#quoted();
      else if (next === "\n") this.#skip();
      else this.#at += CELL.exec(text)?.[0].length ?? 1;
    }
    return {
      kind: "text",
      pieces: [{ quoted: false, text: text.slice(from, this.#at).trim() }],
      place,
    };
  }

  /** With `control`, the first item is a formula. */
  #items(closer: string, depth: number, control: boolean = false): Expression[] {
    const [opener, opened] = [this.#text[this.#at], this.#here()];
    checkLimit("levels", Math.min(LIMITS.levels.most + 1, depth - ARGUMENT_LEVELS), opened);
    const items: Expression[] = [];
    for (this.#at++, this.#skip(); this.#text[this.#at] !== closer;) {
      if (control && items.length === 0) items.push(this.#formula());
      else if (this.#at < this.#text.length) items.push(this.#expression(depth + 1));
      this.#skip();
      const next = this.#text[this.#at];
      if (next === undefined) throw this.#refuse(`this "${opener}" is never closed`, opened);
      if (next === closer) break;
      if (next !== ",") throw this.#refuse(`expected "," or "${closer}", found "${next}"`);
      this.#at++;
      this.#skip();
    }
    this.#at++;
    return items;
  }
}

/** A fact's name or a value, in quotes if it could not be read without them. */
export function printName(name: string): string {
  return /^[\s#]|\s$|[,()[\]{}"\p{Cc}]/u.test(name) ? JSON.stringify(name) : name;
}

/** Reads one expression. With `cells`, bare text may hold `{column}`. */
export function readExpression(
  text: string,
  start: Place,
  cells: boolean,
  fail: (fault: Fault) => Error,
): Expression {
  return new Reader(text, start, cells, fail).whole();
}
