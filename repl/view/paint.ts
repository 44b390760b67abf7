/** Styles as a terminal's escape sequences. */
import process from "node:process";
import { visible } from "../output/streams.ts";
import type { Block } from "./block.ts";
import { layOut } from "./layout.ts";
import { type Line, merged, type Style } from "./line.ts";

interface Stream {
  readonly isTTY?: boolean;
  readonly columns?: number;
}

/** Mid-tones of the 256-colour cube: each has a contrast of 3 to 1 with both black and white. */
const FACT_COLOURS: readonly number[] = [32, 166, 64, 163, 30, 136, 98, 168];

const CODES: Readonly<Record<Exclude<Style, number>, string>> = {
  plain: "",
  strong: "1",
  faint: "38;5;244",
  keyword: "38;5;67",
  value: "38;5;64",
  warning: "38;5;166",
  error: "38;5;196",
  selected: "7",
};

export function wantsColour({ isTTY }: Stream): boolean {
  return isTTY === true && !process.env.NO_COLOR && process.env.TERM !== "dumb";
}

export function paint(line: Line, colour: boolean): string {
  return merged(line).map(({ text, style }) => {
    const code = typeof style === "number"
      ? `38;5;${FACT_COLOURS[style % FACT_COLOURS.length]}`
      : CODES[style];
    return colour && code !== "" ? `\x1b[${code}m${visible(text)}\x1b[0m` : visible(text);
  }).join("").trimEnd();
}

/** Blocks as the rows to write to a stream. Only a terminal gets colour, or lines that are broken. */
export function renderBlocks(blocks: readonly Block[], stream: Stream): string[] {
  const width = stream.isTTY && stream.columns ? stream.columns : Infinity;
  return layOut(blocks, width).map((row) => paint(row, wantsColour(stream)));
}
