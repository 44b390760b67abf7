/** What a glued sentence leaves unsaid. */
import type { FlatForm, Predication } from "../../lf/flatten.ts";
import type { Instance } from "../edge.ts";

/** The predications that the `used` instances had to cover and do not. */
export function unsaid(form: FlatForm, used: readonly Instance[]): Predication[] {
  const said = new Set(used.flatMap(({ covers }) => covers));
  for (const { mismatches = [] } of used) {
    for (const { wanted, found } of mismatches) {
      if (found?.kind === "feature" && found.name === wanted.name) said.delete(found.position);
    }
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

/**
 * The unsaid words, and the unsaid features of words that are said. What a rule would cover with
 * no word, such as the "you" of an imperative, is not missed.
 */
export function omissions(missing: readonly Predication[], exact: readonly Instance[]): string[] {
  const silent = new Set(exact.flatMap(({ word, covers }) => word ? [] : covers));
  const wordless = new Set(missing.flatMap(({ kind, nominal }) => kind === "pred" ? nominal : []));
  return missing.flatMap(({ kind, position, nominal, name, value }) => {
    if (kind === "pred") return silent.has(position) ? [] : [value];
    return kind === "feature" && !silent.has(position) && !wordless.has(nominal)
      ? [`${name}=${value}`]
      : [];
  });
}
