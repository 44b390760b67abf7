/** How cells are compared and ordered. */
import type { Scale } from "../plan/domain.ts";
import type { Comparison } from "../plan/formula.ts";
import { compareValues, equalValues, whyIncomparable } from "../values/compare.ts";
import { fold, isCode, isMoment, isQuantity, readQuantity } from "../values/value.ts";
import type { Cell } from "./columns.ts";

export interface Condition {
  readonly comparison: Comparison;
  /** Whether a side stands in quotes, so that only the same text equals it. */
  readonly quoted: boolean;
}

/** Makes the error for a comparison that cannot be decided. It is told the side at fault. */
type Fail = (message: string, side: number) => Error;

function isTyped(cell: Cell): boolean {
  return isQuantity(cell) || isMoment(cell) || cell.doubt !== undefined;
}

/** A code has no order of its own, so 07 is seven when it is ordered. */
function asOrdered(cell: Cell): Cell {
  const quantity = cell.type === "text" && isCode(cell.text) && readQuantity(cell.text);
  return quantity ? { ...quantity, text: cell.text } : cell;
}

function orderOnScale(a: Cell, b: Cell, scales: Iterable<Scale>): number | undefined {
  for (const scale of scales) {
    const [x, y] = [a, b].map(({ text }) => scale.indexOf(fold(text)));
    if (typeof scale !== "string" && x >= 0 && y >= 0) return x - y;
  }
  return undefined;
}

const ORDERED = "both must be numbers, dates as 2024-03-01, times, or on one scale";

/** Less than 0 where `a` is the lesser. `otherwise` orders words that are on no scale. */
export function orderOf(
  a: Cell,
  b: Cell,
  scales: ReadonlyMap<string, Scale>,
  fail: (message: string) => Error,
  otherwise?: (a: Cell, b: Cell) => number,
): number {
  const order = compareValues(a, b) ?? compareValues(asOrdered(a), asOrdered(b)) ??
    orderOnScale(a, b, scales.values()) ??
    (isTyped(a) || isTyped(b) ? undefined : otherwise?.(a, b));
  if (order !== undefined) return order;
  const cause = whyIncomparable(a, b) ?? ORDERED;
  throw fail(a.doubt ?? b.doubt ?? `cannot order "${a.text}" and "${b.text}": ${cause}`);
}

/** Whether a comparison holds; undefined of a gap. */
export function holds(
  a: Cell,
  b: Cell,
  { comparison, quoted }: Condition,
  scales: Iterable<Scale>,
  fail: Fail,
): boolean | undefined {
  const missing = (one: Cell, other: Cell): boolean =>
    one.type === "gap" || (one.placeholder === true && isTyped(other));
  if (missing(a, b) || missing(b, a)) return undefined;
  const equality = comparison === "=" || comparison === "!=";
  if (equality && quoted && [a, b].every((one) => !isMoment(one) && one.type !== "yes/no")) {
    return (fold(a.text) === fold(b.text)) === (comparison === "=");
  }
  const doubtful = [a, b].findIndex(({ doubt }) => doubt);
  if (doubtful >= 0 && (!equality || (isTyped(a) && isTyped(b) && a.text !== b.text))) {
    throw fail([a, b][doubtful].doubt!, doubtful);
  }
  const undecided = (cause: string, side: number): Error =>
    fail(`cannot tell whether "${a.text}" ${comparison} "${b.text}": ${cause}`, side);
  const obstacle = whyIncomparable(a, b);
  if (obstacle) throw undecided(obstacle, 0);
  if (equality) return equalValues(a, b) === (comparison === "=");
  const order = compareValues(asOrdered(a), asOrdered(b)) ?? orderOnScale(a, b, scales);
  if (order === undefined) throw undecided(ORDERED, isTyped(a) ? 1 : 0);
  return order === 0 ? comparison.endsWith("=") : order < 0 === comparison.startsWith("<");
}
