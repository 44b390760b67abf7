/** The categories and columns that are totals of the others, and so no rivals to them. */
import { CERTAIN_TOTAL, MEAN, WHOLE } from "../../english/tables/labels.ts";
import type { Categories, Column } from "./column.ts";

/** Rounding may take a total this far from the sum of its parts, as a share of it. */
const ROUNDING = 0.002;

export function isAbout(total: number, sum: number): boolean {
  return Math.abs(total - sum) <= Math.abs(total) * ROUNDING;
}

/** An unlabelled total must be too exact to be chance: in several periods, or in three digits. */
function isSumOfOthers(
  code: number,
  codes: Int32Array,
  values: Float64Array,
  keys: Float64Array | undefined,
): boolean {
  const sums = new Map<number, [number, number, number]>();
  values.forEach((value, row) => {
    if (Number.isNaN(value)) return;
    const key = keys?.[row] ?? 0;
    const sum = sums.get(key) ?? sums.set(key, [0, 0, 0]).get(key)!;
    sum[+(codes[row] !== code)] += value;
    sum[2] += +(codes[row] !== code && value !== 0);
  });
  const all = [...sums.values()];
  const agreeing = all.filter(([own, rest, parts]) => parts > 1 && isAbout(own, rest));
  if (all.length > 2) return agreeing.length >= 0.9 * all.length;
  const outermost = codes[0] === code || codes.at(-1) === code;
  return outermost && agreeing.length === all.length &&
    all.every(([own, rest]) =>
      Math.abs(own - rest) <= Math.abs(own) * 1e-4 &&
      (code < 0 || String(own).replace(/\D/g, "").replace(/^0+|0+$/g, "").length > 2)
    );
}

/** Those that stand for others, the greatest first. -1 is among them if a row with no label is a total. */
export function totalsAmong(
  { labels, codes }: Categories,
  values: Float64Array,
  keys: Float64Array | undefined,
  adds: boolean,
): number[] {
  const sums = new Float64Array(labels.length + 1);
  values.forEach((value, row) => sums[codes[row] + 1] += Math.abs(value) || 0);
  const greatest = sums.reduce((best, sum, at) => sum > sums[best] ? at : best, 0) - 1;
  const labelled = labels.flatMap((label, code) => {
    // A firm may be called Total, and a section of a newspaper World.
    const doubtful = adds && !/ /.test(label) && code !== greatest;
    const total = CERTAIN_TOTAL.test(label) || (WHOLE.test(label) && !doubtful) ||
      (MEAN.test(label) && label.replace(MEAN, "") === "" && code === labels.length - 1);
    return total ? [code] : [];
  });
  if (labelled.length > 0) return labelled.sort((a, b) => sums[b + 1] - sums[a + 1]);
  const possible = labels.length > 2 - +(greatest < 0) &&
    isAbout(2 * sums[greatest + 1], sums.reduce((sum, one) => sum + one));
  return possible && isSumOfOthers(greatest, codes, values, keys) ? [greatest] : [];
}

/** A column that is called a total, with the columns beside it of which it is the sum in every row. */
export function totalColumnAmong(
  columns: readonly Column[],
): { readonly total: Column; readonly parts: readonly Column[] } | undefined {
  for (const [at, total] of columns.entries()) {
    if (!WHOLE.test(total.header.words.join(" "))) continue;
    const runs = [
      columns.filter((column) => column !== total),
      ...columns.map((_, other) =>
        other < at ? columns.slice(other, at) : columns.slice(at + 1, other + 1)
      ),
    ];
    const parts = runs.find((run) =>
      run.length > 1 &&
      total.numbers.values.every((value, row) =>
        Number.isNaN(value) ||
        isAbout(value, run.reduce((sum, { numbers }) => sum + (numbers.values[row] || 0), 0))
      )
    );
    if (parts) return { total, parts };
  }
  return undefined;
}
