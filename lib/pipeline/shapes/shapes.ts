/** Texts by shape: the search runs once for each, and what it gives is filled for every plan of that shape. */
import { CombiningMemory } from "../../combine/memory.ts";
import { BoundedCache, memoizeWeakly } from "../../diagnostics/cache.ts";
import { type Fault, isSyndetonError } from "../../diagnostics/errors.ts";
import { lexicalizePlan, withBlocks } from "../../lexicalize/lexicalize.ts";
import type { Plan } from "../../plan/plan.ts";
import { writtenRules } from "../../rules/builtin.ts";
import { declarationsOf, patternsOf, type RuleSet } from "../../rules/rule.ts";
import { planOf } from "../alternatives.ts";
import { type Settings, sharedBy } from "../options.ts";
import { SEARCH, textsOf } from "../pipeline.ts";
import { run, type Stage } from "../stage.ts";
import type { Text } from "../text.ts";
import { type Masked, type Shape, shapeOf } from "./shape.ts";
import { filled, filledString, type Template, templateOf } from "./template.ts";
import { usesOf } from "./uses.ts";

/** A text with the plan that it says, as that was checked. */
export interface Result {
  readonly plan: Plan;
  readonly text: Text;
  readonly warnings: readonly Fault[];
}

/** The first texts of a shape, as far as they have been asked for. A shape whose values must be seen has none. */
export type Known = readonly Template[];

const MOST_SHAPES = 8_000;
const MOST_TEXTS = 4;

/** The shapes of one domain, with one set of rules, ranker and dialect. */
export class Shapes {
  /** How many plans had a shape that was known, and how many had not. */
  hits: number = 0;
  misses: number = 0;
  /** Gives the best text of a shape that was worked out ahead of time. */
  ahead: ((key: string) => Template | undefined) | undefined;
  readonly #found = new BoundedCache<string, Known>(MOST_SHAPES);

  get(key: string): Known | undefined {
    const known = this.#found.get(key);
    const template = known ? undefined : this.ahead?.(key);
    return template ? this.#found.set(key, [template]) : known;
  }

  set(key: string, known: Known): void {
    this.#found.set(key, known);
  }
}

const newMemory = (): CombiningMemory => new CombiningMemory();
const newShapes = (): Shapes => new Shapes();

/** Whether a class of the user's lists a name or a number, which a stand-in would hide. */
const namesValues = memoizeWeakly((rules: RuleSet): boolean =>
  rules !== writtenRules() &&
  declarationsOf(rules.all).some(({ cases }) =>
    cases.some(({ pattern }) =>
      patternsOf(pattern).some(({ preds }) => /[\p{Lu}\d]/u.test(preds.join()))
    )
  )
);

/** Undefined where the text depends on more than the shape: on a seed, a length, or code of the user's. */
export function shapesFor(settings: Settings): Shapes | undefined {
  const { seed, maxWords, ranker, grammar } = settings;
  const own = grammar || namesValues(settings.rules) || ranker.scoring ||
    (ranker.score && !ranker.fitted);
  return seed !== undefined || maxWords !== undefined || own
    ? undefined
    : sharedBy(settings, newShapes);
}

/** Whether the stand-ins can be told from all else that a text will have. */
function isDistinct({ holes, kept }: Masked, { domain }: Settings): boolean {
  const others = [...kept, ...usesOf(domain).words].join("\n").toLowerCase();
  return !/ a$/m.test(kept.join("\n")) &&
    holes.every((hole, at) =>
      !others.includes(hole.toLowerCase()) &&
      holes.every((other, i) => i === at || !other.includes(hole))
    );
}

/** It ends with `null` at a text that is not all the grammar's, or if the plan is in any doubt. */
function* templatesOf(masked: Masked, settings: Settings): Generator<Template | null | undefined> {
  const { plan, holes } = masked;
  try {
    const { leaves, warnings } = lexicalizePlan(
      plan,
      settings.domain,
      settings.dialect,
      settings.readSentence,
    );
    if (warnings.length > 0 || !isDistinct(masked, settings)) return yield null;
    for (
      const found of run(SEARCH, { plan, leaves: withBlocks(plan, leaves), warnings, score: 0 }, {
        ...settings,
        memory: sharedBy(settings, newMemory),
      })
    ) {
      const sound = found?.text.status === "complete" && found.text.omitted.length === 0;
      const template = sound ? templateOf(found.text, holes) : undefined;
      if (found && !template) return yield null;
      yield template;
    }
  } catch (error) {
    // The plan itself will give the error, with its own values and place.
    if (!isSyndetonError(error)) throw error;
    yield null;
  }
}

/** A shape's texts: those that are known, and then any more from a new search. */
function* textsByShape(
  shape: Shape,
  shapes: Shapes,
  settings: Settings,
): Generator<Template | null | undefined> {
  let known = shapes.get(shape.key);
  shapes[known ? "hits" : "misses"]++;
  if (known?.length === 0) return yield null;
  yield* known ??= [];
  let [seen, given] = [0, known.length];
  for (const template of templatesOf(shape.masked(), settings)) {
    if (template && seen++ < given) continue;
    if (template === null && given === 0) shapes.set(shape.key, []);
    if (template && given++ < MOST_TEXTS) shapes.set(shape.key, known = [...known, template]);
    yield template;
  }
}

export function* resultsFor(
  plan: Plan,
  shape: Shape | undefined,
  settings: Settings,
): Generator<Result | undefined, undefined> {
  let given = 0;
  if (shape) {
    let whole = true;
    for (const template of textsByShape(shape, shapesFor(settings)!, settings)) {
      if (template === null) whole = false;
      else if (!template) yield undefined;
      else yield (given++, { plan, text: filled(template, shape.fillings), warnings: [] });
    }
    if (whole) return;
  }
  for (const realized of textsOf(plan, settings)) if (!realized || given-- <= 0) yield realized;
}

/** A plan, checked, with its shape if its texts may be kept by that. */
export function shaped(given: string | Plan, settings: Settings): [Plan, Shape | undefined] {
  const plan = planOf(given, settings.domain);
  return [plan, shapesFor(settings) && shapeOf(plan, settings)];
}

/** A plan's texts, best first, as the pipeline gives them. `undefined` is a pause. */
export function* resultsOf(
  given: string | Plan,
  settings: Settings,
): Generator<Result | undefined, undefined> {
  yield* resultsFor(...shaped(given, settings), settings);
}

/** The first `n` of some texts, or all if there are fewer. */
export function firstOf(found: Iterable<Result | undefined>, n: number): Result[] {
  const results: Result[] = [];
  for (const result of found) if (result && results.push(result) >= n) break;
  return results;
}

export function bestResults(plan: string | Plan, settings: Settings, n: number = 1): Result[] {
  return firstOf(resultsOf(plan, settings), n);
}

/** The best text alone, for which a known shape needs no spans. */
export function bestString(given: string | Plan, settings: Settings): string {
  const [plan, shape] = shaped(given, settings);
  const shapes = shape && shapesFor(settings)!;
  const template = shapes?.get(shape!.key)?.[0];
  if (template) return shapes!.hits++, filledString(template, shape!.fillings);
  return firstOf(resultsFor(plan, shape, settings), 1)[0].text.text;
}

/** `resultsOf` as a stage, for one plan. */
export const BY_SHAPE: Stage<string | Plan, Result> = {
  name: "shape",
  start: (settings) => {
    let results: Iterator<Result | undefined> | undefined;
    return {
      give: (plan) => void (results = plan === undefined ? results : resultsOf(plan, settings)),
      take: () => {
        const next = results?.next();
        return !next ? "input" : next.done ? "end" : next.value ?? "pause";
      },
    };
  },
};
