import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import process from "node:process";
import { fileURLToPath } from "node:url";

function piped(input: string, ...flags: string[]) {
  const main = fileURLToPath(new URL("../main.ts", import.meta.url));
  return spawnSync(process.execPath, ["run", "-q", "-E", "-R", main, ...flags], {
    input,
    encoding: "utf8",
  });
}

Deno.test("piped input runs the same commands, and one bad entry stops no other", () => {
  const { stdout, stderr, status } = piped(
    "infer(\n  decor(A, good),\n\n  service(A, good))\nbst(A)\n:realize\nwin [mood=dcl tense=past]\n  Arg0 we [num=pl]\n\n:why score",
  );
  assert.match(stdout, /^ {2}1 {2}A has good decor and good service\.[^]*We won\.[^]*total\n$/);
  assert.equal(stderr, '› bst(A)\n  ^\n  ✗ unknown fact "bst"; did you mean "best"?\n');
  assert.equal(status, 1);
});

Deno.test(":quit ends the input with status 0, and flags apply", () => {
  const { stdout, status } = piped("oops\n:set dialect\n:quit\nbest(A)\n", "--dialect", "american");
  assert.match(stdout, /^ {2}dialect {2}american .*\n$/);
  assert.equal(status, 0);
});
