/** Licensing and instantiation: which function words the input gives any use for (White 2006). */
import { atomsOf, INDEX, mapCategory, substitution, type Variable } from "../ccg/category.ts";
import type { Entry, Grammar, Licence } from "../ccg/grammar.ts";
import type { Schema } from "../ccg/schemas.ts";
import { memoizeWeakly } from "../diagnostics/cache.ts";
import type { FlatForm } from "../lf/flatten.ts";
import { groupBy } from "../diagnostics/grouping.ts";
import type { Instance } from "./edge.ts";
import { unbound } from "./lookup.ts";

/** A licensing feature on an atom, as `attribute=value`, and the slot of that atom's index or -1. */
interface Mention {
  readonly feature: string;
  readonly slot: number;
}

/** The features that license a word, and its schema with its index bound, if it can be. */
interface Requirement {
  readonly features: readonly string[];
  readonly bound: Schema | undefined;
}

interface FunctionWord {
  readonly instance: Instance;
  readonly requirement: Requirement | null;
}

const UNTIED: readonly number[] = [-1];

const mentionsOf = memoizeWeakly((schema: Schema, { licences }: Grammar): readonly Mention[] =>
  atomsOf(schema.category).flatMap(({ features }) => {
    const index = features.get(INDEX);
    const slot = typeof index === "object" && index.kind === "slot" ? index.id : -1;
    return [...features].flatMap(([name, value]) => {
      const type = typeof value === "string" ? value : value.sort;
      const licenses = type !== "" && licences.some(({ attribute }) => attribute === name);
      return licenses ? [{ feature: `${name}=${type}`, slot }] : [];
    });
  })
);

function requirementBy(grammar: Grammar, entry: Entry, licence: Licence): Requirement | undefined {
  const { attribute, location } = licence;
  if (!(entry.meaning.length === 0 ? licence.empty : licence.marked)) return undefined;
  const byValue = groupBy(atomsOf(entry.category), ({ features }) => features.get(attribute));
  const [value, bearers] = [...byValue].find(([value, atoms]) => {
    if (typeof value !== "string" || value !== (licence.value ?? value)) return false;
    const onTarget = atoms[0] === entry.category.target;
    return location === "target"
      ? onTarget && atoms.length === 1
      : location === "both" || !onTarget;
  }) ?? [];
  if (!bearers) return undefined;
  const features = [value, ...licence.alsoBy].map((one) => `${attribute}=${one}`);
  const index = bearers[0].features.get(INDEX);
  if (!licence.instantiate || entry.meaning.length > 0 || typeof index !== "object") {
    return { features, bound: undefined };
  }
  const tie = substitution((one): Variable => one.id === index.id ? { ...one, kind: "slot" } : one);
  return { features, bound: grammar.schemas.intern(mapCategory(entry.category, tie)).schema };
}

/** The first licence that applies decides. */
const requirementOf = memoizeWeakly((entry: Entry, grammar: Grammar): Requirement | null =>
  grammar.licences.map((licence) => requirementBy(grammar, entry, licence)).find(Boolean) ?? null
);

const functionWordsOf = memoizeWeakly((grammar: Grammar): readonly FunctionWord[] =>
  grammar.lexicon.empty.map((word) => ({
    instance: unbound(grammar, word.entry, word),
    requirement: requirementOf(word.entry, grammar),
  }))
);

function licensors(
  { features }: Requirement,
  bearers: ReadonlyMap<string, readonly number[]>,
): readonly number[] | undefined {
  let nominals: readonly number[] | undefined;
  for (const feature of features) {
    const more = bearers.get(feature);
    if (more) nominals = nominals?.concat(more) ?? more;
  }
  return nominals;
}

/** Whether an instance bears a licensing feature, as any word that waits for one does. */
function callsFor(grammar: Grammar, { schema }: Instance): boolean {
  return mentionsOf(schema, grammar).length > 0;
}

/** The instances that are licensed, with the function words that they call for. */
export function license(
  grammar: Grammar,
  form: FlatForm,
  instances: readonly Instance[],
): readonly Instance[] {
  const idle = functionWordsOf(grammar);
  if (
    idle.every(({ requirement }) => requirement) && !instances.some((one) => callsFor(grammar, one))
  ) {
    return instances;
  }
  const admitted: Instance[] = [];
  /** For each feature met, the nominals of the atoms that bear it; -1 for an unbound one. */
  const bearers = new Map<string, number[]>();
  const admit = (instance: Instance): void => {
    admitted.push(instance);
    for (const { feature, slot } of mentionsOf(instance.schema, grammar)) {
      const nominal = slot < 0 ? -1 : instance.bindings[slot];
      const known = bearers.get(feature);
      if (!known) bearers.set(feature, [nominal]);
      else if (!known.includes(nominal)) known.push(nominal);
    }
  };
  const anyMarked = grammar.licences.some(({ marked }) => marked);
  const waiting = idle.slice();
  for (const instance of instances) {
    const requirement = anyMarked && instance.word ? requirementOf(instance.entry, grammar) : null;
    if (requirement) waiting.push({ instance, requirement });
    else admit(instance);
  }
  const variables = grammar.indexing?.(form).variables ?? [];
  /** The nominals that each waiting word has been tied to; null once it is admitted untied. */
  const ties: (number[] | null | undefined)[] = waiting.map(() => undefined);
  for (let before = -1; before < admitted.length;) {
    before = admitted.length;
    for (let i = 0; i < waiting.length; i++) {
      const { instance, requirement } = waiting[i];
      if (ties[i] === null) continue;
      const nominals = requirement ? licensors(requirement, bearers) : UNTIED;
      if (!nominals) continue;
      if (!requirement?.bound || nominals.some((one) => one < 0 || variables.includes(one))) {
        ties[i] = null;
        admit(instance);
        continue;
      }
      const tied = ties[i] ??= [];
      for (const nominal of nominals) {
        if (tied.includes(nominal)) continue;
        tied.push(nominal);
        admit({ ...instance, schema: requirement.bound, bindings: [nominal] });
      }
    }
  }
  return admitted;
}
