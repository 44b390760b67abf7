// The package, from a tarball and from a git URL, in empty projects outside the checkout.
import { equal, match } from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";

const PLAN = "infer(decor(Aromi, good), service(Aromi, good))";
const TEXT = "Aromi has good decor and good service.\n";
const PROGRAM = `
import { say } from "syndeton";
import { loadCompiled, say as sayCompiled } from "syndeton/edge";
import domain from "./domain.json" with { type: "json" };
const text = say("${PLAN}");
if (text === sayCompiled("${PLAN}", loadCompiled(domain))) console.log(text);
`;
const TYPED = `
import { defineDomain, type Options, say } from "syndeton";
import type { Compiled } from "syndeton/edge";
const options: Options | Compiled = { domain: defineDomain({ facts: { "won(a)": "{a} won." } }) };
export const text: string = say({ fact: "won", args: ["Leeds"] }, options);
// @ts-expect-error: a number is no plan
say(1);
`;

function runner(cwd) {
  return (command, args, input) =>
    execFileSync(command, args, { cwd, input, encoding: "utf8", stdio: "pipe" });
}

function checkInstalled(project, source, tsc) {
  mkdirSync(project);
  const run = runner(project);
  const write = (name, text) => writeFileSync(join(project, name), text);
  write("package.json", '{ "type": "module" }');
  run("npm", ["install", source]);
  const bin = "node_modules/.bin/syndeton";
  run(bin, ["compile", "restaurants", "--out", "domain.json"]);
  write("program.js", PROGRAM);
  write("typed.ts", TYPED);
  equal(run("node", ["program.js"]), TEXT);
  equal(run(process.execPath, ["run", "program.js"]), TEXT);
  equal(run(bin, ["generate", "-"], PLAN), TEXT);
  equal(run(process.execPath, ["run", "-ER", "npm:syndeton", "generate", "-"], PLAN), TEXT);
  match(run(bin, [], PLAN), /Aromi has good decor and good service\./);
  run("node", [tsc, "--noEmit", "--strict", "--skipLibCheck", "--module", "nodenext", "typed.ts"]);
  run(process.execPath, ["check", "typed.ts"]);
  match(
    readFileSync(join(project, "node_modules/syndeton/dist/THIRD-PARTY.txt"), "utf8"),
    /^ink /m,
  );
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
    const tsc = join(copy, "node_modules/typescript/bin/tsc");
    await test.step("from a tarball", () => checkInstalled(join(folder, "a"), tarball, tsc));
    await test.step("from git", () => checkInstalled(join(folder, "b"), `git+file://${copy}`, tsc));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
});
