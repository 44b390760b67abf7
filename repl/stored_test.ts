import { equal, match } from "node:assert/strict";
import { fileURLToPath } from "node:url";

const path = (name) => fileURLToPath(new URL(name, import.meta.url));
const stored = (name) => path(`../testdata/stored/${name}`);

/** What the command prints for some input, which it must take without complaint. */
async function syndeton(args, input) {
  const home = Deno.makeTempDirSync();
  const child = new Deno.Command(Deno.execPath(), {
    args: ["run", "--quiet", "-ERW", path("main.ts"), ...args],
    env: { NO_COLOR: "1", SYNDETON_HOME: home },
    stdin: "piped",
    stdout: "piped",
  }).spawn();
  await new Blob([input]).stream().pipeTo(child.stdin);
  const { code, stdout } = await child.output();
  Deno.removeSync(home, { recursive: true });
  equal(code, 0);
  return new TextDecoder().decode(stdout);
}

const PLAN = "infer(decor(Lupa, decent), service(Lupa, good))";

Deno.test("rules in version 1 of their format still open", async () => {
  const text = await syndeton(["generate", "-", "--rules", stored("learned-1.rules")], PLAN);
  equal(text, "In addition to decent decor, Lupa has good service.\n");
});

Deno.test("a plan ranker in version 1 of its format still opens, in the REPL too", async () => {
  const shown = await syndeton(["--model", stored("plan-model-1.json")], PLAN);
  match(shown, /^ +1 +Lupa has good service, with decent decor\./);
});

Deno.test("a treebank model in version 1 of its format still opens", async () => {
  const trees = path("../testdata/trees/sentences.conllu");
  const [, tree] = Deno.readTextFileSync(trees).split("\n\n");
  const args = ["realize", "-", "--model", stored("tree-model-1.json")];
  equal(await syndeton(args, `${tree}\n\n`), "The kettle whistles.\n");
});

Deno.test("a workspace in version 1 of its format still opens", async () => {
  const shown = await syndeton([], `:open ${stored("workspace-1.json")}\n:set`);
  match(shown, /Uva is cheap and tiny\.[^]*seed +3 /);
});

Deno.test("a workspace in version 2 of its format still opens, and names its table", async () => {
  const shown = await syndeton([], `:open ${stored("workspace-2.json")}`);
  match(shown, /cafes\.csv[^]*Uva is cheap\./);
});
