/** Rows of data to plans, through a domain's `record`. */
import { memoizeWeakly } from "../diagnostics/cache.ts";
import { RecordError } from "../diagnostics/errors.ts";
import { checkLimit } from "../diagnostics/limits.ts";
import type { Fields } from "../diagnostics/objects.ts";
import { isDocument, withSections } from "../plan/documents.ts";
import { type DomainOf, fold, scaleOf } from "../plan/domain.ts";
import {
  type Argument,
  isBlock,
  isList,
  type Plan,
  relate,
  RELATIONS,
  textOf,
} from "../plan/plan.ts";
import { cellsOf, type Operand, type Phrase, type Template } from "../plan/template.ts";
import { readTraits } from "../plan/traits.ts";
import { decimalsOf } from "../values/currencies.ts";
import { textForFormat } from "../values/format.ts";
import type { Format } from "../values/marks.ts";
import { type Absence, faultOf } from "./absence.ts";
import { type Amount, Figure, figure } from "./arithmetic.ts";
import { CellReader, type LocateCell } from "./cells.ts";
import { type Cell, Columns } from "./columns.ts";
import { Evaluator, joined, type Observer } from "./evaluate.ts";
import { ABSENT, fieldOf, isRecord } from "./fields.ts";
import { isGroup } from "./groups.ts";
import { rootScope, type Scope, scopeOf } from "./scope.ts";
import { columnsOf, vocabularyOf } from "./vocabulary.ts";

export type { LocateCell };

/** What a fact takes one of its arguments for: a value in a format, one to order, or any text. */
type Use = Format | "ordered" | undefined;

interface Needs {
  readonly uses: readonly Use[];
  /** The cell that gives the fact its place. */
  readonly last: string | undefined;
}

const needsOf = memoizeWeakly(
  (template: Template & { kind: "fact" }, domain: DomainOf<unknown>): Needs => {
    const entries = domain.entries.get(template.fact)!
      .filter(({ parameters }) => parameters.length === template.args.length);
    const uses = template.args.map((_, at): Use =>
      entries.find(({ parameters }) => parameters[at].format)?.parameters[at].format ??
        (entries.some((one) =>
            one.parameters[at].type || typeof scaleOf(domain, one, at) === "string"
          )
          ? "ordered"
          : undefined)
    );
    return { uses, last: cellsOf(template).at(-1) };
  },
);

/** A computed price is said to its currency's smallest unit, though a cell may have more decimals. */
function textFor(cell: Cell, use: Use): string {
  if (!use) return cell.text;
  if (use === "ordered") return textForFormat(cell, undefined);
  if (!(cell instanceof Figure) || use.name !== "money" || use.places !== undefined) {
    return textForFormat(cell, use);
  }
  const amount = cell.amount.round(typeof use.currency === "string" ? decimalsOf(use.currency) : 2);
  return textForFormat(amount.eq(0) ? cell : figure(amount, cell as Amount), undefined);
}

function isHeading(plan: Plan): boolean {
  return "relation" in plan && plan.relation === "heading";
}

class Filler {
  readonly #domain: DomainOf<unknown>;
  readonly #cells: CellReader;
  readonly #locate: LocateCell;
  readonly #evaluator: Evaluator;
  #leaves = 0;

  constructor(domain: DomainOf<unknown>, cells: CellReader, observe: Observer | undefined) {
    this.#domain = domain;
    this.#cells = cells;
    this.#locate = cells.locate;
    this.#evaluator = new Evaluator(domain, cells, observe);
  }

  plans(template: Template, scope: Scope): Plan[] {
    switch (template.kind) {
      case "sentence":
        checkLimit("facts", ++this.#leaves, this.#locate());
        return [{ sentence: template.sentence, place: this.#locate() }];
      case "when": {
        // Where a gap leaves the condition unknown, neither plan is known to be true.
        const holds = this.#evaluator.test(template.condition, scope);
        const chosen = holds ? template.body : holds === false && template.otherwise;
        return chosen ? this.plans(chosen, scope) : [];
      }
      case "each": {
        const list = this.#evaluator.list(template.list, scope);
        return list?.items.flatMap((item) =>
          this.plans(template.body, scopeOf(item, list, scope))
        ) ?? [];
      }
      case "fact": {
        const { uses, last } = needsOf(template, this.#domain);
        const args = template.args.map((operand, at) => this.#argument(operand, scope, uses[at]));
        if (!args.every((one) => one !== undefined)) return [];
        const place = this.#locate(last, scope.item);
        checkLimit("facts", ++this.#leaves, place);
        return [{ fact: template.fact, args, place }];
      }
      case "relation":
        return this.#relation(template, scope);
    }
  }

  #relation({ relation, children }: Template & { kind: "relation" }, scope: Scope): Plan[] {
    const groups = children.map((child) => this.plans(child, scope));
    if (isBlock(relation)) {
      const parts = groups.flatMap((group): (Plan | undefined)[] =>
        group.length > 0 ? group : [undefined]
      );
      const kept = withSections(parts, isHeading);
      return kept.length > 0 ? [{ relation, children: kept, place: this.#locate() }] : [];
    }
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

  #value(name: string, scope: Scope, use: Use): Argument | undefined {
    const result = this.#evaluator.lookup(name, scope);
    const texts: string[] = [];
    for (const cell of "items" in result ? this.#cells.cellsOf(result) : [result]) {
      if (cell.doubt && (use || cell.unsayable)) {
        throw this.#cells.fail(cell.doubt, name, scope.item);
      }
      if (cell.type === "gap" || (use && cell.placeholder && !this.#isMatched(cell.text))) continue;
      texts.push(textFor(cell, use));
    }
    return texts.length > 1 ? texts : texts[0];
  }

  /** Whether a fact has an entry for a value, such as "none", that would otherwise be a gap. */
  #isMatched(text: string): boolean {
    return [...this.#domain.entries.values()].flat().some(({ parameters }) =>
      parameters.some(({ matches }) => matches !== undefined && fold(matches) === fold(text))
    );
  }

  #phrase(phrase: Phrase, scope: Scope, use?: Use): Argument | undefined {
    const whole = phrase.length === 1;
    const parts = phrase.map((part) =>
      typeof part === "string" ? part : this.#value(part.inside, scope, whole ? use : undefined)
    );
    if (parts.length === 0 || !parts.every((part) => part !== undefined)) return undefined;
    return whole ? parts[0] : joined(parts.map(textOf));
  }

  #argument(operand: Operand, scope: Scope, use: Use): Argument | undefined {
    if (operand.kind === "phrase") return this.#phrase(operand.phrase, scope, use);
    if (operand.kind === "list") {
      const items = operand.items.flatMap((item) => this.#argument(item, scope, use) ?? []);
      return items.length > 0 ? items : undefined;
    }
    const name = this.#phrase(operand.name, scope);
    if (name === undefined) return undefined;
    const traits = readTraits(
      operand.traits.map(([trait, value]) => [trait, this.#phrase(value, scope)]),
      (message) => this.#cells.fail(message),
    );
    const entity = (one: Argument): Argument => ({ entity: textOf(one), ...traits });
    return isList(name) ? name.map(entity) : entity(name);
  }
}

/** An object may lack a field, as a table may have gaps, but not every field that is read. */
function strangerIn(needed: readonly string[], row: Fields, known: ReadonlySet<string>): Absence[] {
  const strange = needed.length > 0 && Object.keys(row).some((key) => !known.has(fold(key))) &&
    needed.every((path) => [path, path.split(".")[0]].every((one) => fieldOf(row, one) === ABSENT));
  return strange ? [{ path: needed[0], item: row, list: undefined, elsewhere: false }] : [];
}

/** A row, with where it stands and how its table is read. Without `columns`, it is read alone. */
export interface Source {
  readonly locate?: LocateCell;
  readonly columns?: Columns;
  readonly observe?: Observer;
}

/** The plan for one row; undefined if the row has nothing to say. */
export function planOfRow(
  domain: DomainOf<unknown>,
  row: unknown,
  { locate = () => undefined, columns = new Columns(domain, [row]), observe }: Source = {},
  template: Template | undefined = domain.record,
): Plan | undefined {
  if (!template || !isRecord(row)) {
    const message = template
      ? "a row is an object whose keys are its columns"
      : domain.report
      ? 'the domain has a "report" for a whole table, and no "record" for one row; use fromRows'
      : 'this is a row of data, but the domain has no "record" to say how a row is worded';
    throw new RecordError({ message, ...locate() });
  }
  for (const { name } of domain.computed.values()) {
    if (!columns.has(name)) continue;
    const message = `"${name}" is both a column and a computed value; rename the computed one`;
    throw new RecordError({ message, ...locate(name) });
  }
  const cells = new CellReader(columns, locate);
  const plans = new Filler(domain, cells, observe).plans(template, rootScope(row));
  const whole = plans.length > 1 && plans.some(isDocument) ? "document" : "infer";
  const plan = relate(whole, plans);
  // A table with no rows has no columns to miss.
  if (isGroup(row) && row.rows.length === 0) return plan;
  const { names } = vocabularyOf(domain);
  const stranger = plan ? [] : strangerIn(columnsOf(domain, template, false), row, names);
  for (const absence of [...cells.absences.values(), ...stranger]) {
    const message = faultOf(absence, names, !plan, columns.complete || absence === stranger[0]);
    if (message) throw new RecordError({ message, ...locate() });
  }
  return plan;
}
