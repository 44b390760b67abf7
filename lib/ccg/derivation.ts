/** Derivations, from either direction, and how papers draw them. */

export type Derivation =
  | { readonly category: string; readonly word: string }
  | { readonly category: string; readonly rule: string; readonly parts: readonly Derivation[] };

/** A drawing's rows, all of one width. */
type Block = readonly string[];

const GAP = "  ";

/** The words on top, and below them each step as a rule line and a category. */
export function printDerivation(
  derivation: Derivation,
  widthOf: (text: string) => number = (text) => [...text].length,
): string {
  const pad = (text: string, width: number): string => text + " ".repeat(width - widthOf(text));
  const draw = (step: Derivation): Block => {
    const blocks = "word" in step ? [[step.word]] : step.parts.map(draw);
    const label = "word" in step ? "" : step.rule;
    const rows = Array.from(
      { length: Math.max(...blocks.map((block) => block.length)) },
      (_, i) => blocks.map((block) => pad(block[i] ?? "", widthOf(block[0]))).join(GAP),
    );
    const width = Math.max(widthOf(rows[0]), widthOf(step.category), widthOf(label) + 2);
    const indent = " ".repeat((width - widthOf(step.category)) >> 1);
    rows.push("-".repeat(width - widthOf(label)) + label, indent + step.category);
    return rows.map((row) => pad(row, width));
  };
  return draw(derivation).map((row) => row.trimEnd()).join("\n");
}
