/** All that the rules make of two neighbouring sentences. */
import { memoizeWeakly } from "../diagnostics/cache.ts";
import { isComparing } from "../english/connectives.ts";
import { hasOwnTime } from "../english/conditions/scope.ts";
import { saysLast } from "../english/conditions/sequence.ts";
import { makeNode, type Node, someNode } from "../lf/form.ts";
import type { Relation } from "../plan/plan.ts";
import { count, type Tally, ZERO } from "../rank/tally.ts";
import { nudge, type Planning } from "./context.ts";
import { CombiningMemory, type Joining } from "./memory.ts";
import { objectionToResult } from "./preconditions.ts";
import { applyRule } from "../rules/rewrite.ts";
import { type Pattern, patternsOf, relationPred, type Rule } from "../rules/rule.ts";
import { madeSentence, partsOf, type Sentence, type Step } from "./sentence.ts";
import { type IndexedRule, type RuleIndex, ruleIndexOf } from "./rule_index.ts";
import { isFronted, isPositive } from "../english/syntax.ts";

/** Whether a reader meets the facts of `right` after those of the sentence that it was joined to. */
export function keepsOrder({ sentences, turned, timed }: Joining, right: Sentence): boolean {
  if (timed || sentences.length > 1) return timed || !turned;
  return saysLast(sentences[0].form, new Set(partsOf(right).flatMap(({ form }) => form.facts)));
}

/** No rule makes a sentence longer than this, unless one of its parts was nearly as long. */
const MOST_WORDS = 34;
const MOST_NODES = 400;
const NONE: readonly Joining[] = [];

/** Which of a rule's two clauses a sentence that it gives draws on, and whether it is left as it was. */
interface Origin {
  readonly side: 0 | 1;
  readonly untouched: boolean;
}

const originsOf = memoizeWeakly((rule: Rule): readonly Origin[] => {
  const first = patternsOf(rule.from.links[0].node).map(({ name }) => name);
  const outline = ({ name, links }: Pattern): string =>
    `${name}(${links.map(({ rel, node }) => rel + outline(node))})`;
  return rule.to.links.map(({ node }) => {
    const side = patternsOf(node).some(({ name }) => name !== "" && first.includes(name)) ? 0 : 1;
    const plain = patternsOf(node).every(({ name, features }) =>
      name !== "" && features.length === 0
    );
    return { side, untouched: plain && outline(node) === outline(rule.from.links[side].node) };
  });
});

/** The form that rules are matched against. */
function rootOf(relation: Relation, first: Sentence, second: Sentence): Node {
  const links = [{ rel: "Arg1", node: first.form }, { rel: "Arg2", node: second.form }];
  return makeNode({ pred: relationPred(relation), links });
}

export class Joiner {
  /** Whether a rule has been left untried, as too light. */
  skipped = false;
  readonly #planning: Planning;
  readonly #index: RuleIndex;
  readonly #memory: CombiningMemory;

  constructor(planning: Planning) {
    this.#planning = planning;
    this.#memory = planning.memory ?? new CombiningMemory();
    this.#index = ruleIndexOf(planning.rules, planning.weights);
  }

  /** The joinings that keep the meaning. */
  join(relation: Relation, left: Sentence, right: Sentence): readonly Joining[] {
    return this.propose(relation, left, right).filter((joining) => joining.holds());
  }

  /** All that the rules give, untested, but for those that weigh less than `least`. */
  propose(
    relation: Relation,
    left: Sentence,
    right: Sentence,
    least: number = -Infinity,
  ): readonly Joining[] {
    const statements = left.mood === "dcl" && right.mood === "dcl";
    // A command takes part only in a sequence, and shares a sentence only with another.
    const commands = relation === "sequence" && right.mood === "imp";
    if (!statements && !commands) return NONE;
    const doubtful = left.doubtful || right.doubtful;
    const trials = this.#index.trials(relation);
    const pair = this.#memory.pair(relation, left, right);
    const free = left.subject === right.subject &&
      left.connectives.length + right.connectives.length === 0;
    let plain: Node | undefined;
    let swapped: Node | undefined;
    for (; pair.tried < trials.length; pair.tried++) {
      const trial = trials[pair.tried];
      if (trial.weight < least) break;
      const a = trial.swapped ? right : left;
      const b = trial.swapped ? left : right;
      if (doubtful && !trial.opening) continue;
      if (commands && !trial.two && left.mood !== "imp") continue;
      if ((trial.swapped && !free) || !this.#index.passes(trial, a, b)) continue;
      const root = trial.swapped
        ? swapped ??= rootOf(relation, a, b)
        : plain ??= rootOf(relation, a, b);
      for (const result of applyRule(trial.rest, root)) {
        let sound: boolean | undefined;
        const holds = (): boolean =>
          sound ??= !objectionToResult(relation, [left.form, right.form], trial.words, result);
        this.#add(pair.found, trial, relation, [a, b], result, holds);
      }
    }
    // What was tried for another caller is left out, so that the answer depends on the question alone.
    this.skipped ||= trials.length > 0 && trials.at(-1)!.weight < least;
    const { found } = pair;
    return found.length > 0 && found.at(-1)!.weight < least
      ? found.filter(({ weight }) => weight >= least)
      : found;
  }

  /** The weight of the best rule that makes one sentence of two; 0 if none weighs `least`. */
  heaviest(relation: Relation, left: Sentence, right: Sentence, least: number): number {
    if (left.subject !== right.subject && left.form.pred !== right.form.pred) return 0;
    return this.propose(relation, left, right, least)
      .find(({ sentences, holds }) => sentences.length === 1 && holds())?.weight ?? 0;
  }

  #derivation(
    { rule, feature, swapped, timed, two }: IndexedRule,
    relation: Relation,
    before: Step["before"],
  ): Tally {
    const { weights } = this.#planning;
    const [a, b] = before;
    let tally = count(ZERO, weights, feature, 1, rule.weight);
    if (swapped) tally = count(tally, weights, "reordered", 0.5);
    if (rule.connectives.includes("however")) {
      const worse = a.standing && a.standing.fact === b.standing?.fact &&
        b.standing.worth < a.standing.worth;
      if (worse) tally = count(tally, weights, "however-worse");
      const neutral = relation === "contrast" && !a.standing && a.subject !== b.subject &&
        a.form.pred === b.form.pred && isPositive(a.form) === isPositive(b.form);
      if (neutral) tally = count(tally, weights, "however-parallel");
    }
    if (
      (a.form.pred !== b.form.pred || a.subject === b.subject) &&
      isComparing(rule.connectives[0] ?? "")
    ) {
      tally = count(tally, weights, "unparallel-contrast");
    }
    if (timed && relation === "sequence" && hasOwnTime(b.form)) {
      tally = count(tally, weights, "needless-connective");
    }
    if (two && timed && a.mood === "imp" && isPositive(b.form)) {
      tally = count(tally, weights, "needless-connective", 0.5);
    }
    return nudge(tally, this.#planning, rule.name);
  }

  #add(
    found: Joining[],
    trial: IndexedRule,
    relation: Relation,
    before: Step["before"],
    result: Node,
    holds: () => boolean,
  ): void {
    const { rule, swapped } = trial;
    const { weights } = this.#planning;
    const { two } = trial;
    const step: Step = {
      rule,
      relation,
      before,
      after: two ? result.links.map(({ node }) => node) : [result],
    };
    let derivation = this.#derivation(trial, relation, before);
    let turned = swapped;
    const sentences = !two
      ? [madeSentence(result, before, step, derivation, weights)]
      : originsOf(rule).map(({ side, untouched }, at) => {
        if (side !== at) turned = !swapped;
        if (untouched && (at === 0 || derivation === ZERO)) return before[side];
        const sentence = madeSentence(step.after[at], [before[side]], step, derivation, weights);
        derivation = ZERO;
        return sentence;
      });
    const longest = Math.max(
      MOST_WORDS,
      Math.max(before[0].words, before[1].words) + (two ? 4 : 0),
    );
    if (sentences.some((one) => one.words > longest || one.nodes > MOST_NODES)) {
      return;
    }
    if (!two && !swapped) {
      const second = before[1].form.facts[0];
      const fronted = result.links.find(({ node }) => isFronted(node))?.node;
      turned = fronted
        ? someNode(fronted, ({ facts }) => facts[0] === second)
        : result.facts[0] === second;
    }
    found.push({ sentences, turned, timed: trial.timed, weight: trial.weight, holds });
  }
}
