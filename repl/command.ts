/** What the commands have in common: their flags, and how a wrong call is refused. */
import { parseArgs, type ParseArgsOptionsConfig } from "node:util";
import { didYouMean } from "../lib/diagnostics/suggest.ts";

/** A module under `cli/`. */
export interface Command {
  /** Its lines of `--help`. */
  readonly USAGE: string;
  /** Gives the exit status. */
  run(args: readonly string[]): Promise<number>;
}

/** A wrong call, as against bad input. The exit status is 2. */
export class UsageError extends Error {}

type Flags<Options extends ParseArgsOptionsConfig> = ReturnType<
  typeof parseArgs<{ options: Options; allowPositionals: true }>
>["values"];

/** Reads the flags, and the operands that `operands` names. One in square brackets may be left out. */
export function readCall<const Options extends ParseArgsOptionsConfig>(
  args: readonly string[],
  operands: readonly string[],
  options: Options,
): { readonly flags: Flags<Options>; readonly operands: readonly string[] } {
  try {
    const { values, positionals } = parseArgs({ args: [...args], options, allowPositionals: true });
    const [missing, extra] = [operands[positionals.length], positionals[operands.length]];
    if (missing !== undefined && !missing.startsWith("[")) {
      throw new UsageError(`${missing} is missing`);
    }
    if (extra !== undefined) throw new UsageError(`unexpected argument "${extra}"`);
    return { flags: values, operands: positionals };
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    const flag = /^Unknown option '(.+?)'/.exec(error.message)?.[1];
    if (flag === undefined) throw new UsageError(error.message);
    const known = Object.keys(options).map((name) => `--${name}`);
    throw new UsageError(`unknown option ${flag}${didYouMean(flag, known)}`);
  }
}

/** The value of a flag that takes a whole number. */
export function wholeNumber(
  flag: string,
  value: string | undefined,
  least: number = 1,
): number | undefined {
  if (value === undefined) return undefined;
  if (/^-?\d{1,15}$/.test(value) && Number(value) >= least) return Number(value);
  const range = least === -Infinity ? "" : `, ${least} or more`;
  throw new UsageError(`${flag} takes a whole number${range}, not "${value}"`);
}

/** The value of a flag or operand that takes one of a few words. */
export function oneOf<Word extends string>(
  what: string,
  value: string,
  words: readonly Word[],
): Word {
  const word = words.find((one) => one === value);
  if (word !== undefined) return word;
  const hint = didYouMean(value, words) || `; it is one of ${words.join(", ")}`;
  throw new UsageError(`unknown ${what} "${value}"${hint}`);
}
