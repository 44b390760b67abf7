/** A domain, checked: its kinds, entities, facts and record. */
import type { Dialect } from "../english/words/inflect.ts";
import type { Fault, Place } from "../diagnostics/errors.ts";
import { didYouMean } from "../diagnostics/suggest.ts";
import type { Format } from "../values/marks.ts";
import type { ValueType } from "../values/types.ts";
import { fold, type Notation } from "../values/value.ts";
import type { Computed, Formula } from "./formula.ts";
import { RELATIONS, type Traits } from "./plan.ts";
import { printName } from "./syntax.ts";
import type { Templates } from "./template.ts";

export { fold };

export type SlotClass = "adj" | "adv" | "noun" | "name" | "number";

/** `{price:money(GBP)}` in a wording. */
export interface Slot {
  /** The position of the parameter that fills it. */
  readonly parameter: number;
  readonly class?: SlotClass;
  readonly format?: Format;
  /** The word that joins a list here. */
  readonly conjunction?: "and" | "or";
}

/** An example sentence, or a logical form, cut at its slots. */
export interface WordingSource {
  readonly kind: "sentence" | "lf";
  readonly text: string;
  readonly parts: readonly (string | Slot)[];
  readonly place?: Place;
}

export interface Parameter {
  /** Absent where the entry matches a value instead. */
  readonly name?: string;
  /** The kind of entity that it holds. Without one it holds a value. */
  readonly kind?: string;
  /** The value that it matches, ignoring case. */
  readonly matches?: string;
  /** The only type of value that it takes. */
  readonly type?: ValueType;
  /** The first format that a wording gives it, which tells the type of its values. */
  readonly format?: Format;
}

/** What a domain says of a column, where a table itself cannot settle it. */
export interface ColumnSettings extends Notation {
  /** What parts the items of a list. */
  readonly split?: string;
  /** What marks a gap, in place of the usual marks. */
  readonly gaps?: readonly string[];
  readonly type?: "text";
}

/** One line under `facts`. */
export interface Entry<Wording> {
  readonly fact: string;
  readonly parameters: readonly Parameter[];
  readonly wordings: readonly Wording[];
}

/** A slot's values from worst to best, or the better direction of its numbers. */
export type Scale = readonly string[] | "higher" | "lower";

/** What a domain holds, whatever form its wordings have reached. */
export interface DomainOf<Wording> extends Templates {
  readonly kinds: ReadonlyMap<string, Traits>;
  readonly entities: ReadonlyMap<string, Traits>;
  /** How a value is written, if the domain has `names`. */
  readonly nameOf?: (value: string) => string;
  readonly entries: ReadonlyMap<string, readonly Entry<Wording>[]>;
  /** By the name of a parameter, or by `fact.parameter`. */
  readonly scales: ReadonlyMap<string, Scale>;
  readonly columns: ReadonlyMap<string, ColumnSettings>;
  /** By folded name. */
  readonly computed: ReadonlyMap<string, Computed>;
  /** The tree of each formula that needed the parser, by its text. */
  readonly formulas: ReadonlyMap<string, Formula>;
  readonly dialect?: Dialect;
  readonly warnings: readonly Fault[];
}

/** The scale that orders one of an entry's values, if any. */
export function scaleOf(
  { scales }: Pick<DomainOf<unknown>, "scales">,
  { fact, parameters }: Entry<unknown>,
  at: number,
): Scale | undefined {
  const { name, kind } = parameters[at];
  return scales.get(`${fact}.${name}`) ?? scales.get(name ?? "") ??
    (at === parameters.length - 1 && !kind ? scales.get(fact) : undefined);
}

export function printParameter({ name, type, matches }: Parameter): string {
  return type ? `${name}:${type}` : name ?? JSON.stringify(matches);
}

export function printSignature({ fact, parameters }: Omit<Entry<unknown>, "wordings">): string {
  return `${printName(fact)}(${parameters.map(printParameter).join(", ")})`;
}

/** The entries of a fact that take so many arguments. */
export function entriesFor<Wording>(
  domain: Pick<DomainOf<Wording>, "entries">,
  fact: string,
  count: number,
  fail: (message: string) => Error,
): readonly Entry<Wording>[] {
  const entries = domain.entries.get(fact);
  if (!entries) {
    const known = [...domain.entries.keys()];
    const hint = didYouMean(fact, [...known, ...Object.keys(RELATIONS)]) ||
      (known.length > 0 && known.length <= 12 ? `; the domain has ${known.join(", ")}` : "");
    throw fail(`unknown fact "${fact}"${hint}`);
  }
  const fitting = entries.filter(({ parameters }) => parameters.length === count);
  if (fitting.length > 0) return fitting;
  const counts = [...new Set(entries.map(({ parameters }) => parameters.length))].join(" or ");
  const wanted = `${counts} argument${counts === "1" ? "" : "s"}`;
  throw fail(`${fact} takes ${wanted}, not ${count}: ${printSignature(entries[0])}`);
}

/** Two entries of a fact with the same pattern would be for the same arguments. */
export function patternOf(
  { parameters }: Omit<Entry<unknown>, "wordings">,
  kinds: boolean = true,
): string {
  return JSON.stringify(
    parameters.map(({ matches, type, kind }) => [matches && fold(matches), type, kinds && kind]),
  );
}
