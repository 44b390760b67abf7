/** The texts of a batch, in order. Once it has proved large, other cores share its searches. */
import { setTimeout } from "node:timers/promises";
import { isSyndetonError, type SyndetonError } from "../../lib/diagnostics/errors.ts";
import type { Settings } from "../../lib/pipeline/options.ts";
import {
  firstOf,
  type Result,
  resultsFor,
  shaped,
  shapesFor,
} from "../../lib/pipeline/shapes/shapes.ts";
import type { Shape } from "../../lib/pipeline/shapes/shape.ts";
import type { Plan } from "../../lib/plan/plan.ts";
import type { Item } from "../input/batch.ts";
import type { Pool, Recipe } from "./pool.ts";

export interface Outcome {
  readonly item: Item;
  /** Undefined for a row with nothing to say, and for some that are bad. */
  plan?: Plan;
  shape?: Shape;
  results?: readonly Result[];
  error?: SyndetonError;
}

/** A thread takes about as long to start and warm up as so many searches do. */
const SEARCHES_ALONE = 600;
/** How many searches go to a thread at once; the most inputs in one lot; and the most lots in hand. */
const LOT = { searches: 24, inputs: 500, held: 24 } as const;

function attempt(outcome: Outcome, work: () => void): Outcome {
  try {
    work();
  } catch (error) {
    if (!isSyndetonError(error)) throw error;
    outcome.error = error;
  }
  return outcome;
}

/** Without a `recipe`, each input is answered before the next is read. */
export async function* outcomesOf(
  items: AsyncIterable<Item> | Iterable<Item>,
  settings: Settings,
  n: number,
  recipe?: Recipe,
): AsyncGenerator<Outcome> {
  const shapes = shapesFor(settings);
  const isKnown = ({ shape }: Outcome): boolean =>
    (shape && shapes!.get(shape.key)?.length || 0) >= n;
  const isDue = ({ plan, results, error }: Outcome): boolean => !!plan && !results && !error;
  const solve = (outcome: Outcome): Outcome =>
    !isDue(outcome)
      ? outcome
      : attempt(outcome, () =>
        outcome.results = firstOf(resultsFor(outcome.plan!, outcome.shape, settings), n));
  let [searches, pool]: [number, Pool | undefined] = [0, undefined];
  let [lot, due]: Outcome[][] = [[], []];
  const lots: { readonly outcomes: readonly Outcome[]; done: boolean; ended?: Promise<void> }[] =
    [];
  const send = async (): Promise<void> => {
    const [own, asked] = [lots[lots.push({ outcomes: lot, done: false }) - 1], due];
    [lot, due] = [[], []];
    // Places are found lazily, and cannot be sent.
    own.ended = asked.length === 0
      ? undefined
      : pool!.offer(asked.map(({ plan }) => withoutPlaces(plan!)))?.then((answers) => {
        answers.forEach((answer, at) => {
          const outcome = asked[at];
          // A warning needs its place.
          if (!answer || answer.results[0].warnings.length > 0) return;
          outcome.results = answer.results.map((result) => ({ ...result, plan: outcome.plan! }));
          if (answer.known) shapes!.set(outcome.shape!.key, answer.known);
        });
        own.done = true;
      });
    if (!own.ended) {
      asked.forEach(solve);
      own.done = true;
    }
    // Deno hears from other threads while it waits for a timer, but not in `setImmediate`.
    await setTimeout(0);
  };
  try {
    for await (const item of items) {
      const outcome: Outcome = { item };
      attempt(outcome, () => {
        outcome.plan = item.plan();
        if (outcome.plan) [outcome.plan, outcome.shape] = shaped(outcome.plan, settings);
      });
      const searched = isDue(outcome) && !isKnown(outcome);
      if (!pool) {
        yield solve(outcome);
        if (recipe && searched && ++searches === SEARCHES_ALONE) {
          const { Pool } = await import("./pool.ts");
          if (Pool.size > 0) pool = new Pool(recipe);
        }
        continue;
      }
      lot.push(searched ? outcome : solve(outcome));
      if (searched) due.push(outcome);
      if (due.length === LOT.searches || lot.length === LOT.inputs) await send();
      while (lots[0]?.done || lots.length > LOT.held) {
        await lots[0].ended;
        yield* lots.shift()!.outcomes.map(solve);
      }
    }
  } finally {
    // What was read before a fault in the file is still said.
    for (const { outcomes, ended } of [...lots, { outcomes: lot, ended: undefined }]) {
      await ended;
      yield* outcomes.map(solve);
    }
    await pool?.close();
  }
}

function withoutPlaces(plan: Plan): Plan {
  const { place: _, ...rest } = plan;
  return "children" in rest ? { ...rest, children: rest.children.map(withoutPlaces) } : rest;
}
