/** One alternative, stage by stage. */
import type { Derivation } from "../../lib/ccg/derivation.ts";
import type { Node } from "../../lib/lf/form.ts";
import { printForm } from "../../lib/lf/notation.ts";
import { printPlan } from "../../lib/plan/notation.ts";
import type { Plan } from "../../lib/plan/plan.ts";
import type { Text } from "../../lib/pipeline/text.ts";
import type { Contribution } from "../../lib/rank/tally.ts";
import { type Block, GAP, hint, MARGIN, panels, source, table, text } from "./block.ts";
import { faint, type Line, span } from "./line.ts";
import { printTime } from "./result.ts";
import { outlinePanel, scanPlan } from "./syntax.ts";

/** A logical form with its sentence. */
export interface Worded {
  readonly form: Node;
  readonly words: Line;
}

export interface Application {
  readonly rule: string;
  readonly relation: string;
  readonly before: readonly Worded[];
  readonly after: readonly Worded[];
}

export interface Referral {
  readonly sentence: number;
  readonly name: string;
  readonly words: string;
  readonly rule: string | undefined;
  readonly reason: string;
}

export interface Cost {
  readonly stage: string;
  readonly milliseconds: number;
  readonly work: string;
}

/** A plan that the user did not type, as it could be typed. */
export function viewWritten(plan: Plan): Block {
  return source(scanPlan(printPlan(plan, "")).spans);
}

/** The plan as a tree, each leaf beside the words that say it. */
export function viewPlan(plan: Plan, said: Text): Block[] {
  let leaf = -1;
  const draw = (part: Plan, branch: string, trunk: string): Block[] => {
    const lead = [MARGIN, faint(branch)];
    if (!("relation" in part)) {
      leaf++;
      const words = said.spans.filter(({ fact }) => fact === leaf)
        .map(({ start, end }) => said.text.slice(start, end));
      const aside = words.length > 0 ? [faint(`→ ${words.join(" … ")}`)] : [];
      return [{
        ...text([span(printPlan(part), leaf)], lead, aside),
        indent: [MARGIN, faint(trunk)],
      }];
    }
    return [
      text([span(part.relation, "strong")], lead),
      ...part.children.flatMap((child, at) =>
        at < part.children.length - 1
          ? draw(child, `${trunk}├─ `, `${trunk}│  `)
          : draw(child, `${trunk}└─ `, `${trunk}   `)
      ),
    ];
  };
  return draw(plan, "", "");
}

export function viewForms(forms: readonly Worded[]): Block[] {
  return [panels(...forms.map(({ form, words }) => outlinePanel(printForm(form), words)))];
}

/** Each application as sentences, and with `forms` as logical forms too. */
export function viewApplications(steps: readonly Application[], forms: boolean): Block[] {
  if (steps.length === 0) return [hint("No rule combined any clauses.")];
  const sides = ["before", "after"] as const;
  return steps.flatMap((step, at) => [
    ...at > 0 ? [GAP] : [],
    text([span(step.rule, "keyword"), faint(` under ${step.relation}`)]),
    ...sides.flatMap((side) =>
      step[side].map(({ words }, at) =>
        text(words, [faint(`    ${at > 0 ? "" : side}`.padEnd(12))])
      )
    ),
    ...!forms ? [] : [
      GAP,
      panels(
        ...sides.flatMap((side) =>
          step[side].map(({ form }) => outlinePanel(printForm(form), [faint(side)]))
        ),
      ),
    ],
  ]);
}

export function viewReferrals(referrals: readonly Referral[]): Block[] {
  if (referrals.length === 0) return [hint("No entity is mentioned twice.")];
  return referrals.flatMap(({ sentence, name, words, rule, reason }) => [
    text(
      rule ? [span(name), faint(" → "), span(words, "strong")] : [span(name), faint(" stays")],
      [faint(`  sentence ${sentence + 1}  `)],
      rule ? [faint(`(rule ${rule})`)] : [],
    ),
    text([span(reason)], [span("    ")]),
  ]);
}

export function viewDerivations(derivations: readonly Derivation[]): Block[] {
  return derivations.flatMap((derivation, at): Block[] => [
    ...at > 0 ? [GAP] : [],
    { kind: "derivation", derivation },
  ]);
}

function signed(score: number): Line {
  const figure = `${score >= 0.005 ? "+" : ""}${score.toFixed(2).replace(/^-0\.00$/, "0.00")}`;
  return [span(figure.padStart(7))];
}

export function viewScore(contributions: readonly Contribution[], total: number): Block[] {
  const rows = contributions.map(({ feature, value, score }) => [
    signed(score),
    [span(feature), faint(value === 1 ? "" : ` ×${Number(value.toFixed(2))}`)],
  ]);
  return [table([...rows, [signed(total), [span("total", "strong")]]])];
}

export function viewCosts(costs: readonly Cost[]): Block[] {
  return [table(costs.map(({ stage, milliseconds, work }) => [
    [span(stage)],
    [span(printTime(milliseconds).padStart(7))],
    [faint(work)],
  ]))];
}
