/**
 * Which rules are worth matching against two sentences. Most of what a rule asks concerns one
 * clause alone, and many rules ask the same, so each question is put to a sentence only once.
 */
import { memoizeWeakly } from "../diagnostics/cache.ts";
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
  /** Whether it needs the two clauses to have one verb; the first to end with the second's; two subjects. */
  readonly oneVerb: boolean;
  readonly lastVerb: boolean;
  readonly twoSubjects: boolean;
  /** The words that it adds, and whether one of them says which clause came first. */
  readonly words: readonly string[];
  readonly timed: boolean;
  readonly roles: readonly [Role, Role];
}

/** What a rule asks of one of its clauses. */
interface Role {
  readonly number: number;
  /** The answers that it needs: twice a question's number, plus 1 for yes. */
  readonly asks: readonly number[];
}

/** A set of small numbers, 16 to an item. */
type Bits = number[];

type Answers = NonNullable<Sentence["answers"]>;

function has(bits: Bits, item: number): boolean {
  return item >> 4 < bits.length && (bits[item >> 4] >> (item & 15) & 1) === 1;
}

function add(bits: Bits, item: number): void {
  while (bits.length <= item >> 4) bits.push(0);
  bits[item >> 4] |= 1 << (item & 15);
}

/** A node has one link of these at most, so a path of them leads to one node. */
const SINGLE = /^(Arg\d|Det)$/;

export class RuleIndex {
  readonly #rules: RuleSet;
  readonly #weights: Weights;
  readonly #numbers = new Map<string, number>();
  readonly #questions: ((form: Node) => boolean)[] = [];
  /** For each answer, the roles that need it. */
  readonly #askers: Bits[] = [];
  readonly #roles = new Map<string, Role>();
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

  passes(rule: IndexedRule, first: Sentence, second: Sentence): boolean {
    const { roles, oneVerb, lastVerb, twoSubjects } = rule;
    if (twoSubjects && first.subject === second.subject) return false;
    if (lastVerb && (childOf(first.form, "Next") ?? first.form).pred !== second.form.pred) {
      return false;
    }
    if (oneVerb && first.form.pred !== second.form.pred) return false;
    const a = this.#answersOf(first);
    const b = this.#answersOf(second);
    if (has(a.barred, roles[0].number) || has(b.barred, roles[1].number)) return false;
    return this.#fills(first.form, a, roles[0]) && this.#fills(second.form, b, roles[1]);
  }

  #answersOf(sentence: Sentence): Answers {
    if (sentence.answers?.index === this) return sentence.answers;
    return sentence.answers = { index: this, given: [], barred: [] };
  }

  #fills(form: Node, { given, barred }: Answers, { asks }: Role): boolean {
    for (let at = 0; at < asks.length; at++) {
      const ask = asks[at];
      if (has(given, ask)) continue;
      if (has(given, ask ^ 1)) return false;
      const answer = (ask & ~1) + (this.#questions[ask >> 1](form) ? 1 : 0);
      add(given, answer);
      // One answer bars the sentence from every role that needs the other.
      const others = this.#askers[answer ^ 1];
      while (barred.length < others.length) barred.push(0);
      for (let word = 0; word < others.length; word++) barred[word] |= others[word];
      if (answer !== ask) return false;
    }
    return true;
  }

  #role(asks: readonly number[]): Role {
    const key = String(asks);
    let role = this.#roles.get(key);
    if (role) return role;
    this.#roles.set(key, role = { number: this.#roles.size, asks });
    for (const ask of asks) add(this.#askers[ask], role.number);
    return role;
  }

  #ask(path: readonly string[], name: string, test: (node: Node) => boolean, yes: boolean): number {
    const key = [...path, name].join(" ");
    let number = this.#numbers.get(key);
    if (number === undefined) {
      this.#numbers.set(key, number = this.#questions.length);
      this.#askers.push([], []);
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
    const roles = [this.#role(asksOf(first)), this.#role(asksOf(second))] as const;
    const where = rule.where.filter(({ test, name }) =>
      (test !== "is" && test !== "isnt") || !tested.has(name)
    );
    const asks = (wanted: string, a: Pattern | undefined, b: Pattern | undefined): boolean =>
      where.some(({ test, name, others }) =>
        test === wanted && name === a?.name && others[0] === b?.name
      );
    const [subject, other] = [first, second].map(({ links }) =>
      links.find(({ rel }) => rel === "Arg0")?.node
    );
    const [oneVerb, lastVerb] = [asks("equiv", first, second), asks("parallel", first, second)];
    const twoSubjects = asks("opposed", first, second) || asks("differ", subject, other) ||
      where.some(({ test, others }) => test === "introduces" && others[0] === other?.name);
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
      lastVerb,
      twoSubjects,
      words,
      timed,
      roles,
    };
    const turning = 0.5 * (this.#weights.get("reordered") ?? 0);
    return rule.eitherOrder
      ? [trial, { ...trial, swapped: true, weight: weight + turning }]
      : [trial];
  }
}

const indexesOf = memoizeWeakly((rules: RuleSet) =>
  memoizeWeakly((weights: Weights) => new RuleIndex(rules, weights))
);

export function ruleIndexOf(rules: RuleSet, weights: Weights): RuleIndex {
  return indexesOf(rules)(weights);
}
