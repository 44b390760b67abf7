/** Sentences to logical forms, the likeliest first. */
import { printBare } from "../ccg/category.ts";
import type { Derivation } from "../ccg/derivation.ts";
import { type Grammar, isGoal, type Lattice, type ReadingGrammar } from "../ccg/grammar.ts";
import { equivalent } from "../lf/equivalence.ts";
import type { Node } from "../lf/form.ts";
import { HashSet } from "../lf/hash_set.ts";
import { Heap } from "../rank/heap.ts";
import { FormError, LimitError } from "../diagnostics/errors.ts";
import { checkLimit } from "../diagnostics/limits.ts";
import { didYouMean } from "../diagnostics/suggest.ts";
import { costOf, type Edge, fillChart, type Step } from "./chart.ts";
import {
  formOf,
  joinMeanings,
  type Meaning,
  meaningKey,
  meaningOf,
  sameMeaning,
} from "./meaning.ts";

export interface Parse {
  readonly form: Node;
  readonly derivation: Derivation;
  readonly cost: number;
}

interface Sign {
  readonly cost: number;
  readonly meaning: Meaning;
  readonly derivation: Derivation;
}

/** A step over the i-th and j-th best of its parts. Its score is a bound until they are built. */
interface Candidate {
  readonly score: number;
  readonly step: Step;
  readonly i: number;
  readonly j: number;
}

interface Unpacked {
  readonly signs: Sign[];
  readonly meanings: HashSet<Meaning>;
  readonly frontier: Heap<Candidate>;
  /** The last candidate taken, whose neighbours are offered only when more is wanted. */
  last: Candidate | undefined;
  busy: boolean;
}

const BUDGET = 30_000_000;
const MOST_STEPS = 200_000;
/** Marks are no words, but the chart grows with them just the same. */
const MOST_TOKENS = 450;

/** Lazy k-best derivations with distinct meanings (Huang and Chiang 2005, algorithm 3). */
class Derivations {
  readonly #grammar: Grammar;
  readonly #end: number;
  readonly #unpacked = new Map<Edge, Unpacked>();
  #steps = 0;

  constructor(grammar: Grammar, end: number) {
    this.#grammar = grammar;
    this.#end = end;
  }

  nth(edge: Edge, n: number): Sign | undefined {
    let state = this.#unpacked.get(edge);
    if (!state) {
      const meanings = new HashSet(meaningKey, sameMeaning);
      state = { signs: [], meanings, frontier: new Heap(), last: undefined, busy: false };
      for (const step of edge.steps) {
        state.frontier.push({ score: -costOf(step), step, i: 0, j: 0 });
      }
      this.#unpacked.set(edge, state);
    }
    if (state.busy) return state.signs[n];
    state.busy = true;
    while (state.signs.length <= n && this.#steps++ < MOST_STEPS) {
      if (state.last) this.#offerNeighbours(state.frontier, state.last);
      state.last = state.frontier.pop();
      if (!state.last) break;
      const sign = this.#build(edge, state.last);
      if (sign && state.meanings.add(sign.meaning)) {
        state.signs.push(sign);
      }
    }
    state.busy = false;
    return state.signs[n];
  }

  #offerNeighbours(frontier: Heap<Candidate>, last: Candidate): void {
    const { step } = last;
    if (step.kind === "word") return;
    const offer = (i: number, j: number): void => {
      const left = step.kind === "binary" ? this.nth(step.left, i)?.cost : 0;
      const right = this.nth(step.right, j)?.cost;
      if (left !== undefined && right !== undefined) {
        frontier.push({ score: -step.cost - left - right, step, i, j });
      }
    };
    offer(last.i, last.j + 1);
    if (step.kind === "binary" && last.j === 0) offer(last.i + 1, 0);
  }

  #build(edge: Edge, { step, i, j, score }: Candidate): Sign | undefined {
    const category = printBare(edge.schema.category);
    if (step.kind === "word") {
      const { arc } = step;
      const meaning = meaningOf(this.#grammar, arc.word.entry, arc.from, arc);
      return { cost: -score, meaning, derivation: { category, word: arc.word.form } };
    }
    const right = this.nth(step.right, j);
    if (!right) return undefined;
    if (step.kind === "unary") {
      const points = this.#end + 1;
      const origin =
        ((this.#grammar.rules.all().indexOf(step.rule) + 1) * points + edge.from) * points +
        edge.to;
      const meaning = joinMeanings(
        step.combination,
        meaningOf(this.#grammar, step.rule, origin),
        right.meaning,
      );
      const derivation = { category, rule: step.rule.name, parts: [right.derivation] };
      return meaning && { cost: -score, meaning, derivation };
    }
    const left = this.nth(step.left, i);
    const meaning = left && joinMeanings(step.combination, left.meaning, right.meaning);
    if (!left || !meaning) return undefined;
    const parts = [left.derivation, right.derivation];
    return { cost: -score, meaning, derivation: { category, rule: step.combination.rule, parts } };
  }
}

function checkLength(tokens: readonly string[]): void {
  checkLimit("words", tokens.filter((token) => /[\p{L}\p{N}]/u.test(token)).length);
  for (const { length } of tokens) checkLimit("characters", length);
  if (tokens.length <= MOST_TOKENS) return;
  const message = `past the limit of ${MOST_TOKENS} words and marks in a sentence to parse`;
  throw new LimitError({ message });
}

/** The parses of a lattice with distinct logical forms, computed as they are pulled. */
export function* parseLattice(grammar: Grammar, lattice: Lattice): Generator<Parse> {
  const { tokens } = lattice;
  checkLength(tokens);
  const source = tokens.join(" ");
  const derivations = new Derivations(grammar, lattice.end);
  const frontier = new Heap<{ score: number; edge: Edge; sign: Sign; n: number }>();
  const offer = (edge: Edge, n: number): void => {
    const sign = derivations.nth(edge, n);
    if (sign) frontier.push({ score: -sign.cost, edge, sign, n });
  };
  for (const edge of fillChart(grammar, lattice, BUDGET)) {
    if (isGoal(grammar, edge.schema.category)) offer(edge, 0);
  }
  const given: Node[] = [];
  for (let next = frontier.pop(); next; next = frontier.pop()) {
    const { edge, sign: { meaning, derivation, cost }, n } = next;
    // Function words alone mean nothing.
    if (meaning.terms.length === 0) continue;
    const form = formOf(
      grammar,
      meaning,
      edge.schema,
      ({ position, word }, family, attachment) => ({
        source,
        position,
        family,
        attachment,
        form: word.form,
        tag: word.tag ?? "",
        after: tokens[position - 1] ?? "",
      }),
    );
    if (!given.some((other) => equivalent(form, other))) {
      given.push(form);
      yield { form, derivation, cost };
    }
    offer(edge, n + 1);
  }
}

/** The parses of a sentence with distinct logical forms, computed as they are pulled. */
export function parseSentence(grammar: ReadingGrammar, sentence: string): Generator<Parse> {
  checkLength(sentence.match(/\S+/g) ?? []);
  return parseLattice(grammar, grammar.read(sentence));
}

/** The `n` best parses of a sentence. If it has none, the error says why. */
export function bestParses(grammar: ReadingGrammar, sentence: string, n: number): Parse[] {
  const parses: Parse[] = [];
  for (const parse of parseSentence(grammar, sentence)) if (parses.push(parse) >= n) break;
  if (parses.length > 0) return parses;
  const [word] = grammar.read(sentence).unknown;
  const message = word === undefined
    ? "the grammar has no parse for this sentence"
    : `unknown word "${word}"${didYouMean(word, grammar.lexicon.spellings?.() ?? [])}`;
  throw new FormError({ message });
}
