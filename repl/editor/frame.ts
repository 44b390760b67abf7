/** The prompt as rows: the coloured text, and under it a hint, a menu, a preview or an error. */
import { CATALOGUE, commandsFor } from "../session/catalogue.ts";
import { callOf, entriesOf } from "../session/entries.ts";
import type { RefusedText, Vocabulary } from "../session/protocol.ts";
import { type Block, MARGIN, type Source } from "../view/block.ts";
import { caretRow, layOut, laySource } from "../view/layout.ts";
import {
  clipped,
  columnsOf,
  faint,
  type Line,
  padded,
  sliced,
  span,
  widthOf,
} from "../view/line.ts";
import { colourOutline, colourWording, scanPlan } from "../view/syntax.ts";
import { hintAt } from "./completion.ts";
import { type Editor, type Mode, recalled, suggestion } from "./editor.ts";

export interface Prompt {
  readonly editor: Editor;
  readonly history: readonly string[];
  readonly vocabulary: Vocabulary;
  readonly preview: readonly Block[];
  /** Why the text was refused, and where in it. */
  readonly fault: { readonly blocks: readonly Block[]; readonly offset: number } | undefined;
}

interface Frame {
  readonly rows: readonly Line[];
  readonly cursor: { readonly x: number; readonly y: number };
}

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

const LEADS: readonly [Line, Line] = [[span("› ", "strong")], [faint("· ")]];
/** How many characters on either side of the cursor are laid out: more than a screen shows. */
const EXCERPT = 4_000;
const MENU_ROWS = 8;
const PREVIEW_ROWS = 4;

function colourEntry(entry: string, { facts }: Vocabulary): Line {
  const call = callOf(entry);
  if (!call) {
    return scanPlan(entry, (fact) => facts.length === 0 || facts.some(({ name }) => name === fact))
      .spans;
  }
  const { name, command, argument, offset } = call;
  const operand = command && CATALOGUE[command].operand;
  const head = span(entry.slice(0, offset), commandsFor(name).length > 0 ? "keyword" : "error");
  if (operand === "form") return [head, ...colourOutline(argument)];
  return [head, ...operand === "wording" ? colourWording(argument) : [span(argument)]];
}

/**
 * What was typed, after its prompt and in its colours. Of a very long text it gives only what lies
 * around `focus`, which becomes the caret.
 */
function viewAround(typed: string, vocabulary: Vocabulary, focus: number): Source {
  const whole = entriesOf(typed).flatMap(({ text }, at) =>
    [span(at > 0 ? "\n" : "")].concat(colourEntry(text, vocabulary))
  );
  // The cut moves in steps, so that rows do not shift with every key.
  const step = Math.max(0, Math.floor(focus / EXCERPT) - 1) * EXCERPT;
  const from = step === 0 ? 0 : step + Math.max(0, typed.slice(step, step + 200).indexOf("\n"));
  const to = focus + EXCERPT;
  const [before, after] = [from > 0 ? "…" : "", to < typed.length ? " …" : ""];
  const text = [faint(before), ...sliced(whole, from, to), faint(after)];
  return { kind: "source", leads: LEADS, text, caret: focus - from + before.length };
}

/** An entry as the transcript keeps it, with any remark of the editor's after it. */
export function viewTyped(typed: string, vocabulary: Vocabulary, remark: string = ""): Block {
  const { leads, text } = viewAround(typed, vocabulary, 0);
  return { kind: "source", leads, text: [...text, faint(remark)] };
}

/** An entry that was refused, with a caret under the fault. */
export function viewRefused({ text, offset }: RefusedText, vocabulary: Vocabulary): Block {
  return viewAround(text, vocabulary, offset);
}

/** Candidates run down the columns. A long menu shows the page that holds the selected one. */
function menuRows({ offer: { candidates }, at }: Mode & { kind: "menu" }, size: Size): Line[] {
  const labels = candidates.reduce((most, { label }) => Math.max(most, columnsOf(label)), 0);
  const cells = candidates.map(({ label, note }, index): Line => [
    span(index === at ? "▸" : " "),
    ...padded([span(label, index === at ? "selected" : "plain")], labels),
    faint(note && `  ${note}`),
  ]);
  const room = size.columns - 2;
  const width = Math.min(room, cells.reduce((most, cell) => Math.max(most, widthOf(cell) + 2), 0));
  const across = Math.floor(room / width);
  const down = Math.min(size.rows, Math.ceil(cells.length / across));
  const first = Math.floor(Math.max(0, at) / (across * down)) * across * down;
  const page = cells.slice(first, first + across * down);
  const rows = page.slice(0, down).map((_, row) => [
    span(" "),
    ...page.filter((_, index) => index % down === row)
      .flatMap((cell) => padded(clipped(cell, width), width)),
  ]);
  if (page.length === cells.length) return rows;
  return [...rows, [faint(`  ${first + 1} to ${first + page.length} of ${cells.length}`)]];
}

function searchRow({ query, at }: Mode & { kind: "search" }, history: readonly string[]): Line {
  const { length } = recalled(history, query);
  const count = query === "" ? "" : length === 0 ? "  no match" : `  ${at + 1} of ${length}`;
  return [faint("  search: "), span(query, "strong"), faint(count)];
}

function rowsBelow({ editor, history, vocabulary, preview, fault }: Prompt, size: Size): Line[] {
  const { mode, draft } = editor;
  if (mode.kind === "search") return [searchRow(mode, history)];
  if (mode.kind === "menu") {
    return menuRows(mode, { ...size, rows: Math.min(MENU_ROWS, size.rows) });
  }
  if (fault) return layOut(fault.blocks, size.columns - 1);
  const hint = hintAt(draft, vocabulary);
  const rows = layOut(preview, size.columns - 3);
  if (rows.length > PREVIEW_ROWS) rows[PREVIEW_ROWS - 1] = [...rows[PREVIEW_ROWS - 1], faint(" …")];
  return [...rows.slice(0, PREVIEW_ROWS), ...hint.length > 0 ? [[MARGIN, ...hint]] : []];
}

/** A frame is always shorter than the terminal, so a long text scrolls within it. */
export function drawPrompt(prompt: Prompt, size: Size): Frame {
  const { editor, history, vocabulary, fault } = prompt;
  const { draft: { text, cursor }, mode } = editor;
  const half = Math.max(1, size.rows >> 1);
  const below = rowsBelow(prompt, { ...size, rows: Math.max(1, half - 1) }).slice(0, half)
    .map((row) => clipped(row, size.columns - 1));
  const around = viewAround(text, vocabulary, cursor);
  const typed = { ...around, text: [...around.text, faint(suggestion(editor, history))] };
  let { rows, x, y } = laySource(typed, size.columns);
  if (fault && mode.kind !== "menu" && mode.kind !== "search") {
    const place = laySource(
      { ...typed, caret: typed.caret! + fault.offset - cursor },
      size.columns,
    );
    if (place.y >= 0) rows = rows.toSpliced(place.y + 1, 0, caretRow(place.x));
    if (place.y >= 0 && place.y < y) y++;
  }
  const room = Math.max(1, size.rows - below.length - 2);
  const top = Math.max(0, Math.min(y - (room >> 1), rows.length - room));
  rows = rows.slice(top, top + room);
  if (mode.kind === "search") {
    [x, y] = [Math.min(size.columns - 1, widthOf(below[0].slice(0, 2))), top + rows.length];
  }
  return { rows: [...rows, ...below], cursor: { x, y: y - top } };
}
