/** Rows of data to plans, through a domain's `record`. */
import { countOf } from "../english/words/values.ts";
import { type Place, RecordError } from "../diagnostics/errors.ts";
import { checkLimit } from "../diagnostics/limits.ts";
import { type Fields, isObject } from "../diagnostics/objects.ts";
import { didYouMean, nearest } from "../diagnostics/suggest.ts";
import { type DomainOf, fold } from "../plan/domain.ts";
import { type Argument, isList, type Plan, relate, RELATIONS, textOf } from "../plan/plan.ts";
import { cellsOf, type Operand, type Phrase, type Template } from "../plan/template.ts";
import { readTraits } from "../plan/traits.ts";

/** Where a row stands, or one cell of it. Within `each`, it is also told the item. */
export type LocateCell = (column?: string, item?: unknown) => Place | undefined;

/** The row, and within `each` the items, the innermost first. */
interface Scope {
  readonly item: unknown;
  /** The list that the item came from. Its name stands for an item that has no fields. */
  readonly column: string;
  readonly outer: Scope | undefined;
}

const MISSING = /^(null|NULL|Null|NaN|nan|NAN|#?N\/A|n\/a)?$/;
const ABSENT = Symbol();

/** A field by its name, in any case, or by a path of names. */
function fieldOf(item: unknown, name: string): unknown {
  if (!isObject(item)) return ABSENT;
  if (Object.hasOwn(item, name)) return item[name];
  const key = Object.keys(item).find((one) => fold(one) === fold(name));
  if (key !== undefined) return item[key];
  const [, head, rest] = /^([^.]+)\.(.+)$/.exec(name) ?? [];
  const inner = head === undefined ? ABSENT : fieldOf(item, head);
  if (inner === ABSENT) return inner;
  const found = (one: unknown): unknown => {
    const field = fieldOf(one, rest);
    return field === ABSENT ? undefined : field;
  };
  return Array.isArray(inner) ? inner.map(found) : found(inner);
}

/** The number in a value, which may bear a currency sign or a per cent sign. */
export function amountOf(text: string): number | undefined {
  return countOf(text.replace(/^\p{Sc} ?| ?%$/u, "")) ??
    (/^-?[\d.]+e[-+]?\d+$/i.test(text) ? Number(text) : undefined);
}

class Filler {
  readonly #domain: DomainOf<unknown>;
  readonly #locate: LocateCell;
  #leaves = 0;

  constructor(domain: DomainOf<unknown>, locate: LocateCell) {
    this.#domain = domain;
    this.#locate = locate;
  }

  plans(template: Template, scope: Scope): Plan[] {
    switch (template.kind) {
      case "sentence":
        return [{ sentence: template.sentence, place: this.#locate() }];
      case "when":
        return this.#holds(template, scope) ? this.plans(template.body, scope) : [];
      case "each": {
        const { column, body } = template;
        return [this.#cell(column, scope) ?? []].flat()
          .flatMap((item) => this.plans(body, { item, column, outer: scope }));
      }
      case "fact": {
        const args = template.args.map((operand) => this.#argument(operand, scope));
        if (!args.every((one) => one !== undefined)) return [];
        const place = this.#locate(cellsOf(template).at(-1), scope.item);
        checkLimit("facts", ++this.#leaves, place);
        return [{ fact: template.fact, args, place }];
      }
      case "relation":
        return this.#relation(template, scope);
    }
  }

  #relation({ relation, children }: Template & { kind: "relation" }, scope: Scope): Plan[] {
    const groups = children.map((child) => this.plans(child, scope));
    const filled = groups.filter((group) => group.length > 0);
    if (relation === "justify" && groups.slice(1).every((group) => group.length === 0)) return [];
    // What follows a lost claim or topic must not be taken for one.
    const headless = (relation === "justify" || relation === "elaboration") &&
      groups[0].length === 0;
    const paired = RELATIONS[relation][1] === 2 && filled.length === 2;
    const plans = paired ? filled.map((group) => relate("infer", group)!) : filled.flat();
    const plan = relate(headless ? "infer" : relation, plans);
    return !plan ? [] : "relation" in plan ? [{ ...plan, place: this.#locate() }] : [plan];
  }

  #fail(message: string, column?: string, item?: unknown): RecordError {
    return new RecordError({ message, ...this.#locate(column, item) });
  }

  #cell(column: string, innermost: Scope): unknown {
    for (let scope: Scope | undefined = innermost; scope; scope = scope.outer) {
      const own = column === "." || column === scope.column;
      if (own && scope.outer && !isObject(scope.item)) return scope.item;
      const value = fieldOf(scope.item, column);
      if (value === ABSENT) continue;
      if (typeof value !== "string" || this.#domain.splits.size === 0) return value;
      const split = [...this.#domain.splits].find(([name]) => fold(name) === fold(column))?.[1];
      return split === undefined ? value : value.split(split);
    }
    return undefined;
  }

  #value(value: unknown, column: string): Argument | undefined {
    if (Array.isArray(value)) return this.#list(value.map((one) => this.#value(one, column)));
    if (value instanceof Date) return value.toJSON() ?? undefined;
    if (isObject(value)) {
      const [key] = Object.keys(value);
      if (key === undefined) return undefined;
      throw this.#fail(
        `{${column}} holds an object; name a field, as in {${column}.${key}}`,
        column,
      );
    }
    const text = value === undefined || value === Infinity || value === -Infinity
      ? ""
      : String(value).trim();
    return MISSING.test(text) ? undefined : text;
  }

  #list(items: readonly (Argument | undefined)[]): Argument | undefined {
    const kept = items.flatMap((item) => item ?? []);
    return kept.length > 0 ? kept : undefined;
  }

  #phrase(phrase: Phrase, scope: Scope): Argument | undefined {
    const parts = phrase.map((part) =>
      typeof part === "string" ? part : this.#value(this.#cell(part.inside, scope), part.inside)
    );
    if (parts.length === 0 || !parts.every((part) => part !== undefined)) return undefined;
    return parts.length === 1 ? parts[0] : parts.map(textOf).join("");
  }

  #argument(operand: Operand, scope: Scope): Argument | undefined {
    if (operand.kind === "phrase") return this.#phrase(operand.phrase, scope);
    if (operand.kind === "list") {
      return this.#list(operand.items.map((item) => this.#argument(item, scope)));
    }
    const name = this.#phrase(operand.name, scope);
    if (name === undefined) return undefined;
    const traits = readTraits(
      operand.traits.map(([trait, value]) => [trait, this.#phrase(value, scope)]),
      (message) => this.#fail(message),
    );
    const entity = (one: Argument): Argument => ({ entity: textOf(one), ...traits });
    return isList(name) ? name.map(entity) : entity(name);
  }

  #holds({ left, comparison, right }: Template & { kind: "when" }, scope: Scope): boolean {
    const [a, b] = [left, right].map((side) => fold(textOf(this.#phrase(side, scope) ?? "")));
    // Nothing is known of an empty cell, except that it is empty.
    if (
      (a === "" && left.length > 0 || b === "" && right.length > 0) &&
      left.length * right.length > 0
    ) {
      return false;
    }
    const [x, y] = [amountOf(a), amountOf(b)];
    const numeric = x !== undefined && y !== undefined;
    if (comparison === "=" || comparison === "!=") {
      return (numeric && a.length < 16 ? x === y : a === b) === (comparison === "=");
    }
    const gap = numeric ? x - y : this.#order(a, b);
    if (gap !== undefined) {
      return gap === 0 ? comparison.endsWith("=") : gap < 0 === comparison.startsWith("<");
    }
    const cell = (x === undefined ? left : right).find((part) => typeof part === "object");
    const hint = /^-?[\d. ]+,\d+$/.test(x === undefined ? a : b) ? " with a decimal point" : "";
    const message = `cannot tell whether "${a}" ${comparison} "${b}": both must be numbers${hint}`;
    throw this.#fail(`${message}, dates as 2024-03-01, or on one scale`, cell?.inside, scope.item);
  }

  #order(a: string, b: string): number | undefined {
    if ([a, b].every((text) => /^\d{4}-\d\d-\d\d|^\d\d:\d\d/.test(text))) {
      return a < b ? -1 : +(a > b);
    }
    for (const scale of this.#domain.scales.values()) {
      if (typeof scale !== "string" && scale.includes(a) && scale.includes(b)) {
        return scale.indexOf(a) - scale.indexOf(b);
      }
    }
    return undefined;
  }
}

const columns = new WeakMap<Template, { readonly needed: string[]; readonly all: string[] }>();

/** An object may lack a field, as a table may have gaps, but not every field, nor by a slip. */
function checkFields(template: Template, row: Fields, locate: LocateCell, silent: boolean): void {
  if (!columns.has(template)) {
    const all = cellsOf(template).flatMap((cell) => [cell, cell.split(".")[0]]).map(fold);
    columns.set(template, { needed: [...new Set(cellsOf(template, false))], all });
  }
  const { needed, all } = columns.get(template)!;
  const absent = needed.filter((column) => fieldOf(row, column) === ABSENT);
  if (absent.length === 0) return;
  const spare = Object.keys(row).filter((key) => !all.includes(fold(key)));
  const slip = absent.find((column) => {
    const other = nearest(column, spare);
    // Short names are often alike by chance, so they count only if the row comes to nothing.
    return other !== undefined &&
      (silent || (column.length > 4 && Math.abs(other.length - column.length) < 2));
  });
  const column = slip ??
    (absent.length === needed.length && spare.length > 0 ? absent[0] : undefined);
  if (column === undefined) return;
  const message = `the row has no field "${column}"${didYouMean(column, spare)}`;
  throw new RecordError({ message, ...locate() });
}

/** The plan for one row; undefined if the row has nothing to say. */
export function planOfRow(
  domain: DomainOf<unknown>,
  row: unknown,
  locate: LocateCell = () => undefined,
  template: Template | undefined = domain.record,
): Plan | undefined {
  if (!template || !isObject(row)) {
    const message = template
      ? "a row is an object whose keys are its columns"
      : 'this is a row of data, but the domain has no "record" to say how a row is worded';
    throw new RecordError({ message, ...locate() });
  }
  const scope = { item: row, column: "", outer: undefined };
  const plan = relate("infer", new Filler(domain, locate).plans(template, scope));
  checkFields(template, row, locate, !plan);
  return plan;
}

/** The text of one cell, or "" where the row has none. */
export function columnOf(row: unknown, column: string): string {
  const value = fieldOf(row, column);
  const text = value === ABSENT ? "" : String(value ?? "").trim();
  return MISSING.test(text) ? "" : text;
}

/** One record of each set of rows that share a value: what all of them agree on, and `rows`. */
export function groupRows(
  rows: readonly Fields[],
  column: string,
): (Fields & { rows: Fields[] })[] {
  const groups = new Map<string | number, Fields[]>();
  rows.forEach((row, at) => {
    const key = columnOf(row, column) || at;
    if (!groups.get(key)?.push(row)) groups.set(key, [row]);
  });
  return [...groups.values()].map((rows) => {
    const shared = [...new Set(rows.flatMap(Object.keys))].map((key) => {
      const given = rows.map((row) => row[key]).filter((one) =>
        !MISSING.test(String(one ?? "").trim())
      );
      const text = (one: unknown): string =>
        JSON.stringify(typeof one === "string" ? one.trim() : one);
      return [key, given.every((one) => text(one) === text(given[0])) ? given[0] : undefined];
    });
    return { ...Object.fromEntries(shared), rows };
  });
}
