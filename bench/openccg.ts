/** The folder of OpenCCG's sample grammars, with what OpenCCG makes of them. */
import { join } from "node:path";
import { readTestbed, type TestItem } from "../lib/formats/openccg/testbed.ts";
import { type LoadedGrammar, loadGrammar } from "../repl/input/grammar.ts";
import { readText } from "../repl/input/text.ts";

export const GRAMMARS = ["tiny", "mini-english", "worldcup", "routes", "flights", "comic"] as const;

interface Fallback {
  readonly output: string;
  readonly score: number;
  readonly nbest: readonly string[];
  readonly opts: readonly (readonly number[])[];
}

/** One line of results. The folder's README says what each field holds. */
export interface Recorded {
  readonly id: string;
  readonly grammar?: string;
  readonly parses: number;
  readonly complete: boolean;
  readonly realizations: readonly string[];
  readonly count: number;
  readonly sha256: string;
  readonly orderDependent?: Readonly<Record<"missedInSomeOrders" | "extraInSomeOrders", string[]>>;
  readonly msPacked5: number;
  readonly eps: readonly string[];
  readonly chunks?: readonly (readonly number[])[];
  readonly glue: Fallback;
  readonly greedy: Fallback;
}

export interface Sample extends TestItem, LoadedGrammar {
  readonly recorded: Recorded;
}

/** The items of a grammar's testbed, or of one of the sets that draw on several grammars. */
export async function readSamples(folder: string, name: string): Promise<Sample[]> {
  const [forms, results] = GRAMMARS.some((one) => one === name)
    ? [join(name, "testbed.xml"), join(name, "expected.jsonl")]
    : [`${name}.xml`, `${name}.jsonl`];
  const lines = readText(join(folder, results)).trim().split("\n");
  const grammars = new Map<string, LoadedGrammar>();
  const samples: Sample[] = [];
  for (const [at, item] of readTestbed(readText(join(folder, forms)), forms).entries()) {
    const recorded: Recorded = JSON.parse(lines[at]);
    const path = join(folder, recorded.grammar ?? name, "grammar.xml");
    if (!grammars.has(path)) grammars.set(path, await loadGrammar(path));
    samples.push({ ...item, ...grammars.get(path)!, recorded });
  }
  return samples;
}
