/** `:why`: gathers what each stage did for one alternative. */
import { type Node, nodesOf, withFeature } from "../../../lib/lf/form.ts";
import type { LexicalTree, Phrasing } from "../../../lib/lexicalize/lexicalize.ts";
import { sameSentence, stepsOf, withMood } from "../../../lib/combine/sentence.ts";
import { type Realized, realizeSentence } from "../../../lib/pipeline/realization.ts";
import { combinations, type Job, lexicalizeOne, referrals } from "../../../lib/pipeline/stages.ts";
import { leavesOf } from "../../../lib/plan/plan.ts";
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
import { resultOf } from "./say.ts";

type Work<Value> = Generator<undefined, Value>;

/** `alone` tells whether the stage was asked for by name, and so has room for all its detail. */
type Stage = (alternative: Realized, alone: boolean) => Block[] | Work<Block[]>;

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
function* worded(job: Job, form: Node): Work<Worded> {
  const [best] = (yield* realizeSentence(job, form, true)).realizations;
  const [fact, other] = new Set(nodesOf(form).flatMap(({ facts }) => facts));
  const style: Style = fact !== undefined && other === undefined ? fact : "plain";
  return { form, words: [span(best?.text ?? form.pred, style)] };
}

function phrasingsOf(tree: LexicalTree): Phrasing[] {
  return "children" in tree ? tree.children.flatMap(phrasingsOf) : [...tree.phrasings];
}

function* forms({ job }: Realized): Work<Block[]> {
  const all = phrasingsOf(job.tree).flatMap(({ forms }) => forms);
  return viewForms(yield* each(all, (form) => worded(job, form)));
}

function* rules({ job, sentences }: Realized, alone: boolean): Work<Block[]> {
  const steps = yield* each(stepsOf(sentences), function* (step): Work<Application> {
    return {
      rule: step.rule.name,
      relation: step.relation,
      before: yield* each(step.before, (one) => worded(job, withMood(one, one.form))),
      after: yield* each(step.after, (form) => worded(job, withFeature(form, "mood", "dcl"))),
    };
  });
  return viewApplications(steps, alone);
}

/** Each expression's words are read off its sentence, where a pronoun has its case. */
function* references({ job, sentences, reference }: Realized): Work<Block[]> {
  const referrals = yield* each(reference.expressions, function* (expression): Work<Referral> {
    const { sentence, mention, node, rule, reason } = expression;
    const whole = withMood(sentences[sentence], reference.forms[sentence]);
    const { form, realizations: [best] } = yield* realizeSentence(job, whole, true);
    const nodes = nodesOf(node);
    const words = (best?.words ?? [])
      .filter(({ key }) => key && nodes.includes(form.nominals[key.nominal].node))
      .map(({ word }) => word.form).join(" ");
    return { sentence, name: mention.pred, words: words || node.pred, rule: rule?.name, reason };
  });
  return viewReferrals(referrals);
}

function* derivation({ job, said }: Realized): Work<Block[]> {
  const outcomes = yield* each(said, ({ form }) => realizeSentence(job, form, true));
  const best = outcomes.flatMap(({ realizations }) => realizations.slice(0, 1));
  return viewDerivations(best.map(({ sign }) => derivationOf(sign)));
}

/** The written features, then a model's, and then whatever else moved the score. */
function score({ job, tally, text }: Realized): Block[] {
  const parts: Contribution[] = contributionsOf(tally);
  for (const [feature, score] of job.settings.ranker.explain?.(text, job.plan) ?? []) {
    parts.push({ feature, value: 1, score });
  }
  const rest = parts.reduce((rest, { score }) => rest - score, text.score);
  const feature = job.settings.ranker.score
    ? "the model's rescoring"
    : "held to an earlier text's score";
  return viewScore(
    Math.abs(rest) < 0.005 ? parts : [...parts, { feature, value: 1, score: rest }],
    text.score,
  );
}

/** The stages run in turns, so each is timed by running it again alone, as far as this alternative. */
function* cost(alternative: Realized): Work<Block[]> {
  const { job, sentences, said, reference } = alternative;
  const costs: Cost[] = [];
  let start = performance.now();
  const lap = (stage: string, work: string): void => {
    costs.push({ stage, milliseconds: performance.now() - start, work });
    start = performance.now();
  };
  const lexicalized = lexicalizeOne(job.plan, job.settings);
  lap("lexicalize", counted(leavesOf(job.plan).length, "fact"));
  let tried = 0;
  for (const combined of combinations(lexicalized)) {
    if (!combined) yield;
    else if (
      ++tried &&
      combined.sentences.every((one, at) => sentences[at] && sameSentence(one, sentences[at]))
    ) {
      break;
    }
  }
  lap("combine", `${counted(stepsOf(sentences).length, "rule")}; sentence plan ${tried}`);
  referrals(alternative).next();
  lap("refer", counted(reference.expressions.length, "mention"));
  let [edges, pairs] = [0, 0];
  for (const outcome of yield* each(said, ({ form }) => realizeSentence(job, form, true))) {
    [edges, pairs] = [edges + outcome.edges, pairs + outcome.work];
  }
  lap("realize", `${counted(edges, "edge")}; ${counted(pairs, "pair")} tried`);
  return viewCosts(costs);
}

const VIEWS: Readonly<Record<(typeof STAGES)[number], Stage>> = {
  plan: ({ job, text }) => viewPlan(job.plan, text),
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
  session.print(...viewAlternative(await session.finish(marked(alternative)), number));
  for (const stage of stages.length > 0 ? stages : STAGES) {
    const view = VIEWS[stage](alternative, stages.length > 0);
    session.print(heading(stage), ...Array.isArray(view) ? view : await session.finish(view));
  }
}
