/** The ranker's view of one sentence, taken from its logical form before it is realized. */
import { conjunctsOf, sortOf } from "./sorts.ts";
import { childOf, featureOf, isReference, type Link, type Node, someNode } from "../lf/form.ts";
import { equivalent } from "../lf/equivalence.ts";
import { count, type Tally, type Weights, ZERO } from "../rank/tally.ts";
import { isComparing } from "./connectives.ts";
import { introduces, ownsNothing } from "./mentions.ts";
import { isMeasure, isTime, namesPerson } from "./semantics.ts";
import { hasOwnTime } from "./conditions/scope.ts";
import {
  inPredicate,
  isAddedAside,
  isAside,
  isDefining,
  isEvent,
  isPositive,
  isPostmodifier,
  isPronoun,
  isVerb,
  lengthOf,
  pronounOf,
  subjectOf,
} from "./syntax.ts";

const COMFORTABLE_WORDS = 13;
const COMFORTABLE_ASIDE = 5;
const SHARED_WORDS = 3;

export interface Style {
  /** About how many words it will have. */
  readonly words: number;
  readonly nodes: number;
  readonly tally: Tally;
}

function isAddedClause({ rel, node }: Link): boolean {
  return (rel === "Mod" || rel === "GenRel") && node.hint?.attachment === "" && isVerb(node);
}

/** What is so now, as against what happens: "is 19", "has three pockets". */
function isState(verb: Node): boolean {
  return featureOf(verb, "tense") === "pres" && !featureOf(verb, "perf") &&
    !featureOf(verb, "prog");
}

/** Whether it is said with "is" or "are" first. */
function isCopular(verb: Node): boolean {
  return featureOf(verb, "tense") === "pres" && (verb.pred === "be" || !!featureOf(verb, "voice"));
}

function isAddedAnd(node: Node | undefined): boolean {
  return node?.pred === "and" && !node.hint;
}

/** Whether a clause has two predicates, or two complements, that a rule has joined. */
function hasAddedList(clause: Node): boolean {
  return childOf(clause, "Arg0") !== undefined &&
    [clause, childOf(clause, "Arg1")].some(isAddedAnd);
}

/** The word that a reader would notice twice. */
function wordOf({ pred }: Node): string {
  return pred === "and_then" ? "then" : pred;
}

class StyleScorer {
  tally: Tally = ZERO;
  words = 0;
  nodes = 0;
  clauses = 0;
  conjunctions = 0;
  readonly #weights: Weights;
  /** Each word met, with the first fact that it says. */
  readonly #seen: Node[] = [];
  readonly #subjects: Node[] = [];
  /** The owners of those subjects that could themselves be taken for owners. */
  readonly #owners: string[] = [];

  constructor(weights: Weights) {
    this.#weights = weights;
  }

  add(feature: string, value: number = 1): void {
    if (value > 0) this.tally = count(this.tally, this.#weights, feature, value);
  }

  visit(node: Node, rel: string, depth: number, parent: Node | undefined): void {
    if (isReference(node)) return;
    this.nodes++;
    const { pred, links, features } = node;
    if (pred !== "comma") this.words += lengthOf(pred);
    let [verb, noun, finite, gapped] = [false, false, false, false];
    for (const { name } of features) {
      if (name === "num") noun = true;
      else if (name === "tense" || name === "modal") verb = finite = true;
      else if (name === "gapped") gapped = true;
      else if (name === "form" || name === "voice") verb = true;
      else if (name === "neg" || name === "perf" || name === "prog" || name === "rel") this.words++;
    }
    if (gapped) this.words -= 2;
    else if (finite && featureOf(node, "voice")) this.words++;
    if (
      verb && !gapped && rel !== "" && node.hint?.attachment === "" &&
      (rel !== "First" || depth > 0)
    ) {
      this.clauses += rel === "Next" && !childOf(node, "Arg0") ? 0.75 : 1;
    }
    const embedded = verb && rel !== "" && rel !== "First" && rel !== "Next";
    if (embedded && depth > 0 && node.hint?.attachment === "") this.add("deep-embedding");
    // Clauses about different subjects may well run in parallel.
    const own = verb && rel === "Next" && parent!.pred !== "but" && childOf(node, "Arg0");
    const contrasted = !node.hint && isComparing(pred);
    if (contrasted || (own && own.pred !== subjectOf(parent!)?.pred)) this.#seen.length = 0;
    if (contrasted) this.#contrast([parent!, childOf(node, "Arg1")!]);
    if (rel === "Arg0") this.#subject(node, parent!);
    this.#repetition(node, rel, verb);
    if (noun && links.length > 2) this.#modifiers(node);
    if (!node.hint && pred !== "comma" && childOf(node, "First")) {
      if (rel === "Mod" && childOf(parent!, "Det")?.pred === "a") this.add("listed-premodifier");
      if (rel === "GenRel" && parent!.links.filter(isPostmodifier).length > 1) {
        this.add("listed-relative");
      }
      this.#list(node);
    }
    for (const link of links) {
      const before = this.words;
      this.visit(link.node, link.rel, depth + (embedded ? 1 : 0), node);
      if (rel === "Arg0" && isAside(link)) {
        this.add("long-subject", this.words - before - COMFORTABLE_ASIDE);
        if (link.rel === "WhRel" && isAddedAside(link)) this.#aside(link.node, parent!);
      }
    }
  }

  /** Two clauses in contrast do not crowd each other with their lists. */
  #contrast(clauses: readonly Node[]): void {
    if (!clauses.every(hasAddedList)) return;
    this.conjunctions--;
    this.clauses -= clauses.filter(({ pred }) => pred === "and").length * 0.75;
  }

  /** A name for which no pronoun is known has to be said again in full. */
  #subject(subject: Node, clause: Node): void {
    const { referent } = subject;
    if (!referent) return this.#owned(subject, clause);
    if (isPronoun(subject)) return;
    const again = this.#subjects.some((other) =>
      other.referent?.id === referent?.id && other.facts[0] !== subject.facts[0]
    );
    if (again && !pronounOf(subject) && !clause.features.some(({ name }) => name === "rel")) {
      this.add("subject-named-again");
    }
    this.#subjects.push(subject);
  }

  /** After "Tarn's engine is new", "its" could be the engine's, so the owner is named again. */
  #owned(subject: Node, clause: Node): void {
    const owner = childOf(subject, "GenOwn");
    if (!owner?.referent || owner.referent.person) return;
    if (this.#owners.includes(owner.referent.id)) this.add("subject-named-again");
    const value = childOf(clause, "Arg1");
    const measured = clause.pred === "be" && value && (isMeasure(value) || isTime(value));
    if (!measured && !ownsNothing(subject) && !namesPerson(subject)) {
      this.#owners.push(owner.referent.id);
    }
  }

  #aside(aside: Node, host: Node): void {
    const [own, theirs] = [conjunctsOf(aside), conjunctsOf(host)];
    if (own[0].facts[0] < theirs[0].facts[0] && !isDefining(own[0])) this.add("demoted-lead");
    if (own.length === 1 && isAddedAnd(childOf(aside, "Arg1"))) this.add("listed-aside");
    if (own.some(isEvent)) this.add("embedded-event", theirs.some(isEvent) ? 1 : 0.25);
    const having = ({ pred }: Node): boolean => pred === "have" || pred === "with";
    const parted =
      own.some(({ pred }) => pred !== "be" && theirs.some((one) => one.pred === pred)) ||
      (own.some(having) && inPredicate(host, having));
    if (parted) this.add("parted-pair");
  }

  #repetition(node: Node, rel: string, verb: boolean): void {
    if (rel === "Det" || node.referent || node.pred === "comma" || node.pred === "and") return;
    const word = wordOf(node);
    for (const other of this.#seen) {
      if (wordOf(other) !== word || (node.hint && other.facts[0] === node.facts[0])) continue;
      // Two clauses side by side may well share a verb; two phrases of one subject should not.
      const own = childOf(node, "Arg0");
      if (verb && own && !isReference(own) && childOf(other, "Arg0")) break;
      if (verb) this.add("repeated-verb", node.pred === "be" ? 0.5 : 1);
      else this.add(node.hint && node.pred !== "with" ? "repeated-word" : "repeated-function-word");
      break;
    }
    this.#seen.push(node);
  }

  #modifiers(noun: Node): void {
    let [before, after] = [0, 0];
    for (const link of noun.links) {
      if (isPostmodifier(link)) after++;
      else if (link.rel === "Mod" && sortOf(link.node, "Mod") === "quality") before++;
    }
    this.add("many-premodifiers", before - 2);
    this.add("many-postmodifiers", after - 2);
  }

  #list(list: Node): void {
    const items = conjunctsOf(list);
    if (list.pred === "and") this.conjunctions++;
    this.add("long-list", items.length - 4);
    const predicates = list.pred === "and" && childOf(list, "Arg0") !== undefined;
    // A list that ends the last predicate is easily read: "is 64 and has asthma and gout".
    const ending = predicates && items.length === 2 ? childOf(items[1], "Arg1") : undefined;
    if (isAddedAnd(ending)) this.conjunctions -= 0.45;
    if (list.pred !== "and") this.#contrast(items);
    if (predicates && items.some(isEvent) && items.some(isState)) {
      this.add("event-with-state", items.length > 2 ? 1.5 : 0.5);
    }
    items.forEach((item, at) => {
      const next = items[at + 1];
      if (at > 0 && item.pred === "be" && isDefining(item)) this.add("late-definition");
      if (!next) return;
      if (childOf(item, "Arg1")?.links.some(isAddedClause)) this.add("clause-before-and");
      else if (isDefining(item) && childOf(item, "Arg1")!.links.some(isPostmodifier)) {
        this.add("phrase-before-and");
      }
      if (featureOf(item, "tense") !== featureOf(next, "tense")) this.add("tense-shift");
      const [own, other] = [featureOf(item, "modal"), featureOf(next, "modal")];
      if (predicates && own && other && own !== other) this.add("mixed-modality");
      if (predicates && hasOwnTime(next) && hasOwnTime(item)) this.add("related-neighbours");
      const subject = childOf(next, "Arg0");
      const first = list.pred === "and" && (!featureOf(list, "comma") || items.length > 2) &&
        childOf(item, "Arg0");
      if (subject && first && equivalent(first, subject)) this.add("clauses-of-one-subject");
      if (subject && someNode(item, (noun) => introduces(noun, subject))) {
        this.add("repeated-noun", 1.5);
      }
      if (predicates && isCopular(item) && isCopular(next) && item.pred !== next.pred) {
        this.add("repeated-verb", 0.4);
      }
      const alike = list.pred === "and" && item.pred === next.pred && item.pred !== "be" &&
        isPositive(item) && isPositive(next);
      if (alike && !subject && !featureOf(item, "num") && item.links.length === 1) {
        this.add("repeated-head");
      }
      if (
        !predicates && list.pred === "and" &&
        someNode(item, isAddedAnd)
      ) {
        this.add("heavy-first-item");
      }
      if (featureOf(item, "neg") && !featureOf(next, "neg") && list.pred === "and") {
        this.add("negative-first");
      }
      if (item.pred === next.pred && featureOf(item, "neg") !== featureOf(next, "neg")) {
        this.add("mixed-polarity", list.pred === "and" && item.pred !== "be" ? 1 : 0);
      }
      const heavy = featureOf(item, "num") && item.links.some(isPostmodifier);
      if (heavy && !next.links.some(isPostmodifier)) {
        this.add("heavy-first-item");
      }
    });
  }
}

function excess(words: number): number {
  return Math.max(0, words - COMFORTABLE_WORDS) ** 2;
}

/** About how many words two sentences have as one, where they share a few. */
export function joinedWords(first: number, second: number): number {
  return first + second - SHARED_WORDS;
}

/** About the most that the style score gains when sentences of so many words become one. */
export function joiningGain(first: number, second: number, weights: Weights): number {
  const longer = excess(joinedWords(first, second)) - excess(first) - excess(second);
  return longer * (weights.get("long-sentence") ?? 0) - (weights.get("sentence") ?? 0);
}

export function styleOf(form: Node, weights: Weights): Style {
  const scorer = new StyleScorer(weights);
  scorer.visit(form, "", 0, undefined);
  scorer.add("sentence");
  scorer.add("long-sentence", excess(scorer.words));
  scorer.add("extra-conjunction", scorer.conjunctions - 1);
  scorer.add("extra-clause", scorer.clauses - 1);
  return scorer;
}
