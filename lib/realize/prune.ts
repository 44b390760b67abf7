/** Two filters on the looked-up words, applied before they enter the chart. */
import type { FlatForm, Span } from "../lf/flatten.ts";
import type { Instance } from "./edge.ts";
import { hintFor } from "./lookup.ts";

const NOTHING: Span = [];
const NONE: ReadonlySet<number> = new Set();

/** The predications that stand in an alternative or an optional part. */
export function omissibleIn({ optionals, disjunctions }: FlatForm): ReadonlySet<number> {
  return optionals.length + disjunctions.length === 0
    ? NONE
    : new Set([...optionals.flat(), ...disjunctions.flat(2)]);
}

function holds(covers: Span, position: number): boolean {
  for (let i = 0; i < covers.length; i++) if (covers[i] === position) return true;
  return false;
}

function holdsAll(covers: Span, positions: Span): boolean {
  for (let i = 0; i < positions.length; i++) if (!holds(covers, positions[i])) return false;
  return true;
}

/**
 * Drops what no complete realization can hold. If every instance that covers `e` also covers `p`,
 * then one that covers `p` without `e` leaves `e` with no word: an intransitive entry for a verb
 * that has an object, say. Only an `e` outside all choices is sure to be needed.
 */
export function viable(form: FlatForm, instances: readonly Instance[]): Instance[] {
  const always = new Array<Span | undefined>(form.predications.length);
  for (const { covers } of instances) {
    for (let i = 0; i < covers.length; i++) {
      const common = always[covers[i]];
      if (common === undefined) always[covers[i]] = covers;
      else if (common.length > 1 && !holdsAll(covers, common)) {
        always[covers[i]] = common.filter((other) => holds(covers, other));
      }
    }
  }
  for (const position of omissibleIn(form)) always[position] = undefined;
  const needs = new Array<Span | undefined>(always.length);
  for (let e = 0; e < always.length; e++) {
    const common = always[e];
    if (common === undefined || common.length === 1) continue;
    for (let i = 0; i < common.length; i++) {
      const p = common[i];
      const known = needs[p];
      if (p !== e) needs[p] = known ? [...known, e] : [e];
    }
  }
  const kept: Instance[] = [];
  for (const instance of instances) {
    const { covers } = instance;
    let i = 0;
    while (i < covers.length && holdsAll(covers, needs[covers[i]] ?? NOTHING)) i++;
    if (i === covers.length) kept.push(instance);
  }
  return kept;
}

/** Keeps, of the instances for each predication, those that its author used, if any was. */
export function hinted(form: FlatForm, instances: readonly Instance[]): Instance[] {
  const asWritten = ({ key, entry }: Instance): boolean =>
    !!key && hintFor(form, key) === entry.name;
  const settled = new Uint8Array(form.predications.length);
  for (const instance of instances) if (asWritten(instance)) settled[instance.key!.position] = 1;
  return instances.filter((one) => !one.key || settled[one.key.position] === 0 || asWritten(one));
}
