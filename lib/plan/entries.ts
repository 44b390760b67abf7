/** Which of a fact's entries words it. */
import { PlanError } from "../diagnostics/errors.ts";
import { didYouMean } from "../diagnostics/suggest.ts";
import { isOfType } from "../values/types.ts";
import { fold, readYesNo } from "../values/value.ts";
import { type DomainOf, entriesFor, type Entry, type Parameter, printSignature } from "./domain.ts";
import { type Argument, type FactPlan, isList, itemsOf, textOf } from "./plan.ts";

/** What an entry gains by a parameter that fits its argument. Any value outweighs a kind. */
const CLOSENESS = { value: 8, spelling: 4, type: 2, kind: 1, number: 1.5 } as const;

/** Whether the entity that an argument names is known to be of a kind. */
export type IsOfKind = (argument: Argument, kind: string) => boolean;

/** The entry that matches most of a fact's values, and then their types and kinds. */
export function selectEntry<Wording>(
  domain: DomainOf<Wording>,
  { fact, args, place }: FactPlan,
  isOfKind?: IsOfKind,
): Entry<Wording> {
  const fail = (message: string): Error => new PlanError({ message, ...place });
  const entries = entriesFor(domain, fact, args.length, fail);
  const [first] = entries;
  const isOpen = ({ matches, type }: Parameter): boolean => matches === undefined && !type;
  if (entries.length === 1 && first.parameters.every(isOpen)) return first;
  const values: (string | undefined)[] = [];
  const closeness = (parameter: Parameter, at: number, short: boolean): number | undefined => {
    const { matches, type, kind } = parameter;
    if (type) {
      const suits = (text: string): boolean =>
        isOfType(text, type) || (!!domain.nameOf && isOfType(domain.nameOf(text), type));
      if (!itemsOf(args[at]).every((item) => suits(textOf(item).trim()))) return undefined;
      return type === "number" ? CLOSENESS.number : CLOSENESS.type;
    }
    if (matches === undefined) {
      // The first entry is for any kind that no other has.
      const own = kind !== undefined && kind !== first.parameters[at].kind && !isList(args[at]);
      return !own ? 0 : isOfKind?.(args[at], kind) ? CLOSENESS.kind : -CLOSENESS.kind / 4;
    }
    const value = values[at] ??= fold(textOf(args[at]));
    if (fold(matches) === value) return CLOSENESS.value;
    const [wanted, given] = [readYesNo(matches, short), readYesNo(value, short)];
    const spelled = readYesNo(matches) !== undefined || readYesNo(value) !== undefined;
    return spelled && wanted === given ? CLOSENESS.spelling : undefined;
  };
  const fits = (parameter: Parameter, at: number): boolean =>
    closeness(parameter, at, true) !== undefined;
  let [best, most]: [Entry<Wording> | undefined, number] = [undefined, -Infinity];
  // A 1 or an N is taken for a yes or a no only if nothing else takes it.
  for (const short of [false, true]) {
    for (const entry of entries) {
      const matched = entry.parameters
        .reduce((sum, parameter, at) => sum + (closeness(parameter, at, short) ?? NaN), 0);
      if (matched > most) [best, most] = [entry, matched];
    }
    if (best) return best;
  }
  const at = args.findIndex((_, at) => !entries.some(({ parameters }) => fits(parameters[at], at)));
  if (at < 0) {
    throw fail(`no entry matches these values together: ${entries.map(printSignature).join(", ")}`);
  }
  const taken = entries.map(({ parameters }) => parameters[at]);
  const known = taken.flatMap(({ matches }) => matches ?? []);
  const all = new Set(
    taken.map(({ matches, type }) => type ? `a ${type}` : JSON.stringify(matches)),
  );
  const value = textOf(args[at]);
  throw fail(
    `${fact} has no wording for "${value}", only for ${[...all].join(", ")}${
      didYouMean(value, known)
    }`,
  );
}
