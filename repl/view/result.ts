/** Texts as results: each fact's words in its colour, with seams and omissions marked. */
import type { Span as FactSpan, TextBlock } from "../../lib/pipeline/text.ts";
import { type Block, numeral, text, warning } from "./block.ts";
import { blank, faint, type Line, merged, type Span, span, type Style } from "./line.ts";

/** A text with what is known of how it was made. */
export interface Marked {
  readonly text: string;
  readonly spans: readonly FactSpan[];
  /** Only a document has these. */
  readonly blocks?: readonly TextBlock[];
  /** Where glue joins two fragments: the offset of the space between them. */
  readonly seams: readonly number[];
  readonly omitted: readonly string[];
  /** Why it is glued. */
  readonly reasons: readonly string[];
  readonly rules: readonly string[];
}

const SEAM: Span = span(" ¦", "warning");

/** Past this many characters, an alternative shows only where it differs from the best text. */
const LONG = 600;

/** Words that several facts share belong to none, and stay plain. */
function colourText({ text, spans, seams, blocks }: Marked, from: number, to: number): Line {
  const styles = new Array<Style | undefined>(text.length);
  for (const { fact, start, end } of spans) {
    for (let at = start; at < end; at++) {
      styles[at] = (styles[at] ?? fact) === fact ? fact : "plain";
    }
  }
  const joins = new Set(seams);
  const line: Span[] = [faint(from > 0 && !blocks ? "… " : "")];
  for (let at = from; at < to; at++) {
    line.push(...joins.has(at) ? [SEAM] : [], span(text[at], styles[at]));
  }
  return merged([...line, faint(to < text.length && !blocks ? " …" : "")]);
}

/** The run of whole sentences in which a long text differs from another. */
function difference(text: string, other: string): [from: number, to: number] {
  if (text.length <= LONG || text === other) return [0, text.length];
  let [start, end] = [0, text.length];
  while (text[start] === other[start]) start++;
  while (end > start && text[end - 1] === other[end - 1 + other.length - text.length]) end--;
  const [before, after] = [text.lastIndexOf(". ", start - 2), text.indexOf(". ", end - 1)];
  return [before < 0 ? 0 : before + 2, after < 0 ? text.length : after + 1];
}

/** Where each line of a document starts and ends. */
function linesOf(text: string): [from: number, to: number][] {
  return [...text.matchAll(/^.*$/gm)].map(({ 0: line, index }) => [index, index + line.length]);
}

/** `merge ×2, but`. */
function listRules(rules: readonly string[]): Line {
  const names = [...new Set(rules)].map((name) => {
    const times = rules.filter((rule) => rule === name).length;
    return times > 1 ? `${name}\u00A0×${times}` : name;
  });
  return names.length > 0 ? [faint(`(${names.join(", ")})`)] : [];
}

export function viewAlternative(
  marked: Marked,
  number: number,
  best: string = marked.text,
): Block[] {
  const lead = numeral(number);
  const indent = blank(lead[0].text.length);
  const { omitted, reasons, rules } = marked;
  const lines = marked.blocks ? linesOf(marked.text) : [difference(marked.text, best)];
  const first = number === 1 ? [span(lead[0].text, "strong")] : lead;
  return [
    ...lines.map(([from, to], at) =>
      text(
        colourText(marked, from, to),
        at === 0 ? first : [indent],
        at === lines.length - 1 ? listRules(rules) : [],
      )
    ),
    ...reasons.map((reason) => warning(`glued: ${reason}`, indent)),
    ...omitted.length > 0 ? [warning(`omitted: ${omitted.join(", ")}`, indent)] : [],
  ];
}

export function printTime(milliseconds: number): string {
  if (milliseconds >= 1000) return `${(milliseconds / 1000).toFixed(1)} s`;
  return `${milliseconds.toFixed(milliseconds < 10 ? 1 : 0)} ms`;
}
