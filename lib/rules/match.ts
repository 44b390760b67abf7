/** Matching the left of a rule against a logical form, whatever the order of siblings. */
import { memoizeWeakly } from "../diagnostics/cache.ts";
import { equivalent, sameHead } from "../lf/equivalence.ts";
import { childOf, featureOf, type Link, type Node, revise } from "../lf/form.ts";
import { classTest } from "./declarations.ts";
import { COMPARISONS } from "./comparisons.ts";
import type { Constraint, Pattern, Rule } from "./rule.ts";

/** One node of the pattern. They are matched in order, each after its parent. */
export interface Cell {
  readonly pattern: Pattern;
  readonly parent: number;
  readonly rel: string;
  readonly children: number[];
  /** The constraints that can be tested once it is bound. */
  readonly tests: ((match: Match) => boolean)[];
}

export interface Program {
  readonly cells: readonly Cell[];
  /** The cell of each named node and list. */
  readonly names: ReadonlyMap<string, number>;
}

/** The bindings of one match. They hold only until the next is sought. */
export interface Match {
  readonly program: Program;
  readonly nodes: Node[];
  /** For each cell, which link of its parent it took. */
  readonly links: number[];
}

/** The links of a cell's node that no child of the pattern took. */
export function spareLinks({ program, nodes, links }: Match, at: number): readonly Link[] {
  const { children } = program.cells[at];
  if (children.length === 0) return nodes[at].links;
  return nodes[at].links.filter((_, i) => !children.some((child) => links[child] === i));
}

function spareCount({ program, nodes }: Match, at: number): number {
  return nodes[at].links.length - program.cells[at].children.length;
}

/** A node less the children and features that the pattern names. */
function remainder(match: Match, at: number): Node {
  const { pattern: { features: named }, children } = match.program.cells[at];
  const node = match.nodes[at];
  if (named.length + children.length === 0) return node;
  const features = node.features.filter(({ name }) => !named.some((one) => one.name === name));
  return revise(node, { features, links: spareLinks(match, at) });
}

function testOf(
  { test, name, others }: Constraint,
  names: Program["names"],
  rule: Rule,
): (match: Match) => boolean {
  const [a, b] = [names.get(name)!, names.get(others[0])!];
  switch (test) {
    case "is":
    case "isnt": {
      const classes = others.map((one) => classTest(one, rule));
      const wanted = test === "is";
      return ({ nodes }) => classes.every((holds) => holds(nodes[a]) === wanted);
    }
    case "equiv":
      return (match) =>
        sameHead(match.nodes[a], match.nodes[b]) && spareCount(match, a) === spareCount(match, b) &&
        equivalent(remainder(match, a), remainder(match, b));
    default: {
      const holds = COMPARISONS[test];
      return ({ nodes }) => holds(nodes[a], nodes[b]);
    }
  }
}

export const programOf = memoizeWeakly((rule: Rule): Program => {
  const cells: Cell[] = [];
  const names = new Map<string, number>();
  const add = (pattern: Pattern, parent: number, rel: string): void => {
    const at = cells.push({ pattern, parent, rel, children: [], tests: [] }) - 1;
    cells[parent]?.children.push(at);
    for (const name of [pattern.name, ...pattern.rests]) names.set(name, at);
  };
  // Level by level, so that a wrong verb in either clause is met before anything below it.
  add(rule.from, -1, "");
  for (let at = 0; at < cells.length; at++) {
    for (const { rel, node } of cells[at].pattern.links) add(node, at, rel);
  }
  // Classes cost most to test, so they wait until all else fits.
  const isClass = ({ test }: Constraint): boolean => test === "is" || test === "isnt";
  for (const constraint of [...rule.where].sort((a, b) => +isClass(a) - +isClass(b))) {
    const involved = [constraint.name, constraint.others[0]].map((name) => names.get(name)!);
    const last = isClass(constraint) ? cells.length - 1 : Math.max(
      ...involved.flatMap((at) => [at, ...constraint.test === "equiv" ? cells[at].children : []]),
    );
    cells[last].tests.push(testOf(constraint, names, rule));
  }
  return { cells, names };
});

/** The value that a feature variable has taken in the cells before `end`. */
export function variableOf(
  { program, nodes }: Match,
  variable: string,
  end: number,
): string | undefined | null {
  for (let at = 0; at < end; at++) {
    for (const { name, value } of program.cells[at].pattern.features) {
      if (value === variable) return featureOf(nodes[at], name);
    }
  }
  return null;
}

function fits(match: Match, at: number, node: Node): boolean {
  const { name, preds, features, links, rests } = match.program.cells[at].pattern;
  if (preds.length > 0 && (node.kind !== "word" || !preds.includes(node.pred))) return false;
  let present = 0;
  for (const feature of features) {
    const value = featureOf(node, feature.name);
    if (value !== undefined) present++;
    const wanted = feature.value[0] === "?" ? variableOf(match, feature.value, at) : feature.value;
    if (wanted !== null && (value ?? "-") !== (wanted ?? "-")) return false;
  }
  if (name === "") {
    if (
      present < node.features.length || (rests.length === 0 && node.links.length > links.length)
    ) return false;
  }
  for (let i = 0; i < links.length; i++) if (!childOf(node, links[i].rel)) return false;
  return true;
}

/** The most nodes that one search may try, however many modifiers there are to choose from. */
const BUDGET = 2_000;

/** Calls `found` for each way in which a rule matches. */
export function eachMatch(rule: Rule, root: Node, found: (match: Match) => void): void {
  const program = programOf(rule);
  const { cells } = program;
  const match: Match = { program, nodes: [], links: [] };
  let budget = BUDGET;
  const bind = (at: number, node: Node, link: number): void => {
    if (--budget < 0 || !fits(match, at, node)) return;
    match.nodes[at] = node;
    match.links[at] = link;
    const { tests } = cells[at];
    for (let i = 0; i < tests.length; i++) if (!tests[i](match)) return;
    if (at + 1 === cells.length) return found(match);
    const { parent, rel } = cells[at + 1];
    const { links } = match.nodes[parent];
    const siblings = cells[parent].children;
    for (let i = 0; i < links.length; i++) {
      if (links[i].rel !== rel) continue;
      let sibling = siblings[0];
      while (sibling <= at && match.links[sibling] !== i) sibling++;
      if (sibling > at) bind(at + 1, links[i].node, i);
    }
  };
  bind(0, root, -1);
}
