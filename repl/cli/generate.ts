/** `syndeton generate`: plans or rows of data to text. */
import { existsSync, statSync } from "node:fs";
import { readCall } from "../command.ts";
import { itemsIn } from "../input/batch.ts";
import { BATCH_FLAGS, batchOptionsOf, loadOptions, OPTION_FLAGS } from "../input/options.ts";
import { readText } from "../input/text.ts";
import { OUTPUT_FLAGS, outputOf, printTexts } from "../output/texts.ts";

export const USAGE: string =
  `syndeton generate FILE   plans (.plan, .json, .jsonl) or rows (.csv, .tsv, .xlsx, JSON) to text
  --domain FILE          how facts are worded (default: the built-in restaurants)
  --rules FILE           rules in place of the built-in ones, which "builtin" names; may repeat
  --model FILE           a ranker that train has fitted
  --seed SEED            one of the near-best texts, the same for the same seed
  --dialect NAME         british (default) or american
  --group-by COLUMN      one record or report of all the rows that share a value, as {rows}
  --from KIND            plan, json, jsonl, csv, tsv or xlsx, where the file's name does not say
  --sheet NAME           a workbook's sheet (default: the first that has the domain's columns)
  --format KIND          text (default), json, markdown, html or csv
  --max-words N          drop the optional parts of a plan, the last first, to stay within N words
  --json                 the same as --format json
  --n N                  the most distinct texts that --json gives for each input`;

function isFile(path: string): boolean {
  return path !== "-" && existsSync(path) && statSync(path).isFile();
}

export function run(args: readonly string[]): Promise<number> {
  const { flags, operands: [path] } = readCall(args, ["FILE"], {
    ...OPTION_FLAGS,
    ...OUTPUT_FLAGS,
    ...BATCH_FLAGS,
    "group-by": { type: "string" },
  });
  const batch = batchOptionsOf(flags);
  const [output, files] = [outputOf(flags), new Map<string, string>()];
  const options = loadOptions(
    flags,
    (file) => files.get(file) ?? files.set(file, readText(file)).get(file)!,
  );
  const items = itemsIn(path, options.domain, {
    ...batch,
    groupBy: flags["group-by"],
    reporting: true,
  });
  // A caller on standard input may wait for each answer before it writes the next input.
  return printTexts(
    items,
    options,
    output,
    isFile(path) ? { flags: { ...flags }, files } : undefined,
  );
}
