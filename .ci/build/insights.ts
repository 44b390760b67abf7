/** Compiles the domain `insights`, so that `syndeton/describe` needs no parser. */
import { writeFileSync } from "node:fs";
import { INSIGHTS } from "../../lib/english/tables/insights.ts";
import { compileDomain } from "../../lib/lexicalize/compile.ts";
import { printCompiled } from "../../lib/store/compiled.ts";

const domain = compileDomain(INSIGHTS);
if (domain.warnings.length > 0) {
  throw new Error(domain.warnings.map(({ message }) => message).join("\n"));
}
writeFileSync(
  "lib/describe/insights_data.ts",
  "/** The domain `insights`, compiled. Made by `deno task build:insights`. */\n" +
    "// deno-fmt-ignore\n" +
    `export const COMPILED: string = ${JSON.stringify(printCompiled(domain))};\n`,
);
