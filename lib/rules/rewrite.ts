/** Building the right of a rule from a match. */
import { memoizeWeakly } from "../diagnostics/cache.ts";
import { conjunctsOf, isConjunction } from "../english/sorts.ts";
import { NUMBER_WORDS } from "../values/numbers.ts";
import {
  childOf,
  type Feature,
  makeNode,
  mapNodes,
  type Node,
  revise,
  setFeature,
} from "../lf/form.ts";
import { isAddedAside, subjectOf } from "../english/syntax.ts";
import { saysMore } from "./comparisons.ts";
import { eachMatch, type Match, programOf, spareLinks, variableOf } from "./match.ts";
import { type Pattern, patternsOf, type Rule } from "./rule.ts";

/** What can be known of a rule's right side before it is applied. */
interface Layout {
  /** For each kept cell, the dropped duplicates whose facts it takes over. */
  readonly twins: ReadonlyMap<number, readonly number[]>;
  /** Each dropped cell that matched under `same`, which overlooks asides, with the one that stays. */
  readonly overlooked: readonly (readonly [number, number])[];
  readonly referenced: ReadonlySet<string>;
}

const layoutOf = memoizeWeakly((rule: Rule): Layout => {
  const { names } = programOf(rule);
  const after = patternsOf(rule.to);
  const kept = (name: string): boolean => after.some((one) => one.name === name && !one.reference);
  const twins = new Map<number, number[]>();
  const overlooked: [number, number][] = [];
  for (const { test, name, others: [other] } of rule.where) {
    if (!/^(same|equiv|introduces)$/.test(test) || kept(name) === kept(other)) continue;
    const [stays, goes] = (kept(name) ? [name, other] : [other, name]).map((one) =>
      names.get(one)!
    );
    twins.set(stays, [...twins.get(stays) ?? [], goes]);
    if (test === "same") overlooked.push([goes, stays]);
  }
  const referenced = new Set(after.filter(({ reference }) => reference).map(({ name }) => name));
  return { twins, overlooked, referenced };
});

function union(a: readonly number[], b: readonly number[]): readonly number[] {
  return b.every((fact) => a.includes(fact)) ? a : [...a, ...b.filter((fact) => !a.includes(fact))];
}

function idOf({ id, pred, facts, hint }: Node): string {
  return id || `${pred.replace(/\P{L}+/gu, "")}${facts[0] ?? ""}-${hint?.position ?? 0}`;
}

function moved(node: Node): Node {
  return node.hint?.attachment ? revise(node, { hint: { ...node.hint, attachment: "" } }) : node;
}

/** "Twice", or "three times". */
function times(facts: readonly number[]): Node {
  if (facts.length === 2) return makeNode({ pred: "twice", facts });
  const number = makeNode({ pred: NUMBER_WORDS[facts.length] ?? String(facts.length), facts });
  const features = [{ name: "det", value: "nil" }, { name: "num", value: "pl" }];
  return makeNode({ pred: "time", features, links: [{ rel: "Num", node: number }], facts });
}

/** Makes one flat list of a new conjunction; undefined where its parts cannot stand in one. */
function flatList(list: Node, rel: string): Node | undefined {
  const parts = [childOf(list, "First")!, childOf(list, "Next")!];
  if (!parts.some(isConjunction)) return list;
  // "Ann and Bob shook hands" and "Sue and Tom shook hands" are not said of all four.
  if (rel === "Arg0" && parts.every(isConjunction) && parts.some(({ hint }) => hint)) {
    return undefined;
  }
  const clauses = childOf(list, "Arg0") !== undefined || parts.some(subjectOf);
  const flat = (part: Node): boolean =>
    part.pred === list.pred && part.links.length === 2 && part.pred !== "but" &&
    part.features.every(({ name }) =>
      name === "comma" || (name === "paired" && part.pred === "nor")
    );
  const items = parts.flatMap((part) => flat(part) ? conjunctsOf(part) : [part]);
  // "A or B and C" could be read in two ways. Between clauses, a comma or "but" settles it.
  const settled = list.pred !== "and" && list.pred !== "or" || list.features.length > 0;
  if (items.some(isConjunction) && !(list.pred === "but" || (settled && clauses))) return undefined;
  const last = items.pop()!;
  const first = items.reduce((before, next) =>
    makeNode({
      pred: "comma",
      links: [{ rel: "First", node: before }, { rel: "Next", node: next }],
    })
  );
  const others = list.links.filter(({ rel }) => rel !== "First" && rel !== "Next");
  return revise(list, {
    links: [...others, { rel: "First", node: first }, { rel: "Next", node: last }],
  });
}

class Builder {
  readonly #layout: Layout;
  readonly #match: Match;

  constructor(layout: Layout, match: Match) {
    this.#layout = layout;
    this.#match = match;
  }

  node(pattern: Pattern, parent: string, rel: string, facts: readonly number[]): Node | undefined {
    const { program: { cells, names }, nodes } = this.#match;
    const at = pattern.name === "" ? -1 : names.get(pattern.name)!;
    if (pattern.reference) return makeNode({ kind: "reference", id: idOf(nodes[at]) });
    let node = at < 0 ? this.#word(pattern.preds[0], facts) : this.#kept(at);
    if (!node) return undefined;
    if (at >= 0) {
      const cell = cells[at];
      if (cell.rel !== rel || parent === "" || cells[cell.parent].pattern.name !== parent) {
        node = moved(node);
      }
      if (this.#layout.referenced.has(pattern.name)) node = revise(node, { id: idOf(nodes[at]) });
    }
    if (pattern.links.length + pattern.features.length + pattern.rests.length === 0) return node;
    const links = node.links.slice();
    for (const link of pattern.links) {
      const child = this.node(link.node, pattern.name, link.rel, node.facts);
      if (!child) return undefined;
      links.push({ rel: link.rel, node: child });
    }
    for (const rest of pattern.rests) {
      for (const link of spareLinks(this.#match, names.get(rest)!)) {
        links.push({ rel: link.rel, node: moved(link.node) });
      }
    }
    let features: readonly Feature[] = node.features;
    for (const { name, value } of pattern.features) {
      const given = value[0] === "?" ? variableOf(this.#match, value, cells.length) ?? "-" : value;
      features = setFeature(features, name, given === "-" ? undefined : given);
    }
    node = revise(node, { links, features });
    return at < 0 && isConjunction(node) && childOf(node, "Next") ? flatList(node, rel) : node;
  }

  #word(pred: string, facts: readonly number[]): Node | undefined {
    if (pred === "{times}") return times(facts);
    if (pred !== "{noun}" && pred !== "{short}") return makeNode({ pred });
    const own = this.#match.nodes[0].referent?.[pred === "{noun}" ? "noun" : "short"];
    return own === undefined ? undefined : makeNode({ kind: "literal", pred: own });
  }

  #kept(at: number): Node {
    const { nodes, program } = this.#match;
    const spare = program.cells[at].pattern.rests.length > 0 ? [] : spareLinks(this.#match, at);
    const twins = this.#layout.twins.get(at);
    if (!twins) return spare === nodes[at].links ? nodes[at] : revise(nodes[at], { links: spare });
    const more = twins.reduce((facts, twin) => union(facts, nodes[twin].facts), nodes[at].facts);
    const share = (node: Node): Node => revise(node, { facts: union(node.facts, more) });
    const links = spare.map((link) =>
      isAddedAside(link) ? link : { rel: link.rel, node: mapNodes(link.node, share) }
    );
    return revise(nodes[at], { links, facts: more });
  }
}

/** Every form that a rule makes of one. */
export function applyRule(rule: Rule, root: Node): Node[] {
  const results: Node[] = [];
  eachMatch(rule, root, (match) => {
    const layout = layoutOf(rule);
    const { nodes } = match;
    if (layout.overlooked.some(([goes, stays]) => saysMore(nodes[goes], nodes[stays]))) return;
    const result = new Builder(layout, match).node(rule.to, "", "", []);
    if (result) results.push(result);
  });
  return results;
}
