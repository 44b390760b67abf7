/** The real program in a real terminal: a tmux server of its own, with a home folder of its own. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";

const MAIN = fileURLToPath(new URL("../../repl/main.ts", import.meta.url));
/** In milliseconds. Only a failure waits this long. */
const PATIENCE = 30_000;

/** The shell command that starts the REPL: `$SYNDETON_COMMAND`, or else the sources under Deno. */
export const SYNDETON: string = process.env.SYNDETON_COMMAND ??
  `'${process.execPath}' run --quiet --allow-env --allow-read --allow-write '${MAIN}'`;

export class Terminal {
  /** The shell's working folder. */
  readonly folder: string = mkdtempSync(join(tmpdir(), "syndeton-"));

  constructor(columns: number, rows: number) {
    const shell = "env -u NO_COLOR PS1='$ ' SYNDETON_HOME=home sh";
    this.#tmux("new-session", "-d", "-x", `${columns}`, "-y", `${rows}`, "-c", this.folder, shell);
    this.#tmux("set-option", "status", "off");
    this.resize(columns, rows);
  }

  /** Presses keys, by tmux's names for them. */
  press(...keys: readonly string[]): void {
    this.#tmux("send-keys", ...keys);
  }

  type(text: string): void {
    this.#tmux("send-keys", "-l", "--", text);
  }

  enter(text: string): void {
    this.type(`${text}\r`);
  }

  paste(text: string): void {
    this.#tmux("set-buffer", "--", text);
    this.#tmux("paste-buffer", "-p");
  }

  resize(columns: number, rows: number): void {
    this.#tmux("resize-window", "-x", `${columns}`, "-y", `${rows}`);
  }

  /** What is in sight, and with `colours` its escape sequences too. */
  screen(colours: boolean = false): string {
    return this.#tmux("capture-pane", "-p", ...colours ? ["-e"] : []).trimEnd();
  }

  /** The value of one of tmux's formats, such as `cursor_x`. */
  ask(format: string): string {
    return this.#tmux("display-message", "-p", `#{${format}}`).trim();
  }

  /** Waits for the screen to match, and gives it. */
  async until(pattern: RegExp): Promise<string> {
    for (const start = Date.now(); Date.now() - start < PATIENCE; await setTimeout(40)) {
      const screen = this.screen();
      if (pattern.test(screen)) return screen;
    }
    throw new Error(`the screen never matched ${pattern}:\n${this.screen()}`);
  }

  [Symbol.dispose](): void {
    this.#tmux("kill-server");
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }

  #tmux(...args: readonly string[]): string {
    const server = ["-u", "-f", "/dev/null", "-S", join(this.folder, ".tmux")];
    const env = { ...process.env, LC_ALL: "C.UTF-8" };
    return execFileSync("tmux", [...server, ...args], { encoding: "utf8", env });
  }
}
