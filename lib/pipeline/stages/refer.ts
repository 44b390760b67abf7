/** The refer stage: each grouping's choices of pronouns and descriptions, best first. */
import { forPlan } from "../../combine/context.ts";
import { plainSentence, withMood } from "../../combine/sentence.ts";
import { firstFactOf } from "../../lf/form.ts";
import { sum, ZERO } from "../../rank/tally.ts";
import { references } from "../../refer/refer.ts";
import { type Combined, originOf, type Referred, type SentencePlan } from "../alternatives.ts";
import { Frontier } from "../frontier.ts";
import type { Settings } from "../options.ts";
import type { Stage } from "../stage.ts";
import { tallyOf } from "./combine.ts";

export function* referrals(combined: Combined, settings: Settings): Generator<Referred> {
  const { plan, leaves, warnings } = combined;
  const before = tallyOf(combined, settings.weights);
  const named = combined.sentences.map((one) =>
    originOf(one)?.sentence ?? plainSentence(one.form, ZERO, settings.weights)
  );
  const blocks = named.map(({ form }) => leaves[firstFactOf(form)]?.block);
  for (
    const { forms, expressions, tally: own } of references(named, forPlan(settings, leaves), blocks)
  ) {
    const tally = sum(before, own);
    const rules = [...combined.rules, ...expressions.flatMap(({ rule }) => rule?.name ?? [])];
    const sentences = named.map((sentence, at): SentencePlan => {
      const form = withMood(sentence, forms[at]);
      return { form, origin: { form, sentence, after: named[at - 1] } };
    });
    yield { plan, leaves, warnings, score: tally.score, sentences, rules, tally, expressions };
  }
}

export const REFER: Stage<Combined, Referred> = {
  name: "refer",
  start: (settings) => new Frontier((combined) => referrals(combined, settings)),
};
