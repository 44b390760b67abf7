/** Examples, taken apart into the facts that they state. */
import { groupBy } from "../diagnostics/grouping.ts";
import { type Header, readHeader } from "../english/tables/headers.ts";
import { namesCondition } from "../english/guess/conditions.ts";
import { isFunctionWord } from "../english/guess/words.ts";
import { isMassNoun } from "../english/words/countability.ts";
import { areKin } from "../english/words/derivation.ts";
import { type FactPlan, itemsOf, leavesOf, type Plan, textOf } from "../plan/plan.ts";
import { isOfType, VALUE_TYPES, type ValueType } from "../values/types.ts";
import { fold, readValue, readYesNo } from "../values/value.ts";

/** One fact of an example. A fact with a list gives one for each item. */
export interface Statement {
  readonly predicate: Predicate;
  readonly leaf: FactPlan;
  readonly values: readonly string[];
  readonly example: Example;
}

export interface Example {
  /** Its position among those that were given. */
  readonly at: number;
  readonly plan: Plan;
  readonly text: string | undefined;
  readonly statements: Statement[];
}

/** A fact's name with so many arguments. */
export class Predicate {
  readonly name: string;
  readonly arity: number;
  readonly header: Header;
  readonly statements: Statement[] = [];
  readonly #kin = new Map<string, boolean>();
  readonly #values: (readonly string[])[] = [];
  #yesNo: boolean | undefined;
  #categorical: boolean | undefined;

  /** `label` is what people call it, such as a column's header. */
  constructor(name: string, arity: number, label: string = name) {
    [this.name, this.arity, this.header] = [name, arity, readHeader(label)];
  }

  /** The different values of one argument. */
  valuesAt(at: number): readonly string[] {
    return this.#values[at] ??= [...new Set(this.statements.map(({ values }) => values[at]))];
  }

  /** Whether its first argument names a thing, and is not an amount or a time. */
  get hasSubject(): boolean {
    return this.arity > 1 ||
      (this.arity === 1 && this.valuesAt(0).some((value) => readValue(value).type === "text"));
  }

  /** Whether it holds or fails of its subject, and has no other value. */
  get isYesNo(): boolean {
    return this.#yesNo ??= this.arity === 2 && this.#takesYesOrNo();
  }

  #takesYesOrNo(): boolean {
    const [values, { words, unit }] = [this.valuesAt(1), this.header];
    const named = namesCondition(words.map((word) => word.toLowerCase())) ||
      // "Wifi" cannot be counted, though it may be measured.
      (values.length === 2 && unit.before + unit.after === "" && isMassNoun(words.join(" ")));
    const asked = named || values.some((one) => !/^\d/.test(one));
    return values.every((value) => readYesNo(value, asked) !== undefined) &&
      (values.length > 1 || values[0].length > 1 || named);
  }

  /** Whether its second argument takes a few values, each for several subjects. */
  get isCategorical(): boolean {
    const values = this.arity === 2 ? this.valuesAt(1) : [];
    return this.#categorical ??= this.arity === 2 && values.length <= MOST_CATEGORIES &&
      new Set(this.statements.map(({ values }) => values.join("\n"))).size >= 2 * values.length &&
      values.every((value) => readValue(value).type !== "date");
  }

  /** Whether a word is of one family with a word of its name. */
  isNamedBy(word: string): boolean {
    const { words, unit } = this.header;
    const find = (): boolean =>
      [...words, ...unit.after.split(" ")].flatMap((own) => own.match(/[\p{L}\d]{2,}/gu) ?? [])
        .filter((own) => !isFunctionWord(own.toLowerCase()))
        .some((own) => word.split(/[- ]/).some((part) => part !== "" && areKin(own, part)));
    return this.#kin.get(word) ?? this.#kin.set(word, find()).get(word)!;
  }
}

const MOST_CATEGORIES = 12;

export interface Corpus {
  readonly examples: readonly Example[];
  /** In the order in which they first appear. */
  readonly predicates: readonly Predicate[];
}

export function corpusOf(
  given: readonly Omit<Example, "statements">[],
  labels?: ReadonlyMap<string, string>,
): Corpus {
  const predicates = new Map<string, Predicate>();
  const examples = given.map((one): Example => {
    const example: Example = { ...one, statements: [] };
    for (const leaf of leavesOf(one.plan).filter((leaf) => "fact" in leaf)) {
      const { fact, args } = leaf;
      const key = `${args.length} ${fact}`;
      const predicate = predicates.get(key) ?? new Predicate(fact, args.length, labels?.get(fact));
      predicates.set(key, predicate);
      const lists = args.map((argument) => itemsOf(argument).map((item) => textOf(item).trim()));
      for (let at = 0; at < Math.max(1, ...lists.map(({ length }) => length)); at++) {
        const values = lists.map((items) => items[at] ?? items[0] ?? "");
        const statement = { predicate, leaf, values, example };
        example.statements.push(statement);
        predicate.statements.push(statement);
      }
    }
    return example;
  });
  return { examples, predicates: [...predicates.values()] };
}

/** A label without its quotation marks. */
export function unquoted(value: string): string {
  return /^["“][^"“”]+["”]$/.test(value) ? value.slice(1, -1).trim() : value;
}

export function typeOf(value: string): ValueType | undefined {
  return /\d/.test(value) ? VALUE_TYPES.find((type) => isOfType(unquoted(value), type)) : undefined;
}

/** A statement's value as an entry would match it. */
export function categoryOf({ predicate, values }: Statement): string {
  if (predicate.arity < 2) return "";
  return predicate.isYesNo ? readYesNo(values[1], true) ? "yes" : "no" : fold(values[1]);
}

/** How often each key occurs, the commonest first. */
export function tally<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
): [Key, number][] {
  return [...groupBy(items, keyOf)].map(([key, { length }]): [Key, number] => [key, length])
    .sort((a, b) => b[1] - a[1]);
}

/** The share of some items that pass a test; 0 if there are none. */
export function shareOf<Item>(items: readonly Item[], test: (item: Item) => unknown): number {
  return items.filter(test).length / (items.length || 1);
}
