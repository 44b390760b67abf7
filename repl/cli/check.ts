/** `syndeton check`: how each wording of a domain was understood. */
import { printForm } from "../../lib/lf/notation.ts";
import { reviewsOf } from "../../lib/check/review.ts";
import { readCall } from "../command.ts";
import { loadDomain } from "../input/domain.ts";
import { complain, flush, print, visible } from "../output/streams.ts";

export const USAGE: string =
  `syndeton check DOMAIN    shows how each wording was understood, and says it with sample values
  --strict               exit with status 1 if there is a warning`;

export async function run(args: readonly string[]): Promise<number> {
  const { flags, operands: [path] } = readCall(args, ["DOMAIN"], { strict: { type: "boolean" } });
  const { domain } = loadDomain(path);
  const warnings = [...domain.warnings];
  let count = 0;
  for (const { signature, wording, slots, forms, samples, ...review } of reviewsOf(domain)) {
    const block = (label: string, lines: readonly string[]): string[] =>
      lines.map((line, at) => `  ${(at === 0 ? label : "").padEnd(9)}${line}`);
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
  await flush();
  warnings.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  for (const warning of warnings) complain(warning, "warning");
  const counted = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? "" : "s"}`;
  await print(`${counted(count, "wording")}, ${counted(warnings.length, "warning")}`);
  return flags.strict && warnings.length > 0 ? 1 : 0;
}
