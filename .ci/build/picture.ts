/** Draws docs/repl.svg: drives the real REPL in tmux, and turns its screen into SVG. */
import { writeAtomically } from "../../repl/output/file.ts";
import { SYNDETON, Terminal } from "../system/terminal.ts";

const COLUMNS = 100;
const [CELL_WIDTH, CELL_HEIGHT, BORDER] = [8.4, 19, 16];
const [PAPER, INK] = ["#16181d", "#e4e4e4"];

interface Pen {
  colour: string;
  bold: boolean;
}

/** A colour of the terminal's cube, or of the greys that follow it. */
function colourOf(index: number): string {
  const cube = [36, 6, 1].map((unit) => Math.floor((index - 16) / unit) % 6);
  const levels = cube.map((step) => index >= 232 ? 8 + 10 * (index - 232) : step && 55 + 40 * step);
  return `#${levels.map((level) => level.toString(16).padStart(2, "0")).join("")}`;
}

function restyle(pen: Pen, codes: string): void {
  for (const [code, index] of codes.matchAll(/38;5;(\d+)|\d+/g)) {
    if (index) pen.colour = colourOf(Number(index));
    if (code === "0" || code === "39") pen.colour = INK;
    if (code === "0" || code === "1" || code === "22") pen.bold = code === "1";
  }
}

/** Each character is placed in its cell, and rules are lines, so that any font keeps the columns. */
function drawRow(row: string, number: number, pen: Pen): string {
  const y = BORDER + (number + 0.75) * CELL_HEIGHT;
  const xOf = (column: number): string => (BORDER + column * CELL_WIDTH).toFixed(1);
  let column = 0;
  return row.split("\x1b").flatMap((piece, at) => {
    const [, codes = "", text] = (at > 0 && /^\[([\d;]*)m(.*)/.exec(piece)) || ["", "", piece];
    restyle(pen, codes);
    const start = column;
    column += text.length;
    return [...text.matchAll(/─+|[^─ ]+/g)].map(({ 0: run, index }) => {
      const from = start + index;
      if (run[0] === "─") {
        return `<path d="M${xOf(from)} ${y - 5}H${
          xOf(from + run.length)
        }" stroke="${pen.colour}"/>`;
      }
      const escaped = run.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
      const xs = Array.from(run, (_, cell) => xOf(from + cell)).join(" ");
      const weight = pen.bold ? ' font-weight="bold"' : "";
      return `<text x="${xs}" y="${y}" fill="${pen.colour}"${weight}>${escaped}</text>`;
    });
  }).join("");
}

function svgOf(screen: string, cursor: readonly number[]): string {
  const rows = screen.split("\n");
  const pen = { colour: INK, bold: false };
  const [width, height] = [
    COLUMNS * CELL_WIDTH + 2 * BORDER,
    rows.length * CELL_HEIGHT + 2 * BORDER,
  ];
  const [x, y] = [BORDER + cursor[0] * CELL_WIDTH, BORDER + cursor[1] * CELL_HEIGHT];
  return [
    "<!-- deno-fmt-ignore-file -->",
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`,
    `  font-family="ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace" font-size="14">`,
    "<title>The Syndeton REPL: a plan, its texts, a derivation, and a preview of the next plan</title>",
    `<rect width="${width}" height="${height}" rx="8" fill="${PAPER}"/>`,
    ...rows.map((row, at) => drawRow(row, at, pen)).filter(Boolean),
    `<rect x="${x.toFixed(1)}" y="${y + 1}" width="2" height="${CELL_HEIGHT - 2}" fill="${INK}"/>`,
    "</svg>\n",
  ].join("\n");
}

using terminal = new Terminal(COLUMNS, 60);
terminal.enter(`clear; ${SYNDETON}`);
await terminal.until(/\n›$/);
terminal.enter(":set n 3");
await terminal.until(/result shows\n\n›$/);
terminal.press("C-l");
await terminal.until(/^›$/);
terminal.type("infer(decor(Aromi, superb), service(Aromi, good))");
await terminal.until(/→ .*service/);
terminal.press("Enter");
await terminal.until(/explains\n\n›$/);
terminal.enter(":why derivation");
await terminal.until(/sent\n\n›$/);
terminal.type("contrast(infer(cuisine(Aromi, Thai), food(Aromi, superb)), food(Cotto, mediocre");
await terminal.until(/→ [^]*mediocre/);
const cursor = ["cursor_x", "cursor_y"].map((format) => Number(terminal.ask(format)));
writeAtomically("docs/repl.svg", svgOf(terminal.screen(true), cursor));
