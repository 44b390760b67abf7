/** Logical forms as text, in the layout of White and Howcroft (2015), Figure 2. */
import { type Fault, FormError, type Place } from "../diagnostics/errors.ts";
import { checkLimit } from "../diagnostics/limits.ts";
import { didYouMean } from "../diagnostics/suggest.ts";
import {
  type Choice,
  isReference,
  type Link,
  makeNode,
  type Node,
  type Part,
  partsOf,
  sortFeatures,
} from "./form.ts";
import { type Item, printFeatures, printToken, readOutline, targetOf } from "./outline.ts";

const fail = (fault: Fault): FormError => new FormError(fault);
const ARROWS: ReadonlyMap<string, Node["kind"]> = new Map([["->", "reference"], ["=>", "shared"]]);

/** Reads one logical form. `start` is the place of its first line. */
export function readForm(text: string, start: Place = {}): Node {
  const [root, extra] = readOutline(text, start, fail);
  if (!root) throw fail({ message: "expected a logical form", ...start });
  if (extra) {
    const message = "a logical form has one root: indent this line, or put a blank line before it";
    throw fail({ message, ...extra.place });
  }
  const ids = new Set<string>();
  const references: Item[] = [];
  let count = 0;

  const part = (item: Item, pred: string): Part => {
    const links: Link[] = [];
    const choices: Choice[] = [];
    const alternative = (alt: Item): Part => {
      if (alt.words[0].text !== "alt") return part({ ...alt, features: [], children: [alt] }, "");
      if (alt.words.length > 1) checkLimit("nodes", ++count, alt.place);
      return part(alt, alt.words[1]?.text ?? "");
    };
    for (const child of item.children) {
      const rel = child.words[0].text;
      if (rel === "one-of" && child.children.length === 0) {
        throw fail({ message: "one-of needs alternatives below it", ...child.place });
      }
      if (rel === "one-of" || rel === "opt") checkLimit("nodes", ++count, child.place);
      if (rel === "one-of") choices.push({ kind: rel, parts: child.children.map(alternative) });
      else if (rel === "opt") choices.push({ kind: rel, part: part(child, "") });
      else links.push({ rel, node: node(targetOf(child, fail)) });
    }
    const features = sortFeatures(item.features);
    const twice = features.find(({ name }, i) => name === features[i + 1]?.name);
    if (twice) throw fail({ message: `the feature ${twice.name} is given twice`, ...item.place });
    return { pred, features, links, choices };
  };

  const node = (item: Item): Node => {
    const { words, place } = item;
    if (words.length > 2) {
      throw fail({ message: "a predicate of several words needs quotes", ...place });
    }
    const last = words[words.length - 1];
    const arrow = words.length === 2 ? ARROWS.get(words[0].text) : undefined;
    if (arrow) {
      if (item.children.length + item.features.length > 0) {
        throw fail({ message: "a reference has no features or relations of its own", ...place });
      }
      references.push(item);
      return makeNode({ kind: arrow, id: last.text });
    }
    checkLimit("nodes", ++count, place);
    const [id, sort = ""] = words.length === 2 ? words[0].text.split(/:(.*)/) : [""];
    if (ids.has(id)) throw fail({ message: `two nodes have the id ${id}`, ...place });
    if (id !== "") ids.add(id);
    const pred = last.text === "_" && !last.quoted ? "" : last.text;
    return makeNode({ ...part(item, pred), kind: last.quoted ? "literal" : "word", id, sort });
  };

  const form = node(root);
  for (const { words: [, { text: id }], place } of references) {
    if (ids.has(id)) continue;
    throw fail({ message: `no node has the id ${id}${didYouMean(id, ids)}`, ...place });
  }
  return form;
}

/** A line of print and the lines that hang from it. */
interface Line {
  readonly text: string;
  readonly below: readonly Line[];
}

/** Numbers the nodes in order. A reference takes the nearest enclosing node of its id. */
function layOut(root: Node, numberAll: boolean): Line {
  const numbers = new Map<string, number>();
  const wanted = new Set<string>();
  let count = 0;
  const survey = (part: Part): void => {
    for (const { node } of part.links) visit(node);
    partsOf(part).forEach(survey);
  };
  const visit = (node: Node): void => {
    if (isReference(node)) return void wanted.add(node.id);
    if (!numbers.has(node.id)) numbers.set(node.id, count);
    count++;
    survey(node);
  };
  visit(root);
  count = 0;

  const describe = (words: readonly string[], part: Part): Line => {
    const features = part.features.length > 0 ? printFeatures(part.features) : "";
    const below = part.links.map(({ rel, node }): Line => {
      const { text, below } = line(node);
      return { text: `${rel} ${text}`, below };
    });
    for (const choice of part.choices) {
      const alt = (part: Part): Line => describe(["alt", part.pred && printToken(part.pred)], part);
      below.push(
        choice.kind === "opt"
          ? describe(["opt"], choice.part)
          : { text: "one-of", below: choice.parts.map(alt) },
      );
    }
    return { text: [...words, features].filter(Boolean).join(" "), below };
  };
  const line = (node: Node): Line => {
    if (isReference(node)) {
      const arrow = node.kind === "shared" ? "=>" : "->";
      return { text: `${arrow} n(${numbers.get(node.id)})`, below: [] };
    }
    const outer = numbers.get(node.id);
    numbers.set(node.id, count);
    const named = numberAll || node.sort !== "" || wanted.has(node.id);
    const id = `n(${count++})${node.sort && ":"}${node.sort}`;
    const literal = node.kind === "literal";
    const pred = node.pred === "" && !literal ? "_" : printToken(node.pred, literal);
    const described = describe([named ? id : "", pred], node);
    numbers.set(node.id, outer ?? 0);
    return described;
  };
  return line(root);
}

/** A logical form, one node a line. */
export function printForm(root: Node): string {
  const print = ({ text, below }: Line, indent: string): string =>
    indent + text + below.map((line) => "\n" + print(line, indent + "  ")).join("");
  return print(layOut(root, true), "");
}

/** A logical form on one line, with ids only where they are needed. */
export function printInline(root: Node): string {
  const print = ({ text, below }: Line): string =>
    below.length === 0 ? text : `${text} (${below.map(print).join(", ")})`;
  return print(layOut(root, false));
}
