/** The types of value that an entry of a domain may be for. */
import { readMoment } from "./dates.ts";
import { isCode, readQuantity } from "./value.ts";

/** The narrowest first: a year is a number too. */
export const VALUE_TYPES = ["year", "number", "date", "month"] as const;

export type ValueType = (typeof VALUE_TYPES)[number];

export function isOfType(text: string, type: ValueType): boolean {
  if (type === "year") return /^(1\d|20)\d\d$/.test(text);
  if (type === "number") return !isCode(text) && readQuantity(text)?.type === "number";
  const found = readMoment(text)?.type;
  return found === type || (type === "date" && found === "instant");
}
