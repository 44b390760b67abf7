/** The examples for a draft: pairs, plans or rows, with or without texts. */
import {
  type Fault,
  isSyndetonError,
  type Place,
  RecordError,
} from "../../lib/diagnostics/errors.ts";
import type { DraftSettings } from "../../lib/draft/draft.ts";
import { compileDomain } from "../../lib/lexicalize/compile.ts";
import type { Domain } from "../../lib/lexicalize/wording.ts";
import { type BatchOptions, itemsIn } from "./batch.ts";
import { checkHeader } from "./table.ts";
import { nameOf } from "./text.ts";

export interface ExampleFile extends Pick<DraftSettings, "table"> {
  readonly examples: readonly unknown[];
  /** Where each example stands. */
  readonly places: readonly Place[];
  /** The inputs that could not be read. */
  readonly faults: readonly Fault[];
}

/** It throws only if the file holds no example at all. */
export async function readExamples(
  path: string,
  base: Domain | undefined,
  options: BatchOptions,
): Promise<ExampleFile> {
  const examples: unknown[] = [];
  const places: Place[] = [];
  const faults: Fault[] = [];
  let table: DraftSettings["table"];
  const domain = base ?? compileDomain({ facts: {} });
  for await (const item of itemsIn(path, domain, { ...options, open: true })) {
    const { file, line } = item.locate() ?? {};
    if (item.table && !table && item.columns) {
      checkHeader(item.table, nameOf(path));
      table = { usual: item.columns.usual };
    }
    try {
      examples.push(item.fields ?? item.plan());
      places.push({ file, line });
    } catch (error) {
      if (!isSyndetonError(error)) throw error;
      faults.push({ message: error.message, file, line });
    }
  }
  if (examples.length > 0) return { examples, places, faults, table };
  throw new RecordError(
    faults[0] ?? { message: "there are no examples in it", file: nameOf(path) },
  );
}
