/** `syndeton learn`: rules from example texts. */
import { inducing } from "../../lib/learn/learn.ts";
import type { Miss } from "../../lib/learn/pairs.ts";
import { printRule, printRules } from "../../lib/rules/notation.ts";
import { printFault } from "../../lib/diagnostics/errors.ts";
import { groupBy } from "../../lib/diagnostics/grouping.ts";
import { readCall } from "../command.ts";
import { BATCH_FLAGS, batchOptionsOf, loadOptions, OPTION_FLAGS } from "../input/options.ts";
import { readPairs } from "../input/pairs.ts";
import { readText } from "../input/text.ts";
import {
  type Guard,
  isSameFile,
  outputPath,
  uneditedRules,
  writeAtomically,
} from "../output/file.ts";
import { withProgress } from "../output/progress.ts";
import { print, visible } from "../output/streams.ts";

export const USAGE: string =
  `syndeton learn PAIRS     rules from plans with texts (.jsonl), or rows with a text column
  --out FILE             where to write the rules; a file that --rules names too is added to
  --domain FILE          how facts are worded (default: the built-in restaurants)
  --rules FILE           rules to build on, which "builtin" may name; only new ones are written
  --from, --sheet        as for generate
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

/** What an earlier run wrote can be learned again, but what a person wrote or edited cannot. */
const onlyLearned: Guard = (text) =>
  uneditedRules(text)?.every(({ support }) => support !== undefined)
    ? undefined
    : "this file is not as learn wrote it, and would be lost; " +
      "give another name or, to add to its rules, name it with --rules too";

export async function run(args: readonly string[]): Promise<number> {
  const { domain, rules, dialect } = OPTION_FLAGS;
  const { flags, operands: [path] } = readCall(args, ["PAIRS"], {
    domain,
    rules,
    dialect,
    ...BATCH_FLAGS,
    out: { type: "string" },
  });
  const isBuiltOn = (file: string): boolean => !!flags.rules?.some((one) => isSameFile(one, file));
  const guard: Guard = (text) => isBuiltOn(flags.out!) ? undefined : onlyLearned(text);
  const out = outputPath(flags.out, [path, flags.domain], guard);
  const options = loadOptions(flags);
  const { pairs, places, faults } = await readPairs(path, options.domain, batchOptionsOf(flags));
  const { learned, misses } = withProgress(inducing(pairs, options));
  const adding = isBuiltOn(out);
  const parts = adding ? [readText(out).trimEnd(), ...learned.map((one) => printRule(one))] : [];
  writeAtomically(out, adding ? `${parts.join("\n\n")}\n` : printRules(learned));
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
  const count = `${learned.length} rule${learned.length === 1 ? "" : "s"}`;
  await print(visible(`${adding ? "added" : "wrote"} ${count} to ${out}`));
  return 0;
}
