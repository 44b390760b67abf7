/** Cheap tests of whether a logical form could give a target sentence, from its words alone. */
import { isDroppable } from "../english/combining_words.ts";
import { isConjunction } from "../english/sorts.ts";
import { isGapped, recoverableIn } from "../english/parallels.ts";
import { isVerb } from "../english/syntax.ts";
import { childOf, featureOf, isReference, type Node } from "../lf/form.ts";
import { classTest } from "../rules/declarations.ts";
import { keyOf, type Line } from "./lines.ts";

const isCount = classTest("count");
const isNumbered = classTest("numbered");
const isRanked = classTest("ranked-noun");

/** Where a phrase such as `what's_more` falls into tokens. */
export const JOINTS: RegExp = /_|(?=['’]s_)/;

/** The words that say one node, without those of its children. */
export function wordsOf(node: Node, line: Line): readonly string[] {
  if (isReference(node)) return [];
  const whole = keyOf(node.pred);
  const words = node.kind === "word" && !line.positions.has(whole) ? whole.split(JOINTS) : [whole];
  const relative = featureOf(node, "rel");
  return relative && relative !== "nil" ? [...words, ...relative.split("_")] : words;
}

/**
 * Whether a line has every word of a form that no rule could take away. With `finished`, no rule
 * is left to apply, and every word counts.
 */
export function fits(form: Node, line: Line, finished: boolean = false): boolean {
  const used = new Map<string, number>();
  let anaphors = finished ? 0 : line.anaphors;
  const take = (word: string): boolean => {
    const count = (used.get(word) ?? 0) + 1;
    used.set(word, count);
    return count <= (line.positions.get(word)?.length ?? 0);
  };
  const recoverable = finished ? [] : recoverableIn(form, line.previous);
  // "The cyst" loses its article when it is folded into "a cyst".
  const subject = finished ? undefined : childOf(form, "Arg0");
  const article = subject && line.introduced.has(subject.pred) && childOf(subject, "Det");
  const visit = (node: Node, depth: number): boolean => {
    if ((!finished && isCount(node)) || node === article) return true;
    const silent = isGapped(node) || recoverable.includes(node);
    // A verb or a counted noun is left out alone, and any other phrase whole.
    if (silent && !isVerb(node) && !isNumbered(node) && !isRanked(node)) return true;
    const found = silent || (!finished && isDroppable(node, depth === 0)) ||
      wordsOf(node, line).every(take);
    if (!found && (!node.referent || --anaphors < 0)) return false;
    // A pronoun stands for a whole description, but for none of the facts that were set on it.
    const gone = (child: Node): boolean => !found && child.facts[0] === node.facts[0];
    return node.links.every((link) => gone(link.node) || visit(link.node, depth + 1));
  };
  return visit(form, 0);
}

type Stretch = readonly [first: number, last: number];

/** Whether an author wrote a node after its head. */
function follows({ hint }: Node, { hint: head }: Node): boolean {
  return hint !== undefined && hint.source === head?.source && hint.position > head.position;
}

/** How many of a form's phrases overlap in a line, or stand on the wrong side of their heads. */
export function misplacements(form: Node, line: Line): number {
  let faults = 0;
  const recoverable = recoverableIn(form, line.previous);
  const visit = (node: Node, depth: number): Stretch | undefined => {
    // The words of a phrase that is left out stand for another one.
    if (recoverable.includes(node)) return undefined;
    const anchored = !node.referent && !isGapped(node) && !isConjunction(node) &&
      !isDroppable(node, depth === 0);
    const positions = anchored ? line.positions.get(keyOf(node.pred)) : undefined;
    const own = positions?.length === 1 ? positions[0] : undefined;
    const stretches: Stretch[] = own === undefined ? [] : [[own, own]];
    let first: Stretch | undefined;
    let next: Stretch | undefined;
    for (const link of node.links) {
      const stretch = visit(link.node, depth + 1);
      if (!stretch) continue;
      if (link.rel === "First") first = stretch;
      if (link.rel === "Next") next = stretch;
      const after = link.rel === "Arg1" || follows(link.node, node);
      if (own !== undefined && after && stretch[0] < own) faults++;
      if (stretches.some(([from, to]) => stretch[0] < to && from < stretch[1])) faults++;
      stretches.push(stretch);
    }
    if (first && next && first[0] > next[0]) faults++;
    return stretches.length === 0
      ? undefined
      : stretches.reduce((a, b) => [Math.min(a[0], b[0]), Math.max(a[1], b[1])]);
  };
  visit(form, 0);
  return faults;
}
