/** The rows that win most often head to head: Copeland's rule. */

/** How many pairs of rows are compared at most, unless that would leave too few finalists. */
const MOST_PAIRS = 30_000_000;
const FEWEST_FINALISTS = 100;

/** For each row, how many values it beats less how many beat it, over all the facts. */
function leadsOf(worths: readonly Float64Array[], count: number): Float64Array {
  const leads = new Float64Array(count);
  for (const column of worths) {
    const sorted = column.filter((worth) => !Number.isNaN(worth)).sort();
    const byWorth = new Map<number, number>();
    for (let from = 0, to = 0; from < sorted.length; from = to) {
      while (sorted[to] === sorted[from]) to++;
      byWorth.set(sorted[from], from - (sorted.length - to));
    }
    column.forEach((worth, row) => leads[row] += byWorth.get(worth) ?? 0);
  }
  return leads;
}

/** A row's wins less its losses against each other row, on the facts that both have. */
function scoreOf(row: number, worths: readonly Float64Array[], margins: Int32Array): number {
  margins.fill(0);
  for (const column of worths) {
    const own = column[row];
    for (let other = 0; other < column.length; other++) {
      margins[other] += +(own > column[other]) - +(own < column[other]);
    }
  }
  let score = 0;
  for (let other = 0; other < margins.length; other++) score += Math.sign(margins[other]);
  return score;
}

/**
 * The best rows, in their order. `worths` has a column for each fact, with NaN for a gap. In a long
 * table, only the rows that lead on single values are scored, though each against all the rest.
 */
export function winnersOf(worths: readonly Float64Array[], count: number): number[] {
  const leads = leadsOf(worths, count);
  const finalists = Array.from(leads.keys()).sort((a, b) => leads[b] - leads[a])
    .slice(0, Math.max(FEWEST_FINALISTS, MOST_PAIRS / count));
  const margins = new Int32Array(count);
  const scores = finalists.map((row) => scoreOf(row, worths, margins));
  const best = scores.reduce((most, score) => Math.max(most, score), -Infinity);
  return finalists.filter((_, at) => scores[at] === best).sort((a, b) => a - b);
}
