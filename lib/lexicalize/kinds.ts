/** What a domain's author has shown of the kinds of entities, and of which are people. */
import { memoizeWeakly } from "../diagnostics/cache.ts";
import { isCopula } from "../english/function_words.ts";
import { childOf, type Node } from "../lf/form.ts";
import { listedPersonhood } from "../english/words/nouns.ts";
import { type FactPlan, itemsOf, textOf, type Traits } from "../plan/plan.ts";
import { type Domain, slotIn } from "./wording.ts";

/** For each name in some facts, the kinds of the slots that it fills, where their entries agree. */
export function kindsIn({ entries }: Domain, facts: readonly FactPlan[]): Map<string, string[]> {
  const kinds = new Map<string, string[]>();
  for (const { fact, args } of facts) {
    const all = entries.get(fact)?.filter(({ parameters }) => parameters.length === args.length);
    all?.[0]?.parameters.forEach(({ kind }, at) => {
      if (!kind || all.some(({ parameters }) => (parameters[at].kind ?? kind) !== kind)) return;
      for (const name of itemsOf(args[at]).map((item) => textOf(item).trim())) {
        if (!kinds.get(name)?.includes(kind)) kinds.set(name, [...kinds.get(name) ?? [], kind]);
      }
    });
  }
  return kinds;
}

/** By its own trait or gender, and else by its noun or the name of its kind. */
export function isPersonBy(
  domain: Domain,
  traits: Traits,
  kind: string | undefined,
): boolean | undefined {
  const noun = traits.noun ?? kind;
  if (traits.person !== undefined || traits.gender) return traits.person ?? true;
  return noun === undefined ? undefined : domain.personhood.get(noun) ?? listedPersonhood(noun);
}

function predicateKey(clause: Node): string | undefined {
  const object = childOf(clause, "Arg1");
  return object?.kind === "word" && !childOf(object, "Arg1")
    ? `${clause.pred} ${object.pred}`
    : undefined;
}

const predicatesOf = memoizeWeakly((domain: Domain): ReadonlyMap<string, boolean | undefined> => {
  const found = new Map<string, boolean | undefined>();
  for (const { parameters, wordings } of [...domain.entries.values()].flat()) {
    for (const { forms: [form], slots } of wordings) {
      const slot = slots[slotIn(childOf(form, "Arg0")?.pred ?? "")];
      const [key, kind] = [predicateKey(form), slot && parameters[slot.parameter].kind];
      if (key === undefined || isCopula(form)) continue;
      const person = kind ? isPersonBy(domain, domain.kinds.get(kind)!, kind) : undefined;
      found.set(key, found.has(key) && found.get(key) !== person ? undefined : person);
    }
  }
  return found;
});

/** A domain that says "{restaurant} has good decor" shows that what has decor is no person. */
export function isPersonIn(domain: Domain, clause: Node): boolean | undefined {
  return predicatesOf(domain).get(predicateKey(clause) ?? "");
}
