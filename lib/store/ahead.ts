/** Shapes worked out ahead of time: those of some sample plans, or those that a domain's `record` can give. */
import { orNone } from "../diagnostics/errors.ts";
import { groupBy } from "../diagnostics/grouping.ts";
import { counting, type Progress } from "../diagnostics/progress.ts";
import { classOf } from "../check/samples.ts";
import { madeUpWord } from "../english/word_classes.ts";
import { mix } from "../lf/equivalence.ts";
import type { Domain } from "../lexicalize/wording.ts";
import type { Settings } from "../pipeline/options.ts";
import { bestResults, shaped, shapesFor } from "../pipeline/shapes/shapes.ts";
import { scaleOf } from "../plan/domain.ts";
import { partsOf } from "../plan/formula.ts";
import type { Plan } from "../plan/plan.ts";
import { stepsOf } from "../plan/template.ts";
import { planOfRow } from "../records/records.ts";
import { columnsOf } from "../records/vocabulary.ts";
import { storedTemplate } from "./shapes.ts";

/** One value for each set of traits that a slot's values usually have. */
const LIKELY: Readonly<Record<string, (column: string) => readonly string[]>> = {
  name: (tag) => [`Vela Nor${tag}`, `Vela Nor${tag}`, `Vela${tag}`, `The Vela${tag}`],
  number: (tag) => [`${37 + tag.length}`, `${37 + tag.length}`, `${37 + tag.length}`, "1"],
  noun: (tag) => ["kettle", "kettle", "lamp"].map((one) => madeUpWord(tag.length, one)),
  adjective: (tag) => ["portable", "light", "blue"].map((one) => madeUpWord(tag.length, one)),
  date: (tag) => [`2021-03-${10 + tag.length % 18}`],
};
/** The kilobytes that shapes may take, unless the user says otherwise. */
export const BUDGET = 150;
const MADE_ROWS = 4_000;
/** How often a made-up cell is empty. */
const GAPS = 8;

/** For each column of the `record`, values that it may have. */
function candidatesOf(domain: Domain): Map<string, string[]> {
  const candidates = new Map(
    columnsOf(domain, domain.record!).map((column) => [column, [] as string[]]),
  );
  const tags = new Map([...candidates.keys()].map((column, at) => [column, "n".repeat(at + 1)]));
  for (const step of stepsOf(domain.record!)) {
    if (step.kind === "when") {
      const parts = partsOf(step.condition);
      const constants = parts.flatMap((part) => "text" in part ? part.text : []);
      const near = constants.flatMap((text) =>
        /^\d+$/.test(text) ? [text, String(Number(text) + 2)] : text
      );
      for (const part of parts) if ("cell" in part) candidates.get(part.cell)?.push(...near);
    }
    if (step.kind !== "fact") continue;
    step.args.forEach((operand, at) => {
      const [cell, more] = operand.kind === "list"
        ? []
        : operand.kind === "entity"
        ? operand.name
        : operand.phrase;
      if (cell === undefined || typeof cell === "string" || more) return;
      for (
        const entry of domain.entries.get(step.fact)!.filter(({ parameters }) =>
          parameters.length === step.args.length
        )
      ) {
        const [{ matches, kind }, scale] = [entry.parameters[at], scaleOf(domain, entry, at)];
        const likely = LIKELY[kind ? "name" : classOf(entry.wordings[0], at)]?.(
          tags.get(cell.inside) ?? "",
        );
        candidates.get(cell.inside)?.push(
          ...matches !== undefined ? [matches] : typeof scale === "object" ? scale : likely ?? [],
        );
      }
    });
  }
  return candidates;
}

/** The plans of made-up rows, in which the fuller ones are the commoner. */
export function madePlans(domain: Domain): Plan[] {
  if (!domain.record) return [];
  const candidates = [...candidatesOf(domain)];
  let draws = 0;
  const draw = (count: number): number => (mix(++draws) >>> 0) % count;
  return Array.from({ length: MADE_ROWS }, () => {
    const cells = candidates.map((
      [column, values],
    ) => [column, values.length === 0 || draw(GAPS) === 0 ? "" : values[draw(values.length)]]);
    // A made-up value may not suit its slot.
    return orNone(() => planOfRow(domain, Object.fromEntries(cells)));
  }).filter((plan) => plan !== undefined);
}

export interface Ahead {
  /** By key, as a compiled domain stores them. */
  readonly shapes: Readonly<Record<string, unknown>>;
  /** How many of the plans have one of them. */
  readonly covered: number;
}

/** The commonest shapes of some plans, in no more than `budget` characters of JSON. */
export function* shapesAhead(
  plans: readonly Plan[],
  settings: Settings,
  budget: number,
): Generator<Progress, Ahead> {
  const groups = groupBy(plans, (plan) => orNone(() => shaped(plan, settings))?.[1]?.key);
  const shapes: [string, unknown][] = [];
  let covered = 0;
  const commonest = [...groups].sort((a, b) => b[1].length - a[1].length);
  yield* counting("working out shapes", commonest, ([key, own]) => {
    if (key === undefined || budget < key.length) return;
    orNone(() => bestResults(own[0], settings));
    const [template] = shapesFor(settings)!.get(key) ?? [];
    const entry: [string, unknown] | undefined = template && [key, storedTemplate(template)];
    budget -= entry ? JSON.stringify(entry).length : 0;
    if (!entry || budget < 0) return;
    shapes.push(entry);
    covered += own.length;
  });
  return { shapes: Object.fromEntries(shapes), covered };
}
