/**
 * Induction from one episode. Rules are drafted for the pairs of clauses that forced decoding
 * reaches, and only those that go on to complete a derivation are kept.
 */
import { signature } from "../lf/equivalence.ts";
import { makeNode, type Node } from "../lf/form.ts";
import { printRule } from "../rules/notation.ts";
import { objectionToResult } from "../combine/preconditions.ts";
import { addedWords } from "../rules/direction.ts";
import { applyRule } from "../rules/rewrite.ts";
import { patternsOf, relationPred, type Rule, ruleSet } from "../rules/rule.ts";
import { partsOf, type Sentence } from "../combine/sentence.ts";
import type { Settings } from "../pipeline/options.ts";
import { type Draft, draftOf } from "./draft.ts";
import { type Ellipsis, isElidable, restored } from "./ellipsis.ts";
import type { Episode, Reading } from "./episodes.ts";
import { type Attempt, type Derivation, forceDecode } from "./forced.ts";
import type { Miss } from "./pairs.ts";
import { parsesOf } from "./parses.ts";
import { looksBack, project } from "./project.ts";
import { elidingDraft, referringDraft } from "./referring.ts";
import { resolve, type Resolved } from "./resolve.ts";
import type { Rulebook } from "./rulebook.ts";

/** What a derivation pays for a new rule, for each of its nodes, and for widening an old one. */
const NEW = 6;
const NODE = 0.2;
const WIDER = 3;
/** The most pairs of clauses that one round drafts rules for. */
const MOST_ATTEMPTS = 48;

export class Inducer {
  readonly #book: Rulebook;
  readonly #settings: Settings;
  /** Lines that the rules already give, with no help from their neighbours. */
  readonly #solved = new WeakSet<Reading>();

  constructor(book: Rulebook, settings: Settings) {
    [this.#book, this.#settings] = [book, settings];
  }

  /**
   * Derives an episode, adding to the book whatever rules that takes. With `partial`, they may be
   * drafted from clauses that other rules have already combined.
   */
  derive({ tree, lines, facts }: Episode, partial: boolean): Derivation | Miss {
    const drafts = new Drafts(this.#book, lines.filter((line) => !this.#solved.has(line)), lines);
    for (let round = 0; round <= (partial ? facts : 1); round++) {
      const { all } = this.#book.rules;
      const rules = round === 0 ? this.#book.rules : ruleSet([...all, ...drafts.trials.keys()]);
      const { derivations: [best], attempts } = forceDecode(tree, lines, {
        ...this.#settings,
        rules,
      });
      if (best) {
        for (const rule of new Set(best.rules)) {
          const trial = drafts.trials.get(rule);
          if (trial) this.#book.adopt(trial.draft, trial.example);
        }
        if (lines.length === 1) this.#solved.add(lines[0]);
        return best;
      }
      const before = drafts.trials.size;
      if (round === 0) drafts.refer();
      drafts.join(partial ? attempts : round === 0 ? attempts.filter(isPlain) : []);
      if (drafts.trials.size === before) break;
    }
    return drafts.miss ?? { cause: "underived", message: "no rule could be drafted that gives it" };
  }
}

function isPlain({ left, right }: Attempt): boolean {
  return left.parts.length + right.parts.length === 0;
}

/** Why the engine would refuse all that a drafted rule makes of its own example. */
function objectionToDraft({ relation, left, right }: Attempt, { rule }: Draft): string | undefined {
  const clauses = [left.form, right.form] as const;
  const orders = rule.eitherOrder ? [clauses, clauses.toReversed()] : [clauses];
  const objections = orders.flatMap((order) => {
    const links = order.map((node, at) => ({ rel: `Arg${at + 1}`, node }));
    return applyRule(rule, makeNode({ pred: relationPred(relation), links }));
  }).map((result) => objectionToResult(relation, clauses, addedWords(rule), result));
  return objections.includes(undefined) ? undefined : objections[0];
}

/** A parse that has its anaphors resolved, and what it left out put back. */
interface Analysis extends Resolved {
  readonly ellipses: readonly Ellipsis[];
}

/** The rules on trial in one episode. */
class Drafts {
  readonly trials = new Map<Rule, { readonly draft: Draft; readonly example: string }>();
  miss: Miss | undefined;
  readonly #book: Rulebook;
  readonly #open: readonly Reading[];
  readonly #lines: readonly Reading[];
  readonly #parses = new Map<Reading, readonly Analysis[]>();
  readonly #seen = new Set<string>();
  #reach = 0;

  constructor(book: Rulebook, open: readonly Reading[], lines: readonly Reading[]) {
    [this.#book, this.#open, this.#lines] = [book, open, lines];
  }

  #isNew(key: string): boolean {
    return this.#seen.size < this.#seen.add(key).size;
  }

  #resolved(line: Reading): readonly Analysis[] {
    let parses = this.#parses.get(line);
    if (parses) return parses;
    parses = parsesOf(line).map((parse) => {
      const { form, ellipses } = restored(parse, line.forms, line.previous);
      return { ...resolve(form, line.forms), ellipses };
    });
    this.#parses.set(line, parses);
    if (parses.length > 0) return parses;
    this.miss = { cause: "unparsed", message: `the grammar has no parse for "${line.text}"` };
    return parses;
  }

  /** Of several refusals, the one that came nearest to the whole, by its `reach`, tells most. */
  #offer(draft: Draft | string, example: string, reach: number): void {
    if (typeof draft === "string") {
      if (draft === "" || reach <= this.#reach || this.miss?.cause === "unparsed") return;
      this.#reach = reach;
      this.miss = { cause: "refused", message: `no rule for "${example}": ${draft}` };
    } else if (!this.#book.covers(draft) && this.#isNew(printRule(draft.rule))) {
      const size = patternsOf(draft.rule.from).length + patternsOf(draft.rule.to).length;
      const weight = -NODE * size - (this.#book.canWiden(draft) ? WIDER : NEW);
      this.trials.set({ ...draft.rule, name: `?${this.trials.size}`, weight }, { draft, example });
    }
  }

  /** Drafts the rules of reference. */
  refer(): void {
    for (const line of this.#open.filter(({ anaphors }) => anaphors > 0)) {
      for (const anaphor of this.#resolved(line).flatMap(({ anaphors }) => anaphors)) {
        this.#offer(referringDraft(anaphor), line.text, Infinity);
      }
    }
    for (const line of this.#open.filter(({ forms }) => forms.some(isElidable))) {
      for (const ellipsis of this.#resolved(line).flatMap(({ ellipses }) => ellipses)) {
        this.#offer(elidingDraft(ellipsis), line.text, Infinity);
      }
    }
  }

  /** The position of the line that says all of a sentence, or -1. */
  #lineOf(sentence: Sentence): number {
    return this.#lines.findIndex(({ forms }) =>
      partsOf(sentence).every((part) => forms.some(({ facts }) => facts[0] === part.form.facts[0]))
    );
  }

  /** Drafts rules for the joins that have not been looked at. */
  join(attempts: readonly Attempt[]): void {
    let left = MOST_ATTEMPTS;
    for (const attempt of attempts) {
      const [a, b] = [this.#lineOf(attempt.left), this.#lineOf(attempt.right)];
      const line = this.#lines[Math.max(a, b)];
      const wanted = a >= 0 && b >= 0 && Math.abs(a - b) <= 1 &&
        (a > b || (this.#open.includes(line) && (a === b || line.cued)));
      if (!wanted || !this.#isNew(signature(attempt.left.form) + signature(attempt.right.form))) {
        continue;
      }
      const example = this.#lines.slice(Math.min(a, b), Math.max(a, b) + 1)
        .map(({ text }) => text).join(" ");
      const reach = partsOf(attempt.left).length + partsOf(attempt.right).length;
      for (const target of this.#targets(attempt, line, b - a)) {
        const draft = this.#draft(attempt, target);
        const objection = typeof draft === "string" ? undefined : objectionToDraft(attempt, draft);
        // A rule that was drafted came nearer than one that could not be.
        if (objection) this.#offer(objection, example, reach + 0.5);
        else this.#offer(draft, example, reach);
      }
      if (--left === 0) return;
    }
  }

  /** What two sentences may have become. The second is `apart` by so many lines. */
  #targets({ left, right }: Attempt, line: Reading, apart: number): Node[] {
    const [earlier, later] = apart < 0 ? [right.form, left.form] : [left.form, right.form];
    const targets = this.#resolved(line).flatMap(({ form }) => {
      if (apart === 0) {
        const [full, plain] = [true, false].map((adverbs) =>
          project([earlier, later], form, adverbs)
        );
        return [full && !looksBack(full) ? full : undefined, plain];
      }
      const second = project([later], form, true);
      const links = second && [{ rel: "Arg1", node: earlier }, { rel: "Arg2", node: second }];
      return links && makeNode({ pred: "infer-rel", links });
    }).filter((target) => target !== undefined);
    return [...new Map(targets.map((target) => [signature(target), target])).values()];
  }

  /** A rule that folds either clause into the other is drafted with the host first. */
  #draft({ relation, left, right }: Attempt, target: Node): Draft | string {
    const draft = draftOf(relation, [left.form, right.form], target);
    const free = left.subject === right.subject &&
      left.connectives.length + right.connectives.length === 0;
    if (typeof draft === "string" || draft.rule.eitherOrder || !free) return draft;
    if (relation !== "elaboration" && draft.rule.to.name !== "$b") return draft;
    const turned = draftOf(relation, [right.form, left.form], target);
    return typeof turned !== "string" && turned.rule.eitherOrder ? turned : draft;
  }
}
