/** How each column of a table is read, settled from its own cells and then from the other columns. */
import type { Fields } from "../diagnostics/objects.ts";
import type { ColumnSettings, DomainOf } from "../plan/domain.ts";
import {
  type DateOrder,
  hasShortYear,
  ordersOf,
  printMoment,
  readMoment,
  withFullYear,
} from "../values/dates.ts";
import {
  type DecimalMark,
  isAmbiguous,
  isPlain,
  type Numeral,
  numeralOf,
} from "../values/numbers.ts";
import {
  fold,
  GAP,
  hasDigit,
  isCode,
  quantityOf,
  readValue,
  respell,
  type Value,
  valueOf,
  withText,
} from "../values/value.ts";
import { isRecord, TypedCell, withoutPositions } from "./fields.ts";
import { addWords, isGapAmong, isGapMark, mayBeGapMark, type WordProfile } from "./gaps.ts";
import { type Vocabulary, vocabularyOf } from "./vocabulary.ts";

/** How many rows are looked at before a row is read. */
export const LOOKAHEAD = 1_000;
/** Paths are followed no deeper than this, so that an object may refer to itself. */
const DEEPEST = 8;
const MOST_COLUMNS = 20_000;
const [WHOLE, POINTED] = [/^\d+$/, /^\d+(\.\d+)?$/];

/** A cell, as its column reads it. */
export type Cell = Value & {
  /** Why it cannot be used as a number or a date. */
  readonly doubt?: string;
  /** Whether it cannot even be said as it stands. */
  readonly unsayable?: boolean;
  /** Whether it marks a gap wherever a number or a date is wanted. */
  readonly placeholder?: boolean;
};

/** One part of a column's reading, with the cell that showed it. */
interface Finding<Choice> {
  readonly choice: Choice;
  readonly cell: string;
  /** Whether another cell of the column has shown the opposite. */
  disputed?: boolean;
}

interface Findings {
  decimal?: Finding<DecimalMark>;
  dates?: Finding<DateOrder>;
}

interface Column extends WordProfile, Findings {
  readonly name: string;
  readonly settings: ColumnSettings;
  /** Whether the domain reads it. */
  readonly used: boolean;
  /** How many of its cells are numbers, dates, yeses and noes. */
  typed: number;
  /** Its cells that may mark a gap. */
  readonly marks: Set<string>;
}

/** The line of a domain that would settle a column. */
function settingLine({ name }: Column, setting: string): string {
  const key = /^[\p{L}\d][\p{L}\d_. -]*$/u.test(name) ? name : JSON.stringify(name);
  return `columns: { ${key}: { ${setting} } }`;
}

function remedy(column: Column, setting: keyof Findings): string {
  const [one, other] = setting === "decimal" ? ['","', '"."'] : ["dmy", "mdy"];
  return `say which in the domain, with ${settingLine(column, `${setting}: ${one}`)} or ${other}`;
}

const MEANINGS: Readonly<Record<DecimalMark | DateOrder, string>> = {
  ".": "a decimal point",
  ",": "a decimal comma",
  dmy: "the day before the month",
  mdy: "the month before the day",
  excel: "Excel's day numbers",
};

/** The decimal marks that a numeral can have. After a pound, dollar or yen sign, "1,200" is English. */
function marksOf(numeral: Numeral): readonly DecimalMark[] {
  const english = /^[£$¥]$/.test(numeral.unit) && numeral.digits.includes(",");
  return english && isAmbiguous(numeral) ? ["."] : numeral.marks;
}

/** A text with each accent as one character, as most programs store it. */
function composed(text: string): string {
  return /[^ -~]/.test(text) ? text.normalize() : text;
}

function find<Choice>(
  found: Finding<Choice> | undefined,
  choices: readonly Choice[],
  cell: string,
): Finding<Choice> | undefined {
  if (choices.length !== 1) return found;
  if (found && found.choice !== choices[0]) found.disputed = true;
  return found ?? { choice: choices[0], cell };
}

const NO_SETTINGS: ColumnSettings = {};

function isOnlyCell(row: unknown, path: string, cell: unknown): boolean {
  return isRecord(row) && row[path] === cell;
}

export class Columns {
  /** The decimal mark that the kind of file suggests. A table with semicolons or tabs has none. */
  usual: DecimalMark | undefined = ".";
  /** Whether a whole file, or the most rows that are looked at, has been seen. */
  complete: boolean = false;
  readonly #vocabulary: Vocabulary;
  #waiting: readonly unknown[];
  /** By path, both folded and as written. */
  readonly #columns = new Map<string, Column>();

  constructor(domain: DomainOf<unknown>, rows: readonly unknown[] = []) {
    this.#vocabulary = vocabularyOf(domain);
    this.#waiting = rows;
  }

  /** Most cells are read with no look at any other, so the rows are not looked at until one needs it. */
  #catchUp(): void {
    const rows = this.#waiting;
    if (rows.length === 0) return;
    this.#waiting = [];
    for (const row of rows) if (isRecord(row)) this.observe(row);
  }

  /** Takes note of a row. Gives whether the reading of one of its cells depends on other rows. */
  observe(row: Fields, prefix: string = "", depth: number = 0): boolean {
    this.#catchUp();
    let depends = false;
    for (const key of Object.keys(row)) {
      if (this.#columns.size > MOST_COLUMNS && !this.#columns.has(prefix + key)) continue;
      depends = this.#observe(row[key], this.#column(prefix + key), depth) || depends;
    }
    return depends;
  }

  /** Whether any row has had a field at this path. */
  has(path: string): boolean {
    this.#catchUp();
    return this.#columns.has(fold(withoutPositions(path)));
  }

  /** Whether the domain says how a column is read. */
  hasSettings(path: string): boolean {
    return Object.keys(this.#settingsAt(path)).length > 0;
  }

  /** A cell's items, if its column holds lists. */
  split(cell: unknown, path: string): unknown {
    if (typeof cell !== "string" || this.#vocabulary.settings.size === 0) return cell;
    const { split } = this.#settingsAt(path);
    return split === undefined ? cell : cell.split(split);
  }

  read(cell: unknown, path: string): Cell {
    const { type, gaps, dates, since, decimal } = this.#settingsAt(path);
    const given = cell instanceof TypedCell ? cell.value : valueOf(cell);
    const text = given?.text ?? composed(String(cell).trim());
    if (text === "" || (gaps ? gaps.includes(fold(text)) : isGapMark(text))) return GAP;
    // Exports write a code as ="007", so that a spreadsheet keeps its noughts.
    if (text[0] === "=" && /^="[^"]+"$/.test(text)) {
      return { type: "text", text: text.slice(2, -1) };
    }
    if (type === "text") return { type, text };
    const day = dates === "excel" && readMoment(text, dates);
    if (day) return withText(day, printMoment(day));
    if (given) return given;
    if (!gaps && mayBeGapMark(text)) return this.#mark(text, this.#at(path));
    if (!hasDigit(text) || WHOLE.test(text) && text.length < 8) return readValue(text);
    // A row of one number to a column contradicts nothing.
    if (
      this.#waiting.length === 1 && isPlain(text) && text.length < 15 &&
      isOnlyCell(this.#waiting[0], path, cell) && !decimal
    ) return readValue(text);
    const numeral = isCode(text) ? undefined : numeralOf(text);
    if (numeral) return this.#number(text, numeral, this.#at(path));
    const full = since === undefined ? text : withFullYear(text, since);
    const orders = ordersOf(full);
    const value = orders.length > 0 ? this.#date(full, orders, this.#at(path)) : readValue(full);
    if (value.type !== "text" || !hasShortYear(full)) return value;
    const doubt = `"${text}" does not say its century; give the earliest year that it can mean, ` +
      `with ${settingLine(this.#at(path), "since: 2000")}`;
    return { type: "text", text, doubt };
  }

  #settingsAt(path: string): ColumnSettings {
    return this.#vocabulary.settings.size === 0 ? NO_SETTINGS : this.#vocabulary.settingsOf(path);
  }

  #at(path: string): Column {
    this.#catchUp();
    return this.#columns.get(path) ?? this.#columns.get(fold(path)) ??
      this.#column(withoutPositions(path));
  }

  #column(name: string): Column {
    let column = this.#columns.get(name);
    if (column) return column;
    const [path, { names }] = [fold(name), this.#vocabulary];
    const last = path.slice(path.lastIndexOf(".") + 1);
    column = this.#columns.get(path) ?? {
      name,
      settings: this.#settingsAt(name),
      used: names.has(path) || names.has(last),
      typed: 0,
      marks: new Set(),
      texts: 0,
      lower: false,
      codes: false,
      signs: false,
    };
    this.#columns.set(name, column).set(path, column);
    return column;
  }

  #observe(cell: unknown, column: Column, depth: number): boolean {
    if (typeof cell === "string") {
      const { split, type } = column.settings;
      if (type === "text") return false;
      if (split === undefined) return this.#note(cell.trim(), column);
      return cell.split(split).map((item) => this.#note(item.trim(), column)).includes(true);
    }
    if (typeof cell === "object" && (!column.used || depth > DEEPEST)) return false;
    if (Array.isArray(cell)) {
      return cell.map((item) => this.#observe(item, column, depth + 1)).includes(true);
    }
    if (isRecord(cell)) return this.observe(cell, `${column.name}.`, depth + 1);
    if (cell != null && !(cell instanceof TypedCell && cell.value.type === "text")) column.typed++;
    return false;
  }

  #note(text: string, column: Column): boolean {
    // Bare digits show nothing new, and nor does one more decimal point.
    if ((column.decimal?.choice === "." && !column.used ? POINTED : WHOLE).test(text)) {
      return column.typed++, false;
    }
    if (isGapMark(text)) return false;
    if (mayBeGapMark(text)) return column.marks.add(text), column.used;
    const numeral = hasDigit(text) ? numeralOf(text) : undefined;
    if (numeral) {
      column.typed++;
      column.decimal = find(column.decimal, marksOf(numeral), text);
      return column.used && isAmbiguous(numeral) && !column.settings.decimal;
    }
    const { since } = column.settings;
    const orders = ordersOf(since === undefined ? text : withFullYear(text, since));
    column.dates = find(column.dates, orders, text);
    if (column.typed + column.texts < LOOKAHEAD) {
      if (orders.length > 0 || readValue(text).type !== "text") column.typed++;
      else addWords(column, text);
    }
    return column.used && orders.length > 1 && !column.settings.dates;
  }

  #typedColumns(): Column[] {
    return [...new Set(this.#columns.values())].filter(({ typed, texts }) => typed > texts);
  }

  #mark(text: string, column: Column): Cell {
    const elsewhere = (): boolean => this.#typedColumns().some(({ marks }) => marks.has(text));
    const gap = !this.#vocabulary.values.has(fold(text)) &&
      (column.typed > column.texts || isGapAmong(text, column, elsewhere()));
    return gap ? GAP : { type: "text", text, placeholder: true };
  }

  /** What all the other columns show, if they agree with each other and with `usual`. */
  #agreed<Choice>(
    findingOf: (column: Column) => Finding<Choice> | undefined,
    usual?: Choice,
  ): Choice | undefined {
    const findings = this.#typedColumns().flatMap((column) => findingOf(column) ?? []);
    const choices = new Set([...findings.map(({ choice }) => choice), ...usual ? [usual] : []]);
    const settled = choices.size === 1 && !findings.some(({ disputed }) => disputed);
    return settled ? [...choices][0] : undefined;
  }

  #number(text: string, numeral: Numeral, column: Column): Cell {
    const open = isAmbiguous(numeral);
    if (open && !column.decimal) {
      // Once a cell has been read one way, the rest of its column must be.
      const choice = this.#agreed(({ decimal }) => decimal, this.usual);
      column.decimal = choice && { choice, cell: text };
    }
    const { decimal: found, settings: { decimal: given } } = column;
    const mark = given ?? (open && found?.disputed ? undefined : found?.choice);
    if (mark ? numeral.marks.includes(mark) : !open) {
      const used = mark ?? numeral.marks[0];
      // In a file that is otherwise English, "8,10" may be two sizes, so it is said as it stands.
      const english = used === "." || (this.usual === "." && !open && !given);
      return withText(quantityOf(numeral, used), respell(text, numeral, used, !english));
    }
    const doubt = !mark
      ? `"${text}" is ambiguous: its mark may be for thousands or decimals; ` +
        remedy(column, "decimal")
      : this.#contradiction(text, mark, given ? undefined : found?.cell);
    const numeric = column.typed > column.texts && (open || mark === "," && this.usual !== ".");
    return { type: "text", text, doubt, unsayable: numeric };
  }

  #date(text: string, orders: readonly DateOrder[], column: Column): Cell {
    // 03/03/2024 and 01.02.2024 need no order.
    const plain = readMoment(text);
    if (!plain && !column.dates) {
      const choice = this.#agreed(({ dates }) => dates);
      column.dates = choice && { choice, cell: text };
    }
    const { dates: found, settings: { dates: given } } = column;
    const order = given ?? (orders.length > 1 && found?.disputed ? undefined : found?.choice);
    const moment = order ? readMoment(text, order) : plain;
    if (moment) return withText(moment, text);
    const doubt = order
      ? this.#contradiction(text, order, given ? undefined : found?.cell)
      : `"${text}" is ambiguous: the day or the month may come first; ${remedy(column, "dates")}`;
    return { type: "text", text, doubt };
  }

  #contradiction(text: string, choice: DecimalMark | DateOrder, cell: string | undefined): string {
    const source = cell === undefined ? "as the domain's columns say" : `as in "${cell}"`;
    return `"${text}" contradicts its column, which has ${MEANINGS[choice]}, ${source}`;
  }
}
