/** The commands of `syndeton`. Each is loaded only when it is called. */
import process from "node:process";
import { isSyndetonError } from "../lib/diagnostics/errors.ts";
import { type Command, oneOf, UsageError } from "./command.ts";
import { FileError } from "./input/text.ts";
import { complain, flush, print } from "./output/streams.ts";
import manifest from "../package.json" with { type: "json" };

const COMMANDS: Readonly<Record<string, () => Promise<Command>>> = {
  // Keep one command a line.
  repl: () => import("./cli/repl.ts"),
  generate: () => import("./cli/generate.ts"),
  describe: () => import("./cli/describe.ts"),
  recommend: async () => (await import("./cli/advise.ts")).recommend,
  compare: async () => (await import("./cli/advise.ts")).compare,
  check: () => import("./cli/check.ts"),
  compile: () => import("./cli/compile.ts"),
  draft: () => import("./cli/draft.ts"),
  learn: () => import("./cli/learn.ts"),
  train: () => import("./cli/train.ts"),
  inflect: () => import("./cli/inflect.ts"),
  realize: () => import("./cli/realize.ts"),
  parse: () => import("./cli/parse.ts"),
  test: () => import("./cli/test.ts"),
};

async function help(): Promise<string> {
  const commands = await Promise.all(Object.values(COMMANDS).map((load) => load()));
  return [
    "Syndeton turns facts into fluent English. A FILE of - is standard input.",
    ...commands.map(({ USAGE }) => USAGE),
  ].join("\n\n");
}

async function dispatch(args: readonly string[]): Promise<number> {
  const asksHelp = (arg: string): boolean => arg === "--help" || arg === "-h";
  if (args[0] === "help" || asksHelp(args[0])) return await print(await help()), 0;
  if (args[0] === "--version") return await print(manifest.version), 0;
  const [name, ...rest] = args.length === 0 || args[0].startsWith("-") ? ["repl", ...args] : args;
  let command: Command | undefined;
  try {
    command = await COMMANDS[oneOf("command", name, Object.keys(COMMANDS))]();
    return rest.some(asksHelp) ? (await print(command.USAGE), 0) : await command.run(rest);
  } catch (error) {
    if (error instanceof UsageError) {
      complain({ message: `syndeton: ${error.message}` });
      process.stderr.write(`${command?.USAGE ?? "Try syndeton --help."}\n`);
      return 2;
    }
    if (!isSyndetonError(error) && !(error instanceof FileError)) throw error;
    complain(error);
    return 1;
  }
}

/** Runs one call, and gives its exit status once all its output is written. */
export async function main(args: readonly string[]): Promise<number> {
  const status = await dispatch(args);
  await flush();
  return status;
}
