/**
 * Clause combining: a bottom-up beam search over the plan. The children of a relation are taken one
 * at a time, and each either starts a sentence or joins the last, which may then join the one before.
 */
import type { Relation } from "../plan/plan.ts";
import { count, sum, type Tally, ZERO } from "../rank/tally.ts";
import { Beam, type State } from "./beam.ts";
import { NUDGE, nudge, type Planning } from "./context.ts";
import { Joiner } from "./joining.ts";
import type { LexicalLeaf, LexicalTree } from "./lexicalize.ts";
import { charged, continued, extended, type Passage, replaced } from "./passage.ts";
import { plainSentence, type Sentence } from "./sentence.ts";
import { joiningGain } from "./shape.ts";

/** The ways to say one part of the plan. */
interface Options {
  readonly passages: readonly Passage[];
  /** Whether it begins, and ends, inside a relation that a mere "and" would blur. */
  readonly sealedStart: boolean;
  readonly sealedEnd: boolean;
  /** Whether it leans on what comes before it. */
  readonly dependent: boolean;
}

/** Steers a search toward one text, as forced decoding does. */
export interface Guide {
  readonly joiner: Joiner;
  /** How far a passage has strayed; Infinity if past recall. It `opens` the text, or may not. */
  distance(passage: Passage, opens: boolean): number;
}

/** One child, about to be said after a state. */
interface Move {
  readonly beam: Beam;
  readonly relation: Relation;
  readonly part: Options;
  /** What it costs to take it out of turn. */
  readonly charge: Tally;
  readonly next: number;
  readonly said: number;
  readonly guide: Guide | undefined;
  readonly atRoot: boolean;
}

function moved(move: Move, made: Passage, open: number): State {
  const { part, charge, next, said, guide, atRoot } = move;
  const passage = charged(made, charge);
  const score = guide ? passage.score - guide.distance(passage, atRoot) : passage.score;
  return { passage, score, next, said, sealedEnd: part.sealedEnd, open };
}

/** How far ahead, among the children of `infer`, the next one may be taken from. */
const WINDOW = 6;
/** From this width on, facts are also reordered where that joins nothing. */
const WIDE = 12;
/** A narrower search drops what is this far below the best, and rules that seem too light. */
const REACH = 1;
/** How much a joining may gain besides its rule's weight and the sentence that it saves. */
const HOPE = 0.15;

function isLoose(relation: Relation): boolean {
  return relation === "infer" || relation === "elaboration";
}

export class Combiner {
  /** Whether the last search left anything out. */
  pruned = false;
  readonly #planning: Planning;
  readonly #joiner: Joiner;
  readonly #leaves = new Map<LexicalLeaf, Options>();
  readonly #guide: Guide | undefined;
  #width = 1;
  #steps = 0;
  #atRoot = false;

  constructor(planning: Planning, guide?: Guide) {
    this.#planning = planning;
    this.#joiner = guide?.joiner ?? new Joiner(planning);
    this.#guide = guide;
  }

  /** The best passages that a beam of some width finds, best first. It pauses now and then. */
  *search(tree: LexicalTree, width: number): Generator<undefined, readonly Passage[]> {
    [this.#width, this.pruned, this.#joiner.skipped] = [width, false, false];
    const { passages } = "leaf" in tree ? this.#leaf(tree) : yield* this.#relation(tree, true);
    this.pruned ||= this.#joiner.skipped;
    return passages;
  }

  #leaf(tree: LexicalLeaf): Options {
    let options = this.#leaves.get(tree);
    if (options) return options;
    const { leaf, phrasings, worth } = tree;
    const { weights } = this.#planning;
    const standing = worth !== undefined && "fact" in leaf ? { fact: leaf.fact, worth } : undefined;
    const passages = phrasings.map(({ text, forms }, at) => {
      let making = ZERO;
      if (phrasings.length > 1) {
        making = count(count(ZERO, weights, "later-wording", at), weights, `wording:${text}`);
      }
      return forms.reduce((before: Passage | undefined, form) => {
        let sentence = plainSentence(form, before ? ZERO : making, weights, standing);
        if (phrasings.length > 1 && !before && this.#planning.seed !== undefined) {
          sentence = plainSentence(
            form,
            nudge(making, this.#planning, text, sentence.key),
            weights,
            standing,
          );
        }
        return extended(before, sentence, weights);
      }, undefined)!;
    }).sort((a, b) => b.score - a.score);
    const sealed = passages.some(({ length }) => length > 1);
    const dependent = passages.some(({ first }) => first.dependent);
    this.#leaves.set(
      tree,
      options = { passages, sealedStart: sealed, sealedEnd: sealed, dependent },
    );
    return options;
  }

  *#relation(
    { relation, children }: Exclude<LexicalTree, LexicalLeaf>,
    root: boolean = false,
  ): Generator<undefined, Options> {
    // A claim's evidence, and a topic's details, are said among themselves first.
    const grouped = (relation === "justify" || relation === "elaboration") && children.length > 2;
    const parts: Options[] = [];
    for (
      const child of grouped
        ? [children[0], { relation: "infer", children: children.slice(1) } as const]
        : children
    ) {
      const part = "leaf" in child ? this.#leaf(child) : yield* this.#relation(child);
      // A guide may turn every passage away.
      if (part.passages.length === 0) return part;
      parts.push(part);
    }
    this.#atRoot = root;
    let states: readonly (State | undefined)[] = [undefined];
    for (let step = 0; step < parts.length; step++) {
      const beam = new Beam(this.#width, this.#width < WIDE ? REACH : Infinity);
      for (const [rank, state] of states.entries()) {
        this.#advance(beam, relation, parts, state, rank);
        if (++this.#steps % 64 === 0) yield;
      }
      states = beam.states(step + 1 < parts.length);
      this.pruned ||= beam.full;
    }
    const loose = isLoose(relation);
    return {
      passages: states.map((state) => state!.passage),
      sealedStart: !loose ||
        (relation === "infer" ? parts.some((part) => part.sealedStart) : parts[0].sealedStart),
      sealedEnd: !loose || states.some((state) => state!.sealedEnd),
      dependent: parts[0].dependent,
    };
  }

  /** Offers every state that says one more child. */
  #advance(
    beam: Beam,
    relation: Relation,
    parts: readonly Options[],
    state: State | undefined,
    rank: number,
  ): void {
    const { next = 0, said = 0 } = state ?? {};
    const reach = relation === "infer" ? Math.min(WINDOW, parts.length - next) : 1;
    const subjectAt = (at: number): string | undefined => parts[at]?.passages[0].first.subject;
    let passed = 0;
    for (let offset = 0; offset < reach; offset++) {
      if (said & 1 << offset) continue;
      const at = next + offset;
      const part = parts[at];
      // A part that leans on the one before must stay behind it, unless both have one subject.
      const leans = (one: number): boolean =>
        parts[one]?.dependent && subjectAt(one) !== subjectAt(one - 1);
      if (passed > 0 && (leans(at) || (part.dependent && subjectAt(at) !== subjectAt(next)))) break;
      if (passed > 0 && (leans(next) || leans(at + 1))) continue;
      let [first, bits] = [next, said | 1 << offset];
      for (; bits & 1; bits >>= 1) first++;
      const charge = count(ZERO, this.#planning.weights, "reordered", passed);
      const guide = this.#guide;
      const atRoot = this.#atRoot;
      const move = { beam, relation, part, charge, next: first, said: bits, guide, atRoot };
      const continues = state?.passage.last.subject === subjectAt(at) &&
        subjectAt(at) !== subjectAt(next);
      const apart = passed === 0 || continues || this.#width >= WIDE ||
        part.passages[0].first.defining;
      const tried = Math.max(2, Math.ceil(2 * this.#width / (rank + 1)));
      this.pruned ||= !apart || tried < part.passages.length;
      for (const after of part.passages.slice(0, tried)) {
        if (apart) this.#juxtapose(move, state, after, passed === 0);
        if (state && !(isLoose(relation) && (state.sealedEnd || part.sealedStart))) {
          this.#join(move, state, after);
        }
      }
      passed++;
    }
  }

  #juxtapose(move: Move, state: State | undefined, after: Passage, inTurn: boolean): void {
    const { weights } = this.#planning;
    const { beam, relation, part } = move;
    const single = after.length === 1 && !part.sealedStart;
    if (!state) return beam.offer(moved(move, after, single ? 1 : 0));
    const passage = continued(extended(state.passage, after.first, weights), after, weights);
    const unsaid = isLoose(relation) ? ZERO : count(ZERO, weights, `unsaid:${relation}`);
    const next = moved(move, charged(passage, unsaid), single ? (state.open > 0 ? 2 : 1) : 0);
    if (inTurn) beam.reserve(next);
    else beam.offer(next);
  }

  /** The least that a rule must weigh for two sentences, of passages that score so, to make the beam. */
  #least({ beam, charge, relation }: Move, score: number, left: Sentence, right: Sentence): number {
    if (this.#width >= WIDE) return -Infinity;
    const gain = joiningGain(left.words, right.words, this.#planning.weights);
    const hope = HOPE + (this.#planning.seed === undefined ? 0 : NUDGE / 2);
    // Only a loose relation can do without the rules that leave two sentences, and save none.
    return beam.floor - score - charge.score - (isLoose(relation) ? gain : Math.max(0, gain)) -
      hope;
  }

  #join(move: Move, { passage: before, open }: State, after: Passage): void {
    const { weights } = this.#planning;
    const { beam, relation, part } = move;
    const single = after.length === 1 && !part.sealedStart;
    const whole = before.length === 1 && after.length === 1;
    // Within one sentence, a connective reaches no further than that sentence.
    const reaches = whole || isLoose(relation) || relation === "sequence" ||
      (relation === "justify" && before.length === 1);
    const least = this.#least(move, before.score + after.score, before.last, after.first);
    const joinings = this.#joiner.join(relation, before.last, after.first, least);
    for (const { sentences: [one, two], turned } of joinings) {
      if ((!two && !reaches) || (turned && !whole && (two || relation !== "infer"))) continue;
      const joined = replaced(before, one, weights);
      const passage = continued(two ? extended(joined, two, weights) : joined, after, weights);
      beam.offer(moved(move, passage, !single ? 0 : two ? 1 : Math.max(1, open)));
      if (!two && open > 1 && single && (relation === "infer" || relation === "sequence")) {
        this.#fold(move, passage);
      }
    }
  }

  /** Joins a sentence that has just been made to the one before it. */
  #fold(move: Move, passage: Passage): void {
    const { weights } = this.#planning;
    const { beam, relation } = move;
    const { opening: { before: earlier, tally }, last } = passage;
    if (!earlier) return;
    // What was charged to the sentence that is now absorbed is still owed, unless it is now said.
    const unsaid = isLoose(relation) ? ZERO : count(ZERO, weights, `unsaid:${relation}`);
    const owed = sum(sum(tally, earlier.tally, -1), unsaid, -1);
    const least = this.#least(
      move,
      earlier.score + owed.score + last.tally.score,
      earlier.last,
      last,
    );
    for (
      const { sentences: [one, two], turned } of this.#joiner.join(
        relation,
        earlier.last,
        last,
        least,
      )
    ) {
      if (turned && relation !== "infer") continue;
      const folded = replaced(earlier, one, weights);
      beam.offer(moved(move, charged(two ? extended(folded, two, weights) : folded, owed), 1));
    }
  }
}
