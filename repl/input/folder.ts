/** The folder that `draft` writes: a domain, and perhaps its rules and model. */
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { FileError, type Read } from "./text.ts";

export const FOLDER_FILES = {
  domain: "domain.yaml",
  rules: "style.rules",
  model: "model.json",
} as const;

export interface Folder {
  readonly domain: string;
  readonly rules: string | undefined;
  readonly model: string | undefined;
}

/** A workspace may have a copy of a file that is no longer on the disk. */
function isThere(path: string, read: Read): boolean {
  try {
    return read(path) !== undefined;
  } catch (error) {
    if (error instanceof FileError && !existsSync(path)) return false;
    throw error;
  }
}

/** The paths of the files that a folder has; undefined if `path` is no folder. */
export function folderAt(path: string, read: Read): Folder | undefined {
  const found = existsSync(path);
  if (path === "-" || (found ? !statSync(path).isDirectory() : isThere(path, read))) {
    return undefined;
  }
  const [domain, rules, model] = Object.values(FOLDER_FILES).map((name) => join(path, name))
    .map((file) => isThere(file, read) ? file : undefined);
  if (domain !== undefined) return { domain, rules, model };
  if (!found) return undefined;
  throw new FileError(path, `this folder has no ${FOLDER_FILES.domain}`);
}
