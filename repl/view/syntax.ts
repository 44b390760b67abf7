/** Colours for the notations: plans, which may be half typed, and the outlines of forms and rules. */
import { holdsPlans } from "../../lib/plan/plan.ts";
import { faint, type Line, type Span, span, splitLines, type Style } from "./line.ts";

/** A bracket that is still open. */
export interface Opening {
  /** The relation or fact that it belongs to, or "" for a list. */
  readonly name: string;
  /** How many of its items are complete. */
  readonly items: number;
}

interface Scan {
  readonly spans: Line;
  /** The outermost first. */
  readonly open: readonly Opening[];
  /** Where each comma between the children of a relation stands. */
  readonly commas: readonly number[];
  /** Each finished argument as it was typed, with the fact that it stands in. */
  readonly values: readonly (Opening & { readonly text: string })[];
}

const PLAN_TOKEN = /^[ \t]*#.*|"(?:[^"\\\n]|\\.)*"?|[()[\],]|\n|[^\S\n]+|[^()[\],"\n]+/gm;
const OUTLINE_TOKEN =
  /^\s*#.*|"(?:[^"\\]|\\.)*"?|\[[^\]]*]?|n\(\d+\)\S*|one_of\([^)]*\)|[^\s[(),"]+|\s+|./g;

/**
 * Reads as much of a plan as there is. Each leaf gets the colour that its words will have, and a
 * fact that `isKnown` refuses is marked.
 */
export function scanPlan(text: string, isKnown: (fact: string) => boolean = () => true): Scan {
  const spans: Span[] = [];
  const open: Opening[] = [];
  const commas: number[] = [];
  const values: (Opening & { text: string })[] = [];
  let [leaf, name] = [-1, ""];
  for (const { 0: token, index } of text.matchAll(PLAN_TOKEN)) {
    const inner = open.at(-1);
    const amongPlans = !inner || holdsPlans(inner.name);
    let style: Style = amongPlans ? "plain" : leaf;
    if (token.trim() === "") style = "plain";
    else if (/^\s*#/.test(token) && /^\n?$/.test(text[index - 1] ?? "")) style = "faint";
    else if (token === "(" || token === "[") {
      open.push({ name: token === "(" ? name : "", items: 0 });
      style = holdsPlans(name) && token === "(" ? "faint" : Math.max(0, leaf);
    } else if (token === ")" || token === "]") {
      style = !open.pop() ? "error" : amongPlans ? "faint" : style;
    } else if (token === ",") {
      if (inner) open[open.length - 1] = { ...inner, items: inner.items + 1 };
      if (amongPlans) commas.push(index);
      style = amongPlans ? "faint" : style;
    } else if (!amongPlans) {
      name = "entity";
      const fact = open.find((one) => !holdsPlans(one.name))!;
      const isTrait = inner.name === name && inner.items > 0;
      if (!isTrait && /[,)\]]/.test(text[index + token.length] ?? "")) {
        values.push({ ...fact, text: token.trim() });
      }
    } else {
      if (!inner) leaf = -1;
      name = token.trim();
      if (holdsPlans(name)) style = "strong";
      else if (token.startsWith('"')) style = ++leaf;
      else if (text[index + token.length] === "(") {
        leaf++;
        style = isKnown(name) ? leaf : "error";
      }
    }
    spans.push(span(token, style));
  }
  return { spans, open, commas, values };
}

function outlineStyle(token: string, opensLine: boolean): Style {
  if (token.startsWith('"')) return "value";
  if (/^(\s*#|\[|n\(\d|[(),]$)/.test(token)) return "faint";
  if (/^(\$|\.\.\.)/.test(token)) return "warning";
  return opensLine ? "keyword" : "plain";
}

/** A logical form or a rule, in which a relation or a keyword opens each line but the root's. */
export function colourOutline(text: string): Line {
  let opening = false;
  return text.split(/(\n)/).flatMap((line) => {
    opening = /^(\s|rule )/.test(line);
    return (line.match(OUTLINE_TOKEN) ?? []).map((token) => {
      const style = outlineStyle(token, opening);
      if (token.trim() !== "") opening = token === "(" || token === ",";
      return span(token, style);
    });
  });
}

/** A panel that shows an outline, under a title if it has one. */
export function outlinePanel(outline: string, title?: Line): Line[] {
  return [...title ? [title] : [], ...splitLines(colourOutline(outline))];
}

/** A wording, with its slots marked. */
export function colourWording(wording: string): Line {
  return wording.split(/(\{\{|\{[^{}]*\}?)/).map((piece, at) =>
    span(piece, at % 2 === 1 && piece !== "{{" ? "value" : "plain")
  );
}

/** `name(a, b)`, with one parameter picked out if `current` names one. */
export function colourSignature(
  name: string,
  parameters: readonly string[],
  current?: number,
): Line {
  const usual = current === undefined ? "value" : "faint";
  return [
    span(name, current === undefined ? "strong" : "faint"),
    faint("("),
    ...parameters.flatMap((parameter, at) => [
      faint(at > 0 ? ", " : ""),
      // Without colour, the brackets still tell which it is.
      at === current ? span(`‹${parameter}›`, "strong") : span(parameter, usual),
    ]),
    faint(")"),
  ];
}
