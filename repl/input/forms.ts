/** The logical forms of a file, one at a time. */
import type { Node } from "../../lib/lf/form.ts";
import { readForm } from "../../lib/lf/notation.ts";
import type { Place } from "../../lib/source/errors.ts";
import { isXml } from "./grammar.ts";
import { nameOf, readLines, readText } from "./text.ts";

export interface FormInput {
  /** Put off, so that a fault in one form stops no other. */
  read(): Node;
  place(): Place;
  /** The sentence that it should give, or "". */
  readonly sentence: string;
}

async function* testbedForms(text: string, file: string): AsyncGenerator<FormInput> {
  const { readTestbed } = await import("../../lib/formats/openccg/testbed.ts");
  for (const { form, sentence, element } of readTestbed(text, file)) {
    if (form) yield { read: form, place: () => element.place, sentence };
  }
}

/** Forms in our notation are parted by blank lines. Standard input is XML if it begins as XML. */
export async function* formsIn(path: string): AsyncGenerator<FormInput> {
  const file = nameOf(path);
  if (isXml(path)) return yield* testbedForms(readText(path), file);
  let block: string[] = [];
  let [line, xml] = [0, undefined as boolean | undefined];
  function* finish(): Generator<FormInput> {
    const [text, place] = [block.join("\n"), { file, line: line - block.length + 1 }];
    block = [];
    if (!/^\s*[^#\s]/m.test(text)) return;
    yield { read: () => readForm(text, place), place: () => place, sentence: "" };
  }
  for await (const text of readLines(path)) {
    const blank = text.trim() === "";
    if (!blank) xml ??= path === "-" && text.trimStart().startsWith("<");
    if (blank && !xml) yield* finish();
    else block.push(text);
    line++;
  }
  yield* xml ? testbedForms(block.join("\n"), file) : finish();
}
