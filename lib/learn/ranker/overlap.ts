/** How near a text comes to the wanted ones, as the counts that BLEU is made of. */

const ORDERS = [1, 2, 3, 4];

/** For each order the n-grams matched and all its n-grams, and last the nearest wanted length. */
export type Overlap = readonly number[];

function gramsOf(words: readonly string[]): Map<string, number>[] {
  return ORDERS.map((order) => {
    const counts = new Map<string, number>();
    for (let end = order; end <= words.length; end++) {
      const gram = words.slice(end - order, end).join(" ");
      counts.set(gram, (counts.get(gram) ?? 0) + 1);
    }
    return counts;
  });
}

/** Makes the measure of texts against those wanted for one plan. */
export function overlapWith(
  wanted: readonly (readonly string[])[],
): (words: readonly string[]) => Overlap {
  const most = new Map<string, number>();
  for (const [gram, count] of wanted.flatMap(gramsOf).flatMap((counts) => [...counts])) {
    most.set(gram, Math.max(count, most.get(gram) ?? 0));
  }
  const lengths = wanted.map(({ length }) => length).sort((a, b) => a - b);
  return (words) => {
    const counts = gramsOf(words).flatMap((grams, at) => {
      let matched = 0;
      for (const [gram, count] of grams) matched += Math.min(count, most.get(gram) ?? 0);
      return [matched, Math.max(0, words.length - at)];
    });
    const gap = (length: number): number => Math.abs(length - words.length);
    return [...counts, lengths.reduce((best, length) => gap(length) < gap(best) ? length : best)];
  };
}

/** From 0 to 1, of the overlaps of one or more texts added up. One is added to each count. */
export function bleuOf(overlap: Overlap): number {
  let sum = Math.min(0, 1 - overlap[2 * ORDERS.length] / (overlap[1] || 1));
  for (let at = 0; at < 2 * ORDERS.length; at += 2) {
    sum += Math.log((overlap[at] + 1) / (overlap[at + 1] + 1)) / ORDERS.length;
  }
  return Math.exp(sum);
}
