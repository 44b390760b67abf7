/** Categories in outline, as bits, to rule out most pairs before any unification. */
import { basicsOf, type Category, type Slash, slashesOf } from "./category.ts";
import type { Combinator } from "./combinators.ts";

/** An outline is a target's type with a count of arguments, the last of which stands for any more. */
const ARITIES = [0, 1, 2];
/** In place of a count: taken by composition or substitution, which hand arguments on. */
const PARTLY = -1;

function composes({ mode }: Slash): boolean {
  return mode !== "*";
}

export class Outliner {
  readonly #bits = new Map<string, number>();
  /** Substitution takes the argument under the outermost. */
  readonly #reach: number;

  constructor(combinators: readonly Combinator[]) {
    this.#reach = combinators.some((rule) => rule[1] === "S") ? 2 : 1;
  }

  /** The outlines that a category could be taken as. */
  of(category: Category): number {
    const last = category.args.at(-1);
    return this.#bitsOf(category, last !== undefined && slashesOf(last).some(composes));
  }

  /** The outlines of what a category could take next, by any slash but one that points `against`. */
  sought({ args }: Category, against: Slash["direction"]): number {
    let bits = 0;
    for (const { slash, category } of args.slice(-this.#reach).flatMap(basicsOf)) {
      if (slash.direction !== against) bits |= this.#bitsOf(category, composes(slash));
    }
    return bits;
  }

  #bitsOf({ target: { type }, args }: Category, partly: boolean): number {
    const plain = args.every(({ kind }) => kind === "basic");
    let bits = partly ? this.#bit(type, PARTLY) : 0;
    for (const arity of plain ? [Math.min(args.length, 2)] : ARITIES) {
      bits |= this.#bit(type, arity);
    }
    return bits;
  }

  /** Outlines past the thirtieth share bits, which only lets more pairs through. */
  #bit(type: string, arity: number): number {
    const key = `${arity} ${type}`;
    if (!this.#bits.has(key)) this.#bits.set(key, 1 << this.#bits.size % 30);
    return this.#bits.get(key)!;
  }
}
