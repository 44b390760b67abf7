/** Two ways to thin the looked-up words before the chart sees them. */
import type { FlatForm } from "../lf/flatten.ts";
import type { Instance } from "./edge.ts";

const NONE: ReadonlySet<number> = new Set();

/** The predications that stand in an alternative or an optional part. */
export function electiveIn({ optionals, disjunctions }: FlatForm): ReadonlySet<number> {
  return optionals.length + disjunctions.length === 0
    ? NONE
    : new Set([...optionals.flat(), ...disjunctions.flat(2)]);
}

/**
 * Drops what no complete realization can hold. If every instance that covers `e` also covers `p`,
 * then one that covers `p` without `e` leaves `e` with no word: an intransitive entry for a verb
 * that has an object, say. Only an `e` outside all choices is sure to be needed.
 */
export function viable(form: FlatForm, instances: readonly Instance[]): Instance[] {
  const always: (readonly number[] | undefined)[] = form.predications.map(() => undefined);
  for (const { covers } of instances) {
    for (const position of covers) {
      const common = always[position];
      if (common === undefined) always[position] = covers;
      else if (common.length > 1) {
        always[position] = common.filter((other) => covers.includes(other));
      }
    }
  }
  const elective = electiveIn(form);
  const needs: (number[] | undefined)[] = form.predications.map(() => undefined);
  always.forEach((common, position) => {
    if (!common || elective.has(position)) return;
    for (const other of common) if (other !== position) (needs[other] ??= []).push(position);
  });
  return instances.filter(({ covers }) => {
    for (const position of covers) {
      const needed = needs[position];
      if (needed) { for (const other of needed) if (!covers.includes(other)) return false; }
    }
    return true;
  });
}

/** Keeps, of the instances for each predication, those that its author used, if any was. */
export function hinted(form: FlatForm, instances: readonly Instance[]): Instance[] {
  const asWritten = ({ key, entry }: Instance): boolean => {
    if (key?.kind === "pred") return form.nominals[key.nominal].node.hint?.family === entry.name;
    return key?.kind === "relation" &&
      form.nominals[key.target].node.hint?.attachment === entry.name;
  };
  const settled = new Uint8Array(form.predications.length);
  for (const instance of instances) if (asWritten(instance)) settled[instance.key!.position] = 1;
  return instances.filter((one) => !one.key || settled[one.key.position] === 0 || asWritten(one));
}
