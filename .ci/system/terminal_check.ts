/** The REPL as a person meets it, in tmux. */
import assert from "node:assert/strict";
import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SYNDETON, Terminal } from "./terminal.ts";

const PLAN = "infer(decor(Aromi, good), service(Aromi, good))";
/** An empty prompt on the last row. */
const READY = /\n›$/;

async function started(terminal: Terminal, command: string = SYNDETON): Promise<void> {
  await terminal.until(/\$$/);
  terminal.enter(`clear; ${command}; echo "status $?"`);
  await terminal.until(READY);
}

Deno.test("a plan is completed, previewed, run, mended and recalled in a later process", async () => {
  using terminal = new Terminal(60, 30);
  await started(terminal, `CI=true ${SYNDETON}`);
  assert.match(terminal.screen(), /:help/);
  terminal.type("infer(decor(寿司屋, good),");
  await terminal.until(/→ 寿司屋 has good decor\./);
  assert.equal(terminal.ask("cursor_x"), "28");
  terminal.type("\rser\t");
  await terminal.until(/· {3}service\(\n.*\n {2}service\(‹restaurant›, quality\)/);
  terminal.enter("寿\tgood))");
  await terminal.until(/1 {2}寿司屋 has good decor and good service\. {2}\(merge\)[^]*\n›$/);
  assert.match(
    terminal.screen(true),
    /38;5;32mdecor\(.*\n.*38;5;166mservice\([^]*38;5;166mgood service/,
  );

  terminal.enter("servce(Aromi, good)");
  await terminal.until(/› servce\(Aromi, good\)\n {2}\^\n.*did you mean "service"\?$/);
  terminal.press("Right", "Right", "Right", "Right", "i", "Enter");
  await terminal.until(/1 {2}Aromi has good service\.[^]*\n›$/);

  terminal.press("C-d");
  await terminal.until(/status 0\n\$$/);
  assert.equal(terminal.ask("cursor_flag"), "1");
  terminal.enter("stty -a | grep -c -e -icanon");
  await terminal.until(/\n0\n\$$/);

  await started(terminal);
  terminal.press("C-r");
  terminal.type("寿司");
  await terminal.until(/› infer\(decor\(寿司屋, good\),\n.*\n {2}search: 寿司 {2}1 of 1/);
  terminal.press("C-c");
  terminal.enter(":quit");
  await terminal.until(/status 0\n\$$/);
});

Deno.test("a resize lays the screen out anew, and NO_COLOR leaves only text", async () => {
  using terminal = new Terminal(200, 50);
  await started(terminal, `NO_COLOR=1 ${SYNDETON}`);
  terminal.paste(`${PLAN}\n:why derivation`);
  await terminal.until(/· :why derivation/);
  terminal.press("Enter");
  await terminal.until(/Aromi +has +good +decor +and +good +service +\.[^]*\n›$/);
  terminal.type("infer(cuisine(Aromi, Thai), price(Aromi, 30), neighborhood(Aromi, Soho)");
  await terminal.until(/→ .*Soho/);
  terminal.resize(60, 50);
  const screen = await terminal.until(/\[1\] good decor and good service[^]*\n {2}neighborhood/);
  assert.equal(screen.match(/infer\(cuisine/g)?.length, 1);
  assert.equal(terminal.screen(true), screen);
});

Deno.test("a saved domain reloads, and its control characters are only shown", async () => {
  using terminal = new Terminal(80, 30);
  const [path, draft] = ["cafes.yaml", "draft"].map((name) => join(terminal.folder, name));
  writeFileSync(path, 'facts:\n  cheap(place): "{place} is cheap."\n');
  await started(terminal, `${SYNDETON} --domain cafes.yaml`);
  terminal.enter(String.raw`cheap("A\u001b[2JB")`);
  await terminal.until(/A␛\[2JB is cheap\.[^]*\n›$/);
  writeFileSync(draft, 'facts:\n  cheap(place): "{place} costs little."\n');
  renameSync(draft, path);
  await terminal.until(/Reloaded cafes\.yaml\.\n.*A␛\[2JB costs little\./);
});

Deno.test("Ctrl-C stops running work and keeps the session", async () => {
  using terminal = new Terminal(80, 30);
  await started(terminal);
  terminal.enter(":fact cheap(restaurant): {restaurant} is cheap.");
  // Eight facts get the widest search, which finds over ten thousand texts. More get a narrower one.
  terminal.enter(
    "infer(price(A, 1), decor(A, good), service(A, good), cuisine(A, Thai), " +
      "price(B, 2), decor(B, good), service(B, decent), cuisine(B, Thai))",
  );
  terminal.enter(":why 999999");
  await terminal.until(/› :why 999999\n.*working/);
  terminal.press("C-c");
  await terminal.until(/Interrupted\.\n\n›$/);
  terminal.enter("cheap(Cotto)");
  await terminal.until(/1 {2}Cotto is cheap\./);
});

Deno.test("a domain that cannot be loaded ends the program with its fault", async () => {
  using terminal = new Terminal(80, 10);
  terminal.enter(`${SYNDETON} --domain none.yaml; echo "status $?"`);
  await terminal.until(/none\.yaml: no such file or folder\nstatus 1/);
});
