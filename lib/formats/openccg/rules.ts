/** `rules.xml`: the combinators, type-raising and type-changing. */
import { ANY_SLASH, type Category, type Slash } from "../../ccg/category.ts";
import type { Combinator } from "../../ccg/combinators.ts";
import { type Entry, unaryRule } from "../../ccg/grammar.ts";
import { CATEGORY_ELEMENTS, Draft } from "./draft.ts";
import type { Sharing } from "./sharing.ts";
import type { Values } from "./values.ts";
import type { Element, XmlSchema } from "./xml.ts";

export const RULES_ELEMENTS: XmlSchema = {
  ...CATEGORY_ELEMENTS,
  rules: ["name", "application composition substitution typeraising typechanging"],
  application: ["dir!", ""],
  composition: ["dir! harmonic!", ""],
  substitution: ["dir! harmonic!", ""],
  typeraising: ["dir! useDollar!", "arg result"],
  typechanging: ["name!", "arg result"],
  arg: ["", "atomcat complexcat"],
  result: ["", "atomcat complexcat"],
};

/** A unary rule as read. It is finished once the whole grammar's attributes are known. */
interface RuleDraft {
  readonly draft: Draft;
  finish(sharing: Sharing): Entry;
}

function arrowOf(rule: Element): ">" | "<" {
  return rule.choice("dir", ["forward", "backward"]) === "forward" ? ">" : "<";
}

export function combinatorsOf(rules: Element): Combinator[] {
  return rules.children.flatMap((rule): Combinator[] => {
    if (rule.name === "application") return [arrowOf(rule)];
    if (rule.name !== "composition" && rule.name !== "substitution") return [];
    const letter = rule.name === "composition" ? "B" : "S";
    return [`${arrowOf(rule)}${letter}${rule.flag("harmonic") ? "" : "x"}`];
  });
}

function typeChanging(rule: Element, types: Values): RuleDraft {
  const [arg, result] = [rule.first("arg"), rule.first("result")];
  if (!arg || !result) throw rule.fail("<typechanging> needs an <arg> and a <result>");
  const draft = new Draft(rule, types);
  const to = draft.categoryIn(result);
  const meaning = draft.meaning.slice();
  const from = draft.categoryIn(arg);
  return {
    draft,
    finish: (sharing) => (sharing.expand(draft), unaryRule(rule.get("name"), from, to, meaning)),
  };
}

/** `X => T/(T\X)`, where each of T and X is read twice and its two copies share all features. */
function typeRaising(rule: Element, types: Values): RuleDraft {
  const draft = new Draft(rule, types);
  const read = (name: string, usual: string): Category => {
    const holder = rule.first(name);
    return holder ? draft.categoryIn(holder) : { target: draft.atom(usual), args: [] };
  };
  const [outer, inner] = [read("result", "s"), read("result", "s")];
  const results = draft.atoms.slice();
  const [sought, from] = [read("arg", "np"), read("arg", "np")];
  const copies = [results, draft.atoms.slice(results.length)];
  const mode = draft.fresh();
  const slash = (forward: boolean): Slash => ({
    direction: forward ? "/" : "\\",
    mode,
    ability: "active",
  });
  const taking = ({ target, args }: Category, slash: Slash, category: Category): Category => {
    const dollar = rule.flag("useDollar") && args[0]?.kind !== "dollar";
    const before = dollar ? [{ kind: "dollar", id: 0, slash: ANY_SLASH } as const, ...args] : args;
    return { target, args: [...before, { kind: "basic", slash, category }] };
  };
  const forward = arrowOf(rule) === ">";
  const to = taking(outer, slash(forward), taking(inner, slash(!forward), sought));
  return {
    draft,
    finish: (sharing) => {
      sharing.spread(draft);
      for (const atoms of copies) {
        const half = atoms.length / 2;
        for (let i = 0; i < half; i++) sharing.share(draft, [atoms[i], atoms[half + i]]);
      }
      return unaryRule(`${arrowOf(rule)}T`, from, to, []);
    },
  };
}

export function unaryRulesOf(rules: Element, types: Values): RuleDraft[] {
  return [
    ...rules.all("typeraising").map((rule) => typeRaising(rule, types)),
    ...rules.all("typechanging").map((rule) => typeChanging(rule, types)),
  ];
}
