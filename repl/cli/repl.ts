/** `syndeton` with no command: the REPL. Ink and the session load side by side. */
import process from "node:process";
import manifest from "../../package.json" with { type: "json" };
import { BUILTIN_DOMAINS } from "../input/domain.ts";
import { oneOf, readCall, UsageError } from "../command.ts";
import { homeFolder } from "../session/home.ts";
import type { Start } from "../session/server.ts";
import { nameOfSource, NEW_WORKSPACE, sourceOf, type Workspace } from "../session/workspace.ts";

export const USAGE: string =
  `syndeton                 the REPL; it also reads its entries from a pipe
  --domain, --rules, --model, --seed and --dialect as for generate; --grammar as for parse`;

function workspaceOf(args: readonly string[]): Workspace {
  const { flags } = readCall(args, [], {
    domain: { type: "string" },
    rules: { type: "string", multiple: true },
    grammar: { type: "string" },
    model: { type: "string" },
    seed: { type: "string" },
    dialect: { type: "string" },
  });
  const { domain, rules, grammar, model, seed, dialect } = flags;
  if ([domain, grammar, model, ...rules ?? []].includes("-")) {
    throw new UsageError("the REPL reads its entries from standard input, so no file can be -");
  }
  return {
    ...NEW_WORKSPACE,
    domain: domain && sourceOf(domain, ...BUILTIN_DOMAINS),
    rules: rules?.map((path) => sourceOf(path, "builtin")),
    grammar: grammar && sourceOf(grammar),
    model: model && sourceOf(model),
    preferences: {
      ...NEW_WORKSPACE.preferences,
      seed,
      dialect: dialect === undefined
        ? undefined
        : oneOf("dialect", dialect, ["british", "american"] as const),
    },
  };
}

async function runOnTerminal(start: Start): Promise<number> {
  const { SessionThread } = await import("../session/thread.ts");
  const thread = new SessionThread(start);
  try {
    // React's development build is three times as slow to load.
    Object.assign(process.env, { NODE_ENV: "production" });
    const [{ converse }, { Controller }, { EXAMPLE, exampleOf, viewWelcome }, { renderBlocks }] =
      await Promise.all([
        import("../ink/terminal.tsx"),
        import("../editor/controller.ts"),
        import("../view/help.ts"),
        import("../view/paint.ts"),
      ]);
    const { domain = "restaurants", rules, grammar, model } = start.workspace;
    const builtin = domain === "restaurants";
    // Only a file can fail to load, so with none there is no need to wait.
    const opening = builtin && !rules && !grammar && !model ? undefined : await thread.opened;
    if (opening?.ending.kind === "failed") {
      process.stderr.write(
        renderBlocks(opening.ending.failure.blocks, process.stderr).join("\n") + "\n",
      );
      return 1;
    }
    const example = builtin || !opening ? EXAMPLE : exampleOf(opening.vocabulary);
    const welcome = viewWelcome(manifest.version, nameOfSource(domain), example);
    await converse(new Controller(thread, start.home, welcome, example));
    return 0;
  } finally {
    await thread.close();
  }
}

export async function run(args: readonly string[]): Promise<number> {
  const start = { home: homeFolder(), workspace: workspaceOf(args) };
  if (process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== "dumb") {
    return runOnTerminal(start);
  }
  return (await import("../session/piped.ts")).runPiped(start);
}
