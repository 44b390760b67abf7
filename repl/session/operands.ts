/** The words of a command's argument, each with its place, and the checks on them. */
import { didYouMean } from "../../lib/diagnostics/suggest.ts";
import { Refusal } from "./session.ts";

export interface Operand {
  readonly text: string;
  readonly offset: number;
}

/** Refuses any past the `most` that the command takes. */
export function operandsOf(argument: string, most: number = Infinity): Operand[] {
  const operands = [...argument.matchAll(/[^\s,]+/g)]
    .map(({ 0: text, index }) => ({ text, offset: index }));
  const extra = operands.at(most);
  if (extra) throw new Refusal(`unexpected "${extra.text}"`, extra.offset);
  return operands;
}

export function required(argument: string, what: string): string {
  if (argument.trim() === "") throw new Refusal(`expected ${what}`, argument.length);
  return argument.trim();
}

export function numberOf({ text, offset }: Operand): number {
  if (/^0*[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new Refusal(`expected a whole number, 1 or more, not "${text}"`, offset);
}

/** One of some words, or the start of just one. */
export function choiceOf<Word extends string>(
  what: string,
  { text, offset }: Operand,
  words: readonly Word[],
): Word {
  const [word, rival] = words.filter((one) => one.startsWith(text));
  const exact = words.find((one) => one === text);
  if (exact ?? (word && !rival)) return exact ?? word;
  const hint = didYouMean(text, words) || `; it is one of ${words.join(", ")}`;
  throw new Refusal(`unknown ${what} "${text}"${hint}`, offset);
}

/** An argument without any `--force` at its end, and whether it had one. */
export function withoutForce(argument: string): [string, boolean] {
  const rest = argument.replace(/(^|\s)--force\s*$/, "");
  return [rest, rest !== argument];
}
