/** The options of `parse` and `realize`, and their check. */
import type { Dialect } from "../english/words/inflect.ts";
import { DIALECTS } from "../plan/definition.ts";
import { checkWord } from "../diagnostics/suggest.ts";
import { english, type Grammar } from "./grammar.ts";

/** One object may serve both functions: `parse` heeds only `grammar` and `n`. */
export interface Options {
  /** The default is `english()`. */
  readonly grammar?: Grammar;
  /** The most distinct results to give. The default is 1. */
  readonly n?: number;
  /** What to do when there is no complete derivation. The default is `glue`; `none` throws. */
  readonly fallback?: "glue" | "greedy" | "none";
  /** The spelling of English. The default is `american`, where `generate` has `british`. */
  readonly dialect?: Dialect;
  /** Whether to glue as White (2011) does, with no mending or loose matching. */
  readonly exact?: boolean;
  /** The most pairs of edges that one chart may try. The default is 2,000,000. */
  readonly budget?: number;
}

const NAMES: readonly (keyof Options)[] = [
  "grammar",
  "n",
  "fallback",
  "dialect",
  "exact",
  "budget",
];

function checkCount(name: string, count: number | undefined): void {
  if (count === undefined || (Number.isSafeInteger(count) && count >= 1)) return;
  const given = typeof count === "number" ? count : JSON.stringify(count);
  throw new TypeError(`options.${name} takes a whole number, 1 or more, not ${given}`);
}

/** The options with their grammar filled in. A wrong one is a `TypeError`. */
export function checkOptions(options: Options): Options & { readonly grammar: Grammar } {
  for (const name of Object.keys(options)) checkWord("option", name, NAMES);
  const { grammar = english(), n, budget, fallback, dialect } = options;
  if (typeof grammar?.inDialect !== "function") {
    throw new TypeError("options.grammar must come from english() or loadGrammar(text)");
  }
  checkCount("n", n);
  checkCount("budget", budget);
  if (fallback !== undefined) checkWord("fallback", fallback, ["glue", "greedy", "none"]);
  if (dialect !== undefined) checkWord("dialect", dialect, DIALECTS);
  return { ...options, grammar };
}
