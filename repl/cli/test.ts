/** `syndeton test`: a grammar's regression suite, in both directions. */
import { readTestbed } from "../../lib/formats/openccg/testbed.ts";
import type { Node } from "../../lib/lf/form.ts";
import { bestParses, parseSentence } from "../../lib/parse/parse.ts";
import { ORACLE_BEAM } from "../../lib/realize/oracle.ts";
import { realizeForm } from "../../lib/realize/realize.ts";
import { FormError, isSyndetonError } from "../../lib/diagnostics/errors.ts";
import { readCall } from "../command.ts";
import { isXml, type LoadedGrammar, loadGrammar } from "../input/grammar.ts";
import { nameOf, readText } from "../input/text.ts";
import { print, visible } from "../output/streams.ts";

export const USAGE: string = `syndeton test TESTBED    parses and realizes each item of a testbed
  --grammar FILE         a grammar of ours, or an OpenCCG grammar.xml (default: English)
  --json                 one line of JSON for each item`;

interface Case {
  readonly sentence: string;
  readonly grammatical: boolean;
  readonly known: boolean;
  readonly form?: () => Node;
}

/** What went wrong in one direction: "" for nothing, undefined if it was not tried. */
type Verdict = string | undefined;

/** Outside XML, a testbed is one sentence a line, with `*` before an ungrammatical one. */
function casesIn(path: string): Case[] {
  const text = readText(path);
  if (isXml(path, text)) return readTestbed(text, nameOf(path));
  return (text.match(/^[ \t]*[^#\s].*/gm) ?? []).map((line) => ({
    sentence: line.replace(/^\s*\*/, "").trim(),
    grammatical: !/^\s*\*/.test(line),
    known: false,
  }));
}

function judged(test: () => Verdict): Verdict {
  try {
    return test();
  } catch (error) {
    if (!isSyndetonError(error)) throw error;
    return error.line ? `line ${error.line}: ${error.message}` : error.message;
  }
}

/** A sentence with no form of its own may have this many tried. */
const MOST_PARSES = 5;

function comesBack({ grammar, oracle }: LoadedGrammar, form: Node, sentence: string): string {
  const { realizations } = realizeForm(grammar, form, {
    scoring: oracle(sentence),
    n: ORACLE_BEAM,
  });
  const [best] = realizations;
  if (!best) return "the grammar has no word for any of its form";
  if (best.status === "glued") return `glued as "${best.text}": ${best.explanations.join("; ")}`;
  const wanted = sentence.trim().replace(/\s+/g, " ");
  return realizations.some(({ text }) => text === wanted) ? "" : `realized as "${best.text}"`;
}

function check(loaded: LoadedGrammar, { sentence, grammatical, form }: Case): [Verdict, Verdict] {
  let parsed: readonly Node[] = [];
  const parsing = judged(() => {
    if (!grammatical) {
      return parseSentence(loaded.grammar, sentence).next().done ? "" : "it should not parse";
    }
    parsed = bestParses(loaded.grammar, sentence, form ? 1 : MOST_PARSES).map((one) => one.form);
    return "";
  });
  const realizing = judged(() => {
    const forms = grammatical && form ? [form()] : parsed;
    const verdicts = forms.map((one) => comesBack(loaded, one, sentence));
    return verdicts.includes("") ? "" : verdicts[0];
  });
  return [parsing, realizing];
}

export async function run(args: readonly string[]): Promise<number> {
  const { flags, operands: [path] } = readCall(args, ["TESTBED"], {
    grammar: { type: "string" },
    json: { type: "boolean", default: false },
  });
  const loaded = await loadGrammar(flags.grammar);
  const cases = casesIn(path);
  if (cases.length === 0) throw new FormError({ message: "it has no items", file: nameOf(path) });
  const counts = { passed: 0, failed: 0, known: 0 };
  if (!flags.json) await print("parse  realize  sentence");
  for (const item of cases) {
    const verdicts = check(loaded, item);
    const faults = verdicts.filter((verdict) => !!verdict);
    const result = faults.length === 0 ? "passed" : item.known ? "known" : "failed";
    counts[result]++;
    const failure = item.known ? "known" : "FAIL";
    const [parse, realize] = verdicts.map((one) => one === undefined ? "-" : one ? failure : "ok");
    const { sentence, grammatical } = item;
    if (flags.json) {
      await print(JSON.stringify({ sentence, grammatical, result, parse, realize, faults }));
      continue;
    }
    await print(parse.padEnd(7) + realize.padEnd(9) + (grammatical ? "" : "*") + visible(sentence));
    for (const fault of faults) await print(" ".repeat(18) + visible(fault!));
  }
  const { passed, failed, known } = counts;
  if (!flags.json) await print(`${passed} passed, ${failed} failed, ${known} known to fail`);
  return failed > 0 ? 1 : 0;
}
