/**
 * A pair cut into the parts that can be learned from. Each sentence is matched with the facts that
 * it says, and the sentences are bracketed as the plan is (White and Howcroft 2015, section 4.1).
 */
import { countOf } from "../values/numbers.ts";
import { type Node, nodesOf, withFeature } from "../lf/form.ts";
import type { LexicalTree } from "../lexicalize/lexicalize.ts";
import { rolesIn } from "./cues.ts";
import { fits, wordsOf } from "./fit.ts";
import { keyOf, leavesIn, type Line } from "./lines.ts";

/** A line, and what of the plan it says. */
export interface Reading extends Line {
  /** One wording of each of its facts. */
  readonly forms: readonly Node[];
  /** The first of its words that neither those nor any rule could supply. */
  readonly stray: string | undefined;
  /** Whether it has a connective, which may tie it to the line before. */
  readonly cued: boolean;
}

/** Part of a plan, and the lines that say it. */
export interface Episode {
  readonly tree: LexicalTree;
  readonly lines: readonly Reading[];
  readonly facts: number;
  /** The greatest episodes within it. */
  readonly parts: readonly Episode[];
}

/** Long texts are cut into runs of this many lines. */
export const MOST_LINES = 30;

function factOf({ facts }: Node): number {
  return facts[0];
}

/** The tokens that a form would account for, of those that are still free. */
function claimsOf(form: Node, line: Line, taken: ReadonlySet<number>): number[] {
  const claims: number[] = [];
  for (const word of nodesOf(form).flatMap((node) => wordsOf(node, line))) {
    const at = line.positions.get(word)?.find((one) => !taken.has(one) && !claims.includes(one));
    if (at !== undefined) claims.push(at);
  }
  return claims;
}

/** Greedily gives a line the unsaid wordings that account for most of its words. */
function read(line: Line, unsaid: Map<string, readonly Node[]>): Reading {
  const roles = rolesIn(line);
  const taken = new Set<number>();
  const forms: Node[] = [];
  const fitting = [...unsaid].flatMap(([key, wordings]) =>
    wordings.filter((form) => fits(form, line)).map((form) => ({ key, form }))
  );
  for (;;) {
    let best: { key: string; form: Node; claims: number[]; gain: number } | undefined;
    for (const { key, form } of fitting.filter(({ key }) => unsaid.has(key))) {
      const claims = claimsOf(form, line, taken);
      const content = claims.filter((at) => roles[at] !== "function").length;
      const gain = content + claims.length / 100;
      if (content > 0 && gain > (best?.gain ?? 0)) best = { key, form, claims, gain };
    }
    if (!best) break;
    unsaid.delete(best.key);
    forms.push(best.form);
    for (const at of best.claims) taken.add(at);
  }
  const descriptions = forms.flatMap(nodesOf).flatMap(({ referent }) =>
    referent ? [referent.noun, referent.short].map((one) => one?.toLowerCase()) : []
  );
  const strays = line.tokens.filter((token, at) =>
    !taken.has(at) && !roles[at] && !descriptions.includes(token) &&
    !(line.tokens[at + 1] === "times" && countOf(token) !== undefined)
  );
  // A value is left over only because some other word of its fact is wrong, which tells more.
  const stray = strays.find((token) => !line.values.some(({ text }) => keyOf(text) === token)) ??
    strays[0];
  const cued = roles.some((role, at) => role === "connective" && !taken.has(at));
  return { ...line, forms, stray, cued };
}

/** Matches each line with the facts that it says. */
export function readLines(tree: LexicalTree, lines: readonly Line[]): Reading[] {
  const unsaid = new Map<string, readonly Node[]>();
  leavesIn(tree).forEach(({ phrasings }, leaf) => {
    for (const { forms } of phrasings) {
      forms.forEach((form, at) => {
        const key = `${leaf}.${at}`;
        unsaid.set(key, [...unsaid.get(key) ?? [], withFeature(form, "mood", undefined)]);
      });
    }
  });
  const readings: Reading[] = [];
  for (const line of lines) {
    const previous = readings.at(-1)?.forms.toSorted((a, b) => factOf(a) - factOf(b)).at(-1);
    readings.push(read({ ...line, previous }, unsaid));
  }
  // A fact may have no word of its own, where it repeats another or shares all with its neighbours.
  return readings.map((line) => {
    const twins = [...unsaid].flatMap(([key, wordings]) => {
      const twin = wordings.find((one) => fits(one, line));
      return twin && unsaid.delete(key) ? [twin] : [];
    });
    return { ...line, forms: [...line.forms, ...twins].sort((a, b) => factOf(a) - factOf(b)) };
  });
}

export function factsOf(lines: readonly Reading[]): Set<number> {
  return new Set(lines.flatMap(({ forms }) => forms.map(factOf)));
}

export function factIn(
  { phrasings }: { phrasings: readonly { forms: readonly Node[] }[] },
): number {
  return factOf(phrasings[0].forms[0]);
}

/** The plan with only some of its facts. */
function restricted(tree: LexicalTree, facts: ReadonlySet<number>): LexicalTree | undefined {
  if ("leaf" in tree) return facts.has(factIn(tree)) ? tree : undefined;
  const parts = tree.children.map((child) => restricted(child, facts));
  const children = parts.filter((part) => part !== undefined);
  if (children.length < 2) return children[0];
  // Evidence without its claim, or details without their topic, stand in no special relation.
  const headless = !parts[0] && (tree.relation === "justify" || tree.relation === "elaboration");
  return { relation: headless ? "infer" : tree.relation, children };
}

/** For each fact, the positions among their siblings of the nodes that lead to it. */
function pathsIn(
  tree: LexicalTree,
  path: readonly number[] = [],
  paths: Map<number, readonly number[]> = new Map(),
): Map<number, readonly number[]> {
  if ("leaf" in tree) paths.set(factIn(tree), path);
  else tree.children.forEach((child, at) => pathsIn(child, [...path, at], paths));
  return paths;
}

function sharedBy(paths: readonly (readonly number[])[]): readonly number[] {
  const [first] = paths;
  const end = first.findIndex((step, at) => paths.some((path) => path[at] !== step));
  return end < 0 ? first : first.slice(0, end);
}

interface Bracket {
  readonly lines: readonly Reading[];
  /** The path to the lowest node of the plan that is above all its facts. */
  readonly path: readonly number[];
  readonly episodes: readonly Episode[];
}

/** Joins the neighbours that lie nearest in the plan, until all are one. */
function bracketed(tree: LexicalTree, run: readonly Reading[]): readonly Episode[] {
  const paths = pathsIn(tree);
  const bracket = (
    lines: readonly Reading[],
    parts: readonly Episode[],
    kept: boolean,
  ): Bracket => {
    const facts = factsOf(lines);
    const path = sharedBy([...facts].map((fact) => paths.get(fact)!));
    if (!kept || facts.size < 2) return { lines, path, episodes: parts };
    const episode = { tree: restricted(tree, facts)!, lines, facts: facts.size, parts };
    return { lines, path, episodes: [episode] };
  };
  const brackets = run.map((line) => bracket([line], [], true));
  while (brackets.length > 1) {
    const distances = brackets.slice(1).map(({ path }, at) => {
      const shared = sharedBy([brackets[at].path, path]).length;
      // Of two pairs that are equally near, the one that meets lower in the plan goes first.
      return brackets[at].path.length + path.length - 2 * shared - shared * MOST_LINES;
    });
    const at = distances.indexOf(Math.min(...distances));
    const [a, b] = brackets.slice(at, at + 2);
    // Two lines that merely follow each other teach nothing that the whole run does not.
    const kept = b.lines[0].cued || brackets.length === 2;
    brackets.splice(at, 2, bracket([...a.lines, ...b.lines], [...a.episodes, ...b.episodes], kept));
  }
  return brackets[0]?.episodes ?? [];
}

/** An episode for each run of lines that say facts of the plan and nothing else. */
export function episodesOf(tree: LexicalTree, lines: readonly Reading[]): Episode[] {
  const runs: Reading[][] = [[]];
  for (const line of lines) {
    const clean = line.stray === undefined && line.forms.length > 0;
    if (!clean || runs.at(-1)!.length === MOST_LINES) runs.push([]);
    if (clean) runs.at(-1)!.push(line);
  }
  return runs.flatMap((run) => bracketed(tree, run));
}
