/** The whole pipeline in one call, for the defaults of either entry point. */
import * as Effect from "effect/Effect";
import * as Stream from "effect/Stream";
import type { Plan } from "../plan/plan.ts";
import type { SyndetonError } from "../diagnostics/errors.ts";
import { type Defaults, type Options, settle } from "./options.ts";
import { PIPELINE } from "./pipeline.ts";
import { bestString, BY_SHAPE, type Result, resultsOf } from "./shapes/shapes.ts";
import { attempt, contextOf, withOptions } from "./services.ts";
import { stepOf } from "./streams.ts";
import { EMPTY_TEXT, type Text } from "./text.ts";

/** The notation, the tree as objects, or what a row with nothing to say gives. */
export type PlanInput = string | Plan | undefined;

export function streamOf(
  plan: PlanInput,
  options: Options,
  defaults: Defaults,
): Stream.Stream<Text, SyndetonError> {
  if (plan === undefined) return Stream.succeed(EMPTY_TEXT);
  // A trace is of the stages, so it runs them all.
  const texts = withOptions(
    {},
    ({ trace }) =>
      Stream.succeed(plan).pipe(
        stepOf<string | Plan, Result>(trace ? PIPELINE : BY_SHAPE, defaults),
      ),
  );
  return Stream.unwrap(texts).pipe(
    Stream.map(({ text }) => text),
    Stream.provideContext(contextOf(options)),
  );
}

/** Unless it is traced, it sets up no stream, which would cost more than a short text. */
export function effectOf(
  plan: PlanInput,
  options: Options,
  defaults: Defaults,
): Effect.Effect<Text, SyndetonError> {
  if (plan === undefined) return Effect.succeed(EMPTY_TEXT);
  return Effect.flatMap(withOptions(options, (all) => settle(all, defaults)), (settings) => {
    if (settings.trace) {
      const first = Stream.runCollect(Stream.take(streamOf(plan, options, defaults), 1));
      return Effect.map(first, ([text]) => text);
    }
    const texts = resultsOf(plan, settings);
    const next: Effect.Effect<Text, SyndetonError> = Effect.flatMap(
      attempt(() => texts.next().value),
      (realized) =>
        realized ? Effect.succeed(realized.text) : Effect.andThen(Effect.yieldNow, next),
    );
    return next;
  });
}

export function stringOf(plan: PlanInput, options: Options, defaults: Defaults): string {
  return plan === undefined ? "" : bestString(plan, settle(options, defaults));
}
