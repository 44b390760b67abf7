// The package, from a tarball and from a git URL, in empty projects outside the checkout.
import { equal, match, ok } from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import process from "node:process";
import manifest from "../../package.json" with { type: "json" };

const [OLDEST_NODE] = /[\d.]+/.exec(manifest.engines.node);
/** Not the release that we develop with, so that a copy of our own would be a second one. */
const USERS_EFFECT = "effect@4.2.2";
const PLAN = "infer(decor(Aromi, good), service(Aromi, good))";
const TEXT = "Aromi has good decor and good service.\n";
const PROGRAM = `
import { say } from "syndeton";
import { parse, realize } from "syndeton/ccg";
import { loadCompiled, say as sayCompiled } from "syndeton/edge";
import domain from "./domain.json" with { type: "json" };
const [{ text }] = realize(parse(say("${PLAN}"))[0].form);
if (text === sayCompiled("${PLAN}", loadCompiled(domain))) console.log(text);
`;
const TYPED = `
import { defineDomain, type Options, say } from "syndeton";
import { english, type Form, readForm, realize } from "syndeton/ccg";
import type { Compiled } from "syndeton/edge";
export const domain = defineDomain({ facts: { "won(a)": "{a} won." } });
const options: Options | Compiled = { domain };
export const text: string = say(domain.facts.won("Leeds"), options);
const form: Form = readForm("win");
export const status: "complete" | "glued" = realize(form, { grammar: english() })[0].status;
// @ts-expect-error: won takes one argument
domain.facts.won("Leeds", "Hull");
// @ts-expect-error: a number is no plan
say(1);
`;

/** The manual's examples that mix our values with the user's Effect. */
const EXAMPLES = [...readFileSync("docs/module.md", "utf8").matchAll(/^```ts\n([^]*?)^```/gm)]
  .map(([, code]) => code).filter((code) => code.includes('from "effect/'));

function runner(cwd, variables) {
  const env = { ...process.env, ...variables };
  return (command, args, input) => {
    try {
      return execFileSync(command, args, { cwd, env, input, encoding: "utf8", stdio: "pipe" });
    } catch (error) {
      // The type checker and the test runner report on standard output.
      throw new Error(`${error.message}\n${error.stdout}`);
    }
  };
}

function checkInstalled(project, install, copy, variables) {
  mkdirSync(project);
  const run = runner(project, variables);
  const write = (name, text) => writeFileSync(join(project, name), text);
  write("package.json", '{ "type": "module" }');
  run("npm", ["install", ...install]);
  equal(run("npm", ["ls", "--parseable", "effect"]).trim().split("\n").length, 1);
  const bin = "node_modules/.bin/syndeton";
  run(bin, ["compile", "restaurants", "--out", "domain.json"]);
  write("program.js", PROGRAM);
  write("typed.ts", TYPED);
  equal(run("node", ["program.js"]), TEXT);
  equal(run(process.execPath, ["run", "program.js"]), TEXT);
  equal(run(bin, ["generate", "-"], PLAN), TEXT);
  equal(run(process.execPath, ["run", "-ER", "npm:syndeton", "generate", "-"], PLAN), TEXT);
  match(run(bin, [], PLAN), /Aromi has good decor and good service\./);
  ok(EXAMPLES.length > 0);
  EXAMPLES.forEach((code, at) => write(`example${at}.ts`, code));
  run("node", [
    join(copy, "node_modules/typescript/bin/tsc"),
    ..."--noEmit --declaration --strict --skipLibCheck --module nodenext --types node".split(" "),
    ...["--typeRoots", join(copy, "node_modules/@types")],
    ...["typed.ts", ...EXAMPLES.map((_, at) => `example${at}.ts`)],
  ]);
  run(process.execPath, ["check", "typed.ts"]);
  const notices = readFileSync(join(project, "node_modules/syndeton/dist/THIRD-PARTY.txt"), "utf8");
  for (const name of ["ink", "yoga-layout", "big.js", "hucre", "write-file-atomic"]) {
    const notice = notices.split(/^-{80}\n\n/m).find((one) => one.startsWith(`${name} `));
    match(notice, /Copyright[^]*Permission/, name);
  }
}

Deno.test("the package installs and works, in Node and in Deno", async (test) => {
  const folder = mkdtempSync(join(tmpdir(), "syndeton-"));
  const copy = join(folder, "source");
  try {
    for (const file of runner(".")("git", ["ls-files"]).trim().split("\n")) {
      cpSync(file, join(copy, file));
    }
    const run = runner(copy);
    run("git", ["init"]);
    run("git", ["add", "."]);
    run("git", ["-c", "user.name=CI", "-c", "user.email=ci@example.com", "commit", "-m", "Copy"]);
    run("npm", ["install", "--ignore-scripts"]);
    const tarball = join(copy, run("npm", ["pack"]).trim().split("\n").at(-1));
    const node = join(folder, "node");
    run("micromamba", ["create", "-y", "-p", node, "-c", "conda-forge", `nodejs=${OLDEST_NODE}`]);
    const oldest = { PATH: join(node, "bin") + delimiter + process.env.PATH };
    await test.step("from a tarball, on the oldest Node, beside the user's Effect", () => {
      equal(runner(folder, oldest)("node", ["--version"]), `v${OLDEST_NODE}\n`);
      checkInstalled(join(folder, "a"), ["--engine-strict", USERS_EFFECT, tarball], copy, oldest);
    });
    await test.step("its REPL in a terminal, on the oldest Node", () => {
      const SYNDETON_COMMAND = `'${node}/bin/node' '${folder}/a/node_modules/.bin/syndeton'`;
      const args = ["test", "--allow-all", "--no-check", ".ci/system/terminal_check.ts"];
      runner(".", { SYNDETON_COMMAND })(process.execPath, args);
    });
    await test.step("from git", () =>
      checkInstalled(join(folder, "b"), [`git+file://${copy}`], copy));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
});
