/** A table with no `record`: which column names each row, and the fact that each other column is. */
import type { Fields } from "../diagnostics/objects.ts";
import { orNone, RecordError } from "../diagnostics/errors.ts";
import { personhoodOf } from "../english/read/annotation.ts";
import { nounOfCategories, readHeader } from "../english/tables/headers.ts";
import { isAttributeNoun } from "../english/words/classes.ts";
import { isReserved } from "../plan/definition.ts";
import { type ColumnSettings, fold } from "../plan/domain.ts";
import { type FactPlan, type Plan, relate } from "../plan/plan.ts";
import { readTraits } from "../plan/traits.ts";
import type { Columns } from "../records/columns.ts";
import { fieldOf, isRecord } from "../records/fields.ts";
import { textForFormat } from "../values/format.ts";
import { isMoment } from "../values/value.ts";
import { shareOf } from "./corpus.ts";

export interface Row {
  readonly fields: Fields;
  readonly text: string | undefined;
}

export interface Column {
  readonly path: string;
  /** The name of its fact. */
  readonly fact: string;
  readonly settings: ColumnSettings | undefined;
  /** For each row, the items of its cell: none for a gap. */
  readonly cells: readonly (readonly string[])[];
}

/** Cells of more words than this, on average, are prose. */
const PROSE = 12;
const DEEPEST = 4;

function pathsIn(fields: Fields, prefix: string = "", depth: number = 0): string[] {
  return Object.entries(fields).flatMap(([key, value]) =>
    isRecord(value) && depth < DEEPEST
      ? pathsIn(value, `${prefix}${key}.`, depth + 1)
      : prefix + key
  );
}

function isGender(cell: string): boolean {
  return !!orNone(() => readTraits([["gender", cell]], (message) => new RecordError({ message })));
}

function wordsOf({ path }: Column): string {
  return readHeader(path.split(".").at(-1)!).words.join(" ").toLowerCase();
}

function isUnique({ cells }: Column): boolean {
  return new Set(cells.flat()).size === cells.length;
}

/** The first column, if it is the key of rows that have no name: "order_id", "trackingNumber". */
function keyOf(all: readonly Column[]): Column | undefined {
  const stem = /^(.+) (id|no|number|ref|reference)$/.exec(wordsOf(all[0]))?.[1];
  const named = all.slice(1).map(wordsOf).some((words) =>
    /^(name|title|address|model)$/.test(words) || words === stem ||
    words.startsWith(`${stem} `) && / (name|title)$/.test(words)
  );
  return stem && !named && isUnique(all[0]) ? all[0] : undefined;
}

export class Table {
  /** The columns that are facts, in the table's order. */
  readonly columns: readonly Column[];
  /** The columns that are left out, each with the reason. */
  readonly omitted: Map<string, string> = new Map();
  /** What the header calls a row. */
  readonly noun: string | undefined;
  readonly #subject: readonly (Column | string)[];
  readonly #gender: Column | undefined;

  /** `subject` is the column that a base's `record` takes for the name. */
  constructor(rows: readonly Row[], reader: Columns, subject?: string) {
    const facts = new Set<string>();
    const paths = new Set(rows.flatMap(({ fields }) => pathsIn(fields)));
    const all = [...paths].filter((path) => fold(path) !== "text")
      .flatMap((path) => this.#column(path, rows, reader, facts));
    if (all.length === 0) {
      throw new RecordError({ message: "the table has no column with a value in it" });
    }
    this.#subject = this.#subjectIn(all, rows, subject);
    const named = this.#subject.findLast((part) => typeof part !== "string")!;
    const noun = nounOfCategories(readHeader(named.path));
    // A "carrier" may be a firm, and a house is not its "address".
    const person = personhoodOf(noun);
    const suits = person
      ? !named.cells.flat().some((name) =>
        /\p{Lu}{3}|\p{Ll}\p{Lu}\p{Ll}$|&/u.test(name) && this.#subject.length === 1
      )
      : person === false && !isAttributeNoun(noun) && !/^(entry|address)$|number$/.test(noun);
    this.noun = this.#subject.length !== 3 && suits ? noun : undefined;
    this.#gender = all.find((one) =>
      /^(gender|sex)$/.test(wordsOf(one)) && one.cells.flat().every(isGender)
    );
    this.columns = all.filter((column) => {
      if (this.#subject.includes(column) || column === this.#gender) return false;
      const cells = column.cells.flat();
      const why = /^(id|uuid|row|index|unnamed.*|#)$/.test(wordsOf(column)) ||
          (column === all[0] && / id$/.test(wordsOf(column)) && isUnique(column))
        ? "it only numbers the rows"
        : cells.join(" ").split(" ").length > PROSE * cells.length
        ? "its cells are prose, and not values"
        : undefined;
      if (why) this.omitted.set(column.path, why);
      return !why;
    });
    if (this.columns.length === 0) {
      throw new RecordError({
        message: `the table needs a column besides "${named.path}", to say something of each row`,
      });
    }
  }

  #column(path: string, rows: readonly Row[], reader: Columns, facts: Set<string>): Column[] {
    const fields = rows.map((row) => fieldOf(row.fields, path));
    const omit = (why: string): Column[] => (path !== "" && this.omitted.set(path, why), []);
    if (/[{}\n]/.test(path) || path === "") return omit("a record cannot name it");
    if (fields.flat().some(isRecord)) {
      return omit("it holds objects, which need an each(…) in the record");
    }
    const texts = fields.filter((field) =>
      typeof field === "string" && field.trim() !== ""
    ) as string[];
    const split = reader.hasSettings(path)
      ? undefined
      : ["|", ";"].find((mark) =>
        shareOf(texts, (text) => text.includes(mark)) > 0.25 &&
        texts.every((text) => text.split(mark).every((item) => item.trim().split(" ").length < 5))
      );
    const cells = fields.map((field) =>
      [
        typeof field === "symbol"
          ? []
          : split && typeof field === "string"
          ? field.split(split)
          : reader.split(field, path),
      ].flat()
        .map((item) => reader.read(item, path)).filter(({ type }) => type !== "gap")
        .map((cell) => isMoment(cell) ? textForFormat(cell, undefined) : cell.text)
    );
    if (cells.every(({ length }) => length === 0)) return omit("it is empty");
    let fact = path.replace(/[^\p{L}\p{N}_ -]+/gu, " ").trim().replace(/ +/g, "_") || "value";
    while (isReserved(fact) || facts.has(fact)) fact += "_";
    facts.add(fact);
    return [{ path, fact, settings: split === undefined ? undefined : { split }, cells }];
  }

  /** The column with a name for each row, which texts start from; or the two halves of a person's name. */
  #subjectIn(
    all: readonly Column[],
    rows: readonly Row[],
    given: string | undefined,
  ): (Column | string)[] {
    const [first, last] = [/^(first|given) ?name$|^forename$/, /^(last|family) ?name$|^surname$/]
      .map((header) => all.find((column) => header.test(wordsOf(column))));
    const chosen = all.find(({ path }) => given !== undefined && fold(path) === fold(given));
    if (!chosen && first && last) return [first, " ", last];
    const key = keyOf(all);
    const scores = all.map((column, at) => {
      const values = column.cells.flatMap((items) => items.length === 1 ? items : []);
      const words = wordsOf(column);
      const opens = rows.flatMap(({ text }, row) =>
        text === undefined
          ? []
          : text.toLowerCase().indexOf(column.cells[row][0]?.toLowerCase() ?? "\0")
      );
      return (words === "name"
        ? 3
        : /(^| )(name|title)$/.test(words) && !/^job /.test(words)
        ? 2
        : 0) +
        3 * values.length / rows.length + 2 * new Set(values).size / rows.length +
        2 * shareOf(values, (value) => /\p{L}{2}/u.test(value) && value.split(" ").length < PROSE) -
        (column === key ? -3 : /(^| )(id|sku|code|email|url)$/.test(words) ? 1.5 : 0) +
        4 * shareOf(opens, (start) => start >= 0 && start < 12) - at / all.length;
    });
    const column = chosen ?? all[scores.indexOf(Math.max(...scores))];
    // A number alone names nothing: "Order 1042".
    const noun = wordsOf(column).replace(/ ?\b(id|no|number|code|#)$/, "") || "item";
    const numbered = column.cells.flat().every((cell) => /^#?\d+$/.test(cell)) && noun !== "year" &&
      !/[,()[\]"]/.test(noun);
    return numbered ? [`${noun[0].toUpperCase()}${noun.slice(1)} `, column] : [column];
  }

  /** A row's facts; undefined if it has no name or none. */
  planOf(row: number, columns: readonly Column[] = this.columns): Plan | undefined {
    const parts = this.#subject.map((part) => typeof part === "string" ? part : part.cells[row][0]);
    if (parts.includes(undefined!)) return undefined;
    return relate(
      "infer",
      columns.filter(({ cells }) => cells[row].length > 0).map(({ fact, cells }): FactPlan => (
        { fact, args: [parts.join(""), cells[row].length > 1 ? cells[row] : cells[row][0]] }
      )),
    );
  }

  /** The lines of a `record` that say some columns. */
  linesOf(columns: readonly Column[]): string[] {
    const name = this.#subject.map((part) => typeof part === "string" ? part : `{${part.path}}`)
      .join("");
    return columns.map(({ fact, path }) =>
      `${fact}(${
        this.#gender ? `entity(${name}, gender={${this.#gender.path}})` : name
      }, {${path}})`
    );
  }
}
