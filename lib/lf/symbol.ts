/** Interned strings, which compare by address. */
import { BoundedCache } from "../diagnostics/cache.ts";

const LONGEST = 40;
const symbols = new BoundedCache<string, string>(2_000);

/**
 * The same text, as the one copy that the engine keeps of each property name. Two such copies
 * compare by address, and matching forms against rules and entries does little else.
 */
export function symbol(text: string): string {
  let known = symbols.get(text);
  if (known !== undefined) return known;
  const table: Record<string, true> = Object.create(null);
  table[text] = true;
  known = Object.keys(table)[0];
  return text.length < LONGEST ? symbols.set(known, known) : known;
}
