/** Files written whole or not at all, and never over a user's work. */
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { isSyndetonError } from "../../lib/diagnostics/errors.ts";
import { isObject } from "../../lib/diagnostics/objects.ts";
import { printRules, readRules } from "../../lib/rules/notation.ts";
import type { Rule } from "../../lib/rules/rule.ts";
import { UsageError } from "../command.ts";
import { FileError, fileError } from "../input/text.ts";

/** Says why a file with some text in it may not be replaced, if it may not. */
export type Guard = (text: string) => string | undefined;

/** It follows a symbolic link, and keeps a file's owner and permissions. */
export function writeAtomically(path: string, text: string): void {
  try {
    // The library's own write would not notice a disk that fills part of the way through.
    writeFileAtomic.sync(path, "", { tmpfileCreated: (draft) => writeFileSync(draft, text) });
  } catch (error) {
    throw fileError(path, error);
  }
}

/** Whether two paths lead to one file, through any links. */
export function isSameFile(a: string, b: string): boolean {
  const [x, y] = [a, b].map((path) => statSync(path, { bigint: true, throwIfNoEntry: false }));
  return !!x && !!y && x.dev === y.dev && x.ino === y.ino;
}

/** Throws unless a path is free, or holds nothing, or holds what its guard lets go. */
export function checkReplaceable(path: string, guard: Guard): void {
  let problem: string | undefined;
  try {
    const found = statSync(path, { throwIfNoEntry: false });
    if (found?.isDirectory()) problem = "this is a folder, not a file";
    else if (found && !found.isFile()) problem = "this is not an ordinary file";
    else if (found) {
      const text = readFileSync(path, "utf8");
      problem = text.trim() === "" ? undefined : guard(text);
    }
  } catch (error) {
    throw fileError(path, error);
  }
  if (problem) throw new FileError(path, problem);
}

/** Lets go only a JSON file of one of our formats. `what` is its name for people. */
export function ofFormat(format: string, what: string): Guard {
  return (text) => {
    try {
      const json: unknown = JSON.parse(text);
      if (isObject(json) && json.format === format) return undefined;
    } catch {
      // What is not JSON is not of the format.
    }
    return `this file is not ${what}, and would be lost; give another name`;
  };
}

/** The rules in a text that stands just as Syndeton wrote it; undefined for any other text. */
export function uneditedRules(text: string): readonly Rule[] | undefined {
  try {
    const rules = readRules(text);
    return printRules(rules) === text.replaceAll("\r\n", "\n") ? rules : undefined;
  } catch (error) {
    if (isSyndetonError(error)) return undefined;
    throw error;
  }
}

/** The value of `--out`, checked before any work is spent on it. `inputs` are the files to be read. */
export function outputPath(
  path: string | undefined,
  inputs: readonly (string | undefined)[],
  guard: Guard,
): string {
  if (!path) throw new UsageError("--out FILE is missing");
  try {
    statSync(dirname(path));
  } catch (error) {
    throw fileError(path, error);
  }
  checkReplaceable(
    path,
    (text) =>
      inputs.some((input) => input !== undefined && isSameFile(input, path))
        ? "this file is one of the inputs, and would be lost; give another name"
        : guard(text),
  );
  return path;
}
