/** The engine's own test of what a rule has made, which no rule can waive. */
import { mayRestate, objectionToTenses, objectionToWord } from "../english/conditions/links.ts";
import type { Objection } from "../english/conditions/provenance.ts";
import { objectionTo } from "../english/conditions/sentences.ts";
import type { Node } from "../lf/form.ts";
import type { Relation } from "../plan/plan.ts";
import { relationPred } from "../rules/rule.ts";

/**
 * Why `result` could be read as saying more or less than a relation's two clauses; undefined if it
 * could not. `words` are those that the rule added.
 */
export function objectionToResult(
  relation: Relation,
  [first, next]: readonly [Node, Node],
  words: readonly string[],
  result: Node,
): Objection {
  const link = { first, next, justifies: relation === "justify", follows: relation === "sequence" };
  for (const word of words) {
    const objection = objectionToWord(word, link);
    if (objection) return objection;
  }
  if (result.pred !== relationPred("infer")) {
    if (relation === "elaboration" && words.includes("and") && mayRestate(first, next)) {
      return "the detail would read as a second thing";
    }
    return objectionTo(result) ?? objectionToTenses(first, next, result);
  }
  const changed = result.links.filter(({ node }) => node !== first && node !== next);
  return changed.map(({ node }) => objectionTo(node)).find(Boolean);
}
