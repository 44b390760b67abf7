/** Grammars as text. The notation is described in docs/grammars.md. */
import type { Node } from "../lf/form.ts";
import { GrammarError } from "../source/errors.ts";
import { didYouMean } from "../source/suggest.ts";
import { type Combinator, COMBINATORS } from "./combinators.ts";
import { type AtomType, type Inflected, readEntry, type Signature } from "./entry_notation.ts";
import {
  type Entry,
  type Grammar,
  keyOf,
  type Lattice,
  type Lexicon,
  type Licence,
  OWN,
  type ReadingGrammar,
  type Word,
} from "./grammar.ts";
import { Hierarchy } from "./hierarchy.ts";
import { Shapes } from "./shapes.ts";

/** A line at the margin, as `keyword head: body`, with the lines indented below it. */
interface Statement {
  readonly keyword: string;
  readonly head: readonly string[];
  readonly body: readonly string[];
  readonly below: Line[];
  readonly fail: Line["fail"];
}

interface Line {
  readonly text: string;
  readonly fail: (message: string) => Error;
}

/** A grammar as written. Its words are built on demand, since most inputs use few of them. */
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

const UNNAMED = ["combinators", "goal", "licence", "rule"];
const KEYWORDS = [...UNNAMED, "type", "atom", "form", "family", "words", "open", "list"];
const WORD = /^((?:"[^"]+"|[^\s"=@~]+|")+?)(?:=([^\s@~]+))?(?:@([^\s~]+))?(?:~(\d*\.?\d+))?$/;

function statementsOf(text: string, file: string | undefined): Statement[] {
  const statements: Statement[] = [];
  text.split(/\r\n|\r|\n/).forEach((raw, at) => {
    const line = raw.trim();
    if (line === "" || line.startsWith("#")) return;
    const column = raw.indexOf(line) + 1;
    const fail = (message: string): Error =>
      new GrammarError({ message, file, line: at + 1, column });
    if (/^[ \t]/.test(raw) && statements.length > 0) {
      return void statements.at(-1)!.below.push({ text: line, fail });
    }
    const [[keyword, ...head], body = []] = line.split(/:(?:\s+(.*)|$)/, 2).map((part) =>
      part?.split(/\s+/)
    );
    if (!KEYWORDS.includes(keyword)) {
      throw fail(`unknown statement "${keyword}"${didYouMean(keyword, KEYWORDS)}`);
    }
    if (head.length === 0 && !UNNAMED.includes(keyword)) {
      throw fail(`"${keyword}" needs a name after it`);
    }
    statements.push({ keyword, head, body, below: [], fail });
  });
  return statements;
}

/** The items after the colon and on the lines below. */
function itemsOf({ body, below }: Statement): string[] {
  return [...body, ...below.flatMap(({ text }) => text.split(/\s+/))];
}

function pairsOf(items: readonly string[]): Map<string, string> {
  return new Map(items.map((item) => [item.split("=")[0], item.split("=")[1]]));
}

/** `for T in a, b: line` stands for the line once with each. */
function linesOf({ below }: Statement): Line[] {
  return below.flatMap((line) => {
    const loop = /^for (\w+) in (.+?): (.+)$/.exec(line.text);
    if (!loop) return [line];
    const name = new RegExp(`\\b${loop[1]}\\b`, "g");
    return loop[2].split(", ").map((value) => ({
      ...line,
      text: loop[3].replace(name, () => value),
    }));
  });
}

function remembered<Result>(compute: (key: string) => Result): (key: string) => Result {
  const known = new Map<string, Result>();
  return (key) => known.get(key) ?? known.set(key, compute(key)).get(key)!;
}

export function readWrittenGrammar(text: string, file?: string): WrittenGrammar {
  const statements = statementsOf(text, file);
  const all = (keyword: string): Statement[] => statements.filter((one) => one.keyword === keyword);
  const parents = new Map<string, string[]>();
  for (const statement of all("type")) {
    for (const type of itemsOf(statement)) {
      parents.set(type, [...parents.get(type) ?? [], ...statement.head]);
    }
  }
  const signature: Signature = {
    types: new Hierarchy(parents),
    atoms: new Map(
      all("atom").map((
        one,
      ): [string, AtomType] => [one.head[0], {
        sort: one.head[1] ?? "",
        attributes: pairsOf(itemsOf(one)),
      }]),
    ),
  };
  const inflections = new Map(
    all("form").map((
      { head: [name, ...features], body },
    ): [string, Inflected] => [name, { features: pairsOf(features), meaning: pairsOf(body) }]),
  );
  const families = new Map<string, Line[]>();
  for (const statement of all("family")) {
    const [[name], lines] = [statement.head, linesOf(statement)];
    if (families.has(name)) throw statement.fail(`the family "${name}" is given twice`);
    const rule = lines.find(({ text }) => text.includes("=>"));
    if (rule) throw rule.fail('a line with "=>" belongs under a "rule"');
    families.set(name, lines);
  }
  const lookUp = <Found>(
    table: ReadonlyMap<string, Found>,
    what: string,
    name: string,
    { fail }: Statement,
  ): Found => {
    const found = table.get(name);
    if (found === undefined) {
      throw fail(`unknown ${what} "${name}"${didYouMean(name, table.keys())}`);
    }
    return found;
  };

  /** Checks the names now, and reads the entries when they are first wanted. */
  const entriesOf = (
    statement: Statement,
    formNames: string | undefined,
    pred: string,
  ): () => Entry[] => {
    const forms = formNames?.split("@").map((name) => ({
      name,
      form: lookUp(inflections, "form", name, statement),
    }));
    for (const name of statement.head) lookUp(families, "family", name, statement);
    return () =>
      statement.head.flatMap((name) =>
        (forms ?? [{ name: "", form: undefined }]).flatMap(({ name: formName, form }) =>
          families.get(name)!.map(({ text, fail }, i) => {
            // Words share an entry unless its category or features depend on the word.
            const own = text.includes("=*") ? pred : OWN;
            const key = `${name} ${i} ${formName} ${own}`;
            if (!entries.has(key)) {
              entries.set(key, readEntry(text, { name, own, form }, signature, fail));
            }
            return entries.get(key)!;
          })
        )
      );
  };
  const entries = new Map<string, Entry>();

  const byForm = new Map<string, (() => Word[])[]>();
  const byKey = new Map<string, (() => Word[])[]>();
  const shelve = (table: typeof byForm, key: string, words: () => Word[]): void =>
    void table.set(key, [...table.get(key) ?? [], words]);
  const keyOfWord = ({ entry: { meaning }, pred }: Word): string => {
    const term = meaning.find(({ kind }) => kind === "pred") ?? meaning[0];
    return !term ? "" : keyOf(term) === OWN ? pred : keyOf(term);
  };
  for (const statement of all("words")) {
    const lines = statement.head.flatMap((name) => lookUp(families, "family", name, statement));
    const keyedByWord = lines.every(({ text }) => text.includes("(*"));
    for (const item of itemsOf(statement)) {
      const [, spelled, lemma, formNames, cost] = WORD.exec(item) ?? [];
      if (!spelled) {
        throw statement.fail(
          `cannot read the word "${item}": write form=predicate@inflection~cost`,
        );
      }
      const [form, pred] = [spelled.replaceAll("_", " "), lemma ?? spelled];
      const build = entriesOf(statement, formNames, pred);
      const words = (): Word[] =>
        build().map((entry) => ({ form, pred, entry, cost: Number(cost ?? 0) }));
      shelve(byForm, form, words);
      for (const key of keyedByWord ? [pred] : new Set(words().map(keyOfWord))) {
        shelve(byKey, key, () => words().filter((word) => keyOfWord(word) === key));
      }
    }
  }
  const byTag = new Map<string, (() => Entry[])[]>();
  for (const statement of all("open")) {
    for (const [tag, formNames] of itemsOf(statement).map((item) => item.split(/@(.*)/))) {
      byTag.set(tag, [...byTag.get(tag) ?? [], entriesOf(statement, formNames, OWN)]);
    }
  }
  const gather = <Item>(
    table: ReadonlyMap<string, (() => Item[])[]>,
  ): (key: string) => readonly Item[] => {
    const built = remembered((key) => table.get(key)!.flatMap((build) => build()));
    const none: readonly Item[] = [];
    return (key) => table.has(key) ? built(key) : none;
  };

  const lists = new Map<string, ReadonlySet<string>>();
  for (const one of all("list")) {
    lists.set(one.head[0], new Set([...lists.get(one.head[0]) ?? [], ...itemsOf(one)]));
  }
  const known = new Map(COMBINATORS.map((name) => [name, name]));
  const combinators = all("combinators").flatMap((one) =>
    itemsOf(one).map((name) => lookUp<Combinator>(known, "combinator", name, one))
  );
  const licences = all("licence").flatMap(itemsOf).map((item): Licence => {
    const [attribute, value] = item.split("=");
    return {
      attribute,
      value,
      alsoBy: [],
      location: "both",
      empty: true,
      marked: false,
      instantiate: false,
    };
  });
  return {
    grammar: {
      name: file ?? "grammar",
      types: signature.types,
      shapes: new Shapes(signature.types, combinators.length > 0 ? combinators : [">", "<"]),
      rules: all("rule").flatMap((statement) =>
        linesOf(statement).map(({ text, fail }) => {
          if (!text.includes("=>")) {
            throw fail('a rule needs "=>" between its argument and its result');
          }
          return readEntry(text, { name: statement.head[0] ?? "rule" }, signature, fail);
        })
      ),
      licences,
      goals: all("goal").flatMap((one) =>
        itemsOf(one).filter((name) => lookUp(signature.atoms, "atom", name, one))
      ),
      isChunk: (node: Node, rel: string) =>
        rel !== "" && node.links.length + node.features.length > 0,
    },
    byForm: gather(byForm),
    byKey: gather(byKey),
    forms: new Set(byForm.keys()),
    open: gather(byTag),
    lists,
    check: () => {
      for (const [name, lines] of families) {
        for (const { text, fail } of lines) readEntry(text, { name }, signature, fail);
      }
      for (const builds of byForm.values()) for (const build of builds) build();
    },
  };
}

/** A grammar whose words are all listed, and parted by spaces. */
export function readGrammar(text: string, file?: string): ReadingGrammar {
  const { grammar, byForm, byKey, forms, check } = readWrittenGrammar(text, file);
  if (forms.size === 0) {
    throw new GrammarError({ message: 'a grammar needs a "words" statement', file });
  }
  check();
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
