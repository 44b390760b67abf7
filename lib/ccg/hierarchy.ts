/** The type hierarchy of feature values and semantic sorts. */

/** The type above all others. */
export const TOP = "";

export class Hierarchy {
  /** For each declared type, itself and all types below it. */
  readonly #below = new Map<string, Set<string>>();
  readonly #depths = new Map<string, number>();
  readonly #meets = new Map<string, Map<string, string | undefined>>();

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
  }

  isLeaf(type: string): boolean {
    return type !== TOP && (this.#below.get(type)?.size ?? 1) === 1;
  }

  /** The shallowest type below both, the alphabetically first of several; undefined if none. */
  meet(a: string, b: string): string | undefined {
    if (a === b || b === TOP) return a;
    if (a === TOP) return b;
    const known = this.#meets.get(a);
    const remembered = known?.get(b);
    if (remembered !== undefined || known?.has(b)) return remembered;
    const [belowA, belowB] = [this.#below.get(a), this.#below.get(b)];
    if (!belowA || !belowB) return undefined;
    const depth = (type: string): number => this.#depths.get(type) ?? 0;
    const [meet] = belowA.has(b) ? [b] : belowB.has(a) ? [a] : [...belowA]
      .filter((type) => belowB.has(type))
      .sort((x, y) => depth(x) - depth(y) || (x < y ? -1 : 1));
    this.#meets.set(a, (known ?? new Map()).set(b, meet));
    return meet;
  }
}
