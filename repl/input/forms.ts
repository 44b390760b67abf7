/** The logical forms of a file, one at a time. */
import type { Grammar } from "../../lib/ccg/grammar.ts";
import type { Node } from "../../lib/lf/form.ts";
import { readForm } from "../../lib/lf/notation.ts";
import type { RealizeOptions } from "../../lib/realize/realize.ts";
import type { Scoring } from "../../lib/realize/sign.ts";
import type { Place } from "../../lib/diagnostics/errors.ts";
import { isXml } from "./grammar.ts";
import { nameOf, readLines, readText } from "./text.ts";

/** A grammar, with the search and the oracle that suit it. */
export interface Realizer {
  readonly grammar: Grammar;
  readonly options: RealizeOptions;
  oracle(reference: string): Scoring;
}

export interface FormInput {
  /** Whether it is a dependency tree. */
  readonly tree?: boolean;
  /** Put off, so that a fault in one form stops no other. */
  read(): Node;
  place(): Place;
  /** The sentence that it should give, or "". */
  sentence(): string;
}

async function* testbedForms(text: string, file: string): AsyncGenerator<FormInput> {
  const { readTestbed } = await import("../../lib/formats/openccg/testbed.ts");
  for (const { form, sentence, element } of readTestbed(text, file)) {
    if (form) yield { read: form, place: () => element.place, sentence: () => sentence };
  }
}

/**
 * Forms in our notation are parted by blank lines, as are the trees of CoNLL-U. Any input is
 * XML if it begins as XML.
 */
export async function* formsIn(path: string): AsyncGenerator<FormInput> {
  const file = nameOf(path);
  if (isXml(path)) return yield* testbedForms(readText(path), file);
  let block: string[] = [];
  let [line, xml] = [0, undefined as boolean | undefined];
  async function* finish(): AsyncGenerator<FormInput> {
    const [lines, text] = [block, block.join("\n")];
    const place = { file, line: line - block.length + 1 };
    block = [];
    if (!/^\s*[^#\s]/m.test(text)) return;
    if (/\.conllu?$/i.test(path) || /^\d+(\t[^\t\n]+){9}$/m.test(text)) {
      yield (await import("./treebank.ts")).treeInput(lines, place);
    } else yield { read: () => readForm(text, place), place: () => place, sentence: () => "" };
  }
  for await (const text of readLines(path)) {
    const blank = text.trim() === "";
    if (!blank) xml ??= isXml(path, text);
    if (blank && !xml) yield* finish();
    else block.push(text);
    line++;
  }
  yield* xml ? testbedForms(block.join("\n"), file) : finish();
}
