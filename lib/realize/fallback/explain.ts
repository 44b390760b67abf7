/** Why a form had to be glued, in words that its writer can act on. */
import { basicsOf, type Category, INDEX } from "../../ccg/category.ts";
import { type Grammar, OWN, type Term } from "../../ccg/grammar.ts";
import type { FlatForm, Predication } from "../../lf/flatten.ts";
import { ALSO } from "../../lf/form.ts";
import { nearest } from "../../diagnostics/suggest.ts";
import type { Chart } from "../chart.ts";
import { has } from "../coverage.ts";
import type { Instance, Mismatch } from "../edge.ts";
import { omissibleIn } from "../prune.ts";

/** What lookup found. */
export interface Matches {
  /** The predications that no entry matches exactly. */
  readonly orphans: readonly Predication[];
  /** What the chart was given, and what relaxed matching gave or would have given. */
  readonly instances: readonly Instance[];
  readonly mended: readonly Instance[];
}

function label({ kind, name, value }: Term | Predication): string {
  if (kind === "pred") return typeof value === "string" ? JSON.stringify(value) : "of any word";
  return kind === "feature" && typeof value === "string" && value !== OWN
    ? `${name}=${value}`
    : name;
}

function nameOf({ nominals }: FlatForm, at: number): string {
  const { pred, id } = nominals[at].node;
  return pred === "" ? `the node ${id || `n(${at})`}` : JSON.stringify(pred);
}

export function noMatch(what: string, instead: string | undefined): string {
  return `${what} has no match${instead === undefined ? "" : `; the nearest is ${instead}`}`;
}

function unmatched(form: FlatForm, orphan: Predication, instead: string | undefined): string {
  const what = orphan.kind === "pred"
    ? `the predicate ${label(orphan)}`
    : `the ${orphan.kind} ${label(orphan)} of ${nameOf(form, orphan.nominal)}`;
  return noMatch(what, instead);
}

function describe(form: FlatForm, { key }: Instance, { wanted, found }: Mismatch): string {
  if (found) return unmatched(form, found, label(wanted));
  const kind = wanted.kind === "pred" ? "predicate" : wanted.kind;
  return `${nameOf(form, key!.nominal)} needs the ${kind} ${label(wanted)}`;
}

function ofOrphans(
  grammar: Grammar,
  form: FlatForm,
  { orphans, mended }: Matches,
  used: readonly Instance[],
): string[] {
  const candidates = [...used.filter(({ mismatches }) => mismatches), ...mended];
  const unknown = new Set<number>();
  return orphans.flatMap((orphan) => {
    const instance = candidates.find(({ covers }) => covers.includes(orphan.position));
    if (instance?.mismatches) {
      return instance.mismatches.map((one) => describe(form, instance, one));
    }
    if (orphan.kind !== "pred") {
      if (unknown.has(orphan.nominal)) return [];
      const names = grammar.rules.all().flatMap(({ meaning }) => meaning.map(({ name }) => name));
      return [
        unmatched(form, orphan, nearest(orphan.name, names.filter((n) => n !== orphan.name))),
      ];
    }
    unknown.add(orphan.nominal);
    const { sort } = form.nominals[orphan.nominal];
    if (instance && instance.entry.meaning.length > 0) {
      return [`no entry for ${label(orphan)} fits its node${sort && ` of type ${sort}`}`];
    }
    const near = nearest(orphan.value, grammar.lexicon.predicates?.() ?? []);
    return [unmatched(form, orphan, near && JSON.stringify(near))];
  });
}

/** The types of the arguments that some instances seek for a nominal. */
function soughtFor(instances: readonly Instance[], nominal: number): string[] {
  const types = instances.flatMap(({ schema, bindings }) =>
    schema.category.args.flatMap(basicsOf).flatMap(({ category: { target } }) => {
      const index = target.features.get(INDEX);
      const bound = typeof index === "object" && index.kind === "slot" && bindings[index.id];
      return bound === nominal ? [target.type] : [];
    })
  );
  return [...new Set(types)];
}

/** The features with which a unary rule would turn one of some types into one of others. */
function bridge({ rules }: Grammar, from: readonly string[], to: readonly string[]): string {
  const takes = ({ args }: Category): string => basicsOf(args.at(-1)!)[0].category.target.type;
  const rule = rules.all().find(({ category, meaning }) =>
    to.includes(category.target.type) && from.includes(takes(category)) && meaning.length > 0 &&
    meaning.every(({ kind }) => kind === "feature")
  );
  return rule ? `; the nearest that would has ${rule.meaning.map(label).join(" ")}` : "";
}

/** The lowest relations whose two ends the grammar could not bring together. */
function ofSeams(grammar: Grammar, form: FlatForm, chart: Chart, matches: Matches): string[] {
  const cells = chart.cells.all.filter(({ edges }) => edges.length > 0);
  const omissible = omissibleIn(form);
  const faults = matches.orphans.map(({ position }) => position);
  return form.predications.toReversed().flatMap(({ kind, position, nominal, name, target }) => {
    if (kind !== "relation" || omissible.has(position)) return [];
    const [head, { start, end, parent }] = [form.nominals[nominal], form.nominals[target]];
    if (parent !== nominal || start === end) return [];
    if (faults.some((at) => at === position || at === head.start || (start <= at && at < end))) {
      return [];
    }
    if (
      cells.some(({ bits }) => has(bits, position) && has(bits, start) && has(bits, head.start))
    ) {
      return [];
    }
    faults.push(position);
    const covering = matches.instances.filter(({ covers }) => covers.includes(position));
    const wanted = soughtFor(covering, target);
    const phrases = cells.filter(({ bits }) => has(bits, start)).flatMap(({ edges }) => edges)
      .filter(({ schema, bindings }) => bindings[schema.head] === target);
    const given = [...new Set(phrases.map(({ schema }) => schema.category.target.type))];
    const what = `${nameOf(form, target)} does not fit the relation ${name} of ${
      nameOf(form, nominal)
    }`;
    if (wanted.length * given.length === 0 || wanted.some((type) => given.includes(type))) {
      return [`${what}: their features or their other relations do not agree`];
    }
    const clash = `it is ${given.join(" or ")}, not ${wanted.join(" or ")}`;
    return [`${what}: ${clash}${bridge(grammar, given, wanted)}`];
  }).reverse();
}

/** Makes the function that explains a glued sentence, from the instances that it uses. */
export function explainer(
  grammar: Grammar,
  form: FlatForm,
  chart: Chart,
  matches: Matches,
): (used: readonly Instance[]) => string[] {
  const seams = chart.complete.length > 0 ? [] : ofSeams(grammar, form, chart, matches);
  const otherwise = !chart.finished
    ? "the search reached its budget before it found a complete derivation"
    : form.nominals.some(({ rel }) => rel === ALSO)
    ? "the form has parts that no relation joins"
    : `the grammar can say each part, but makes no whole of ${
      nameOf(form, 0)
    }: it may lack an argument`;
  return (used) => {
    const reasons = [...ofOrphans(grammar, form, matches, used), ...chart.finished ? seams : []];
    return reasons.length > 0 ? [...new Set(reasons)] : [otherwise];
  };
}
