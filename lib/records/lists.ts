/** The functions over a list, given the value of their formula for each item. */
import { groupBy } from "../diagnostics/grouping.ts";
import { printMoment } from "../values/dates.ts";
import { fold, GAP, isMoment, isQuantity } from "../values/value.ts";
import { type Amount, amountOf, type Fail, figure, percentOf, totalOf } from "./arithmetic.ts";
import type { Cell } from "./columns.ts";
import { groupKey } from "./groups.ts";

/** An item, with the value of a formula for it. */
export interface Valued<Value = Cell> {
  readonly item: unknown;
  readonly value: Value;
}

/** Less than 0 where the first is the lesser. It throws if they have no order. */
export type Order = (a: Cell, b: Cell) => number;

/** The items that have a value. Among numbers or dates, a mark such as "NA" is none. */
export function withoutGaps(all: readonly Valued[]): Valued[] {
  const typed = all.some(({ value }) => isQuantity(value) || isMoment(value));
  return all.filter(({ value }) => value.type !== "gap" && !(typed && value.placeholder));
}

/** The sum of no items is 0, but that of items that all have gaps is not known. */
export function statistic(name: string, amounts: Amount[], items: number, fail: Fail): Cell {
  if (amounts.length === 0) return name === "sum" && items === 0 ? figure(0) : GAP;
  const total = totalOf(amounts, fail);
  if (name !== "median") {
    return name === "sum" ? total : figure(total.amount.div(amounts.length), total);
  }
  const sorted = amounts.map(({ amount }) => amount).sort((a, b) => a.cmp(b));
  const [lower, upper] = [sorted[sorted.length - 1 >> 1], sorted[sorted.length >> 1]];
  return figure(lower.plus(upper).times("0.5"), total);
}

/** All the items that tie for the greatest value, or with a `sign` of -1 for the least. */
export function extremes(all: readonly Valued[], sign: number, order: Order): Valued[] {
  let best: Valued[] = [];
  for (const one of withoutGaps(all)) {
    const lead = best.length === 0 ? 1 : sign * order(one.value, best[0].value);
    if (lead > 0) best = [one];
    else if (lead === 0) best.push(one);
  }
  return best;
}

/** The least first. Words that are on no scale go by their letters. */
export function sorted(all: readonly Valued[], order: Order): Valued[] {
  return withoutGaps(all).sort((a, b) => order(a.value, b.value));
}

export function byLetters(a: Cell, b: Cell): number {
  const [x, y] = [a, b].map(({ text }) => fold(text).normalize("NFD"));
  return x < y ? -1 : x > y ? 1 : 0;
}

/** 1 for the greatest. Those that tie have one rank, and the next is that many lower. */
export function ranks(all: readonly Valued[], order: Order): Map<unknown, Cell> {
  const table = new Map<unknown, Cell>();
  sorted(all, order).reverse().forEach(({ item, value }, at, falling) => {
    const tied = at > 0 && order(value, falling[at - 1].value) === 0;
    table.set(item, tied ? table.get(falling[at - 1].item)! : figure(at + 1));
  });
  return table;
}

/** Each item's share, when it is asked for. Parts that are negative make no whole. */
export function shares(all: readonly Valued[], fail: Fail): (value: Cell) => Cell {
  const amounts = all.flatMap(({ value }) => amountOf(value, fail) ?? []);
  const whole = amounts.every(({ amount }) => amount.gte(0)) && totalOf(amounts, fail);
  return (value) => {
    const part = amountOf(value, fail);
    return whole && part ? percentOf(part, whole, 0, fail) : GAP;
  };
}

/** The items that share a value, in the order that the values first appear. Gaps make one set. */
export function partition(all: readonly Valued[]): Valued[][] {
  const keyOf = ({ value }: Valued): string =>
    isQuantity(value)
      ? `${value.type === "money" ? value.currency : value.type} ${value.amount}`
      : isMoment(value)
      ? printMoment(value)
      : value.type === "yes/no"
      ? String(value.holds)
      : groupKey(value.text);
  return [...groupBy(all, keyOf).values()];
}
