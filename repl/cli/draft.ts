/** `syndeton draft`: a domain, rules and a ranker from examples. */
import { DIALECTS } from "../../lib/plan/definition.ts";
import { oneOf, readCall, UsageError } from "../command.ts";
import { draftInto } from "../drafting.ts";
import { BATCH_FLAGS, batchOptionsOf, OPTION_FLAGS } from "../input/options.ts";
import { withProgress } from "../output/progress.ts";
import { complain, print, visible } from "../output/streams.ts";

export const USAGE: string =
  `syndeton draft FILE      a domain from a table or plans; with their texts, rules and a ranker too
  --out FOLDER           where to write them, which --domain then takes
  --domain BASE          a domain or folder to start from; only what it lacks is added
  --force                write into a folder that is not empty
  --from, --sheet        as for generate
  --dialect NAME         british or american (default: as the texts write their dates)`;

export async function run(args: readonly string[]): Promise<number> {
  const { flags, operands: [path] } = readCall(args, ["FILE"], {
    domain: OPTION_FLAGS.domain,
    dialect: OPTION_FLAGS.dialect,
    ...BATCH_FLAGS,
    out: { type: "string" },
    force: { type: "boolean" },
  });
  const { out, domain: base, force } = flags;
  if (!out) throw new UsageError("--out FOLDER is missing");
  const dialect = flags.dialect === undefined
    ? undefined
    : oneOf("dialect", flags.dialect, DIALECTS);
  const call = { path, out, base, force, dialect, batch: batchOptionsOf(flags) };
  const { passed, summary } = await draftInto(call, withProgress);
  for (const fault of passed) {
    complain({ ...fault, message: `passed over: ${fault.message}` }, "warning");
  }
  for (const line of summary) await print(visible(line));
  return 0;
}
