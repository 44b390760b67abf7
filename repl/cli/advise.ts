/** `syndeton recommend` and `syndeton compare`: one text about all the rows of a table. */
import { comparison, NO_CLAIM, recommendation } from "../../lib/records/advice.ts";
import { printPlan } from "../../lib/plan/notation.ts";
import { DomainError, RecordError } from "../../lib/diagnostics/errors.ts";
import { groupBy } from "../../lib/diagnostics/grouping.ts";
import { type Command, readCall, UsageError } from "../command.ts";
import { type Item, itemsIn } from "../input/batch.ts";
import { BATCH_FLAGS, batchOptionsOf, loadOptions, OPTION_FLAGS } from "../input/options.ts";
import { print, visible } from "../output/streams.ts";
import { OUTPUT_FLAGS, outputOf, printTexts } from "../output/texts.ts";
import { columnOf, groupKey } from "../../lib/records/groups.ts";

const FLAGS = `
  --group-by COLUMN      one text for each set of rows that share a value
  --plan                 print the plan, and not its text
  and the other flags of generate`;

async function run(args: readonly string[], advise: typeof comparison): Promise<number> {
  const { flags, operands: [path] } = readCall(args, ["FILE"], {
    ...OPTION_FLAGS,
    ...OUTPUT_FLAGS,
    ...BATCH_FLAGS,
    "group-by": { type: "string" },
    plan: { type: "boolean" },
  });
  const [output, options, column] = [outputOf(flags), loadOptions(flags), flags["group-by"]];
  if (flags.plan && output.format !== "text") throw new UsageError("--plan takes no --format");
  if (advise === recommendation && !options.domain.claim) {
    throw new DomainError({ message: NO_CLAIM, file: flags.domain });
  }
  const batch = { ...batchOptionsOf(flags), columns: column === undefined ? [] : [column] };
  const rows: Item[] = [];
  for await (const row of itemsIn(path, options.domain, batch)) rows.push(row);
  const valueOf = ({ fields, columns }: Item): string =>
    column !== undefined && columns ? columnOf(fields, column, columns) : "";
  const items = [...groupBy(rows, (row) => groupKey(valueOf(row))).values()].map((group): Item => ({
    locate: group[0].locate,
    fields: column === undefined ? undefined : { [column]: valueOf(group[0]) },
    plan: () => {
      // Advice that passed over a bad row might be false of it.
      const bad = group.find(({ fields }) => !fields);
      if (bad) {
        throw bad.fault ??
          new RecordError({ message: "expected a row of data, not a plan", ...bad.locate() });
      }
      const table = { places: group.map(({ locate }) => locate), columns: group[0].columns };
      return advise(options.domain, group.map(({ fields }) => fields), table);
    },
  }));
  if (!flags.plan) return printTexts(items, options, output);
  for (const plan of items.flatMap((item) => item.plan() ?? [])) {
    await print(printPlan(plan, "").split("\n").map(visible).join("\n"));
  }
  return 0;
}

export const recommend: Command = {
  USAGE: `syndeton recommend FILE  recommends the best row of a table, and says why${FLAGS}`,
  run: (args) => run(args, recommendation),
};

export const compare: Command = {
  USAGE: `syndeton compare FILE    contrasts the rows of a table on their ordered values${FLAGS}`,
  run: (args) => run(args, comparison),
};
