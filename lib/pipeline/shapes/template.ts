/** A text of the chart's with holes where its values go, and how those are filled. */
import { article } from "../../english/words/article.ts";
import { MADE_UP } from "../../english/words/table.ts";
import { capitalize } from "../../english/write/spelling.ts";
import type { Text } from "../text.ts";

/**
 * Where a hole starts and ends, and which filling it takes. One with no length is the "n" of an
 * article, which that filling's first sound may ask for after the signs that stand before it.
 */
export type Hole = readonly [start: number, end: number, filling: number, signs?: string];

export interface Template {
  readonly text: Text;
  readonly holes: readonly Hole[];
}

const ARTICLE =
  /(?:(?:^|[\s("“*_`])a|(?:^|[.?!:]["”)]? |\n|- )["“(*_`]*A)( ["“‘'(*_`]*(?:[A-Z]{0,2}\p{Sc}|[A-Z]{3} )?)$/u;

const CAPITALIZED = capitalize(MADE_UP);
/** The words of every stand-in begin so. */
const MADE_UP_WORDS = /zq[a-z]+/gi;

/** Undefined if a stand-in has changed its form or lost a word. */
export function templateOf(text: Text, standIns: readonly string[]): Template | undefined {
  // A common word has a capital where it opens a sentence.
  const plain = text.text.replaceAll(CAPITALIZED, MADE_UP);
  const holes = standIns.flatMap((standIn, filling) => {
    const found: Hole[] = [];
    for (let at = plain.indexOf(standIn); at >= 0; at = plain.indexOf(standIn, at + 1)) {
      const signs = ARTICLE.exec(plain.slice(Math.max(0, at - 20), at))?.[1];
      if (signs) found.push([at - signs.length, at - signs.length, filling, signs.slice(1)]);
      found.push([at, at + standIn.length, filling]);
    }
    return found;
  });
  const whole = [...plain.matchAll(MADE_UP_WORDS)].every(({ index, 0: { length } }) =>
    holes.some(([start, end]) => start <= index && index + length <= end)
  );
  return whole ? { text, holes: holes.sort((a, b) => a[0] - b[0]) } : undefined;
}

function fillingOf(
  [start, end, at, signs]: Hole,
  text: string,
  fillings: readonly string[],
): string {
  if (start === end) return article(signs + fillings[at]) === "an" ? "n" : "";
  return text.startsWith(CAPITALIZED, start) ? capitalize(fillings[at]) : fillings[at];
}

export function filledString(
  { text: { text }, holes }: Template,
  fillings: readonly string[],
): string {
  let [filled, from] = ["", 0];
  for (const hole of holes) {
    filled += text.slice(from, hole[0]) + fillingOf(hole, text, fillings);
    from = hole[1];
  }
  return filled + text.slice(from);
}

/** A text of its own for the caller, who may change it. */
export function filled(template: Template, fillings: readonly string[]): Text {
  const { text, holes } = template;
  const growths = holes.map((hole) =>
    fillingOf(hole, text.text, fillings).length - hole[1] + hole[0]
  );
  const moved = (offset: number): number => {
    let growth = 0;
    for (let at = 0; at < holes.length && holes[at][1] <= offset; at++) growth += growths[at];
    return offset + growth;
  };
  const shifted = <Range extends { readonly start: number; readonly end: number }>(
    range: Range,
  ): Range => (
    { ...range, start: moved(range.start), end: moved(range.end) }
  );
  return {
    ...text,
    text: filledString(template, fillings),
    omitted: [],
    rules: [...text.rules],
    spans: text.spans.map(shifted),
    warnings: [],
    ...text.blocks && { blocks: text.blocks.map(shifted) },
    ...text.emphasis && { emphasis: text.emphasis.map(shifted) },
  };
}
