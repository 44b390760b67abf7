/** Phrases that repeat one in the same place just before, and so can be left out. */
import { equivalent, sameFeatures } from "../lf/equivalence.ts";
import { childOf, featureOf, type Node, revise, someNode, withFeature } from "../lf/form.ts";
import { isComparing } from "./connectives.ts";
import { hasIndefinite, isMeasure, isNumeric, isTime } from "./semantics.ts";
import { conjunctsOf, isConjunction, sortOf } from "./sorts.ts";
import { isFronted, isPositive, isPostmodifier, isPronoun, isVerb, rightEdgeOf } from "./syntax.ts";

const ORDINAL = /^(\d+(st|nd|rd|th)|first|second|third|(four|fif|six|seven|eigh|nin|ten)th)$/;

export function isOrdinal({ pred }: Node): boolean {
  return ORDINAL.test(pred);
}

function isRank(node: Node): boolean {
  return isOrdinal(node) || /(teen|eleven|twelf|tie)th$|^last$/.test(node.pred);
}

export function isGapped(node: Node): boolean {
  return featureOf(node, "gapped") !== undefined;
}

/** A phrase with a number in it, and the part that the number would imply. */
interface Numbered {
  readonly kind: "ordinal" | "count" | "amount";
  /** The word that it depends on. */
  readonly head: string;
  /** The node that would be left out, and what must be the same before. */
  readonly part: Node | undefined;
  readonly pattern: Node | undefined;
  /** Whether its number has a word such as "million", which a reader would supply as well. */
  readonly scaled?: boolean;
  /** The list of noun phrases that it stands in, whose later items a reader would look to first. */
  readonly list?: Node;
}

const SCALE = /\b(dozen|score|gross|hundred|thousand|lakh|crore|[a-z]+illion)s?\b|\d(k|m|bn)\b/i;

function numberedOf(noun: Node, head: string): Numbered | undefined {
  const ordinal = noun.links.find(({ rel, node }) => rel === "Mod" && isOrdinal(node));
  const count = noun.links.find(({ rel }) => rel === "Num");
  // A phrase of time or place that follows may be the verb's.
  const own = noun.links.filter((link) => link !== (ordinal ?? count) && !isPostmodifier(link));
  const tail = noun.links.find(({ node }) => node.pred === "of")?.node;
  const pattern = withFeature(revise(noun, { links: own }), "num", undefined);
  if (ordinal) {
    const alone = own.length === 1 && childOf(noun, "Det")?.pred === "the" && !tail;
    // "On the 3rd" would be a date.
    const clear = alone && isTime(noun) && head === "in";
    return { kind: "ordinal", head, part: clear ? noun : undefined, pattern };
  }
  if (count && !isMeasure(noun)) {
    const plain = own.length === 0 && !tail && count.node.pred !== "no";
    const scaled = someNode(count.node, ({ pred }) => SCALE.test(pred));
    return { kind: "count", head, part: plain ? noun : undefined, pattern, scaled };
  }
  if (!count && !isNumeric(noun)) return undefined;
  const measured = noun.pred.endsWith("%") || (count !== undefined && !isTime(noun));
  return { kind: "amount", head, part: measured ? tail : undefined, pattern: tail };
}

/** The numbered phrases of a sentence in the order that they are read. */
function numberedIn(node: Node, head: string, found: Numbered[], list?: Node): Numbered[] {
  const own = featureOf(node, "num") ? numberedOf(node, head) : undefined;
  if (own) found.push({ ...own, list });
  const rank = (rel: string, child: Node): number =>
    isFronted(child) ? 0 : rel === "Arg0" ? 1 : rel === "First" ? 2 : rel === "Mod" ? 4 : 3;
  const links = node.links.length < 2
    ? node.links
    : node.links.toSorted((a, b) => rank(a.rel, a.node) - rank(b.rel, b.node));
  for (const { rel, node: child } of links) {
    if (child.links.length === 0 && !isNumeric(child)) continue;
    const listed = rel === "First" || rel === "Next";
    numberedIn(
      child,
      listed ? head : rel === "Arg0" ? "" : node.pred,
      found,
      listed ? list ?? node : undefined,
    );
  }
  return found;
}

function hasNumber(node: Node): boolean {
  return someNode(
    node,
    (one) =>
      one.links.length > 0 &&
      (one.pred.endsWith("%") || one.links.some((link) =>
        link.rel === "Num" ||
        (link.rel === "Mod" && link.node.links.length === 0 && isOrdinal(link.node))
      )),
  );
}

/** The later of two listed nouns with one owner: "Halvard's revenue and Halvard's profit". */
function repeatedOwners(sentence: Node, found: Node[]): void {
  someNode(sentence, (list) => {
    if (list.pred !== "and" || list.hint || !isConjunction(list) || featureOf(list, "paired")) {
      return false;
    }
    const items = conjunctsOf(list);
    const owners = items.map((item) => isVerb(item) ? undefined : childOf(item, "GenOwn"));
    // "Her friend and colleague" would be one person.
    const shared = owners.every((owner, at) =>
      owner && equivalent(owner, owners[0]!) && items[at].links.length === 1 &&
      items[at].classes.length > 0 && !items[at].classes.includes("person")
    );
    if (shared) found.push(...owners.slice(1) as Node[]);
    return false;
  });
}

/** The two clauses that a rule has set against each other, if that is what a sentence is. */
function contrastIn(sentence: Node): readonly (Node | undefined)[] {
  const contrast = sentence.links.find(({ node }) => isComparing(node.pred) && !node.hint);
  return contrast
    ? [
      revise(sentence, { links: sentence.links.filter((link) => link !== contrast) }),
      childOf(contrast.node, "Arg1"),
    ]
    : sentence.pred === "but" && !sentence.hint && sentence.links.length === 2
    ? sentence.links.map(({ node }) => node)
    : [];
}

/** The phrase that ends both of two clauses with one verb: "scored 90% in physics, while Noah scored 58%". */
function sharedTail(first: Node, next: Node): Node | undefined {
  const [own, other] = [first, next].map((clause) =>
    rightEdgeOf(clause).slice(1, 3).find((one) =>
      one !== childOf(clause, "Arg1") && sortOf(one, "Mod") === "place"
    )
  );
  if (!own || !other || other.pred === "of" || !equivalent(own, other)) return undefined;
  const [x, y] = [childOf(first, "Arg1"), childOf(next, "Arg1")];
  // What is left must be a figure or a rank, which a reader takes on the same scale as the first.
  const scaled = x && y && x.pred !== y.pred &&
    [x, y].every((one) => isMeasure(one) || isRank(one));
  const parallel = first.pred === next.pred && first.links.length === next.links.length &&
    sameFeatures(first.features, next.features) && isPositive(next);
  return scaled && parallel && !someNode(other, (one) => isPronoun(one) || isVerb(one))
    ? other
    : undefined;
}

/** The later of two clauses that denies just what the first affirms: "is cordless, but the Gale is not". */
function deniedPredicate(first: Node, next: Node): Node | undefined {
  if (!featureOf(next, "neg") || featureOf(first, "neg") || !childOf(next, "Arg0")) {
    return undefined;
  }
  const [own, other] = [first, next].map((clause) =>
    revise(clause, {
      features: clause.features.filter(({ name }) => !/^(neg|contracted|mood)$/.test(name)),
      links: clause.links.filter(({ rel }) => rel !== "Arg0"),
    })
  );
  // "His" might be either's, and an opening phrase stands before the part that is left out.
  const plain = !someNode(
    other,
    (one) =>
      isPronoun(one) || isFronted(one) || one.pred === "not" || (one !== other && isVerb(one)),
  ) && !other.links.some(({ rel, node }) => rel === "Mod" && node.links.length === 0);
  return plain && childOf(first, "Arg0") && equivalent(own, other) ? next : undefined;
}

/** The nodes of a sentence that a reader would supply. An ordinal's noun may be in the sentence before. */
export function recoverableIn(sentence: Node, previous: Node | undefined): Node[] {
  const [first, next] = contrastIn(sentence);
  const denied = first && next && deniedPredicate(first, next);
  if (denied) return [denied];
  const tail = first && next && sharedTail(first, next);
  const found: Node[] = tail ? [tail] : [];
  repeatedOwners(sentence, found);
  if (!hasNumber(sentence)) return found;
  const carried = previous
    ? numberedIn(previous, "", []).filter(({ kind }) => kind === "ordinal")
    : [];
  const phrases = [...carried, ...numberedIn(sentence, "", [])];
  for (let at = carried.length; at < phrases.length; at++) {
    const { kind, head, part, pattern, scaled, list } = phrases[at];
    const before = phrases.slice(0, at).findLast((one) =>
      (one.kind === "ordinal") === (kind === "ordinal")
    );
    if (!part || head === "" || before?.kind !== kind || before.head !== head) continue;
    if (before.scaled && !scaled) continue;
    if (kind === "count" && before.list !== list) continue;
    // After "a paddock", "one" would be a paddock.
    const single = kind === "count" && /^(one|1)$/.test(childOf(part, "Num")!.pred);
    if (single && hasIndefinite(sentence)) continue;
    // An author who says a noun twice in one wording means to.
    if (!before.pattern || before.pattern.facts[0] === part.facts[0]) continue;
    const plain = (node: Node): Node => withFeature(node, "gapped", undefined);
    if (equivalent(plain(before.pattern), plain(pattern!))) found.push(part);
  }
  return found;
}
