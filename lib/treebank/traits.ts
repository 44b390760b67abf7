/** What the hypertagger and the ranker see of a logical form, as hashes to build features from. */
import { type Category, printBare } from "../ccg/category.ts";
import type { Entry } from "../ccg/grammar.ts";
import { memoizeWeakly } from "../diagnostics/cache.ts";
import { coarseTagOf } from "../english/dependencies/coarse_tags.ts";
import { isCopula } from "../english/function_words.ts";
import { hashText, mix } from "../lf/equivalence.ts";
import type { FlatForm, Nominal, Predication } from "../lf/flatten.ts";
import { isReference, type Node } from "../lf/form.ts";

/** A word as a head or a dependent. An auxiliary or a relative pronoun depends on its verb. */
export interface Traits {
  /** The nominal that it stands for, or -1 for a function word; and the one it depends on, or -1. */
  readonly nominal: number;
  readonly head: number;
  readonly depth: number;
  readonly relation: number;
  readonly word: number;
  readonly tag: number;
  readonly broadTag: number;
  /** The word and tag of what a preposition, a conjunction or a copula leads to. */
  readonly contentWord: number;
  readonly contentTag: number;
  /** The length of its phrase, on a scale of logarithms. */
  readonly length: number;
  /** The relations of its own dependents, as a set. */
  readonly frame: number;
  /** The punctuation that depends on it. */
  readonly marks: number;
}

/** One feature from the number of its template and up to five hashes. It is a small integer. */
export function feature(
  template: number,
  a: number,
  b: number = 0,
  c: number = 0,
  d: number = 0,
  e: number = 0,
): number {
  const prime = 0x01000193;
  let hash = Math.imul(mix(template + 1) ^ a, prime);
  hash = Math.imul((hash << 13 | hash >>> 19) ^ b, prime);
  hash = Math.imul((hash << 13 | hash >>> 19) ^ c, prime);
  hash = Math.imul((hash << 13 | hash >>> 19) ^ d, prime);
  return mix((hash << 13 | hash >>> 19) ^ e) >>> 2;
}

function marksOf({ links }: Node): number {
  let marks = 0;
  for (const { rel, node } of links) if (rel === "Punct") marks += mix(hashText(node.pred));
  return marks | 0;
}

function frameOf({ links }: Node): number {
  return hashText([...new Set(links.map(({ rel }) => rel))].sort().join());
}

function leadsTo({ node, sort, predications }: Nominal): number | undefined {
  const leading = sort === "place" || isCopula(node) || node.pred === "";
  return predications.find(({ name }) => name === "Next" || (leading && name === "Arg1"))?.target;
}

/** A verbless clause has no word of its own, so the phrase in it stands for it. */
function standInOf({ nominals }: FlatForm, at: number): number {
  const inner = nominals[at].node.pred === "" ? leadsTo(nominals[at]) : undefined;
  return inner !== undefined && nominals[inner].parent === at ? inner : at;
}

function describe(form: FlatForm): Traits[] {
  const { nominals } = form;
  const tags = nominals.map((nominal) => hashText(coarseTagOf(nominal)));
  const words = nominals.map(({ node }) => hashText(node.pred.toLowerCase()));
  const sizes = nominals.map(() => 1);
  for (let at = nominals.length - 1; at > 0; at--) sizes[nominals[at].parent] += sizes[at];
  const described: Traits[] = [];
  nominals.forEach((nominal, at) => {
    const stands = nominal.parent >= 0 && standInOf(form, nominal.parent) === at;
    const outer = stands ? nominal.parent : at;
    const { parent, rel, node } = nominals[outer];
    const content = leadsTo(nominal) ?? at;
    const gapped = nominal.node.links.some((link) => isReference(link.node));
    described.push({
      nominal: at,
      head: parent < 0 ? -1 : standInOf(form, parent),
      depth: parent < 0 ? 0 : described[parent].depth + 1,
      relation: hashText(rel),
      word: words[at],
      tag: tags[at] + Number(stands) | 0,
      broadTag: hashText(nominal.sort) + Number(stands) | 0,
      contentWord: words[content],
      contentTag: tags[content] + Number(gapped) | 0,
      length: Math.min(8, Math.round(2 * Math.log(sizes[outer]) + 0.4)),
      frame: frameOf(nominals[content].node),
      marks: marksOf(node),
    });
  });
  return described;
}

/** The traits of each nominal. */
export const traitsOf = memoizeWeakly(describe);

/** The traits of the function word that says a feature or a relation. */
export function functionTraits(form: FlatForm, { nominal, name, value }: Predication): Traits {
  const head = standInOf(form, nominal);
  const [tag, word] = [hashText(name), hashText(value)];
  return {
    nominal: -1,
    head,
    depth: traitsOf(form)[head].depth + 1,
    relation: tag,
    word,
    tag,
    broadTag: 0,
    contentWord: word,
    contentTag: tag,
    length: 0,
    frame: 0,
    marks: 0,
  };
}

function formsIn({ args }: Category): string {
  return args.flatMap((one) => one.kind === "basic" ? [one.category.target.features] : [])
    .flatMap((features) => ["form", "of", "bar", "kind"].map((name) => features.get(name)))
    .map((value) => typeof value === "object" ? value.sort : value).join();
}

/** An entry's family and category, whatever its inflection. */
export const supertagOf = memoizeWeakly(({ name, category }: Entry): string =>
  `${name} ${printBare(category)} ${formsIn(category).replace(/,+/g, ",")}`
);
