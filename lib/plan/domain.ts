/** A domain as its author wrote it, checked but with its wordings not yet parsed. */
import type { Place } from "../source/errors.ts";
import type { Traits } from "./plan.ts";

export type SlotClass = "adj" | "noun" | "name" | "number";

/** `{price:money(GBP)}` in a wording. */
export interface Slot {
  /** The position of the parameter that fills it. */
  readonly parameter: number;
  readonly class?: SlotClass;
  /** A format as written, such as `money(GBP)`, `ordinal` or `date`. */
  readonly format?: string;
  /** The word that joins a list here. */
  readonly conjunction?: "or";
}

/** An example sentence cut at its slots, or a logical form whose slots are `{name}` predicates. */
export type WordingSource =
  | { readonly text: string; readonly parts: readonly (string | Slot)[]; readonly place?: Place }
  | { readonly lf: string; readonly place?: Place };

export interface Parameter {
  /** Absent where the entry matches a value instead. */
  readonly name?: string;
  /** The kind of entity that it holds. Without one it holds a value. */
  readonly kind?: string;
  /** The value that it matches, ignoring case. */
  readonly matches?: string;
}

/** One line under `facts`. */
export interface Entry<Wording> {
  readonly fact: string;
  readonly parameters: readonly Parameter[];
  readonly wordings: readonly Wording[];
  readonly place?: Place;
}

export type Dialect = "british" | "american";

/** What a domain holds, whatever form its wordings have reached. */
export interface DomainOf<Wording> {
  readonly kinds: ReadonlyMap<string, Traits>;
  readonly entities: ReadonlyMap<string, Traits>;
  readonly facts: ReadonlyMap<string, readonly Entry<Wording>[]>;
  readonly dialect?: Dialect;
  readonly warnings: readonly (Place & { readonly message: string })[];
}

export type DomainSource = DomainOf<WordingSource>;
