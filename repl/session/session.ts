/** The state that the commands work on, and the means by which they show things and wait. */
import { statSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import type { Realized } from "../../lib/pipeline/alternatives.ts";
import type { Settings } from "../../lib/pipeline/options.ts";
import { textsOf } from "../../lib/pipeline/pipeline.ts";
import type { Domain } from "../../lib/lexicalize/wording.ts";
import type { Plan } from "../../lib/plan/plan.ts";
import type { Item } from "../input/batch.ts";
import type { Block } from "../view/block.ts";
import { Assembler, type Setup } from "./setup.ts";
import type { Workspace } from "./workspace.ts";

/** The alternatives of the last plan. */
export interface Result {
  readonly plan: Plan;
  /** What its texts are made with. */
  readonly settings: Settings;
  readonly found: Realized[];
  readonly rest: Iterator<Realized | undefined>;
  shown: number;
}

/** A file of plans or rows, as far as it has been read. */
export interface Batch {
  /** The domain that its columns were read by. */
  readonly domain: Domain;
  readonly items: Item[];
  readonly rest: AsyncIterator<Item>;
  shown: number;
}

/** A fault in what was typed, at an offset in a plan or in a command's argument. */
export class Refusal extends Error {
  readonly offset: number | undefined;

  /** Without an offset there is nothing to correct. */
  constructor(message: string, offset?: number) {
    super(message);
    this.offset = offset;
  }
}

export class Interruption extends Error {}

/** How many milliseconds work may go on before it looks for an interruption. */
const SLICE = 10;

function stampOf(path: string): string | undefined {
  try {
    const { mtimeMs, size } = statSync(path);
    return `${mtimeMs} ${size}`;
  } catch {
    return undefined;
  }
}

export class Session {
  readonly home: string;
  readonly print: (...blocks: readonly Block[]) => void;
  result: Result | undefined;
  batch: Batch | undefined;
  /** Which of those two `:more` goes on with. */
  listing: "result" | "batch" = "result";
  /** What the workspace was last saved or opened as. */
  name: string | undefined;
  /** The texts that `:rules save` has written. */
  readonly savedRules: Set<string> = new Set();
  /** The last form that `:parse` gave. */
  form: string = "";
  interrupted: boolean = false;
  readonly #assembler = new Assembler();
  #setup: Setup | undefined;
  #stamps = new Map<string, string | undefined>();
  #paused = 0;

  constructor(home: string, print: (blocks: readonly Block[]) => void) {
    this.home = home;
    this.print = (...blocks) => print(blocks);
  }

  get setup(): Setup {
    if (!this.#setup) throw new Error("a session must adopt a workspace before it is used");
    return this.#setup;
  }

  get workspace(): Workspace {
    return this.setup.workspace;
  }

  /** Takes up a workspace whole, or if any part of it is at fault, keeps the old one. */
  async adopt(workspace: Workspace): Promise<void> {
    this.#setup = await this.#assembler.assemble(workspace);
    this.#stamps = new Map(
      Object.keys(this.workspace.files).map((
        path,
      ) => [path, this.#stamps.get(path) ?? stampOf(path)]),
    );
  }

  /** Changes a part of the workspace. The files in `stale` are read again from the disk. */
  change(changes: Partial<Workspace>, stale: readonly string[] = []): Promise<void> {
    const files = Object.entries(this.workspace.files).filter(([path]) => !stale.includes(path));
    return this.adopt({ ...this.workspace, files: Object.fromEntries(files), ...changes });
  }

  /** Changes what nothing else is worked out from. */
  remember(changes: Pick<Workspace, "plan" | "table">): void {
    this.#setup = { ...this.setup, workspace: { ...this.workspace, ...changes } };
  }

  /** The loaded files that have been saved since this was last asked. */
  savedFiles(): string[] {
    return [...this.#stamps].flatMap(([path, old]) => {
      const stamp = stampOf(path) ?? old;
      this.#stamps.set(path, stamp);
      return stamp === old ? [] : [path];
    });
  }

  /** Lets a request to stop arrive, and throws if one has. */
  async pause(): Promise<void> {
    if (performance.now() - this.#paused > SLICE) {
      await setImmediate();
      this.#paused = performance.now();
    }
    if (this.interrupted) throw new Interruption();
  }

  /** Runs a computation that pauses, to its end. */
  async finish<Value>(work: Generator<undefined, Value>): Promise<Value> {
    for (;;) {
      const step = work.next();
      if (step.done) return step.value;
      await this.pause();
    }
  }

  /** A plan's alternatives, with the best already found. */
  async generate(plan: Plan): Promise<Result> {
    const { settings } = this.setup;
    const result = { plan, settings, found: [], rest: textsOf(plan, settings), shown: 0 };
    await this.pull(result, 1);
    return result;
  }

  /** Pulls alternatives until there are `count`, or no more. */
  async pull({ found, rest }: Result, count: number): Promise<void> {
    while (found.length < count) {
      const { done, value } = rest.next();
      if (done) return;
      if (value) found.push(value);
      await this.pause();
    }
  }
}
