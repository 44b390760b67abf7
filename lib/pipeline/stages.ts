/** What each stage makes of one item. `streams.ts` and `texts.ts` string them together. */
import { Combiner } from "../combine/combine.ts";
import { lexicalizePlan, type LexicalTree } from "../lexicalize/lexicalize.ts";
import { type Passage, samePassage, sentencesOf } from "../combine/passage.ts";
import { HashSet } from "../lf/hash_set.ts";
import { type Reference, references } from "../refer/refer.ts";
import { type Sentence, stepsOf } from "../combine/sentence.ts";
import { withAgreedDecimals } from "../plan/amounts.ts";
import { checkPlan } from "../plan/check.ts";
import { readPlan } from "../plan/notation.ts";
import { leavesOf, type Plan } from "../plan/plan.ts";
import { count, sum, type Tally } from "../rank/tally.ts";
import type { Fault } from "../diagnostics/errors.ts";
import type { Settings } from "./options.ts";
import type { Said } from "./realization.ts";

/** One plan on its way to its texts. */
export interface Job {
  readonly plan: Plan;
  readonly settings: Settings;
  readonly tree: LexicalTree;
  readonly warnings: readonly Fault[];
  /** Each sentence is realized once, however many alternatives hold it. */
  readonly said: Map<number, readonly Said[]>;
}

/** A plan whose leaves have their logical forms. */
export interface Lexicalized {
  /** @internal */
  readonly job: Job;
  /** Higher is better. Later stages only lower it. */
  readonly score: number;
}

/** One way to group the facts into sentences. */
export interface Combined extends Lexicalized {
  readonly sentences: readonly Sentence[];
  /** The rules applied so far, in order. */
  readonly rules: readonly string[];
  /** @internal */
  readonly tally: Tally;
  /** @internal */
  readonly costly?: boolean;
}

/** A grouping with its referring expressions chosen. */
export interface Referred extends Combined {
  /** @internal */
  readonly reference: Reference;
}

/** The first search is narrow, and each after the second is `WIDENING` times wider. */
const FIRST_WIDTH = 2;
const SECOND_WIDTH = 12;
const WIDENING = 4;
/** Later stages look this far past the last alternative that is wanted. */
const SPARE = 4;
/** The widest search is this over the cube of the facts: a long text has variety enough in its pronouns. */
const BREADTH = 1_600_000;
/** For a plan of so few facts, even a second search costs little. */
const SMALL_PLAN = 3;
const WIDEST = 3_072;

function wider(width: number): number {
  return Math.max(SECOND_WIDTH, width * WIDENING);
}

export function lexicalizeOne(given: string | Plan, settings: Settings): Lexicalized {
  const plan = checkPlan(typeof given === "string" ? readPlan(given) : given);
  const { tree, warnings } = lexicalizePlan(
    withAgreedDecimals(plan, settings.domain),
    settings.domain,
    settings.dialect,
    settings.readSentence,
  );
  return { job: { plan, settings, tree, warnings, said: new Map() }, score: 0 };
}

/** The search widens each time that its results run out, so more alternatives cost more only when pulled. */
export function* combinations({ job }: Lexicalized): Generator<Combined | undefined> {
  const combiner = new Combiner(job.settings);
  const given = new HashSet<Passage>(({ key }) => key, samePassage);
  const size = leavesOf(job.plan).length;
  const widest = Math.max(2 * FIRST_WIDTH, Math.min(WIDEST, Math.floor(BREADTH / size ** 3)));
  // A ranker that scores finished texts will ask for several, and may as well have the best.
  const { score, window = 0 } = job.settings.ranker;
  const first = score ? Math.min(widest, Math.max(SECOND_WIDTH, window + SPARE)) : FIRST_WIDTH;
  for (let width = first, last = false; !last; width = Math.min(widest, wider(width))) {
    const passages = yield* combiner.search(job.tree, width);
    last = !combiner.pruned || width >= widest;
    // The tail of a beam is its least reliable part, and a wider one will do better.
    const kept = last || width === first ? passages : passages.slice(0, width * 0.75);
    for (const passage of kept) {
      if (!given.add(passage)) continue;
      const sentences = sentencesOf(passage);
      const rules = stepsOf(sentences).map(({ rule }) => rule.name);
      const costly = size > SMALL_PLAN && passage === kept.at(-1);
      yield { job, score: passage.score, sentences, rules, tally: passage.tally, costly };
    }
  }
}

/** An alternative's tally, with whatever a user's own step has done to its score. */
export function tallyOf({ job, score, tally }: Combined): Tally {
  return count(tally, job.settings.weights, "own-step", score - tally.score, 1);
}

export function* referrals(combined: Combined): Generator<Referred> {
  const { job, sentences, rules } = combined;
  const before = tallyOf(combined);
  for (const reference of references(sentences, job.settings)) {
    const tally = sum(before, reference.tally);
    const used = reference.expressions.flatMap(({ rule }) => rule?.name ?? []);
    yield { job, score: tally.score, sentences, rules: [...rules, ...used], tally, reference };
  }
}
