/** Long computations as generators, which report their progress before each example. */

/** How far one pass over the examples has come. */
export interface Progress {
  readonly stage: string;
  readonly done: number;
  readonly total: number;
}

export function* counting<Item>(
  stage: string,
  items: readonly Item[],
  work: (item: Item) => void,
): Generator<Progress, void> {
  for (const [done, item] of items.entries()) {
    yield { stage, done, total: items.length };
    work(item);
  }
}

/** Runs work that pauses, to its end. */
export function drain<Result>(steps: Generator<unknown, Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
