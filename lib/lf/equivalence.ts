/** When two logical forms say the same: isomorphism, whatever the order of siblings. */
import { type Choice, type Feature, isReference, type Link, type Node, type Part } from "./form.ts";

export function sameFeatures(a: readonly Feature[], b: readonly Feature[]): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) {
    if (a[i].name !== b[i].name || a[i].value !== b[i].value) return false;
  }
  return true;
}

/** Whether two nodes agree in themselves, whatever hangs below them. */
export function sameHead(a: Node, b: Node): boolean {
  if (a.referent && b.referent) return a.referent.id === b.referent.id;
  return a.pred === b.pred && isReference(a) === isReference(b);
}

/** The pairs of ancestors that a comparison has passed through, nearest first. */
interface Path {
  readonly a: Node;
  readonly b: Node;
  readonly up: Path | undefined;
}

/** References agree if they point to corresponding ancestors, or if neither points to one. */
function sameTarget(a: Node, b: Node, path: Path | undefined): boolean {
  for (; path; path = path.up) {
    if (path.a.id === a.id || path.b.id === b.id) return path.a.id === a.id && path.b.id === b.id;
  }
  return true;
}

function alike(a: Node, b: Node, up: Path | undefined): boolean {
  if (!sameHead(a, b) || !sameFeatures(a.features, b.features)) return false;
  if (isReference(a)) return sameTarget(a, b, up);
  if (a.links.length !== b.links.length || a.choices.length !== b.choices.length) return false;
  return a.links.length + a.choices.length === 0 || sameBelow(a, b, { a, b, up });
}

function sameBelow(a: Part, b: Part, path: Path): boolean {
  if (!sameLinks(a.links, b.links, path)) return false;
  if (a.choices.length + b.choices.length === 0) return true;
  const sameParts = (x: Part, y: Part): boolean =>
    x.pred === y.pred && sameFeatures(x.features, y.features) && sameBelow(x, y, path);
  const sameChoices = (x: Choice, y: Choice): boolean =>
    x.kind === "opt"
      ? y.kind === "opt" && sameParts(x.part, y.part)
      : y.kind === "one-of" && pairOff(x.parts, y.parts, sameParts);
  return pairOff(a.choices, b.choices, sameChoices);
}

function pairOff<Item>(
  a: readonly Item[],
  b: readonly Item[],
  same: (x: Item, y: Item) => boolean,
): boolean {
  const rest = b.slice();
  return a.length === b.length && a.every((one) => {
    const at = rest.findIndex((other) => same(one, other));
    return at >= 0 && rest.splice(at, 1).length > 0;
  });
}

function sameLinks(a: readonly Link[], b: readonly Link[], path: Path): boolean {
  if (a.length !== b.length) return false;
  const partners: number[] = [];
  for (const { rel, node } of a) {
    let at = 0;
    while (
      at < b.length &&
      (b[at].rel !== rel || partners.includes(at) || !alike(node, b[at].node, path))
    ) at++;
    if (at === b.length) return false;
    partners.push(at);
  }
  return true;
}

export function equivalent(a: Node, b: Node): boolean {
  return a === b || alike(a, b, undefined);
}

/** A text that equivalent phrases share, and no others. */
export function signature(node: Node): string {
  const { referent, pred, features, links } = node;
  const below = links.map((link) => link.rel + signature(link.node)).sort();
  const head = JSON.stringify(referent ? [referent.id] : pred);
  return `${head}[${features.map(({ name, value }) => `${name}=${value}`)}](${below})`;
}

/** FNV-1a over the UTF-16 units of a text. */
export function hashText(text: string, seed: number = 0x811c9dc5): number {
  for (let i = 0; i < text.length; i++) seed = Math.imul(seed ^ text.charCodeAt(i), 0x01000193);
  return seed;
}

/** Spreads a hash, so that sums of hashes stay apart. */
export function mix(hash: number): number {
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return hash ^ (hash >>> 16);
}

/** A 31-bit number that equivalent forms share. Others may share it too. */
export function digest(node: Node): number {
  if (node.digest !== 0) return node.digest;
  let hash = hashText(node.referent?.id ?? node.pred);
  for (const { name, value } of node.features) hash = hashText(value, hashText(name, hash));
  for (const link of node.links) hash = (hash + mix(hashText(link.rel, digest(link.node)))) | 0;
  return node.digest = mix(hash) >> 1;
}
