/** The combine stage: each plan's ways to group its facts into sentences, best first. */
import { Combiner } from "../../combine/combine.ts";
import { forPlan } from "../../combine/context.ts";
import { type Passage, samePassage, sentencesOf } from "../../combine/passage.ts";
import { type Sentence, stepsOf, withMood } from "../../combine/sentence.ts";
import { treeOf } from "../../lexicalize/lexicalize.ts";
import { HashSet } from "../../lf/hash_set.ts";
import { count, type Tally, type Weights, ZERO } from "../../rank/tally.ts";
import type { Combined, Lexicalized, SentencePlan } from "../alternatives.ts";
import { Frontier } from "../frontier.ts";
import type { Settings } from "../options.ts";
import type { Stage } from "../stage.ts";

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

function planned(sentence: Sentence): SentencePlan {
  const form = withMood(sentence, sentence.form);
  return { form, origin: { form, sentence } };
}

/** The search widens each time that its results run out, so more alternatives cost more only when pulled. */
export function* combinations(
  { plan, leaves, warnings, score: base }: Lexicalized,
  settings: Settings,
): Generator<Combined | undefined> {
  const tree = treeOf(plan, leaves);
  const combiner = new Combiner(forPlan(settings, leaves));
  if ("children" in tree && tree.children.length === 0) {
    return yield { plan, leaves, warnings, score: base, sentences: [], rules: [] };
  }
  const given = new HashSet<Passage>(({ key }) => key, samePassage);
  const size = leaves.length;
  const widest = Math.max(2 * FIRST_WIDTH, Math.min(WIDEST, Math.floor(BREADTH / size ** 3)));
  // A ranker that scores finished texts will ask for several, and may as well have the best.
  const { score, window = 0 } = settings.ranker;
  // A seed needs more than the one best text to choose from.
  const least = settings.seed === undefined ? FIRST_WIDTH : 2 * FIRST_WIDTH;
  const first = score ? Math.min(widest, Math.max(SECOND_WIDTH, window + SPARE)) : least;
  for (let width = first, last = false; !last; width = Math.min(widest, wider(width))) {
    const passages = yield* combiner.search(tree, width);
    last = !combiner.pruned || width >= widest;
    // The tail of a beam is its least reliable part, and a wider one will do better.
    const kept = last || width === first ? passages : passages.slice(0, width * 0.75);
    for (const passage of kept) {
      if (!given.add(passage)) continue;
      const sentences = sentencesOf(passage);
      const rules = stepsOf(sentences).map(({ rule }) => rule.name);
      const costly = size > SMALL_PLAN && passage === kept.at(-1);
      const { tally } = passage;
      yield {
        plan,
        leaves,
        warnings,
        score: base + tally.score,
        sentences: sentences.map(planned),
        rules,
        tally,
        costly,
      };
    }
  }
}

/** An alternative's tally, with whatever a user's own step has done to its score. */
export function tallyOf({ score, tally = ZERO }: Combined, weights: Weights): Tally {
  return count(tally, weights, "own-step", score - tally.score, 1);
}

export const COMBINE: Stage<Lexicalized, Combined> = {
  name: "combine",
  start: (settings) => new Frontier((lexicalized) => combinations(lexicalized, settings)),
};
