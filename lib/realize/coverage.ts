/** Coverage as interned bit sets: one cell for each set of predications that the chart has met. */
import { mix } from "../lf/equivalence.ts";
import { type FlatForm, positionsIn, type Range, type Span } from "../lf/flatten.ts";
import type { Bits, Cell, Chunk } from "./edge.ts";

/** Thirty bits to a word keeps every word a small integer. */
const WORD = 30;
const NONE: never[] = [];
/** Copying a list is several times quicker than filling a new one. */
const BUCKETS: readonly undefined[] = Array.from({ length: 64 }, () => undefined);

interface Disjunction {
  readonly all: Bits;
  readonly alternatives: readonly Bits[];
}

export function has(bits: Bits, position: number): boolean {
  return (bits[position / WORD | 0] & 1 << position % WORD) !== 0;
}

export function overlap(a: Bits, b: Bits): boolean {
  for (let i = 0; i < a.length; i++) if ((a[i] & b[i]) !== 0) return true;
  return false;
}

export function includes(outer: Bits, inner: Bits): boolean {
  for (let i = 0; i < outer.length; i++) if ((inner[i] & ~outer[i]) !== 0) return false;
  return true;
}

export function either(a: Bits, b: Bits): Bits {
  const bits = a.slice();
  for (let i = 0; i < bits.length; i++) bits[i] |= b[i];
  return bits;
}

function spanOf(bits: Bits): Span {
  const span: number[] = [];
  for (let i = 0; i < bits.length; i++) {
    for (let rest = bits[i]; rest !== 0; rest &= rest - 1) {
      span.push(i * WORD + 31 - Math.clz32(rest & -rest));
    }
  }
  return span;
}

/** The alternatives that hold all that `bits` has of a disjunction. */
function openIn({ all, alternatives }: Disjunction, bits: Bits): Bits[] {
  const taken = all.map((word, i) => word & bits[i]);
  return alternatives.filter((alternative) => includes(alternative, taken));
}

/** Whether two cells are disjoint, and neither would leave a chunk of its own unfinished. */
export function mayJoin(a: Cell, b: Cell): boolean {
  if (overlap(a.bits, b.bits)) return false;
  return a.chunk === b.chunk || a.size === 0 || b.size === 0 ||
    (overlap(a.chunk.bits, b.bits) && overlap(b.chunk.bits, a.bits));
}

/** Whether two disjoint cells together leave no gap in a sequence. */
export function inSequence({ runs: a }: Cell, { runs: b }: Cell): boolean {
  if (!a || !b) return false;
  for (let i = 0; i < a.length; i += 2) {
    if (a[i] < a[i + 1] && b[i] < b[i + 1] && a[i + 1] !== b[i] && b[i + 1] !== a[i]) return false;
  }
  return true;
}

function runsOf(bits: Bits, sequences: readonly Span[]): number[] | undefined {
  const runs: number[] = [];
  for (const sequence of sequences) {
    let at = 0;
    while (at < sequence.length && !has(bits, sequence[at])) at++;
    runs.push(at);
    while (at < sequence.length && has(bits, sequence[at])) at++;
    runs.push(at);
    for (; at < sequence.length; at++) if (has(bits, sequence[at])) return undefined;
  }
  return runs;
}

/** The cells of one input. */
export class Cells {
  readonly all: Cell[] = [];
  readonly whole: Chunk;
  /** Each after all that it contains, so the whole input last. */
  readonly chunks: readonly Chunk[];
  /** The parts that opt-completion may pass over. */
  readonly optionals: Bits[] = [];
  readonly #blank: Bits;
  /** For each predication, the smallest chunk that holds it. */
  readonly #innermost: Chunk[];
  readonly #disjunctions: Disjunction[] = [];
  readonly #sequences: readonly Span[];
  #table: (Cell | undefined)[] = BUCKETS.slice();

  constructor(form: FlatForm, sequences: readonly Span[]) {
    const end = form.predications.length;
    const blank = [0];
    while (blank.length * WORD < end) blank.push(0);
    this.#blank = blank;
    this.#sequences = sequences;
    this.#innermost = new Array(end);
    this.whole = this.#chunk({ start: 0, end }, undefined);
    const chunks = [this.whole];
    // A form lists a chunk after those inside it.
    for (let i = form.chunks.length - 1; i >= 0; i--) {
      const range = form.chunks[i];
      const size = range.end - range.start;
      const parent = this.#innermost[range.start];
      if (size > 1 && size < parent.size) chunks.push(this.#chunk(range, parent));
    }
    this.chunks = chunks.reverse();
    this.waive(form.optionals);
    for (const parts of form.disjunctions) {
      const alternatives = parts.map((part): Bits => this.bitsOf(part));
      this.#disjunctions.push({ all: alternatives.reduce(either), alternatives });
    }
  }

  bitsOf(span: Span): number[] {
    const bits = this.#blank.slice();
    for (let i = 0; i < span.length; i++) bits[span[i] / WORD | 0] |= 1 << span[i] % WORD;
    return bits;
  }

  #chunk({ start, end }: Range, parent: Chunk | undefined): Chunk {
    const bits = this.#blank.slice();
    const chunk = { start, end, size: end - start, bits, parent };
    for (let position = start; position < end; position++) {
      bits[position / WORD | 0] |= 1 << position % WORD;
      this.#innermost[position] = chunk;
    }
    return chunk;
  }

  /** Makes more parts optional. */
  waive(parts: readonly Span[]): void {
    for (const part of parts) this.optionals.push(this.bitsOf(part));
  }

  chunkAt(position: number): Chunk {
    return this.#innermost[position];
  }

  /** The cell of just these predications, which are distinct. */
  of(span: Span): Cell {
    let hash = 0;
    for (let i = 0; i < span.length; i++) hash ^= mix(span[i] + 1) >>> 2;
    const bits = this.bitsOf(span);
    const inside = span.length > 0 ? this.#innermost[span[0]] : this.whole;
    return this.#find(hash, bits, bits) ?? this.#add(hash, bits, span.length, inside);
  }

  ofChunk(chunk: Chunk): Cell {
    return this.of(positionsIn(chunk));
  }

  /** The cell of a word or rule, unless it draws on two rival alternatives. */
  covering(span: Span): Cell | undefined {
    const cell = this.of(span);
    for (const one of this.#disjunctions) if (openIn(one, cell.bits).length === 0) return undefined;
    return cell.decided;
  }

  /** The cell of two disjoint ones together, unless they hold rival alternatives. */
  union(a: Cell, b: Cell): Cell | undefined {
    if (a.size === 0 || b.size === 0) return a.size === 0 ? b : a;
    const hash = a.hash ^ b.hash;
    const cell = this.#find(hash, a.bits, b.bits) ??
      this.#add(hash, either(a.bits, b.bits), a.size + b.size, a.chunk);
    return cell.decided;
  }

  /**
   * Opt-completion (White 2006): what a cell comes to once untouched optional parts are counted,
   * wherever that finishes its chunk, an alternative or the input.
   */
  completions(cell: Cell): Cell[] {
    const { bits } = cell;
    const goals = cell.chunk === this.whole
      ? [this.whole.bits]
      : [cell.chunk.bits, this.whole.bits];
    for (const one of this.#disjunctions) {
      if (overlap(one.all, bits)) goals.push(...openIn(one, bits));
    }
    const found: Cell[] = [];
    for (const goal of cell.size > 0 ? goals : []) {
      if (includes(bits, goal)) continue;
      const filled = bits.slice();
      for (const part of this.optionals) {
        if (overlap(part, bits) || !includes(goal, part)) continue;
        for (let i = 0; i < filled.length; i++) filled[i] |= part[i];
      }
      const completed = includes(filled, goal) ? this.of(spanOf(filled)).decided : undefined;
      if (completed && !found.includes(completed)) found.push(completed);
    }
    return found;
  }

  /** Whether a cell is just one chunk or one disjunction, whole. */
  isUnit({ bits, size, chunk }: Cell): boolean {
    for (let inner = this.#innermost[spanOf(bits)[0]]; inner !== chunk; inner = inner.parent!) {
      if (inner.size === size && includes(bits, inner.bits)) return true;
    }
    return this.#disjunctions.some(({ all }) => includes(all, bits) && includes(bits, all));
  }

  #find(hash: number, a: Bits, b: Bits): Cell | undefined {
    for (let cell = this.#table[hash & this.#table.length - 1]; cell; cell = cell.collision) {
      if (cell.hash !== hash) continue;
      let i = 0;
      while (i < a.length && cell.bits[i] === (a[i] | b[i])) i++;
      if (i === a.length) return cell;
    }
    return undefined;
  }

  #add(hash: number, bits: Bits, size: number, chunk: Chunk): Cell {
    while (chunk.parent && (chunk.size <= size || !includes(chunk.bits, bits))) {
      chunk = chunk.parent;
    }
    const cell: Cell = {
      bits,
      size,
      hash,
      chunk,
      runs: this.#sequences.length === 0 ? NONE : runsOf(bits, this.#sequences),
      edges: NONE,
      collision: undefined,
      decided: undefined,
    };
    if (this.all.push(cell) <= 2 * this.#table.length) this.#file(cell);
    else {
      this.#table = new Array(8 * this.#table.length).fill(undefined);
      for (const one of this.all) this.#file(one);
    }
    cell.decided = this.#disjunctions.length === 0 ? cell : this.#decide(cell);
    return cell;
  }

  #file(cell: Cell): void {
    const bucket = cell.hash & this.#table.length - 1;
    cell.collision = this.#table[bucket];
    this.#table[bucket] = cell;
  }

  #decide(cell: Cell): Cell | undefined {
    const { bits } = cell;
    for (const one of this.#disjunctions) {
      if (!overlap(one.all, bits) || includes(bits, one.all)) continue;
      const open = openIn(one, bits);
      if (open.length === 0) return undefined;
      if (open.some((alternative) => includes(bits, alternative))) {
        return this.of(spanOf(either(bits, one.all))).decided;
      }
    }
    return cell;
  }
}
