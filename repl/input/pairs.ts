/** Pairs for learning: JSON objects with a `plan` and a `text`, or rows of data with a `text`. */
import type { Pair } from "../../lib/learn/pairs.ts";
import { checkPlan, looksLikePlan } from "../../lib/plan/check.ts";
import { type DomainOf, fold } from "../../lib/plan/domain.ts";
import { readPlan } from "../../lib/plan/notation.ts";
import {
  type Fault,
  isSyndetonError,
  type Place,
  RecordError,
} from "../../lib/diagnostics/errors.ts";
import { type BatchOptions, type Item, itemsIn } from "./batch.ts";
import { nameOf } from "./text.ts";

export interface PairFile {
  readonly pairs: readonly Pair[];
  /** Where each pair stands. */
  readonly places: readonly (Place | undefined)[];
  /** The inputs that are not pairs. */
  readonly faults: readonly Fault[];
}

function pairOf(item: Item): Pair {
  const { fields, fault, locate } = item;
  if (fault) throw fault;
  const field = (name: string): unknown =>
    Object.entries(fields ?? {}).find(([key]) => fold(key) === name)?.[1];
  const [plan, text] = [item.table ? undefined : field("plan"), field("text")];
  if (typeof text !== "string" || text.trim() === "") {
    const message = 'a pair is {"plan": "…", "text": "…"}, or a row of data with a "text"';
    throw new RecordError({ message: `no text: ${message}`, ...locate() });
  }
  if (typeof plan === "string" && /^\s*("|[^\s(]+\s*\()/.test(plan)) {
    return { plan: readPlan(plan, locate()), text };
  }
  return { plan: looksLikePlan(plan) ? checkPlan(plan, () => locate()) : item.plan(), text };
}

/** It throws only if the file holds no pair at all. */
export async function readPairs(
  path: string,
  domain: DomainOf<unknown>,
  options: BatchOptions = {},
): Promise<PairFile> {
  const pairs: Pair[] = [];
  const places: (Place | undefined)[] = [];
  const faults: Fault[] = [];
  for await (const item of itemsIn(path, domain, { ...options, columns: ["text"] })) {
    const { file, line } = item.locate() ?? {};
    try {
      pairs.push(pairOf(item));
      places.push({ file, line });
    } catch (error) {
      if (!isSyndetonError(error)) throw error;
      faults.push({ message: error.message, file, line });
    }
  }
  if (pairs.length > 0) return { pairs, places, faults };
  throw new RecordError(faults[0] ?? { message: "there are no pairs in it", file: nameOf(path) });
}
