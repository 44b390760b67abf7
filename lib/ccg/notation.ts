/** Grammars as text. The notation is described in docs/grammars.md. */
import { symbol } from "../lf/symbol.ts";
import { GrammarError } from "../diagnostics/errors.ts";
import { groupBy } from "../diagnostics/grouping.ts";
import { COMBINATORS } from "./combinators.ts";
import { type Inflected, keyOfLine, readEntry, type Signature } from "./entry_notation.ts";
import { Families, lazyIndex } from "./families.ts";
import {
  type Entry,
  type Grammar,
  type Inventory,
  keyOf,
  type Lattice,
  type Lexicon,
  type Licence,
  OWN,
  type ReadingGrammar,
  type Rules,
  type Word,
} from "./grammar.ts";
import { Hierarchy } from "./hierarchy.ts";
import { SchemaTable } from "./schemas.ts";
import { faultAt, itemsOf, linesOf, named, readStatements, type Statement } from "./statements.ts";

/** A grammar as written. Its entries are read on demand, since most inputs use few of them. */
export interface WrittenGrammar {
  readonly grammar: Omit<Grammar, "lexicon">;
  /** The listed words of one form. */
  byForm(form: string): readonly Word[];
  /** The listed words that a predicate, feature or relation calls up; "" for those with no meaning. */
  byKey(key: string): readonly Word[];
  readonly forms: ReadonlySet<string>;
  /** The entries that an unlisted word takes from its tag. */
  open(tag: string): readonly Entry[];
  /** Named lists of words, for a lexicon to make use of. */
  readonly lists: ReadonlyMap<string, ReadonlySet<string>>;
  /** Reads every entry now, and throws at the first fault. */
  check(): void;
}

/** `name=value` items. A bare name has no value. */
function pairsOf(items: readonly string[]): Map<string, string> {
  const pairs = new Map<string, string>();
  for (const item of items) {
    const parts = item.split("=");
    pairs.set(symbol(parts[0]), symbol(parts[1] ?? ""));
  }
  return pairs;
}

function hierarchyOf(statements: readonly Statement[]): Hierarchy {
  const parents = new Map<string, string[]>();
  for (const statement of statements) {
    for (const type of itemsOf(statement)) {
      parents.set(symbol(type), [...parents.get(type) ?? [], ...statement.head]);
    }
  }
  return new Hierarchy(parents);
}

function rulesOf(statements: readonly Statement[], signature: Signature): Rules {
  const rules = statements.flatMap((statement) =>
    linesOf(statement).map((line) => {
      if (!line.text.includes("=>")) {
        throw faultAt(line, 'a rule needs "=>" between its argument and its result');
      }
      let entry: Entry | undefined;
      const read = (): Entry =>
        entry ??= readEntry(line, { name: statement.head[0] ?? "rule" }, signature);
      return { key: keyOfLine(line.text), read };
    })
  );
  let all: readonly Entry[] | undefined;
  return {
    all: () => all ??= rules.map(({ read }) => read()),
    byKey: lazyIndex(groupBy(rules, ({ key }) => key), ({ read }) => read()),
  };
}

function inventoryOf(
  entries: readonly Entry[],
  inflections: ReadonlyMap<string, Inflected>,
  statements: readonly Statement[],
): Inventory {
  const relations = new Set<string>();
  const features = new Map<string, string[]>();
  const note = (value: string, name: string): void =>
    void features.set(name, [...new Set(features.get(name)).add(value)]);
  for (const { meaning } of inflections.values()) meaning.forEach(note);
  for (const { kind, name, value } of entries.flatMap(({ meaning }) => meaning)) {
    if (kind === "relation") relations.add(name);
    else if (kind === "feature") note(typeof value === "string" ? value : OWN, name);
  }
  const items = statements.flatMap(itemsOf).map((item) => item.split("="));
  const guesses = {
    relations: items.flatMap(([name, value]) => value ? [] : name),
    features: items.flatMap(([name, value]) => value ? { name, value } : []),
  };
  return { relations: [...relations], features, guesses };
}

function licenceOf(item: string): Licence {
  const [attribute, value] = item.split("=");
  const usual = { alsoBy: [], empty: true, marked: false, instantiate: false };
  return { ...usual, attribute, value, location: "both" };
}

export function readWrittenGrammar(text: string, file?: string): WrittenGrammar {
  const all = readStatements(text, file);
  const types = hierarchyOf(all("type"));
  const atoms = new Map(
    all("atom").map((one) => [one.head[0], {
      sort: one.head[1] ?? "",
      attributes: pairsOf(itemsOf(one)),
    }]),
  );
  const inflections = new Map(
    all("form").map((one) => [one.head[0], {
      features: pairsOf(one.head.slice(1)),
      meaning: pairsOf(itemsOf(one)),
    }]),
  );
  const families = new Families(all("family"), { types, atoms }, inflections);
  const rules = rulesOf(all("rule"), { types, atoms });
  const lists = new Map<string, ReadonlySet<string>>();
  for (const one of all("list")) {
    lists.set(one.head[0], new Set([...lists.get(one.head[0]) ?? [], ...itemsOf(one)]));
  }
  const known = new Map(COMBINATORS.map((name) => [name, name]));
  const combinators = all("combinators")
    .flatMap((one) => itemsOf(one).map((name) => named(known, "combinator", name, one)));
  const goals = all("goal")
    .flatMap((one) => itemsOf(one).filter((name) => named(atoms, "atom", name, one)));
  let inventory: Inventory | undefined;
  let spelled: ReturnType<Families["byForm"]> | undefined;
  const spellings = (): ReturnType<Families["byForm"]> => spelled ??= families.byForm(all("words"));
  return {
    grammar: {
      name: file ?? "grammar",
      types,
      schemas: new SchemaTable(types, combinators.length > 0 ? combinators : [">", "<"]),
      rules,
      licences: all("licence").flatMap(itemsOf).map(licenceOf),
      goals: goals.map(symbol),
      inventory: () =>
        inventory ??= inventoryOf([...families.all(), ...rules.all()], inflections, all("guess")),
      isChunk: (node, rel) =>
        rel !== "" && node.links.length + node.features.length + node.choices.length > 0,
    },
    byForm: (form) => spellings().words(form),
    byKey: families.byKey(all("words")),
    get forms(): ReadonlySet<string> {
      return spellings().forms;
    },
    open: families.byTag(all("open")),
    lists,
    check: () => {
      families.all();
      rules.all();
      for (const form of spellings().forms) spellings().words(form);
    },
  };
}

/** A grammar whose words are all listed, and parted by spaces. */
export function readGrammar(text: string, file?: string): ReadingGrammar {
  const { grammar, byForm, byKey, forms, check } = readWrittenGrammar(text, file);
  check();
  if (forms.size === 0) {
    throw new GrammarError({ message: 'a grammar needs a "words" statement', file });
  }
  const longest = [...forms].reduce((most, form) => Math.max(most, form.split(" ").length), 1);
  const read = (sentence: string): Lattice => {
    const tokens = sentence.match(/\S+/g) ?? [];
    const arcs = tokens.flatMap((_, from) =>
      tokens.slice(from, from + longest).flatMap((_, more) => {
        const to = from + more + 1;
        return byForm(tokens.slice(from, to).join(" ")).map((word) => ({
          from,
          to,
          word,
          position: from,
        }));
      })
    );
    const unknown = tokens.filter((_, at) => !arcs.some(({ from, to }) => from <= at && at < to));
    return { arcs, end: tokens.length, tokens, unknown };
  };
  const lexicon: Lexicon = {
    wordsFor: (predication) => byKey(keyOf(predication)),
    empty: byKey(""),
    spellings: () => forms,
    predicates: () => [...forms].flatMap(byForm).map(({ pred }) => pred),
    write: (words) => words.map(({ form }) => form).join(" "),
  };
  return { ...grammar, lexicon, read };
}
