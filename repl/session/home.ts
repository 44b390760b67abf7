/** Where history and named workspaces are kept, and the names of files for completion. */
import { mkdirSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import process from "node:process";
import { fileError } from "../input/text.ts";
import { writeAtomically } from "../output/file.ts";

function userFolder(): string {
  return process.env.HOME ?? process.env.USERPROFILE ?? ".";
}

export function homeFolder(): string {
  const { SYNDETON_HOME, XDG_STATE_HOME } = process.env;
  return SYNDETON_HOME || join(XDG_STATE_HOME || join(userFolder(), ".local", "state"), "syndeton");
}

/** A path as a shell would take it: without quotes, and with `~` for the user's folder. */
export function pathOf(typed: string): string {
  return typed.trim().replace(/^(["'])(.*)\1$/, "$2").replace(/^~(?=\/|$)/, userFolder);
}

/** The names in a folder, those of folders with a slash. One that cannot be read has none. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(pathOf(folder) || ".", { withFileTypes: true })
      .map((entry) => entry.name + (entry.isDirectory() ? "/" : "")).sort();
  } catch {
    return [];
  }
}

/** A bare name is kept in the home folder. Anything with a slash or `.json` is a path. */
export function workspacePath(home: string, name: string): string {
  return /[/\\]|\.json$/i.test(name) ? name : join(home, "workspaces", `${name}.json`);
}

export function workspaceNames(home: string): string[] {
  return namesIn(join(home, "workspaces")).flatMap((name) => /^(.+)\.json$/.exec(name)?.[1] ?? []);
}

/** Writes a file atomically, and makes its folder if need be. */
export function keep(path: string, json: unknown): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
  } catch (error) {
    throw fileError(dirname(path), error);
  }
  writeAtomically(path, JSON.stringify(json, undefined, 2) + "\n");
}
