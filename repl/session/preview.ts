/** The best text for a plan that is still being typed. */

import type { Settings } from "../../lib/pipeline/options.ts";
import { resultsOf } from "../../lib/pipeline/shapes/shapes.ts";
import type { Text } from "../../lib/pipeline/text.ts";
import { readPlan } from "../../lib/plan/notation.ts";
import { type Plan, relate } from "../../lib/plan/plan.ts";
import { isSyndetonError } from "../../lib/diagnostics/errors.ts";
import { type Block, MARGIN, text } from "../view/block.ts";
import { faint } from "../view/line.ts";
import { scanPlan } from "../view/syntax.ts";
import { callOf, entriesOf } from "./entries.ts";
import type { Session } from "./session.ts";

/** More characters than the few rows of a preview can show. */
const LONGEST = 2_000;

/** The text with its last quotation and all its brackets closed. */
function closed(typed: string): string {
  const { spans, open } = scanPlan(typed);
  const quoting = /^"(?:[^"\\]|\\.)*$/.test(spans.at(-1)?.text ?? "");
  return typed + (quoting ? '"' : "") + open.map(({ name }) => name ? ")" : "]").reverse().join("");
}

/** A relation that has only one child so far is that child. */
function sofar(plan: Plan): Plan | undefined {
  if (!("relation" in plan)) return plan;
  return relate(plan.relation, plan.children.flatMap((child) => sofar(child) ?? []));
}

/** Most keys change only a value, and so leave the plan's shape as it was. */
function* bestOf(plan: Plan, settings: Settings): Generator<undefined, Text> {
  const results = resultsOf(plan, settings);
  for (;; yield) {
    const found = results.next().value;
    if (found) return found.text;
  }
}

function line(words: string, mark: string): Block[] {
  return [text([faint(words)], [MARGIN, faint(mark)])];
}

/** An open plan is tried as it stands, and then without its last child. */
export async function preview(session: Session, typed: string): Promise<Block[]> {
  const entry = entriesOf(typed).at(-1)!.text;
  if (!session.workspace.preferences.preview || callOf(entry) || !/[("]/.test(entry)) return [];
  const { open, commas } = scanPlan(entry);
  const whole = open.length === 0 && closed(entry) === entry;
  const attempts = whole ? [entry] : [entry, ...commas.slice(-1).map((at) => entry.slice(0, at))];
  for (const attempt of attempts) {
    try {
      const read = readPlan(closed(attempt));
      const plan = whole ? read : sofar(read);
      if (!plan) continue;
      const { text, blocks } = await session.finish(bestOf(plan, session.setup.settings));
      const lines = blocks ? text.slice(0, LONGEST).split(/\n+/) : [text.slice(0, LONGEST)];
      return lines.flatMap((one, at) => line(one, at === 0 ? "→ " : "  "));
    } catch (error) {
      if (!isSyndetonError(error)) throw error;
      if (whole) return line(error.message, "? ");
    }
  }
  return [];
}
