/** `:teach`: learns from the text that the user wanted for the last plan. */
import { type Lesson, teach as learnFrom } from "../../../lib/learn/teach.ts";
import { printRule } from "../../../lib/rules/notation.ts";
import type { RuleSet } from "../../../lib/rules/rule.ts";
import { type Block, GAP, hint, remark, warning } from "../../view/block.ts";
import { counted } from "../../view/line.ts";
import { required } from "../operands.ts";
import { Refusal, type Session } from "../session.ts";
import { viewRules } from "./rules.ts";
import { resultOf, sayAgain } from "./say.ts";

function viewLesson({ learned, reweighed, first }: Lesson, before: RuleSet): Block[] {
  const weights = new Map(before.all.map(({ name, weight }) => [name, weight]));
  return [
    ...learned.length > 0
      ? [remark(`Learned ${counted(learned.length, "rule")}:`), viewRules(learned)]
      : [],
    ...reweighed.map(({ name, weight }) =>
      remark(`The rule ${name} now weighs ${weight}, not ${weights.get(name)}.`)
    ),
    ...first ? [] : [warning("this text is among the alternatives, but another scores higher")],
    GAP,
  ];
}

export async function teach(session: Session, argument: string): Promise<void> {
  const { plan } = await resultOf(session);
  const wanted = required(argument, "the text that you wanted").replace(/^"([^"]*)"$/, "$1");
  const { domain, rules, ranker, dialect } = session.setup.settings;
  const lesson = learnFrom(plan, wanted, { domain, rules, ranker, dialect });
  const changed = [...lesson.learned, ...lesson.reweighed];
  if (lesson.reason) throw new Refusal(`nothing was learned: ${lesson.reason}`, 0);
  if (lesson.first && changed.length === 0) {
    return session.print(remark("That is the best text already."));
  }
  const { taught, off } = session.workspace;
  // A rule that has been widened may take the place of several.
  const kept = Object.entries(taught)
    .filter(([name]) => off.includes(name) || lesson.rules.all.some((rule) => rule.name === name));
  await session.change({
    taught: Object.fromEntries([...kept, ...changed.map((rule) => [rule.name, printRule(rule)])]),
    off: off.filter((name) => !changed.some((rule) => rule.name === name)),
  });
  session.print(...viewLesson(lesson, rules));
  await sayAgain(session);
  session.print(
    hint("`:save` keeps it · `:rules save FILE` writes it · `:rules reset` forgets it"),
  );
}
