/** Leaving out a phrase that repeats one in the same place. Rules propose it, as they do pronouns. */
import type { Planning } from "../combine/context.ts";
import { mapNodes, type Node, revise } from "../lf/form.ts";
import { count, ZERO } from "../rank/tally.ts";
import { applyRule } from "../rules/rewrite.ts";
import { isEliding } from "../rules/rule.ts";
import type { Expression } from "./expression.ts";

/** The ways to say a phrase that a reader could supply, the best first. */
export function ellipsesOf(
  phrase: Node,
  sentence: number,
  planning: Planning,
): Expression[] {
  const { rules, weights } = planning;
  const site = { sentence, mention: phrase };
  const tally = count(ZERO, weights, "repeated-parallel");
  const expressions: Expression[] = [
    { ...site, node: phrase, rule: undefined, reason: "no rule leaves it out", tally },
  ];
  for (const rule of rules.referring.filter(isEliding)) {
    for (const made of applyRule(rule, phrase)) {
      const { facts } = phrase;
      const own = count(ZERO, weights, `rule:${rule.name}`, 1, rule.weight);
      expressions.push({
        ...site,
        node: mapNodes(made, (one) => one.facts.length > 0 ? one : revise(one, { facts })),
        rule,
        reason: "it stands in the same place just before",
        tally: own,
      });
    }
  }
  return expressions.sort((a, b) => b.tally.score - a.tally.score);
}
