/** OpenCCG's three ways of sharing features, each expanded into plain shared variables. */
import { groupBy } from "../../diagnostics/grouping.ts";
import type { Draft, DraftAtom } from "./draft.ts";

type Attributes = Map<string, Set<string>>;

function note(table: Attributes, type: string, attributes: Iterable<string>): void {
  const known = table.get(type) ?? new Set();
  for (const attribute of attributes) known.add(attribute);
  table.set(type, known);
}

export class Sharing {
  readonly #distributive: readonly string[];
  /** For each atom type, the attributes that lexical entries write on it. */
  readonly #written: Attributes = new Map();
  /** And all that can ever reach it, through macros, rules and shared structures too. */
  readonly #possible: Attributes = new Map();

  /** `macros` has the attributes that macros write on each structure id. */
  constructor(
    distributive: readonly string[],
    entries: readonly Draft[],
    rules: readonly Draft[],
    macros: ReadonlyMap<string, readonly string[]>,
  ) {
    this.#distributive = distributive;
    for (const { type, features, id } of entries.flatMap(({ atoms }) => atoms)) {
      note(this.#written, type, features.keys());
      note(this.#possible, type, macros.get(id) ?? []);
    }
    const flows = new Map<string, readonly [from: string, to: string]>();
    for (const { atoms } of [...entries, ...rules]) {
      for (const { type, features, id, inherits } of atoms) {
        note(this.#possible, type, [...features.keys(), ...distributive]);
        for (const other of atoms) {
          if (other.id === "" || (other.id !== id && other.id !== inherits)) continue;
          if (other.type !== type) flows.set(`${other.type} ${type}`, [other.type, type]);
        }
      }
    }
    for (let round = 0; round < flows.size; round++) {
      for (const [from, to] of flows.values()) note(this.#possible, to, this.#possible.get(from)!);
    }
  }

  expand(draft: Draft): void {
    this.#distribute(draft.atoms);
    this.#inherit(draft);
    for (const [id, group] of groupBy(draft.atoms, ({ id }) => id)) {
      if (id !== "" && group.length > 1) this.share(draft, group);
    }
  }

  /**
   * Makes one structure of several atoms. Features reach an atom from the arguments that are
   * taken before it, which come later in the list, and a value of its own overrides them.
   */
  share(draft: Draft, group: readonly DraftAtom[]): void {
    const attributes = new Set(group.flatMap(({ type }) => [...this.#possible.get(type) ?? []]));
    for (const attribute of attributes) {
      for (let i = group.length - 2; i >= 0; i--) {
        const [own, later] = [group[i].features, group[i + 1].features];
        if (own.has(attribute)) continue;
        const value = draft.shared(later.get(attribute) ?? draft.fresh(attribute));
        own.set(attribute, value);
        later.set(attribute, value);
      }
    }
  }

  /** Gives all atoms one variable for each distributive attribute that they lack. */
  spread(draft: Draft): void {
    for (const attribute of this.#distributive) {
      const value = draft.fresh();
      for (const { features } of draft.atoms) {
        features.set(attribute, features.get(attribute) ?? value);
      }
    }
  }

  #distribute(atoms: readonly DraftAtom[]): void {
    for (const attribute of this.#distributive) {
      const [value, rival] = new Set(
        atoms.flatMap(({ features }) => features.get(attribute) ?? []),
      );
      if (value === undefined || rival !== undefined) continue;
      for (const { features } of atoms) features.set(attribute, value);
    }
  }

  #inherit(draft: Draft): void {
    for (const { type, features, inherits } of draft.atoms) {
      const source = inherits && draft.atoms.findLast(({ id }) => id === inherits)?.features;
      if (!source) continue;
      for (const attribute of [...source.keys(), ...this.#written.get(type) ?? []]) {
        if (features.has(attribute)) continue;
        if (!source.has(attribute)) source.set(attribute, draft.inherited(attribute));
        features.set(attribute, source.get(attribute)!);
      }
    }
  }
}
