/** Categories of multimodal CCG, with feature structures (Baldridge and Kruijff 2002). */

/**
 * A `feature` variable stands for a value and a `nominal` one for a node of the logical form.
 * A `constant` is its sort, until the first value that it meets narrows it once and for all.
 * A `slot` is a nominal that the realizer has already tied to a node of its input.
 * A variable that stands in two places is all there is to structure sharing.
 */
export interface Variable {
  readonly kind: "feature" | "constant" | "nominal" | "slot";
  readonly id: number;
  readonly sort: string;
}

/** A string is a type. To be narrowed by unification, it is written as a variable of that sort. */
export type Value = string | Variable;

export interface Atom {
  readonly type: string;
  /** An absent attribute matches anything. */
  readonly features: ReadonlyMap<string, Value>;
}

/** `.` allows all rules, `*` application, `^` harmonic, `x` crossed; `<` and `>` lean one way. */
export type Mode = "." | "*" | "^" | "x" | "<" | ">";

export interface Slash {
  readonly direction: "/" | "\\" | "|";
  readonly mode: Mode | Variable;
  readonly ability: "active" | "inert" | "either";
}

export interface Basic {
  readonly kind: "basic";
  readonly slash: Slash;
  readonly category: Category;
}

export type Argument =
  | Basic
  /** Arguments that may be taken in any order. */
  | { readonly kind: "set"; readonly members: readonly Basic[] }
  /** Any number of arguments whose slashes fit this one. It stands innermost. */
  | { readonly kind: "dollar"; readonly id: number; readonly slash: Slash };

export interface Category {
  readonly target: Atom;
  /** From innermost to outermost: the last is taken first. */
  readonly args: readonly Argument[];
}

/** The attribute that ties an atom to a nominal. */
export const INDEX = "index";
/** The attribute by which an atom asks for one particular function word. */
export const LEX = "lex";

export const ANY_SLASH: Slash = { direction: "|", mode: ".", ability: "either" };

export function basicsOf(argument: Argument): readonly Basic[] {
  return argument.kind === "basic" ? [argument] : argument.kind === "set" ? argument.members : [];
}

export function slashesOf(argument: Argument): Slash[] {
  return argument.kind === "set" ? argument.members.map(({ slash }) => slash) : [argument.slash];
}

/** The atoms of a category from left to right, so the target first. */
export function atomsOf(category: Category): Atom[] {
  const inner = category.args.flatMap(basicsOf).flatMap((basic) => atomsOf(basic.category));
  return [category.target, ...inner];
}

/** What `mapCategory` does to each part. */
export interface Mapping {
  atom(atom: Atom): Atom;
  slash?(slash: Slash): Slash;
  dollar?(dollar: Argument & { kind: "dollar" }): readonly Argument[];
}

export function mapArguments(args: readonly Argument[], mapping: Mapping): Argument[] {
  const basic = ({ slash, category }: Basic): Basic => ({
    kind: "basic",
    slash: mapping.slash?.(slash) ?? slash,
    category: mapCategory(category, mapping),
  });
  const mapped: Argument[] = [];
  for (const argument of args) {
    if (argument.kind === "basic") mapped.push(basic(argument));
    else if (argument.kind === "set") {
      mapped.push({ kind: "set", members: argument.members.map(basic) });
    } else mapped.push(...mapping.dollar?.(argument) ?? [argument]);
  }
  return mapped;
}

export function mapCategory(category: Category, mapping: Mapping): Category {
  return { target: mapping.atom(category.target), args: mapArguments(category.args, mapping) };
}

export function isMode(text: string): text is Mode {
  return text.length === 1 && ".*^x<>".includes(text);
}

/** The mapping that replaces each variable, in features and in slashes. */
export function substitution(
  replace: (variable: Variable) => Value,
): Required<Omit<Mapping, "dollar">> {
  return {
    atom: ({ type, features }) => {
      const replaced = new Map<string, Value>();
      for (const [name, value] of features) {
        replaced.set(name, typeof value === "string" ? value : replace(value));
      }
      return { type, features: replaced };
    },
    slash: (slash) => {
      if (typeof slash.mode === "string") return slash;
      const mode = replace(slash.mode);
      return { ...slash, mode: typeof mode !== "string" || isMode(mode) ? mode : "." };
    },
  };
}

function print(
  category: Category,
  atom: (atom: Atom) => string,
  slash: (slash: Slash) => string,
): string {
  const basic = (argument: Basic): string => {
    const inner = print(argument.category, atom, slash);
    return slash(argument.slash) + (argument.category.args.length > 0 ? `(${inner})` : inner);
  };
  let text = atom(category.target);
  for (const argument of category.args) {
    if (argument.kind === "basic") text += basic(argument);
    else if (argument.kind === "set") text += `{${argument.members.map(basic).join("")}}`;
    else text += `${slash(argument.slash).replace(/^\|$/, "")}$${argument.id}`;
  }
  return text;
}

/** A category as papers print it, with no features: `s\np/np`. */
export function printBare(category: Category): string {
  return print(category, (atom) => atom.type, (slash) => slash.direction);
}

const LETTERS = { feature: "V", constant: "C", nominal: "X", slot: "S" } as const;

/** A category in full. Two print alike only if they are alike, variable for variable. */
export function printCategory(category: Category): string {
  const value = (value: Value): string => {
    if (typeof value === "string") return value;
    const letter = LETTERS[value.kind];
    return `${letter}${value.id}${value.sort && ":"}${value.sort}`;
  };
  return print(
    category,
    ({ type, features }) => {
      let text = "";
      for (const [name, held] of features) text += `${text && " "}${name}=${value(held)}`;
      return text ? `${type}[${text}]` : type;
    },
    ({ direction, mode, ability }) =>
      direction + (mode === "." ? "" : typeof mode === "string" ? `${mode} ` : `%${value(mode)} `) +
      (ability === "either" ? "" : `!${ability} `),
  );
}
