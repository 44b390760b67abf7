/** `syndeton inflect KIND`: the forms of words. */
import { inflect, INFLECTIONS } from "../../lib/english/words/inflect.ts";
import { checkLimit } from "../../lib/diagnostics/limits.ts";
import { oneOf, readCall } from "../command.ts";
import { readLines } from "../input/text.ts";
import { print } from "../output/streams.ts";

export const USAGE: string = `syndeton inflect KIND [--dialect american|british]
  Reads one word or phrase a line on standard input, and prints its form. KIND is one of:
  ${INFLECTIONS.slice(0, 5).join(", ")},
  ${INFLECTIONS.slice(5).join(", ")}.
  The default dialect is american, where generate has british.`;

export async function run(args: readonly string[]): Promise<number> {
  const { flags, operands } = readCall(args, ["KIND"], { dialect: { type: "string" } });
  const kind = oneOf("kind", operands[0], INFLECTIONS);
  const dialect = oneOf("dialect", flags.dialect ?? "american", ["american", "british"]);
  let line = 0;
  for await (const phrase of readLines("-")) {
    checkLimit("characters", phrase.length, { file: "<stdin>", line: ++line });
    await print(inflect(kind, phrase.trim(), dialect));
  }
  return 0;
}
