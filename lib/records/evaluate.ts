/** Works formulas out. A gap in what one needs makes it a gap. */
import type { DomainOf } from "../plan/domain.ts";
import {
  type Application,
  cellsIn,
  COMPARISONS,
  type Computed,
  type Formula,
  OVER_ITEMS,
} from "../plan/formula.ts";
import { BoundedCache } from "../diagnostics/cache.ts";
import { dayNumber, type Month, MONTHS } from "../values/dates.ts";
import { rangeMark } from "../values/format.ts";
import { fold, GAP, readValue, readYesNo } from "../values/value.ts";
import { type Amount, amountOf, type Fail, figure, percentOf, reckon } from "./arithmetic.ts";
import { type CellReader, isList, type Result } from "./cells.ts";
import type { Cell } from "./columns.ts";
import { holds, orderOf } from "./conditions.ts";
import { TypedCell } from "./fields.ts";
import { Subgroup } from "./groups.ts";
import * as lists from "./lists.ts";
import { type Answer, answerOf } from "./memo.ts";
import { type List, type Scope, scopeOf } from "./scope.ts";

/** Is told of each computed value as it is worked out, and whether that is for another. */
export type Observer = (computed: Computed, result: Result, scope: Scope, inner: boolean) => void;

const literals = new BoundedCache<string, Cell>(1_000);
const YES: Cell = { type: "yes/no", holds: true, text: "yes" };
const NO: Cell = { type: "yes/no", holds: false, text: "no" };
const ITSELF: Formula = { cell: "." };
const MOST_PLACES = 20;

function verdict(holds: boolean | undefined): Cell {
  return holds === undefined ? GAP : holds ? YES : NO;
}

/** Texts side by side. */
export function joined(texts: readonly string[]): string {
  return texts.map((text, at) =>
    /^[-–]$/.test(text) ? rangeMark(texts[at - 1] ?? "", text, texts[at + 1] ?? "") : text
  ).join("");
}

function innermost(scope: Scope, test: (item: unknown) => boolean): Scope | undefined {
  return !scope.outer ? undefined : test(scope.item) ? scope : innermost(scope.outer, test);
}

export class Evaluator {
  readonly #domain: DomainOf<unknown>;
  readonly #cells: CellReader;
  readonly #observe: Observer | undefined;
  /** The computed value that is being worked out. */
  #current: Computed | undefined;

  constructor(domain: DomainOf<unknown>, cells: CellReader, observe?: Observer) {
    this.#domain = domain;
    this.#cells = cells;
    this.#observe = observe;
  }

  /** A cell, a computed value, or a field of either for each of its items. */
  lookup(name: string, scope: Scope, whole: boolean = false): Result {
    const { computed } = this.#domain;
    if (computed.size === 0) return this.#cells.lookup(name, scope, whole);
    const own = computed.get(name) ?? computed.get(fold(name));
    if (own) {
      const outer = this.#current;
      this.#current = own;
      const found = this.#evaluate(own.formula, scope, whole);
      this.#current = outer;
      const result = isList(found) ? { ...found, name } : found;
      this.#observe?.(own, result, scope, outer !== undefined);
      return result;
    }
    const names = name.length > 1 && name.includes(".") ? name.split(".") : [];
    const at = names.findIndex((one) => computed.has(fold(one)));
    if (at < 0) return this.#cells.lookup(name, scope, whole);
    const head = names.splice(0, Math.max(1, at)).join(".");
    return this.#fieldOf(this.list({ cell: head }, scope), names, scope);
  }

  /** A single value is a list of one, and a gap is no list. */
  list(formula: Formula, scope: Scope): List | undefined {
    const result = this.#evaluate(formula, scope, true);
    if (isList(result)) return result;
    const name = "cell" in formula ? formula.cell : undefined;
    return result.type === "gap" ? undefined : { items: [new TypedCell(result)], path: "", name };
  }

  /** Undefined where a gap leaves it unknown. */
  test(formula: Formula, scope: Scope): boolean | undefined {
    const cell = this.#cell(formula, scope);
    if (cell.type === "yes/no") return cell.holds;
    const holds = readYesNo(cell.text, true);
    if (holds !== undefined || cell.type === "gap" || cell.placeholder) return holds;
    throw this.#fail(formula, scope)(
      `"${cell.text}" is not a yes or a no; compare it with a value`,
    );
  }

  #fieldOf(list: List | undefined, names: readonly string[], scope: Scope): Result {
    if (!list || names.length === 0) return list ?? GAP;
    if (/^\d+$/.test(names[0])) {
      const items = list.items.slice(+names[0], +names[0] + 1);
      return this.#fieldOf({ ...list, items }, names.slice(1), scope);
    }
    let path = "";
    const name = names.join(".");
    const items = list.items.flatMap((item) => {
      const field = this.lookup(name, scopeOf(item, list, scope));
      if (!isList(field)) return field.type === "gap" ? null : new TypedCell(field);
      path = field.path;
      return field.items;
    });
    return { items, path, name: `${list.name}.${name}` };
  }

  #fail(formula: Formula, scope: Scope): Fail {
    return (message) => {
      const within = this.#current ? ` (in ${this.#current.name})` : "";
      return this.#cells.fail(message + within, cellsIn(formula)[0], scope.item);
    };
  }

  /** A list of one is its item, and a longer one is its text. */
  #cell(formula: Formula, scope: Scope): Cell {
    const result = this.#evaluate(formula, scope);
    if (!isList(result)) return result;
    const cells = this.#cells.cellsOf(result).filter(({ type }) => type !== "gap");
    if (cells.length < 2) return cells[0] ?? GAP;
    const text = cells.map((cell) => cell.text).join(", ");
    return {
      type: "text",
      text,
      doubt: `a list of ${cells.length} stands where one value is needed`,
    };
  }

  #amount(formula: Formula, scope: Scope): Amount | undefined {
    const cell = this.#cell(formula, scope);
    return "amount" in cell ? cell : amountOf(cell, this.#fail(formula, scope));
  }

  #whole(formula: Formula, scope: Scope, least: number, most: number): number | undefined {
    const amount = this.#amount(formula, scope);
    const number = amount?.amount.toNumber() ?? least;
    if (Number.isInteger(number) && number >= least && number <= most) return amount && number;
    const range = most < Infinity ? `from ${least} to ${most}` : `of ${least} or more`;
    throw this.#fail(formula, scope)(`expected a whole number ${range}, not ${amount!.text}`);
  }

  #date(formula: Formula, scope: Scope, daily: boolean): Month & { day?: number } | undefined {
    const cell = this.#cell(formula, scope);
    if (daily ? "day" in cell : "year" in cell) return cell as Month;
    if (cell.type === "gap" || cell.placeholder) return undefined;
    throw this.#fail(formula, scope)(
      cell.doubt ?? `"${cell.text}" is not a date such as 2024-03-01`,
    );
  }

  #evaluate(formula: Formula, scope: Scope, whole: boolean = false): Result {
    if ("cell" in formula) return this.lookup(formula.cell, scope, whole);
    if ("text" in formula) {
      return literals.get(formula.text) ??
        literals.set(formula.text, readValue(formula.text.trim()));
    }
    const { call, args } = formula;
    const [first, second] = args;
    switch (call) {
      case "+":
      case "-":
      case "*":
      case "/":
      case "change": {
        const [a, b] = [this.#amount(first, scope), this.#amount(second, scope)];
        if (!a || !b) return GAP;
        const fail = this.#fail(formula, scope);
        if (call === "change") return percentOf(b, a, 100, fail);
        return reckon(call, a, b, "text" in (a.type === "number" ? first : second), fail);
      }
      case "negate":
      case "abs":
      case "round": {
        const x = this.#amount(first, scope);
        const places = second ? this.#whole(second, scope, -MOST_PLACES, MOST_PLACES) : 0;
        if (!x || places === undefined) return GAP;
        return figure(
          call === "round" ? x.amount.round(places) : x.amount[call === "abs" ? call : "neg"](),
          x,
        );
      }
      case "and":
      case "or": {
        let known = true;
        for (const one of args) {
          const holds = this.test(one, scope);
          if (holds === (call === "or")) return verdict(holds);
          known &&= holds !== undefined;
        }
        return known ? verdict(call === "and") : GAP;
      }
      case "not":
      case "if": {
        const holds = this.test(first, scope);
        if (holds === undefined) return GAP;
        return call === "not" ? verdict(!holds) : this.#evaluate(args[holds ? 1 : 2], scope, whole);
      }
      case "empty":
        return verdict(this.#count(this.list(first, scope)) === 0);
      case "join":
      case "quote": {
        const texts = args.map((one) => "text" in one ? one.text : this.#cell(one, scope).text);
        return texts.includes("") ? GAP : readValue(joined(texts).trim());
      }
      case "days": {
        const [from, to] = args.map((one) => this.#date(one, scope, true));
        return from && to
          ? figure(dayNumber({ day: 1, ...to }) - dayNumber({ day: 1, ...from }))
          : GAP;
      }
      case "month":
      case "year": {
        const { year, month } = this.#date(first, scope, false) ?? {};
        if (year === undefined || month === undefined) return GAP;
        return call === "year"
          ? figure(year)
          : { type: call, year, month, text: `${MONTHS[month - 1]} ${year}` };
      }
      case "rank":
      case "share":
        return this.#standing(formula, scope);
      case "group":
        return this.#groups(formula, scope);
    }
    if (COMPARISONS.some((one) => one === call)) return verdict(this.#compare(formula, scope));
    return this.#cells.memo.get(formula, scope, () => this.#overList(formula, scope));
  }

  #compare({ call, args }: Application, scope: Scope): boolean | undefined {
    const [a, b] = args.map((side) => this.#cell(side, scope));
    // Nothing is known of an empty cell, except that it is empty.
    if (/^!?=$/.test(call) && args.some((side) => "text" in side && side.text === "")) {
      return (a.type === b.type) === (call === "=");
    }
    const quoted = args.some((side) =>
      "args" in side ? side.call === "quote" : "quoted" in side && side.quoted
    );
    const comparison = COMPARISONS.find((one) => one === call)!;
    return holds(
      a,
      b,
      { comparison, quoted },
      this.#domain.scales.values(),
      (message, side) => this.#fail({ call, args: [args[side], args[1 - side]] }, scope)(message),
    );
  }

  /** An empty item, or a group with no key, is not counted. */
  #count(list: List | undefined): number {
    const isGap = (item: unknown): boolean =>
      (item instanceof Subgroup || item instanceof TypedCell || typeof item !== "object" ||
        !item) &&
      this.#cells.cellsOf({ ...list!, items: [item] })[0].type === "gap";
    return list?.items.reduce((count: number, item) => count + +!isGap(item), 0) ?? 0;
  }

  #valued(list: List, formula: Formula, scope: Scope): lists.Valued[] {
    return list.items.map((item) => ({
      item,
      value: this.#cell(formula, scopeOf(item, list, scope)),
    }));
  }

  #order(formula: Formula, scope: Scope, otherwise?: lists.Order): lists.Order {
    const fail = this.#fail(formula, scope);
    return (a, b) => orderOf(a, b, this.#domain.scales, fail, otherwise);
  }

  #overList(formula: Application, scope: Scope): Result {
    const { call, args } = formula;
    const [source, each = ITSELF] = args;
    const [fail, order] = [this.#fail(each, scope), this.#order(each, scope)];
    const given = this.#evaluate(source, scope, true);
    // As in a spreadsheet, max({a}, {b}) is of those values themselves.
    const loose = !isList(given) && /^(sum|mean|median|min|max)$/.test(call);
    const cells = loose ? args.map((one) => this.#cell(one, scope)) : [];
    const list = loose
      ? { items: cells.map((cell) => new TypedCell(cell)), path: "" }
      : isList(given)
      ? given
      : this.list(source, scope);
    if (!list || cells.some(({ type }) => type === "gap")) return GAP;
    if (!loose && args.length > 2) throw fail(`${call} takes a list and one formula`);
    const { items } = list;
    const only = (kept: readonly lists.Valued[]): List => ({
      ...list,
      items: kept.map(({ item }) => item),
    });
    if (!OVER_ITEMS.test(call)) {
      if (call === "reverse") return { ...list, items: [...items].reverse() };
      const count = call === "take" ? this.#whole(each, scope, 0, Infinity) : 1;
      if (count === undefined) return GAP;
      return { ...list, items: call === "last" ? items.slice(-1) : items.slice(0, count) };
    }
    if (call === "where" || call === "count") {
      const kept = each === ITSELF
        ? list
        : { ...list, items: items.filter((item) => this.test(each, scopeOf(item, list, scope))) };
      return call === "where" ? kept : figure(this.#count(kept));
    }
    const worked = loose ? ITSELF : each;
    if (/^(sum|mean|median)$/.test(call)) {
      const amounts = items.flatMap((item) =>
        this.#amount(worked, scopeOf(item, list, scope)) ?? []
      );
      return lists.statistic(call, amounts, items.length, fail);
    }
    const valued = this.#valued(list, worked, scope);
    if (call === "sort") {
      return only(lists.sorted(valued, this.#order(each, scope, lists.byLetters)));
    }
    const best = lists.extremes(valued, /^(top|max)$/.test(call) ? 1 : -1, order);
    return /^(top|bottom)$/.test(call) ? only(best) : best[0]?.value ?? GAP;
  }

  /** Within one of its own groups, a grouping is still the whole, and is not made again of that group's rows. */
  #groups(formula: Application, scope: Scope): Result {
    const origin = JSON.stringify(formula);
    const enclosing = (one: Scope): Answer => {
      const own = innermost(one, (item) => item instanceof Subgroup && item.origin === origin);
      const value = (own?.item as Subgroup | undefined)?.siblings;
      return { value, depth: own?.depth ?? 0, home: own?.outer };
    };
    const { memo } = this.#cells;
    return memo.ask(formula, enclosing, scope).value as List | undefined ??
      memo.get(formula, scope, (): Result => {
        const [source, key = ITSELF] = formula.args;
        const list = this.list(source, scope);
        if (!list) return GAP;
        const [column, items]: [string | undefined, Subgroup[]] = [cellsIn(key)[0], []];
        const siblings = { items, path: list.path };
        for (const part of lists.partition(this.#valued(list, key, scope))) {
          const { value, item } = part[0];
          if (value.doubt) throw this.#fail(key, scopeOf(item, list, scope))(value.doubt);
          const rows = part.map(({ item }) => item);
          items.push(
            new Subgroup(value, rows, "cell" in key ? fold(column) : undefined, origin, siblings),
          );
        }
        return siblings;
      });
  }

  /** The rank or the share of the item at hand. One that is not in the list has none. */
  #standing(formula: Application, scope: Scope): Cell {
    const { call, args: [source, each = ITSELF] } = formula;
    const { memo } = this.#cells;
    if (!scope.outer) {
      throw this.#fail(source, scope)(`${call} is of the item at hand; use it within each(…)`);
    }
    const { values, standing } = memo.get(formula, scope, () => {
      const list = this.list(source, scope);
      const valued = list ? this.#valued(list, each, scope) : [];
      const values = new Map(valued.map(({ item, value }) => [item, value]));
      const table = call === "rank" && lists.ranks(valued, this.#order(each, scope));
      const share = call === "share" && lists.shares(valued, this.#fail(each, scope));
      const standing = (item: unknown): Cell =>
        (share ? share(values.get(item)!) : table && table.get(item)) || GAP;
      return { values, standing };
    });
    const atHand = (one: Scope): Answer => answerOf(innermost(one, (item) => values.has(item)));
    const { home } = memo.ask(values, atHand, scope);
    return home ? standing(home.item) : GAP;
  }
}
