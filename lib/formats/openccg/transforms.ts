/** What OpenCCG's standard stylesheets do to a logical form, built in. */
import type { Grammar, Indexing } from "../../ccg/grammar.ts";
import type { FlatForm, Predication } from "../../lf/flatten.ts";
import {
  ALSO,
  childOf,
  type Choice,
  featureOf,
  isReference,
  type Link,
  makeNode,
  type Node,
  type Part,
  partsOf,
  revise,
  setFeature,
} from "../../lf/form.ts";
import { didYouMean } from "../../diagnostics/suggest.ts";
import type { Element } from "./xml.ts";

const INWARD = ["derive-features", "treeify-lists", "convert-to-hlds", "add-chunks"];
/** These affect only the XML that OpenCCG writes. We write our own notation, so they change nothing. */
const OUTWARD = ["raise-nodes", "convert-to-graph", "simplify-lists", "drop-features"];

/** Rebuilds a part and the parts of its choices, with their links changed. */
function relink(part: Part, change: (links: readonly Link[]) => readonly Link[]): Part {
  const choices = part.choices.map((choice): Choice =>
    choice.kind === "opt"
      ? { kind: "opt", part: relink(choice.part, change) }
      : { kind: "one-of", parts: choice.parts.map((one) => relink(one, change)) }
  );
  return { pred: part.pred, features: part.features, links: change(part.links), choices };
}

function hasRelation(part: Part): boolean {
  return part.links.some(({ rel, node }) => rel !== ALSO || hasRelation(node)) ||
    partsOf(part).some(hasRelation);
}

/** What the nodes above hand down. */
interface Context {
  readonly info: string;
  readonly owner: string | undefined;
  readonly hearers: boolean;
}

/** Gives each node its defaults for information structure: `info`, `kon` and `owner`. */
function deriveFeatures(node: Node, above: Context): Node {
  if (isReference(node)) return node;
  const [info, mood] = [featureOf(node, "info"), featureOf(node, "mood")];
  const context: Context = {
    info: info ?? above.info,
    owner: featureOf(node, "owner") ?? above.owner,
    hearers: (info ?? mood) === undefined ? above.hearers : info === "th" || mood === "int",
  };
  let { features } = node;
  // A parse has its lists already spelled out, and their cells take no features.
  const bare = node.pred === "" && features.length + node.links.length + node.choices.length === 0;
  if (!bare && node.pred !== "elem") {
    features = setFeature(features, "info", context.info);
    features = setFeature(features, "owner", context.owner ?? (context.hearers ? "h" : "s"));
    if (![node, ...partsOf(node)].some((part) => featureOf(part, "kon"))) {
      features = setFeature(features, "kon", "-");
    }
  }
  const { links, choices } = relink(
    node,
    (links) => links.map(({ rel, node }) => ({ rel, node: deriveFeatures(node, context) })),
  );
  return revise(node, { features, links, choices });
}

/** `List` becomes `First`, to a chain of `elem` nodes, and `Last`, to the chain's end. */
function treeifyLists(node: Node, path: string): Node {
  let count = 0;
  const change = (old: readonly Link[]): Link[] => {
    const links = old.map(({ rel, node }) => ({
      rel,
      node: treeifyLists(node, `${path}.${count++}`),
    }));
    const items = links.filter(({ rel }) => rel === "List").map(({ node }) => node);
    if (items.length === 0) return links;
    const end = `${items.at(-1)!.id || `${path}.${count}`}_el_EqL`;
    const chain = items.reduceRight((next: Link, item): Link => {
      const links = [{ rel: "Item", node: item }, next];
      const id = item.id && `${item.id}_el`;
      return { rel: "Next", node: makeNode({ id, sort: "struct", pred: "elem", links }) };
    }, { rel: "EqL", node: makeNode({ id: end, sort: "struct" }) });
    return [
      ...links.filter(({ rel }) => rel !== "List"),
      { rel: "First", node: chain.node },
      { rel: "Last", node: makeNode({ kind: "reference", id: end }) },
    ];
  };
  return hasRelation(node) ? revise(node, relink(node, change)) : node;
}

function isChunk(node: Node, rel: string): boolean {
  if (featureOf(node, "mood") !== undefined || rel === "Body" || node.pred === "tup") return false;
  return hasRelation(node) && !(rel === "First" && childOf(node, "Item")?.pred === "tup");
}

function targetsOf(predications: readonly Predication[], relation: RegExp): number[] {
  return predications.filter(({ name, target }) => target >= 0 && relation.test(name))
    .map(({ target }) => target);
}

/** The two items of a `tup` form a cluster, and what is under `BoundVar` has no word of its own. */
function indexing({ nominals, predications }: FlatForm): Indexing {
  const pairs: [number, number][] = [];
  const variables = targetsOf(predications, /^BoundVar$/);
  nominals.forEach(({ node, predications }, at) => {
    if (node.pred !== "tup") return;
    const items = targetsOf(predications, /^Item[12]$/);
    if (variables.includes(at)) variables.push(...items);
    else if (items.length === 2) pairs.push([items[0], items[1]]);
  });
  return { pairs, variables };
}

function namesIn(grammar: Element, section: string, known: readonly string[]): string[] {
  return grammar.all(section).flatMap(({ children }) => children).map((transform) => {
    const file = transform.get("file").replace(/.*[\\/]/, "");
    const files = known.map((name) => `${name}.xsl`);
    if (files.includes(file)) return known[files.indexOf(file)];
    const hint = didYouMean(file, files) || `; the built-in ones are ${files.join(", ")}`;
    throw transform.fail(`the transform "${file}" is not built in, and XSLT is not run${hint}`);
  });
}

/** How a grammar takes its input, by the transforms that its `grammar.xml` names. */
export function transformsOf(grammar: Element): Pick<Grammar, "prepare" | "isChunk" | "indexing"> {
  namesIn(grammar, "LF-to-XML", OUTWARD);
  const names = namesIn(grammar, "LF-from-XML", INWARD);
  const apply = (node: Node, name: string): Node => {
    if (name === "treeify-lists") return treeifyLists(node, "");
    if (name !== "derive-features") return node;
    return deriveFeatures(node, { info: "rh", owner: undefined, hearers: false });
  };
  return {
    prepare: (root) => names.reduce(apply, root),
    isChunk: names.includes("add-chunks") ? isChunk : () => false,
    indexing,
  };
}
