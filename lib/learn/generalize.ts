/**
 * Generalization (White and Howcroft 2015, section 4.3). Rules that differ only in their words and
 * relations become one, which keeps the constraints that held of them all.
 */
import { memoizeWeakly } from "../diagnostics/cache.ts";
import { printRule } from "../rules/notation.ts";
import { type Constraint, type Pattern, patternsOf, type Rule } from "../rules/rule.ts";
import { groupBy } from "../diagnostics/grouping.ts";
import type { Draft } from "./draft.ts";

/** Once this many words have been seen at a node, any word will do. */
const ENOUGH = 3;

/** What a rule does, without the words, relations and constraints that say where. */
const operationOf = memoizeWeakly((rule: Rule): string => {
  const bare = (pattern: Pattern): Pattern => ({
    ...pattern,
    preds: pattern.name === "" && pattern !== rule.from ? pattern.preds : [],
    links: pattern.links.map(({ rel, node }) => ({ rel, node: bare(node) })),
  });
  const { to, connectives, eitherOrder } = rule;
  return printRule({
    name: "",
    weight: 0,
    from: bare(rule.from),
    where: [],
    to,
    connectives,
    eitherOrder,
  });
});

/** Each constraint on one class. */
function atomsOf(where: readonly Constraint[]): Constraint[] {
  return where.flatMap(({ test, name, others }) =>
    others.map((one) => ({ test, name, others: [one] }))
  );
}

function has(where: readonly Constraint[], { test, name, others: [other] }: Constraint): boolean {
  return where.some((one) => one.test === test && one.name === name && one.others.includes(other));
}

/** The same constraints, with the classes of each node on one line. */
export function groupedByNode(where: readonly Constraint[]): Constraint[] {
  const isClass = ({ test }: Constraint): boolean => test === "is" || test === "isnt";
  const classes = groupBy(where.filter(isClass), ({ test, name }) => `${name} ${test}`);
  return [
    ...where.filter((one) => !isClass(one)),
    ...[...classes].sort(([a], [b]) => a < b ? -1 : 1)
      .map(([, all]) => ({ ...all[0], others: all.flatMap(({ others }) => others) })),
  ];
}

/** Whether a rule applies wherever another with the same operation does. */
export function subsumes(rule: Rule, other: Rule): boolean {
  if (operationOf(rule) !== operationOf(other)) return false;
  const narrow = patternsOf(other.from);
  return atomsOf(rule.where).every((one) => has(other.where, one)) &&
    patternsOf(rule.from).every(({ preds }, at) =>
      preds.length === 0 ||
      (narrow[at].preds.length > 0 && narrow[at].preds.every((pred) => preds.includes(pred)))
    );
}

/** The least that a rule must be generalized by to do what a draft does, if that is safe. */
export function generalized(rule: Rule, { rule: other, required, fixed }: Draft): Rule | undefined {
  if (operationOf(rule) !== operationOf(other) || !required.every((one) => has(rule.where, one))) {
    return undefined;
  }
  // A rule that tells an order by times alone keeps asking for them.
  const timed = atomsOf(rule.where).filter(({ others }) => others[0] === "timed");
  if (!timed.every((one) => has(other.where, one))) return undefined;
  const open = patternsOf(rule.from).some(({ name, preds }) => fixed.includes(name) && !preds[0]);
  if (open) return undefined;
  const merged = (a: Pattern, b: Pattern): Pattern => {
    const words = [...new Set([...a.preds, ...b.preds])];
    const free = a.name !== "" && !fixed.includes(a.name) &&
      (words.length >= ENOUGH || a.preds.length === 0 || b.preds.length === 0);
    const links = a.links.map(({ rel, node }, at) => ({
      rel,
      node: merged(node, b.links[at].node),
    }));
    return { ...a, preds: free ? [] : words, links };
  };
  const where = groupedByNode(atomsOf(rule.where).filter((one) => has(other.where, one)));
  return { ...rule, from: merged(rule.from, other.from), where };
}
