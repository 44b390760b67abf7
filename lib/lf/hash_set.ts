/** A set in which a hash only finds the candidates, and an exact test decides. */
export class HashSet<Item> {
  readonly #buckets = new Map<number, Item[]>();
  readonly #hash: (item: Item) => number;
  readonly #equal: (a: Item, b: Item) => boolean;

  constructor(hash: (item: Item) => number, equal: (a: Item, b: Item) => boolean) {
    this.#hash = hash;
    this.#equal = equal;
  }

  /** Adds an item, and says whether it was new. */
  add(item: Item): boolean {
    const key = this.#hash(item);
    const bucket = this.#buckets.get(key);
    if (bucket?.some((other) => this.#equal(other, item))) return false;
    if (bucket) bucket.push(item);
    else this.#buckets.set(key, [item]);
    return true;
  }
}
