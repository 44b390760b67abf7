/** Files and standard input as text. */
import { createReadStream, readFileSync } from "node:fs";
import process from "node:process";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import type { Fault } from "../../lib/diagnostics/errors.ts";

/** A file that cannot be read or written. */
export class FileError extends Error implements Fault {
  readonly file: string;

  constructor(file: string, message: string) {
    super(message);
    this.file = file;
  }
}

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "no such file or folder",
  EISDIR: "this is a folder, not a file",
  EACCES: "permission denied",
  ENOSPC: "the disk is full",
};

/** What messages call a file. */
export function nameOf(path: string): string {
  return path === "-" ? "<stdin>" : path;
}

/** A failure of the file system, in words. */
export function fileError(path: string, error: unknown): FileError {
  const code = error instanceof Error && "code" in error ? String(error.code) : "";
  const message = CAUSES[code] ?? (error instanceof Error ? error.message : String(error));
  return new FileError(nameOf(path), message);
}

function decoding(path: string, start: Uint8Array): (bytes?: Uint8Array, more?: boolean) => string {
  const decoder = new TextDecoder(getBOMEncoding(start) ?? "utf-8", { fatal: true });
  return (bytes, stream) => {
    try {
      return decoder.decode(bytes, { stream });
    } catch {
      throw new FileError(nameOf(path), "this is not UTF-8 text; save it with the encoding UTF-8");
    }
  };
}

/** Gives the text of a file, from the disk or from a copy. */
export type Read = (path: string) => string;

/** A whole file. */
export function readText(path: string): string {
  try {
    const bytes = readFileSync(path === "-" ? 0 : path);
    return decoding(path, bytes)(bytes);
  } catch (error) {
    throw fileError(path, error);
  }
}

/** A file in pieces, so that one of any length takes little memory. */
async function* readPieces(path: string): AsyncGenerator<string> {
  let decode: ReturnType<typeof decoding> | undefined;
  try {
    for await (const bytes of path === "-" ? process.stdin : createReadStream(path)) {
      yield (decode ??= decoding(path, bytes))(bytes, true);
    }
    if (decode) yield decode();
  } catch (error) {
    throw fileError(path, error);
  }
}

/** The lines of a file, without their ends. */
export async function* readLines(path: string): AsyncGenerator<string> {
  let rest = "";
  for await (const piece of readPieces(path)) {
    if (!/[\r\n]/.test(piece)) {
      rest += piece;
      continue;
    }
    // A carriage return at the very end may be half of a pair.
    const lines = (rest + piece).split(/\r\n|\n|\r(?!$)/);
    rest = lines.pop()!;
    yield* lines;
  }
  if (rest !== "") yield* rest.replace(/\r$/, "").split("\r");
}
