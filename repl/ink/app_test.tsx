import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { render } from "ink-testing-library";
import { Controller } from "../editor/controller.ts";
import type { Connection, Reply, Request } from "../session/protocol.ts";
import { serve } from "../session/server.ts";
import { NEW_WORKSPACE } from "../session/workspace.ts";
import { remark } from "../view/block.ts";
import { App } from "./app.tsx";

/** The app over a real session on this thread, or with `silent` over one that never answers. */
async function mounted(silent = false) {
  const home = Deno.makeTempDirSync();
  const requests: Request[] = [];
  let send: Connection["send"] = () => {};
  const connection: Connection = {
    send: (request) => (requests.push(request), send(request)),
    listen(listener: (reply: Reply) => void) {
      if (!silent) send = serve({ home, workspace: NEW_WORKSPACE }, listener);
    },
  };
  const controller = new Controller(connection, home, [remark("Hello.")], "best(Aromi)");
  const { stdin, lastFrame, unmount } = render(<App controller={controller} colour={false} />);
  const until = async (pattern: RegExp) => {
    for (let tries = 0; tries < 2000 && !pattern.test(lastFrame()!); tries++) await setTimeout(5);
    assert.match(lastFrame()!, pattern);
  };
  await until(/Hello\.\s+›$/);
  return {
    controller,
    requests,
    type: (keys: string, pattern: RegExp) => (stdin.write(keys), until(pattern)),
    [Symbol.dispose]: () => (unmount(), Deno.removeSync(home, { recursive: true })),
  };
}

Deno.test("a plan previews, continues on a new line, and runs", async () => {
  using app = await mounted();
  await app.type("infer(decor(A, good),", /→ A has good decor\.\n {2}infer\(plan, ‹plan›, …\)$/);
  await app.type(
    "\rser\tA, good))\r",
    /· {3}service\(A, good\)\)\n {2}1 {2}A has good decor and good service\.[^]*›$/,
  );
  await app.type("\x1b[A", /explains\s+› infer\(decor/);
});

Deno.test("a refused entry stays to be mended, and a command starts afresh", async () => {
  using app = await mounted();
  await app.type("est(A)\r", /› est\(A\)\n {2}\^\n {2}✗ .*"best"\?$/);
  await app.type("b\r", /Hello\.\s+› best\(A\)\n {2}1 {2}A has the best[^]*›$/);
  await app.type("est(A)\r", /✗ .*$/);
  await app.type(":set n\r", /✗ .*\s+› :set n\n {2}n {2}4/);
});

Deno.test("entries that are typed ahead run in order, past an error", async () => {
  using app = await mounted();
  await app.type("oops\rbest(B)\r", /› oops\n {2}\^\n {2}✗ [^]*› best\(B\)\n {2}1 {2}B has/);
});

Deno.test("a paste is never run, and its control characters are shown", async () => {
  using app = await mounted(true);
  await app.type("\x1b[200~best(A\x07)\r\t:why\r\x1b[201~", /› best\(A␇\)\n· {3}:why\n·$/);
  assert.ok(app.requests.every(({ kind }) => kind !== "run"));
});

Deno.test("keys never wait for the session; Ctrl-C abandons, and Ctrl-D leaves", async () => {
  using app = await mounted(true);
  await app.type("abc\x01x\x05\x17yz\x03", /› yz\^C\n›$/);
  await app.type("best(A)\rmore", /› best\(A\)\n.*working.*\n› more$/);
  await app.type("\x03", /stops$/);
  assert.ok(app.requests.some(({ kind }) => kind === "interrupt"));

  using idle = await mounted(true);
  await idle.type("a\x01\x04", /›$/);
  assert.ok(!idle.controller.screen().finished);
  await idle.type("\x04", /^[^›]*$/);
  assert.ok(idle.controller.screen().finished);
});
