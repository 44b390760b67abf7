/** Class declarations as text: the built-in ones, and those of a rule file. */
import { memoizeWeakly } from "../diagnostics/cache.ts";
import { didYouMean } from "../diagnostics/suggest.ts";
import { CLASSES } from "../english/rules/classes.ts";
import { type Item, readOutline } from "../lf/outline.ts";
import { Classes, PRIMITIVES, type Test } from "./classes.ts";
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
  type Case,
  type ClassDeclaration,
  type Constraint,
  patternsOf,
  type Rule,
} from "./rule.ts";

const LINES = ["words", "case", "where"];

function readCase(line: Item): Case & { readonly where: Constraint[] } {
  if (line.words[0].text === "words" && line.words.length > 1) {
    const preds = line.words.slice(1).map(({ text }) => text);
    return {
      pattern: { name: "", preds, features: [], links: [], rests: [], reference: false },
      where: [],
    };
  }
  const pattern = patternOn(line);
  const bound = patternsOf(pattern).some(({ rests, reference, features }) =>
    reference || rests.length > 0 || features.some(({ value }) => value.startsWith("?"))
  );
  if (bound) throw fail({ message: "a case may have no ->, ... or ?variable", ...line.place });
  return { pattern, where: [] };
}

export function readDeclaration(
  { words, children, place }: Item,
  known: KnownClasses,
): ClassDeclaration {
  if (words.length !== 2) {
    throw fail({ message: `expected "${words[0].text}" and a name`, ...place });
  }
  const name = words[1].text;
  if (PRIMITIVES.has(name)) {
    throw fail({ message: `"${name}" is a primitive, which cannot be added to`, ...place });
  }
  // A name that is taken by chance must not change what the built-in rules mean by it.
  const [builtin, extending] = [builtinSources().has(name), words[0].text === "extend"];
  if (known && builtin !== extending) {
    const message = builtin
      ? `there is a built-in class "${name}"; use another name, or "extend ${name}"`
      : `there is no built-in class "${name}"${didYouMean(name, builtinSources().keys())}`;
    throw fail({ message, ...place });
  }
  const cases: ReturnType<typeof readCase>[] = [];
  for (const line of children) {
    const [word, last] = [line.words[0].text, cases.at(-1)];
    if (!LINES.includes(word)) {
      throw fail({
        message: `unknown line "${word}" in a class${didYouMean(word, LINES)}`,
        ...line.place,
      });
    }
    if (word !== "where") {
      cases.push(readCase(line));
      continue;
    }
    const constraint = last && readConstraint(line, namesIn(last.pattern), known, "the case");
    if (constraint?.test !== "is" && constraint?.test !== "isnt") {
      throw fail({
        message: 'in a class, "where" follows a case and takes "is" or "isnt"',
        ...line.place,
      });
    }
    last!.where.push(constraint);
  }
  if (cases.length === 0) {
    throw fail({ message: `class ${name} needs "words" or a "case"`, ...place });
  }
  return { name, cases };
}

export function printDeclaration({ name, cases }: ClassDeclaration): string {
  const lines = cases.flatMap((
    { pattern, where },
  ) => [`case ${printPattern(pattern, "  ")}`, ...where.map(printConstraint)]);
  return [`${builtinSources().has(name) ? "extend" : "class"} ${name}`, ...lines].join("\n  ");
}

let sources: ReadonlyMap<string, string> | undefined;

/** The text of each built-in class. One is read only when a rule asks for it, to keep a cold start short. */
export function builtinSources(): ReadonlyMap<string, string> {
  return sources ??= new Map(
    CLASSES.split(/^(?=class )/m).slice(1).map((text) => [/ (\S+)/.exec(text)![1], text]),
  );
}

function builtinDeclaration(name: string): ClassDeclaration | undefined {
  const text = builtinSources().get(name);
  return text === undefined
    ? undefined
    : readDeclaration(readOutline(text, {}, fail)[0], undefined);
}

const NONE: readonly ClassDeclaration[] = [];
const tableOf = memoizeWeakly((declared: readonly ClassDeclaration[]): Classes =>
  new Classes(builtinDeclaration, declared)
);

/** The built-in classes, with what some files have declared. */
export function classesWith(declared: readonly ClassDeclaration[] = NONE): Classes {
  return tableOf(declared);
}

/** The test for a class: a built-in one, or one as a rule knows it. */
export function classTest(name: string, rule?: Rule): Test {
  return classesWith(rule?.declared).test(name);
}

/** A declared class that depends on itself for one node, and so could never be decided. */
export function circularIn(declared: readonly ClassDeclaration[]): string | undefined {
  const classes = classesWith(declared);
  const needs = (name: string): string[] =>
    classes.casesOf(name).flatMap(({ pattern, where }) =>
      where.flatMap((one) => one.name === pattern.name ? one.others : [])
    );
  return declared.map(({ name }) => name).find((name) => {
    const reached = new Set(needs(name));
    for (const one of reached) needs(one).forEach((other) => reached.add(other));
    return reached.has(name);
  });
}
