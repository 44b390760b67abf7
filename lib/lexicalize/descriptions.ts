/**
 * Which descriptions in a plan, such as "the wind", stand for one thing. With no name or value in
 * it, a description belongs to whatever was last spoken of, so a change of subject ends it.
 */
import {
  hasDefiniteArticle,
  isDeictic,
  isExpletive,
  isLightVerb,
  isSpeaker,
  takesObject,
} from "../english/function_words.ts";
import { isGeneric } from "../english/generics.ts";
import { isBare, isBareValue, isMeasure, isTime } from "../english/semantics.ts";
import { isConjunction } from "../english/sorts.ts";
import { isAnaphor, isCapitalized, isDefinite, isPronoun, subjectOf } from "../english/syntax.ts";
import { signature } from "../lf/equivalence.ts";
import { childOf, featureOf, type Node, someNode, withFeature } from "../lf/form.ts";

/** The mentions of one thing. */
export interface Chain {
  readonly id: string;
  /** The leaf that last mentioned it. */
  last: number;
  /** The verb of its first mention, and whether it has been a subject or another verb's object. */
  readonly verb: string;
  topical: boolean;
}

function keyOf(phrase: Node): string {
  return signature(withFeature(phrase, "collective", undefined));
}

function isDescription(node: Node, rel: string, head: Node, verb: Node): boolean {
  if (isConjunction(node)) return rel === "Arg0" && isDefinite(node) && !someNode(node, isPronoun);
  const definite = hasDefiniteArticle(node) || isDeictic(node);
  const fits = rel === "Arg0"
    ? definite ||
      ((isBare(node) || isBareValue(node)) && isDefinite(node) && !isTime(node) &&
        isGeneric(head, node))
    : rel === "Arg1" && definite && !isLightVerb(head) && !isMeasure(node) &&
      (childOf(head, "Arg0") !== undefined || isDeictic(node) ||
        featureOf(head, "mood") === "imp" ||
        takesObject(verb, head) || (isCapitalized(node) && node.kind === "word"));
  return fits && (rel === "Arg0" && hasDefiniteArticle(node) || !isTime(node)) &&
    !someNode(node, (one) => one.referent !== undefined || (isPronoun(one) && !isSpeaker(one)));
}

function identifiesItself(description: Node): boolean {
  return someNode(
    description,
    (one) => one.kind === "literal" || isCapitalized(one) || isSpeaker(one),
  );
}

export class Descriptions {
  /** The latest chain for each wording, and the chain of each mention. */
  readonly #latest = new Map<string, Chain>();
  readonly #chains = new Map<Node, Chain>();
  /** The subject of each leaf, and its key once that has been needed. */
  readonly #subjects: (Node | undefined)[] = [];
  readonly #keys: (string | undefined)[] = [];
  /** The leaf that first has each noun without "the", and the leaves that look back. */
  readonly #introduced = new Map<string, number>();
  readonly #anaphoric = new Set<number>();

  /** Takes in one sentence of a leaf. The leaves must come in order. */
  survey(form: Node, leaf: number): void {
    this.#subjects[leaf] ??= subjectOf(form);
    const visit = (node: Node, rel: string, head: Node, verb: Node): void => {
      const phrase = node.features.length > 0 || isConjunction(node);
      if (phrase && !node.referent && isDescription(node, rel, head, verb)) {
        this.#mention(node, rel === "Arg0" ? "" : verb.pred, leaf);
      }
      if (node.kind === "word") this.#note(node, leaf);
      const nearest = childOf(node, "Arg0") ? node : verb;
      for (const link of node.links) {
        const joined = link.rel === "First" || link.rel === "Next";
        visit(link.node, joined ? rel : link.rel, joined ? head : node, nearest);
      }
    };
    visit(form, "", form, form);
  }

  /** The id of the entity that a surveyed node stands for, if it stands for one. */
  idOf(node: Node): string | undefined {
    const chain = this.#chains.get(node);
    return chain?.topical ? chain.id : undefined;
  }

  /** Whether a leaf has a word such as "it" or "the former", or "the car" after "a car". */
  looksBack(leaf: number): boolean {
    return this.#anaphoric.has(leaf);
  }

  #note(word: Node, leaf: number): void {
    const { pred } = word;
    const definite = hasDefiniteArticle(word);
    const known = definite && (this.#introduced.get(pred) ?? leaf) < leaf;
    if (known || (isAnaphor(pred) && !isExpletive(word))) this.#anaphoric.add(leaf);
    else if (!definite && featureOf(word, "num") && !this.#introduced.has(pred)) {
      this.#introduced.set(pred, leaf);
    }
  }

  #mention(node: Node, verb: string, leaf: number): void {
    const key = keyOf(node);
    let chain = this.#latest.get(key);
    if (!chain || !(identifiesItself(node) || this.#staysOnSubject(chain.last, leaf))) {
      this.#latest.set(key, chain = { id: `${key}@${leaf}`, last: leaf, verb, topical: false });
    }
    chain.last = leaf;
    chain.topical ||= verb === "" || verb !== chain.verb;
    this.#chains.set(node, chain);
  }

  #subjectKey(leaf: number): string {
    const subject = this.#subjects[leaf];
    return this.#keys[leaf] ??= subject ? keyOf(subject) : "";
  }

  #staysOnSubject(from: number, to: number): boolean {
    for (let leaf = from + 1; leaf < to; leaf++) {
      const key = this.#subjectKey(leaf);
      if (key !== this.#subjectKey(from) && key !== this.#subjectKey(to)) return false;
    }
    return true;
  }
}
