/** `syndeton describe`: what a table shows, with no domain to write. */
import { basename } from "node:path";
import process from "node:process";
import { chartsOf } from "../../lib/describe/charts.ts";
import type { Charted } from "../../lib/describe/description.ts";
import { isSyndetonError } from "../../lib/diagnostics/errors.ts";
import { printPlan } from "../../lib/plan/notation.ts";
import { oneOf, readCall, UsageError } from "../command.ts";
import { describeFile } from "../input/described.ts";
import { INSIGHTS_DOMAIN } from "../input/domain.ts";
import { BATCH_FLAGS, batchOptionsOf, loadOptions, OPTION_FLAGS } from "../input/options.ts";
import { nameOf } from "../input/text.ts";
import { formatOf } from "../output/formats.ts";
import { sparklinesOf } from "../output/sparkline.ts";
import { print, printFailure, visible, warn } from "../output/streams.ts";
import { type Output, OUTPUT_FLAGS, outputOf } from "../output/texts.ts";

export const USAGE: string = `syndeton describe TABLE  what a table shows, in a few sentences
  --measure COLUMN       a column to tell of; may repeat
  --time COLUMN          the column that gives the time
  --by COLUMN            the column of categories
  --aggregate KIND       sum or mean: how several rows make one value
  --max-words N          the longest text (default: 100)
  --domain FILE          wordings in place of those of the built-in domain insights
  --plan                 print the guesses and the plan, and not the text
  --format KIND          as for generate; json adds the claims, and html is a page with charts
  and the other flags of generate, but for --group-by`;

async function linesOf(description: Charted, { format }: Output, path: string): Promise<string[]> {
  const { texts, claims, plan } = description;
  if (format === "json") return [visible(JSON.stringify({ texts, claims }))];
  if (format === "html") {
    const { pageOf } = await import("../output/page.ts");
    return [pageOf(description, chartsOf(description), basename(nameOf(path)))];
  }
  const write = formatOf(format);
  const item = { locate: () => undefined, plan: () => plan, fields: {} };
  const lines = [...write({ item, plan, texts }), ...write(undefined)];
  const { isTTY, columns } = process.stdout;
  const sparklines = isTTY && format === "text" ? sparklinesOf(chartsOf(description), columns) : [];
  return [...lines, ...sparklines.length > 0 ? ["", ...sparklines] : []];
}

export async function run(args: readonly string[]): Promise<number> {
  const { flags, operands: [path] } = readCall(args, ["TABLE"], {
    ...OPTION_FLAGS,
    ...OUTPUT_FLAGS,
    ...BATCH_FLAGS,
    measure: { type: "string", multiple: true },
    time: { type: "string" },
    by: { type: "string" },
    aggregate: { type: "string" },
    plan: { type: "boolean" },
  });
  const [output, { measure, time, by }] = [outputOf(flags), flags];
  if (flags.plan && output.format !== "text") throw new UsageError("--plan takes no --format");
  const aggregate = flags.aggregate === undefined
    ? undefined
    : oneOf("aggregate", flags.aggregate, ["sum", "mean"] as const);
  const options = loadOptions({ ...flags, domain: flags.domain ?? INSIGHTS_DOMAIN });
  options.domain.warnings.forEach(warn);
  const given = {
    ...options,
    measure,
    time,
    by,
    aggregate,
    n: output.n,
    maxWords: output.maxWords,
  };
  try {
    const description = await describeFile(path, batchOptionsOf(flags), given);
    description.warnings.forEach(warn);
    const lines = !flags.plan ? await linesOf(description, output, path) : [
      ...description.guesses.map((guess) => `# ${guess}`),
      ...printPlan(description.plan, "").split("\n"),
    ].map(visible);
    for (const line of lines) await print(line);
    return 0;
  } catch (error) {
    if (!isSyndetonError(error)) throw error;
    await printFailure(error, output.format === "json");
    return 1;
  }
}
