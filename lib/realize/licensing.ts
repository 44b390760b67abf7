/** Licensing and instantiation: which function words the input gives any use for (White 2006). */
import {
  type Atom,
  atomsOf,
  INDEX,
  mapCategory,
  substitution,
  type Variable,
} from "../ccg/category.ts";
import type { Entry, Grammar, Licence } from "../ccg/grammar.ts";
import type { Shape } from "../ccg/shapes.ts";
import type { Instance } from "./edge.ts";
import { unbound } from "./lookup.ts";

/** A licensing feature on an atom, as `attribute=value`, and the slot of that atom's index or -1. */
interface Mention {
  readonly feature: string;
  readonly slot: number;
}

/** What a word waits for, and its shape once its index is bound, if it can be. */
interface Gate {
  readonly features: readonly string[];
  readonly bound: Shape | undefined;
}

const mentions = new WeakMap<Shape, readonly Mention[]>();
const gates = new WeakMap<Entry, Gate | null>();

function mentionsOf({ licences }: Grammar, shape: Shape): readonly Mention[] {
  let found = mentions.get(shape);
  if (found) return found;
  found = atomsOf(shape.category).flatMap(({ features }) => {
    const index = features.get(INDEX);
    const slot = typeof index === "object" && index.kind === "slot" ? index.id : -1;
    return [...features].flatMap(([name, value]) => {
      const type = typeof value === "string" ? value : value.sort;
      const licenses = type !== "" && licences.some(({ attribute }) => attribute === name);
      return licenses ? [{ feature: `${name}=${type}`, slot }] : [];
    });
  });
  mentions.set(shape, found);
  return found;
}

function gateBy(grammar: Grammar, entry: Entry, licence: Licence): Gate | undefined {
  const { attribute, location } = licence;
  if (!(entry.meaning.length === 0 ? licence.empty : licence.marked)) return undefined;
  const valueOn = (atom: Atom): string | undefined => {
    const value = atom.features.get(attribute);
    return typeof value === "string" && value === (licence.value ?? value) ? value : undefined;
  };
  const bearers = atomsOf(entry.category).filter(valueOn);
  const onTarget = bearers[0] === entry.category.target;
  if (bearers.length === 0 || (location === "arguments" && onTarget)) return undefined;
  if (location === "target" && (!onTarget || bearers.length > 1)) return undefined;
  const features = [valueOn(bearers[0]), ...licence.alsoBy].map((value) => `${attribute}=${value}`);
  const index = bearers[0].features.get(INDEX);
  if (!licence.instantiate || entry.meaning.length > 0 || typeof index !== "object") {
    return { features, bound: undefined };
  }
  const tie = substitution((one): Variable => one.id === index.id ? { ...one, kind: "slot" } : one);
  return { features, bound: grammar.shapes.intern(mapCategory(entry.category, tie)).shape };
}

/** The first licence that applies decides. */
function gateOf(grammar: Grammar, entry: Entry): Gate | null {
  let gate = gates.get(entry);
  if (gate !== undefined) return gate;
  gate = grammar.licences.map((licence) => gateBy(grammar, entry, licence)).find(Boolean) ?? null;
  gates.set(entry, gate);
  return gate;
}

/** The instances that are licensed, with the function words that they call for. */
export function license(grammar: Grammar, instances: readonly Instance[]): Instance[] {
  const admitted: Instance[] = [];
  /** For each feature met, the nominals of the atoms that bear it; -1 for an unbound one. */
  const bearers = new Map<string, number[]>();
  const admit = (instance: Instance): void => {
    admitted.push(instance);
    for (const { feature, slot } of mentionsOf(grammar, instance.shape)) {
      const nominal = slot < 0 ? -1 : instance.bindings[slot];
      const known = bearers.get(feature);
      if (!known) bearers.set(feature, [nominal]);
      else if (!known.includes(nominal)) known.push(nominal);
    }
  };
  const anyMarked = grammar.licences.some(({ marked }) => marked);
  let waiting = grammar.lexicon.empty.map((word) => unbound(grammar, word.entry, word));
  for (const instance of instances) {
    if (anyMarked && instance.word && gateOf(grammar, instance.entry)) waiting.push(instance);
    else admit(instance);
  }
  for (let before = -1; before < admitted.length;) {
    before = admitted.length;
    waiting = waiting.filter((instance) => {
      const gate = gateOf(grammar, instance.entry);
      const nominals = gate ? gate.features.flatMap((feature) => bearers.get(feature) ?? []) : [-1];
      if (nominals.length === 0) return true;
      if (!gate?.bound || nominals.includes(-1)) admit(instance);
      else {for (const nominal of new Set(nominals)) {
          admit({ ...instance, shape: gate.bound, bindings: [nominal] });
        }}
      return false;
    });
  }
  return admitted;
}
