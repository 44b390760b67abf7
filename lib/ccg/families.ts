/** The families of a written grammar and the words in them, each read when it is first wanted. */
import { symbol } from "../lf/symbol.ts";
import { groupBy } from "../diagnostics/grouping.ts";
import { type Inflected, keyOfLine, readEntry, type Signature } from "./entry_notation.ts";
import { type Entry, OWN, type Word } from "./grammar.ts";
import { faultAt, itemsOf, type Line, linesOf, named, type Statement } from "./statements.ts";

/** One item of a `words` statement, `form=predicate@inflection~cost`, or of an `open` one. */
interface Item {
  readonly text: string;
  readonly statement: Statement;
}

const WORD = /^.[^=@~]*(?:=[^@~]+)?((?:@[^@~]+)*)(?:~(\d*\.?\d+))?$/;
const NONE: readonly never[] = [];

/** The stretch of an item from `start` to its inflections, its cost, or any of `more`. */
function partOf(text: string, start: number, more: string = ""): string {
  let end = start + 1;
  while (end < text.length && text[end] !== "@" && text[end] !== "~" && text[end] !== more) end++;
  return text.slice(start, end);
}

function predOf(text: string): string {
  return partOf(text, text.indexOf("=", 1) + 1);
}

function formOf(text: string): string {
  return partOf(text, 0, "=").replaceAll("_", " ");
}

/** Builds the items of a key from its sources on first use. An unknown key is not stored. */
export function lazyIndex<Source, Built>(
  sourcesByKey: ReadonlyMap<string, readonly Source[]>,
  build: (source: Source, key: string) => Built | readonly Built[],
): (key: string) => readonly Built[] {
  const built = new Map<string, readonly Built[] | null>();
  for (const key of sourcesByKey.keys()) built.set(key, null);
  return (key) => {
    const found = built.get(key);
    if (found !== null) return found ?? NONE;
    const fresh = sourcesByKey.get(key)!.flatMap((source) => build(source, key));
    built.delete(key);
    built.set(symbol(key), fresh);
    return fresh;
  };
}

export class Families {
  readonly #signature: Signature;
  readonly #inflections: ReadonlyMap<string, Inflected>;
  readonly #statements = new Map<string, Statement>();
  readonly #lines = new Map<string, readonly Line[]>();
  readonly #entries = new Map<string, Entry>();

  constructor(
    statements: readonly Statement[],
    signature: Signature,
    inflections: ReadonlyMap<string, Inflected>,
  ) {
    this.#signature = signature;
    this.#inflections = inflections;
    for (const statement of statements) {
      const [name] = statement.head;
      if (this.#statements.has(name)) {
        throw faultAt(statement.start, `the family "${name}" is given twice`);
      }
      this.#statements.set(name, statement);
    }
  }

  /** The entries of every family, uninflected. */
  all(): Entry[] {
    return [...this.#statements.values()].flatMap((one) => this.#entriesOf(one, "", OWN));
  }

  /** The words that a predicate, feature or relation calls up; "" for those with no meaning. */
  byKey(statements: readonly Statement[]): (key: string) => readonly Word[] {
    const sourcesByKey = new Map<string, Item[]>();
    for (const statement of statements) {
      const keys = new Set<string>();
      for (const name of statement.head) {
        for (const { text } of this.#linesOf(name, statement)) keys.add(keyOfLine(text));
      }
      const onlyOwn = keys.size === 1 && keys.has(OWN);
      for (const text of itemsOf(statement)) {
        const item = { text, statement };
        for (const key of onlyOwn ? [predOf(text)] : this.#keysOf(item, keys)) {
          if (!sourcesByKey.get(key)?.push(item)) sourcesByKey.set(key, [item]);
        }
      }
    }
    return lazyIndex(sourcesByKey, (item, key) => this.#wordsOf(item, key));
  }

  byForm(statements: readonly Statement[]): {
    readonly forms: ReadonlySet<string>;
    readonly words: (form: string) => readonly Word[];
  } {
    const sourcesByKey = groupBy(statements.flatMap(listed), ({ text }) => formOf(text));
    return {
      forms: new Set(sourcesByKey.keys()),
      words: lazyIndex(sourcesByKey, (one) => this.#wordsOf(one)),
    };
  }

  /** The entries that an unlisted word takes from its tag. */
  byTag(statements: readonly Statement[]): (tag: string) => readonly Entry[] {
    const sourcesByKey = groupBy(statements.flatMap(listed), ({ text }) => partOf(text, 0));
    return lazyIndex(
      sourcesByKey,
      ({ text, statement }, tag) => this.#entriesOf(statement, text.slice(tag.length), OWN),
    );
  }

  #linesOf(name: string, user: Statement): readonly Line[] {
    let lines = this.#lines.get(name);
    if (lines) return lines;
    lines = linesOf(named(this.#statements, "family", name, user));
    const rule = lines.find(({ text }) => text.includes("=>"));
    if (rule) throw faultAt(rule, 'a line with "=>" belongs under a "rule"');
    this.#lines.set(name, lines);
    return lines;
  }

  /** An entry with no meaning of its own is called up by that of its inflection. */
  #keyOf(lineKey: string, form: Inflected | undefined, pred: string): string {
    return lineKey === OWN ? pred : lineKey || (form?.meaning.keys().next().value ?? "");
  }

  #keysOf({ text, statement }: Item, lineKeys: ReadonlySet<string>): Set<string> {
    const keys = new Set<string>();
    for (const [, form] of this.#formsOf(statement, WORD.exec(text)?.[1] ?? "")) {
      for (const key of lineKeys) keys.add(this.#keyOf(key, form, predOf(text)));
    }
    return keys;
  }

  #formsOf(statement: Statement, names: string): [string, Inflected | undefined][] {
    if (names === "") return [["", undefined]];
    return names.split("@").slice(1)
      .map((name) => [name, named(this.#inflections, "form", name, statement)]);
  }

  #wordsOf({ text, statement }: Item, key?: string): Word[] {
    const [, formNames, cost = "0"] = WORD.exec(text) ?? [];
    if (formNames === undefined) {
      const message = `cannot read the word "${text}": write form=predicate@inflection~cost`;
      throw faultAt(statement.start, message);
    }
    const [form, pred] = [symbol(formOf(text)), symbol(predOf(text))];
    return this.#entriesOf(statement, formNames, pred, key)
      .map((entry) => ({ form, pred, entry, cost: Number(cost) }));
  }

  #entriesOf(statement: Statement, formNames: string, pred: string, key?: string): Entry[] {
    const entries: Entry[] = [];
    for (const name of statement.head) {
      for (const [formName, form] of this.#formsOf(statement, formNames)) {
        this.#linesOf(name, statement).forEach((line, at) => {
          if (key !== undefined && key !== this.#keyOf(keyOfLine(line.text), form, pred)) return;
          // Words share an entry unless its category or features depend on the word.
          const own = line.text.includes("=*") ? pred : OWN;
          const id = `${name} ${at} ${formName} ${own}`;
          if (!this.#entries.has(id)) {
            this.#entries.set(id, readEntry(line, { name, own, form }, this.#signature));
          }
          entries.push(this.#entries.get(id)!);
        });
      }
    }
    return entries;
  }
}

function listed(statement: Statement): Item[] {
  return itemsOf(statement).map((text) => ({ text, statement }));
}
