/** Names that compare quickly. */

/**
 * The same text, as the one copy that the engine keeps of each property name. Two such copies
 * compare by address, and matching forms against rules and entries does little else.
 */
export function symbol(text: string): string {
  const table: Record<string, true> = Object.create(null);
  table[text] = true;
  return Object.keys(table)[0];
}
