/** Logical forms: dependency graphs with a primary tree, as in White and Howcroft (2015). */

export interface Feature {
  readonly name: string;
  readonly value: string;
}

/** A labelled arc. The order of a node's links means nothing. */
export interface Link {
  readonly rel: string;
  readonly node: Node;
}

/** What may be said of one node: all of it, or one alternative in a choice. */
export interface Part {
  /** A lemma, or "" for none. */
  readonly pred: string;
  /** Sorted by name. */
  readonly features: readonly Feature[];
  readonly links: readonly Link[];
  readonly choices: readonly Choice[];
}

/** Exactly one of several parts, or one part that may be left out. */
export type Choice =
  | { readonly kind: "one-of"; readonly parts: readonly Part[] }
  | { readonly kind: "opt"; readonly part: Part };

/** How the author of a wording wrote a node. Equivalence and printing ignore it. */
export interface Hint {
  /** The sentence that it was written in: positions compare only within one. */
  readonly source: string;
  readonly position: number;
  /** The lexical family that gave the predicate. */
  readonly family: string;
  /** The entry or rule that joined the node to its parent, or "" once it has been moved. */
  readonly attachment: string;
  /** The word as written, its tag if it has one, and the word before it. */
  readonly form: string;
  readonly tag: string;
  readonly after: string;
}

/** The entity that a node stands for. */
export interface Referent {
  readonly id: string;
  readonly kind?: string;
  readonly noun?: string;
  readonly short?: string;
  readonly gender?: "male" | "female" | "neutral";
  /** Absent where nothing tells whether it is a person. */
  readonly person?: boolean;
  readonly plural?: boolean;
}

export interface Node extends Part {
  /**
   * A `word` inflects; a `literal` is opaque text; a `reference` points to the node of the same
   * id, as does a `shared` one, which also draws that node into the alternative where it stands.
   */
  readonly kind: "word" | "literal" | "reference" | "shared";
  /** Needed only where a reference points to the node. */
  readonly id: string;
  /** Its type in the grammar's hierarchy, or "". */
  readonly sort: string;
  /** The plan's leaves that the node says, by position. */
  readonly facts: readonly number[];
  readonly hint: Hint | undefined;
  readonly referent: Referent | undefined;
  /** What is known of its word, such as `person`. Equivalence and printing ignore it. */
  readonly classes: readonly string[];
  /** What `digest` gave for it, or 0 until that is asked. */
  digest: number;
}

/** Joins the roots of a form that has several. It is no predication. */
export const ALSO = "&";

const NONE: readonly never[] = [];
const BLANK: Node = {
  kind: "word",
  id: "",
  sort: "",
  pred: "",
  features: NONE,
  links: NONE,
  choices: NONE,
  facts: NONE,
  hint: undefined,
  referent: undefined,
  classes: NONE,
  digest: 0,
};

/** A copy with changes. Every node is made here, so that all have one layout in memory. */
export function revise(old: Node, changes: Partial<Node>): Node {
  return {
    kind: changes.kind ?? old.kind,
    id: changes.id ?? old.id,
    sort: changes.sort ?? old.sort,
    pred: changes.pred ?? old.pred,
    features: changes.features ?? old.features,
    links: changes.links ?? old.links,
    choices: changes.choices ?? old.choices,
    facts: changes.facts ?? old.facts,
    hint: changes.hint ?? old.hint,
    referent: changes.referent ?? old.referent,
    classes: changes.classes ?? old.classes,
    digest: 0,
  };
}

export function makeNode(fields: Partial<Node>): Node {
  return revise(BLANK, fields);
}

export function isReference(node: Node): boolean {
  return node.kind === "reference" || node.kind === "shared";
}

// These are called most of all, and until they are compiled an index is far quicker than `of`.
// Each reads its array's length and items once: otherwise V8 15 compiles them again without end.
export function featureOf({ features }: Part, name: string): string | undefined {
  for (let i = 0, n = features.length; i < n; i++) {
    const feature = features[i];
    if (feature.name === name) return feature.value;
  }
  return undefined;
}

export function childOf({ links }: Part, rel: string): Node | undefined {
  for (let i = 0, n = links.length; i < n; i++) {
    const link = links[i];
    if (link.rel === rel) return link.node;
  }
  return undefined;
}

/** The parts of all its choices. */
export function partsOf({ choices }: Part): readonly Part[] {
  return choices.flatMap((choice) => choice.kind === "opt" ? [choice.part] : choice.parts);
}

export function sortFeatures(features: readonly Feature[]): readonly Feature[] {
  return [...features].sort((a, b) => a.name < b.name ? -1 : a.name > b.name ? 1 : 0);
}

/** The features with one set, or removed if `value` is undefined. */
export function setFeature(
  features: readonly Feature[],
  name: string,
  value: string | undefined,
): readonly Feature[] {
  let at = 0;
  while (at < features.length && features[at].name < name) at++;
  const old = at < features.length && features[at].name === name ? features[at].value : undefined;
  if (old === value) return features;
  const changed = features.slice(0, at);
  if (value !== undefined) changed.push({ name, value });
  for (let i = old === undefined ? at : at + 1; i < features.length; i++) changed.push(features[i]);
  return changed;
}

export function withFeature(node: Node, name: string, value: string | undefined): Node {
  const features = setFeature(node.features, name, value);
  return features === node.features ? node : revise(node, { features });
}

/** Whether `test` holds of the node or of any below it, choices aside. */
export function someNode(node: Node, test: (node: Node) => boolean): boolean {
  if (test(node)) return true;
  for (let i = 0; i < node.links.length; i++) if (someNode(node.links[i].node, test)) return true;
  return false;
}

/** The first fact that a node or any below it says; -1 if there is none. */
export function firstFactOf(node: Node): number {
  let fact = -1;
  someNode(node, ({ facts }) => (fact = facts[0] ?? -1) >= 0);
  return fact;
}

/** The node and all below it, parents first, choices aside. */
export function nodesOf(root: Node): Node[] {
  const nodes: Node[] = [];
  someNode(root, (node) => nodes.push(node) < 0);
  return nodes;
}

/** Rebuilds a tree from the leaves up, sharing whatever `change` leaves alone. */
export function mapNodes(node: Node, change: (node: Node, old: Node) => Node): Node {
  let links: Link[] | undefined;
  for (let i = 0; i < node.links.length; i++) {
    const link = node.links[i];
    const child = mapNodes(link.node, change);
    if (child !== link.node) (links ??= node.links.slice())[i] = { rel: link.rel, node: child };
  }
  return change(links ? revise(node, { links }) : node, node);
}
