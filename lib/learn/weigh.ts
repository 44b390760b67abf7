/** The weights of learned rules, by the averaged structured perceptron (Collins 2002). */
import { Combiner } from "../combine/combine.ts";
import { type Passage, samePassage, sentencesOf } from "../combine/passage.ts";
import { referringChoices } from "../refer/refer.ts";
import { WIDE } from "../combine/round.ts";
import { mergeRules, type Rule } from "../rules/rule.ts";
import { stepsOf } from "../combine/sentence.ts";
import { writtenRules } from "../rules/builtin.ts";
import type { Settings } from "../pipeline/options.ts";
import { Perceptron } from "../rank/perceptron.ts";
import type { Episode } from "./episodes.ts";
import { type Derivation, withMatchingWordings } from "./forced.ts";
import { drain } from "../diagnostics/progress.ts";
import { isReferring, type Rulebook } from "./rulebook.ts";

const RATE = 0.25;
/** A wanted derivation must win by this much. */
const MARGIN = 0.5;
/** The rules take up their new weights after each example at first, and later this much less often. */
const UPDATE_INTERVAL = 50;

/** A rule with a weight. Reference can only lower a score. */
export function weighted(rule: Rule, weight: number): Rule {
  const rounded = Math.round(100 * weight) / 100 || 0;
  return { ...rule, weight: isReferring(rule) ? Math.min(0, rounded) : rounded };
}

function rulesOf(passage: Passage): Rule[] {
  return stepsOf(sentencesOf(passage)).map(({ rule }) => rule);
}

function namesOf(rules: readonly Rule[]): string {
  return rules.map(({ name }) => name).sort().join();
}

export class WeightTrainer {
  readonly #book: Rulebook;
  readonly #settings: Settings;
  readonly #perceptron = new Perceptron();
  #updates = 0;
  #pending = 0;
  /** The rules that a search has used where a text did not. */
  readonly #opposed = new Set<string>();

  constructor(book: Rulebook, settings: Settings) {
    [this.#book, this.#settings] = [book, settings];
  }

  /** Moves the weights toward a derivation, and away from the best that a free search finds. */
  learn({ tree, lines }: Episode, { passage, sentences, anaphors }: Derivation): void {
    const settings = { ...this.#settings, rules: this.#book.rules };
    const own = rulesOf(passage);
    const rival = drain(new Combiner(settings).search(withMatchingWordings(tree, lines), WIDE))
      .find((one) => namesOf(rulesOf(one)) !== namesOf(own) && !samePassage(one, passage));
    const close = rival !== undefined && rival.score + MARGIN > passage.score;
    const [wanted, guessed] = close ? [own, rulesOf(rival)] : [[], []];
    for (const rule of close && rival.score > passage.score ? guessed : []) {
      if (!own.some(({ name }) => name === rule.name)) this.#opposed.add(rule.name);
    }
    for (const choices of referringChoices(sentences, settings)) {
      const [{ mention, rule }] = choices;
      const chosen = choices.find((one) => one.rule?.name === anaphors.get(mention)?.name);
      if (!chosen || chosen.rule === rule) continue;
      if (chosen.rule) wanted.push(chosen.rule);
      if (rule) guessed.push(rule);
    }

    const { weights } = this.#perceptron;
    for (const { name, weight } of [...wanted, ...guessed]) {
      if (!weights.has(name)) weights.set(name, weight);
    }
    const features = (rules: readonly Rule[]): [string, number][] =>
      rules.map(({ name }) => [name, 1]);
    this.#perceptron.learn(features(wanted), features(guessed), RATE);
    if (wanted.length + guessed.length === 0) return;
    if (++this.#pending > Math.min(UPDATE_INTERVAL, ++this.#updates / UPDATE_INTERVAL)) {
      this.#apply(weights);
    }
  }

  /**
   * Raises the rules that no text has spoken against until a derivation would also beat what the
   * built-in rules make of its plan, since a file of learned rules is often used beside those.
   */
  raiseOverBuiltin({ tree, lines }: Episode, { passage, rules: used }: Derivation): void {
    const rules = mergeRules([writtenRules().all, this.#book.rules.all]);
    const [best] = drain(
      new Combiner({ ...this.#settings, rules }).search(withMatchingWordings(tree, lines), WIDE),
    );
    const rivals = rulesOf(best);
    const own = used.filter((rule) =>
      !isReferring(rule) && !this.#opposed.has(rule.name) && !rivals.includes(rule)
    );
    if (samePassage(best, passage) || own.length === 0) return;
    const raise = Math.max(0, best.score - passage.score + MARGIN) / own.length;
    this.#book.learned = this.#book.learned.map((rule) =>
      own.includes(rule) ? weighted(rule, rule.weight + raise) : rule
    );
  }

  /** A rule that subsumes another starts from the greater of their weights. */
  inherit(gone: Rule, kept: Rule): void {
    const { weights } = this.#perceptron;
    const [a, b] = [gone, kept].map(({ name, weight }) => weights.get(name) ?? weight);
    weights.set(kept.name, Math.max(a, b));
    weights.delete(gone.name);
    this.#apply(weights);
  }

  /** Gives the rules the mean of the weights that they have had. */
  average(): void {
    this.#apply(this.#perceptron.averaged());
  }

  #apply(weights: ReadonlyMap<string, number>): void {
    this.#pending = 0;
    this.#book.learned = this.#book.learned.map((rule) => {
      const next = weighted(rule, weights.get(rule.name) ?? rule.weight);
      return next.weight === rule.weight ? rule : next;
    });
  }
}
