/**
 * Mends a form that has names which the grammar has never heard of, or lacks a feature that it needs.
 * An open vocabulary picks a node's words by its relations and features, so these must be right first.
 */
import { type Grammar, type Inventory, OWN } from "../../ccg/grammar.ts";
import type { FlatForm } from "../../lf/flatten.ts";
import { ALSO, type Feature, featureOf, type Link, makeNode, mapNodes } from "../../lf/form.ts";
import { type Node, revise, sortFeatures, withFeature } from "../../lf/form.ts";
import { groupBy } from "../../diagnostics/grouping.ts";
import { nearest } from "../../diagnostics/suggest.ts";
import { noMatch } from "./explain.ts";

export interface Repair {
  readonly form: Node;
  readonly omitted: readonly string[];
  readonly explanations: readonly string[];
}

/** How well the grammar says a phrase that `rel` leads to. -Infinity is not at all. */
export type Trial = (phrase: Node, rel: string) => number;

/** The most ways to rename one node's relations that are tried. */
const MOST_RENAMINGS = 64;
/** What lets the whole form be said is better than what only lets its phrase be. */
const WHOLE = 1e6;
const TIE = 1e-6;

function nameOf({ pred }: Node): string {
  return JSON.stringify(pred || "_");
}

function valueFor(typed: string, values: readonly string[]): string | undefined {
  const short = /^(true|yes)$/.test(typed) ? "+" : typed;
  return values.find((one) => short.startsWith(one)) ?? nearest(typed, values);
}

/** The first of the candidates that score best, unless none can be said. */
function bestOf<Candidate>(
  candidates: readonly Candidate[],
  score: (candidate: Candidate) => number,
): Candidate | undefined {
  let best: Candidate | undefined;
  let most = -Infinity;
  for (const candidate of candidates) {
    const scored = score(candidate);
    if (scored > most + TIE) [best, most] = [candidate, scored];
  }
  return best;
}

class Renamer {
  readonly omitted: string[] = [];
  readonly explanations: string[] = [];
  readonly #known: Inventory;
  readonly #trial: Trial;

  constructor(known: Inventory, trial: Trial) {
    this.#known = known;
    this.#trial = trial;
  }

  /** Mends a node that `rel` leads to, its dependents first. `placed` puts it in the whole form. */
  node(node: Node, rel: string, placed: (node: Node) => Node): Node {
    node.links.forEach((link, at) => {
      const over = (child: Node): Node =>
        revise(node, { links: node.links.with(at, { rel: link.rel, node: child }) });
      node = over(this.node(link.node, link.rel, (child) => placed(over(child))));
    });
    const score = (phrase: Node): number => {
      const whole = this.#trial(placed(phrase), "");
      return whole > -Infinity || rel === "" ? WHOLE + whole : this.#trial(phrase, rel);
    };
    for (const feature of node.features) node = this.#feature(node, feature, score);
    return this.#relations(node, score);
  }

  #note(node: Node, what: string, instead: string | undefined): void {
    this.explanations.push(noMatch(`${what} of ${nameOf(node)}`, instead));
  }

  #feature(node: Node, feature: Feature, score: (phrase: Node) => number): Node {
    const { relations, features: known } = this.#known;
    const { name, value } = feature;
    if (known.get(name)?.some((one) => one === value || one === OWN)) return node;
    const others = node.features.filter((one) => one !== feature);
    const what = `the feature ${name}=${value}`;
    const meant = known.has(name) ? name : nearest(name, known.keys()) ?? "";
    const values = known.get(meant) ?? [];
    const taken = values.includes(OWN) ? value : valueFor(value, values);
    if (taken !== undefined && (meant === name || featureOf(node, meant) === undefined)) {
      this.#note(node, what, `${meant}=${taken}`);
      if (taken !== value) this.omitted.push(`${name}=${value}`);
      return revise(node, { features: sortFeatures([...others, { name: meant, value: taken }]) });
    }
    // `det=the` may be how a writer spells `Det the`.
    const rel = relations.find((one) => one.toLowerCase() === name.toLowerCase());
    const links = [...node.links, { rel: rel ?? "", node: makeNode({ pred: value }) }];
    const related = revise(node, { features: others, links });
    const fits = rel !== undefined && score(related) > -Infinity;
    this.#note(node, what, fits ? `the relation ${rel}` : undefined);
    if (fits) return related;
    this.omitted.push(`${name}=${value}`);
    return revise(node, { features: others });
  }

  /** By spelling if that will do, else by the guesses, taken in the order of the links. */
  #relations(node: Node, score: (phrase: Node) => number): Node {
    const { relations, guesses } = this.#known;
    const isStrange = ({ rel }: Link): boolean => rel !== ALSO && !relations.includes(rel);
    const count = node.links.filter(isStrange).length;
    if (count === 0) return node;
    const renamings = (namesFor: (rel: string) => readonly string[]): Node[] =>
      node.links.reduce<Link[][]>((rests, link) => {
        const names = isStrange(link) ? namesFor(link.rel) : [link.rel];
        return rests.flatMap((rest) => names.map((rel) => [...rest, { rel, node: link.node }]));
      }, [[]]).map((links) => revise(node, { links }));
    const likeliest = guesses.relations.slice(0, Math.round(MOST_RENAMINGS ** (1 / count)));
    const best = bestOf(renamings((rel) => [nearest(rel, relations) ?? []].flat()), score) ??
      (likeliest.length > 2 ? bestOf(renamings(() => likeliest), score) : undefined) ?? node;
    node.links.forEach(({ rel }, at) => {
      if (rel !== best.links[at].rel) this.#note(node, `the relation ${rel}`, best.links[at].rel);
    });
    return best;
  }
}

/** The form with its unknown names mended from the leaves up, if any could be. */
export function renamed(known: Inventory, root: Node, trial: Trial): Repair | undefined {
  const renamer = new Renamer(known, trial);
  const form = renamer.node(root, "", (whole) => whole);
  const { omitted, explanations } = renamer;
  return explanations.length === 0 ? undefined : { form, omitted, explanations };
}

interface Addition extends Feature {
  readonly node: Node;
  readonly sort: string;
}

/**
 * The form with the features that let the grammar say all of it: one feature on one node, or else
 * one or two on all the nodes of a sort that lack them.
 */
export function supplied(
  { sortOf }: Grammar,
  { guesses }: Inventory,
  { nominals }: FlatForm,
  trial: Trial,
): Repair | undefined {
  const singles = guesses.features.flatMap(({ name, value }) =>
    nominals.flatMap(({ node, rel, sort }): Addition[] => {
      const after = node.sort || (sortOf?.(withFeature(node, name, value), rel) ?? "");
      const apt = featureOf(node, name) === undefined && (sort === "" || sort === after);
      return apt ? [{ name, value, node, sort }] : [];
    })
  );
  const groups = [
    ...groupBy(singles, ({ name, value, sort }) => `${name}=${value} ${sort}`).values(),
  ];
  const pairs = groups.flatMap((group, at) =>
    groups.slice(at + 1).filter(([{ name }]) => name !== group[0].name)
      .map((other) => [...group, ...other])
  );
  const formWith = (additions: readonly Addition[]): Node =>
    mapNodes(nominals[0].node, (node, old) =>
      additions.filter((one) => one.node === old)
        .reduce((sofar, { name, value }) => withFeature(sofar, name, value), node));
  for (const candidates of [singles.map((one) => [one]), groups, pairs]) {
    const best = bestOf(candidates, (additions) => trial(formWith(additions), ""));
    if (!best) continue;
    const explanations = best.map(({ node, name, value }) =>
      `${nameOf(node)} needs a feature, and was given ${name}=${value}`
    );
    return { form: formWith(best), omitted: [], explanations };
  }
  return undefined;
}
