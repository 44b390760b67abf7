/** Words of one item of a list that a reader could take to cover its neighbour too. */
import { childOf, featureOf, type Link, type Node } from "../../lf/form.ts";
import { isBare, isMeasure, isNumeric, isTime, shareSense } from "../semantics.ts";
import { conjunctsOf, isConjunction, sortOf } from "../sorts.ts";
import {
  isAside,
  isCapitalized,
  isFronted,
  isPlural,
  isPostmodifier,
  isPronoun,
  isScopeWord,
  isVerb,
} from "../syntax.ts";
import { adjectiveRank, looksAdjectival } from "../words/adjectives.ts";
import { placeRank } from "../words/classes.ts";
import { wordSet } from "../words/table.ts";
import { isLocatingVerb } from "../words/verbs.ts";
import type { Objection } from "./provenance.ts";

/**
 * How far from its noun a word stands. It can cover the next item unless that has a word of its own
 * as far out: "good decor and poor service", but not "free parking and airport transfers".
 */
const TIERS = { limiting: 0, describing: 1, classifying: 2, compounding: 3, none: 4 } as const;

const isPreposition = wordSet(
  `of in on at to for from by with without near under over per about above across after against among
  around before behind below beside between beyond during except inside into like off opposite outside
  than through until via within that which who whose where but`,
);
const isDeterminer = wordSet(
  "a an the this that these those my your his her its our their each every",
);

function tierOfWord(word: string, adjectival: boolean): number {
  if (/['’]s?$|^(no|some|any|all)$/.test(word)) return TIERS.limiting;
  const rank = adjectiveRank(word) ?? (adjectival ? 1 : undefined);
  if (rank === undefined) return TIERS.compounding;
  return rank === 0 ? TIERS.limiting : rank < 7 ? TIERS.describing : TIERS.classifying;
}

/** A value is opaque, but a reader sees its words: "unlimited calls", "a view of the sea". */
function wordsOf(node: Node): readonly string[] {
  return node.kind === "literal" && node.pred.includes(" ") && !isCapitalized(node)
    ? node.pred.split(" ")
    : [];
}

/** The tier of the outermost word before a noun, an article aside. */
function tierOf(noun: Node): number {
  let tier: number = TIERS.none;
  for (const link of noun.links) {
    const { rel, node } = link;
    const quantifier = rel === "Det" && !isDeterminer(node.pred);
    if (quantifier || rel === "GenOwn" || rel === "Pre") return TIERS.limiting;
    if (rel !== "Mod" || isPostmodifier(link)) continue;
    const [first] = conjunctsOf(node);
    tier = Math.min(tier, tierOfWord(first.pred, sortOf(first, "Mod") === "quality"));
  }
  const words = wordsOf(noun);
  const start = words.findIndex((word) => !isDeterminer(word) && !/^\W?\d/.test(word));
  if (start < 0 || start === words.length - 1 || isPreposition(words[start + 1])) return tier;
  return Math.min(tier, tierOfWord(words[start], looksAdjectival(words[start])));
}

/** Whether nothing before it can be taken to cover it: it has its own determiner, or needs none. */
function isClosed(node: Node): boolean {
  if (node.links.some(({ rel }) => rel === "Det" || rel === "GenOwn" || rel === "Num")) return true;
  return isPronoun(node) || isNumeric(node) || isDeterminer(wordsOf(node)[0] ?? "") ||
    (isCapitalized(node) && !isBare(node));
}

/** The last phrase after a noun, if a preposition begins it: its preposition and any object. */
function tailOf(noun: Node): { readonly preposition: string; readonly object?: Node } | undefined {
  const phrase = noun.links.findLast((link) => isPostmodifier(link) && link.rel !== "Name")?.node;
  if (phrase) return { preposition: phrase.pred, object: childOf(phrase, "Arg1") };
  const preposition = innerHeadOf(noun);
  return preposition === undefined ? undefined : { preposition };
}

/** The word that begins a phrase inside a value: "carer for a man", "food containing nuts". */
export function innerHeadOf(value: Node): string | undefined {
  const words = wordsOf(value);
  return words.find((word, at) =>
    at > 0 && at + 1 < words.length &&
    (isPreposition(word) ||
      (/...(ing|ed)$/.test(word) && !isDeterminer(words[at - 1]) &&
        !looksAdjectival(words[at - 1])))
  );
}

function hasTail(noun: Node): boolean {
  return tailOf(noun) !== undefined;
}

/** "Cases for phones and laptops": the next item could be one more object of the preposition. */
function captures(first: Node, next: Node): boolean {
  const [own, other] = [tailOf(first), tailOf(next)];
  if (!own) return false;
  const { preposition, object } = own;
  const measured = childOf(first, "Num") !== undefined && childOf(next, "Num") !== undefined;
  if (preposition === other?.preposition && (preposition !== "of" || measured)) return false;
  if (!object || isVerb(object) || hasTail(object)) return true;
  if (isMeasure(object) || isTime(object)) return isMeasure(next) || isTime(next);
  const named = isCapitalized(object) && !isCapitalized(next);
  return !(named && (placeRank(preposition) === 0 || preposition === other?.preposition));
}

/** "Maps and books from Italy": the last phrase could be of the earlier item too. */
function reachesBack(first: Node, next: Node): boolean {
  const tail = tailOf(next);
  if (!tail || hasTail(first)) return false;
  const own = tail.preposition === "of" || tail.preposition === "with" ||
    next.links.some(isAside);
  return !(own && isClosed(next));
}

function looksPlural(noun: Node): boolean {
  return noun.kind === "literal" ? /[^sui]s$/.test(noun.pred) : isPlural(noun);
}

/** "Gold and silver coins": a lone noun could be one more word before the next. */
function seemsToModify(first: Node, next: Node): boolean {
  const lone = first.links.length === 0 && wordsOf(first).length === 0 && !looksPlural(first) &&
    !isClosed(first);
  const tier = tierOf(next);
  if (!lone || tier === TIERS.none || tier === TIERS.limiting) return false;
  if (adjectiveRank(first.pred) !== undefined) return true;
  return tier >= TIERS.classifying &&
    (looksPlural(next) || next.links.some(({ node }) => shareSense(first, node)));
}

function isScoped(item: Node): boolean {
  return item.links.some(({ node }) => node.kind === "word" && isScopeWord(node.pred)) ||
    /^(no|not|never|only) /i.test(item.pred);
}

/** Whether a noun phrase keeps its own words, and only those, with another after it. */
export function objectionToNeighbours(first: Node, next: Node): Objection {
  if (isScoped(first) && !isScoped(next)) return `the denial of "${first.pred}" would spread`;
  const isRough = (noun: Node): boolean =>
    childOf(noun, "Pre") !== undefined ||
    noun.links.some(({ rel, node }) => rel === "Num" && childOf(node, "Mod"));
  if (isRough(first) && !isRough(next) && (childOf(next, "Num") || isNumeric(next))) {
    return `"up to" or "about" would cover "${next.pred}" too`;
  }
  if (!isClosed(next)) {
    const counted = childOf(first, "Num") !== undefined && isPlural(next);
    if (counted || tierOf(first) < tierOf(next)) {
      return `a word before "${first.pred}" would cover "${next.pred}" too`;
    }
    if (seemsToModify(first, next)) return `"${first.pred}" would seem to describe "${next.pred}"`;
  }
  if (captures(first, next)) return `"${next.pred}" would join the phrase after "${first.pred}"`;
  return reachesBack(first, next) ? `the phrase after "${next.pred}" would cover both` : undefined;
}

/** The same of two adjectives: "too small and clean", "open and busy on Sundays". */
export function objectionToAdjectives(first: Node, next: Node): Objection {
  const isGraded = ({ links, pred }: Node): boolean =>
    links.some((link) => link.rel === "Mod" && sortOf(link.node, "Mod") === "quality") ||
    /^(no|not|never|only|too|very|quite|fairly|more|less|\w+ly) /.test(pred);
  if (isGraded(first) && !isGraded(next) && !next.hint?.family.startsWith("compound")) {
    return `the word before "${first.pred}" would cover "${next.pred}" too`;
  }
  const own = settingsOf(first);
  const wide = [...settingsOf(next)].some((kind) => kind !== "manner" && !own.has(kind));
  const compared = featureOf(first, "degree") && first.links.length === 0 && next.links.length > 0;
  return wide || compared ? `the phrase after "${next.pred}" would cover both` : undefined;
}

/** What a phrase can say of a whole clause. */
export type Setting = "condition" | "time" | "duration" | "place" | "manner";

const isConditional = wordSet(
  `according_to except without despite because_of due_to thanks_to owing_to in_spite_of regardless_of
  apart_from instead_of as_a_result_of only`,
);
const isTemporal = wordSet("during after before until till since following prior_to throughout");
/** These complete their own verb or noun, and can belong to no other. */
const isComplementary = wordSet(
  "of to from than about into onto as per like against between out_of",
);

/** What a modifier after its head says of the clause; undefined if it only completes its head. */
export function settingOf(phrase: Node): Setting | undefined {
  const [{ pred }, object] = [phrase, childOf(phrase, "Arg1")];
  if (featureOf(phrase, "emph-final") || isConditional(pred)) return "condition";
  if (isVerb(phrase)) return "manner";
  // "£95 a night" is a rate.
  if (childOf(phrase, "Det")?.pred === "a") return undefined;
  if (!object || isConjunction(phrase)) return isTime(phrase) ? "time" : "manner";
  if (isTemporal(pred)) return "time";
  if (childOf(object, "Arg0")) return "condition";
  if (pred === "for" && isTime(object) && isMeasure(object)) return "duration";
  if (isTime(object) && !/^(of|per|than)$/.test(pred)) return "time";
  if (isComplementary(pred)) return undefined;
  return placeRank(pred) !== undefined && pred !== "by" && pred !== "on" ? "place" : "manner";
}

function follows(link: Link, head: Node): boolean {
  const { rel, node } = link;
  if (rel !== "Mod" || isFronted(node)) return false;
  if (node.hint && head.hint && node.hint.source === head.hint.source) {
    return node.hint.position > head.hint.position;
  }
  return sortOf(node, rel) !== "quality";
}

/** The settings among the phrases that end a verb phrase, whichever of its words they hang from. */
export function settingsOf(head: Node, found: Set<Setting> = new Set()): ReadonlySet<Setting> {
  for (const link of head.links) {
    const { rel, node } = link;
    const trailing = follows(link, head);
    if (!trailing && !/^(Arg[12]|Next|First)$/.test(rel)) continue;
    const setting = trailing && !(isVerb(node) && featureOf(head, "num")) && settingOf(node);
    // In "is located in Leeds", the place is what the verb asks for.
    const asked = setting === "place" && isLocatingVerb(head.pred);
    if (setting && !asked) found.add(setting);
    if (!childOf(node, "Arg0")) settingsOf(node, found);
  }
  return found;
}

/** Whether a clause, or the last of a list, says when it happened: "in May", but not "later". */
export function hasOwnTime(clause: Node): boolean {
  const isDate = (phrase: Node): boolean => {
    const object = childOf(phrase, "Arg1");
    const noun = object ?? phrase;
    if (object && !/^(in|on|at)$/.test(phrase.pred)) return false;
    if (!isTime(noun) || isMeasure(noun) || childOf(noun, "Det")?.pred === "a") return false;
    return !!object || noun.links.length > 0 || /day$|^(tomorrow|tonight)$/.test(noun.pred);
  };
  const dated = ({ links }: Node): boolean =>
    links.some(({ rel, node }) =>
      rel === "Mod" && isDate(node) ||
      rel !== "Arg0" && rel !== "First" && !rel.endsWith("Rel") && dated(node)
    );
  return dated(clause);
}
