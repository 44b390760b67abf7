/** The shapes in a compiled domain: texts with holes, by key. */
import { isObject } from "../diagnostics/objects.ts";
import { hashText } from "../lf/equivalence.ts";
import type { Template } from "../pipeline/shapes/template.ts";

/** Another release may word a shape better, so it searches again. A test holds this to the package's version. */
export const RELEASE = "0.1.0";

/** A text's words, score, rules, spans as triples and holes, and whatever else it has. */
type Stored = readonly [
  string,
  number,
  readonly string[],
  readonly number[],
  Template["holes"],
  object?,
];

/** What the shapes were worked out from. */
export function stampOf(definition: unknown, rules: unknown, model: unknown): string {
  const weights = isObject(model) ? model.weights : undefined;
  return `${RELEASE} ${hashText(JSON.stringify([definition, rules, weights]))}`;
}

export function storedTemplate(
  { text: { text, score, rules, spans, blocks, emphasis }, holes }: Template,
): Stored {
  const triples = spans.flatMap(({ fact, start, end }) => [fact, start, end]);
  return blocks || emphasis
    ? [text, score, rules, triples, holes, { blocks, emphasis }]
    : [text, score, rules, triples, holes];
}

/** Undefined for anything that `storedTemplate` did not give. */
export function restoredTemplate(stored: unknown): Template | undefined {
  if (!Array.isArray(stored) || typeof stored[0] !== "string" || typeof stored[1] !== "number") {
    return undefined;
  }
  if (![2, 3, 4].every((at) => Array.isArray(stored[at]))) return undefined;
  const [text, score, rules, triples, holes, rest] = stored as unknown as Stored;
  const spans = Array.from({ length: triples.length / 3 }, (_, at) => (
    { fact: triples[3 * at], start: triples[3 * at + 1], end: triples[3 * at + 2] }
  ));
  return {
    text: { text, status: "complete", omitted: [], score, rules, spans, warnings: [], ...rest },
    holes,
  };
}
