/**
 * Mends a form that uses relations or features which the grammar has never heard of. An open
 * vocabulary picks a node's words by its relations and features, so these must be right first.
 */
import { type Inventory, OWN } from "../ccg/grammar.ts";
import { ALSO, type Feature, featureOf, type Link, makeNode } from "../lf/form.ts";
import { type Node, revise, sortFeatures } from "../lf/form.ts";
import { nearest } from "../source/suggest.ts";
import { noMatch } from "./explain.ts";

export interface Repair {
  readonly form: Node;
  readonly omitted: readonly string[];
  readonly explanations: readonly string[];
}

/** How well the grammar says a phrase that `rel` leads to. -Infinity is not at all. */
export type Trial = (phrase: Node, rel: string) => number;

/** Every way to rename a node's relations is tried, so only this many are. */
const MOST_RENAMED = 3;

function valueFor(typed: string, values: readonly string[]): string | undefined {
  const short = /^(true|yes)$/.test(typed) ? "+" : typed;
  return values.find((one) => short.startsWith(one)) ?? nearest(typed, values);
}

class Repairer {
  readonly omitted: string[] = [];
  readonly explanations: string[] = [];
  readonly #known: Inventory;
  readonly #trial: Trial;

  constructor(known: Inventory, trial: Trial) {
    this.#known = known;
    this.#trial = trial;
  }

  /** Mends a node that `rel` leads to, its dependents first. */
  node(old: Node, rel: string): Node {
    const links = old.links.map((link) => ({
      rel: link.rel,
      node: this.node(link.node, link.rel),
    }));
    const trial = (phrase: Node): number => this.#trial(phrase, rel);
    let node = revise(old, { links });
    for (const feature of old.features) node = this.#feature(node, feature, trial);
    return this.#relations(node, trial);
  }

  #note({ pred }: Node, what: string, instead: string | undefined): void {
    this.explanations.push(noMatch(`${what} of ${JSON.stringify(pred || "_")}`, instead));
  }

  #feature(node: Node, feature: Feature, trial: (phrase: Node) => number): Node {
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
    const fits = rel !== undefined && trial(related) > -Infinity;
    this.#note(node, what, fits ? `the relation ${rel}` : undefined);
    if (fits) return related;
    this.omitted.push(`${name}=${value}`);
    return revise(node, { features: others });
  }

  /** Of renamings that are equally good, the one whose names keep the written order wins. */
  #relations(node: Node, trial: (phrase: Node) => number): Node {
    const { relations, guesses } = this.#known;
    const isStrange = ({ rel }: Link): boolean => rel !== ALSO && !relations.includes(rel);
    const count = node.links.filter(isStrange).length;
    if (count === 0 || count > MOST_RENAMED) return node;
    const renamings = node.links.reduce<Link[][]>((rests, link) => {
      const spelled = isStrange(link) ? nearest(link.rel, relations) : link.rel;
      const names = spelled === link.rel ? [spelled] : new Set([spelled ?? [], guesses].flat());
      return rests.flatMap((rest) => [...names].map((rel) => [...rest, { ...link, rel }]));
    }, [[]]);
    let [best, most] = [node, -Infinity];
    for (const links of renamings) {
      const renamed = revise(node, { links });
      const score = trial(renamed);
      if (score > most + 1e-6) [best, most] = [renamed, score];
      const misspelled = ({ rel }: Link, at: number): boolean =>
        rel === links[at].rel || nearest(rel, [links[at].rel]) !== undefined;
      if (best === renamed && node.links.every(misspelled)) break;
    }
    node.links.forEach(({ rel }, at) => {
      if (rel !== best.links[at].rel) this.#note(node, `the relation ${rel}`, best.links[at].rel);
    });
    return best;
  }
}

/** The form mended from the leaves up, or undefined if nothing in it could be. */
export function repaired(known: Inventory, root: Node, trial: Trial): Repair | undefined {
  const repairer = new Repairer(known, trial);
  const form = repairer.node(root, "");
  const { omitted, explanations } = repairer;
  return explanations.length === 0 ? undefined : { form, omitted, explanations };
}
