/** Generates a batch and writes it out. One bad input does not stop the others. */
import { BUILTIN } from "../../lib/pipeline/builtin.ts";
import { type Options, settle } from "../../lib/pipeline/options.ts";
import { EMPTY_TEXT } from "../../lib/pipeline/text.ts";
import type { SyndetonError } from "../../lib/diagnostics/errors.ts";
import { oneOf, UsageError, wholeNumber } from "../command.ts";
import type { Item } from "../input/batch.ts";
import { formatOf, FORMATS } from "./formats.ts";
import type { Recipe } from "./pool.ts";
import { outcomesOf } from "./results.ts";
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

/** Gives the exit status. With the `sources` of its options, a large batch is shared among the cores. */
export async function printTexts(
  items: AsyncIterable<Item> | Iterable<Item>,
  options: Options,
  { n, format, maxWords }: Output,
  sources?: Pick<Recipe, "flags" | "files">,
): Promise<number> {
  const settings = settle({ ...options, maxWords }, BUILTIN);
  for (const warning of settings.domain.warnings) complain(warning, "warning");
  const write = formatOf(format);
  let [done, last]: [number, SyndetonError | undefined] = [0, undefined];
  const outcomes = outcomesOf(items, settings, n, sources && { ...sources, maxWords, n });
  for await (const { item, plan, results = [], error } of outcomes) {
    const texts = error ? [] : plan ? results.map(({ text }) => text) : [EMPTY_TEXT];
    if (!error) {
      for (const warning of results[0]?.warnings ?? []) {
        complain({ ...warning.line ? {} : item.locate(), ...warning }, "warning");
      }
      if (texts[0].omitted.length > 0 && texts[0].status !== "complete" && format !== "json") {
        const message = `the text leaves out: ${texts[0].omitted.join(", ")}`;
        complain({ ...item.locate(), message }, "warning");
      }
    } else {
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
