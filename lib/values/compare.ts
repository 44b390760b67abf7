/** Values compared by their types. */
import { currencyOf } from "./currencies.ts";
import { dayNumber, type Moment } from "./dates.ts";
import { fold, isMoment, isQuantity, readYesNo, type Value } from "./value.ts";

/** Why two values of like types cannot be compared, if they cannot. */
export function whyIncomparable(a: Value, b: Value): string | undefined {
  if (a.type === "money" && b.type === "money" && a.currency !== b.currency) {
    const same = (currencyOf(a.currency) ?? a.currency) === (currencyOf(b.currency) ?? b.currency);
    return same ? undefined : `they are in two currencies, ${a.currency} and ${b.currency}`;
  }
  if (isQuantity(a) && isQuantity(b)) {
    const unlike = a.type !== b.type && a.type !== "number" && b.type !== "number";
    return unlike ? "one is money and the other a percentage" : undefined;
  }
  if (!("seconds" in a && "seconds" in b) || a.zone === b.zone) return undefined;
  const known = typeof a.zone === "number" && typeof b.zone === "number";
  // An instant is compared with a time of day by its own clock.
  return known || (a.type !== b.type && (a.type === "time" ? a : b).zone === undefined)
    ? undefined
    : "their time zones differ; give each an offset such as +02:00, or neither";
}

/** Where a moment stands, in seconds. */
export function secondsOf(moment: Moment): number {
  const days = "year" in moment ? dayNumber({ day: 1, ...moment }) : 0;
  if (!("seconds" in moment)) return days * 86_400;
  return days * 86_400 + moment.seconds - 60 * (typeof moment.zone === "number" ? moment.zone : 0);
}

/** By the coarser of the two, so that any time on a day is on that day. */
function compareMoments(a: Moment, b: Moment): number | undefined {
  if (a.type === b.type) return secondsOf(a) - secondsOf(b);
  if ("seconds" in a && "seconds" in b) {
    return a.zone === b.zone || a.zone === undefined || b.zone === undefined
      ? a.seconds - b.seconds
      : undefined;
  }
  if (a.type === "time" || b.type === "time") return undefined;
  return a.year - b.year || a.month - b.month || ("day" in a && "day" in b ? a.day - b.day : 0);
}

/** -1, 0 or 1 as `a` is less than, equal to or more than `b`; undefined where they have no order. */
export function compareValues(a: Value, b: Value): number | undefined {
  if (whyIncomparable(a, b)) return undefined;
  if (isQuantity(a) && isQuantity(b)) return a.amount.cmp(b.amount);
  const difference = isMoment(a) && isMoment(b) ? compareMoments(a, b) : undefined;
  return difference === undefined ? undefined : Math.sign(difference);
}

/** Texts are equal whatever their case, and so are the spellings of yes and of no. */
export function equalValues(a: Value, b: Value): boolean {
  if (a.type === "yes/no") return a.holds === readYesNo(b.text, true);
  if (b.type === "yes/no") return equalValues(b, a);
  const order = compareValues(a, b);
  return order === undefined ? fold(a.text) === fold(b.text) : order === 0;
}
