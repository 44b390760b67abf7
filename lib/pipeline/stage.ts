/** What a stage is, apart from how it is run. `streams.ts` runs one in Effect, and `run` here without. */
import type { Settings } from "./options.ts";

/** A stage at work. It is given inputs only when it asks, so that it computes no more than is wanted. */
export interface Process<Input, Output> {
  /** Takes the next input, or with none, notes that there are no more. */
  give(input: Input | undefined): void;
  /** The next output, or a need for an input, or a pause at which the caller may break off. */
  take(): Output | "input" | "pause" | "end";
}

export interface Stage<Input, Output> {
  readonly name: string;
  start(settings: Settings): Process<Input, Output>;
  /** Passes the two stages that it is made of to `visit`, if it is made of two. */
  split?<Result>(
    visit: <Between extends object>(
      first: Stage<Input, Between>,
      next: Stage<Between, Output>,
    ) => Result,
  ): Result;
}

/** A process that turns each input, and the end, into any number of outputs. */
export function queueing<Input, Output>(
  convert: (input: Input | undefined) => Output[],
): Process<Input, Output> {
  let [ready, ended]: [Output[], boolean] = [[], false];
  return {
    give: (input) => void ([ready, ended] = [convert(input), input === undefined]),
    take: () => ready.shift() ?? (ended ? "end" : "input"),
  };
}

/** One stage that feeds the outputs of `first` to `next`. */
export function chain<Input, Between extends object, Output>(
  first: Stage<Input, Between>,
  next: Stage<Between, Output>,
): Stage<Input, Output> {
  const start = (settings: Settings): Process<Input, Output> => {
    const [upstream, downstream] = [first.start(settings), next.start(settings)];
    const take = (): Output | "input" | "pause" | "end" => {
      for (;;) {
        const output = downstream.take();
        if (output !== "input") return output;
        const input = upstream.take();
        if (input === "input" || input === "pause") return input;
        downstream.give(input === "end" ? undefined : input);
      }
    };
    return { give: (input) => upstream.give(input), take };
  };
  return { name: `${first.name} ${next.name}`, start, split: (visit) => visit(first, next) };
}

/** A stage's outputs for one input, computed as they are pulled. `undefined` is a pause. */
export function* run<Input, Output extends object>(
  stage: Stage<Input, Output>,
  input: Input,
  settings: Settings,
): Generator<Output | undefined, undefined> {
  const running = stage.start(settings);
  running.give(input);
  for (let next = running.take(); next !== "end"; next = running.take()) {
    if (next === "input") running.give(undefined);
    else yield next === "pause" ? undefined : next;
  }
}
