/** `syndeton realize`: logical forms to sentences. */
import { bestRealizations } from "../../lib/realize/best.ts";
import { ORACLE_BEAM } from "../../lib/realize/oracle.ts";
import type { RealizeOptions } from "../../lib/realize/realize.ts";
import { FormError, isSyndetonError } from "../../lib/diagnostics/errors.ts";
import { oneOf, readCall, UsageError, wholeNumber } from "../command.ts";
import { formsIn, type Realizer } from "../input/forms.ts";
import { loadGrammar } from "../input/grammar.ts";
import { complain, print, printFailure, visible } from "../output/streams.ts";

export const USAGE: string =
  `syndeton realize FILE    logical forms (.lf, OpenCCG .xml, or .conllu trees) to sentences
  --grammar FILE         a grammar of ours, or an OpenCCG grammar.xml (default: English)
  --model FILE           rank by a model that train made from a treebank
  --dialect NAME         the spelling of English: american (default) or british
  --n N                  the most distinct sentences that --json gives for each form
  --fallback KIND        with no complete derivation: glue (default), greedy or none
  --exact                glue only words whose whole meaning matches, as White (2011) does
  --oracle               rank by n-gram precision against each item's own string or words
  --budget N             the most pairs of edges to try for one form
  --json                 one line of JSON for each form`;

async function loadRealizer(
  tree: boolean,
  flags: { readonly grammar?: string; readonly model?: string; readonly dialect: string },
): Promise<Realizer> {
  if (flags.grammar !== undefined && (tree || flags.model !== undefined)) {
    throw new UsageError("trees and models are for the English grammar; leave out --grammar");
  }
  if (tree) return (await import("../input/treebank.ts")).treeRealizer(flags.model);
  const dialect = oneOf("dialect", flags.dialect, ["american", "british"] as const);
  const { grammar, scoring, oracle } = await loadGrammar(flags.grammar, undefined, dialect);
  const model = flags.model && (await import("../input/style.ts")).loadModel(flags.model);
  return { grammar, options: { scoring: model ? model.scoring ?? scoring : scoring }, oracle };
}

export async function run(args: readonly string[]): Promise<number> {
  const { flags, operands: [path] } = readCall(args, ["FILE"], {
    grammar: { type: "string" },
    dialect: { type: "string", default: "american" },
    model: { type: "string" },
    n: { type: "string" },
    fallback: { type: "string", default: "glue" },
    exact: { type: "boolean", default: false },
    oracle: { type: "boolean", default: false },
    budget: { type: "string" },
    json: { type: "boolean", default: false },
  });
  const budget = wholeNumber("--budget", flags.budget);
  const asked: RealizeOptions = {
    n: wholeNumber("--n", flags.n),
    fallback: oneOf("fallback", flags.fallback, ["glue", "greedy", "none"] as const),
    relax: flags.exact ? false : undefined,
    ...budget && { budget },
  };
  const realizers = new Map<boolean, Realizer>();
  if (flags.grammar !== undefined) realizers.set(false, await loadRealizer(false, flags));
  let status = 0;
  for await (const { tree = false, read, place, sentence } of formsIn(path)) {
    if (!realizers.has(tree)) realizers.set(tree, await loadRealizer(tree, flags));
    const { grammar, options, oracle } = realizers.get(tree)!;
    try {
      if (flags.oracle && sentence() === "") {
        const message = "--oracle needs a testbed item with a string, or a tree with its forms";
        throw new FormError({ message });
      }
      const ranking = flags.oracle &&
        { beam: options.beam ?? ORACLE_BEAM, scoring: oracle(sentence()) };
      const found = bestRealizations(grammar, read(), { ...options, ...asked, ...ranking });
      if (flags.json) {
        const texts = found.map(({ text, status, omitted, score, explanations }) => (
          { text, status, omitted, score, rules: [], explanations }
        ));
        await print(JSON.stringify({ texts }));
        continue;
      }
      const [{ text, omitted, explanations }] = found;
      const notes = explanations.map((reason) => `glued: ${reason}`);
      if (omitted.length > 0) notes.push(`omitted: ${omitted.join(", ")}`);
      for (const message of notes) complain({ ...place(), message }, "warning");
      await print(visible(text));
    } catch (error) {
      if (!isSyndetonError(error)) throw error;
      const { message, line, column } = error;
      await printFailure({ ...place(), ...line ? { line, column } : {}, message }, flags.json);
      status = 1;
    }
  }
  return status;
}
