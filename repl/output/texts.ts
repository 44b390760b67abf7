/** Generates a batch and writes it out. One bad input does not stop the others. */
import { BUILTIN } from "../../lib/pipeline/builtin.ts";
import { type Options, settle } from "../../lib/pipeline/options.ts";
import { EMPTY_TEXT, type Text } from "../../lib/pipeline/text.ts";
import { bestResults } from "../../lib/pipeline/shapes/shapes.ts";
import type { Plan } from "../../lib/plan/plan.ts";
import { isSyndetonError, type SyndetonError } from "../../lib/diagnostics/errors.ts";
import { oneOf, UsageError, wholeNumber } from "../command.ts";
import type { Item } from "../input/batch.ts";
import { formatOf, FORMATS } from "./formats.ts";
import { complain, print, printFailure, showProgress } from "./streams.ts";

export const OUTPUT_FLAGS = {
  n: { type: "string" },
  json: { type: "boolean" },
  format: { type: "string" },
  "max-words": { type: "string" },
} as const;

export interface Output {
  readonly n: number;
  readonly format: (typeof FORMATS)[number];
  readonly maxWords: number | undefined;
}

export function outputOf(
  flags: { n?: string; json?: boolean; format?: string; "max-words"?: string },
): Output {
  const format = oneOf("format", flags.format ?? (flags.json ? "json" : "text"), FORMATS);
  if (flags.json && format !== "json") throw new UsageError("give --json or --format, not both");
  const n = wholeNumber("--n", flags.n) ?? 1;
  if (n > 1 && format !== "json") {
    complain({ message: "only --json shows more than the best text" }, "warning");
  }
  return {
    n: format === "json" ? n : 1,
    format,
    maxWords: wholeNumber("--max-words", flags["max-words"]),
  };
}

/** Gives the exit status. */
export async function printTexts(
  items: AsyncIterable<Item> | Iterable<Item>,
  options: Options,
  { n, format, maxWords }: Output,
): Promise<number> {
  const settings = settle({ ...options, maxWords }, BUILTIN);
  for (const warning of settings.domain.warnings) complain(warning, "warning");
  const write = formatOf(format);
  let [done, last]: [number, SyndetonError | undefined] = [0, undefined];
  for await (const item of items) {
    let [plan, texts]: [Plan | undefined, readonly Text[]] = [undefined, []];
    try {
      plan = item.plan();
      const found = plan ? bestResults(plan, settings, n) : [];
      plan = found[0]?.plan;
      texts = plan ? found.map(({ text }) => text) : [EMPTY_TEXT];
      for (const warning of found[0]?.warnings ?? []) {
        complain({ ...warning.line ? {} : item.locate(), ...warning }, "warning");
      }
      if (texts[0].omitted.length > 0 && texts[0].status !== "complete" && format !== "json") {
        const message = `the text leaves out: ${texts[0].omitted.join(", ")}`;
        complain({ ...item.locate(), message }, "warning");
      }
    } catch (error) {
      if (!isSyndetonError(error)) throw error;
      const { message, file, line, column } = error;
      const place = { ...line === undefined ? item.locate() : { file, line, column } };
      const where = place.line === undefined ? ` (input ${done + 1})` : "";
      // A fault of the header is every row's, and a person needs to hear of it once.
      if (error !== last || format === "json") {
        await printFailure({ ...place, message: message + where }, format === "json");
      }
      last = error;
    }
    for (const line of write({ item, plan, texts })) await print(line);
    if (++done % 50 === 0) showProgress(`${done} texts`);
  }
  showProgress();
  for (const line of write(undefined)) await print(line);
  return last ? 1 : 0;
}
