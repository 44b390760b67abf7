/** The domain `insights`, with any wordings of a user's in place of its own. */
import { memoizeWeakly } from "../diagnostics/cache.ts";
import { DomainError } from "../diagnostics/errors.ts";
import { didYouMean } from "../diagnostics/suggest.ts";
import { INSIGHT_WEIGHTS } from "../english/tables/insights.ts";
import type { Ranker } from "../pipeline/options.ts";
import type { Domain } from "../lexicalize/wording.ts";
import { printSignature } from "../plan/domain.ts";
import { loadCompiled } from "../store/compiled.ts";
import { COMPILED } from "./insights_data.ts";

export const INSIGHTS_RANKER: Ranker = { weights: INSIGHT_WEIGHTS };

let builtin: Domain | undefined;

export function insightsDomain(): Domain {
  return builtin ??= loadCompiled(JSON.parse(COMPILED)).domain;
}

/** It throws for a fact that `insights` lacks, which would otherwise be passed over in silence. */
export const overlaid: (own: Domain) => Domain = memoizeWeakly((own: Domain): Domain => {
  const base = insightsDomain();
  const entries = new Map(base.entries);
  for (const [fact, given] of own.entries) {
    const [ours] = base.entries.get(fact) ?? [];
    const unfit = given.find(({ parameters }) => parameters.length !== ours?.parameters.length);
    if (unfit) {
      const message = ours
        ? `${printSignature(unfit)} must have the parameters of ${printSignature(ours)}`
        : `insights has no fact "${fact}"${didYouMean(fact, [...base.entries.keys()])}`;
      throw new DomainError({ message, ...own.locate?.(["facts", printSignature(unfit)], "key") });
    }
    // An entry for one value leaves the others to ours.
    const general = given.some(({ parameters }) => parameters.every(({ name }) => name));
    entries.set(fact, general ? given : [...given, ours]);
  }
  return {
    ...own,
    entries,
    facts: base.facts,
    kinds: new Map([...base.kinds, ...own.kinds]),
    personhood: new Map([...base.personhood, ...own.personhood]),
  };
});
