/** Clause combining: a beam search over the plan, from its leaves up. */
import { textOf } from "../plan/plan.ts";
import { count, ZERO } from "../rank/tally.ts";
import { arranged, type LexicalRelation, type Role, withDetailsLast } from "./arrangement.ts";
import type { State } from "./beam.ts";
import { nudge, type Planning } from "./context.ts";
import { asEffects, opensWithConcession, withPointFirst } from "./effects.ts";
import { Joiner } from "./joining.ts";
import type { LexicalLeaf, LexicalTree } from "../lexicalize/lexicalize.ts";
import { Heuristic } from "./heuristic.ts";
import { extended, type Passage } from "./passage.ts";
import { type Candidates, isLoose, Round, type Search, WIDE, windowOf } from "./round.ts";
import { withRepetitions } from "./repetition.ts";
import { outlineOf } from "../lf/identity.ts";
import { plainSentence, type Sentence } from "./sentence.ts";

/** Steers a search toward one text, as forced decoding does. */
export interface Guide {
  readonly joiner: Joiner;
  /** How far a passage has strayed; Infinity if past recall. It `opens` the text, or may not. */
  distance(passage: Passage, opens: boolean): number;
}

const MOST_CONTEXT = 12;

/** The values of a flat, short plan. People choose their words to suit the rest of what they say. */
function contextOf(tree: LexicalTree): string[] {
  if ("leaf" in tree) return ["alone"];
  const children = tree.children.length > MOST_CONTEXT ? [] : tree.children;
  return children.flatMap((child) =>
    "leaf" in child && "fact" in child.leaf
      ? `${child.leaf.fact}=${textOf(child.leaf.args.slice(1))}`
      : []
  );
}

export class Combiner {
  /** Whether the last search left anything out. */
  pruned = false;
  readonly #planning: Planning;
  readonly #joiner: Joiner;
  readonly #leaves = new Map<LexicalLeaf, Candidates>();
  readonly #guide: Guide | undefined;
  #steps = 0;
  #context: readonly string[] = [];

  constructor(planning: Planning, guide?: Guide) {
    this.#planning = planning;
    this.#joiner = guide?.joiner ?? new Joiner(planning);
    this.#guide = guide;
  }

  /** The best passages that a beam of some width finds, best first. It pauses now and then. */
  *search(tree: LexicalTree, width: number): Generator<undefined, readonly Passage[]> {
    this.pruned = this.#joiner.skipped = false;
    if (this.#planning.fitted) this.#context = contextOf(tree);
    const candidates = "leaf" in tree
      ? this.#leaf(tree)
      : yield* this.#relation(tree, width, "root");
    this.pruned ||= this.#joiner.skipped;
    return candidates.passages;
  }

  #leaf(tree: LexicalLeaf): Candidates {
    let candidates = this.#leaves.get(tree);
    if (candidates) return candidates;
    const { leaf, phrasings, anaphoric, worth } = tree;
    const { weights, memory } = this.#planning;
    const standing = worth !== undefined && "fact" in leaf ? { fact: leaf.fact, worth } : undefined;
    const passages = phrasings.map(({ text, forms }, at) => {
      let derivation = ZERO;
      if (phrasings.length > 1) {
        derivation = count(count(ZERO, weights, "later-wording", at), weights, `wording:${text}`);
        for (const other of this.#context) {
          derivation = count(derivation, weights, `wording:${text}:${other}`);
        }
      }
      if (phrasings.length > 1) derivation = nudge(derivation, this.#planning, text);
      return forms.reduce((before: Passage | undefined, form) => {
        const own = before ? ZERO : derivation;
        const make = (): Sentence => plainSentence(form, own, weights, standing);
        const sentence = memory?.plain(
          `${form.facts} ${own.score} ${standing?.fact} ${worth} ${text}\n${outlineOf(form)}`,
          make,
        ) ?? make();
        return extended(before, sentence, weights);
      }, undefined)!;
    }).sort((a, b) => b.score - a.score);
    const sealed = passages.some(({ length }) => length > 1);
    const dependent = passages.some(({ first }) => first.dependent);
    const named = this.#planning.fitted && "fact" in leaf ? leaf : undefined;
    this.#leaves.set(
      tree,
      candidates = {
        passages,
        size: 1,
        sealedStart: sealed,
        sealedEnd: sealed,
        dependent,
        anaphoric,
        fact: named?.fact,
        args: named?.args.map(textOf),
      },
    );
    return candidates;
  }

  *#part(child: LexicalTree, width: number, role: Role): Generator<undefined, Candidates> {
    if ("leaf" in child) return this.#leaf(child);
    const conceding = (role === "effect" || role === "sequel") && opensWithConcession(child);
    if ((role !== "effect" && !conceding) || this.#guide) {
      return yield* this.#relation(child, width, role);
    }
    const all = yield* this.#relation(child, Math.max(width, WIDE), role);
    const candidates = conceding ? withPointFirst(child, all) : all;
    return role === "effect" ? asEffects(child, candidates, this.#planning) : candidates;
  }

  *#relation(tree: LexicalRelation, width: number, role: Role): Generator<undefined, Candidates> {
    // A text that is being learned from has the order that its author chose.
    const free = this.#guide !== undefined;
    const { relation, children, roles } = arranged(free ? tree : withDetailsLast(tree));
    let parts: Candidates[] = [];
    for (const [at, child] of children.entries()) {
      const part = yield* this.#part(child, width, roles[at]);
      // A guide may turn every passage away.
      if (part.passages.length === 0) return part;
      parts.push(part);
    }
    if (relation === "sequence" && !free) parts = withRepetitions(parts, this.#planning);
    const anaphoric = parts.some((part) => part.anaphoric);
    const ordered = !free &&
      (!!tree.ordered || relation === "elaboration" || relation === "sequence" ||
        role === "details" ||
        (relation === "infer" && anaphoric));
    const nuclear = relation === "elaboration" && /^(argument|sequel|effect)$/.test(role);
    const [planning, joiner, guide] = [this.#planning, this.#joiner, this.#guide];
    const best = parts.map(({ passages }) => passages[0]);
    const heuristic = width < WIDE && !tree.apart && parts.length > 2 && !guide
      ? new Heuristic(relation, best, joiner, windowOf(relation, ordered), planning.weights)
      : undefined;
    const distance = guide &&
      ((passage: Passage): number => guide.distance(passage, role === "root"));
    const search: Search = {
      planning,
      joiner,
      relation,
      ordered,
      anaphoric: anaphoric && !free,
      nuclear,
      apart: tree.apart ?? false,
      parts,
      width,
      heuristic,
      distance,
    };
    let states: readonly (State | undefined)[] = [undefined];
    for (let done = 0; done < parts.length; done++) {
      const round = new Round(search, done);
      for (let rank = 0; rank < states.length; rank++) {
        round.advance(states[rank], rank);
        if (++this.#steps % 64 === 0) yield;
      }
      states = round.beam.states(done + 1 < parts.length);
      this.pruned ||= round.beam.full;
    }
    const loose = isLoose(relation);
    return {
      passages: states.map((state) => state!.passage),
      size: parts.reduce((size, part) => size + part.size, 0),
      sealedStart: !loose ||
        (relation === "infer" ? parts.some((part) => part.sealedStart) : parts[0].sealedStart),
      sealedEnd: !loose || states.some((state) => state!.sealedEnd),
      dependent: parts[0].dependent,
      anaphoric,
      detailed: relation === "elaboration" && !free,
    };
  }
}
