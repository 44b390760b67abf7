/** Staged learning of rules from pairs (White and Howcroft 2015, Figure 6). */
import type { Rule } from "../rules/rule.ts";
import { BUILTIN } from "../pipeline/builtin.ts";
import { type Options, type Settings, settle } from "../pipeline/options.ts";
import { type Episode, episodesOf } from "./episodes.ts";
import { type Derivation, forceDecode } from "./forced.ts";
import { Inducer } from "./induce.ts";
import { nameFor } from "./naming.ts";
import { type Example, ExampleBuilder, mismatchOf, type Miss, missOf, type Pair } from "./pairs.ts";
import { counting, type Progress } from "../diagnostics/progress.ts";
import { Rulebook } from "./rulebook.ts";
import { WeightTrainer } from "./weigh.ts";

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
const WEIGHT_UPDATES = 400;
const MOST_PASSES = 8;
/** How many examples are also weighed against the built-in rules. */
const BUILTIN_COMPARISONS = 50;
/** A rule must be of use in one of this many pairs, or it is taken for noise. */
const RARITY = 2_000;

/** Pairs that have the same part share one episode for it. */
interface Subproblem {
  readonly episode: Episode;
  readonly parts: readonly Subproblem[];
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

class RuleLearner {
  readonly #settings: Settings;
  readonly #book: Rulebook;
  readonly #inducer: Inducer;
  readonly #trainer: WeightTrainer;
  readonly #subproblems = new Map<string, Subproblem>();
  /** For each pair, its example and the subproblems that no other of its subproblems holds. */
  readonly #pairs: {
    readonly example: Example | Miss;
    readonly subproblems: readonly Subproblem[];
  }[] = [];

  constructor(options: Options) {
    this.#book = new Rulebook(options.rules?.all ?? []);
    this.#settings = settle({ ...options, ranker: undefined, seed: undefined }, BUILTIN);
    this.#inducer = new Inducer(this.#book, this.#settings);
    this.#trainer = new WeightTrainer(this.#book, this.#settings);
  }

  get #current(): Settings {
    return { ...this.#settings, rules: this.#book.rules };
  }

  *run(pairs: readonly Pair[]): Generator<Progress, Induction> {
    const builder = new ExampleBuilder(this.#settings);
    yield* counting("reading", pairs, (pair) => this.#add(builder.exampleOrMiss(pair)));
    yield* this.#induce();
    const taught = this.#pairs.map(({ subproblems }) => subproblems.flatMap(derivedIn));
    yield* this.#weigh(taught.flat().map(({ episode }) => episode));
    yield* this.#prune(taught);
    const misses: (Miss | undefined)[] = [];
    yield* counting("checking", this.#pairs, ({ example, subproblems }) => {
      misses.push("cause" in example ? example : this.#missOf(example, subproblems));
    });
    return { learned: this.#book.learned, misses };
  }

  #add(example: Example | Miss): void {
    const subproblemOf = (episode: Episode): Subproblem => {
      const key = keyOf(episode);
      const subproblem = this.#subproblems.get(key) ??
        {
          episode,
          parts: episode.parts.map(subproblemOf),
          whole: false,
          derived: false,
          miss: undefined,
          tried: -1,
        };
      this.#subproblems.set(key, subproblem);
      return subproblem;
    };
    if ("cause" in example) return void this.#pairs.push({ example, subproblems: [] });
    const subproblems = episodesOf(example.tree, example.lines).map(subproblemOf);
    const mismatch = mismatchOf(example);
    if (!mismatch && subproblems[0]) subproblems[0].whole = true;
    this.#pairs.push({ example: mismatch ?? example, subproblems });
  }

  *#induce(): Generator<Progress> {
    const all = [...this.#subproblems.values()].sort((a, b) => a.episode.facts - b.episode.facts);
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
    for (const subproblem of failed) subproblem.tried = 0;
    yield* this.#epoch("partial epoch, again", failed, true);
  }

  *#weigh(episodes: readonly Episode[]): Generator<Progress> {
    const each = (
      some: readonly Episode[],
      step: "learn" | "raiseOverBuiltin",
    ): Generator<Progress> =>
      counting("weighing", some, (episode) => {
        const derivation = this.#derivation(episode);
        if (derivation) this.#trainer[step](episode, derivation);
      });
    for (let pass = 0; pass < Math.min(MOST_PASSES, WEIGHT_UPDATES / episodes.length); pass++) {
      yield* each(episodes, "learn");
    }
    this.#trainer.average();
    yield* each(
      episodes.filter(({ facts }) => facts === 2).slice(0, BUILTIN_COMPARISONS),
      "raiseOverBuiltin",
    );
  }

  /** Induces rules from each subproblem that is not yet derived, and then generalizes. */
  *#epoch(
    stage: string,
    subproblems: readonly Subproblem[],
    partial: boolean,
  ): Generator<Progress> {
    const depthOf = ({ episode }: Subproblem): number => partial || episode.facts === 2 ? 1 : 0;
    const isDue = (one: Subproblem): boolean => !one.derived && one.tried < depthOf(one);
    yield* counting(stage, subproblems.filter(isDue), (subproblem) => {
      const { episode, parts } = subproblem;
      // A part that opens with a connective can be derived only along with what it follows.
      if (parts.some((part) => !part.derived && !part.episode.lines[0].cued)) return;
      subproblem.tried = depthOf(subproblem);
      const result = this.#inducer.derive(episode, partial);
      if ("cause" in result) subproblem.miss = result;
      else subproblem.derived = true;
    });
    for (const [gone, kept] of this.#book.dropSubsumed()) this.#trainer.inherit(gone, kept);
  }

  #derivation({ tree, lines }: Episode): Derivation | undefined {
    return forceDecode(tree, lines, this.#current).derivations[0];
  }

  /** Keeps the rules that the best derivations of enough pairs use, and names them afresh. */
  *#prune(taught: readonly (readonly Subproblem[])[]): Generator<Progress> {
    const support = new Map<string, number>();
    const used = new Map<Subproblem, readonly string[]>();
    yield* counting("pruning", taught, (subproblems) => {
      for (const subproblem of subproblems.filter((one) => !used.has(one))) {
        used.set(
          subproblem,
          this.#derivation(subproblem.episode)?.rules.map(({ name }) => name) ?? [],
        );
      }
      for (const name of new Set(subproblems.flatMap((subproblem) => used.get(subproblem)!))) {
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

  #missOf(example: Example, subproblems: readonly Subproblem[]): Miss | undefined {
    const miss = missOf(example, this.#current);
    return miss?.cause === "underived" ? missIn(subproblems) ?? miss : miss;
  }
}

/** The greatest parts of a subproblem that were derived. */
function derivedIn(subproblem: Subproblem): Subproblem[] {
  return subproblem.derived ? [subproblem] : subproblem.parts.flatMap(derivedIn);
}

/** Why the first subproblem to fail did so. */
function missIn(subproblems: readonly Subproblem[]): Miss | undefined {
  return subproblems.filter(({ derived }) => !derived).map(({ miss, parts }) =>
    miss ?? missIn(parts)
  )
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
  return new RuleLearner(options).run(pairs);
}
