import assert from "node:assert/strict";
import type { Ending, Reply } from "./protocol.ts";
import { SessionThread } from "./thread.ts";
import { NEW_WORKSPACE } from "./workspace.ts";

Deno.test("work that never pauses is stopped, and the workspace outlives its thread", async () => {
  const thread = new SessionThread({ home: "unused", workspace: NEW_WORKSPACE }, 0);
  const replies: Reply[] = [];
  let ended = (_: Ending) => {};
  thread.listen((reply) => reply.kind === "ended" ? ended(reply.ending) : replies.push(reply));
  const run = (text: string) =>
    new Promise<Ending>((resolve) => {
      ended = resolve;
      thread.send({ kind: "run", text });
    });

  await run(":fact cheap(restaurant): {restaurant} is cheap.\ncheap(Cotto)");
  const parsing = run(`:parse I saw a man${" with a saw in a park and a man".repeat(12)}.`);
  thread.send({ kind: "interrupt" });
  assert.deepEqual(await parsing, { kind: "interrupted" });
  replies.length = 0;
  assert.deepEqual(await run(":why score"), { kind: "done" });
  assert.match(JSON.stringify(replies.find(({ kind }) => kind === "print")), /Cotto is cheap/);
  await thread.close();
});
