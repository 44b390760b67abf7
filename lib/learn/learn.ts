/** Staged learning of rules from pairs (White and Howcroft 2015, Figure 6). */
import type { Rule } from "../rules/rule.ts";
import { BUILTIN } from "../pipeline/builtin.ts";
import { type Options, type Settings, settle } from "../pipeline/options.ts";
import { type Episode, episodesOf } from "./episodes.ts";
import { type Derivation, force } from "./forced.ts";
import { Inducer } from "./induce.ts";
import { nameFor } from "./naming.ts";
import { type Example, mismatchOf, type Miss, missOf, type Pair, Preparer } from "./pairs.ts";
import { counting, type Progress } from "./progress.ts";
import { Rulebook } from "./rulebook.ts";
import { Scales } from "./weigh.ts";

export interface Induction {
  /** The new rules, the best supported first. */
  readonly learned: readonly Rule[];
  /** For each pair, why it is not reproduced; undefined if it is. */
  readonly misses: readonly (Miss | undefined)[];
}

/** The most facts in an episode, stage by stage. */
const LIMITS = [2, 3, 4, 8, Infinity];
/** Within a stage, the examples come in batches that double from this size. */
const FIRST_BATCH = 8;
/** How many of the episodes that failed are tried once more. */
const RETRIES = 200;
/** Small sets are weighed several times over, up to about this many examples in all. */
const WEIGHINGS = 400;
const MOST_PASSES = 8;
/** How many examples are also weighed against the built-in rules. */
const OUTBIDDINGS = 50;
/** A rule must be of use in one of this many pairs, or it is taken for noise. */
const RARITY = 2_000;

/** Pairs that have the same part share one episode for it. */
interface Exercise {
  readonly episode: Episode;
  readonly parts: readonly Exercise[];
  /** Whether it is all of some pair. */
  whole: boolean;
  derived: boolean;
  miss: Miss | undefined;
  /** How it has been tried: -1 not at all, 0 from its plain clauses, 1 from partial outputs too. */
  tried: number;
}

function keyOf({ tree, lines }: Episode): string {
  const outline = (part: Episode["tree"]): string =>
    "leaf" in part ? part.phrasings[0].text : `${part.relation}(${part.children.map(outline)})`;
  const traits = lines.flatMap(({ values }) => values.map(({ text }) => text));
  return [outline(tree), ...lines.map(({ marked }) => marked), ...traits].join("\n");
}

class Course {
  readonly #settings: Settings;
  readonly #book: Rulebook;
  readonly #inducer: Inducer;
  readonly #scales: Scales;
  readonly #exercises = new Map<string, Exercise>();
  /** For each pair, its example and the exercises that no other of its exercises holds. */
  readonly #pairs: { readonly example: Example | Miss; readonly exercises: readonly Exercise[] }[] =
    [];

  constructor(options: Options) {
    this.#book = new Rulebook(options.rules?.all ?? []);
    this.#settings = settle({ ...options, ranker: undefined, seed: undefined }, BUILTIN);
    this.#inducer = new Inducer(this.#book, this.#settings);
    this.#scales = new Scales(this.#book, this.#settings);
  }

  get #current(): Settings {
    return { ...this.#settings, rules: this.#book.rules };
  }

  *run(pairs: readonly Pair[]): Generator<Progress, Induction> {
    const preparer = new Preparer(this.#settings);
    yield* counting("reading", pairs, (pair) => this.#add(preparer.exampleOrMiss(pair)));
    yield* this.#induce();
    const taught = this.#pairs.map(({ exercises }) => exercises.flatMap(derivedIn));
    yield* this.#weigh(taught.flat().map(({ episode }) => episode));
    yield* this.#prune(taught);
    const misses: (Miss | undefined)[] = [];
    yield* counting("checking", this.#pairs, ({ example, exercises }) => {
      misses.push("cause" in example ? example : this.#missOf(example, exercises));
    });
    return { learned: this.#book.learned, misses };
  }

  #add(example: Example | Miss): void {
    const exerciseOf = (episode: Episode): Exercise => {
      const key = keyOf(episode);
      const exercise = this.#exercises.get(key) ??
        {
          episode,
          parts: episode.parts.map(exerciseOf),
          whole: false,
          derived: false,
          miss: undefined,
          tried: -1,
        };
      this.#exercises.set(key, exercise);
      return exercise;
    };
    if ("cause" in example) return void this.#pairs.push({ example, exercises: [] });
    const exercises = episodesOf(example.tree, example.lines).map(exerciseOf);
    const mismatch = mismatchOf(example);
    if (!mismatch && exercises[0]) exercises[0].whole = true;
    this.#pairs.push({ example: mismatch ?? example, exercises });
  }

  *#induce(): Generator<Progress> {
    const all = [...this.#exercises.values()].sort((a, b) => a.episode.facts - b.episode.facts);
    const direct = all.filter(({ whole, episode }) => whole && episode.facts === 2);
    yield* this.#epoch("direct epoch", direct, false);
    for (const limit of LIMITS) {
      const due = all.filter(({ episode, derived, tried }) =>
        episode.facts <= limit && !derived && tried < 1
      );
      const size = limit === Infinity ? "any size" : `${limit} facts`;
      // Once a few examples have given their rules, most of the others need none.
      for (let done = 0; done < due.length;) {
        const batch = due.slice(0, done = Math.max(FIRST_BATCH, 2 * done));
        yield* this.#epoch(`subgraph epoch, ${size}`, batch, false);
        yield* this.#epoch(`partial epoch, ${size}`, batch, true);
      }
    }
    // What was too much for one step may need only a rule or two that came after it.
    const failed = all.filter(({ derived, episode }) => !derived && episode.facts > 2)
      .slice(0, RETRIES);
    for (const exercise of failed) exercise.tried = 0;
    yield* this.#epoch("partial epoch, again", failed, true);
  }

  *#weigh(episodes: readonly Episode[]): Generator<Progress> {
    const each = (some: readonly Episode[], step: "learn" | "outbid"): Generator<Progress> =>
      counting("weighing", some, (episode) => {
        const derivation = this.#derivation(episode);
        if (derivation) this.#scales[step](episode, derivation);
      });
    for (let pass = 0; pass < Math.min(MOST_PASSES, WEIGHINGS / episodes.length); pass++) {
      yield* each(episodes, "learn");
    }
    this.#scales.average();
    yield* each(episodes.filter(({ facts }) => facts === 2).slice(0, OUTBIDDINGS), "outbid");
  }

  /** Induces rules from each exercise that is not yet derived, and then generalizes. */
  *#epoch(stage: string, exercises: readonly Exercise[], partial: boolean): Generator<Progress> {
    const depthOf = ({ episode }: Exercise): number => partial || episode.facts === 2 ? 1 : 0;
    const isDue = (one: Exercise): boolean => !one.derived && one.tried < depthOf(one);
    yield* counting(stage, exercises.filter(isDue), (exercise) => {
      const { episode, parts } = exercise;
      // A part that opens with a connective can be derived only along with what it follows.
      if (parts.some((part) => !part.derived && !part.episode.lines[0].cued)) return;
      exercise.tried = depthOf(exercise);
      const result = this.#inducer.derive(episode, partial);
      if ("cause" in result) exercise.miss = result;
      else exercise.derived = true;
    });
    for (const [gone, kept] of this.#book.dropSubsumed()) this.#scales.inherit(gone, kept);
  }

  #derivation({ tree, lines }: Episode): Derivation | undefined {
    return force(tree, lines, this.#current).derivations[0];
  }

  /** Keeps the rules that the best derivations of enough pairs use, and names them afresh. */
  *#prune(taught: readonly (readonly Exercise[])[]): Generator<Progress> {
    const support = new Map<string, number>();
    const used = new Map<Exercise, readonly string[]>();
    yield* counting("pruning", taught, (exercises) => {
      for (const exercise of exercises.filter((one) => !used.has(one))) {
        used.set(exercise, this.#derivation(exercise.episode)?.rules.map(({ name }) => name) ?? []);
      }
      for (const name of new Set(exercises.flatMap((exercise) => used.get(exercise)!))) {
        support.set(name, (support.get(name) ?? 0) + 1);
      }
    });
    const taken = new Set(this.#book.given.map(({ name }) => name));
    this.#book.learned = this.#book.learned
      .map((rule) => ({ ...rule, support: support.get(rule.name) ?? 0 }))
      .filter(({ support }) => support > 0 && support >= taught.length / RARITY)
      .sort((a, b) => b.support - a.support)
      .map((rule) => {
        const name = nameFor(rule, taken);
        taken.add(name);
        return { ...rule, name };
      });
  }

  #missOf(example: Example, exercises: readonly Exercise[]): Miss | undefined {
    const miss = missOf(example, this.#current);
    return miss?.cause === "underived" ? missIn(exercises) ?? miss : miss;
  }
}

/** The greatest parts of an exercise that were derived. */
function derivedIn(exercise: Exercise): Exercise[] {
  return exercise.derived ? [exercise] : exercise.parts.flatMap(derivedIn);
}

/** Why the first exercise to fail did so. */
function missIn(exercises: readonly Exercise[]): Miss | undefined {
  return exercises.filter(({ derived }) => !derived).map(({ miss, parts }) => miss ?? missIn(parts))
    .find(Boolean);
}

/**
 * Learns rules from pairs, on top of `options.rules` or else from nothing. It pauses before each
 * example, to say how far it has come.
 */
export function inducing(
  pairs: readonly Pair[],
  options: Options = {},
): Generator<Progress, Induction> {
  return new Course(options).run(pairs);
}
