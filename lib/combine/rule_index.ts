/**
 * Which rules are worth matching against two sentences. Most of what a rule asks concerns one
 * clause alone, and many rules ask the same, so each question is put to a sentence only once.
 */
import { childOf, featureOf, type Node } from "../lf/form.ts";
import type { Relation } from "../plan/plan.ts";
import type { Weights } from "../rank/tally.ts";
import { classTest } from "../rules/declarations.ts";
import { addedWords, marksOrder, suitsRelation } from "../rules/direction.ts";
import { type Pattern, patternsOf, relationsOf, type Rule, type RuleSet } from "../rules/rule.ts";
import type { Sentence } from "./sentence.ts";

/** One way to try a rule. */
export interface IndexedRule {
  readonly rule: Rule;
  /** The rule without the constraints that the rule index has tested. */
  readonly rest: Rule;
  readonly feature: string;
  /** Whether it gives two sentences. */
  readonly two: boolean;
  /** Whether all that it does is to open the second of those with a connective. */
  readonly opening: boolean;
  /** Whether the second clause stands as the rule's first. */
  readonly swapped: boolean;
  /** Its weight, less what it costs to swap the clauses. */
  readonly weight: number;
  /** Whether it needs the two clauses to have one verb. */
  readonly oneVerb: boolean;
  /** The words that it adds, and whether one of them says which clause came first. */
  readonly words: readonly string[];
  readonly timed: boolean;
  /** For each clause, its questions: twice a question's number, plus 1 if the answer must be yes. */
  readonly asks: readonly [readonly number[], readonly number[]];
}

/** A node has one link of these at most, so a path of them leads to one node. */
const SINGLE = /^(Arg\d|Det)$/;

export class RuleIndex {
  readonly #rules: RuleSet;
  readonly #weights: Weights;
  readonly #numbers = new Map<string, number>();
  readonly #questions: ((form: Node) => boolean)[] = [];
  readonly #trials = new Map<Relation, readonly IndexedRule[]>();

  constructor(rules: RuleSet, weights: Weights) {
    [this.#rules, this.#weights] = [rules, weights];
  }

  /** The weightiest first. */
  trials(relation: Relation): readonly IndexedRule[] {
    let trials = this.#trials.get(relation);
    if (trials) return trials;
    trials = (this.#rules.combining.get(relation) ?? []).flatMap((rule) => this.#trialsOf(rule))
      .filter(({ rule, swapped }) => suitsRelation(rule, relation, swapped))
      .sort((a, b) => b.weight - a.weight);
    this.#trials.set(relation, trials);
    return trials;
  }

  passes({ asks, oneVerb }: IndexedRule, first: Sentence, second: Sentence): boolean {
    if (oneVerb && first.form.pred !== second.form.pred) return false;
    return this.#answers(first, asks[0]) && this.#answers(second, asks[1]);
  }

  #answers(sentence: Sentence, asks: readonly number[]): boolean {
    if (sentence.answers?.index !== this) sentence.answers = { index: this, bits: [] };
    const { bits } = sentence.answers;
    for (const ask of asks) {
      // Each question has two bits, for no and for yes. Fifteen of them make a small integer.
      const [word, bit] = [ask / 30 | 0, ask % 30];
      while (bits.length <= word) bits.push(0);
      if ((bits[word] >> (bit & ~1) & 3) === 0) {
        bits[word] |= 1 << (bit & ~1) + (this.#questions[ask >> 1](sentence.form) ? 1 : 0);
      }
      if ((bits[word] >> bit & 1) === 0) return false;
    }
    return true;
  }

  #ask(path: readonly string[], name: string, test: (node: Node) => boolean, yes: boolean): number {
    const key = [...path, name].join(" ");
    let number = this.#numbers.get(key);
    if (number === undefined) {
      this.#numbers.set(key, number = this.#questions.length);
      this.#questions.push((form) => {
        let node: Node | undefined = form;
        for (let at = 0; node && at < path.length; at++) node = childOf(node, path[at]);
        return node !== undefined && test(node);
      });
    }
    return 2 * number + (yes ? 1 : 0);
  }

  #trialsOf(rule: Rule): IndexedRule[] {
    const tested = new Set<string>();
    const asksOf = (root: Pattern): number[] => {
      const [structure, classes]: number[][] = [[], []];
      const visit = ({ name, preds, features, links }: Pattern, path: readonly string[]): void => {
        if (preds.length > 0) {
          structure.push(this.#ask(path, `=${preds}`, ({ pred }) => preds.includes(pred), true));
        }
        for (const { name, value } of features.filter(({ value }) => value[0] !== "?")) {
          const test = (node: Node): boolean => (featureOf(node, name) ?? "-") === value;
          structure.push(this.#ask(path, `${name}=${value}`, test, true));
        }
        for (const { test, others } of rule.where.filter((one) => one.name === name)) {
          if (test !== "is" && test !== "isnt") continue;
          classes.push(
            ...others.map((one) => this.#ask(path, one, classTest(one, rule), test === "is")),
          );
        }
        tested.add(name);
        for (const { rel, node } of links) {
          structure.push(this.#ask([...path, rel], "", () => true, true));
          if (SINGLE.test(rel)) visit(node, [...path, rel]);
        }
      };
      visit(root, []);
      return [...structure, ...classes];
    };
    const [first, second] = rule.from.links.map(({ node }) => node);
    const asks = [asksOf(first), asksOf(second)] as const;
    const where = rule.where.filter(({ test, name }) =>
      (test !== "is" && test !== "isnt") || !tested.has(name)
    );
    const oneVerb = where.some(({ test, name, others }) =>
      test === "equiv" && name === first.name && others[0] === second.name
    );
    const feature = `rule:${rule.name}`;
    const weight = this.#weights.get(feature) ?? rule.weight;
    const [rest, two] = [{ ...rule, where }, relationsOf(rule.to).length > 0];
    const opening = two && patternsOf(rule.from).length === 3 && patternsOf(rule.to).length === 4 &&
      rule.to.links[1].node.links[0]?.node.features.some(({ name }) =>
        /^(emph-intro|fronted)$/.test(name)
      );
    const [words, timed] = [addedWords(rule), marksOrder(rule)];
    const trial = {
      rule,
      rest,
      feature,
      two,
      opening,
      swapped: false,
      weight,
      oneVerb,
      words,
      timed,
      asks,
    };
    const turning = 0.5 * (this.#weights.get("reordered") ?? 0);
    return rule.eitherOrder
      ? [trial, { ...trial, swapped: true, weight: weight + turning }]
      : [trial];
  }
}

const indexes = new WeakMap<RuleSet, WeakMap<Weights, RuleIndex>>();

export function ruleIndexOf(rules: RuleSet, weights: Weights): RuleIndex {
  let byWeights = indexes.get(rules);
  if (!byWeights) indexes.set(rules, byWeights = new WeakMap());
  let index = byWeights.get(weights);
  if (!index) byWeights.set(weights, index = new RuleIndex(rules, weights));
  return index;
}
