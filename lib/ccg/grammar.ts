/** The one type of grammar that both the parser and the realizer run. */
import type { Chunking, FlatForm, Predication, Span } from "../lf/flatten.ts";
import type { Feature } from "../lf/form.ts";
import { ANY_SLASH, type Category, type Value, type Variable } from "./category.ts";
import type { Hierarchy } from "./hierarchy.ts";
import type { SchemaTable } from "./schemas.ts";

/** As the value of a predicate or feature in a meaning: the predicate of the word itself. */
export const OWN = "*";

/** The ids of one entry's variables are all below this. */
export const MOST_VARIABLES = 500;

/** A predication with variables. A relation's value is a nominal variable. */
export interface Term {
  readonly kind: Predication["kind"];
  readonly nominal: Variable;
  readonly name: string;
  readonly value: Value;
}

/** A category with its meaning, which many words may share. Variable ids are small and its own. */
export interface Entry {
  /** Its family, or the name of the rule. */
  readonly name: string;
  readonly category: Category;
  readonly meaning: readonly Term[];
  /** How much less likely it is than the plainest entry. */
  readonly cost: number;
}

export interface Word {
  readonly form: string;
  readonly pred: string;
  readonly entry: Entry;
  /** How unlikely this reading of the form is, beyond the entry's cost. */
  readonly cost: number;
  /** Whether it is opaque text, never inflected. */
  readonly literal?: boolean;
  /** The part of speech and inflection of an unlisted word. */
  readonly tag?: string;
}

/** A type-raising or type-changing rule, held as an entry whose outermost argument is its input. */
export function unaryRule(
  name: string,
  from: Category,
  to: Category,
  meaning: readonly Term[],
  cost: number = 0,
): Entry {
  const args = [...to.args, { kind: "basic", slash: ANY_SLASH, category: from } as const];
  return { name, category: { target: to.target, args }, meaning, cost };
}

/** Admits a word to the realizer's chart only where another category mentions the same feature. */
export interface Licence {
  readonly attribute: string;
  /** Any value, if absent. */
  readonly value?: string;
  readonly alsoBy: readonly string[];
  /** Where on the word the feature must sit. */
  readonly location: "target" | "arguments" | "both";
  /** Whether it governs words with no meaning, and words with one. */
  readonly empty: boolean;
  readonly marked: boolean;
  /** Whether an admitted word is copied once for each index that licenses it. */
  readonly instantiate: boolean;
}

/** A word on the parser's lattice, between two of its points. */
export interface Arc {
  readonly from: number;
  readonly to: number;
  readonly word: Word;
  /** Which token of the sentence it begins at. */
  readonly position: number;
}

/** Every reading of a sentence's tokens. Points run from 0 to `end`, and arcs lead forward. */
export interface Lattice {
  readonly arcs: readonly Arc[];
  readonly end: number;
  readonly tokens: readonly string[];
  /** The tokens that have no reading. */
  readonly unknown: readonly string[];
}

export interface Lexicon {
  /** The words to try for a predication of the input. */
  wordsFor(predication: Predication, form: FlatForm): readonly Word[];
  /** Function words that cover nothing. */
  readonly empty: readonly Word[];
  /** The listed predicates and word forms, for suggesting a near match. */
  predicates?(): Iterable<string>;
  spellings?(): Iterable<string>;
  /** A predicate that has no word, as it is spelled. */
  spell?(pred: string): string;
  /** Whether a word ends a sentence. Glue puts one such word last, and none elsewhere. */
  closes?(word: Word): boolean;
  /** Words as running text. */
  write(words: readonly Word[]): string;
}

/** The type-raising and type-changing rules. */
export interface Rules {
  all(): readonly Entry[];
  /** Those that a predicate, feature or relation calls up; "" for those with no meaning. */
  byKey(key: string): readonly Entry[];
}

/** The names that a grammar's meanings use. */
export interface Inventory {
  readonly relations: readonly string[];
  /** The values of each feature; `OWN` among them if it takes any. */
  readonly features: ReadonlyMap<string, readonly string[]>;
  /** What to try for a relation of no known name, and where a feature is missing; likeliest first. */
  readonly guesses: {
    readonly relations: readonly string[];
    readonly features: readonly Feature[];
  };
}

export interface Grammar extends Chunking {
  readonly name: string;
  readonly types: Hierarchy;
  /** Its categories, and what its combinators make of them. */
  readonly schemas: SchemaTable;
  readonly rules: Rules;
  /** The names of rules that only say underspecified forms, and that the parser leaves out. */
  readonly unread?: ReadonlySet<string>;
  readonly lexicon: Lexicon;
  readonly licences: readonly Licence[];
  /** The atomic categories that a whole input may have. With none, any category will do. */
  readonly goals: readonly string[];
  /**
   * Where a head has so many dependents that their subsets would swamp the chart: its predicate,
   * then their relations in the one order in which they may attach.
   */
  sequences?(form: FlatForm): readonly Span[];
  /** With this, a faulty form is mended before its words are looked up again. */
  inventory?(): Inventory;
  indexing?(form: FlatForm): Indexing;
}

/** Where a form needs more leeway than the index filter gives. */
export interface Indexing {
  /** Nominals whose phrases may combine though they share no index, as in an argument cluster. */
  readonly pairs: readonly (readonly [number, number])[];
  /** Nominals that stand for others, so that no function word can be tied to them. */
  readonly variables: readonly number[];
}

/** A grammar that can also read. An edge function that only generates leaves the reader out. */
export interface ReadingGrammar extends Grammar {
  read(sentence: string): Lattice;
}

export function isGoal({ goals }: Grammar, { target, args }: Category): boolean {
  return goals.length === 0 || (args.length === 0 && goals.includes(target.type));
}

/** The key under which a term, or a predication that it could match, is indexed. */
export function keyOf({ kind, name, value }: Term | Predication): string {
  return kind === "pred" && typeof value === "string" ? value : name;
}
