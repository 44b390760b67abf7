/**
 * Clause combining: a bottom-up beam search over the plan. The children of a relation are taken one
 * at a time, and each either starts a sentence or joins the last, which may then join the one before.
 */
import type { Relation } from "../plan/plan.ts";
import { count, sum, ZERO } from "../rank/tally.ts";
import { nudge, type Planning } from "./context.ts";
import { Joiner } from "./joining.ts";
import type { LexicalLeaf, LexicalTree } from "./lexicalize.ts";
import { charged, continued, extended, type Passage, replaced } from "./passage.ts";
import { plainSentence } from "./sentence.ts";

/** The ways to say one part of the plan. */
interface Options {
  readonly passages: readonly Passage[];
  /** Whether it begins, and ends, inside a relation that a mere "and" would blur. */
  readonly sealedStart: boolean;
  readonly sealedEnd: boolean;
  /** Whether it leans on what comes before it. */
  readonly dependent: boolean;
}

interface State {
  readonly passage: Passage;
  /** The first child not yet said, and as bits, which of those after it have been. */
  readonly next: number;
  readonly said: number;
  readonly sealedEnd: boolean;
  /** How many of the last sentences may still be joined. */
  readonly open: number;
}

/** How far ahead, among the children of `infer`, the next one may be taken from. */
const WINDOW = 6;
/** From this width on, facts are also reordered where that joins nothing. */
const WIDE = 12;

function isLoose(relation: Relation): boolean {
  return relation === "infer" || relation === "elaboration";
}

/** The best few of some candidates, of which those that say the same count once. */
class Beam {
  readonly states: State[] = [];
  full = false;
  readonly #width: number;

  constructor(width: number) {
    this.#width = width;
  }

  offer(state: State): void {
    const { states } = this;
    const { score, key } = state.passage;
    if (states.length === this.#width && score <= states[this.#width - 1].passage.score) {
      return void (this.full = true);
    }
    let at = states.findIndex((other) =>
      other.passage.key === key && other.next === state.next && other.said === state.said
    );
    if (at >= 0 && states[at].passage.score >= score) return;
    if (at < 0) at = Math.min(states.length, this.#width - 1);
    if (at === this.#width - 1 && states.length === this.#width) this.full = true;
    for (; at > 0 && states[at - 1].passage.score < score; at--) states[at] = states[at - 1];
    states[at] = state;
  }
}

export class Combiner {
  /** Whether the last search left anything out. */
  pruned = false;
  readonly #planning: Planning;
  readonly #joiner: Joiner;
  readonly #leaves = new Map<LexicalLeaf, Options>();
  #width = 1;
  #steps = 0;

  constructor(planning: Planning) {
    this.#planning = planning;
    this.#joiner = new Joiner(planning);
  }

  /** The best passages that a beam of some width finds, best first. It pauses now and then. */
  *search(tree: LexicalTree, width: number): Generator<undefined, readonly Passage[]> {
    [this.#width, this.pruned] = [width, false];
    return ("leaf" in tree ? this.#leaf(tree) : yield* this.#relation(tree)).passages;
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
  ): Generator<undefined, Options> {
    // A claim's evidence, and a topic's details, are said among themselves first.
    const grouped = (relation === "justify" || relation === "elaboration") && children.length > 2;
    const parts: Options[] = [];
    for (
      const child of grouped
        ? [children[0], { relation: "infer", children: children.slice(1) } as const]
        : children
    ) {
      parts.push("leaf" in child ? this.#leaf(child) : yield* this.#relation(child));
    }
    let states: readonly (State | undefined)[] = [undefined];
    for (let step = 0; step < parts.length; step++) {
      const beam = new Beam(this.#width);
      for (const [rank, state] of states.entries()) {
        this.#advance(beam, relation, parts, state, rank);
        if (++this.#steps % 64 === 0) yield;
      }
      this.pruned ||= beam.full;
      states = beam.states;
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
      const offer = (passage: Passage, open: number): void =>
        beam.offer({
          passage: charged(passage, charge),
          next: first,
          said: bits,
          sealedEnd: part.sealedEnd,
          open,
        });
      const continues = state?.passage.last.subject === subjectAt(at) &&
        subjectAt(at) !== subjectAt(next);
      const apart = passed === 0 || continues || this.#width >= WIDE ||
        part.passages[0].first.defining;
      const tried = Math.max(2, Math.ceil(2 * this.#width / (rank + 1)));
      this.pruned ||= !apart || tried < part.passages.length;
      for (const after of part.passages.slice(0, tried)) {
        if (apart) this.#juxtapose(offer, relation, state, after, part);
        if (state && !(isLoose(relation) && (state.sealedEnd || part.sealedStart))) {
          this.#join(offer, relation, state, after, part);
        }
      }
      passed++;
    }
  }

  #juxtapose(
    offer: (passage: Passage, open: number) => void,
    relation: Relation,
    state: State | undefined,
    after: Passage,
    part: Options,
  ): void {
    const { weights } = this.#planning;
    const single = after.length === 1 && !part.sealedStart;
    if (!state) return offer(after, single ? 1 : 0);
    const passage = continued(extended(state.passage, after.first, weights), after, weights);
    const unsaid = isLoose(relation) ? ZERO : count(ZERO, weights, `unsaid:${relation}`);
    offer(charged(passage, unsaid), single ? (state.open > 0 ? 2 : 1) : 0);
  }

  #join(
    offer: (passage: Passage, open: number) => void,
    relation: Relation,
    { passage: before, open }: State,
    after: Passage,
    part: Options,
  ): void {
    const { weights } = this.#planning;
    const single = after.length === 1 && !part.sealedStart;
    const whole = before.length === 1 && after.length === 1;
    // Within one sentence, a connective reaches no further than that sentence.
    const reaches = whole || isLoose(relation) || relation === "sequence" ||
      (relation === "justify" && before.length === 1);
    for (
      const { sentences: [one, two], turned } of this.#joiner.join(
        relation,
        before.last,
        after.first,
      )
    ) {
      if ((!two && !reaches) || (turned && !whole && (two || relation !== "infer"))) continue;
      const joined = replaced(before, one, weights);
      const passage = continued(two ? extended(joined, two, weights) : joined, after, weights);
      offer(passage, !single ? 0 : two ? 1 : Math.max(1, open));
      const earlier = passage.opening.before;
      if (two || open < 2 || !single || relation !== "infer" || !earlier) continue;
      // What was charged to the sentence that is now absorbed is still owed.
      const owed = sum(passage.opening.tally, earlier.tally, -1);
      for (const { sentences } of this.#joiner.join(relation, earlier.last, one)) {
        const folded = replaced(earlier, sentences[0], weights);
        offer(charged(sentences[1] ? extended(folded, sentences[1], weights) : folded, owed), 1);
      }
    }
  }
}
