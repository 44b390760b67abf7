/**
 * Interned categories with remembered combinations.
 *
 * A category schema is a category with its variables numbered in order and the input's nominals abstracted
 * into slots. What two schemas make together depends on the grammar alone, so it is unified once;
 * after that a chart only compares the small integers that fill the slots.
 */
import { BoundedCache } from "../diagnostics/cache.ts";
import {
  type Atom,
  atomsOf,
  basicsOf,
  type Category,
  INDEX,
  LEX,
  mapCategory,
  printCategory,
  substitution,
  type Value,
  type Variable,
} from "./category.ts";
import { applyCombinator, applyTo, type Combinator, type Outcome } from "./combinators.ts";
import { type Hierarchy, TOP } from "./hierarchy.ts";
import { Outliner } from "./outlines.ts";
import { Unifier } from "./unify.ts";

/** In a combination, the right schema's variables and slots are numbered from here. */
export const RIGHT = 1 << 12;
/** Within one schema, slots are numbered from 0 and free variables from here. */
export const FREE = 1 << 10;

export interface Schema {
  readonly id: number;
  readonly category: Category;
  readonly slots: number;
  readonly variables: readonly Variable[];
  /** The slots that stand in an `index` feature, and the target's, or -1. */
  readonly indices: readonly number[];
  readonly head: number;
  /** The slot in the index of the outermost argument's target, or -1. */
  readonly sought: number;
  /** The `lex` values of atoms with no bound index, which serve as indices in its place. */
  readonly lexemes: readonly string[];
  /** Whether no index says what it could combine with. */
  readonly unanchored: boolean;
  /**
   * The outlines that it could be taken as, and those of what it could take next from each side, as
   * bits. Most pairs are ruled out by these alone.
   */
  readonly outlines: number;
  readonly takesLeft: number;
  readonly takesRight: number;
  /** What it makes with each right neighbour, and as a unary rule with each argument. */
  readonly binary: Map<number, readonly Combination[]>;
  readonly unary: Map<number, readonly Combination[]>;
}

export interface Combination {
  readonly rule: Combinator | "unary";
  readonly result: Schema;
  /** The slot that fills each slot of the result. */
  readonly sources: readonly number[];
  /** Slots that must hold the same nominal, in pairs. */
  readonly equal: readonly number[];
  /** Slots whose nominal must fit a sort. */
  readonly sorts: readonly Variable[];
  /** What each free variable of either side came to, and which of those the result's are. */
  readonly left: readonly Value[];
  readonly right: readonly Value[];
  readonly kept: readonly number[];
}

/** A schema, with the variables of the category that became its slots and its free variables. */
export interface Interned {
  readonly schema: Schema;
  readonly slots: readonly number[];
  readonly variables: readonly number[];
}

/** Past this many remembered pairs the table forgets them all. */
const MOST_PAIRS = 400_000;
/** Far more than a grammar has, unless its categories take their values from the input. */
const MOST_SCHEMAS = 20_000;
const NOTHING: readonly Combination[] = [];

function isSlot(value: Value | undefined): value is Variable {
  return typeof value === "object" && value.kind === "slot";
}

function describe(
  id: number,
  category: Category,
  slots: number,
  variables: readonly Variable[],
  outliner: Outliner,
): Schema {
  const indices = new Set<number>();
  const lexemes = new Set<string>();
  const anchor = ({ features }: Atom): boolean => {
    const [index, lex] = [features.get(INDEX), features.get(LEX)];
    if (isSlot(index)) indices.add(index.id);
    else if (typeof lex === "string") lexemes.add(lex);
    else return false;
    return true;
  };
  const anchors = (part: Category): boolean => atomsOf(part).filter(anchor).length > 0;
  const outermost = category.args.slice(-1).flatMap(basicsOf);
  const unanchored = !anchors(category) || outermost.some((basic) => !anchors(basic.category));
  const slotOf = (part: Category | undefined): number => {
    const index = part?.target.features.get(INDEX);
    return isSlot(index) ? index.id : -1;
  };
  return {
    id,
    category,
    slots,
    variables,
    indices: [...indices],
    head: slotOf(category),
    sought: slotOf(outermost[0]?.category),
    lexemes: [...lexemes],
    unanchored,
    outlines: outliner.of(category),
    takesLeft: outliner.sought(category, "/"),
    takesRight: outliner.sought(category, "\\"),
    binary: new Map(),
    unary: new Map(),
  };
}

/** False if the outlines alone show that no combinator can join two neighbours. */
export function mayCombine(left: Schema, right: Schema): boolean {
  return (left.takesRight & right.outlines | right.takesLeft & left.outlines) !== 0;
}

/** The schemas of one grammar. */
export class SchemaTable {
  readonly #types: Hierarchy;
  readonly #combinators: readonly Combinator[];
  readonly #distributive: readonly string[];
  readonly #known = new BoundedCache<string, Schema>(MOST_SCHEMAS);
  readonly #outliner: Outliner;
  readonly #shifted = new Map<Schema, Category>();
  #remembering: Schema[] = [];
  #pairs = 0;
  #count = 0;

  /** A constant `distributive` feature of a result's target is copied to all its other atoms. */
  constructor(
    types: Hierarchy,
    combinators: readonly Combinator[],
    distributive: readonly string[] = [],
  ) {
    this.#types = types;
    this.#combinators = combinators;
    this.#distributive = distributive;
    this.#outliner = new Outliner(combinators);
  }

  intern(raw: Category): Interned {
    const renamed = new Map<number, Variable>();
    const slots: number[] = [];
    const olds: number[] = [];
    const variables: Variable[] = [];
    const dollars: number[] = [];
    const rename = substitution((old) => {
      if (old.kind === "feature" && this.#types.isLeaf(old.sort)) return old.sort;
      let variable = renamed.get(old.id);
      if (variable) return variable;
      if (old.kind === "slot") variable = { kind: "slot", id: slots.push(old.id) - 1, sort: TOP };
      else {
        variable = { kind: old.kind, id: FREE + olds.push(old.id) - 1, sort: old.sort };
        variables.push(variable);
      }
      renamed.set(old.id, variable);
      return variable;
    });
    const category = mapCategory(raw, {
      slash: rename.slash,
      atom: ({ type, features }) =>
        rename.atom({
          type,
          features: new Map([...features].sort((a, b) => a[0] < b[0] ? -1 : 1)),
        }),
      dollar: (dollar) => {
        if (!dollars.includes(dollar.id)) dollars.push(dollar.id);
        return [{
          ...dollar,
          id: dollars.indexOf(dollar.id) + 1,
          slash: rename.slash(dollar.slash),
        }];
      },
    });
    const key = printCategory(category);
    const schema = this.#known.get(key) ??
      this.#known.set(
        key,
        describe(this.#count++, category, slots.length, variables, this.#outliner),
      );
    return { schema, slots, variables: olds };
  }

  /** All that the grammar's combinators make of two neighbours. */
  combine(left: Schema, right: Schema): readonly Combination[] {
    if (!mayCombine(left, right)) return NOTHING;
    return left.binary.get(right.id) ?? this.#combine(left, right);
  }

  #combine(left: Schema, right: Schema): readonly Combination[] {
    const fresh = (): Unifier => new Unifier(this.#types);
    const found = this.#combinators.flatMap((rule) =>
      applyCombinator(rule, left.category, this.#shift(right), fresh)
        .map((outcome) => this.#record(rule, outcome, left, right))
    );
    return this.#remember(left, left.binary, right, found);
  }

  /** What a unary rule, held as the category `result|argument`, makes of a schema. */
  change(rule: Schema, argument: Schema): readonly Combination[] {
    return rule.unary.get(argument.id) ?? this.#change(rule, argument);
  }

  #change(rule: Schema, argument: Schema): readonly Combination[] {
    const found = rule.category.args.slice(-1).flatMap(basicsOf)
      .flatMap((taken) =>
        applyTo(rule.category, taken, this.#shift(argument), new Unifier(this.#types))
      )
      .map((outcome) => this.#record("unary", outcome, rule, argument));
    return this.#remember(rule, rule.unary, argument, found);
  }

  #remember(
    owner: Schema,
    memory: Schema["binary"],
    other: Schema,
    found: readonly Combination[],
  ): readonly Combination[] {
    if (++this.#pairs > MOST_PAIRS) {
      for (const schema of this.#remembering) {
        [schema.binary, schema.unary].forEach((map) => map.clear());
      }
      this.#shifted.clear();
      this.#remembering = [];
      this.#pairs = 0;
    }
    if (memory.size === 0) this.#remembering.push(owner);
    memory.set(other.id, found.length > 0 ? found : NOTHING);
    return found;
  }

  #shift(schema: Schema): Category {
    let shifted = this.#shifted.get(schema);
    if (shifted) return shifted;
    const shift = substitution(({ kind, id, sort }) => ({ kind, id: id + RIGHT, sort }));
    shifted = mapCategory(schema.category, {
      ...shift,
      dollar: (dollar) => [{ ...dollar, id: dollar.id + RIGHT, slash: shift.slash(dollar.slash) }],
    });
    this.#shifted.set(schema, shifted);
    return shifted;
  }

  #distribute(category: Category): Category {
    const constants = [...category.target.features].filter(([name, value]) =>
      typeof value === "string" && this.#distributive.includes(name)
    );
    if (constants.length === 0) return category;
    return mapCategory(category, {
      atom: ({ type, features }) => ({ type, features: new Map([...features, ...constants]) }),
    });
  }

  #record(
    rule: Combination["rule"],
    { category, unifier }: Outcome,
    left: Schema,
    right: Schema,
  ): Combination {
    const { schema, slots, variables } = this.intern(this.#distribute(unifier.fill(category)));
    const sorts: Variable[] = [];
    const resolve = (side: Schema, offset: number): Value[] => {
      for (let id = offset; id < offset + side.slots; id++) {
        const slot = unifier.resolve({ kind: "slot", id, sort: TOP });
        if (isSlot(slot) && slot.id === id && slot.sort !== TOP) sorts.push(slot);
      }
      return side.variables.map(({ kind, id, sort }) =>
        unifier.resolve({ kind, id: id + offset, sort })
      );
    };
    return {
      rule,
      result: schema,
      sources: slots,
      equal: unifier.equalSlots,
      left: resolve(left, 0),
      right: resolve(right, RIGHT),
      sorts,
      kept: variables,
    };
  }
}
