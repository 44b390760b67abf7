/** The library's caches. None grows without limit, and none changes a result. */

/**
 * Values by key, for keys that come from the input. A full cache forgets everything at once, which
 * keeps a hit as cheap as a `Map`'s.
 */
export class BoundedCache<Key, Value extends NonNullable<unknown> | null> {
  readonly #values = new Map<Key, Value>();
  readonly #capacity: number;

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  get(key: Key): Value | undefined {
    return this.#values.get(key);
  }

  /** Returns the value, so that a hot path can say `get(key) ?? set(key, …)` with no closure. */
  set(key: Key, value: Value): Value {
    if (this.#values.size >= this.#capacity && !this.#values.has(key)) this.#values.clear();
    this.#values.set(key, value);
    return value;
  }
}

/** Remembers the results of a function for at most `capacity` arguments. */
export function memoize<Key, Value extends NonNullable<unknown>>(
  capacity: number,
  compute: (key: Key) => Value,
): (key: Key) => Value {
  const cache = new BoundedCache<Key, Value>(capacity);
  return (key) => cache.get(key) ?? cache.set(key, compute(key));
}

/**
 * Remembers the result of a function for as long as its first argument lives. A second argument is
 * no part of the key, so it must not change the result: an entry's own grammar, for example.
 */
export function memoizeWeakly<
  Key extends object,
  Value extends NonNullable<unknown> | null,
  Context = void,
>(compute: (key: Key, context: Context) => Value): (key: Key, context: Context) => Value {
  const cache = new WeakMap<Key, Value>();
  return (key, context) => {
    let value = cache.get(key);
    if (value === undefined) cache.set(key, value = compute(key, context));
    return value;
  };
}
