/** Unification of categories. It runs once for each pair of schemas, so it is plain, not quick. */
import {
  type Argument,
  type Atom,
  type Basic,
  basicsOf,
  type Category,
  isMode,
  mapArguments,
  mapCategory,
  type Mapping,
  type Mode,
  type Slash,
  slashesOf,
  substitution,
  type Value,
  type Variable,
} from "./category.ts";
import type { Hierarchy } from "./hierarchy.ts";

const FITS: Readonly<Record<Mode, string>> = {
  ".": ".*^x<>",
  "*": ".*",
  "^": ".^<>",
  "x": ".x<>",
  ">": ".>^x",
  "<": ".<^x",
};

export function modesFit(a: Mode, b: Mode): boolean {
  return FITS[a].includes(b);
}

/** The bindings that one attempt gathers. After a failure it is thrown away. */
export class Unifier {
  /** Pairs of slots that must hold the same nominal. */
  readonly equalSlots: number[] = [];
  readonly #types: Hierarchy;
  readonly #values = new Map<number, Value>();
  readonly #dollars = new Map<number, readonly Argument[]>();

  constructor(types: Hierarchy) {
    this.#types = types;
  }

  /** What a value has come to. A variable that only narrowed is bound to its narrower self. */
  resolve(value: Value): Value {
    while (typeof value !== "string") {
      const next = this.#values.get(value.id);
      if (next === undefined || next === value) break;
      value = next;
    }
    return value;
  }

  values(first: Value, second: Value): boolean {
    const [a, b] = [this.resolve(first), this.resolve(second)];
    const sort = this.#types.meet(
      typeof a === "string" ? a : a.sort,
      typeof b === "string" ? b : b.sort,
    );
    if (sort === undefined) return false;
    if (typeof a === "string" || typeof b === "string") {
      const other = typeof a === "string" ? b : a;
      if (typeof other === "string") return true;
      if (other.kind === "nominal" || other.kind === "slot") return false;
      this.#values.set(other.id, sort);
      return true;
    }
    if (a.id === b.id) return true;
    if (a.kind === "slot" && b.kind === "slot") this.equalSlots.push(a.id, b.id);
    const kept = b.kind === "slot" || a.kind === "feature" ? b : a;
    const settled = a.kind === "constant" || b.kind === "constant" ||
      (kept.kind === "feature" && this.#types.isLeaf(sort));
    const joined: Value = settled ? sort : { kind: kept.kind, id: kept.id, sort };
    this.#values.set(a.id, joined).set(b.id, joined);
    return true;
  }

  atoms(a: Atom, b: Atom): boolean {
    if (a.type !== b.type) return false;
    for (const [name, value] of a.features) {
      const other = b.features.get(name);
      if (other !== undefined && !this.values(value, other)) return false;
    }
    return true;
  }

  /** The mode of a slash, or its variable while that is free. */
  modeOf(slash: Slash): Mode | Variable {
    const mode = this.resolve(slash.mode);
    return typeof mode !== "string" || isMode(mode) ? mode : ".";
  }

  /** Whether two slashes could unify. It binds nothing. */
  slashesFit(a: Slash, b: Slash): boolean {
    if (a.direction !== b.direction && a.direction !== "|" && b.direction !== "|") return false;
    if (a.ability !== b.ability && a.ability !== "either" && b.ability !== "either") return false;
    const [x, y] = [this.modeOf(a), this.modeOf(b)];
    return typeof x !== "string" || typeof y !== "string" || modesFit(x, y);
  }

  slashes(a: Slash, b: Slash): boolean {
    if (!this.slashesFit(a, b)) return false;
    const [x, y] = [this.modeOf(a), this.modeOf(b)];
    return (typeof x === "string" && typeof y === "string") || this.values(x, y);
  }

  categories(a: Category, b: Category): boolean {
    return this.atoms(a.target, b.target) && this.stacks(a.args, b.args);
  }

  basics(a: Basic, b: Basic): boolean {
    return this.slashes(a.slash, b.slash) && this.categories(a.category, b.category);
  }

  /** Unifies two lists of arguments, from the outermost in. */
  stacks(first: readonly Argument[], second: readonly Argument[]): boolean {
    const [a, b] = [this.#expand(first), this.#expand(second)];
    const [x, y] = [a.at(-1), b.at(-1)];
    if (x?.kind === "dollar") return this.#bind(x, b);
    if (y?.kind === "dollar") return this.#bind(y, a);
    if (!x || !y) return x === y;
    // Of a set, the first member that has the other's outline is the one taken.
    for (const one of basicsOf(x)) {
      const other = basicsOf(y).find(({ slash, category }) =>
        category.target.type === one.category.target.type && this.slashesFit(slash, one.slash)
      );
      if (other) return this.basics(one, other) && this.stacks(without(a, one), without(b, other));
    }
    return false;
  }

  #expand(args: readonly Argument[]): readonly Argument[] {
    const bound = args[0]?.kind === "dollar" ? this.#dollars.get(args[0].id) : undefined;
    return bound ? [...this.#expand(bound), ...args.slice(1)] : args;
  }

  #bind(dollar: Argument & { kind: "dollar" }, args: readonly Argument[]): boolean {
    if (args.length === 1 && args[0].kind === "dollar" && args[0].id === dollar.id) return true;
    if (this.#mentions(args, dollar.id)) return false;
    const slashes = args.flatMap(slashesOf);
    if (!slashes.every((slash) => this.slashesFit(dollar.slash, slash))) return false;
    this.#dollars.set(dollar.id, args);
    return true;
  }

  #mentions(args: readonly Argument[], id: number): boolean {
    return this.#expand(args).some((one) =>
      one.kind === "dollar"
        ? one.id === id
        : basicsOf(one).some(({ category }) => this.#mentions(category.args, id))
    );
  }

  /** The category with all bindings put in. */
  fill(category: Category): Category {
    const mapping: Mapping = {
      ...substitution((variable) => this.resolve(variable)),
      dollar: (dollar) => {
        const bound = this.#dollars.get(dollar.id);
        return bound ? mapArguments(bound, mapping) : [dollar];
      },
    };
    return mapCategory(category, mapping);
  }
}

/** The arguments left once `taken`, the outermost or a member of the outermost set, is gone. */
export function without(args: readonly Argument[], taken: Basic): readonly Argument[] {
  const members = basicsOf(args[args.length - 1]).filter((member) => member !== taken);
  const inner = args.slice(0, -1);
  return members.length > 1 ? [...inner, { kind: "set", members }] : [...inner, ...members];
}
