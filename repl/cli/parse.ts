/** `syndeton parse`: sentences to logical forms. */
import { printDerivation } from "../../lib/ccg/derivation.ts";
import { printForm } from "../../lib/lf/notation.ts";
import { bestParses } from "../../lib/parse/parse.ts";
import { isSyndetonError } from "../../lib/diagnostics/errors.ts";
import { readCall, wholeNumber } from "../command.ts";
import { loadGrammar } from "../input/grammar.ts";
import { nameOf, readLines } from "../input/text.ts";
import { print, printFailure, visible } from "../output/streams.ts";

export const USAGE: string = `syndeton parse FILE      one sentence a line to logical forms
  --grammar FILE         a grammar of ours, or an OpenCCG grammar.xml (default: English)
  --n N                  the most distinct forms to give for each sentence
  --derivation           draw each derivation, as comment lines above its form
  --json                 one line of JSON for each sentence`;

export async function run(args: readonly string[]): Promise<number> {
  const { flags, operands: [path] } = readCall(args, ["FILE"], {
    grammar: { type: "string" },
    n: { type: "string" },
    derivation: { type: "boolean", default: false },
    json: { type: "boolean", default: false },
  });
  const n = wholeNumber("--n", flags.n) ?? 1;
  const { grammar } = await loadGrammar(flags.grammar);
  let [status, line, printed] = [0, 0, 0];
  for await (const sentence of readLines(path)) {
    line++;
    if (sentence.trim() === "") continue;
    try {
      const parses = bestParses(grammar, sentence, n).map(({ form, derivation }) => (
        { lf: printForm(form), derivation: printDerivation(derivation) }
      ));
      if (flags.json) await print(JSON.stringify({ parses }));
      for (const { lf, derivation } of flags.json ? [] : parses) {
        const drawing = flags.derivation ? derivation.replace(/^/gm, "# ") + "\n" : "";
        await print((printed++ > 0 ? "\n" : "") + (drawing + lf).replace(/[^\n]+/g, visible));
      }
    } catch (error) {
      if (!isSyndetonError(error)) throw error;
      await printFailure({ message: error.message, file: nameOf(path), line }, flags.json);
      status = 1;
    }
  }
  return status;
}
