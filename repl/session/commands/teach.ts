/** `:teach`: learns from the text that the user wanted for the last plan. */
import { type TaughtWording, wordingsIn } from "../../../lib/draft/taught.ts";
import { type Lesson, teach as learnFrom } from "../../../lib/learn/teach.ts";
import { printSignature } from "../../../lib/plan/domain.ts";
import { printRule } from "../../../lib/rules/notation.ts";
import type { RuleSet } from "../../../lib/rules/rule.ts";
import { type Block, GAP, hint, remark, warning } from "../../view/block.ts";
import { counted } from "../../view/line.ts";
import { required } from "../operands.ts";
import { Refusal, type Session } from "../session.ts";
import { edited } from "../setup.ts";
import type { FactEdit } from "../workspace.ts";
import { viewEntries } from "./facts.ts";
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

/** A taught wording comes first among its fact's, which are then added again. */
function editsOf({ entry, text }: TaughtWording): FactEdit[] {
  const signature = printSignature(entry);
  const written = entry.wordings.every(({ forms }) => forms.every((form) => form.hint));
  return [text, ...written ? entry.wordings.map((one) => one.text) : []]
    .map((wording, at) => ({ signature, wording, added: at > 0 || !written }));
}

export async function teach(session: Session, argument: string): Promise<void> {
  const { plan } = await resultOf(session);
  const wanted = required(argument, "the text that you wanted").replace(/^"([^"]*)"$/, "$1");
  const { domain, rules, ranker, dialect } = session.setup.settings;
  let lesson = learnFrom(plan, wanted, { domain, rules, ranker, dialect });
  const wordings = lesson.reason ? wordingsIn(plan, wanted, domain) : [];
  const edits = wordings.flatMap(editsOf);
  if (edits.length > 0) {
    const reworded = edits.reduce(edited, domain);
    lesson = learnFrom(plan, wanted, { domain: reworded, rules, ranker, dialect });
  }
  const changed = [...lesson.learned, ...lesson.reweighed];
  if (lesson.reason) throw new Refusal(`nothing was learned: ${lesson.reason}`, 0);
  if (lesson.first && changed.length + edits.length === 0) {
    return session.print(remark("That is the best text already."));
  }
  const { taught, off, facts } = session.workspace;
  // A rule that has been widened may take the place of several.
  const kept = Object.entries(taught)
    .filter(([name]) => off.includes(name) || lesson.rules.all.some((rule) => rule.name === name));
  await session.change({
    facts: [...facts, ...edits],
    taught: Object.fromEntries([...kept, ...changed.map((rule) => [rule.name, printRule(rule)])]),
    off: off.filter((name) => !changed.some((rule) => rule.name === name)),
  });
  if (wordings.length > 0) {
    session.print(
      remark(`Learned ${counted(wordings.length, "wording")}:`),
      viewEntries(wordings.map(({ entry, text }) => ({ ...entry, wordings: [{ text }] }))),
    );
  }
  session.print(...viewLesson(lesson, rules));
  await sayAgain(session);
  session.print(
    hint(
      changed.length > 0
        ? "`:save` keeps it · `:rules save FILE` writes it · `:rules reset` forgets it"
        : "`:save` keeps it · `:fact drop NAME` forgets it",
    ),
  );
}
