/** Rows of totals, known by their labels and their sums. */
import type { Fields } from "../diagnostics/objects.ts";
import { CERTAIN_TOTAL, MEAN, PLAIN_TOTAL, SUM } from "../english/tables/labels.ts";
import { isPlain, numeralOf, plainDigits } from "../values/numbers.ts";
import { isQuantity } from "../values/value.ts";
import { isRecord, TypedCell } from "./fields.ts";
import { isGapMark, mayBeGapMark } from "./gaps.ts";

/** Rounding may take a total this far from the sum of its rounded parts, as a share of it. */
const ROUNDING = 0.005;
const MOST_COLUMNS = 20_000;

/** A number as each decimal mark would have it, since its column may not be settled yet. */
type Figure = readonly [number, number];

function figureOf(cell: unknown): Figure | undefined {
  if (cell instanceof TypedCell) cell = isQuantity(cell.value) && cell.value.amount.toNumber();
  if (typeof cell === "number") return [cell, cell];
  if (typeof cell !== "string") return undefined;
  if (isPlain(cell)) return [Number(cell), Number(cell)];
  const numeral = numeralOf(cell.trim());
  if (!numeral) return undefined;
  const [first, last] = [numeral.marks[0], numeral.marks.at(-1)!];
  return [Number(plainDigits(numeral, first)), Number(plainDigits(numeral, last))];
}

/** The worth of a number's last digit. */
function stepOf(size: number): number {
  return 10 ** -(String(size).split(".")[1]?.length ?? 0);
}

/** The numbers of one column, over some rows. */
interface Tally {
  count: number;
  readonly sums: number[];
  least: number;
  most: number;
}

class Tallies {
  rows: number = 0;
  readonly #columns = new Map<string, Tally>();

  add(row: Fields): this {
    this.rows++;
    for (const key of Object.keys(row)) {
      const sizes = figureOf(row[key]);
      if (!sizes || this.#columns.size > MOST_COLUMNS) continue;
      let tally = this.#columns.get(key);
      if (!tally) {
        this.#columns.set(
          key,
          tally = { count: 0, sums: [0, 0], least: Infinity, most: -Infinity },
        );
      }
      tally.count++;
      tally.sums[0] += sizes[0];
      tally.sums[1] += sizes[1];
      tally.least = Math.min(tally.least, sizes[0], sizes[1]);
      tally.most = Math.max(tally.most, sizes[0], sizes[1]);
    }
    return this;
  }

  /** Whether some figures are these rows' sums, or means. Any others may be rates, within range. */
  agree(figures: ReadonlyMap<string, Figure>, mean: boolean): boolean {
    let [matches, others] = [0, 0];
    for (const [key, sizes] of figures) {
      const tally = this.#columns.get(key);
      if (!tally) continue;
      const equal = tally.sums.some((sum, at) => {
        const leeway = mean
          ? stepOf(sizes[at]) / 2
          : Math.min(tally.count * stepOf(sizes[at]) / 2, Math.abs(sum) * ROUNDING);
        const error = Math.abs(sum / (mean ? tally.count : 1) - sizes[at]);
        return error <= leeway + Math.abs(sum) * 1e-12;
      });
      if (equal && (tally.least !== 0 || tally.most !== 0)) matches++;
      // With one row, whatever is not its sum is another row's value.
      else if (!equal && this.rows === 1) return false;
      else if (!sizes.some((size) => size >= tally.least && size <= tally.most)) others++;
    }
    return matches > 0 && matches >= others;
  }
}

function wordsOf(row: Fields): [string, string][] {
  return Object.entries(row).flatMap(([key, cell]): [string, string][] => {
    const text = isRecord(cell) || figureOf(cell) ? "" : String(cell ?? "").trim();
    return isGapMark(text) || mayBeGapMark(text) ? [] : [[key, text]];
  });
}

function isLabel(cell: unknown): boolean {
  if (typeof cell !== "string" || cell.length > 60) return false;
  return SUM.test(cell.trim()) || MEAN.test(cell.trim());
}

export function mayBeTotal(row: Fields): boolean {
  return Object.values(row).some(isLabel);
}

/** What a row is, where it is not plainly data: a total, or a row that is only called one. */
export type Verdict = { readonly label: string; readonly isTotal: boolean } | undefined;

export class Totals {
  readonly #all = new Tallies();
  /** Since the last total. */
  #section = new Tallies();
  #previous: Fields = {};
  #found = false;

  /** Takes each row in turn. `last` says that no data follows, and `below` gives the rows in view. */
  judge(row: Fields, last: boolean, below: () => readonly Fields[]): Verdict {
    const verdict = last || mayBeTotal(row) ? this.#verdict(row, last, below) : undefined;
    if (verdict?.isTotal) [this.#section, this.#found] = [new Tallies(), true];
    else {
      this.#all.add(row);
      if (this.#found) this.#section.add(row);
      this.#previous = row;
    }
    return verdict;
  }

  #verdict(row: Fields, last: boolean, below: () => readonly Fields[]): Verdict {
    const words = wordsOf(row);
    const figures = new Map(
      Object.keys(row).flatMap((key) => {
        const figure = figureOf(row[key]);
        return figure ? [[key, figure] as const] : [];
      }),
    );
    const at = words.findIndex(([, text]) => isLabel(text));
    if (at < 0) {
      const nameless = words.length === 0 && wordsOf(this.#previous).length > 0;
      const isTotal = nameless && this.#all.rows > 1 && this.#all.agree(figures, false);
      return isTotal ? { label: "", isTotal } : undefined;
    }
    const label = words[at][1];
    if (CERTAIN_TOTAL.test(label)) return { label, isTotal: true };
    // A total has no town or owner of its own.
    const described = words.slice(at + 1)
      .some(([key, text]) => !isLabel(text) && text !== String(this.#previous[key]).trim());
    if (described && this.#all.rows > 0) return undefined;
    const [plain, mean] = [PLAIN_TOTAL.test(label), MEAN.test(label)];
    const following = below();
    const next = following.findIndex(mayBeTotal);
    // In the middle of a table there are several subtotals, or none.
    const closes = last || this.#found || next >= 0;
    const lower = following.slice(0, next < 0 ? undefined : next)
      .reduce((tallies, one) => tallies.add(one), new Tallies());
    const opens = (this.#found ? this.#section : this.#all).rows === 0;
    const isTotal = [...closes ? [this.#all, this.#section] : [], ...opens ? [lower] : []]
      .some((tallies) =>
        tallies.rows > (tallies !== lower && (plain || this.#found || next >= 0) ? 0 : 1) &&
        tallies.agree(figures, mean)
      );
    const bare = plain && last && words.length === 1;
    // Sums that were never calculated leave only their label.
    const empty = bare && figures.size === 0 && Object.values(this.#previous).some(figureOf);
    return isTotal || empty || (bare && figures.size > 0)
      ? { label, isTotal: isTotal || empty }
      : undefined;
  }
}
