/** YAML and JSON, with the place of any part. */
import { isSafeNumber, parse as parseLosslessly } from "lossless-json";
import { type Document, isMap, isNode, isScalar, LineCounter, parseDocument, visit } from "yaml";
import type { Fault, Place } from "../../lib/diagnostics/errors.ts";
import type { Locate } from "../../lib/diagnostics/objects.ts";

/** A value, and where its parts stand. */
export interface Located {
  readonly value: unknown;
  readonly locate: Locate;
}

/** Finding places takes some 300 bytes for each character, so those further on are not found. */
const MOST_OUTLINED = 400_000;

/** How many times an anchor may be used, counting its uses within other anchors. */
const MOST_ALIASES = 10_000;

type Fail = (fault: Fault) => Error;

/** Every scalar is read as text, so that 007 and "no" stay as they are. */
class Outline {
  readonly document: Document;
  readonly #text: string;
  readonly #start: Place;
  readonly #lines = new LineCounter();

  constructor(text: string, start: Place) {
    [this.#text, this.#start] = [text, start];
    const lineCounter = this.#lines;
    this.document = parseDocument(text, {
      schema: "failsafe",
      merge: true,
      prettyErrors: false,
      logLevel: "error",
      lineCounter,
    });
  }

  placeAt(offset: number): Place {
    const { line, col } = this.#lines.linePos(offset);
    return { file: this.#start.file, line: line + (this.#start.line ?? 1) - 1, column: col };
  }

  /** The first key that its map has had already. */
  duplicate(): Fault | undefined {
    const offset = this.document.errors.find(({ code }) => code === "DUPLICATE_KEY")?.pos[0];
    if (offset === undefined) return undefined;
    let name = "";
    visit(this.document, {
      Pair: (_, { key }) => {
        if (isScalar(key) && key.range![0] <= offset + 1) name = String(key.value);
      },
    });
    return { message: `the key "${name}" is given twice`, ...this.placeAt(offset) };
  }

  /** Text that YAML would drop, as a tag or as a comment: "!new", or the end of "is #1". */
  dropped(): Fault | undefined {
    let offset = this.document.warnings.find(({ code }) => code === "TAG_RESOLVE_FAILED")?.pos[0];
    visit(this.document, {
      Scalar: (_, { type, comment, range }) => {
        const cut = type === "PLAIN" && comment && /^ #[\d{]/.test(this.#text.slice(range![1]));
        if (cut) offset ??= range![1] + 1;
      },
    });
    if (offset === undefined) return undefined;
    const message = `in YAML, text with this "${this.#text[offset]}" needs quotes`;
    return { message, ...this.placeAt(offset) };
  }

  readonly locate: Locate = (path, part) => {
    const parent = this.document.getIn(path.slice(0, -1), true);
    const node = part === "key" && isMap(parent)
      ? parent.items.find(({ key }) => isScalar(key) && key.value === path.at(-1))?.key
      : this.document.getIn(path, true);
    if (!isNode(node) || !node.range) {
      return path.length > 0 ? this.locate(path.slice(0, -1)) : this.placeAt(0);
    }
    const [start] = node.range;
    const opening = part === "content" && /^(["']|[|>].*\s+)/.exec(this.#text.slice(start));
    return this.placeAt(start + (opening ? opening[0].length : 0));
  };
}

export function readYaml(text: string, file: string, fail: Fail): Located {
  text = text.replace(/\r\n?/g, "\n");
  const outline = new Outline(text, { file });
  // A last line of dashes starts a document that has nothing to lose.
  const error = outline.document.errors.find(({ code, pos }) =>
    code !== "MULTIPLE_DOCS" || /^(?!---\s*$|\s*(#|$))/m.test(text.slice(pos[0]))
  );
  if (error?.code === "DUPLICATE_KEY") throw fail(outline.duplicate()!);
  if (error?.code === "MULTIPLE_DOCS") {
    const message = 'a second YAML document starts here; remove the line "---" to make them one';
    throw fail({ message, ...outline.placeAt(error.pos[0]) });
  }
  if (error) {
    const place = outline.placeAt(error.pos[0]);
    const unquoted = /^\s*(-|.*:) +\{[^:}]*(:\S[^}]*)?\}/.test(text.split("\n")[place.line! - 1]);
    const message = unquoted ? 'in YAML, text that starts with "{" needs quotes' : error.message;
    throw fail({ message, ...place });
  }
  const dropped = outline.dropped();
  if (dropped) throw fail(dropped);
  try {
    return {
      value: outline.document.toJS({ maxAliasCount: MOST_ALIASES }),
      locate: outline.locate,
    };
  } catch (error) {
    throw fail({ message: error instanceof Error ? error.message : String(error), file });
  }
}

/** A key that JSON gives twice, of which `readJson` keeps the last. Long texts are not searched. */
export function duplicateIn(text: string, file: string): Fault | undefined {
  return text.length > MOST_OUTLINED ? undefined : new Outline(text, { file }).duplicate();
}

/** Reads again some JSON that may hold a number too long for a double, which then stays as its digits. */
export function withAllDigits(value: unknown, text: string): unknown {
  if (!/[:,[]\s*-?[\d.]{16}/.test(text)) return value;
  return parseLosslessly(text, null, {
    parseNumber: (digits) => isSafeNumber(digits) ? Number(digits) : digits,
    onDuplicateKey: ({ newValue }) => newValue,
  });
}

/** Places are worked out only if they are read, as that takes a second and slower parse. */
export function readJson(text: string, start: Place, fail: Fail): Located {
  let outline: Outline | undefined;
  const outlined = (): Outline => outline ??= new Outline(text.slice(0, MOST_OUTLINED), start);
  const placeOf: Locate = (path, part) =>
    text.length <= MOST_OUTLINED || outlined().document.hasIn(path)
      ? outlined().locate(path, part)
      : undefined;
  const locate: Locate = (path, part) => ({
    file: start.file,
    get line(): number | undefined {
      return placeOf(path, part)?.line;
    },
    get column(): number | undefined {
      return placeOf(path, part)?.column;
    },
  });
  try {
    return { value: JSON.parse(text), locate };
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    const told = /at position (\d+)/.exec(cause)?.[1];
    const offset = told ??
      (text.length > MOST_OUTLINED ? undefined : outlined().document.errors[0]?.pos[0]) ??
      Math.max(0, text.search(/,\s*[\]}]|[:,[]\s*[^\s"[\]{\dtfn-]/));
    const message = `this is not JSON: ${cause.replace(/( in JSON at|, (\.\.\.)?").*/s, "")}`;
    const before = text.slice(0, Number(offset));
    const line = (start.line ?? 1) + (before.match(/\n/g)?.length ?? 0);
    throw fail({
      message,
      file: start.file,
      line,
      column: before.length - before.lastIndexOf("\n"),
    });
  }
}
