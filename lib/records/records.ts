/** Rows of data to plans, through a domain's `record`. */
import { memoizeWeakly } from "../diagnostics/cache.ts";
import { type Place, RecordError } from "../diagnostics/errors.ts";
import { checkLimit } from "../diagnostics/limits.ts";
import type { Fields } from "../diagnostics/objects.ts";
import { type DomainOf, fold, scaleOf } from "../plan/domain.ts";
import { type Argument, isList, type Plan, relate, RELATIONS, textOf } from "../plan/plan.ts";
import { cellsOf, type Operand, type Phrase, type Template } from "../plan/template.ts";
import { readTraits } from "../plan/traits.ts";
import { rangeMark, textForFormat } from "../values/format.ts";
import type { Format } from "../values/marks.ts";
import { GAP, readValue } from "../values/value.ts";
import { type Absence, faultOf } from "./absence.ts";
import { type Cell, Columns } from "./columns.ts";
import { holds } from "./conditions.ts";
import { ABSENT, fieldOf, isRecord } from "./fields.ts";
import { isGroup } from "./groups.ts";
import { vocabularyOf } from "./vocabulary.ts";

/** Where a row stands, or one cell of it. Within `each`, it is also told the item. */
export type LocateCell = (column?: string, item?: unknown) => Place | undefined;

/** The row, and within `each` the items, the innermost first. */
interface Scope {
  readonly item: unknown;
  /** The list that the item came from. Its name stands for an item that has no fields. */
  readonly list: string | undefined;
  /** The path from the row to that list. */
  readonly path: string;
  readonly outer: Scope | undefined;
}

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
        (entries.some((one) => typeof scaleOf(domain, one, at) === "string")
          ? "ordered"
          : undefined)
    );
    return { uses, last: cellsOf(template).at(-1) };
  },
);

class Filler {
  /** The paths that were looked for, and not found. */
  readonly absences: Map<string, Absence> = new Map();
  readonly #domain: DomainOf<unknown>;
  readonly #locate: LocateCell;
  readonly #columns: Columns;
  #leaves = 0;

  constructor(domain: DomainOf<unknown>, locate: LocateCell, columns: Columns) {
    this.#domain = domain;
    this.#locate = locate;
    this.#columns = columns;
  }

  plans(template: Template, scope: Scope): Plan[] {
    switch (template.kind) {
      case "sentence":
        return [{ sentence: template.sentence, place: this.#locate() }];
      case "when":
        return this.#holds(template, scope) ? this.plans(template.body, scope) : [];
      case "each": {
        const { column: list, body } = template;
        const [items, path] = this.#field(list, scope);
        return [items ?? []].flat()
          .flatMap((item) => this.plans(body, { item, list, path, outer: scope }));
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

  /** What a name stands for, and the path of its column. */
  #field(name: string, innermost: Scope): [unknown, string] {
    let elsewhere = false;
    // An item that lacks what its siblings have does not take it from its row.
    for (let scope: Scope | undefined = innermost; scope && !elsewhere; scope = scope.outer) {
      const { item } = scope;
      if (scope.outer && (name === "." || (name === scope.list && !isRecord(item)))) {
        return [item, scope.path];
      }
      const path = scope.path !== ""
        ? `${scope.path}.${name}`
        : isRecord(item) && isGroup(item)
        ? name.replace(/^rows(\.\d+)?(\.|$)/, "")
        : name;
      const field = fieldOf(item, name);
      if (field !== ABSENT) return [this.#columns.split(field, path), path];
      elsewhere = this.#columns.has(path);
    }
    const { item, list } = innermost;
    if (!this.absences.has(name)) this.absences.set(name, { path: name, item, list, elsewhere });
    return [undefined, ""];
  }

  /** The cells that a name stands for, less any gaps, and whether they are a list. */
  #cells(name: string, scope: Scope): [Cell[], boolean] {
    const [field, path] = this.#field(name, scope);
    const list = Array.isArray(field);
    const cells: Cell[] = [];
    for (const one of list ? field.flat(8) : [field]) {
      const [key] = isRecord(one) ? Object.keys(one) : [];
      if (key !== undefined) {
        const example = name === "." ? key : `${name}.${key}`;
        throw this.#fail(`{${name}} holds an object; name a field, as in {${example}}`, name);
      }
      const cell = one == null || isRecord(one) ? GAP : this.#columns.read(one, path);
      if (cell.type !== "gap") cells.push(cell);
    }
    return [cells, list];
  }

  #value(name: string, scope: Scope, use: Use): Argument | undefined {
    const [cells, list] = this.#cells(name, scope);
    const texts: string[] = [];
    for (const cell of cells) {
      if (cell.doubt && (use || cell.unsayable)) throw this.#fail(cell.doubt, name, scope.item);
      if (use && cell.placeholder && !this.#isMatched(cell.text)) continue;
      texts.push(use ? textForFormat(cell, use === "ordered" ? undefined : use) : cell.text);
    }
    return list && texts.length > 0 ? texts : texts[0];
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
    if (whole) return parts[0];
    const texts = parts.map(textOf);
    return texts.map((text, at) =>
      /^[-–]$/.test(text) ? rangeMark(texts[at - 1] ?? "", text, texts[at + 1] ?? "") : text
    ).join("");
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
      (message) => this.#fail(message),
    );
    const entity = (one: Argument): Argument => ({ entity: textOf(one), ...traits });
    return isList(name) ? name.map(entity) : entity(name);
  }

  /** One side of a comparison. A cell alone keeps the type that its column gives it. */
  #side(phrase: Phrase, scope: Scope): Cell {
    const [part] = phrase;
    const [cells] = phrase.length === 1 && typeof part === "object"
      ? this.#cells(part.inside, scope)
      : [[]];
    return cells.length === 1
      ? cells[0]
      : readValue(textOf(this.#phrase(phrase, scope) ?? "").trim());
  }

  #holds(condition: Template & { kind: "when" }, scope: Scope): boolean {
    const sides = [condition.left, condition.right];
    const [a, b] = sides.map((side) => this.#side(side, scope));
    // Nothing is known of an empty cell, except that it is empty.
    if (sides.some(({ length }) => length === 0) && /^!?=$/.test(condition.comparison)) {
      return (a.type === b.type) === (condition.comparison === "=");
    }
    return holds(a, b, condition, this.#domain.scales.values(), (message, side) => {
      const cell = [...sides[side], ...sides[1 - side]].find((part) => typeof part === "object");
      return this.#fail(message, cell?.inside, scope.item);
    });
  }
}

/** An object may lack a field, as a table may have gaps, but not every field that is read. */
function strangerIn(template: Template, row: Fields, known: ReadonlySet<string>): Absence[] {
  const needed = cellsOf(template, false);
  const strange = needed.length > 0 && Object.keys(row).some((key) => !known.has(fold(key))) &&
    needed.every((path) => [path, path.split(".")[0]].every((one) => fieldOf(row, one) === ABSENT));
  return strange ? [{ path: needed[0], item: row, list: undefined, elsewhere: false }] : [];
}

/** A row, with where it stands and how its table is read. Without `columns`, it is read alone. */
export interface Source {
  readonly locate?: LocateCell;
  readonly columns?: Columns;
}

/** The plan for one row; undefined if the row has nothing to say. */
export function planOfRow(
  domain: DomainOf<unknown>,
  row: unknown,
  { locate = () => undefined, columns = new Columns(domain, [row]) }: Source = {},
  template: Template | undefined = domain.record,
): Plan | undefined {
  if (!template || !isRecord(row)) {
    const message = template
      ? "a row is an object whose keys are its columns"
      : 'this is a row of data, but the domain has no "record" to say how a row is worded';
    throw new RecordError({ message, ...locate() });
  }
  const filler = new Filler(domain, locate, columns);
  const scope = { item: row, list: undefined, path: "", outer: undefined };
  const plan = relate("infer", filler.plans(template, scope));
  const { names } = vocabularyOf(domain);
  const stranger = plan ? [] : strangerIn(template, row, names);
  for (const absence of [...filler.absences.values(), ...stranger]) {
    const message = faultOf(absence, names, !plan, columns.complete || absence === stranger[0]);
    if (message) throw new RecordError({ message, ...locate() });
  }
  return plan;
}
