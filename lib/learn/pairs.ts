/** Pairs of a plan and a text, and what becomes of each. */
import { BoundedCache } from "../diagnostics/cache.ts";
import { referringChoices } from "../refer/refer.ts";
import { type LexicalTree, treeOf } from "../lexicalize/lexicalize.ts";
import type { Settings } from "../pipeline/options.ts";
import { lexicalized } from "../pipeline/stages/lexicalize.ts";
import { checkPlan } from "../plan/check.ts";
import { printPlan, readPlan } from "../plan/notation.ts";
import type { Plan } from "../plan/plan.ts";
import { isSyndetonError, PlanError } from "../diagnostics/errors.ts";
import { checkLimit } from "../diagnostics/limits.ts";
import { factIn, factsOf, MOST_LINES, type Reading, readLines } from "./episodes.ts";
import { type Derivation, forceDecode } from "./forced.ts";
import { leavesIn, Values } from "./lines.ts";

/** A plan, and a text that says it as you would like. */
export interface Pair {
  /** The notation, the tree as objects, or what a row with nothing to say gives. */
  readonly plan: string | Plan | undefined;
  readonly text: string;
}

/** Why a pair's text is not derived from its plan. */
export interface Miss {
  /**
   * `invalid`: the plan or the text cannot be used. `added`, `omitted`: the text has words that no
   * wording of the plan has, or lacks a fact. `unparsed`: the grammar has no parse for a sentence.
   * `refused`: the rule that it needs could say something false. `ambiguous`: a reader could take
   * one of its anaphors for another entity. `underived`: no rule that was kept gives it.
   */
  readonly cause:
    | "invalid"
    | "added"
    | "omitted"
    | "unparsed"
    | "refused"
    | "ambiguous"
    | "underived";
  readonly message: string;
}

export interface Example {
  readonly tree: LexicalTree;
  readonly lines: readonly Reading[];
}

const MOST_PLANS = 200;
const WIDER = 96;

/** A pair's plan. It throws if that is bad, or if there is no text. */
export function planOf({ plan, text }: Pair): Plan {
  if (plan === undefined) throw new PlanError({ message: "the plan has nothing to say" });
  if (typeof text !== "string" || text.trim() === "") {
    throw new PlanError({ message: "the pair has no text" });
  }
  checkLimit("characters", text.length);
  return checkPlan(typeof plan === "string" ? readPlan(plan) : plan);
}

/** Makes examples of pairs. Those with one plan share its logical forms. */
export class ExampleBuilder {
  readonly #settings: Settings;
  readonly #plans = new BoundedCache<string, { tree: LexicalTree; values: Values }>(MOST_PLANS);

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  /** It throws if the plan is bad. */
  example(pair: Pair): Example {
    const plan = planOf(pair);
    const key = printPlan(plan);
    let known = this.#plans.get(key);
    if (!known) {
      const tree = treeOf(plan, lexicalized(plan, this.#settings).leaves);
      known = this.#plans.set(key, { tree, values: new Values(tree) });
    }
    const { tree, values } = known;
    return { tree, lines: readLines(tree, values.linesOf(pair.text.trim())) };
  }

  exampleOrMiss(pair: Pair): Example | Miss {
    try {
      return this.example(pair);
    } catch (error) {
      if (!isSyndetonError(error)) throw error;
      return { cause: "invalid", message: error.message };
    }
  }
}

/** How a text and its plan differ in what they say, if they do. */
export function mismatchOf({ tree, lines }: Example): Miss | undefined {
  if (lines.length > MOST_LINES) {
    return { cause: "invalid", message: `a text has at most ${MOST_LINES} sentences` };
  }
  const line = lines.find(({ stray, forms }) => stray !== undefined || forms.length === 0);
  if (line) {
    const message = line.stray === undefined
      ? `"${line.text}" says no fact of the plan`
      : `"${line.stray}" in "${line.text}" is not part of any fact as the plan words it`;
    return { cause: "added", message };
  }
  const said = factsOf(lines);
  const unsaid = leavesIn(tree).find((leaf) => !said.has(factIn(leaf)));
  return unsaid && { cause: "omitted", message: `the text does not say ${printPlan(unsaid.leaf)}` };
}

/** The first anaphor of a derivation that the generator would not risk, if there is one. */
function ambiguityIn(
  { sentences, anaphors }: Derivation,
  settings: Settings,
): Miss | undefined {
  const safe = anaphors.size > 0 ? referringChoices(sentences, settings).flat() : [];
  for (const [mention, rule] of anaphors) {
    const own = safe.filter((one) => one.mention === mention);
    if (own.some((one) => one.rule?.name === rule.name)) continue;
    const reason = own.find((one) => !one.rule)?.reason ?? "it is not named before";
    return { cause: "ambiguous", message: `${mention.pred} must be named: ${reason}` };
  }
  return undefined;
}

/** A text is given up only after a second, wider search. */
export function derivationsOf({ tree, lines }: Example, settings: Settings): readonly Derivation[] {
  const { derivations } = forceDecode(tree, lines, settings);
  return derivations.length > 0
    ? derivations
    : forceDecode(tree, lines, settings, WIDER).derivations;
}

/** Undefined if forced decoding derives the text with anaphors that are all safe; else why not. */
export function missOf(example: Example, settings: Settings): Miss | undefined {
  const derivations = derivationsOf(example, settings);
  const doubts = derivations.map((derivation) => ambiguityIn(derivation, settings));
  if (doubts.includes(undefined)) return undefined;
  return doubts[0] ?? mismatchOf(example) ??
    { cause: "underived", message: "no sequence of the rules gives the text" };
}
