/** Which words a fact gives. People omit and add, so a word counts only if it goes with its fact. */
import { groupBy } from "../diagnostics/grouping.ts";
import { isHedge, isNeutralVerb, isPreposition, isUnitAdjective } from "../english/guess/words.ts";
import { isCapitalized, isPronoun, isScopeWord } from "../english/syntax.ts";
import { mayBeMassNoun, numberOfPhrase } from "../english/words/countability.ts";
import { areKin } from "../english/words/derivation.ts";
import { adjectiveRank, isVerdictWord } from "../english/words/adjectives.ts";
import { adjectiveClasses, isAlsoName } from "../english/words/lexicon.ts";
import { isCommonWord } from "../english/words/tags.ts";
import { isCreationVerb, isPunctualVerb } from "../english/words/verbs.ts";
import { featureOf, type Link, type Node, revise, withFeature } from "../lf/form.ts";
import { countOf } from "../values/numbers.ts";
import { type Clause, type Part, partsOf } from "./clauses.ts";
import { type Predicate, type Statement, tally, typeOf } from "./corpus.ts";
import type { Sentence, Site } from "./sites.ts";

/** One place where a text says a fact. */
export interface Occurrence {
  readonly statement: Statement;
  readonly sentence: Sentence;
  readonly target: Site;
  readonly clauses: readonly Clause[];
  /** Whether another fact of the plan has the same value. */
  readonly shared: boolean;
}

/** A word that is not of a fact's name must be in this share of its clauses. */
const USUAL = 0.08;
/** If it is of another fact's name, in this share. A word that a clause can spare needs as much. */
const CONSTANT = 0.5;
/** Of the texts that have a word, so many must have a fact that uses it. */
const EXPLAINED = 0.75;

type Role = "verb" | "noun" | "quality" | "name" | "function";

function roleOf({ node, children, rel, slot }: Part): Role {
  const { pred, hint } = node;
  if (slot) return "function";
  if (pred === "one" && children.some((child) => child.node.pred === "of")) return "function";
  if (node.kind === "literal" || isCapitalized(node) || /\d/.test(pred)) return "name";
  if (countOf(pred) !== undefined) return "name";
  if (rel === "" || hint?.tag.startsWith("V")) return "verb";
  if (featureOf(node, "num") && !isPronoun(node) && hint?.tag) return "noun";
  return hint?.tag || (rel === "Mod" && children.length === 0) ? "quality" : "function";
}

function wordsOf({ clauses }: Occurrence): string[] {
  const parts = clauses.flatMap(({ verb }) => partsOf(verb));
  return [...new Set(parts.filter(({ slot }) => !slot).map(({ node }) => node.pred.toLowerCase()))];
}

/** An adjective or adverb that says how good, how big or how much: "lovely", "spacious", "just". */
function isOpinion({ node }: Part): boolean {
  const rank = adjectiveRank(node.pred);
  if (isUnitAdjective(node.pred) || isHedge(node.pred)) return false;
  return isVerdictWord(node.pred) || !node.hint?.tag.startsWith("JJ") ||
    (rank === undefined ? adjectiveClasses(node.pred).length > 0 : rank < 8);
}

/** "Is a hotel in Leeds" says what its subject is, but "is a member of" does not. */
function isKindNoun(part: Part, head: Part | undefined): boolean {
  return head?.node.pred === "be" && part.rel === "Arg1" &&
    head.children.some(({ rel, slot }) => rel === "Arg0" && slot?.at === 0) &&
    !part.children.some(({ node, needed }) => needed && node.pred === "of");
}

/** "Has garden" and "is 5th runway" are slips, but "is part of" and "per night" are not. */
function lacksArticle({ node, rel, children }: Part, head: Part | undefined): boolean {
  return rel === "Arg1" && head?.rel === "" && featureOf(node, "det") === "nil" &&
    featureOf(node, "num") === "sg" && !children.some(({ rel }) => rel === "Num") &&
    numberOfPhrase(node.pred) === "one" && !mayBeMassNoun(node.pred) &&
    !/^(part|home)$/.test(node.pred);
}

/** So is "has a price range £20". */
function lacksPreposition(slot: Part, head: Part | undefined): boolean {
  const isIndefinite = ({ children }: Part): boolean =>
    children.some(({ node }) => node.pred === "a");
  const follows = (one: Part, other: Part): boolean =>
    one.node.hint!.position > other.node.hint!.position;
  if (!slot.node.hint || !head) return false;
  return head.node.pred === "have"
    ? isIndefinite(slot) && slot.children.some((child) => roleOf(child) === "noun")
    : roleOf(head) === "noun" && isIndefinite(head) && follows(slot, head);
}

export class Evidence {
  readonly #predicates: readonly Predicate[];
  /** For each fact, in how many of its occurrences each word is. */
  readonly #uses = new Map<Predicate, Map<string, number>>();
  /** For each fact, with how many different arguments each word is. */
  readonly #values = new Map<Predicate, Map<string, number>>();
  readonly #totals = new Map<Predicate, number>();
  /** For each fact, the uses of each verb that had a tense. */
  readonly #finite = new Map<Predicate, Map<string, Node[]>>();
  readonly #explained = new Map<string, number>();
  readonly #naming = new Map<string, Predicate[]>();
  readonly #trusting: boolean;

  /** `sentences` are those of each example that was parsed. With `trusting`, one text is evidence enough. */
  constructor(
    occurrences: readonly Occurrence[],
    sentences: ReadonlyMap<Statement["example"], readonly Sentence[]>,
    predicates: readonly Predicate[],
    trusting: boolean = false,
  ) {
    [this.#predicates, this.#trusting] = [predicates, trusting];
    const said = occurrences.filter(({ clauses }) => clauses.length > 0);
    for (const [predicate, own] of groupBy(said, ({ statement }) => statement.predicate)) {
      this.#totals.set(predicate, own.length);
      const uses = [...groupBy(
        own.flatMap((one) => wordsOf(one).map((word) => ({ word, values: one.statement.values }))),
        ({ word }) => word,
      )];
      this.#uses.set(predicate, new Map(uses.map(([word, { length }]) => [word, length])));
      this.#values.set(
        predicate,
        new Map(
          uses.map(([word, all]) => [word, new Set(all.map(({ values }) => String(values))).size]),
        ),
      );
      const verbs = own.map(({ clauses }) => clauses[0].verb.node)
        .filter((verb) => featureOf(verb, "tense"));
      this.#finite.set(predicate, groupBy(verbs, ({ pred }) => pred));
    }
    const uses = [...sentences].flatMap(([{ statements }, all]) =>
      [...new Set(all.flatMap(({ sites }) => sites.map(({ node }) => node.pred.toLowerCase())))]
        .map((word) => ({
          word,
          explained: statements.some(({ predicate }) => this.#share(predicate, word) >= USUAL / 2),
        }))
    );
    for (const [word, all] of groupBy(uses, ({ word }) => word)) {
      this.#explained.set(word, all.filter(({ explained }) => explained).length / all.length);
    }
  }

  #count(predicate: Predicate, word: string): number {
    return this.#uses.get(predicate)?.get(word) ?? 0;
  }

  #share(predicate: Predicate, word: string): number {
    return this.#count(predicate, word) / (this.#totals.get(predicate) ?? 1);
  }

  #namesAnother(word: string): boolean {
    if (!this.#naming.has(word)) {
      this.#naming.set(word, this.#predicates.filter((one) => one.isNamedBy(word)));
    }
    return this.#naming.get(word)!.length > 0;
  }

  #gives({ statement, target }: Occurrence, part: Part, head: Part | undefined): boolean {
    const { predicate, values } = statement;
    const [role, word] = [roleOf(part), part.node.pred.toLowerCase()];
    if (part.slot && lacksPreposition(part, head)) return false;
    if (part.slot) {
      return word.length === 1 || (/^.-\p{L}+$/u.test(word) && predicate.isNamedBy(word));
    }
    if (word === "be") return true;
    // "Kids friendly" is a slip.
    if (
      featureOf(part.node, "num") === "pl" && head && roleOf(head) === "quality" &&
      part.rel === "Mod"
    ) return false;
    if (lacksArticle(part, head)) return false;
    if (isPronoun(part.node)) return part.rel === "GenOwn" && word === "it";
    const constant = this.#count(predicate, word) >= Math.max(
      this.#trusting ? 1 : 2,
      CONSTANT *
        (head && !head.slot
          ? this.#count(predicate, head.node.pred.toLowerCase())
          : this.#totals.get(predicate)!),
    );
    if (isHedge(word)) return constant && word !== "non";
    if (isScopeWord(word)) return !target.mention && /^(no|not|never)$/.test(word);
    // A capital on an ordinary word shows that the parser took it for a name.
    if (
      /^\p{Lu}\p{Ll}+$/u.test(part.node.pred) && isCommonWord(word) && !isAlsoName(word) &&
      !predicate.name.includes(` ${part.node.pred}`) && part.node.pred !== target.node.pred
    ) return false;
    const graded = featureOf(part.node, "degree") !== undefined;
    if (word.length > 3 && predicate.isNamedBy(word) && (graded || !isPreposition(word))) {
      return true;
    }
    if (role === "function") {
      return part.needed || (constant && (!this.#trusting || /^(per|out_of)$/.test(word)));
    }
    if (predicate.isNamedBy(word) || word === target.node.pred.toLowerCase()) return true;
    if (!target.mention && !predicate.isYesNo && values[1] && areKin(word, values[1])) return true;
    if (role === "name") return false;
    if (role === "verb" && isNeutralVerb(word) && part.needed) return true;
    if (this.#trusting) return part.needed || role === "noun" || !isOpinion(part);
    if (role === "quality" && isOpinion(part) && !part.needed) return false;
    if (role === "noun" && isKindNoun(part, head)) return false;
    const share = this.#share(predicate, word);
    if ((this.#explained.get(word) ?? 0) < EXPLAINED) return false;
    if (this.#namesAnother(word) && share < (role === "verb" ? CONSTANT / 2 : CONSTANT)) {
      return false;
    }
    // A word that is only ever seen with one value may belong to that value.
    const own = target.mention && role !== "verb" &&
      (this.#values.get(predicate)!.get(word) ?? 0) < 2;
    if (own) return false;
    if (!part.needed) return constant;
    // One text may show the verb, since a clause has to have one.
    return share >= USUAL && (this.#count(predicate, word) > 1 || (role === "verb" && !head));
  }

  /** A clause with only the words that its fact gives; undefined if it needs another. */
  formOf(occurrence: Occurrence, { verb }: Clause): Node | undefined {
    const { predicate, values } = occurrence.statement;
    let lost = false;
    const kept = (part: Part, head?: Part): Node | undefined => {
      if (!this.#gives(occurrence, part, head)) {
        const { pred } = part.node;
        // What is left would say more than the text did.
        lost ||= isHedge(pred) || featureOf(part.node, "degree") !== undefined ||
          (isScopeWord(pred) && !/^(just|only)$/.test(pred));
        return undefined;
      }
      const links: Link[] = [];
      for (const child of part.children) {
        const node = kept(child, part);
        if (node) links.push({ rel: child.rel, node });
        else if (child.needed) return undefined;
      }
      return revise(part.node, { links });
    };
    const form = kept(verb);
    if (!form || lost || (featureOf(form, "modal") ?? "can") !== "can") return undefined;
    if (occurrence.target.mention && featureOf(form, "neg")) return undefined;
    if (featureOf(form, "modal")) return form;
    const past = featureOf(form, "voice") &&
      (isCreationVerb(form.pred) || isPunctualVerb(form.pred) ||
        /year|date|month/.test(typeOf(values.at(-1)!) ?? ""));
    const finite = this.#finite.get(predicate)?.get(form.pred) ?? [];
    const alike = finite.filter((one) => featureOf(one, "voice") === featureOf(form, "voice"));
    // What looks like a participle may be a past tense: "Voss, died in 1990".
    if (!featureOf(form, "tense") && alike.length < finite.length / 4) return undefined;
    // Most texts say whether a fact still holds.
    const tense = tally(alike, (one) => featureOf(one, "tense"))[0]?.[0];
    return withFeature(form, "tense", tense ?? (past ? "past" : "pres"));
  }
}
