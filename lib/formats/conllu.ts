/** CoNLL-U, the format of Universal Dependencies (Nivre et al. 2020). */
import { FormError, type Place } from "../diagnostics/errors.ts";
import { checkLimit } from "../diagnostics/limits.ts";

/** A word with its dependents. It has no id and no form, so nothing in a tree tells its order. */
export interface Tree {
  readonly lemma: string;
  /** The universal tag, and the treebank's own or "_". */
  readonly upos: string;
  readonly xpos: string;
  readonly features: Readonly<Record<string, string>>;
  readonly relation: string;
  /** Sorted by their content. */
  readonly dependents: readonly Tree[];
}

export interface TreebankSentence {
  readonly tree: Tree;
  /** The forms in the order of their ids, to train and to score on. Empty where it has none. */
  readonly words: readonly string[];
}

interface Row {
  readonly cells: readonly string[];
  readonly place: Place;
  readonly dependents: Row[];
}

const [ID, FORM, LEMMA, UPOS, XPOS, FEATS, HEAD, DEPREL] = [0, 1, 2, 3, 4, 5, 6, 7];
const COLUMNS = 10;

function refuse(message: string, place: Place): never {
  throw new FormError({ message, ...place });
}

/** The rows of words by id. Comments, ranges such as `1-2` and empty nodes such as `8.1` are not. */
function rowsOf(lines: readonly string[], { file, line = 1 }: Place): Map<string, Row> {
  const rows = new Map<string, Row>();
  lines.forEach((text, at) => {
    if (text.startsWith("#")) return;
    const [cells, place] = [text.split("\t"), { file, line: line + at }];
    if (cells.length !== COLUMNS) {
      const hint = cells.length === 1 && text.includes(" ") ? "; spaces do not part them" : "";
      refuse(`expected ${COLUMNS} columns parted by tabs, found ${cells.length}${hint}`, place);
    }
    const id = cells[ID];
    if (/^\d+[-.]\d+$/.test(id)) return;
    if (!/^[1-9]\d*$/.test(id)) refuse(`an id is a number from 1 up, not "${id}"`, place);
    if (rows.has(id)) refuse(`two words have the id ${id}`, place);
    const wordless = cells[LEMMA] === "_" && !/^(PUNCT|SYM|X)$/.test(cells[UPOS]);
    if (wordless || cells[LEMMA].trim() === "") {
      refuse(`word ${id} has no lemma in column 3`, place);
    }
    rows.set(id, { cells, place, dependents: [] });
    checkLimit("nodes", rows.size, { file, line });
  });
  return rows;
}

function featuresOf({ cells, place }: Row): [string, string][] {
  if (cells[FEATS] === "_") return [];
  return cells[FEATS].split("|").sort().map((pair) => {
    const [, name, value] = /^([^=]+)=(.+)$/.exec(pair) ??
      refuse(`a feature is written Name=Value, not "${pair}"`, place);
    return [name, value];
  });
}

/** A row's tree, and a text that is the same for two trees only if they are alike. */
function grow(row: Row, reached: Set<Row>): [Tree, string] {
  reached.add(row);
  const below = row.dependents.map((dependent) => grow(dependent, reached))
    .sort(([, a], [, b]) => a < b ? -1 : a > b ? 1 : 0);
  const [lemma, upos, xpos, relation] = [LEMMA, UPOS, XPOS, DEPREL].map((at) => row.cells[at]);
  const features = featuresOf(row);
  const dependents = below.map(([tree]) => tree);
  return [
    { lemma, upos, xpos, features: Object.fromEntries(features), relation, dependents },
    `${[relation, lemma, upos, xpos, features].join("\t")}\n${below.map(([, key]) => key)}\n`,
  ];
}

/** Reads the lines of one sentence, the first of which stands at `start`. */
export function readSentence(lines: readonly string[], start: Place = {}): TreebankSentence {
  const rows = rowsOf(lines, start);
  let root: Row | undefined;
  for (const row of rows.values()) {
    const head = row.cells[HEAD];
    if (head !== "0") {
      (rows.get(head) ?? refuse(`the head "${head}" is no word of this sentence`, row.place))
        .dependents.push(row);
    } else if (root) refuse(`a second root: word ${root.cells[ID]} has head 0 too`, row.place);
    else root = row;
  }
  const reached = new Set<Row>();
  const [tree] = root ? grow(root, reached) : [];
  for (const row of rows.values()) {
    if (reached.has(row)) continue;
    refuse(`the heads above word ${row.cells[ID]} run in a cycle, and reach no root`, row.place);
  }
  if (!tree) refuse("this sentence has no words", { file: start.file, line: start.line ?? 1 });
  const words = [...rows.values()].sort((a, b) => Number(a.cells[ID]) - Number(b.cells[ID]))
    .map(({ cells }) => cells[FORM]);
  return { tree, words: words.every((word) => word === "_") ? [] : words };
}

/** Every sentence of a text. Throws at the first fault. */
export function readTreebank(text: string, file?: string): TreebankSentence[] {
  const sentences: TreebankSentence[] = [];
  let block: string[] = [];
  [...text.split(/\r\n|\r|\n/), ""].forEach((line, at) => {
    if (line.trim() !== "") return void block.push(line);
    if (block.some((row) => !row.startsWith("#"))) {
      sentences.push(readSentence(block, { file, line: at + 1 - block.length }));
    }
    block = [];
  });
  return sentences;
}
