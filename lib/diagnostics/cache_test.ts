import { deepStrictEqual, equal, notEqual, throws } from "node:assert/strict";
import { BoundedCache, memoize, memoizeWeakly } from "./cache.ts";

Deno.test("a full cache forgets everything for a new key, and nothing for a known one", () => {
  const cache = new BoundedCache<string, number>(2);
  const held = (): (number | undefined)[] => ["a", "b", "c"].map((key) => cache.get(key));
  equal(cache.set("a", 1), 1);
  cache.set("b", 2);
  cache.set("a", 3);
  deepStrictEqual(held(), [3, 2, undefined]);
  cache.set("c", 4);
  deepStrictEqual(held(), [undefined, undefined, 4]);
});

Deno.test("a memoized function runs again only for what it has forgotten", () => {
  const asked: string[] = [];
  const lengthOf = memoize(2, (word: string): number => (asked.push(word), word.length));
  deepStrictEqual(["", "a", "", "bb", ""].map(lengthOf), [0, 1, 0, 2, 0]);
  deepStrictEqual(asked, ["", "a", "bb", ""]);
});

Deno.test("a weak memo is keyed by the identity of the first argument alone", () => {
  const wrap = memoizeWeakly((_: object, label: string): string[] => [label]);
  const key = {};
  equal(wrap(key, "first"), wrap(key, "second"));
  notEqual(wrap(key, "first"), wrap({}, "first"));
});

Deno.test("a weak memo remembers null and false, but not an error", () => {
  for (const result of [null, false]) {
    let calls = 0;
    const ask = memoizeWeakly((_: object): boolean | null => {
      if (++calls === 1) throw new Error("first call");
      return result;
    });
    const key = {};
    throws(() => ask(key));
    deepStrictEqual([ask(key), ask(key), calls], [result, result, 2]);
  }
});
