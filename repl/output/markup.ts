/** Texts as HTML and as Markdown. Only a plan's blocks and an author's emphasis become markup. */
import type { Emphasis, Text, TextBlock } from "../../lib/pipeline/text.ts";
import { leavesOf, type Plan } from "../../lib/plan/plan.ts";
import { visible } from "./streams.ts";

const ENTITIES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#39;",
};

export function oneLine(text: string): string {
  return visible(text.replace(/\s*[\r\n\t]\s*/g, " "));
}

export function escapeHtml(text: string): string {
  return oneLine(text).replace(/[&<>"']/g, (character) => ENTITIES[character]);
}

function blocksIn({ text, blocks }: Text): readonly TextBlock[] {
  return blocks ?? [{ kind: "paragraph", start: 0, end: text.length }];
}

/** A heading that opens a document is its title. */
function levelOf(position: number): number {
  return position === 0 ? 1 : 2;
}

function markLength({ style }: Emphasis): number {
  return style === "strong" ? 2 : 1;
}

/** Spans may overlap, so each stretch is marked with all the facts that it says. */
function htmlOfBlock(whole: Text, { start, end }: TextBlock, names: readonly string[]): string {
  const within = (one: { readonly start: number }): boolean =>
    one.start >= start && one.start < end;
  const [spans, emphases] = [whole.spans.filter(within), (whole.emphasis ?? []).filter(within)];
  const marks = emphases.flatMap((
    one,
  ) => [[one.start - markLength(one), one.start], [one.end, one.end + markLength(one)]]);
  const changes = [
    ...spans.flatMap(({ fact, start, end }) => [[start, fact, 1], [end, fact, -1]]),
    ...[...marks.flat(), end].map((at) => [at, -1, 0]),
  ];
  const open = new Map<number, number>();
  let [body, from] = ["", start];
  for (const [at, fact, step] of changes.sort((a, b) => a[0] - b[0])) {
    const facts = [...open.keys()].sort((a, b) => a - b);
    const hidden = marks.some(([first, last]) => first <= from && from < last);
    let words = hidden ? "" : escapeHtml(whole.text.slice(from, at));
    for (const { style, start, end } of words === "" ? [] : emphases) {
      if (start <= from && from < end) words = `<${style}>${words}</${style}>`;
    }
    body += words === "" || facts.length === 0 ? words : `<span data-facts="${facts.join(" ")}" ` +
      `data-names="${escapeHtml(facts.map((one) => names[one]).join(" "))}">${words}</span>`;
    const depth = (open.get(fact) ?? 0) + step;
    if (depth === 0) open.delete(fact);
    else open.set(fact, depth);
    from = at;
  }
  return body;
}

export function html(text: Text, plan: Plan | undefined): string {
  const names = (plan ? leavesOf(plan) : []).map((leaf) => "fact" in leaf ? leaf.fact : "sentence");
  const [blocks, status] = [blocksIn(text), `data-status="${text.status}"`];
  if (!text.blocks) return `<p ${status}>${htmlOfBlock(text, blocks[0], names)}</p>`;
  const lines = blocks.flatMap((block, at) => {
    const body = htmlOfBlock(text, block, names);
    if (block.kind === "paragraph") return `<p>${body}</p>`;
    if (block.kind === "heading") {
      return `<h${levelOf(at)}>${body}</h${levelOf(at)}>`;
    }
    const [first, last] = [!block.continues, !blocks[at + 1]?.continues];
    return [...first ? ["<ul>"] : [], `<li>${body}</li>`, ...last ? ["</ul>"] : []];
  });
  return [`<article ${status}>`, ...lines, "</article>"].join("\n");
}

/** CommonMark's inline marks, GitHub's strikethrough and tables, and what starts an address. */
const INLINE = /[\\`*_[\]<>|~]|&(?=#?\w+;)|:(?=\/\/)|(?<=\bwww)\.|(?<=\w)@(?=\w)/gi;

function escapeMarkdown(text: string): string {
  return oneLine(text).replace(INLINE, "\\$&");
}

function markdownOfBlock({ text, emphasis = [] }: Text, { start, end }: TextBlock): string {
  let [body, from] = ["", start];
  for (const one of emphasis) {
    const [opening, closing] = [one.start - markLength(one), one.end + markLength(one)];
    const [mark, words] = [text.slice(opening, one.start), text.slice(one.start, one.end)];
    // A backslash cannot keep a backtick inside code.
    if (opening < from || one.start >= end || (one.style === "code" && words.includes("`"))) {
      continue;
    }
    const inner = one.style === "code" ? oneLine(words) : escapeMarkdown(words);
    body += escapeMarkdown(text.slice(from, opening)) + mark + inner + mark;
    from = closing;
  }
  // At its start these would make a heading, a list or a rule; at its end, close a heading.
  return (body + escapeMarkdown(text.slice(from, end))).trim()
    .replace(/^[#+=-]|(?<=^\d+)[.)](?= |$)|(?<= )#(?=#*$)/g, "\\$&");
}

export function markdown(text: Text): string {
  const blocks = blocksIn(text);
  return blocks.map((block, at) => {
    const lead = block.kind === "heading"
      ? `${"#".repeat(levelOf(at))} `
      : block.kind === "bullet"
      ? "- "
      : "";
    return (at === 0 ? "" : block.continues ? "\n" : "\n\n") + lead + markdownOfBlock(text, block);
  }).join("");
}
