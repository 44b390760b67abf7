/** Patterns and constraints as text, which rules and class declarations share. */
import { type Fault, RuleError } from "../diagnostics/errors.ts";
import { didYouMean } from "../diagnostics/suggest.ts";
import { sortFeatures } from "../lf/form.ts";
import { type Item, printFeatures, printToken, targetOf } from "../lf/outline.ts";
import { symbol } from "../lf/symbol.ts";
import { isRelation, RELATIONS } from "../plan/plan.ts";
import { type Constraint, type Pattern, patternsOf, TESTS } from "./rule.ts";

/** The classes that a constraint may name. Undefined for a text of our own, which a test has checked. */
export type KnownClasses = readonly string[] | undefined;

const MOST_NODES = 60;

export const fail = (fault: Fault): RuleError => new RuleError(fault);

function readPattern(item: Item): Pattern {
  const words = [...item.words];
  const reference = words[0].text === "->" && words.shift() !== undefined;
  const name = /^\$./.test(words[0]?.text ?? "") && !words[0].quoted ? words.shift()!.text : "";
  const [pred, extra] = words;
  if (extra || (reference && (pred || name === ""))) {
    throw fail({
      message: "a node is a $name, a predicate or both, or -> and a $name",
      ...item.place,
    });
  }
  const choice = pred?.quoted ? undefined : /^one_of\((.*)\)$/.exec(pred?.text ?? "")?.[1];
  const preds = choice?.match(/[^\s,]+/g)?.map(symbol) ?? (pred ? [pred.text] : []);
  const unknown = preds.find((one) => one.endsWith("-rel") && !isRelation(one.slice(0, -4)));
  if (unknown) {
    const relations = Object.keys(RELATIONS).map((relation) => `${relation}-rel`);
    throw fail({
      message: `unknown relation ${unknown}${didYouMean(unknown, relations)}`,
      ...item.place,
    });
  }
  const isRest = ({ words }: Item): boolean =>
    words.length === 1 && words[0].text.startsWith("...");
  return {
    name,
    preds,
    features: sortFeatures(item.features),
    links: item.children.filter((child) => !isRest(child))
      .map((child) => ({ rel: child.words[0].text, node: readPattern(targetOf(child, fail)) })),
    rests: item.children.filter(isRest).map(({ words }) => words[0].text),
    reference,
  };
}

/** The pattern on a line such as `from`. */
export function patternOn(line: Item): Pattern {
  const pattern = readPattern(targetOf(line, fail));
  if (patternsOf(pattern).length <= MOST_NODES) return pattern;
  throw fail({ message: `one side of a rule has at most ${MOST_NODES} nodes`, ...line.place });
}

export function namesIn(pattern: Pattern): string[] {
  return patternsOf(pattern).map(({ name }) => name).filter(Boolean);
}

/** `names` are the nodes of its pattern, and `known` gives the classes that it may name. */
export function readConstraint(
  { words, place }: Item,
  names: readonly string[],
  known: KnownClasses,
  side: string,
): Constraint {
  const [, word = "", name = "", ...others] = words.map(({ text }) => text);
  const test = TESTS.find((one) => one === word);
  if (!test) {
    const hint = didYouMean(word, TESTS) || `; the tests are ${TESTS.join(", ")}`;
    throw fail({ message: `unknown test "${word}"${hint}`, ...place });
  }
  const classes = test === "is" || test === "isnt";
  if (classes ? others.length === 0 : others.length !== 1) {
    throw fail({
      message: `${test} takes ${classes ? "a node and classes" : "two nodes"}`,
      ...place,
    });
  }
  const check = (given: string, among: readonly string[], message: string): void => {
    if (!among.includes(given)) {
      throw fail({ message: message + didYouMean(given, among), ...place });
    }
  };
  for (const one of classes ? [name] : [name, others[0]]) {
    check(one, names, `${side} has no node ${one}`);
  }
  for (const one of classes ? others : []) {
    if (known && !known.includes(one)) check(one, known, `unknown class "${one}"`);
  }
  return { test, name, others };
}

export function printPattern(
  { name, preds, features, links, rests, reference }: Pattern,
  indent: string,
): string {
  const word = (pred: string): string => printToken(pred, /^(\$|->$|one_of)/.test(pred));
  const pred = preds.length > 1 ? `one_of(${preds.join(", ")})` : preds.map(word).join("");
  const head = [
    reference ? "->" : "",
    name,
    pred,
    features.length > 0 ? printFeatures(features) : "",
  ];
  const below = [
    ...links.map(({ rel, node }) => `${rel} ${printPattern(node, `${indent}  `)}`),
    ...rests,
  ];
  return [head.filter(Boolean).join(" "), ...below].join(`\n${indent}  `);
}

export function printConstraint({ test, name, others }: Constraint): string {
  return `where ${test} ${name} ${others.join(" ")}`;
}
