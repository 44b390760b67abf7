/** One line of a grammar: `vp[E]/np[Y case=acc] : E(* Arg1=Y) ~0.5`. */
import { symbol } from "../lf/symbol.ts";
import { didYouMean } from "../diagnostics/suggest.ts";
import {
  type Argument,
  type Category,
  INDEX,
  isMode,
  type Value,
  type Variable,
} from "./category.ts";
import { type Entry, MOST_VARIABLES, OWN, type Term, unaryRule } from "./grammar.ts";
import { type Hierarchy, TOP } from "./hierarchy.ts";
import { faultAt, type Line } from "./statements.ts";

interface AtomType {
  /** The sort of its index. */
  readonly sort: string;
  /** Its attributes, each with the value that a result has unless it says or inherits another, or "". */
  readonly attributes: ReadonlyMap<string, string>;
}

/** What an inflected form adds: features on the result, and features in the meaning. */
export interface Inflected {
  readonly features: ReadonlyMap<string, string>;
  readonly meaning: ReadonlyMap<string, string>;
}

export interface Signature {
  readonly types: Hierarchy;
  readonly atoms: ReadonlyMap<string, AtomType>;
}

interface Draft {
  readonly type: string;
  readonly features: Map<string, Value>;
}

const TOKEN = /=>|[/\\|][.*^<>]?|[^\s[\]()/\\|:=~]+|\S/g;

const MOST_ATOMS = 24;

class EntryReader {
  readonly #tokens: readonly string[];
  readonly #signature: Signature;
  readonly #own: string;
  readonly #line: Line;
  readonly #named = new Map<string, { kind: Variable["kind"]; id: number; sort: string }>();
  #at = 0;
  #count = 0;

  constructor(line: Line, signature: Signature, own: string) {
    this.#tokens = line.text.match(TOKEN) ?? [];
    this.#signature = signature;
    this.#own = own;
    this.#line = line;
  }

  read(name: string, form: Inflected | undefined): Entry {
    const [first, second]: Draft[][] = [[], []];
    const category = this.#category(first);
    const result = this.#take("=>") ? this.#category(second) : undefined;
    const meaning = this.#take(":") ? this.#meaning() : [];
    const cost = this.#take("~") ? Number(this.#word("a cost")) : 0;
    if (!(cost >= 0)) throw this.#fail("a cost is a number, 0 or more");
    if (this.#at < this.#tokens.length) throw this.#refuse("the line's end");
    const atoms = [...second, ...first];
    const nominal = atoms[0].features.get(INDEX);
    for (const [attribute, value] of form?.features ?? []) {
      // Where the result shares the feature with an argument, the form settles both.
      const [shared, settled] = [atoms[0].features.get(attribute), this.#value(value)];
      for (const atom of atoms) {
        const agrees = typeof shared === "object" && atom.features.get(attribute) === shared;
        if (atom === atoms[0] || agrees) this.#set(atom, attribute, settled);
      }
    }
    for (const [name, value] of form?.meaning ?? []) {
      if (typeof nominal !== "object") throw this.#fail("an inflected entry needs an index");
      meaning.push({ kind: "feature", nominal, name, value });
    }
    this.#inherit(atoms);
    if (Math.max(this.#count, meaning.length) > MOST_VARIABLES) {
      throw this.#fail("this entry is too large");
    }
    return result
      ? unaryRule(name, category, result, meaning, cost)
      : { name, category, meaning, cost };
  }

  #fail(message: string): Error {
    return faultAt(this.#line, message);
  }

  #refuse(wanted: string): Error {
    const found = this.#tokens[this.#at];
    return this.#fail(`expected ${wanted}, found ${found ? `"${found}"` : "the line's end"}`);
  }

  #take(token: string): boolean {
    return this.#tokens[this.#at] === token && ++this.#at > 0;
  }

  #word(wanted: string): string {
    if (!/^[^[\]()/\\|:=~]/.test(this.#tokens[this.#at] ?? "")) throw this.#refuse(wanted);
    return symbol(this.#tokens[this.#at++]);
  }

  /** A variable is one object wherever it stands, so a later use can still settle its kind. */
  #variable(name: string, nominal: boolean, sort: string = TOP): Variable {
    let variable = this.#named.get(name);
    if (!variable) this.#named.set(name, variable = { kind: "feature", id: this.#count++, sort });
    if (nominal) variable.kind = "nominal";
    variable.sort = this.#signature.types.meet(variable.sort, sort) ?? TOP;
    return variable;
  }

  #value(text: string): Value {
    if (/^[A-Z]/.test(text)) return this.#variable(text, false);
    if (text === OWN) return this.#own;
    return this.#signature.types.isLeaf(text)
      ? text
      : { kind: "feature", id: this.#count++, sort: text };
  }

  #set(atom: Draft, attribute: string, value: Value): void {
    const { attributes } = this.#signature.atoms.get(atom.type)!;
    if (!attributes.has(attribute)) {
      throw this.#fail(
        `${atom.type} has no feature "${attribute}"${didYouMean(attribute, attributes.keys())}`,
      );
    }
    atom.features.set(attribute, value);
  }

  #atom(): Draft {
    const type = this.#word("a category");
    const declared = this.#signature.atoms.get(type);
    if (!declared) {
      throw this.#fail(`unknown atom "${type}"${didYouMean(type, this.#signature.atoms.keys())}`);
    }
    const atom: Draft = { type, features: new Map() };
    while (this.#take("[")) {
      while (!this.#take("]")) {
        const name = this.#word('a feature or "]"');
        if (this.#take("=")) this.#set(atom, name, this.#value(this.#word("a value")));
        else atom.features.set(INDEX, this.#variable(name, true, declared.sort));
      }
    }
    return atom;
  }

  #part(atoms: Draft[], depth: number): Category {
    if (atoms.length === MOST_ATOMS) throw this.#fail("this category is too large");
    if (!this.#take("(")) return { target: atoms[atoms.push(this.#atom()) - 1], args: [] };
    if (depth > 16) throw this.#fail("a category is nested too deeply");
    const inner = this.#category(atoms, depth + 1);
    if (!this.#take(")")) throw this.#refuse('")"');
    return inner;
  }

  #category(atoms: Draft[], depth: number = 0): Category {
    const { target, args: inner } = this.#part(atoms, depth);
    const args: Argument[] = [...inner];
    for (;;) {
      const [direction, mode = "*"] = this.#tokens[this.#at] ?? "";
      if ((direction !== "/" && direction !== "\\" && direction !== "|") || !isMode(mode)) break;
      this.#at++;
      const category = this.#part(atoms, depth);
      args.push({ kind: "basic", slash: { direction, mode, ability: "either" }, category });
    }
    return { target, args };
  }

  #meaning(): Term[] {
    const terms: Term[] = [];
    while (this.#at < this.#tokens.length && this.#tokens[this.#at] !== "~") {
      const nominal = this.#variable(this.#word("a nominal"), true);
      if (!this.#take("(")) throw this.#refuse('"("');
      while (!this.#take(")")) {
        const name = this.#word('a predicate, a feature, a relation or ")"');
        if (!this.#take("=")) {
          terms.push({ kind: "pred", nominal, name: "", value: name === OWN ? this.#own : name });
        } else if (/^[A-Z]/.test(name)) {
          terms.push({
            kind: "relation",
            nominal,
            name,
            value: this.#variable(this.#word("a nominal"), true),
          });
        } else {
          const value = this.#value(this.#word("a value"));
          terms.push({ kind: "feature", nominal, name, value });
        }
      }
    }
    return terms;
  }

  /** An atom takes each feature that it lacks from the next atom of the same index that can have it. */
  #inherit(atoms: readonly Draft[]): void {
    const attributesOf = ({ type }: Draft): AtomType["attributes"] =>
      this.#signature.atoms.get(type)!.attributes;
    for (let i = atoms.length - 1; i >= 0; i--) {
      const { features } = atoms[i];
      for (const [attribute, usual] of attributesOf(atoms[i])) {
        if (features.has(attribute)) continue;
        const source = atoms.find((other, j) =>
          j > i && features.has(INDEX) && other.features.get(INDEX) === features.get(INDEX) &&
          attributesOf(other).has(attribute)
        )?.features;
        if (source && !source.has(attribute)) {
          source.set(attribute, { kind: "feature", id: this.#count++, sort: TOP });
        }
        const value = source?.get(attribute) ?? (i === 0 && usual ? this.#value(usual) : undefined);
        if (value !== undefined) features.set(attribute, value);
      }
    }
  }
}

/**
 * What calls an entry up, without reading it: its first predicate, or else the name of its first
 * term; "" if it has no meaning.
 */
export function keyOfLine(text: string): string {
  let first = "";
  for (const terms of text.slice(text.indexOf(":") >>> 0).match(/\([^()]*/g) ?? []) {
    for (const term of terms.match(/[^\s(=]+(\s*=\s*\S+)?/g) ?? []) {
      if (!term.includes("=")) return term;
      first ||= term.slice(0, term.indexOf("=")).trim();
    }
  }
  return first;
}

/** Reads a lexical entry, or with `=>` a unary rule. `*` in it stands for `own`. */
export function readEntry(
  line: Line,
  { name, own = OWN, form }: {
    readonly name: string;
    readonly own?: string;
    readonly form?: Inflected;
  },
  signature: Signature,
): Entry {
  return new EntryReader(line, signature, own).read(name, form);
}
