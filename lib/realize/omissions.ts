/** What a glued sentence leaves unsaid. */
import type { FlatForm, Predication } from "../lf/flatten.ts";
import type { Instance } from "./edge.ts";

/** The predications that the `used` instances had to cover and do not. */
export function unsaid(form: FlatForm, used: readonly Instance[]): Predication[] {
  const said = new Set(used.flatMap(({ covers }) => covers));
  for (const { mismatches = [] } of used) {
    for (const { found } of mismatches) if (found?.kind === "feature") said.delete(found.position);
  }
  const count = (span: readonly number[]): number => span.filter((at) => said.has(at)).length;
  const excused = new Set(form.optionals.filter((part) => count(part) === 0).flat());
  for (const alternatives of form.disjunctions) {
    const taken = alternatives.reduce((best, one) => count(one) > count(best) ? one : best);
    for (const position of alternatives.flat()) {
      if (!taken.includes(position)) excused.add(position);
    }
  }
  return form.predications.filter(({ position }) => !said.has(position) && !excused.has(position));
}

/** The unsaid words, and the unsaid features but for those that a rule marks with no word. */
export function omissions(missing: readonly Predication[], all: readonly Instance[]): string[] {
  const silent = new Set(all.flatMap(({ word, covers }) => word ? [] : covers));
  return missing.flatMap(({ kind, position, name, value }) => {
    if (kind === "pred") return [value];
    return kind === "feature" && !silent.has(position) ? [`${name}=${value}`] : [];
  });
}
