/** The order of words where the grammar leaves it open: the author's first, else the usual one. */
import type { FlatForm, Nominal, Span } from "../../lf/flatten.ts";
import { childOf, featureOf, type Hint, type Node } from "../../lf/form.ts";
import { GLUE, type Instance } from "../../realize/edge.ts";
import { GLUE_COST, type Scored, type Scorer } from "../../realize/sign.ts";
import { isTime } from "../semantics.ts";
import { adjectiveRank } from "../words/adjectives.ts";
import { isMedialAdverb, placeRank } from "../words/classes.ts";

interface Phrase extends Scored {
  /** Its highest nominal, and the outermost dependents of that on each side; -1 for none. */
  readonly head: number;
  readonly leftmost: number;
  readonly rightmost: number;
  /** The word that its author wrote before its first, and its last. */
  readonly after: string | undefined;
  readonly last: string;
  /** Whether it begins with an auxiliary, and whether it ends with an adverb that precedes a verb. */
  readonly auxiliary: boolean;
  readonly adverb: boolean;
}

/** What it costs to go against an author's order, and against the usual one. */
const AGAINST_AUTHOR = 5;
const UNUSUAL = 1;
/** An adverb that a rule added takes its usual place, even between words that an author wrote. */
const MISPLACED = 2;
const COST = 0.5;
const MOST_FREE = 4;
const AUXILIARIES = ["modal", "perf", "prog", "voice", "neg"];
const ADVERBIAL: ReadonlySet<string> = new Set([
  "final-adjunct",
  "medial-adverb",
  "preverbal-adverb",
]);

/** Higher stands nearer the noun. */
function rankBefore({ node, rel, sort }: Nominal): number {
  if (rel === "Num") return 0.5;
  if (sort === "thing") return node.kind === "literal" || /^\p{Lu}/u.test(node.pred) ? 7 : 10;
  const lead = childOf(node, "First") ?? node;
  if (lead.hint?.family === "compound-adjective") return adjectiveRank(`a-${lead.pred}`) ?? 3.5;
  return featureOf(node, "degree") === "sup" ? 0 : adjectiveRank(lead.pred) ?? 3.5;
}

/** Higher stands further after its head. */
function rankAfter({ node, rel, sort }: Nominal, head: Nominal): number {
  if (featureOf(node, "emph-final") || rel === "WhRel") return 9;
  if (rel === "GenRel") return 7;
  if (rel !== "Mod") return rel === "ApposRel" || rel === "Paren" ? 8 : -1;
  if (sort === "event" || featureOf(childOf(node, "Arg1") ?? node, "tense")) return 6;
  if (node.pred === "of") return 0;
  // "Ran out of memory again on Monday"
  if (node.pred === "again") return 2.1;
  const again = head.node.links.some((link) => link.node.pred === "again" && !link.node.hint);
  if (again && isTime(childOf(node, "Arg1") ?? node)) return 2.2;
  return head.sort === "thing" && sort === "place" ? 1 + (placeRank(node.pred) ?? 1.5) : 2;
}

function authored(a: Hint | undefined, b: Hint | undefined): boolean {
  return a !== undefined && b !== undefined && a.source === b.source;
}

/** The penalty for `outer` standing beyond its sibling `inner`. */
function siblings(outer: Nominal, inner: Nominal, head: Nominal, before: boolean): number {
  const [a, b] = [outer.node.hint, inner.node.hint];
  if (authored(a, b) && a!.attachment !== "" && b!.attachment !== "") {
    return a!.position < b!.position === before ? 0 : AGAINST_AUTHOR;
  }
  if (before && (head.sort !== "thing" || (outer.rel !== "Mod" && outer.rel !== "Num"))) {
    return outer.rel === inner.rel && outer.start > inner.start ? 0.01 : 0;
  }
  // An adverb comes between "be" and its complement.
  if (head.node.pred === "be" && inner.sort === "quality" && outer.rel === "Arg1") return 0;
  const gap = before
    ? rankBefore(inner) - rankBefore(outer)
    : rankAfter(outer, head) - rankAfter(inner, head);
  if (gap < 0 && !a && outer.sort === "quality") return MISPLACED;
  return gap < 0 ? UNUSUAL : gap === 0 && outer.start < inner.start !== before ? 0.01 : 0;
}

/** The penalty for a dependent on the other side of its head than its author put it. */
function side(dependent: Nominal, head: Nominal, before: boolean): number {
  const [a, b] = [dependent.node.hint, head.node.hint];
  const moved = authored(a, b) && a!.attachment !== "" && a!.position < b!.position !== before;
  return moved ? AGAINST_AUTHOR : 0;
}

/** The rule by which an adverb usually joins its verb. */
function usualPlace(adverb: Node, verb: Node): string {
  const has = (name: string): boolean => featureOf(verb, name) !== undefined;
  const copular = verb.pred === "be";
  const manner = adverb.pred.endsWith("ly") && adverb.pred !== "respectively";
  const medial = isMedialAdverb(adverb.pred) || (copular && adverb.pred === "once");
  const light = !childOf(adverb, "Extent") && !childOf(adverb, "First");
  if (!light || !(medial || (manner && (copular || has("voice"))))) return "final-adjunct";
  // "Has been highly rated", but "has never been rated".
  const finite = has("modal") || has("tense");
  return finite &&
      (copular || (medial && AUXILIARIES.some(has)) || featureOf(verb, "tense") === "fut")
    ? "medial-adverb"
    : "preverbal-adverb";
}

/** The usual side of a dependent, for glue, which has no slash to go by. */
function precedes({ rel, sort, node }: Nominal, head: Nominal): boolean {
  if (/^(Arg0|Det|Num|Pre|GenOwn|First|Extent)$/.test(rel)) return true;
  return !/^(Arg|Next|Prt|Name|Post)|Rel$/.test(rel) && head.sort !== "event" &&
    sort !== "place" && sort !== "event" && !childOf(node, "Arg1");
}

/** Scores the signs of the English grammar. */
export function writtenOrder({ nominals }: FlatForm): Scorer<Phrase> {
  const attachment = ({ entry: { name }, key }: Instance): number => {
    if (key?.kind !== "relation") return 0;
    const { node, sort } = nominals[key.target];
    if (node.hint?.attachment === name) return 0.5;
    if (sort !== "quality" || !ADVERBIAL.has(name)) return 0;
    return usualPlace(node, nominals[key.nominal].node) === name
      ? 0
      : node.hint
      ? -UNUSUAL
      : -MISPLACED;
  };
  return {
    word: ({ entry, word, key }) => {
      const head = key?.kind === "pred" ? key.nominal : -1;
      const hint = head < 0 ? undefined : nominals[head].node.hint;
      const own = hint?.form === word!.form ? 1.5 : 0;
      const score = own - COST * (entry.cost + word!.cost);
      return {
        score,
        head,
        leftmost: -1,
        rightmost: -1,
        after: hint?.after,
        last: word!.literal && hint ? hint.form : word!.form,
        auxiliary: entry.category.target.type === "aux",
        adverb: false,
      };
    },
    step: ({ rule, instance }, left, right) => {
      if (!right) {
        if (!instance) return left;
        const { head, leftmost, rightmost, after, last, auxiliary } = left;
        const score = left.score - COST * instance.entry.cost + attachment(instance);
        const adverb = instance.entry.name === "preverbal-adverb";
        return { score, head, leftmost, rightmost, after, last, auxiliary, adverb };
      }
      let score = left.score + right.score +
        (right.after && left.last.endsWith(right.after) ? 1.5 : 0);
      if (rule === GLUE) score -= GLUE_COST;
      if (left.adverb && right.auxiliary) score -= UNUSUAL / 4;
      const leftHeads = right.head < 0 ||
        (left.head >= 0 && nominals[left.head].depth <= nominals[right.head].depth);
      let { head, leftmost, rightmost } = leftHeads ? left : right;
      const other = leftHeads ? right.head : left.head;
      if (other >= 0 && nominals[other].parent === head) {
        const [dependent, governor] = [nominals[other], nominals[head]];
        const inner = leftHeads ? rightmost : leftmost;
        score -= side(dependent, governor, !leftHeads);
        if (rule === GLUE && precedes(dependent, governor) === leftHeads) score -= 2 * UNUSUAL;
        if (inner >= 0) score -= siblings(dependent, nominals[inner], governor, !leftHeads);
        if (leftHeads) rightmost = other;
        else leftmost = other;
      }
      const [{ after, auxiliary }, { last, adverb }] = [left, right];
      return { score, head, leftmost, rightmost, after, last, auxiliary, adverb };
    },
  };
}

/** Fixes the order in which a head takes its modifiers, where it has more than a few. */
export function sequences({ nominals, predications }: FlatForm): Span[] {
  const found: Span[] = [];
  for (const head of nominals) {
    if (head.node.links.length <= MOST_FREE || head.predications[0].kind !== "pred") continue;
    const noun = head.sort === "thing";
    const placed = head.predications.filter(({ name, target }) => {
      if (name !== "Mod" || target < 0) return false;
      const { node, sort } = nominals[target];
      return (noun || sort !== "quality") &&
        !node.features.some(({ name }) => /^(emph-(?!final)|fronted)/.test(name));
    });
    if (placed.length <= MOST_FREE) continue;
    const precedes = ({ sort, node }: Nominal): boolean =>
      noun && (sort === "thing" || (sort === "quality" && node.hint?.attachment !== "postnominal"));
    const key = (position: number): number => {
      const modifier = nominals[predications[position].target];
      const { hint } = modifier.node;
      const all = placed.every(({ target }) =>
        authored(nominals[target].node.hint, head.node.hint)
      );
      const distance = all ? Math.abs(hint!.position - head.node.hint!.position) : undefined;
      if (precedes(modifier)) return distance ?? -rankBefore(modifier) - position / 1e4;
      return 1e3 + (distance ?? rankAfter(modifier, head) + position / 1e4);
    };
    const ordered = placed.map(({ position }) => [key(position), position]).sort((a, b) =>
      a[0] - b[0]
    );
    found.push([head.predications[0].position, ...ordered.map(([, position]) => position)]);
  }
  return found;
}
