/** The forms in which texts are written out: plain, JSON, HTML and CSV. */
import Papa from "papaparse";
import type { Text } from "../../lib/pipeline/text.ts";
import { printPlan } from "../../lib/plan/notation.ts";
import { leavesOf, type Plan } from "../../lib/plan/plan.ts";
import { isRecord } from "../../lib/records/fields.ts";
import type { Item } from "../input/batch.ts";
import { visible } from "./streams.ts";

export const FORMATS = ["text", "json", "html", "csv"] as const;

/** What came of one input. A bad one has no texts. */
export interface Result {
  readonly item: Item;
  readonly plan: Plan | undefined;
  readonly texts: readonly Text[];
}

/** Takes each result, and then `undefined`, and gives the lines that can be written. */
export type Format = (result: Result | undefined) => readonly string[];

function oneLine(text: string): string {
  return visible(text.replace(/\s*[\r\n\t]\s*/g, " "));
}

function escapeHtml(text: string): string {
  return oneLine(text).replace(/[&<>"']/g, (character) => ENTITIES[character]);
}

const ENTITIES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#39;",
};

/** Spans may overlap, so each stretch is marked with all the facts that it says. */
function html({ text, spans, status }: Text, plan: Plan | undefined): string {
  const names = (plan ? leavesOf(plan) : []).map((leaf) => "fact" in leaf ? leaf.fact : "sentence");
  const changes = spans.flatMap(({ fact, start, end }) => [[start, fact, 1], [end, fact, -1]]);
  const open = new Map<number, number>();
  let [body, from] = ["", 0];
  for (const [at, fact, step] of changes.sort((a, b) => a[0] - b[0])) {
    const facts = [...open.keys()].sort((a, b) => a - b);
    const words = escapeHtml(text.slice(from, at));
    body += words === "" || facts.length === 0 ? words : `<span data-facts="${facts.join(" ")}" ` +
      `data-names="${escapeHtml(facts.map((one) => names[one]).join(" "))}">${words}</span>`;
    const depth = (open.get(fact) ?? 0) + step;
    if (depth === 0) open.delete(fact);
    else open.set(fact, depth);
    from = at;
  }
  return `<p data-status="${status}">${body}${escapeHtml(text.slice(from))}</p>`;
}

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
  return (result) => {
    if (!result || result.texts.length === 0) return [];
    const { texts, plan } = result;
    if (name === "json") return [visible(JSON.stringify({ texts }))];
    return [name === "html" ? html(texts[0], plan) : oneLine(texts[0].text)];
  };
}
