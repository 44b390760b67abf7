/** Coverage as interned bit sets: one cell for each set of predications that the chart has met. */
import { mix } from "../lf/equivalence.ts";
import type { FlatForm, Span } from "../lf/flatten.ts";
import type { Edge } from "./edge.ts";

/** Thirty bits to a word keeps every word a small integer. */
export type Bits = readonly number[];
const WORD = 30;

export interface Cell {
  readonly bits: Bits;
  readonly size: number;
  /** The exclusive-or of its predications' hashes, so a disjoint union costs one operation. */
  readonly hash: number;
  /** The smallest chunk that it lies strictly inside. */
  readonly chunk: Bits | undefined;
  /** False if it takes a head's dependents out of their set sequence. */
  readonly orderly: boolean;
  readonly edges: Edge[];
  readonly collision: Cell | undefined;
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

/** Whether two cells are disjoint, and neither would leave a chunk of its own unfinished. */
export function mayJoin(a: Cell, b: Cell): boolean {
  if (overlap(a.bits, b.bits)) return false;
  return (a.chunk === undefined || b.size === 0 || overlap(a.chunk, b.bits)) &&
    (b.chunk === undefined || a.size === 0 || overlap(b.chunk, a.bits));
}

/** The cells of one input. */
export class Cells {
  readonly all: Cell[] = [];
  readonly #width: number;
  readonly #chunks: readonly { readonly bits: Bits; readonly size: number }[];
  readonly #sequences: readonly Span[];
  readonly #table = new Map<number, Cell>();

  constructor(form: FlatForm, sequences: readonly Span[]) {
    this.#width = Math.ceil(form.predications.length / WORD) || 1;
    this.#sequences = sequences;
    this.#chunks = form.chunks.map((span) => ({ bits: this.bitsOf(span), size: span.length }))
      .sort((a, b) => a.size - b.size);
  }

  bitsOf(span: Span): number[] {
    const bits: number[] = [];
    for (let i = 0; i < this.#width; i++) bits.push(0);
    for (const position of span) bits[position / WORD | 0] |= 1 << position % WORD;
    return bits;
  }

  /** The cell of some distinct predications. */
  of(span: Span): Cell {
    let hash = 0;
    for (const position of span) hash ^= mix(position + 1) >>> 2;
    const bits = this.bitsOf(span);
    return this.#find(hash, bits, bits) ?? this.#add(hash, bits, span.length);
  }

  /** The cell of two disjoint ones together. */
  union(a: Cell, b: Cell): Cell {
    const hash = a.hash ^ b.hash;
    const known = this.#find(hash, a.bits, b.bits);
    if (known) return known;
    const bits = a.bits.slice();
    for (let i = 0; i < bits.length; i++) bits[i] |= b.bits[i];
    return this.#add(hash, bits, a.size + b.size);
  }

  #find(hash: number, a: Bits, b: Bits): Cell | undefined {
    for (let cell = this.#table.get(hash); cell; cell = cell.collision) {
      let i = 0;
      while (i < a.length && cell.bits[i] === (a[i] | b[i])) i++;
      if (i === a.length) return cell;
    }
    return undefined;
  }

  #add(hash: number, bits: Bits, size: number): Cell {
    let chunk: Bits | undefined;
    for (let i = 0; size > 0 && !chunk && i < this.#chunks.length; i++) {
      const around = this.#chunks[i];
      if (around.size > size && includes(around.bits, bits)) chunk = around.bits;
    }
    let orderly = true;
    for (const sequence of this.#sequences) {
      if (!has(bits, sequence[0])) continue;
      for (let i = 2; i < sequence.length; i++) {
        if (has(bits, sequence[i]) && !has(bits, sequence[i - 1])) orderly = false;
      }
    }
    const collision = this.#table.get(hash);
    const cell: Cell = { bits, size, hash, chunk, orderly, edges: [], collision };
    this.#table.set(hash, cell);
    this.all.push(cell);
    return cell;
  }
}
