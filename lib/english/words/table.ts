/** Word lists kept as text until they are first used. */

/** A made-up word begins with this and two more letters, and is in the lists that the rest of it is in. */
export const MADE_UP = "zqx";

/** The word under which one is listed. */
export function listedAs(word: string): string {
  return word.charCodeAt(0) === 0x7a && word.startsWith(MADE_UP)
    ? word.slice(MADE_UP.length + 2)
    : word;
}

/** A test for membership in a list of words parted by spaces. */
export function wordSet(words: string): (word: string) => boolean {
  let set: ReadonlySet<string> | undefined;
  return (word) => (set ??= new Set(words.split(/\s+/))).has(listedAs(word));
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

/** An entry: how many letters it shares with the one before, its other letters, and its codes. */
const ENTRY = /(\d)([a-z]*)(?: ([A-Za-z]+))?/y;

/** Where the words with each first three letters begin. */
function startsIn(table: string): ReadonlyMap<string, number> {
  const found = new Map<string, number>();
  let prefix = "";
  for (const { 1: shared, 2: rest, index } of table.matchAll(/([0-2])([a-z]*)/g)) {
    found.set(prefix = (prefix.slice(0, Number(shared)) + rest).slice(0, 3), index);
  }
  return found;
}

/**
 * Looks up a word's codes in a sorted, front-coded table: `usual` if it is there with none, and ""
 * if it is not there. The table is searched where it lies, since decoded it would take megabytes.
 */
export function codedTable(table: string, usual: string): (word: string) => string {
  let starts: ReadonlyMap<string, number> | undefined;
  return (word) => {
    const start = (starts ??= startsIn(table)).get(word.slice(0, 3));
    if (start === undefined) return "";
    ENTRY.lastIndex = start;
    for (let last = word, match; (match = ENTRY.exec(table));) {
      last = last.slice(0, Number(match[1])) + match[2];
      if (last >= word) return last === word ? match[3] ?? usual : "";
    }
    return "";
  };
}
