/** Two ways to thin the looked-up words before the chart sees them. */
import type { FlatForm, Span } from "../lf/flatten.ts";
import type { Instance } from "./edge.ts";
import { hintFor } from "./lookup.ts";

const NONE: ReadonlySet<number> = new Set();

/** The predications that stand in an alternative or an optional part. */
export function electiveIn({ optionals, disjunctions }: FlatForm): ReadonlySet<number> {
  return optionals.length + disjunctions.length === 0
    ? NONE
    : new Set([...optionals.flat(), ...disjunctions.flat(2)]);
}

function holdsAll(covers: Span, positions: Span): boolean {
  for (const position of positions) if (!covers.includes(position)) return false;
  return true;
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
      else if (common.length > 1 && !holdsAll(covers, common)) {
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
      if (needed && !holdsAll(covers, needed)) return false;
    }
    return true;
  });
}

/** Keeps, of the instances for each predication, those that its author used, if any was. */
export function hinted(form: FlatForm, instances: readonly Instance[]): Instance[] {
  const asWritten = ({ key, entry }: Instance): boolean =>
    !!key && hintFor(form, key) === entry.name;
  const settled = new Uint8Array(form.predications.length);
  for (const instance of instances) if (asWritten(instance)) settled[instance.key!.position] = 1;
  return instances.filter((one) => !one.key || settled[one.key.position] === 0 || asWritten(one));
}
