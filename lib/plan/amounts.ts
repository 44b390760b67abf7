/** The amounts of money in a plan. */
import { memoizeWeakly } from "../diagnostics/cache.ts";
import { currencyOf } from "../values/currencies.ts";
import { roundMoney } from "../values/format.ts";
import type { Format } from "../values/marks.ts";
import type { Decimal } from "../values/numbers.ts";
import { readQuantity } from "../values/value.ts";
import type { DomainOf } from "./domain.ts";
import { selectEntry } from "./entries.ts";
import { type FactPlan, isList, leavesOf, type Plan, textOf } from "./plan.ts";

/** A fact that knows of the other amounts in its text. */
export interface FactInText extends FactPlan {
  /** For each currency, the greatest amount that has decimals. */
  readonly fractional?: ReadonlyMap<string, Decimal>;
  /** Where its values are stand-ins, what was worked out from the real ones. */
  readonly masked?: {
    /** By a format and a value, on two lines. */
    readonly said: ReadonlyMap<string, string> | undefined;
    readonly worth: number | undefined;
  };
}

/** The code of the currency that a format gives one of a fact's values. */
export function currencyIn({ args }: FactPlan, { currency }: Format): string | undefined {
  return typeof currency === "number" ? currencyOf(textOf(args[currency]).trim()) : currency;
}

const pricedFactsOf = memoizeWeakly(({ entries }: DomainOf<unknown>): ReadonlySet<string> =>
  new Set(
    [...entries.values()].flat().filter(({ parameters }) =>
      parameters.some(({ format }) => format?.name === "money")
    ).map(({ fact }) => fact),
  )
);

/** Tells each fact which currencies have decimals somewhere, so that "$1.00" goes with "$1.01". */
export function withAgreedDecimals(plan: Plan, domain: DomainOf<unknown>): Plan {
  const priced = pricedFactsOf(domain);
  if (priced.size === 0) return plan;
  const fractional = new Map<string, Decimal>();
  for (const leaf of leavesOf(plan)) {
    if (!("fact" in leaf) || !priced.has(leaf.fact)) continue;
    for (const [at, { format }] of selectEntry(domain, leaf).parameters.entries()) {
      const [currency, argument] = [format && currencyIn(leaf, format), leaf.args[at]];
      if (!currency || format?.places === 0) continue;
      for (const item of isList(argument) ? argument : [argument]) {
        const amount = readQuantity(textOf(item).trim())?.amount;
        const size = amount && roundMoney(amount, currency).abs();
        if (!size || size.eq(size.round()) || (format?.compact && size.e >= 6)) continue;
        if (size.gt(fractional.get(currency) ?? 0)) fractional.set(currency, size);
      }
    }
  }
  const told = (part: Plan): Plan & Pick<FactInText, "fractional"> =>
    "relation" in part ? { ...part, children: part.children.map(told) } : { ...part, fractional };
  return fractional.size > 0 ? told(plan) : plan;
}
