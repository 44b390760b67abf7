/** The rules as they stand while learning, with their weights. */
import { type Rule, type RuleSet, ruleSet } from "../rules/rule.ts";
import type { Draft } from "./draft.ts";
import { generalized, groupedByNode, subsumes } from "./generalize.ts";
import { nameFor } from "./naming.ts";

/** A rule that a text has shown starts out ahead of the built-in ones. */
const COMBINING_WEIGHT = 1.2;

export function isReferring({ from }: Rule): boolean {
  return from.name !== "";
}

export class Rulebook {
  /** Rules that learning builds on and leaves alone. */
  readonly given: readonly Rule[];
  #learned: readonly Rule[];
  #rules: RuleSet | undefined;

  constructor(given: readonly Rule[], learned: readonly Rule[] = []) {
    [this.given, this.#learned] = [given, learned];
  }

  get learned(): readonly Rule[] {
    return this.#learned;
  }

  set learned(rules: readonly Rule[]) {
    [this.#learned, this.#rules] = [rules, undefined];
  }

  get rules(): RuleSet {
    return this.#rules ??= ruleSet([...this.given, ...this.#learned]);
  }

  /** Whether a rule that is there already does all that a draft would. */
  covers({ rule }: Draft): boolean {
    return this.#learned.some((one) => subsumes(one, rule));
  }

  canWiden(draft: Draft): boolean {
    return this.#learned.some((one) => generalized(one, draft));
  }

  /** Widens a rule to take in a draft, or failing that adds it. */
  adopt(draft: Draft, example: string): void {
    for (const [at, rule] of this.#learned.entries()) {
      const wider = generalized(rule, draft);
      if (wider) return void (this.learned = this.#learned.with(at, wider));
    }
    const name = nameFor(draft.rule, new Set(this.rules.all.map(({ name }) => name)));
    const weight = isReferring(draft.rule) ? 0 : COMBINING_WEIGHT;
    const where = groupedByNode(draft.rule.where);
    this.learned = [...this.#learned, { ...draft.rule, name, weight, where, example, support: 1 }];
  }

  /** Takes out each rule that another subsumes, and gives it with that other. */
  dropSubsumed(): [gone: Rule, kept: Rule][] {
    const pairs: [Rule, Rule][] = [];
    for (const rule of this.#learned.toReversed()) {
      const wider = this.#learned.find((other) => other !== rule && subsumes(other, rule));
      if (!wider) continue;
      pairs.push([rule, wider]);
      this.learned = this.#learned.filter((other) => other !== rule);
    }
    return pairs;
  }
}
