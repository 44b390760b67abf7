/** The same commands without a terminal: entries from standard input, and no prompt. */
import process from "node:process";
import { PlanCutter } from "../../lib/plan/batch.ts";
import { viewRefused } from "../editor/frame.ts";
import { readLines } from "../input/text.ts";
import { flush, print } from "../output/streams.ts";

import { renderBlocks } from "../view/paint.ts";
import { callOf, entriesOf, isComplete } from "./entries.ts";
import { type Failure, NO_VOCABULARY } from "./protocol.ts";
import { begin, run } from "./run.ts";
import type { Start } from "./server.ts";
import { Session } from "./session.ts";

/** Each entry as soon as its last line has come. */
async function* entries(lines: AsyncIterable<string>): AsyncGenerator<{ readonly text: string }> {
  const plans = new PlanCutter();
  let command: string[] = [];
  for await (const line of lines) {
    if (command.length === 0 && !callOf(line)) yield* plans.add(line);
    else if (command.push(line) && isComplete(command.join("\n"))) {
      yield* [...plans.end(), ...entriesOf(command.join("\n"))];
      command = [];
    }
  }
  yield* [...plans.end(), ...entriesOf(command.join("\n"))];
}

async function report({ blocks, refused }: Failure): Promise<void> {
  const source = refused ? [viewRefused(refused, NO_VOCABULARY)] : [];
  await flush();
  process.stderr.write(renderBlocks([...source, ...blocks], process.stderr).join("\n") + "\n");
}

/** One bad entry does not stop the others, but the status is then 1, unless `:quit` ends the input. */
export async function runPiped({ home, workspace }: Start): Promise<number> {
  const session = new Session(
    home,
    (blocks) => renderBlocks(blocks, process.stdout).forEach(print),
  );
  const opening = await begin(session, workspace);
  if (opening.kind === "failed") return await report(opening.failure), 1;
  let status = 0;
  for await (const { text } of entries(readLines("-"))) {
    const ending = await run(session, text);
    if (ending.kind === "quit") return 0;
    await flush();
    if (ending.kind !== "failed") continue;
    await report(ending.failure);
    status = 1;
  }
  return status;
}
