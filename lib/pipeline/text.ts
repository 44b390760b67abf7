/** The result of generation: a text, with its spans, status and score. */
import type { Fault } from "../diagnostics/errors.ts";
import type { Node } from "../lf/form.ts";

/** A stretch of a text that says one fact, in UTF-16 units as `slice` takes them. */
export interface Span {
  /** The fact's position among the leaves of the plan as written, from 0. */
  readonly fact: number;
  readonly start: number;
  readonly end: number;
}

export interface Text {
  readonly text: string;
  /** `glued` if some of it is not a sentence of the grammar, and `partial` if a stage of your own left a fact out. */
  readonly status: "complete" | "glued" | "partial";
  /** Each word or fact of the input that the text does not say. */
  readonly omitted: readonly string[];
  readonly score: number;
  /** The rules that made it, in the order that they applied. */
  readonly rules: readonly string[];
  /** Words that several facts share, such as their subject, are in a span of each. */
  readonly spans: readonly Span[];
  readonly warnings: readonly string[];
}

/** The text of a row with nothing to say. */
export const EMPTY_TEXT: Text = {
  text: "",
  status: "complete",
  omitted: [],
  score: 0,
  rules: [],
  spans: [],
  warnings: [],
};

/** One sentence, realized. */
export interface Said extends Pick<Text, "text" | "status" | "omitted" | "spans"> {
  readonly form: Node;
  /** Whether its first word has a capital only because it is first. */
  readonly owesCapital?: boolean;
}

/** The text that some sentences make, for an alternative with this score, rules and warnings. */
export function textOf(
  said: readonly Said[],
  { score, rules, warnings }: Pick<Text, "score" | "rules"> & {
    readonly warnings: readonly Fault[];
  },
): Text {
  const spans: Span[] = [];
  let text = "";
  for (const sentence of said) {
    if (sentence.text === "") continue;
    const offset = text === "" ? 0 : (text += " ").length;
    for (const { fact, start, end } of sentence.spans) {
      spans.push({ fact, start: start + offset, end: end + offset });
    }
    text += sentence.text;
  }
  const omitted = said.flatMap((one) => one.omitted);
  const status = said.some((one) => one.status === "glued") ? "glued" : "complete";
  return {
    text,
    status,
    omitted,
    score,
    rules,
    spans,
    warnings: warnings.map(({ message }) => message),
  };
}
