/** The sentences that come off a chart. */
import type { Grammar, Lexicon, Word } from "../ccg/grammar.ts";
import type { Edge, Instance } from "./edge.ts";
import { instancesOf, type Scorer, type Sign } from "./sign.ts";
import { Unpacker } from "./unpack.ts";

const NONE: readonly string[] = [];

function isWord(instance: Instance): instance is Instance & { readonly word: Word } {
  return instance.word !== undefined;
}

export class Realization {
  status: "complete" | "glued" = "complete";
  /** The words and features of the input that it does not say. */
  omitted: readonly string[] = NONE;
  /** Why it is glued: what had no match in the grammar, and the nearest that would. */
  explanations: readonly string[] = NONE;
  readonly score: number;
  /** Its words in order, each with the predications that it covers. */
  readonly words: readonly (Instance & { readonly word: Word })[];
  readonly sign: Sign;
  readonly #lexicon: Lexicon;
  #text: string | undefined = undefined;

  constructor(sign: Sign, lexicon: Lexicon) {
    this.score = sign.score;
    this.words = instancesOf(sign).filter(isWord);
    this.sign = sign;
    this.#lexicon = lexicon;
  }

  /** Spelled on demand, since a caller that wants each word's place spells the words itself. */
  get text(): string {
    return this.#text ??= this.#lexicon.write(this.words.map(({ word }) => word));
  }
}

/** The edges in the first-listed goal that any is in. */
function preferred(goals: readonly string[], edges: readonly Edge[]): readonly Edge[] {
  if (edges.length === 1) return edges;
  for (const goal of goals) {
    const tops = edges.filter(({ schema }) => schema.category.target.type === goal);
    if (tops.length > 0) return tops;
  }
  return edges;
}

/** The `n` best distinct sentences of some edges, keeping the best `beam` of `slack` times as many. */
export function bestOf(
  { goals, lexicon }: Grammar,
  edges: readonly Edge[],
  scorer: Scorer,
  { n, beam, slack }: { readonly n: number; readonly beam: number; readonly slack: number },
): Realization[] {
  const tops = preferred(goals, edges);
  // Different words may be spelled alike, and then it takes more strings to give `n` texts.
  for (let width = Math.max(n, beam), tries = 1;; width *= 3, tries++) {
    const signs = new Unpacker(scorer, width, width * slack).best(tops);
    if (n === 1) return signs.length > 0 ? [new Realization(signs[0], lexicon)] : [];
    const found = new Map<string, Realization>();
    for (let i = 0; i < signs.length && found.size < n; i++) {
      const one = new Realization(signs[i], lexicon);
      if (!found.has(one.text)) found.set(one.text, one);
    }
    if (found.size === n || signs.length < width || tries === 3) return [...found.values()];
  }
}
