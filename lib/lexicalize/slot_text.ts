/** The words that stand in a slot. */
import { PlanError } from "../diagnostics/errors.ts";
import { currencyIn, type FactInText } from "../plan/amounts.ts";
import type { Parameter, Slot } from "../plan/domain.ts";
import { type Argument, textOf } from "../plan/plan.ts";
import { type Dialect, formatValue, whyUnformattable } from "../values/format.ts";
import type { Format } from "../values/marks.ts";

interface Context {
  readonly fact: FactInText;
  readonly parameters: readonly Parameter[];
  readonly dialect: Dialect;
  readonly names?: ReadonlyMap<string, string>;
}

/** One of a fact's values in a format; undefined if it does not suit that. */
export function saidIn(
  text: string,
  format: Format,
  fact: FactInText,
  dialect: Dialect,
): string | undefined {
  const currency = currencyIn(fact, format);
  if (typeof format.currency === "number" && !currency) return undefined;
  return formatValue(text, format, {
    dialect,
    currency,
    fractional: fact.fractional?.get(currency ?? ""),
  });
}

/** One value in its slot's format. It throws if the value does not suit that. */
export function sayValue(
  item: Argument,
  { parameter, format }: Slot,
  { fact, parameters, dialect, names }: Context,
): string {
  const text = textOf(item).trim();
  if (!format) return names?.get(text) ?? text;
  const said = fact.masked
    ? fact.masked.said?.get(`${format.written}\n${text}`)
    : saidIn(text, format, fact, dialect) ??
      (names?.has(text) ? saidIn(names.get(text)!, format, fact, dialect) : undefined);
  if (said !== undefined) return said;
  const currency = currencyIn(fact, format);
  const problem = typeof format.currency === "number" && !currency
    ? `needs a currency code such as EUR, not "${textOf(fact.args[format.currency])}"`
    : whyUnformattable(text, format, { dialect, currency });
  const message = `{${parameters[parameter].name}:${format.written}} ${problem}`;
  throw new PlanError({ message, ...fact.place });
}

/** A list as running words. Items that hold commas are parted by semicolons. */
export function listed(items: readonly string[], conjunction: string): string {
  if (items.length < 3) return items.join(` ${conjunction} `);
  const [between, beforeLast] = items.some((item) => item.includes(", "))
    ? ["; ", ";"]
    : [", ", ""];
  return `${items.slice(0, -1).join(between)}${beforeLast} ${conjunction} ${items.at(-1)}`;
}
