/** What comes out. */

/** A stretch of a text that says one fact, in UTF-16 units as `slice` takes them. */
export interface Span {
  /** The fact's position among the leaves of the plan as written, from 0. */
  readonly fact: number;
  readonly start: number;
  readonly end: number;
}

export interface Text {
  readonly text: string;
  /** `glued` if some of it is not a sentence of the grammar. */
  readonly status: "complete" | "glued";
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
