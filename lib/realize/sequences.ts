/** Fixes the order of similar dependents when a head has too many for the chart to try every order. */
import type { Grammar } from "../ccg/grammar.ts";
import type { FlatForm, Nominal, Span } from "../lf/flatten.ts";
import { groupBy } from "../diagnostics/grouping.ts";
import type { Instance } from "./edge.ts";
import { omissibleIn } from "./prune.ts";

/** The most like dependents that may come in any order: at first, and once that proved too much. */
export const MOST_FREE = 8;
export const MOST_FREE_AGAIN = 1;

/**
 * The grammar's own sequences, then one for each crowd of dependents that have the same relation
 * and words of the same categories. Any order of those is as grammatical as another.
 */
export function sequencesOf(
  grammar: Grammar,
  form: FlatForm,
  instances: readonly Instance[],
  mostFree: number,
): readonly Span[] {
  const given = grammar.sequences?.(form) ?? [];
  const isCrowded = ({ node }: Nominal): boolean => node.links.length > mostFree;
  if (!form.nominals.some(isCrowded)) return given;
  const taken = new Set([...given.flat(), ...omissibleIn(form)]);
  const words = groupBy(instances, ({ key }) => key?.kind === "pred" ? key.nominal : -1);
  const kindOf = (nominal: number): string =>
    [...new Set(words.get(nominal)?.map(({ entry }) => entry.name))].join();
  const crowds = form.nominals.filter(isCrowded).flatMap(({ predications: all }) => {
    const relations = all.filter((one) => one.kind === "relation" && !taken.has(one.position));
    return [...groupBy(relations, ({ name, target }) => `${name} ${kindOf(target)}`).values()]
      .filter((crowd) => crowd.length > mostFree && all[0].kind === "pred")
      .map((crowd) => [all[0], ...crowd].map(({ position }) => position));
  });
  return [...given, ...crowds];
}
