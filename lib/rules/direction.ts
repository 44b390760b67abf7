/** Whether the connectives that a rule adds suit a relation, given the order of its clauses. */
import { type ConnectiveKind, connectiveKind } from "../english/connectives.ts";
import type { Relation } from "../plan/plan.ts";
import { type Pattern, patternsOf, type Rule } from "./rule.ts";

/** The child of each relation that a connective of some kind may mark. */
const MARKED: Partial<Record<ConnectiveKind, Partial<Record<Relation, 0 | 1>>>> = {
  reason: { result: 0, justify: 1 },
  effect: { result: 1, justify: 0 },
  earlier: { sequence: 0, result: 0 },
  later: { sequence: 1, result: 1 },
};

/** The words that a rule adds. */
export function addedWords({ from, to }: Rule): string[] {
  const matched = patternsOf(from).flatMap(({ name, preds }) => name === "" ? preds : []);
  return patternsOf(to).flatMap(({ name, preds }) => name === "" ? preds : [])
    .filter((pred) => !pred.endsWith("-rel") && !matched.includes(pred));
}

/** Which of the rule's two clauses a connective marks. */
function markedSide({ from, to }: Rule, word: string): number | undefined {
  const nodes = patternsOf(to);
  const own = nodes.find(({ name, preds }) => name === "" && preds[0] === word);
  const marked = own?.links.find(({ rel }) => rel === "Next" || rel === "Arg1")?.node ??
    nodes.find(({ links }) => links.some(({ node }) => node === own));
  const name = marked && patternsOf(marked).find((one) => one.name !== "")?.name;
  const side = from.links.findIndex(({ node }) =>
    patternsOf(node).some((one) => one.name === name)
  );
  return side < 0 ? undefined : side;
}

function matchesDenial({ from, where }: Rule): boolean {
  const denies = ({ preds, features }: Pattern): boolean =>
    preds.includes("no") || features.some(({ name, value }) => name === "neg" && value === "+");
  return patternsOf(from).some(denies) ||
    where.some(({ test, others }) => test === "is" && others.includes("denied"));
}

/** Whether a rule says in so many words which of its clauses came first. */
export function marksOrder(rule: Rule): boolean {
  return rule.connectives.some((word) => Object.hasOwn(MARKED, connectiveKind(word) ?? ""));
}

/** With `swapped`, the relation's second child stands as the rule's first. */
export function suitsRelation(rule: Rule, relation: Relation, swapped: boolean): boolean {
  return rule.connectives.every((word) => {
    const kind = connectiveKind(word);
    if (kind === "denying") return matchesDenial(rule);
    if (kind === "specifying") return relation === "elaboration" || relation === "justify";
    if (word === "unlike") return relation === "contrast";
    const wanted = kind && MARKED[kind];
    const side = wanted && markedSide(rule, word);
    return !wanted || (side !== undefined && wanted[relation] === (swapped ? 1 - side : side));
  });
}
