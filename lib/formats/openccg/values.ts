/**
 * A feature's value is either a type, written `val`, or a piece of logical form, written `lf`.
 * The two never unify, even through a variable, and grammars count on it: `info=phr` is how a
 * boundary tone closes a phrase to any word with an `info` variable.
 */
import { Hierarchy, TOP } from "../../ccg/hierarchy.ts";
import type { Element } from "./xml.ts";

/** The sort of a `var`. Names with a space cannot be declared, so it clashes with none. */
export const PROPOSITION = "any proposition";
const PLAIN = "type ";

function logicalAttributes(element: Element): string[] {
  const held = element.name === "feat" ? element.first("lf")?.children[0]?.name : undefined;
  if (held === "var" || held === "prop") return [element.get("attr")];
  return element.children.flatMap(logicalAttributes);
}

export class Values extends Hierarchy {
  /** The attributes that take a proposition somewhere in the lexicon. */
  readonly #logical: ReadonlySet<string>;

  constructor(types: readonly Element[], lexicon: Element) {
    super(new Map(types.map((type) => [type.get("name"), type.words("parents")])));
    this.#logical = new Set(logicalAttributes(lexicon));
  }

  /** The sort of a variable that is made up for an attribute. */
  sortOf(attribute: string): string {
    return this.#logical.has(attribute) ? PROPOSITION : TOP;
  }

  /** A `val`, marked if it must be told from a proposition of the same name. */
  plain(attribute: string, name: string): string {
    return this.#logical.has(attribute) ? PLAIN + name : name;
  }

  override isLeaf(type: string): boolean {
    return type !== PROPOSITION && super.isLeaf(type);
  }

  override meet(a: string, b: string): string | undefined {
    if (a !== PROPOSITION && b !== PROPOSITION) return super.meet(a, b);
    const other = a === PROPOSITION ? b : a;
    return other === TOP ? PROPOSITION : other.startsWith(PLAIN) ? undefined : other;
  }
}
