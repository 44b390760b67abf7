/** `:why`: gathers what each stage did for one alternative. */
import { type Node, nodesOf, withFeature } from "../../../lib/lf/form.ts";
import { type Sentence, stepsOf, withMood } from "../../../lib/combine/sentence.ts";
import { equivalent } from "../../../lib/lf/equivalence.ts";
import { originOf, type Realized } from "../../../lib/pipeline/alternatives.ts";
import type { Settings } from "../../../lib/pipeline/options.ts";
import { combinations } from "../../../lib/pipeline/stages/combine.ts";
import { lexicalized } from "../../../lib/pipeline/stages/lexicalize.ts";
import { realizeSentence } from "../../../lib/pipeline/stages/realize.ts";
import { referrals } from "../../../lib/pipeline/stages/refer.ts";
import { type Contribution, contributionsOf } from "../../../lib/rank/tally.ts";
import { derivationOf } from "../../../lib/realize/sign.ts";
import { type Block, heading } from "../../view/block.ts";
import { counted, span, type Style } from "../../view/line.ts";
import { viewAlternative } from "../../view/result.ts";
import {
  type Application,
  type Cost,
  type Referral,
  viewApplications,
  viewCosts,
  viewDerivations,
  viewForms,
  viewPlan,
  viewReferrals,
  viewScore,
  type Worded,
} from "../../view/stages.ts";
import { STAGES } from "../catalogue.ts";
import { marked } from "../marking.ts";
import { choiceOf, numberOf, operandsOf } from "../operands.ts";
import { Refusal, type Session } from "../session.ts";
import { viewCells } from "./cells.ts";
import { resultOf } from "./say.ts";

type Work<Value> = Generator<undefined, Value>;

/** `alone` tells whether the stage was asked for by name, and so has room for all its detail. */
type Stage = (alternative: Realized, settings: Settings, alone: boolean) => Block[] | Work<Block[]>;

function* each<Item, Value>(
  items: readonly Item[],
  work: (item: Item) => Work<Value>,
): Work<Value[]> {
  const values: Value[] = [];
  for (const item of items) {
    values.push(yield* work(item));
    yield;
  }
  return values;
}

/** A form with its sentence, which has a fact's colour if it says that fact alone. */
function* worded(settings: Settings, form: Node): Work<Worded> {
  const [best] = (yield* realizeSentence(settings, form, true)).realizations;
  const [fact, other] = new Set(nodesOf(form).flatMap(({ facts }) => facts));
  const style: Style = fact !== undefined && other === undefined ? fact : "plain";
  return { form, words: [span(best?.text ?? form.pred, style)] };
}

/** Its sentences as they were before `refer`. */
function namedIn({ sentences }: Pick<Realized, "sentences">): Sentence[] {
  return sentences.map((one) => originOf(one)!.sentence);
}

function* forms({ leaves }: Realized, settings: Settings): Work<Block[]> {
  const all = leaves.flatMap(({ phrasings }) => phrasings).flatMap(({ forms }) => forms);
  return viewForms(yield* each(all, (form) => worded(settings, form)));
}

function* rules(alternative: Realized, settings: Settings, alone: boolean): Work<Block[]> {
  const steps = yield* each(stepsOf(namedIn(alternative)), function* (step): Work<Application> {
    return {
      rule: step.rule.name,
      relation: step.relation,
      before: yield* each(step.before, (one) => worded(settings, withMood(one, one.form))),
      after: yield* each(step.after, (form) => worded(settings, withFeature(form, "mood", "dcl"))),
    };
  });
  return viewApplications(steps, alone);
}

/** Each expression's words are read off its sentence, where a pronoun has its case. */
function* references({ sentences, expressions = [] }: Realized, settings: Settings): Work<Block[]> {
  const referrals = yield* each(expressions, function* (expression): Work<Referral> {
    const { sentence, mention, node, rule, reason } = expression;
    const whole = sentences[sentence].form;
    const { form, realizations: [best] } = yield* realizeSentence(settings, whole, true);
    const nodes = nodesOf(node);
    const words = (best?.words ?? [])
      .filter(({ key }) => key && nodes.includes(form.nominals[key.nominal].node))
      .map(({ word }) => word.form).join(" ");
    return { sentence, name: mention.pred, words: words || node.pred, rule: rule?.name, reason };
  });
  return viewReferrals(referrals);
}

function* derivation({ said }: Realized, settings: Settings): Work<Block[]> {
  const outcomes = yield* each(said, ({ form }) => realizeSentence(settings, form, true));
  const best = outcomes.flatMap(({ realizations }) => realizations.slice(0, 1));
  return viewDerivations(best.map(({ sign }) => derivationOf(sign)));
}

/** The written features, then a model's, and then whatever else moved the score. */
function score({ plan, tally, text }: Realized, settings: Settings): Block[] {
  const parts: Contribution[] = contributionsOf(tally!);
  for (const [feature, score] of settings.ranker.explain?.(text, plan) ?? []) {
    parts.push({ feature, value: 1, score });
  }
  const rest = parts.reduce((rest, { score }) => rest - score, text.score);
  const feature = settings.ranker.score
    ? "the model's rescoring"
    : "held to an earlier text's score";
  return viewScore(
    Math.abs(rest) < 0.005 ? parts : [...parts, { feature, value: 1, score: rest }],
    text.score,
  );
}

/** The stages run in turns, so each is timed by running it again alone, as far as this alternative. */
function* cost(alternative: Realized, settings: Settings): Work<Block[]> {
  const { plan, said, expressions = [] } = alternative;
  const sentences = namedIn(alternative);
  const costs: Cost[] = [];
  let start = performance.now();
  const lap = (stage: string, work: string): void => {
    costs.push({ stage, milliseconds: performance.now() - start, work });
    start = performance.now();
  };
  const worded = lexicalized(plan, settings);
  lap("lexicalize", counted(worded.leaves.length, "fact"));
  let tried = 0;
  for (const combined of combinations(worded, settings)) {
    if (!combined) yield;
    else if (
      ++tried &&
      namedIn(combined).every(({ form }, at) =>
        sentences[at] && equivalent(form, sentences[at].form)
      )
    ) {
      break;
    }
  }
  lap("combine", `${counted(stepsOf(sentences).length, "rule")}; sentence plan ${tried}`);
  referrals(alternative, settings).next();
  lap("refer", counted(expressions.length, "mention"));
  let [edges, pairs] = [0, 0];
  for (const outcome of yield* each(said, ({ form }) => realizeSentence(settings, form, true))) {
    [edges, pairs] = [edges + outcome.edges, pairs + outcome.work];
  }
  lap("realize", `${counted(edges, "edge")}; ${counted(pairs, "pair")} tried`);
  return viewCosts(costs);
}

const VIEWS: Readonly<Record<Exclude<(typeof STAGES)[number], "cells">, Stage>> = {
  plan: ({ plan, text }) => viewPlan(plan, text),
  forms,
  rules,
  references,
  derivation,
  score,
  cost,
};

export async function why(session: Session, argument: string): Promise<void> {
  const operands = operandsOf(argument);
  const numeral = operands.find(({ text }) => /^-?\d/.test(text));
  const stages = operands.filter((one) => one !== numeral).map((one) =>
    choiceOf("stage", one, STAGES)
  );
  const [number, result] = [numeral ? numberOf(numeral) : 1, await resultOf(session)];
  await session.pull(result, number);
  const alternative = result.found[number - 1];
  if (!alternative) {
    throw new Refusal(
      `the search finds only ${counted(result.found.length, "text")} for this plan`,
      numeral?.offset,
    );
  }
  session.print(
    ...viewAlternative(await session.finish(marked(alternative, result.settings)), number),
  );
  for (const stage of stages.length > 0 ? stages : STAGES) {
    if (stage === "cells") {
      const cells = await viewCells(session, stages.length > 0);
      if (cells.length > 0) session.print(heading(stage), ...cells);
      continue;
    }
    const view = VIEWS[stage](alternative, result.settings, stages.length > 0);
    session.print(heading(stage), ...Array.isArray(view) ? view : await session.finish(view));
  }
}
