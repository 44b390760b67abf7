/** `:rules`: list them, read one, switch some off and on, and write them to a file. */
import { printRule, printRules } from "../../../lib/rules/notation.ts";
import { relationsOf, type Rule } from "../../../lib/rules/rule.ts";
import { isRelation, RELATIONS } from "../../../lib/plan/plan.ts";
import { didYouMean } from "../../../lib/diagnostics/suggest.ts";
import { checkReplaceable, uneditedRules, writeAtomically } from "../../output/file.ts";
import { type Block, hint, panels, remark, table } from "../../view/block.ts";
import { counted, faint, type Line, span } from "../../view/line.ts";
import { outlinePanel } from "../../view/syntax.ts";
import { RULE_ACTIONS } from "../catalogue.ts";
import { pathOf } from "../home.ts";
import { type Operand, operandsOf, required, withoutForce } from "../operands.ts";
import { Refusal, type Session } from "../session.ts";
import { sayAgain } from "./say.ts";

/** Rules of reference serve no relation, and are listed under this. */
const REFERENCE = "reference";

function groupsOf({ from }: Rule): readonly string[] {
  const relations = relationsOf(from);
  return relations.length > 0 ? relations : [REFERENCE];
}

function viewName({ name }: Rule, off: readonly string[]): Line {
  return off.includes(name) ? [faint(name), span("\u00A0(off)", "warning")] : [span(name)];
}

export function viewRules(rules: readonly Rule[]): Block {
  return panels(...rules.map((rule) => outlinePanel(printRule(rule))));
}

function list({ setup: { rules }, workspace: { off }, print }: Session): void {
  const rows = [...Object.keys(RELATIONS), REFERENCE].map((group) => [
    [span(group, "strong")],
    rules.filter((rule) => groupsOf(rule).includes(group))
      .flatMap((rule, at) => [faint(at > 0 ? ", " : ""), ...viewName(rule, off)]),
  ]);
  const advice = "`:rules infer` gives examples · `:rules show NAME` prints one";
  print(table(rows), hint(`${counted(rules.length, "rule")} · ${advice}`));
}

function listExamples(
  { setup: { rules }, workspace: { off }, print }: Session,
  group: string,
): void {
  const rows = rules.filter((rule) => groupsOf(rule).includes(group)).map((rule) => [
    viewName(rule, off),
    [faint(rule.weight.toFixed(2).padStart(5))],
    [span(rule.example ?? "")],
  ]);
  print(rows.length > 0 ? table(rows) : hint(`No rule serves ${group}.`));
}

/** In a name, `*` stands for anything. */
function named(rules: readonly Rule[], operands: readonly Operand[]): Rule[] {
  const found = operands.flatMap(({ text, offset }) => {
    const pattern = new RegExp(`^${text.replace(/[^\w*]/g, "\\$&").replace(/\*+/g, ".*")}$`);
    const matches = rules.filter(({ name }) => pattern.test(name));
    if (matches.length > 0) return matches;
    const known = [...rules.map(({ name }) => name), ...offset === 0 ? RULE_ACTIONS : []];
    throw new Refusal(`unknown rule "${text}"${didYouMean(text, known)}`, offset);
  });
  return [...new Set(found)];
}

/** A file of rules is replaced unasked only if all that it says is in use here, or was saved from here. */
function save({ setup, savedRules, print }: Session, argument: string): void {
  const [[typed, forced], { settings }] = [withoutForce(argument), setup];
  const path = pathOf(typed);
  checkReplaceable(path, (text) => {
    const old = uneditedRules(text);
    if (!old && !/\.rules$/i.test(path)) return "this is not a .rules file, and would be lost";
    const known = new Set(setup.rules.map((rule) => printRule(rule)));
    if (forced || savedRules.has(text) || old?.every((rule) => known.has(printRule(rule)))) return;
    return "this file has other rules or comments, which would be lost; give another name, or add --force";
  });
  const text = printRules(settings.rules.all);
  writeAtomically(path, text);
  savedRules.add(text);
  print(remark(`Wrote ${counted(settings.rules.all.length, "rule")} to ${path}.`));
}

export async function rules(session: Session, argument: string): Promise<void> {
  const [first, ...others] = operandsOf(argument);
  if (!first) return list(session);
  if (others.length === 0 && (isRelation(first.text) || first.text === REFERENCE)) {
    return listExamples(session, first.text);
  }
  const action = RULE_ACTIONS.find((one) => one === first.text);
  if (action === "reset") {
    operandsOf(argument, 1);
    await session.change({ rules: undefined, taught: {}, off: [] });
    session.print(
      remark(
        `Back to the ${counted(session.setup.rules.length, "rule")} that come with the domain.`,
      ),
    );
    return sayAgain(session);
  }
  if (action && others.length === 0) {
    throw new Refusal(
      `expected ${action === "save" ? "a file" : "a rule's name"}`,
      argument.length,
    );
  }
  if (action === "save") {
    const { offset } = others[0];
    return save(session, required(argument.slice(offset), "a file"));
  }
  const chosen = named(session.setup.rules, action ? others : [first, ...others]);
  if (action === "show" || !action) return session.print(viewRules(chosen));
  const names = chosen.map(({ name }) => name);
  const kept = session.workspace.off.filter((name) => !names.includes(name));
  const off = action === "off" ? [...kept, ...names] : kept;
  await session.change({ off });
  const all = off.length > 12 ? counted(off.length, "rule") : off.join(", ");
  session.print(remark(off.length > 0 ? `Off: ${all}.` : "All rules are on."));
  await sayAgain(session);
}
