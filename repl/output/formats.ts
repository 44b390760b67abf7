/** The forms in which texts are written out: plain, JSON, Markdown, HTML and CSV. */
import Papa from "papaparse";
import type { Text } from "../../lib/pipeline/text.ts";
import { printPlan } from "../../lib/plan/notation.ts";
import type { Plan } from "../../lib/plan/plan.ts";
import { isRecord } from "../../lib/records/fields.ts";
import type { Item } from "../input/batch.ts";
import { html, markdown, oneLine } from "./markup.ts";
import { visible } from "./streams.ts";

export const FORMATS = ["text", "json", "markdown", "html", "csv"] as const;

/** What came of one input. A bad one has no texts. */
export interface Result {
  readonly item: Item;
  readonly plan: Plan | undefined;
  readonly texts: readonly Text[];
}

/** Takes each result, and then `undefined`, and gives the lines that can be written. */
export type Format = (result: Result | undefined) => readonly string[];

/** A spreadsheet would run these as formulas. A signed number is safe. */
const FORMULA = /^(?![-+]?[\d.,]+%?$)\s*[=+\-@\t\r]/;

function csvLine(cells: readonly string[]): string {
  const shown = cells.map((cell) => cell.replace(/[^\r\n\t]+/g, visible));
  return Papa.unparse([shown], { escapeFormulae: FORMULA });
}

function headerLine(header: readonly string[]): string {
  let name = "text";
  while (header.some((column) => column.trim().toLowerCase() === name)) name = `generated ${name}`;
  return csvLine([...header, name]);
}

/** A table's rows go out as they come. Other rows wait, until all their columns are known. */
function csv(): Format {
  const held: { readonly cells: Map<string, string>; readonly text: string }[] = [];
  let begun = false;
  return (result) => {
    if (!result) {
      const header = [...new Set(held.flatMap(({ cells }) => [...cells.keys()]))];
      const lines = held.map(({ cells, text }) =>
        csvLine([...header.map((column) => cells.get(column) ?? ""), text])
      );
      return held.length > 0 ? [headerLine(header), ...lines] : [];
    }
    const { item: { table, fields }, plan, texts } = result;
    const text = texts[0]?.text ?? "";
    if (table) {
      const line = csvLine([...table.header.map((_, at) => String(table.cells[at] ?? "")), text]);
      return begun ? [line] : (begun = true, [headerLine(table.header), line]);
    }
    const given = Object.entries(fields ?? (plan ? { plan: printPlan(plan) } : {}));
    const cell = (value: unknown): string =>
      isRecord(value) || Array.isArray(value) ? JSON.stringify(value) : String(value ?? "");
    held.push({ cells: new Map(given.map(([key, value]) => [key, cell(value)])), text });
    return [];
  };
}

export function formatOf(name: (typeof FORMATS)[number]): Format {
  if (name === "csv") return csv();
  let [begun, parted] = [false, name === "markdown"];
  return (result) => {
    if (!result || result.texts.length === 0) return [];
    const { texts, texts: [best], plan } = result;
    if (name === "json") return [visible(JSON.stringify({ texts }))];
    if (name === "html") return [html(best, plan)];
    const lines = name === "markdown"
      ? [markdown(best)]
      : best.blocks
      ? best.text.split("\n").map(oneLine)
      : [oneLine(best.text)];
    // A blank line parts a document from its neighbours, and each text in Markdown.
    const gap = begun && (parted || best.blocks) ? [""] : [];
    [begun, parted] = [true, name === "markdown" || best.blocks !== undefined];
    return [...gap, ...lines];
  };
}
