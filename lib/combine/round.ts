/**
 * One round of the search through a relation's children: each state says one more child, which
 * either starts a sentence or joins the last. That may then join the one before it.
 */
import type { Relation } from "../plan/plan.ts";
import { count, sum, type Tally, ZERO } from "../rank/tally.ts";
import { Beam, type State } from "./beam.ts";
import { NUDGE, nudge, type Planning } from "./context.ts";
import { type Joiner, keepsOrder } from "./joining.ts";
import type { Joining } from "./memory.ts";
import type { Heuristic, Progress } from "./heuristic.ts";
import { charged, continued, extended, type Passage, replaced } from "./passage.ts";
import type { Sentence } from "./sentence.ts";
import { joinedWords, joiningGain } from "../english/style.ts";
import { hasOwnTime } from "../english/conditions/scope.ts";
import { isCopula } from "../english/function_words.ts";
import { childOf } from "../lf/form.ts";
import { hasQuantity } from "../english/semantics.ts";
import { conjunctsOf, isConjunction } from "../english/sorts.ts";
import { isEvent, isPositive, subjectOf } from "../english/syntax.ts";

/** The ways to say one part of the plan. */
export interface Candidates {
  readonly passages: readonly Passage[];
  /** How many facts it has. */
  readonly size: number;
  /** Whether it begins, and ends, inside a relation that a mere "and" would blur. */
  readonly sealedStart: boolean;
  readonly sealedEnd: boolean;
  /** Whether it leans on what comes before it. */
  readonly dependent: boolean;
  /** Whether it has a word that looks back, such as "it" or "the former". */
  readonly anaphoric: boolean;
  /** Whether it ends with the details of a topic, which are no step of a sequence. */
  readonly detailed?: boolean;
  /** Whether it opens with a fact that the relation over it does not hold of. */
  readonly detached?: boolean;
  /** The name of its fact, if it is one and the ranker has weights for single facts. */
  readonly fact?: string;
  /** The arguments of that fact. */
  readonly args?: readonly string[];
}

/** What the rounds for one relation share. */
export interface Search {
  readonly planning: Planning;
  readonly joiner: Joiner;
  readonly relation: Relation;
  /** Whether the children must be said in the order given. */
  readonly ordered: boolean;
  /** Whether a child has a word that looks back, and so must not come before what it stands for. */
  readonly anaphoric: boolean;
  /** Whether the first child must keep its verb to itself, since an outer relation is about that alone. */
  readonly nuclear: boolean;
  /** Whether the children are the blocks of a document, which never combine. */
  readonly apart: boolean;
  readonly parts: readonly Candidates[];
  readonly width: number;
  readonly heuristic: Heuristic | undefined;
  /** How far a passage has strayed from the text that a guide wants. */
  readonly distance: ((passage: Passage) => number) | undefined;
}

/** One child, about to be said after a state. */
interface Move extends Progress {
  readonly part: Candidates;
  /** What it costs to take it out of turn. */
  readonly charge: Tally;
}

/** From this width on, more rules are tried, and facts are reordered even where that joins nothing. */
export const WIDE = 12;
/** A narrower search drops what is this far below the best. */
const THRESHOLD = 0.35;
const CHOICES = 4;
/** How much a joining may gain besides its rule's weight and the sentence that it saves. */
const MARGIN = 0.1;
const WIDE_MARGIN = 0.8;
/** And how much more if it may then be folded into a definition of so few words. */
const FOLDING = { margin: 0.5, words: 8 };

/** To pass over a part costs as its facts would, up to so many. */
const MOST_PASSED = 4;

/** In a longer plan, no fact waits for the one that brings its subject in. */
const MOST_TOPICAL = 12;

export function isLoose(relation: Relation): boolean {
  return relation === "infer" || relation === "elaboration";
}

/** How far ahead, among a relation's children, the next one may be taken from. */
export function windowOf(relation: Relation, ordered: boolean): number {
  return relation === "infer" && !ordered ? 6 : 1;
}

export class Round {
  readonly beam: Beam;
  readonly #search: Search;
  /** How many children will have been said. */
  readonly #count: number;
  /** What it costs to leave the relation unsaid between two sentences. */
  readonly #unsaid: Tally;

  constructor(search: Search, done: number) {
    const { relation, width, planning: { weights, seed } } = search;
    // Which connective is best depends on those around it, so the last round keeps a choice of them.
    const choice = !isLoose(relation) && done + 1 === search.parts.length;
    this.beam = width >= WIDE
      ? new Beam(width, Infinity, true)
      : choice
      ? new Beam(CHOICES, 2 * THRESHOLD, false)
      : seed === undefined
      ? new Beam(width, THRESHOLD, false)
      : new Beam(width, THRESHOLD + NUDGE, true);
    this.#search = search;
    this.#count = done + 1;
    this.#unsaid = isLoose(relation) ? ZERO : count(ZERO, weights, `unsaid:${relation}`);
  }

  /** Offers every state that says one more child. `rank` is the state's place in its own beam. */
  advance(state: State | undefined, rank: number): void {
    const { relation, ordered, parts, width, planning } = this.#search;
    const { weights } = planning;
    const [next, said] = state ? [state.next, state.said] : [0, 0];
    const reach = Math.min(windowOf(relation, ordered), parts.length - next);
    let passed = 0;
    let events = 0;
    const skipped: string[] = [];
    for (let offset = 0; offset < reach; offset++) {
      if (said & 1 << offset) continue;
      const at = next + offset;
      const part = parts[at];
      const aside = this.#subjectAt(at) !== this.#subjectAt(next);
      if (passed > 0 && (this.#leans(at) || (part.dependent && aside))) break;
      if (passed > 0 && (this.#leans(next) || this.#leans(at + 1))) continue;
      // A reader takes the order in which events are told for the order in which they happened.
      const event = isEvent(part.passages[0].first.form);
      if (event && events++ > 0) {
        passed += Math.min(part.size, MOST_PASSED);
        continue;
      }
      let first = next;
      let bits = said | 1 << offset;
      for (; bits & 1; bits >>= 1) first++;
      let charge = count(ZERO, weights, "reordered", passed);
      if (passed > 0 && this.#isLike(next - 1, next) && !this.#isLike(next, at)) {
        charge = count(charge, weights, "parted-likes");
      }
      if (part.fact) {
        for (const fact of skipped) charge = count(charge, weights, `order:${part.fact}<${fact}`);
        skipped.push(part.fact);
        charge = this.#withTopic(charge, at, next, said);
      }
      const exchanged = passed > 0 && planning.seed !== undefined && this.#mayExchange(next, at);
      if (exchanged) charge = sum(charge, nudge(ZERO, planning, `order ${at}`), 2);
      const move = { part, charge, next: first, said: bits };
      const apart = passed === 0 || exchanged || width >= WIDE || part.passages[0].first.defining ||
        (aside && state?.passage.last.subject === this.#subjectAt(at));
      const joins = state && !this.#search.apart && !part.detached &&
        !(isLoose(relation) && (state.sealedEnd || part.sealedStart));
      const few = part.size > 1 ? CHOICES : 2;
      const tried = width < WIDE ? few : Math.max(few, Math.ceil(2 * width / (rank + 1)));
      this.beam.full ||= !apart || tried < part.passages.length;
      for (let way = 0; way < tried && way < part.passages.length; way++) {
        if (apart) this.#juxtapose(move, state, part.passages[way], passed === 0 || exchanged);
        if (joins) this.#join(move, state, part.passages[way]);
      }
      passed += Math.min(part.size, MOST_PASSED);
    }
  }

  /** Counts a fact that is said before the one that brings its subject in. */
  #withTopic(charge: Tally, at: number, next: number, said: number): Tally {
    const { parts, planning: { weights } } = this.#search;
    const [subject] = parts[at].args!;
    if (parts.length > MOST_TOPICAL) return charge;
    const isSaid = (other: number): boolean => other < next || (said >> other - next & 1) === 1;
    const bringing = [...parts.keys()].filter((other) =>
      parts[other].args?.[0] !== subject && parts[other].args?.includes(subject)
    );
    const early = bringing.length > 0 && !bringing.some(isSaid);
    return early ? count(charge, weights, "early-detail") : charge;
  }

  /** Whether a seed may change the order of two facts: no amount or time gives them one, and neither leads. */
  #mayExchange(earlier: number, later: number): boolean {
    return earlier > 0 && this.#subjectAt(earlier) === this.#subjectAt(later) &&
      [earlier, later].every((at) => {
        const { form } = this.#search.parts[at].passages[0].first;
        return !isEvent(form) && !hasQuantity(form) && !hasOwnTime(form);
      });
  }

  /** Whether two children have one subject and one verb, and for a copula one kind of complement. */
  #isLike(earlier: number, later: number): boolean {
    if (this.#subjectAt(earlier) !== this.#subjectAt(later) || earlier < 0) return false;
    const [a, b] = [earlier, later].map((at) => this.#search.parts[at].passages[0].first.form);
    return a.pred === b.pred &&
      (!isCopula(a) || childOf(a, "Arg1")?.pred === childOf(b, "Arg1")?.pred);
  }

  #subjectAt(at: number): string | undefined {
    return at < 0 ? undefined : this.#search.parts[at].passages[0].first.subject;
  }

  /** A part that leans on the one before must stay behind it, unless both have one subject. */
  #leans(at: number): boolean {
    const { parts } = this.#search;
    return at < parts.length && parts[at].dependent &&
      this.#subjectAt(at) !== this.#subjectAt(at - 1);
  }

  #moved(move: Move, made: Passage, open: number): State {
    const { heuristic, distance } = this.#search;
    const { part, charge, next, said } = move;
    const passage = charged(made, charge);
    const score = passage.score - (distance?.(passage) ?? 0) +
      (heuristic?.of(move, this.#count, passage.last.words, passage.last) ?? 0);
    return { passage, score, next, said, sealedEnd: part.sealedEnd, open };
  }

  #juxtapose(move: Move, state: State | undefined, after: Passage, inTurn: boolean): void {
    const { weights } = this.#search.planning;
    const single = after.length === 1 && !move.part.sealedStart;
    if (!state) return this.beam.offer(this.#moved(move, after, single ? 1 : 0));
    const passage = continued(extended(state.passage, after.first, weights), after, weights);
    const open = single ? (state.open > 0 ? 2 : 1) : 0;
    const { fact } = move.part;
    const unsaid = this.#unsaidBetween(state.passage.last, after.first);
    const charge = fact ? count(unsaid, weights, `opens:${fact}`) : unsaid;
    const nudged = nudge(charge, this.#search.planning, "apart");
    const next = this.#moved(move, charged(passage, nudged), open);
    if (inTurn) this.beam.reserve(next);
    else this.beam.offer(next);
  }

  /** Commands, and a step that has its own time, show their order with no word for it. */
  #unsaidBetween(before: Sentence, { form, mood }: Sentence): Tally {
    const plain = this.#search.relation === "sequence" &&
      (mood === "imp"
        ? before.mood === "imp" && isPositive(form)
        : hasOwnTime(conjunctsOf(form)[0]));
    return plain ? ZERO : this.#unsaid;
  }

  /** The least that a rule must weigh to make the beam, with two sentences that now `score` so. */
  #least(move: Move, score: number, left: Sentence, right: Sentence): number {
    const { relation, width, heuristic, distance, planning: { weights, seed } } = this.#search;
    if (distance) return -Infinity;
    const gain = joiningGain(left.words, right.words, weights);
    const words = joinedWords(left.words, right.words);
    const margin = (width < WIDE ? MARGIN : WIDE_MARGIN) + (seed === undefined ? 0 : NUDGE / 2) +
      (heuristic?.of(move, this.#count, words, right.defining ? right : left) ?? 0);
    // Only a loose relation can do without the rules that leave two sentences, and save none.
    const saved = isLoose(relation) ? gain : Math.max(0, gain);
    return this.beam.floor - score - move.charge.score - saved - margin;
  }

  #joinings(left: Sentence, right: Sentence, least: number): readonly Joining[] {
    const { relation, ordered, anaphoric, nuclear, parts, joiner } = this.#search;
    const joinings = joiner.propose(relation, left, right, least);
    if (!ordered) return anaphoric ? joinings.filter(({ turned }) => !turned) : joinings;
    const awaited = parts[this.#count]?.anaphoric ?? false;
    return joinings.filter((joining) => {
      const { form } = joining.sentences.at(-1)!;
      const subject = subjectOf(form);
      // After "Cotto and Aromi are cheap", "it" would stand for neither.
      if (awaited && subject && isConjunction(subject) && subject.facts.length === 0) return false;
      const own = joining.sentences.length > 1 || String(form.facts) === String(left.form.facts);
      return (own || !nuclear) && keepsOrder(joining, right);
    });
  }

  #join(move: Move, { passage: before, open }: State, after: Passage): void {
    const { relation, parts, planning: { weights } } = this.#search;
    const single = after.length === 1 && !move.part.sealedStart;
    const whole = before.length === 1 && after.length === 1;
    // Within one sentence, a connective reaches no further than that sentence.
    const continues = relation === "sequence" && !parts[this.#count - 2].detailed;
    const reaches = (whole && relation !== "sequence") || isLoose(relation) || continues ||
      (relation === "justify" && before.length === 1 && !move.part.sealedStart);
    const folds = open > 1 && single && (relation === "infer" || relation === "sequence");
    const earlier = folds ? before.opening.before?.last : undefined;
    const margin = earlier?.defining && earlier.words <= FOLDING.words ? FOLDING.margin : 0;
    const least = this.#least(move, before.score + after.score + margin, before.last, after.first);
    for (const { sentences, turned, holds } of this.#joinings(before.last, after.first, least)) {
      const two = sentences.length > 1;
      if ((!two && !reaches) || (turned && !whole && (two || relation !== "infer"))) continue;
      let passage = continued(this.#ending(before, sentences), after, weights);
      if (!two && !whole && relation === "justify") {
        passage = charged(
          passage,
          count(
            ZERO,
            weights,
            "partial-evidence",
            after.last.subject === after.first.subject ? 1 : 2.5,
          ),
        );
      }
      if (move.part.fact) {
        const { rule } = sentences.findLast(({ step }) => step)!.step!;
        const feature = `${turned ? "turns" : "joins"}:${move.part.fact}:${rule.name}`;
        passage = charged(passage, count(ZERO, weights, feature));
      }
      this.beam.offer(this.#moved(move, passage, !single ? 0 : two ? 1 : Math.max(1, open)), holds);
      if (folds && !two) this.#fold(move, passage, holds);
    }
  }

  /** Joins a sentence that has just been made to the one before it, provided that it is `sound`. */
  #fold(move: Move, { opening: { before, tally }, last }: Passage, sound: () => boolean): void {
    const { relation } = this.#search;
    if (!before) return;
    // What was charged to the sentence that is now absorbed is still owed, unless it is now said.
    const owed = sum(sum(tally, before.tally, -1), this.#unsaidBetween(before.last, last), -1);
    const least = this.#least(
      move,
      before.score + owed.score + last.tally.score,
      before.last,
      last,
    );
    for (const { sentences, turned, holds } of this.#joinings(before.last, last, least)) {
      if (turned && relation !== "infer") continue;
      const passage = charged(this.#ending(before, sentences), owed);
      this.beam.offer(this.#moved(move, passage, 1), () => holds() && sound());
    }
  }

  /** A passage with what a rule has made in place of its last sentence. */
  #ending(passage: Passage, sentences: readonly Sentence[]): Passage {
    const { weights } = this.#search.planning;
    const joined = replaced(passage, sentences[0], weights);
    return sentences.length > 1 ? extended(joined, sentences[1], weights) : joined;
  }
}
