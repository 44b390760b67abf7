/** Files and standard input as text. */
import { Buffer, isAscii, isUtf8 } from "node:buffer";
import { createReadStream, readFileSync } from "node:fs";
import process from "node:process";
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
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

/** The encodings that the detector chooses among. It names the last ones only to have them refused. */
const ENCODINGS = [
  "utf-8",
  "windows-1252",
  "windows-1251",
  "cp932",
  "gb18030",
  "cp949",
];

/** A few accents say little, so another encoding must be this many times likelier than Windows-1252. */
const ODDS = 7;

type Decode = (bytes?: Uint8Array, more?: boolean) => string;

function unreadable(path: string): FileError {
  return new FileError(nameOf(path), "this is not UTF-8 text; save it with the encoding UTF-8");
}

function decoding(path: string, encoding: string): Decode {
  const decoder = new TextDecoder(encoding, { fatal: true });
  return (bytes, stream) => {
    try {
      return decoder.decode(bytes, { stream });
    } catch {
      throw unreadable(path);
    }
  };
}

/** The encoding of some bytes. The detector is large, so it is loaded only if it is needed. */
async function encodingOf(path: string, bytes: Buffer): Promise<string> {
  if (isUtf8(bytes)) return "utf-8";
  if (bytes.subarray(0, 4).toString() === "PK\x03\x04") {
    throw new FileError(nameOf(path), "this is not text; for an Excel workbook, add --from xlsx");
  }
  const { detectAll } = await import("jschardet");
  const guesses = detectAll(bytes, { detectEncodings: ENCODINGS, minimumThreshold: 0 });
  const western = guesses.find(({ encoding }) => encoding?.toLowerCase() === "windows-1252");
  if (western && western.confidence * ODDS >= guesses[0].confidence) return "windows-1252";
  throw unreadable(path);
}

/** Gives the text of a file, from the disk or from a copy. */
export type Read = (path: string) => string;

/** A whole file. */
export function readText(path: string): string {
  try {
    const bytes = readFileSync(path === "-" ? 0 : path);
    return decoding(path, getBOMEncoding(bytes) ?? "utf-8")(bytes);
  } catch (error) {
    throw fileError(path, error);
  }
}

/** A file in pieces, so that one of any length takes little memory. */
async function* readPieces(path: string): AsyncGenerator<string> {
  let decode: Decode | undefined;
  // What is not ASCII waits until it has whole characters, which tell its encoding.
  let [held, first]: [Buffer, boolean] = [Buffer.alloc(0), true];
  try {
    for await (const bytes of path === "-" ? process.stdin : createReadStream(path)) {
      const marked = first && getBOMEncoding(bytes);
      if (marked) decode = decoding(path, marked);
      first = false;
      if (decode) yield decode(bytes, true);
      else if (held.length === 0 && isAscii(bytes)) yield bytes.toString();
      else {
        held = Buffer.concat([held, bytes]);
        const whole = held.subarray(0, held.findLastIndex((byte) => byte < 0x80) + 1);
        if (isAscii(whole)) continue;
        decode = decoding(path, await encodingOf(path, whole));
        yield decode(held, true);
      }
    }
    yield decode ? decode() : decoding(path, await encodingOf(path, held))(held);
  } catch (error) {
    throw fileError(path, error);
  }
}

/** The lines of a file, without their ends, some at a time. */
export async function* readStretches(path: string): AsyncGenerator<string[]> {
  let rest = "";
  for await (const piece of readPieces(path)) {
    if (!/[\r\n]/.test(piece)) {
      rest += piece;
      continue;
    }
    // A carriage return at the very end may be half of a pair.
    const lines = (rest + piece).split(/\r\n|\n|\r(?!$)/);
    rest = lines.pop()!;
    yield lines;
  }
  if (rest !== "") yield rest.replace(/\r$/, "").split("\r");
}

export async function* readLines(path: string): AsyncGenerator<string> {
  for await (const lines of readStretches(path)) yield* lines;
}
