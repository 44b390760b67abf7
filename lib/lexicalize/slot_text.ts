/** The words that stand in a slot. */
import { PlanError } from "../diagnostics/errors.ts";
import { currencyIn, type FactInText } from "../plan/amounts.ts";
import type { Parameter, Slot } from "../plan/domain.ts";
import { type Argument, textOf } from "../plan/plan.ts";
import { type Dialect, formatValue, whyUnformattable } from "../values/format.ts";

interface Context {
  readonly fact: FactInText;
  readonly parameters: readonly Parameter[];
  readonly dialect: Dialect;
  readonly names?: ReadonlyMap<string, string>;
}

/** One value in its slot's format. It throws if the value does not suit that. */
export function sayValue(
  item: Argument,
  { parameter, format }: Slot,
  { fact, parameters, dialect, names }: Context,
): string {
  const text = textOf(item).trim();
  if (!format) return names?.get(text) ?? text;
  const fail = (problem: string): Error => {
    const message = `{${parameters[parameter].name}:${format.written}} ${problem}`;
    return new PlanError({ message, ...fact.place });
  };
  const currency = currencyIn(fact, format);
  if (typeof format.currency === "number" && !currency) {
    throw fail(`needs a currency code such as EUR, not "${textOf(fact.args[format.currency])}"`);
  }
  const setting = { dialect, currency, fractional: fact.fractional?.get(currency ?? "") };
  const said = formatValue(text, format, setting) ??
    (names?.has(text) ? formatValue(names.get(text)!, format, setting) : undefined);
  if (said === undefined) throw fail(whyUnformattable(text, format, setting));
  return said;
}

/** A list as running words. Items that hold commas are parted by semicolons. */
export function listed(items: readonly string[], conjunction: string): string {
  if (items.length < 3) return items.join(` ${conjunction} `);
  const [between, beforeLast] = items.some((item) => item.includes(", "))
    ? ["; ", ";"]
    : [", ", ""];
  return `${items.slice(0, -1).join(between)}${beforeLast} ${conjunction} ${items.at(-1)}`;
}
