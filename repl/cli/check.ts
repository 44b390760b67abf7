/** `syndeton check`: how each wording and formula of a domain was understood. */
import { printForm } from "../../lib/lf/notation.ts";
import { reviewsOf } from "../../lib/check/review.ts";
import { SHOWN, typeOf, type Working, workingsOf } from "../../lib/check/formulas.ts";
import type { Domain } from "../../lib/lexicalize/wording.ts";
import type { Computed } from "../../lib/plan/formula.ts";
import { type BatchOptions, itemsIn } from "../input/batch.ts";
import { BATCH_FLAGS, batchOptionsOf } from "../input/options.ts";
import { readCall } from "../command.ts";
import { loadDomain } from "../input/domain.ts";
import { complain, flush, print, visible } from "../output/streams.ts";

export const USAGE: string = `syndeton check DOMAIN [TABLE]
                         shows how each wording was understood, and says it with sample values;
                         and each formula's type, with its first values on a table
  --group-by, --from and --sheet as for generate
  --strict               exit with status 1 if there is a warning`;

function block(label: string, lines: readonly string[]): string[] {
  return lines.map((line, at) => `  ${(at === 0 ? label : "").padEnd(9)}${line}`);
}

/** The workings on the first few rows or groups of a table. */
async function workingsOn(path: string, domain: Domain, options: BatchOptions): Promise<Working[]> {
  const workings: Working[] = [];
  let count = 0;
  for await (const item of itemsIn(path, domain, { ...options, reporting: true })) {
    if (item.fault) throw item.fault;
    workings.push(...workingsOf(domain, item, true));
    if (++count === SHOWN) break;
  }
  return workings;
}

function valuesOf(computed: Computed, workings: readonly Working[]): string[] {
  const own = workings.filter((one) => one.computed === computed);
  return own.length === 0 ? ["(not used there)"] : own.slice(0, SHOWN).map(({ value }) => value);
}

export async function run(args: readonly string[]): Promise<number> {
  const { flags, operands: [path, table] } = readCall(args, ["DOMAIN", "[TABLE]"], {
    ...BATCH_FLAGS,
    "group-by": { type: "string" },
    strict: { type: "boolean" },
  });
  const { domain } = loadDomain(path);
  const warnings = [...domain.warnings];
  let count = 0;
  for (const { signature, wording, slots, forms, samples, ...review } of reviewsOf(domain)) {
    const lines = [
      signature,
      ...block("wording", wording.split("\n")),
      ...block("slots", slots.length > 0 ? [slots.join(", ")] : []),
      ...block("form", forms.flatMap((form) => printForm(form).trimEnd().split("\n"))),
      ...block("sample", samples),
    ];
    await print(`${lines.map(visible).join("\n")}\n`);
    warnings.push(...review.warnings);
    count++;
  }
  const options = { ...batchOptionsOf(flags), groupBy: flags["group-by"] };
  const workings = table === undefined ? undefined : await workingsOn(table, domain, options);
  for (const computed of domain.computed.values()) {
    const lines = [
      computed.name,
      ...block("formula", computed.text.split("\n")),
      ...block("type", [typeOf(domain, computed)]),
      ...workings ? block("values", valuesOf(computed, workings)) : [],
    ];
    await print(`${lines.map(visible).join("\n")}\n`);
  }
  await flush();
  warnings.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  for (const warning of warnings) complain(warning, "warning");
  const counted = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? "" : "s"}`;
  await print(`${counted(count, "wording")}, ${counted(warnings.length, "warning")}`);
  return flags.strict && warnings.length > 0 ? 1 : 0;
}
