/**
 * A session on a thread of its own, so that no work holds up a key and any work can be stopped.
 * The thread starts from this same module, wherever a bundler has put it.
 */
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { viewError } from "../view/fault.ts";
import type { Connection, Ending, Opening, Reply, Request } from "./protocol.ts";
import type { Start } from "./server.ts";

/** How many milliseconds work may take to stop at a pause of its own, before its thread is killed. */
const PATIENCE = 400;

export class SessionThread implements Connection {
  readonly #patience: number;
  #start: Start;
  #worker: Worker;
  readonly #early: Reply[] = [];
  #listener = (reply: Reply): void => void this.#early.push(reply);
  #deadline: ReturnType<typeof setTimeout> | undefined;
  #running = false;
  #opened = false;
  readonly opened: Promise<Opening>;

  constructor(start: Start, patience: number = PATIENCE) {
    [this.#start, this.#patience] = [start, patience];
    this.#worker = this.#spawn();
    this.opened = new Promise((resolve) => {
      this.#worker.on("message", (reply: Reply) => reply.kind === "opened" && resolve(reply));
    });
  }

  send(request: Request): void {
    this.#running ||= request.kind === "run";
    this.#worker.postMessage(request);
    if (request.kind === "interrupt" && this.#running) {
      this.#deadline ??= setTimeout(() => this.#restart({ kind: "interrupted" }), this.#patience);
    }
  }

  listen(listener: (reply: Reply) => void): void {
    this.#listener = listener;
    this.#early.splice(0).forEach(listener);
  }

  async close(): Promise<void> {
    clearTimeout(this.#deadline);
    await this.#worker.terminate();
  }

  #spawn(): Worker {
    const worker = new Worker(new URL(import.meta.url), { workerData: { session: this.#start } });
    // A second start has nothing new to say until it has opened.
    let quiet = this.#opened;
    worker.on("message", (reply: Reply) => {
      if (worker === this.#worker && !quiet) this.#receive(reply);
      if (reply.kind === "opened") [quiet, this.#opened] = [false, true];
    });
    worker.on("error", (error) => {
      if (!this.#opened) throw error;
      this.#restart({ kind: "failed", failure: { blocks: [viewError(String(error))] } });
    });
    return worker;
  }

  #receive(reply: Reply): void {
    if (reply.kind === "state") this.#start = { ...this.#start, workspace: reply.workspace };
    if (reply.kind === "ended") {
      clearTimeout(this.#deadline);
      [this.#deadline, this.#running] = [undefined, false];
    }
    this.#listener(reply);
  }

  #restart(ending: Ending): void {
    // Deno lets the old thread run on to its next pause. Its work is bounded, and it is not heard.
    void this.#worker.terminate();
    this.#worker = this.#spawn();
    if (this.#running) this.#receive({ kind: "ended", ending });
  }
}

if (!isMainThread && workerData?.session) {
  const port = parentPort!;
  const served = import("./server.ts").then(({ serve }) =>
    serve(workerData.session, (reply) => port.postMessage(reply))
  );
  port.on("message", async (request: Request) => (await served)(request));
}
