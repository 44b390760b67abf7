/** Decimal arithmetic that keeps types: money stays money, and two currencies do not add. */
import { whyIncomparable } from "../values/compare.ts";
import { type Decimal, decimalOf, printDecimal } from "../values/numbers.ts";
import { GAP, isQuantity, printQuantity, type Quantity, readQuantity } from "../values/value.ts";
import type { Cell } from "./columns.ts";

export type Amount = Cell & Quantity;
export type Fail = (message: string) => Error;

/** A result with more decimals than this is said rounded, unless its slot asks for more. */
const MOST_DECIMALS = 4;

/** The result of some arithmetic. Most are never said, so its text is made only when asked for. */
export class Figure {
  readonly type: Quantity["type"];
  readonly amount: Decimal;
  readonly currency: string | undefined;

  constructor(amount: Decimal, like: Quantity | undefined) {
    this.type = like?.type ?? "number";
    this.amount = amount;
    this.currency = like?.type === "money" ? like.currency : undefined;
  }

  get rounded(): boolean {
    return this.amount.c.length - this.amount.e - 1 > (this.type === "money" ? 2 : MOST_DECIMALS);
  }

  get text(): string {
    let size = this.amount.abs();
    if (this.rounded) {
      // Neither a little nor nearly all is rounded away.
      let places = Math.max(2, 1 - size.e);
      while (size.lt(100) && size.round(places).eq(100)) places++;
      size = size.round(places);
    }
    const decimals = size.c.length - size.e - 1;
    const digits = this.type === "money"
      ? printDecimal(size, decimals === 1 ? 2 : undefined)
      : size.toFixed();
    return printQuantity(this as Quantity, digits);
  }
}

/** An amount of the same type as another, or else a plain number. */
export function figure(amount: Decimal | number, like?: Quantity): Amount {
  return new Figure(typeof amount === "number" ? decimalOf(amount) : amount, like) as Amount;
}

/** A cell where an amount is wanted; undefined for a gap. */
export function amountOf(cell: Cell, fail: Fail): Amount | undefined {
  if (isQuantity(cell)) return cell;
  if (cell.type === "gap" || cell.placeholder) return undefined;
  const quantity = !cell.doubt && readQuantity(cell.text);
  if (quantity) return figure(quantity.amount, quantity);
  const hint = "year" in cell ? "; days(from, to) gives the days between dates" : "";
  throw fail(cell.doubt ?? `"${cell.text}" is not a number${hint}`);
}

/** The one of two amounts whose type their sum has. */
function commonOf(a: Amount, b: Amount, fail: Fail): Amount {
  const obstacle = whyIncomparable(a, b);
  if (obstacle) throw fail(`cannot reckon ${a.text} with ${b.text}: ${obstacle}`);
  return a.type === "number" ? b : a;
}

/** The sum of some amounts, in which a bare number is of the same type as the rest. */
export function totalOf(amounts: readonly Amount[], fail: Fail): Amount {
  let [like, sum] = [amounts[0], decimalOf(0)];
  for (const one of amounts) [like, sum] = [commonOf(like, one, fail), sum.plus(one.amount)];
  return figure(sum, like);
}

/** `a` as a percentage of `b`, less `less`. There is none of a base that is not positive. */
export function percentOf(a: Amount, b: Amount, less: number, fail: Fail): Cell {
  commonOf(a, b, fail);
  return b.amount.gt(0) ? figure(a.amount.times(100).div(b.amount).minus(less)) : GAP;
}

/** 1 beside a percentage is the whole, as in `1 + {vat}`. Any other number might mean either. */
function addend(one: Amount, other: Amount, fail: Fail): Decimal {
  if (one.type !== "number" || other.type !== "percentage") return one.amount;
  if (one.amount.eq(0) || one.amount.eq(1)) return one.amount.times(100);
  throw fail(`cannot reckon ${one.text} with ${other.text}; write ${one.text}% for a percentage`);
}

function factor({ type, amount }: Amount): Decimal {
  return type === "percentage" ? amount.times("0.01") : amount;
}

/** `scaling` says that a factor is a fixed number, so that twice a percentage is a percentage. */
export function reckon(operator: string, a: Amount, b: Amount, scaling: boolean, fail: Fail): Cell {
  if (operator === "+" || operator === "-") {
    const [like, x, y] = [commonOf(a, b, fail), addend(a, b, fail), addend(b, a, fail)];
    return figure(operator === "+" ? x.plus(y) : x.minus(y), like);
  }
  const [times, money] = [operator === "*", [a, b].find(({ type }) => type === "money")];
  if (b.type === "money" && (a.type === "money") === times) {
    throw fail(`cannot ${times ? "multiply" : "divide"} ${a.text} by ${b.text}`);
  }
  if (b.type === "money" && !times) commonOf(a, b, fail);
  if (!times && b.amount.eq(0)) return GAP;
  const result = times ? factor(a).times(factor(b)) : factor(a).div(factor(b));
  if (money) return figure(result, !times && b.type === "money" ? undefined : money);
  const [rate, other] = a.type === "percentage" ? [a, b] : [b, a];
  const stays = times
    ? other.type === "percentage" || (scaling && !other.amount.eq(100))
    : rate === a && b.type === "number";
  return rate.type === "percentage" && stays ? figure(result.times(100), rate) : figure(result);
}
