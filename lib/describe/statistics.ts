/** The tests that tell a pattern from noise. */
import {
  cumulativeStdNormalProbability,
  mean,
  medianAbsoluteDeviation,
  rootMeanSquare,
  sampleCorrelation,
  sampleRankCorrelation,
  sampleVariance,
} from "simple-statistics";

/** The chance with which one test may take noise for a pattern. A table is put to several. */
export const CHANCE = 0.003;
/** A longer series is tested on so many of its values. */
const MOST = 5_000;
/** Times the median absolute deviation, the standard deviation of a normal sample. */
const MAD_TO_SD = 1.4826;

export function thinned<Item>(items: ArrayLike<Item>, most: number = MOST): Item[] {
  const stride = Math.max(1, items.length / most);
  return Array.from(
    { length: Math.min(most, items.length) },
    (_, at) => items[Math.floor(at * stride)],
  );
}

export function differences(values: readonly number[]): number[] {
  return values.slice(1).map((value, at) => value - values[at]);
}

export function spreadOf(values: readonly number[]): number {
  return MAD_TO_SD * medianAbsoluteDeviation(thinned(values));
}

/** The size of a series' noise, from its second differences, which a trend hardly touches. */
export function noiseOf(values: readonly number[]): number {
  return values.length < 6 ? 0 : spreadOf(differences(differences(values))) / Math.sqrt(6);
}

/** The chance of a normal deviate so far from 0. The library's table ends at 3.09, and so a bound takes over. */
function chanceOfDeviate(z: number): number {
  const size = Math.abs(z);
  return size < 3
    ? 2 * (1 - cumulativeStdNormalProbability(size))
    : 0.8 * Math.exp(-z * z / 2) / size;
}

/** The chance of so strong a correlation among unrelated pairs, by Fisher's transformation. */
export function chanceOfCorrelation(r: number, pairs: number): number {
  if (pairs < 6 || Number.isNaN(r)) return 1;
  return chanceOfDeviate(
    Math.atanh(Math.min(Math.abs(r), 1 - 1e-9)) * Math.sqrt((pairs - 3) / 1.06),
  );
}

/** Spearman's correlation of a series with time. */
export function trendOf(values: readonly number[]): number {
  const some = thinned(values);
  return sampleRankCorrelation(some.map((_, at) => at), some);
}

function autocorrelation(values: readonly number[]): number {
  return values.length < 4 ? 0 : sampleCorrelation(values.slice(1), values.slice(0, -1)) || 0;
}

/** The chance that noise keeps each value so near the one before, by von Neumann's ratio. */
function chanceOfPersistence(values: readonly number[]): number {
  const count = values.length;
  const ratio = rootMeanSquare(differences(values)) ** 2 / sampleVariance([...values]);
  const z = (2 - ratio) / Math.sqrt(4 * (count - 2) / (count * count - 1));
  return ratio < 1.2 && count > 5 ? chanceOfDeviate(z) / 2 : 1;
}

/**
 * Whether a series goes anywhere: it has a trend, or each value stays near the one before. `tests`
 * is how many series are asked, any of which noise might get through.
 */
export function hasCourse(values: readonly number[], tests: number = 1): boolean {
  const [trend, count] = [trendOf(values), Math.min(values.length, MOST)];
  return (Math.abs(trend) > 0.2 && chanceOfCorrelation(trend, count) < 3 * CHANCE / tests) ||
    chanceOfPersistence(values) < 5 * CHANCE / tests;
}

/** The weaker of Pearson's and Spearman's correlations, so that no one outlier makes it. */
export function correlationOf(xs: readonly number[], ys: readonly number[]): number {
  const [linear, ranked] = [sampleCorrelation, sampleRankCorrelation]
    .map((measure) => measure(thinned(xs), thinned(ys)));
  return linear * ranked > 0 ? Math.sign(linear) * Math.min(Math.abs(linear), Math.abs(ranked)) : 0;
}

export interface Seasonality {
  /** For each position in the cycle, how far it stands from the level around it. */
  readonly effects: readonly number[];
  /** The share of the variance about that level which the cycle explains. */
  readonly strength: number;
}

/** The mean of one cycle around each value. Near an end, that is the first or last whole cycle. */
function levelsOf(values: readonly number[], length: number): number[] {
  const sums = [0];
  for (const value of values) sums.push(sums.at(-1)! + value);
  const window = (from: number): number => (sums[from + length] - sums[from]) / length;
  const last = values.length - length;
  const slope = (window(last) - window(0)) / last;
  return values.map((_, at) => {
    const wanted = at - (length - 1) / 2;
    const from = Math.min(last, Math.max(0, wanted));
    return (window(Math.floor(from)) + window(Math.ceil(from))) / 2 + slope * (wanted - from);
  });
}

/** A cycle, by an analysis of the variance about a moving average; undefined if noise could give it. */
export function seasonalityOf(
  values: readonly number[],
  positions: readonly number[],
): Seasonality | undefined {
  const held = [...new Set(positions)];
  const [length, count] = [held.length, values.length];
  if (length < 3 || count < Math.max(2 * length, 12)) return undefined;
  const levels = levelsOf(values, length);
  const residuals = values.map((value, at) => value - levels[at]);
  const effects: number[] = [];
  for (const position of held) {
    effects[position] = mean(residuals.filter((_, at) => positions[at] === position));
  }
  const rest = residuals.map((residual, at) => residual - effects[positions[at]]);
  const [total, left] = [sampleVariance(residuals), sampleVariance(rest)];
  const strength = 1 - left / total;
  if (!(strength > 0.35) || Math.sqrt(total) < 1e-9 * Math.abs(mean([...values]))) return undefined;
  // Values that lean on their neighbours are fewer than they seem.
  const lean = left > 1e-12 * total ? Math.min(0.8, Math.max(0, autocorrelation(rest))) : 0;
  const worth = (1 - lean * lean) / (1 + lean * lean);
  const [between, within] = [(length - 1) * worth, (count - length - 1) * worth];
  const ratio = Math.cbrt(Math.min(1e9, strength / (1 - strength) * within / between));
  // Paulson's normal approximation to the F distribution.
  const [a, b] = [2 / 9 / between, 2 / 9 / within];
  const z = ((1 - b) * ratio - (1 - a)) / Math.sqrt(a + b * ratio * ratio);
  return z > 0 && chanceOfDeviate(z) / 2 < CHANCE ? { effects, strength } : undefined;
}
