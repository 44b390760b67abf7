/** The categories and meaning of one entry or rule, read from XML and open to change. */
import {
  ANY_SLASH,
  type Argument,
  type Basic,
  type Category,
  INDEX,
  type Mode,
  type Slash,
  type Value,
  type Variable,
} from "../../ccg/category.ts";
import { MOST_VARIABLES, OWN, type Term } from "../../ccg/grammar.ts";
import { TOP } from "../../ccg/hierarchy.ts";
import { PROPOSITION, type Values } from "./values.ts";
import type { Element, XmlSchema } from "./xml.ts";

/** Stands for the predicate of the word. */
export const DEFAULT = "[*DEFAULT*]";

export const CATEGORY_ELEMENTS: XmlSchema = {
  atomcat: ["type!", "fs lf"],
  complexcat: ["", "atomcat complexcat slash dollar setarg lf"],
  setarg: ["", "slash atomcat complexcat"],
  slash: ["dir mode varmodality ability", ""],
  dollar: ["name!", ""],
  fs: ["id inheritsFrom attr val", "feat"],
  feat: ["attr! val", "featvar lf"],
  featvar: ["name!", ""],
  lf: ["", "satop nomvar var prop op"],
  satop: ["nomvar!", "prop diamond var op"],
  diamond: ["mode!", "prop diamond nomvar var op"],
  op: ["name!", "satop prop diamond nomvar"],
  nomvar: ["name!", ""],
  var: ["name!", ""],
  prop: ["name!", ""],
};

export interface DraftAtom {
  readonly type: string;
  readonly features: Map<string, Value>;
  /** Its structure's id, and the id that it inherits from; "" for none. */
  readonly id: string;
  readonly inherits: string;
}

/** A variable is one object wherever it stands, so narrowing it narrows every use. */
interface Open extends Variable {
  sort: string;
}

function conjuncts(element: Element): Element[] {
  return element.children.flatMap((child) =>
    child.name === "op" && child.choice("name", ["conj"]) ? conjuncts(child) : [child]
  );
}

export class Draft {
  /** In the order read, which for one category is from its target outwards. */
  readonly atoms: DraftAtom[] = [];
  readonly meaning: Term[] = [];
  /** Whether a feature took the word's predicate, so that no other word can share the entry. */
  specific = false;
  readonly #source: Element;
  readonly #types: Values;
  readonly #pred: string;
  readonly #named = new Map<string, Open>();
  readonly #dollars: string[] = [];
  #count = 0;

  constructor(source: Element, types: Values, pred: string = DEFAULT) {
    this.#source = source;
    this.#types = types;
    this.#pred = pred;
  }

  /** A new variable for an attribute. */
  fresh(attribute: string = "", sort: string = TOP): Open {
    if (this.#count >= MOST_VARIABLES) throw this.#source.fail("this category is too large");
    return { kind: attribute === INDEX ? "nominal" : "feature", id: this.#count++, sort };
  }

  /** A variable for an attribute that one atom inherits from another. */
  inherited(attribute: string): Variable {
    return this.fresh(attribute, this.#types.sortOf(attribute));
  }

  /** A value as it stands in a shared structure, where what it unifies with narrows it. */
  shared(value: Value): Value {
    if (typeof value !== "string" || this.#types.isLeaf(value)) return value;
    return { ...this.fresh("", value), kind: "constant" };
  }

  atom(type: string, id: string = "", inherits: string = ""): DraftAtom {
    const atom: DraftAtom = { type, features: new Map(), id: id === "0" ? "" : id, inherits };
    this.atoms.push(atom);
    return atom;
  }

  /** The one category inside an element. Only its outermost `lf` is a meaning. */
  categoryIn(holder: Element): Category {
    const [element, extra] = holder.children;
    if (!element || extra) throw holder.fail(`<${holder.name}> needs exactly one category`);
    const category = this.#category(element);
    this.addMeaning(element);
    return category;
  }

  addMeaning(holder: Element): void {
    for (const part of holder.all("lf").flatMap(conjuncts)) {
      if (part.name !== "satop") throw part.fail(`a meaning is <satop>, not <${part.name}>`);
      this.#describe(this.#nominal(part.get("nomvar")), conjuncts(part));
    }
  }

  /** Writes the features of an `fs` over an atom's own. */
  overwrite({ features }: DraftAtom, fs: Element): void {
    for (const feat of fs.attributes.attr === undefined ? fs.children : [fs, ...fs.children]) {
      features.set(feat.get("attr"), this.#value(feat));
    }
  }

  /** Narrows the nominal that bears the word's predicate. A clash is passed over. */
  narrow(sort: string): void {
    const bearer = this.meaning.find(({ kind, value }) => kind === "pred" && value === OWN);
    const variable = [...this.#named.values()].find((one) => one === bearer?.nominal);
    if (variable) variable.sort = this.#types.meet(variable.sort, sort) ?? variable.sort;
  }

  #category(element: Element): Category {
    if (element.name === "atomcat") {
      const fs = element.first("fs");
      const atom = this.atom(element.get("type"), fs?.attributes.id, fs?.attributes.inheritsFrom);
      if (fs) this.overwrite(atom, fs);
      return { target: atom, args: [] };
    }
    if (element.name !== "complexcat") {
      throw element.fail(`expected a category, found <${element.name}>`);
    }
    const [first, ...rest] = element.children.filter(({ name }) => name !== "lf");
    if (!first) throw element.fail("<complexcat> needs a target category");
    const { target, args: inner } = this.#category(first);
    const args = [...inner, ...this.#arguments(rest)];
    if (args.some(({ kind }, i) => kind === "dollar" && i > 0)) {
      throw element.fail("<dollar> is supported only as the innermost argument");
    }
    return { target, args };
  }

  #arguments(elements: readonly Element[]): Argument[] {
    const args: Argument[] = [];
    for (let i = 0; i < elements.length; i++) {
      const slash = elements[i].name === "slash" ? this.#slash(elements[i++]) : undefined;
      const element = elements[i];
      if (!element) throw elements[i - 1].fail("<slash> needs a category after it");
      if (element.name === "dollar") {
        const name = element.get("name");
        if (!this.#dollars.includes(name)) this.#dollars.push(name);
        args.push({
          kind: "dollar",
          id: this.#dollars.indexOf(name) + 1,
          slash: slash ?? ANY_SLASH,
        });
      } else if (element.name === "setarg") {
        const members = this.#arguments(element.children)
          .filter((one): one is Basic => one.kind === "basic");
        args.push(...members.length > 1 ? [{ kind: "set", members } as const] : members);
      } else if (slash) args.push({ kind: "basic", slash, category: this.#category(element) });
      else throw element.fail("an argument needs a <slash> before it");
    }
    return args;
  }

  #slash(element: Element): Slash {
    const { varmodality } = element.attributes;
    return {
      direction: element.choice("dir", ["/", "\\", "|"], "|"),
      mode: varmodality === undefined
        ? element.choice<Mode>("mode", [".", "*", "^", "x", "<", ">"], ".")
        : this.#variable("mode", varmodality),
      ability: element.choice("ability", ["active", "inert", "either"], "either"),
    };
  }

  /** As in OpenCCG, one name with two types makes two variables, unless it is a nominal's. */
  #variable(space: string, name: string): Variable {
    const key = `${space} ${name}`;
    const [, sort = space === "var" ? PROPOSITION : TOP] = name.split(":");
    if (!this.#named.has(key)) this.#named.set(key, this.fresh("", sort));
    return this.#named.get(key)!;
  }

  #nominal(written: string): Variable {
    const [name, sort = TOP] = written.split(":");
    if (!this.#named.has(name)) this.#named.set(name, this.fresh(INDEX));
    const variable = this.#named.get(name)!;
    variable.sort = this.#types.meet(variable.sort, sort) ?? variable.sort;
    return variable;
  }

  #constant(name: string): Value {
    if (name !== DEFAULT) return name;
    this.specific = true;
    return this.#pred;
  }

  #value(feat: Element): Value {
    const { val } = feat.attributes;
    if (val !== undefined) {
      return this.#constant(val === DEFAULT ? val : this.#types.plain(feat.get("attr"), val));
    }
    const held = feat.first("featvar") ?? feat.first("lf")?.children[0];
    if (!held) throw feat.fail(`the feature ${feat.get("attr")} needs a value`);
    if (held.name === "satop" || held.name === "op") {
      throw held.fail(`<${held.name}> is not supported as the value of a feature`);
    }
    const name = held.get("name");
    if (held.name === "nomvar") return this.#nominal(name);
    return held.name === "prop" ? this.#constant(name) : this.#variable(held.name, name);
  }

  #proposition(element: Element): Value {
    if (element.name !== "prop" && element.name !== "var") {
      throw element.fail(`<${element.name}> is not supported here; a <nomvar> must come first`);
    }
    const name = element.get("name");
    return element.name === "var" ? this.#variable("var", name) : name === DEFAULT ? OWN : name;
  }

  #describe(nominal: Variable, parts: readonly Element[]): void {
    for (const part of parts) {
      if (part.name !== "diamond") {
        this.meaning.push({ kind: "pred", nominal, name: "", value: this.#proposition(part) });
        continue;
      }
      const name = part.get("mode");
      const [first, ...rest] = conjuncts(part);
      if (first?.name === "nomvar") {
        const value = this.#nominal(first.get("name"));
        this.meaning.push({ kind: "relation", nominal, name, value });
        this.#describe(value, rest);
      } else if (first && rest.length === 0) {
        this.meaning.push({ kind: "feature", nominal, name, value: this.#proposition(first) });
      } else throw part.fail("<diamond> holds one value, or a <nomvar> and what is said of it");
    }
  }
}
