/** The result of generation: a text, with its spans, status and score. */
import type { Fault } from "../diagnostics/errors.ts";
import { withoutStop } from "../english/read/tokens.ts";
import type { LexicalLeaf } from "../lexicalize/lexicalize.ts";
import { firstFactOf, type Node } from "../lf/form.ts";
import type { Block } from "../plan/documents.ts";

/** A stretch of a text that says one fact, in UTF-16 units as `slice` takes them. */
export interface Span {
  /** The fact's position among the leaves of the plan as written, from 0. */
  readonly fact: number;
  readonly start: number;
  readonly end: number;
}

/** A heading, a paragraph or a bullet of a document. A bullet starts after its "- ". */
export interface TextBlock {
  readonly kind: Block["kind"];
  readonly start: number;
  readonly end: number;
  /** Set on a bullet that follows another of its list. */
  readonly continues?: true;
}

/** The words between a pair of Markdown's marks that an author wrote, as against any in a value. */
export interface Emphasis {
  readonly style: "strong" | "em" | "code";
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
  /** Only a document has these. */
  readonly blocks?: readonly TextBlock[];
  /** Absent if it has none. */
  readonly emphasis?: readonly Emphasis[];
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
export interface Said extends Pick<Text, "text" | "status" | "omitted" | "spans" | "emphasis"> {
  readonly form: Node;
  /** Whether its first word has a capital only because it is first. */
  readonly owesCapital?: boolean;
}

export function wordsIn(text: string): number {
  return text.split(/\s+/).filter((word) => /[\p{L}\p{N}]/u.test(word)).length;
}

/** A heading ends with no full stop, and nor does a bullet of one fact that was written with none. */
function finalText({ text }: Said, { block, phrasings }: LexicalLeaf): string {
  const unstopped = block?.kind === "bullet" && typeof block.outline === "number" &&
    !phrasings.some((one) => one.text.includes(". ") || one.text.trimEnd().endsWith("."));
  // The stop after "Vitamin C" is no initial's.
  return block?.kind === "heading" || unstopped
    ? withoutStop(text).replace(/(?<=(^| )\p{L})\.$/u, "")
    : text;
}

/** The text that some sentences make, for an alternative with these leaves, score, rules and warnings. */
export function textOf(
  said: readonly Said[],
  { leaves, score, rules, warnings }: Pick<Text, "score" | "rules"> & {
    readonly leaves: readonly LexicalLeaf[];
    readonly warnings: readonly Fault[];
  },
): Text {
  const [spans, emphasis, blocks]: [Span[], Emphasis[], TextBlock[]] = [[], [], []];
  const spoken = said.filter(({ text }) => text !== "");
  const leafOf = (one: Said | undefined): LexicalLeaf | undefined =>
    one && leaves[firstFactOf(one.form)];
  let text = "";
  spoken.forEach((sentence, at) => {
    const leaf = leafOf(sentence);
    const block = leaf?.block;
    const opens = block !== undefined && block !== leafOf(spoken[at - 1])?.block;
    const continues = opens && block.continues && blocks.at(-1)?.kind === "bullet";
    if (at > 0) text += !opens ? " " : continues ? "\n" : "\n\n";
    if (opens && block.kind === "bullet") text += "- ";
    let words = block && block !== leafOf(spoken[at + 1])?.block
      ? finalText(sentence, leaf)
      : sentence.text;
    // A line break in a value must not start a block.
    if (block) words = words.replace(/[\r\n\u2028\u2029]/g, " ");
    if (sentence.owesCapital && text.endsWith(", ")) {
      words = words[0].toLowerCase() + words.slice(1);
    }
    const offset = text.length;
    text += words;
    for (const { fact, start, end } of sentence.spans) {
      spans.push({ fact, start: start + offset, end: Math.min(end + offset, text.length) });
    }
    for (const { style, start, end } of sentence.emphasis ?? []) {
      emphasis.push({ style, start: start + offset, end: end + offset });
    }
    if (opens) {
      blocks.push({ kind: block.kind, start: offset, end: 0, ...continues && { continues } });
    }
    if (block) blocks.push({ ...blocks.pop()!, end: text.length });
  });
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
    ...blocks.length > 0 && { blocks },
    ...emphasis.length > 0 && { emphasis },
  };
}
