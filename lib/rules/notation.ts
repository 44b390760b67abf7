/** Rules as text. The notation is described in docs/rules.md. */
import { sortFeatures } from "../lf/form.ts";
import { type Item, printFeatures, printToken, readOutline, targetOf } from "../lf/outline.ts";
import { symbol } from "../lf/symbol.ts";
import { isRelation, RELATIONS } from "../plan/plan.ts";
import { type Fault, RuleError } from "../diagnostics/errors.ts";
import { didYouMean } from "../diagnostics/suggest.ts";
import { CLASSES } from "./classes.ts";
import { faultOf } from "./faithful.ts";
import { type Constraint, type Pattern, patternsOf, type Rule, TESTS } from "./rule.ts";

const RULES_VERSION = 1;
const LINES = ["example", "support", "connective", "either-order", "from", "where", "to"];
const MOST_NODES = 60;

const fail = (fault: Fault): RuleError => new RuleError(fault);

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

function readConstraint({ words, place }: Item, names: readonly string[]): Constraint {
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
  const check = (given: string, known: readonly string[], message: string): void => {
    if (!known.includes(given)) {
      throw fail({ message: message + didYouMean(given, known), ...place });
    }
  };
  for (const one of classes ? [name] : [name, others[0]]) {
    check(one, names, `"from" has no node ${one}`);
  }
  for (const one of classes ? others : []) {
    if (!CLASSES.has(one)) check(one, [...CLASSES.keys()], `unknown class "${one}"`);
  }
  return { test, name, others };
}

function readRule({ words, features, children, place }: Item): Rule {
  if (words.length !== 2 || words[0].text !== "rule") {
    throw fail({ message: 'expected "rule" and its name', ...place });
  }
  const name = words[1].text;
  const weight = Number(features.find(({ name }) => name === "weight")?.value ?? 0);
  if (!Number.isFinite(weight) || features.some(({ name }) => name !== "weight")) {
    throw fail({ message: "a rule's name may be followed only by [weight=NUMBER]", ...place });
  }
  for (const { words: [{ text }], place } of children) {
    if (LINES.includes(text)) continue;
    throw fail({ message: `unknown line "${text}" in a rule${didYouMean(text, LINES)}`, ...place });
  }
  const all = (line: string): Item[] => children.filter(({ words }) => words[0].text === line);
  const values = (line: string): string[] =>
    all(line).flatMap(({ words }) => words.slice(1)).map(({ text }) => text);
  const [from, to] = ["from", "to"].map((side) => {
    const [item, twice] = all(side);
    if (!item || twice) throw fail({ message: `rule ${name} needs one "${side}"`, ...place });
    const pattern = readPattern(targetOf(item, fail));
    if (patternsOf(pattern).length <= MOST_NODES) return pattern;
    throw fail({ message: `one side of a rule has at most ${MOST_NODES} nodes`, ...item.place });
  });
  const names = patternsOf(from).map(({ name }) => name).filter(Boolean);
  return {
    name,
    weight,
    from,
    where: all("where").map((item) => readConstraint(item, names)),
    to,
    connectives: values("connective"),
    eitherOrder: all("either-order").length > 0,
    support: values("support").map(Number).find(Number.isFinite),
    example: values("example")[0],
  };
}

/** Reads one rule of our own, which a test has already audited. */
export function readAuditedRule(text: string): Rule {
  return readRule(readOutline(text, {}, fail)[0]);
}

/** Reads rules, and refuses any that would lose or invent content. */
export function readRules(text: string, file?: string): Rule[] {
  const items = readOutline(text, { file }, fail);
  const [first] = items;
  if (first?.words[0].text === "syndeton-rules") {
    const version = items.shift()!.words[1]?.text;
    if (version !== String(RULES_VERSION)) {
      const message =
        `these rules are in format ${version}; this release reads format ${RULES_VERSION}`;
      throw fail({ message, ...first.place });
    }
  }
  const names = new Set<string>();
  return items.map((item) => {
    const rule = readRule(item);
    const fault = faultOf(rule);
    if (fault) throw fail({ message: `rule ${rule.name} ${fault}`, ...item.place });
    if (names.size < names.add(rule.name).size) return rule;
    throw fail({ message: `two rules are named ${rule.name}`, ...item.place });
  });
}

function printPattern(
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

export function printRule(rule: Rule): string {
  return [
    `rule ${printToken(rule.name)} [weight=${rule.weight}]`,
    rule.example !== undefined && `example ${JSON.stringify(rule.example)}`,
    rule.support !== undefined && `support ${rule.support}`,
    rule.connectives.length > 0 &&
    `connective ${rule.connectives.map((one) => printToken(one)).join(" ")}`,
    rule.eitherOrder && "either-order",
    `from ${printPattern(rule.from, "  ")}`,
    ...rule.where.map(({ test, name, others }) => `where ${test} ${name} ${others.join(" ")}`),
    `to ${printPattern(rule.to, "  ")}`,
  ].filter(Boolean).join("\n  ");
}

/** A whole rule file. */
export function printRules(rules: readonly Rule[]): string {
  return [`syndeton-rules ${RULES_VERSION}`, ...rules.map(printRule)].join("\n\n") + "\n";
}
