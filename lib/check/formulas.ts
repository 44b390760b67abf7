/** What a domain's formulas come to on a row or a table, and which cells they rest on. */
import type { Place } from "../diagnostics/errors.ts";
import { groupBy } from "../diagnostics/grouping.ts";
import type { DomainOf } from "../plan/domain.ts";
import type { Computed } from "../plan/formula.ts";
import { type FormulaType, Typist } from "../plan/formula_types.ts";
import {
  CellReader,
  isList,
  type LocateCell,
  type Reading,
  type Result,
} from "../records/cells.ts";
import type { Columns } from "../records/columns.ts";
import { Evaluator, type Observer } from "../records/evaluate.ts";
import { isRecord } from "../records/fields.ts";
import { Subgroup } from "../records/groups.ts";
import type { Scope } from "../records/scope.ts";

/** A row or a report, as it was read. */
export interface Subject {
  readonly columns?: Columns;
  readonly locate: LocateCell;
  plan(observe: Observer): unknown;
}

/** The cells of one column that a value rests on. */
export interface Source {
  readonly column: string;
  readonly count: number;
  readonly first: readonly { readonly text: string; readonly place: Place | undefined }[];
}

/** One time that a formula was worked out. */
export interface Working {
  readonly computed: Computed;
  readonly value: string;
  sources(): Source[];
}

/** How many values, items or cells are shown of each. */
export const SHOWN = 3;

const TYPES: Readonly<Partial<Record<FormulaType, string>>> = {
  value: "that of its cells",
  amount: "a number, or money or a percentage if its cells are",
};

export function typeOf(domain: DomainOf<unknown>, { formula }: Computed): string {
  const type = new Typist(domain.computed, (message) => new RangeError(message)).typeOf(formula);
  return TYPES[type] ?? type;
}

function describe(result: Result, cells: CellReader): string {
  if (!isList(result)) return result.type === "gap" ? "(a gap)" : result.text;
  const { items, items: { length } } = result;
  const size = `${length} item${length === 1 ? "" : "s"}`;
  if (length === 0 || items.some((one) => isRecord(one) && !(one instanceof Subgroup))) {
    return `(${size})`;
  }
  const texts = cells.cellsOf({ ...result, items: items.slice(0, SHOWN) }).map(({ text }) => text);
  return `[${[...texts, ...length > SHOWN ? [`… ${size}`] : []].join(", ")}]`;
}

/** The first few workings of each formula. Those only for another formula are left out, unless `all`. */
export function workingsOf(domain: DomainOf<unknown>, subject: Subject, all: boolean): Working[] {
  const { columns, locate } = subject;
  if (!columns) return [];
  const sourcesOf = ({ name }: Computed, scope: Scope): Source[] => {
    const readings: Reading[] = [];
    new Evaluator(domain, new CellReader(columns, locate, readings)).lookup(name, scope);
    return [...groupBy(readings, ({ column }) => column)].map(([column, read]) => {
      const cells = [...new Map(read.map((one) => [one.item, one])).values()];
      const first = cells.slice(0, SHOWN).map(({ text, name, item }) => ({
        text,
        place: locate(name, item),
      }));
      return { column, count: cells.length, first };
    });
  };
  const [workings, reader]: [Working[], CellReader] = [[], new CellReader(columns, locate)];
  const seen = new Map<Computed, Set<unknown>>();
  subject.plan((computed, result, scope, inner) => {
    const items = seen.get(computed) ?? seen.set(computed, new Set()).get(computed)!;
    if ((inner && !all) || items.size >= SHOWN || items.has(scope.item)) return;
    items.add(scope.item);
    workings.push({
      computed,
      value: describe(result, reader),
      sources: () => sourcesOf(computed, scope),
    });
  });
  return workings;
}
