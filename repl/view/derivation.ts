/** Derivations drawn to fit. One that is too wide is drawn in numbered parts, as papers do. */
import { type Derivation, printDerivation } from "../../lib/ccg/derivation.ts";
import { GLUE } from "../../lib/realize/edge.ts";
import { visible } from "../output/streams.ts";
import { columnsOf, faint, type Line, span } from "./line.ts";

function wordsOf(step: Derivation): string[] {
  return "word" in step ? [step.word] : step.parts.flatMap(wordsOf);
}

function drawnWidth(step: Derivation): number {
  return Math.max(...printDerivation(step, columnsOf).split("\n").map(columnsOf));
}

/** The whole, after the parts that had to be lifted out of it. */
function divided(whole: Derivation, width: number): Derivation[] {
  const lifted: Derivation[] = [];
  const fit = (step: Derivation): Derivation => {
    if ("word" in step) return { ...step, word: visible(step.word) };
    const parts = step.parts.map(fit);
    while (drawnWidth({ ...step, parts }) > width) {
      const widths = parts.map((part) => "word" in part ? 0 : drawnWidth(part));
      const at = widths.indexOf(Math.max(...widths));
      if (widths[at] === 0) break;
      parts[at] = { category: parts[at].category, word: `[${lifted.push(parts[at])}]` };
    }
    return { ...step, parts };
  };
  const rest = fit(whole);
  return [...lifted, rest];
}

function colourRow(row: string, at: number): Line {
  if (at === 0) return [span(row, "strong")];
  return row.split(/(?<=^| )(-+)(\S*)/).map((piece, part) =>
    part % 3 === 0
      ? span(piece)
      : part % 3 === 1
      ? faint("─".repeat(piece.length))
      : span(piece, piece === GLUE ? "warning" : "keyword")
  );
}

export function drawDerivation(derivation: Derivation, width: number): Line[] {
  const parts = divided(derivation, width);
  const phrases: string[] = [];
  return parts.flatMap((part, at) => {
    const drawing = printDerivation(part, columnsOf).split("\n").map(colourRow);
    if (parts.length === 1) return drawing;
    const words = wordsOf(part).map((word) =>
      phrases[Number(/^\[(\d+)]$/.exec(word)?.[1]) - 1] ?? word
    );
    phrases.push(words.join(" "));
    return at === parts.length - 1
      ? [[faint("the whole")], ...drawing]
      : [[faint(`[${at + 1}] ${phrases[at]}`)], ...drawing, []];
  });
}
