/** An event of a sequence that repeats an earlier one says "again". */
import { objectionTo } from "../english/conditions/sentences.ts";
import { repeatsEvent } from "../english/conditions/sequence.ts";
import { REPETITION } from "../english/rules/narrating.ts";
import { makeNode } from "../lf/form.ts";
import { ZERO } from "../rank/tally.ts";
import { readAuditedRule } from "../rules/notation.ts";
import { applyRule } from "../rules/rewrite.ts";
import { relationPred, type Rule } from "../rules/rule.ts";
import type { Planning } from "./context.ts";
import { extended } from "./passage.ts";
import type { Candidates } from "./round.ts";
import { madeSentence } from "./sentence.ts";

/** How many steps back a reader remembers an event. */
const MEMORY = 8;

let rule: Rule | undefined;

/** The steps of a sequence. Neighbours that repeat are left to the rules, which may count them. */
export function withRepetitions(steps: readonly Candidates[], { weights }: Planning): Candidates[] {
  return steps.map((step, at) => {
    if (step.size > 1 || step.sealedStart || at < 2) return step;
    const earlier = steps.slice(Math.max(0, at - MEMORY), at).filter(({ size }) => size === 1)
      .map(({ passages }) => passages[0].last);
    const passages = step.passages.map((passage) => {
      const { last: sentence } = passage;
      const before = earlier.findLast(({ form }) => repeatsEvent(form, sentence.form));
      if (!before || before === steps[at - 1].passages[0].last || sentence.doubtful) return passage;
      rule ??= readAuditedRule(REPETITION);
      const links = [{ rel: "Arg1", node: before.form }, { rel: "Arg2", node: sentence.form }];
      const [result] = applyRule(rule, makeNode({ pred: relationPred("sequence"), links }));
      const after = result.links.map(({ node }) => node);
      if (objectionTo(after[1])) return passage;
      const made = { rule, relation: "sequence", before: [before, sentence], after } as const;
      return extended(undefined, madeSentence(after[1], [sentence], made, ZERO, weights), weights);
    });
    return { ...step, passages };
  });
}
