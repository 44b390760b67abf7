/** A priority queue that gives the highest score first, and of equals the one that came first. */

export class Heap<Item extends { readonly score: number }> {
  readonly #items: Item[] = [];
  readonly #arrivals: number[] = [];
  #count = 0;

  get size(): number {
    return this.#items.length;
  }

  peek(): Item | undefined {
    return this.#items[0];
  }

  push(item: Item): void {
    let at = this.#items.push(item) - 1;
    this.#arrivals.push(this.#count++);
    for (; at > 0 && this.#before(at, at - 1 >> 1); at = at - 1 >> 1) this.#swap(at, at - 1 >> 1);
  }

  pop(): Item | undefined {
    const size = this.#items.length - 1;
    if (size > 0) this.#swap(0, size);
    this.#arrivals.pop();
    const best = this.#items.pop();
    for (let at = 0, child = 1; child < size; at = child, child = 2 * at + 1) {
      if (child + 1 < size && this.#before(child + 1, child)) child++;
      if (!this.#before(child, at)) break;
      this.#swap(child, at);
    }
    return best;
  }

  #before(a: number, b: number): boolean {
    const gap = this.#items[a].score - this.#items[b].score;
    return gap > 0 || (gap === 0 && this.#arrivals[a] < this.#arrivals[b]);
  }

  #swap(a: number, b: number): void {
    const item = this.#items[a];
    const arrival = this.#arrivals[a];
    this.#items[a] = this.#items[b];
    this.#arrivals[a] = this.#arrivals[b];
    this.#items[b] = item;
    this.#arrivals[b] = arrival;
  }
}
