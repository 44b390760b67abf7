/**
 * Threads that search for a large batch's new shapes, one for each core. A thread starts from this
 * same module, wherever a bundler has put it.
 */
import { availableParallelism } from "node:os";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { isSyndetonError } from "../../lib/diagnostics/errors.ts";
import { BUILTIN } from "../../lib/pipeline/builtin.ts";
import { settle } from "../../lib/pipeline/options.ts";
import {
  bestResults,
  type Known,
  type Result,
  shaped,
  shapesFor,
} from "../../lib/pipeline/shapes/shapes.ts";
import type { Plan } from "../../lib/plan/plan.ts";
import { loadOptions, type OptionFlags } from "../input/options.ts";
import { readText } from "../input/text.ts";

/** All that a thread needs to have the same options. It reads no file, which might have changed. */
export interface Recipe {
  readonly flags: OptionFlags;
  readonly files: ReadonlyMap<string, string>;
  readonly maxWords: number | undefined;
  readonly n: number;
}

/** A plan's texts, and what is now known of its shape. A bad plan has no answer. */
export interface Answer {
  readonly results: readonly Omit<Result, "plan">[];
  readonly known: Known | undefined;
}

/** Each costs a heap of its own, and one reader cannot feed more. */
const MOST_THREADS = 8;

interface Thread {
  readonly worker: Worker;
  /** What waits for each of the messages that it has not answered. */
  readonly waiting: ((answers: readonly (Answer | undefined)[]) => void)[];
  broken: boolean;
}

export class Pool {
  /** How many threads a pool would have beside the one that reads and writes. */
  static readonly size: number = Math.min(MOST_THREADS, availableParallelism()) - 1;
  readonly #threads: readonly Thread[];

  constructor(recipe: Recipe) {
    this.#threads = Array.from({ length: Pool.size }, () => {
      const worker = new Worker(new URL(import.meta.url), { workerData: { recipe } });
      const thread: Thread = { worker, waiting: [], broken: true };
      // It says first that it is ready.
      worker.once("message", () => {
        thread.broken = false;
        worker.on("message", (answers) => thread.waiting.shift()!(answers));
      });
      // Whatever it has not answered is worked out by the caller, where a defect will show.
      worker.on("error", () => {
        thread.broken = true;
        for (const resolve of thread.waiting.splice(0)) resolve([]);
      });
      return thread;
    });
  }

  /** Undefined if every thread has work in hand and more to come, so that the caller had better do it. */
  offer(plans: readonly Plan[]): Promise<readonly (Answer | undefined)[]> | undefined {
    const free = this.#threads.find(({ broken, waiting }) => !broken && waiting.length < 2);
    return free && new Promise((resolve) => {
      free.waiting.push(resolve);
      free.worker.postMessage(plans);
    });
  }

  async close(): Promise<void> {
    await Promise.all(this.#threads.map(({ worker }) => worker.terminate()));
  }
}

if (!isMainThread && workerData?.recipe) {
  const { flags, files, maxWords, n }: Recipe = workerData.recipe;
  const settings = settle({
    ...loadOptions(flags, (path) => files.get(path) ?? readText(path)),
    maxWords,
  }, BUILTIN);
  const answerTo = (plan: Plan): Answer | undefined => {
    try {
      const results = bestResults(plan, settings, n).map(({ text, warnings }) => ({
        text,
        warnings,
      }));
      const [, shape] = shaped(plan, settings);
      return { results, known: shape && shapesFor(settings)!.get(shape.key) };
    } catch (error) {
      if (isSyndetonError(error)) return undefined;
      throw error;
    }
  };
  parentPort!.on(
    "message",
    (plans: readonly Plan[]) => parentPort!.postMessage(plans.map(answerTo)),
  );
  parentPort!.postMessage("ready");
}
