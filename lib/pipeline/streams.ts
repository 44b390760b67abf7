/** The stages as steps from one Effect stream to another. Each pulls only what it needs. */
import * as Cause from "effect/Cause";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import * as Pull from "effect/Pull";
import * as Stream from "effect/Stream";
import { isSyndetonError, type SyndetonError } from "../diagnostics/errors.ts";
import { type Expansion, Frontier, type Scored } from "./frontier.ts";
import { Ids, makeIds } from "./ids.ts";
import { type Defaults, type Options, settle } from "./options.ts";
import { Ranking } from "./ranking.ts";
import { realizations, type Realized } from "./realization.ts";
import {
  combinations,
  type Combined,
  type Lexicalized,
  lexicalizeOne,
  referrals,
  type Referred,
} from "./stages.ts";
import type { Text } from "./text.ts";
import type { Plan } from "../plan/plan.ts";

/** A step that can stand in a stream's `pipe`. */
export type Stage<Input, Output> = <E, R>(
  inputs: Stream.Stream<Input, E, R>,
) => Stream.Stream<Output, E | SyndetonError, R>;

const CurrentOptions = /* @__PURE__ */ Context.Reference<Options>("syndeton/Options", {
  defaultValue: () => ({}),
});

/** Gives the stages their options: `Stream.provide(configure({ domain }))`. */
export function configure(options: Options): Layer.Layer<never> {
  return Layer.succeedContext(
    Context.make(CurrentOptions, options).pipe(Context.add(Ids, makeIds(options.seed))),
  );
}

/** Runs some work. Bad input is a typed failure, and anything else that it throws is a defect. */
export function attempt<Value>(work: () => Value): Effect.Effect<Value, SyndetonError> {
  return Effect.suspend(() => {
    try {
      return Effect.succeed(work());
    } catch (error) {
      return isSyndetonError(error) ? Effect.fail(error) : Effect.die(error);
    }
  });
}

/** What a stage does between its pulls. */
interface Machine<Input, Output> {
  give(input: Input | undefined): void;
  take(): Output | "input" | "pause" | "end";
}

/** A pull that gives one output at a time, however many inputs the one before gives at once. */
function pullOf<Input, Output extends object, E>(
  upstream: Pull.Pull<readonly Input[], E>,
  machine: Machine<Input, Output>,
): Pull.Pull<[Output], E | SyndetonError> {
  let [chunk, at]: [readonly Input[], number] = [[], 0];
  const fill = Pull.matchEffect(upstream, {
    onSuccess: (inputs) => Effect.sync(() => void ([chunk, at] = [inputs, 0])),
    onDone: () => Effect.sync(() => machine.give(undefined)),
    onFailure: Effect.failCause,
  });
  const step = attempt(() => {
    for (;;) {
      const next = machine.take();
      if (next !== "input" || at === chunk.length) return next;
      machine.give(chunk[at++]);
    }
  });
  const pull: Pull.Pull<[Output], E | SyndetonError> = Effect.flatMap(step, (next) => {
    if (next === "end") return Cause.done();
    if (next === "input") return Effect.andThen(fill, pull);
    return next === "pause" ? Effect.andThen(Effect.yieldNow, pull) : Effect.succeed([next]);
  });
  return pull;
}

function stage<Input, Output extends object>(
  name: string,
  start: (options: Options) => Machine<Input, Output>,
): Stage<Input, Output> {
  return <E, R>(inputs: Stream.Stream<Input, E, R>) =>
    Stream.unwrap(Effect.withFiber((fiber) => {
      const options = fiber.getRef(CurrentOptions);
      const outputs: Stream.Stream<Output, E | SyndetonError, R> = Stream.transformPull(
        inputs,
        (upstream) => attempt(() => pullOf(upstream, start(options))),
      );
      if (!options.trace) return Effect.succeed(outputs);
      const attributes = { "syndeton.id": fiber.getRef(Ids)() };
      return Effect.succeed(Stream.withSpan(outputs, `syndeton.${name}`, { attributes }));
    }));
}

/** A machine that turns each input, and the end, into any number of outputs. */
function queueing<Input, Output>(
  convert: (input: Input | undefined) => Output[],
): Machine<Input, Output> {
  let [ready, ended]: [Output[], boolean] = [[], false];
  return {
    give: (input) => void ([ready, ended] = [convert(input), input === undefined]),
    take: () => ready.shift() ?? (ended ? "end" : "input"),
  };
}

function expanding<Input extends Scored, Output extends Scored>(
  name: string,
  expand: Expansion<Input, Output>,
): Stage<Input, Output> {
  return stage(name, () => new Frontier(expand));
}

/** The first stage, for an entry point's defaults. */
export function lexicalizing(defaults: Defaults): Stage<string | Plan, Lexicalized> {
  return stage("lexicalize", (options) => {
    const settings = settle(options, defaults);
    return queueing((plan) => plan === undefined ? [] : [lexicalizeOne(plan, settings)]);
  });
}

/** Gives each plan's ways to group its facts into sentences, best first. */
export const combine: Stage<Lexicalized, Combined> = /* @__PURE__ */ expanding(
  "combine",
  combinations,
);

/** Gives each grouping's choices of pronouns and descriptions, best first. */
export const refer: Stage<Combined, Referred> = /* @__PURE__ */ expanding("refer", referrals);

/** Gives each alternative its words, from the chart. */
export const realize: Stage<Referred, Realized> = /* @__PURE__ */ expanding(
  "realize",
  realizations,
);

/** Gives each plan's distinct texts, in the ranker's order. */
export const rank: Stage<Realized, Text> = /* @__PURE__ */ stage("rank", () => {
  const ranking = new Ranking();
  return queueing((realized) => ranking.add(realized).map(({ text }) => text));
});
