/** Turns the edits between two forms into a rule: its two sides, and the words that it requires. */
import { isAdditiveBut, isListWord } from "../english/combining_words.ts";
import { isCopula } from "../english/function_words.ts";
import { isConjunction, sortOf } from "../english/sorts.ts";
import {
  type Feature,
  featureOf,
  isReference,
  makeNode,
  type Node,
  setFeature,
} from "../lf/form.ts";
import { isLoose } from "../combine/round.ts";
import { faultOf, isFunctionWord } from "../rules/audit.ts";
import {
  type Constraint,
  type Pattern,
  patternsOf,
  relationPred,
  type Rule,
} from "../rules/rule.ts";
import { isAside, isVerb } from "../english/syntax.ts";
import type { Relation } from "../plan/plan.ts";
import { below, childAt, type Vertex } from "./align.ts";
import { isConnective } from "./cues.ts";
import { Edits, isCount } from "./edits.ts";
import { AUXILIARIES, withLiftedPhrase } from "./lifting.ts";
import { guardsOf } from "./safety.ts";

/** The rule that one example shows, before any other is taken into account. */
export interface Draft {
  /** Each of its constraints has one class, or one other node. */
  readonly rule: Rule;
  /** The constraints without which it would say something false. */
  readonly required: readonly Constraint[];
  /** The nodes that it may never match with a word that no example has shown there. */
  readonly fixed: readonly string[];
}

const MOST_SHOWN = 16;
const ORDER = ["Arg0", "Det", "First", "Next", "Arg1", "Arg2"];
const OTHERS = "xyzuvwmnopqrghijk";

export function patternOf(fields: Partial<Pattern>): Pattern {
  return { name: "", preds: [], features: [], links: [], rests: [], reference: false, ...fields };
}

function ordered(vertices: readonly Vertex[]): Vertex[] {
  const rank = ({ rel }: Vertex): number => ORDER.includes(rel) ? ORDER.indexOf(rel) : ORDER.length;
  const position = ({ node }: Vertex): number => node.hint?.position ?? Infinity;
  return [...vertices].sort((a, b) => rank(a) - rank(b) || position(a) - position(b) || 0);
}

/** "Twice" or "three times", where the text has them and no fact does. */
function isNewCount({ rel, node, children }: Vertex): boolean {
  return rel === "Mod" &&
    (node.pred === "twice" || (node.pred === "time" && children.length === 1));
}

/** The two sides of a rule, with the names that they share. */
class Sides {
  readonly names = new Map<Vertex, string>();
  readonly #edits: Edits;
  readonly #features = new Map<Vertex, readonly Feature[]>();

  constructor(edits: Edits) {
    this.#edits = edits;
    const others = [...OTHERS];
    edits.source.children.forEach((clause, side) => {
      for (const vertex of this.#shownIn(clause).filter((one) => this.#isNamed(one))) {
        const role = [clause, childAt(clause, "Arg0")].indexOf(vertex);
        this.names.set(vertex, `$${["ab", "st"][role]?.[side] ?? others.shift()}`);
      }
    });
    for (const vertex of edits.shown) this.#demand(vertex);
    for (const [vertex, twin] of edits.twins) {
      if (twin.test !== "equiv") continue;
      const features = this.#features.get(twin.vertex);
      if (features) this.#features.set(vertex, features);
      for (const name of ["det", "num"]) {
        if (featureOf(vertex.node, name) === featureOf(twin.vertex.node, name)) continue;
        for (const one of [vertex, twin.vertex]) this.#ask(one, name);
      }
    }
  }

  /** The others are matched by their words: what is dropped, and an earlier rule's "each". */
  #isNamed(vertex: Vertex): boolean {
    const { rel, node, children } = vertex;
    const restated = rel === "Mod" && !node.hint && isFunctionWord(node.pred) && !children[0];
    const twinned = [...this.#edits.twins].some(([one, twin]) =>
      [one, twin.vertex].includes(vertex)
    );
    return (this.#edits.image(vertex) && !restated) || twinned || isCount(vertex);
  }

  #shownIn(vertex: Vertex): Vertex[] {
    return [vertex, ...this.#shownBelow(vertex).flatMap((child) => this.#shownIn(child))];
  }

  #shownBelow({ children }: Vertex): Vertex[] {
    return ordered(children.filter((child) => this.#edits.shown.has(child)));
  }

  #ask(vertex: Vertex, name: string, value: string = featureOf(vertex.node, name) ?? "-"): void {
    this.#features.set(vertex, setFeature(this.#features.get(vertex) ?? [], name, value));
  }

  /** Notes the features that the left side must name. */
  #demand(vertex: Vertex): void {
    const edits = this.#edits;
    const dropped = !this.names.has(vertex);
    const names = dropped
      ? vertex.node.features.map(({ name }) => name)
      : edits.image(vertex)
      ? edits.changesOf(vertex).filter((name) => featureOf(vertex.node, name) !== undefined)
      : [];
    for (const name of names) this.#ask(vertex, name);
    if (edits.sharesAuxiliary && vertex.parent === edits.source) {
      for (const { name, value } of AUXILIARIES) this.#ask(vertex, name, value);
    }
    if (edits.sharesNegation && featureOf(vertex.node, "neg")) {
      this.#ask(vertex, "neg");
      // "Neither can go" is not "each can not go".
      if (edits.inserted().some(({ rel }) => rel === "Arg0")) this.#ask(vertex, "modal");
    }
    const counted = edits.inserted().some(isNewCount);
    const merged = vertex.parent === edits.source && edits.inserted().length === 0 &&
      [...edits.twins.values()].some((twin) => twin.vertex === vertex);
    if ((counted && vertex.parent === edits.source) || merged) this.#ask(vertex, "tense");
    if (!names.includes("tense")) return;
    if (!dropped) this.#ask(vertex, "voice");
    // A clause that loses its tense is read in that of its host, unless commas set it apart.
    const host = edits.source.children.find((clause) => clause !== edits.clauseOf(vertex))!;
    const tense = featureOf(vertex.node, "tense");
    const apart = below(vertex).map((one) => edits.image(one)).some((one) => one && isAside(one));
    if (featureOf(host.node, "tense") !== tense || (apart && tense === "pres")) return;
    for (const clause of [vertex, host]) this.#ask(clause, "tense", "?t");
  }

  from(vertex: Vertex, words: ReadonlySet<Vertex>): Pattern {
    const name = this.names.get(vertex) ?? "";
    return patternOf({
      name,
      preds: name === "" || words.has(vertex) ? [vertex.node.pred] : [],
      features: this.#features.get(vertex) ?? [],
      links: this.#shownBelow(vertex).map((one) => ({ rel: one.rel, node: this.from(one, words) })),
    });
  }

  to(vertex: Vertex): Pattern {
    const edits = this.#edits;
    const { node } = vertex;
    const origin = edits.origin(vertex);
    const name = origin && this.names.get(origin);
    if (!origin && isReference(node)) {
      let head = vertex.parent;
      while (head && head.node.id !== node.id) head = head.parent;
      return patternOf({ name: this.names.get(edits.origin(head)!) ?? "$?", reference: true });
    }
    if (!origin && isNewCount(vertex)) return patternOf({ preds: ["{times}"] });
    const shown = vertex.children.filter((child) => {
      const before = edits.origin(child);
      return !before || edits.shown.has(before);
    });
    const links = ordered(shown).map((child) => ({ rel: child.rel, node: this.to(child) }));
    const lifted = edits.sharesAuxiliary ? AUXILIARIES : [];
    if (!name) {
      const features = (vertex === edits.target ? lifted : [])
        .reduce((all, { name, value }) => setFeature(all, name, value), node.features);
      return patternOf({ preds: [node.pred], features, links });
    }
    const given = origin.parent === edits.source ? lifted : [];
    const features = edits.changesOf(origin).sort()
      .map((name) => ({ name, value: featureOf(node, name) ?? "-" }))
      .concat(given.map(({ name }) => ({ name, value: "-" })));
    return patternOf({ name, features, links });
  }
}

/** The verbs and prepositions that a rule looks into, unless they are factored out or lifted from. */
function lexicalIn(edits: Edits): Vertex[] {
  const twins = new Set([...edits.twins.values()].map(({ vertex }) => vertex));
  // What is said of a thing that was just introduced does not turn on either verb.
  const introduced = [...edits.twins.values()].some(({ test }) => test === "introduces");
  return [...edits.shown].filter((vertex) =>
    !(introduced && vertex.parent === edits.source) &&
    edits.image(vertex) && !twins.has(vertex) && vertex.node.kind === "word" &&
    !edits.liftedFrom(vertex) && !(edits.sharesAuxiliary && vertex.parent === edits.source) &&
    vertex.children.some((child) => edits.shown.has(child)) &&
    (isVerb(vertex.node) || sortOf(vertex.node, vertex.rel) === "place" ||
      (isConjunction(vertex.node) && vertex.parent === edits.source))
  );
}

/** Why the words that some edits add are more than a relation accounts for. */
function invention(edits: Edits, relation: Relation, words: readonly Vertex[]): string | undefined {
  for (const { node, rel } of words) {
    if (rel === "Det" || node.kind !== "word") return `it would add "${node.pred}"`;
    if (isAdditiveBut(node)) continue;
    if (isFunctionWord(node.pred) ? !isCopula(node) : isConnective(node.pred, relation)) {
      continue;
    }
    return isConnective(node.pred, "contrast")
      ? `"${node.pred.replaceAll("_", " ")}" claims more than ${relation} does`
      : `it would add "${node.pred}"`;
  }
  const article = [...edits.shown].find((one) => one.rel === "Det" && !edits.image(one));
  const plural = childAt(childAt(edits.target, "Arg0"), "First") !== undefined;
  return article && !plural ? `it would lose "${article.node.pred}"` : undefined;
}

/** Whether the second clause's words come first in a list, or in the first of two sentences. */
function isReversed(edits: Edits): boolean {
  const sideOf = (vertex: Vertex | undefined): Vertex | undefined => {
    const origin = vertex && below(vertex).map((one) => edits.origin(one)).find(Boolean);
    return origin && edits.clauseOf(origin);
  };
  return edits.inserted().some((vertex) => {
    const first = vertex.node.pred === "infer-rel" ? vertex.children[0] : childAt(vertex, "First");
    return sideOf(first) === edits.source.children[1];
  });
}

/** The rule that makes a target of two clauses, or why there is none: "" if none is called for. */
export function draftOf(
  relation: Relation,
  clauses: readonly [Node, Node],
  target: Node,
): Draft | string {
  const links = clauses.map((node, at) => ({ rel: `Arg${at + 1}`, node }));
  const edits = new Edits(
    makeNode({ pred: relationPred(relation), links }),
    withLiftedPhrase(target, clauses),
  );
  if (edits.fault) return edits.fault;
  if (edits.shown.size > MOST_SHOWN) return "it changes too much at once";
  const added = edits.inserted().filter((vertex) =>
    !isReference(vertex.node) && vertex.node.pred !== "infer-rel" && !isNewCount(vertex) &&
    !(vertex.parent && isNewCount(vertex.parent))
  );
  const invented = invention(edits, relation, added);
  if (invented) return invented;
  const connectives = [...new Set(added.map(({ node }) => node.pred))]
    .filter((pred) => !isFunctionWord(pred) && !isListWord(pred));
  const timed = relation === "sequence" || relation === "result" || relation === "concession";
  const reversed = isReversed(edits);
  if (reversed && (relation === "infer" || (timed && connectives.length === 0))) {
    // Under infer the search tries the other order too.
    return relation === "infer" ? "" : "it would turn the two facts round";
  }
  const sides = new Sides(edits);
  const guards = guardsOf(edits, sides.names, relation);
  if (typeof guards === "string") return guards;
  const words = new Set([...lexicalIn(edits), ...guards.fixed]);
  const to = sides.to(edits.target);
  // What holds under one loose relation holds under the other, unless a word speaks for it.
  const loose = isLoose(relation) && connectives.length === 0;
  const relations: Relation[] = loose ? ["infer", "elaboration"] : [relation];
  const folds = to.name === "$a" && !reversed && (edits.twins.size === 1 || added.length === 1) &&
    edits.twins.get(childAt(edits.source.children[1], "Arg0")!)?.vertex.rel === "Arg0";
  const relative = connectives.length === 0 &&
    childAt(childAt(edits.target, "Arg0"), "WhRel") !== undefined;
  const rule: Rule = {
    name: "",
    weight: 0,
    from: { ...sides.from(edits.source, words), preds: relations.map(relationPred) },
    where: [...guards.required, ...guards.observed],
    to,
    connectives,
    // A relative clause makes neither fact the claim.
    eitherOrder: folds && (loose || (relation === "justify" && relative)),
  };
  const fault = faultOf(rule);
  if (fault) return `it ${fault.replace(/; if it says.*/, "")}`;
  const idle = patternsOf(to).length === 3 &&
    to.links.map(({ node }) => node.name).join() === "$a,$b" &&
    to.preds[0] === "infer-rel" && to.links.every(({ node }) => node.features.length === 0);
  if (idle) return "";
  return {
    rule,
    required: guards.required,
    fixed: guards.fixed.map((one) => sides.names.get(one)!),
  };
}
