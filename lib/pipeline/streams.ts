/** The stages as steps from one Effect stream to another. Each pulls only what it needs. */
import * as Cause from "effect/Cause";
import * as Effect from "effect/Effect";
import * as Pull from "effect/Pull";
import * as Stream from "effect/Stream";
import type { SyndetonError } from "../diagnostics/errors.ts";
import { Ids } from "./ids.ts";
import { type Defaults, type Settings, settle } from "./options.ts";
import { attempt, withOptions } from "./services.ts";
import type { Process, Stage } from "./stage.ts";

/** A step that can stand in a stream's `pipe`. */
export type Step<Input, Output> = <E, R>(
  inputs: Stream.Stream<Input, E, R>,
) => Stream.Stream<Output, E | SyndetonError, R>;

/** A pull that gives one output at a time, however many inputs the one before gives at once. */
function pullOf<Input, Output extends object, E>(
  upstream: Pull.Pull<readonly Input[], E>,
  running: Process<Input, Output>,
): Pull.Pull<[Output], E | SyndetonError> {
  let [chunk, at]: [readonly Input[], number] = [[], 0];
  const fill = Pull.matchEffect(upstream, {
    onSuccess: (inputs) => Effect.sync(() => void ([chunk, at] = [inputs, 0])),
    onDone: () => Effect.sync(() => running.give(undefined)),
    onFailure: Effect.failCause,
  });
  const step = attempt(() => {
    for (;;) {
      const next = running.take();
      if (next !== "input" || at === chunk.length) return next;
      running.give(chunk[at++]);
    }
  });
  const pull: Pull.Pull<[Output], E | SyndetonError> = Effect.flatMap(step, (next) => {
    if (next === "end") return Cause.done();
    if (next === "input") return Effect.andThen(fill, pull);
    return next === "pause" ? Effect.andThen(Effect.yieldNow, pull) : Effect.succeed([next]);
  });
  return pull;
}

/** With `trace`, each of the stages that it is made of has a stream and a span of its own. */
function through<Input, Output extends object, E, R>(
  inputs: Stream.Stream<Input, E, R>,
  stage: Stage<Input, Output>,
  settings: Settings,
): Stream.Stream<Output, E | SyndetonError, R> {
  if (settings.trace && stage.split) {
    return stage.split((first, next) => through(through(inputs, first, settings), next, settings));
  }
  const outputs: Stream.Stream<Output, E | SyndetonError, R> = Stream.transformPull(
    inputs,
    (upstream) => Effect.sync(() => pullOf(upstream, stage.start(settings))),
  );
  if (!settings.trace) return outputs;
  return Stream.unwrap(Effect.withFiber((fiber) => {
    const attributes = { "syndeton.id": fiber.getRef(Ids)() };
    return Effect.succeed(Stream.withSpan(outputs, `syndeton.${stage.name}`, { attributes }));
  }));
}

/** A stage as a step, which takes its options from the services. */
export function stepOf<Input, Output extends object>(
  stage: Stage<Input, Output>,
  defaults: Defaults,
): Step<Input, Output> {
  return (inputs) =>
    Stream.unwrap(withOptions({}, (options) => through(inputs, stage, settle(options, defaults))));
}
