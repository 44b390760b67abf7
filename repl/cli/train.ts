/** `syndeton train`: a ranker from example texts, or from a treebank. */
import { training } from "../../lib/learn/ranker/train.ts";
import { readCall, UsageError } from "../command.ts";
import { BATCH_FLAGS, batchOptionsOf, loadOptions, OPTION_FLAGS } from "../input/options.ts";
import { readPairs } from "../input/pairs.ts";
import { ofFormat, outputPath, writeAtomically } from "../output/file.ts";
import { withProgress } from "../output/progress.ts";
import { complain, print, visible } from "../output/streams.ts";

export const USAGE: string =
  `syndeton train FILE      a ranker from pairs, as learn takes them, or from a .conllu treebank
  --out FILE             where to write the model, which --model then takes
  --domain FILE          how facts are worded (default: the built-in restaurants)
  --rules FILE           the rules that it will rank the texts of (default: builtin); may repeat
  --from, --sheet        as for generate
  --dialect NAME         british (default) or american`;

export async function run(args: readonly string[]): Promise<number> {
  const { domain, rules, dialect } = OPTION_FLAGS;
  const { flags: { out: given, ...flags }, operands: [path] } = readCall(args, ["FILE"], {
    domain,
    rules,
    dialect,
    ...BATCH_FLAGS,
    out: { type: "string" },
  });
  const out = outputPath(
    given,
    [path, flags.domain, ...flags.rules ?? []],
    ofFormat("syndeton-model", "a model"),
  );
  if (/\.conllu?(\.gz)?$/i.test(path)) {
    const [flag] = Object.keys(flags);
    if (flag) throw new UsageError(`--${flag} is for pairs, not for a treebank`);
    await (await import("./train_treebank.ts")).trainTreebank(path, out);
    return 0;
  }
  const options = loadOptions(flags);
  const { pairs, places, faults } = await readPairs(path, options.domain, batchOptionsOf(flags));
  const { model, skipped } = withProgress(training(pairs, options));
  writeAtomically(out, JSON.stringify(model) + "\n");
  const bad = [...faults, ...[...skipped].map(([at, message]) => ({ message, ...places[at] }))];
  for (const fault of bad) complain({ ...fault, message: `skipped: ${fault.message}` }, "warning");
  const total = pairs.length + faults.length;
  await print(visible(`wrote ${out}, trained on ${total - bad.length} of ${total} pairs`));
  return 0;
}
