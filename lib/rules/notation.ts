/** Rules as text. The notation is described in docs/rules.md. */
import { type Item, printToken, readOutline } from "../lf/outline.ts";
import { didYouMean } from "../diagnostics/suggest.ts";
import { faultOf } from "./audit.ts";
import { PRIMITIVES } from "./classes.ts";
import { builtinSources, circularIn, printDeclaration, readDeclaration } from "./declarations.ts";
import {
  fail,
  type KnownClasses,
  namesIn,
  patternOn,
  printConstraint,
  printPattern,
  readConstraint,
} from "./patterns.ts";
import {
  type ClassDeclaration,
  declarationsOf,
  mergeRules,
  type Rule,
  type RuleSet,
} from "./rule.ts";

const RULES_VERSION = 1;
const LINES = ["example", "support", "connective", "either-order", "from", "where", "to"];

export interface RuleFile {
  readonly rules: readonly Rule[];
  readonly declared: readonly ClassDeclaration[];
  /** Whether it has the line `include builtin`, and so is read after the built-in rules. */
  readonly onBuiltin?: boolean;
}

function readRule({ words, features, children, place }: Item, known: KnownClasses): Rule {
  if (words.length !== 2 || words[0].text !== "rule") {
    throw fail({ message: 'expected "rule", "class" or "extend", and a name', ...place });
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
    return patternOn(item);
  });
  return {
    name,
    weight,
    from,
    where: all("where").map((item) => readConstraint(item, namesIn(from), known, '"from"')),
    to,
    connectives: values("connective"),
    eitherOrder: all("either-order").length > 0,
    support: values("support").map(Number).find(Number.isFinite),
    example: values("example")[0],
  };
}

/** Reads one rule of our own, which a test has already audited. */
export function readAuditedRule(text: string): Rule {
  return readRule(readOutline(text, {}, fail)[0], undefined);
}

/** Reads a file's classes and rules, and refuses any rule that would lose or invent content. */
export function readRuleFile(text: string, file?: string): RuleFile {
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
  const onBuiltin = items[0]?.words[0].text === "include";
  if (onBuiltin) {
    const { words, place } = items.shift()!;
    if (words.length !== 2 || words[1].text !== "builtin") {
      throw fail({ message: 'only "builtin" can be included', ...place });
    }
  }
  const classes = items.filter(({ words }) => /^(class|extend)$/.test(words[0].text));
  const known = [
    ...PRIMITIVES.keys(),
    ...builtinSources().keys(),
    ...classes.flatMap(({ words }) => words[1]?.text ?? []),
  ];
  const declared = classes.map((item) => readDeclaration(item, known));
  const circular = circularIn(declared);
  if (circular) {
    const { place } = classes[declared.findIndex(({ name }) => name === circular)];
    throw fail({ message: `class ${circular} depends on itself for the same node`, ...place });
  }
  const names = new Set<string>();
  const rules = items.filter((item) => !classes.includes(item)).map((item) => {
    const rule = readRule(item, known);
    const fault = faultOf(rule);
    if (fault) throw fail({ message: `rule ${rule.name} ${fault}`, ...item.place });
    if (names.size === names.add(rule.name).size) {
      throw fail({ message: `two rules are named ${rule.name}`, ...item.place });
    }
    return declared.length > 0 ? { ...rule, declared } : rule;
  });
  return { rules, declared, onBuiltin };
}

export function readRules(text: string, file?: string): readonly Rule[] {
  return readRuleFile(text, file).rules;
}

/** The rules of several files as one set, in which each file's classes hold for all. */
export function combineFiles(files: readonly RuleFile[]): RuleSet {
  const declared = files.flatMap((file) => file.declared);
  const circular = circularIn(declared);
  if (circular) {
    throw fail({ message: `together, the files make class ${circular} depend on itself` });
  }
  return mergeRules(files.map(({ rules }) => rules), declared);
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
    ...rule.where.map(printConstraint),
    `to ${printPattern(rule.to, "  ")}`,
  ].filter(Boolean).join("\n  ");
}

/** A whole rule file. */
export function printRules(rules: readonly Rule[], onBuiltin: boolean = false): string {
  return [
    `syndeton-rules ${RULES_VERSION}${onBuiltin ? "\ninclude builtin" : ""}`,
    ...declarationsOf(rules).map(printDeclaration),
    ...rules.map(printRule),
  ].join("\n\n") + "\n";
}
