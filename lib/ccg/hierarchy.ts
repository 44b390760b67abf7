/** The type hierarchy of feature values and semantic sorts. */

/** The type above all others. */
export const TOP = "";

export class Hierarchy {
  /** For each declared type, itself and all types below it. */
  readonly #below = new Map<string, Set<string>>();
  readonly #depths = new Map<string, number>();
  /** For each declared type, its meets so far; null where there is none. */
  readonly #meets = new Map<string, Map<string, string | null>>();

  /** `parents` maps each type to those directly above it. Any other name is a leaf. */
  constructor(parents: ReadonlyMap<string, readonly string[]> = new Map()) {
    for (const type of parents.keys()) {
      const above = new Map([[type, 1]]);
      for (const [ancestor, depth] of above) {
        this.#below.set(ancestor, (this.#below.get(ancestor) ?? new Set([ancestor])).add(type));
        for (const parent of parents.get(ancestor) ?? []) {
          if (!above.has(parent)) above.set(parent, depth + 1);
        }
      }
      this.#depths.set(type, Math.max(...above.values()));
    }
    for (const type of this.#below.keys()) this.#meets.set(type, new Map());
  }

  isLeaf(type: string): boolean {
    return type !== TOP && (this.#below.get(type)?.size ?? 1) === 1;
  }

  /** The shallowest type below both, the alphabetically first of several; undefined if none. */
  meet(a: string, b: string): string | undefined {
    if (a === b || b === TOP) return a;
    if (a === TOP) return b;
    const known = this.#meets.get(a);
    if (!known) return undefined;
    const remembered = known.get(b);
    return remembered === undefined ? this.#search(a, b, known) : remembered ?? undefined;
  }

  #search(a: string, b: string, known: Map<string, string | null>): string | undefined {
    const belowA = this.#below.get(a)!;
    const belowB = this.#below.get(b);
    if (!belowB) return undefined;
    const depth = (type: string): number => this.#depths.get(type) ?? 0;
    const [meet] = belowA.has(b) ? [b] : belowB.has(a) ? [a] : [...belowA]
      .filter((type) => belowB.has(type))
      .sort((x, y) => depth(x) - depth(y) || (x < y ? -1 : 1));
    known.set(b, meet ?? null);
    return meet;
  }
}
