/** Blocks to rows of one width. */
import { type Block, MARGIN, type Paragraph, type Source } from "./block.ts";
import { drawDerivation } from "./derivation.ts";
import {
  blank,
  cellsOf,
  faint,
  type Line,
  merged,
  padded,
  rowsOf,
  span,
  splitLines,
  widthOf,
  wrapped,
} from "./line.ts";

/** Prose and rules stop here on a wide terminal, since longer lines are hard to follow. */
const MEASURE = 120;
/** The least room in which the last column of a table still reads well. */
const LEAST_COLUMN = 28;
const GUTTER = 2;

function hanging(
  lead: Line,
  body: Line,
  width: number,
  indent: Line = [blank(widthOf(lead))],
): Line[] {
  return wrapped(body, Math.max(8, width - widthOf(lead))).map((
    row,
    at,
  ) => [...at === 0 ? lead : indent, ...row]);
}

function layText(
  { lead, body, aside, indent = [blank(widthOf(lead))] }: Paragraph,
  width: number,
): Line[] {
  const rows = hanging(lead, body, width, indent);
  if (aside.length === 0) return rows;
  const last = [...rows[rows.length - 1], blank(GUTTER), ...aside];
  if (widthOf(last) <= width) return [...rows.slice(0, -1), last];
  return [...rows, ...hanging(indent, aside, width, indent)];
}

function widest(lines: readonly Line[]): number {
  return lines.reduce((most, line) => Math.max(most, widthOf(line)), 0);
}

/** With too little room for its last column, each row puts that on a line of its own. */
function layTable(rows: readonly (readonly Line[])[], width: number): Line[] {
  const widths = (rows[0] ?? []).map((_, at) => widest(rows.map((row) => row[at])));
  return rows.flatMap((row) => {
    const [cells, last] = [row.slice(0, -1), row[row.length - 1]];
    const lead = [MARGIN, ...cells.flatMap((cell, at) => padded(cell, widths[at] + GUTTER))];
    if (width - widthOf(lead) >= Math.min(LEAST_COLUMN, widths[cells.length])) {
      return hanging(lead, last, width);
    }
    return [
      ...hanging([MARGIN], cells.flatMap((cell) => [...cell, blank(GUTTER)]), width),
      ...last.length > 0 ? hanging([blank(6)], last, width) : [],
    ];
  });
}

/** A line of an outline that is too long goes on further in. */
function layOutline(lines: readonly Line[], width: number): Line[] {
  return lines.flatMap((line) => {
    if (widthOf(line) <= width) return [line];
    const cells = cellsOf(line);
    const indent = cells.findIndex(({ text }) => text !== " ");
    const kept = Math.min(indent, width >> 1);
    return wrapped(cells.slice(indent), Math.max(8, width - kept - 4))
      .map((row, at) => [blank(kept + (at > 0 ? 4 : 0)), ...row]);
  });
}

function layPanels(outlines: readonly (readonly Line[])[], width: number): Line[] {
  const shelves: { panels: Line[][]; used: number }[] = [];
  for (const outline of outlines) {
    const rows = layOutline(outline, width - widthOf([MARGIN]));
    const needed = widest(rows) + 2 * GUTTER;
    let shelf = shelves.at(-1);
    if (!shelf || shelf.used + needed > width + GUTTER) {
      shelves.push(shelf = { panels: [], used: 0 });
    }
    shelf.panels.push(rows.map((row) => padded(row, needed)));
    shelf.used += needed;
  }
  return shelves.flatMap(({ panels }, at): Line[] => [
    ...at > 0 ? [[]] : [],
    ...Array.from(
      { length: Math.max(...panels.map((rows) => rows.length)) },
      (_, row) => [MARGIN, ...panels.flatMap((rows) => rows[row] ?? [blank(widthOf(rows[0]))])],
    ),
  ]);
}

/** Source text as rows, and where its caret falls among them: with none, `y` is -1. */
export function laySource(
  { leads: [first, other], text, caret = -1 }: Source,
  width: number,
): { readonly rows: readonly Line[]; readonly x: number; readonly y: number } {
  const indent = widthOf(first);
  const rows: Line[] = [];
  let [x, y, offset] = [0, -1, caret];
  for (const line of splitLines(text)) {
    const length = line.reduce((sum, { text }) => sum + text.length, 0);
    // A space may hang past the edge, and the cursor past that.
    rowsOf(cellsOf(line), Math.max(4, width - indent - 2)).forEach((row, at) => {
      if (offset <= length && offset >= (row[0]?.offset ?? 0)) {
        [x, y] = [indent + widthOf(row.filter((cell) => cell.offset < offset)), rows.length];
      }
      rows.push(merged([...at > 0 ? [blank(indent)] : rows.length > 0 ? other : first, ...row]));
    });
    offset -= length + 1;
  }
  return { rows, x, y };
}

export function caretRow(x: number): Line {
  return [blank(x), span("^", "error")];
}

function layBlock(block: Block, width: number): readonly Line[] {
  const measure = width === Infinity ? width : Math.min(width, MEASURE);
  const bounded = width === Infinity ? MEASURE : width;
  switch (block.kind) {
    case "text":
      return layText(block, width);
    case "table":
      return layTable(block.rows, measure);
    case "panels":
      return layPanels(block.panels, bounded);
    case "derivation":
      return drawDerivation(block.derivation, width - widthOf([MARGIN]))
        .flatMap((row) => hanging([MARGIN], row, width));
    case "source": {
      const { rows, x, y } = laySource(block, width);
      return y < 0 ? rows : rows.toSpliced(y + 1, 0, caretRow(x));
    }
    case "heading": {
      const title = [span(block.title, "strong"), blank(1)];
      const rule = "─".repeat(Math.max(0, Math.min(bounded, MEASURE) - widthOf(title) - 3));
      return [[], ...hanging([MARGIN], [...title, faint(rule)], width)];
    }
  }
}

/** With a `width` of Infinity, as for a pipe, no text is broken. */
export function layOut(blocks: readonly Block[], width: number): Line[] {
  return blocks.flatMap((block) => layBlock(block, width));
}
