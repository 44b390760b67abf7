/** Near matches for a mistyped name. */

/** Edits from one word to another, where swapping two neighbours counts as one. */
function distance(a: string, b: string): number {
  let older: number[] = [];
  let old = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      row[j] = Math.min(old[j] + 1, row[j - 1] + 1, old[j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1));
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) {
        row[j] = Math.min(row[j], older[j - 2] + 1);
      }
    }
    [older, old] = [old, row];
  }
  return old[b.length];
}

/** The known name that `typed` most likely stands for, if any is near enough. */
export function nearest(typed: string, known: Iterable<string>): string | undefined {
  const word = typed.toLowerCase();
  let best: string | undefined;
  let least = Math.max(1, Math.round(word.length / 3)) + 1;
  for (const name of known) {
    const other = name.toLowerCase();
    const shortest = Math.min(word.length, other.length);
    const begins = shortest >= 3 && (other.startsWith(word) || word.startsWith(other));
    const gap = Math.abs(word.length - other.length);
    const edits = begins ? Math.min(gap, 1.5) : gap >= least ? gap : distance(word, other);
    if (edits < least) [best, least] = [name, edits];
  }
  return best;
}

/** `; did you mean "decor"?` to end a message with, or nothing. */
export function didYouMean(typed: string, known: Iterable<string>): string {
  const name = nearest(typed, known);
  return name === undefined ? "" : `; did you mean ${JSON.stringify(name)}?`;
}

/** Throws if a caller without types has passed a word that is not one of those allowed. */
export function checkWord(what: string, word: string, known: readonly string[]): void {
  if (known.includes(word)) return;
  const hint = didYouMean(String(word), known) || `; it is one of ${known.join(", ")}`;
  throw new TypeError(`unknown ${what} "${word}"${hint}`);
}
