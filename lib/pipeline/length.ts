/** Keeping a text within `maxWords`, by dropping the optional parts of its plan. */
import { withBlocks } from "../lexicalize/lexicalize.ts";
import { optionalsOf } from "../plan/documents.ts";
import type { Lexicalized, Realized } from "./alternatives.ts";
import type { Settings } from "./options.ts";
import { run, type Stage } from "./stage.ts";
import { wordsIn } from "./text.ts";

/** The plan with the fewest parts dropped whose best text is short enough; failing that, with all dropped. */
export function fitted(
  whole: Lexicalized,
  settings: Settings,
  rest: Stage<Lexicalized, Realized>,
): Lexicalized {
  const { maxWords = Infinity } = settings;
  const optionals = maxWords < Infinity ? optionalsOf(whole.plan) : [];
  const without = (count: number): Lexicalized => {
    const dropped = new Set(optionals.slice(0, count).flat());
    return { ...whole, leaves: withBlocks(whole.plan, whole.leaves, (at) => dropped.has(at)) };
  };
  const fits = (count: number): boolean => {
    for (const best of run(rest, without(count), settings)) {
      if (best) return wordsIn(best.text.text) <= maxWords;
    }
    return true;
  };
  if (optionals.length === 0 || fits(0)) return whole;
  let [tooFew, enough] = [0, optionals.length];
  while (enough - tooFew > 1) {
    const count = (tooFew + enough) >> 1;
    if (fits(count)) enough = count;
    else tooFew = count;
  }
  return without(enough);
}
