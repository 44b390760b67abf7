/** `syndeton learn`: rules from example texts. */
import { inducing } from "../../lib/learn/learn.ts";
import type { Miss } from "../../lib/learn/pairs.ts";
import { printRules } from "../../lib/rules/notation.ts";
import { printFault } from "../../lib/diagnostics/errors.ts";
import { groupBy } from "../../lib/diagnostics/grouping.ts";
import { readCall } from "../command.ts";
import { loadOptions, OPTION_FLAGS } from "../input/options.ts";
import { readPairs } from "../input/pairs.ts";
import { writeAtomically } from "../output/file.ts";
import { outputPath, withProgress } from "../output/progress.ts";
import { print, visible } from "../output/streams.ts";

export const USAGE: string =
  `syndeton learn PAIRS     rules from plans with texts (.jsonl), or rows with a text column
  --out FILE             where to write the rules
  --domain FILE          how facts are worded (default: the built-in restaurants)
  --rules FILE           rules to build on, which "builtin" may name; only new ones are written
  --dialect NAME         british (default) or american`;

const CAUSES: Readonly<Record<Miss["cause"], string>> = {
  invalid: "skipped, as bad input",
  added: "with words that the plan does not have",
  omitted: "with a fact left out",
  unparsed: "skipped, as the grammar has no parse",
  refused: "in need of a rule that could say something false",
  ambiguous: "with an anaphor that could be misread",
  underived: "not derived by the rules that were kept",
};

export async function run(args: readonly string[]): Promise<number> {
  const { domain, rules, dialect } = OPTION_FLAGS;
  const { flags, operands: [path] } = readCall(args, ["PAIRS"], {
    domain,
    rules,
    dialect,
    out: { type: "string" },
  });
  const out = outputPath(flags.out);
  const options = loadOptions(flags);
  const { pairs, places, faults } = await readPairs(path, options.domain);
  const { learned, misses } = withProgress(inducing(pairs, options));
  writeAtomically(out, printRules(learned));
  const all = [
    ...faults.map((fault) => ({ ...fault, cause: "invalid" as const })),
    ...misses.flatMap((miss, at) => miss ? [{ ...miss, ...places[at] }] : []),
  ].sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  for (const miss of all) {
    await print(visible(printFault({ ...miss, message: `${miss.cause}: ${miss.message}` })));
  }
  const total = pairs.length + faults.length;
  await print(`reproduced ${total - all.length} of ${total} pairs`);
  for (const [cause, { length }] of groupBy(all, ({ cause }) => cause)) {
    await print(`  ${length} ${CAUSES[cause]}`);
  }
  await print(visible(`wrote ${learned.length} rule${learned.length === 1 ? "" : "s"} to ${out}`));
  return 0;
}
