/** Word lists kept as text until they are first used. */

/** A test for membership in a list of words parted by spaces. */
export function wordSet(words: string): (word: string) => boolean {
  let set: ReadonlySet<string> | undefined;
  return (word) => (set ??= new Set(words.split(/\s+/))).has(word);
}

/** The rows of a table such as `go,went,gone see,saw,seen`. A later row replaces an earlier. */
export function wordTable(rows: string): () => ReadonlyMap<string, readonly string[]> {
  let table: ReadonlyMap<string, readonly string[]> | undefined;
  return () =>
    table ??= new Map(
      rows.trim().split(/\s+/).map((row) => row.split(",")).map((
        [word, ...forms],
      ) => [word, forms]),
    );
}
