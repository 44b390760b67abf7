/** The rows among a draft's examples, and the `record` that says them. */
import { isSyndetonError } from "../diagnostics/errors.ts";
import { isObject } from "../diagnostics/objects.ts";
import { compileDomain } from "../lexicalize/compile.ts";
import type { Domain } from "../lexicalize/wording.ts";
import { type ColumnSettings, fold } from "../plan/domain.ts";
import { leavesOf, type Plan, relate } from "../plan/plan.ts";
import { cellsOf } from "../plan/template.ts";
import { Columns } from "../records/columns.ts";
import { planOfRow } from "../records/records.ts";
import { columnsOf } from "../records/vocabulary.ts";
import type { DecimalMark } from "../values/numbers.ts";
import type { Input } from "./inputs.ts";
import { latenessIn } from "./order.ts";
import type { Reading } from "./reading.ts";
import { type Column, Table } from "./table.ts";
import { defines, type DraftedEntry } from "./writer.ts";

/** What a table adds to a domain besides its facts. */
export interface RecordDraft {
  readonly record: string | undefined;
  readonly columns: ReadonlyMap<string, ColumnSettings>;
}

export class Rows {
  readonly table: Table;
  /** The columns that the base does not say. */
  readonly fresh: readonly Column[];
  readonly #inputs: readonly Input[];
  readonly #base: Domain | undefined;
  readonly #usual: DecimalMark | undefined;

  /** `usual` is the decimal mark that the kind of file suggests. */
  constructor(inputs: readonly Input[], base: Domain | undefined, usual: DecimalMark | undefined) {
    [this.#inputs, this.#base, this.#usual] = [inputs, base, usual];
    const used = base?.record ? columnsOf(base, base.record).map(fold) : [];
    const rows = inputs.map(({ fields, text }) => ({ fields: fields!, text }));
    const reader = this.#reader(base ?? compileDomain({ facts: {} }));
    this.table = new Table(rows, reader, base?.record && cellsOf(base.record)[0]);
    this.fresh = this.table.columns.filter(({ path, fact }) =>
      !base?.record || !(used.includes(fold(path)) || base.entries.has(fact))
    );
  }

  #reader(domain: Domain): Columns {
    const columns = new Columns(domain, this.#inputs.map(({ fields }) => fields));
    [columns.usual, columns.complete] = [this.#usual, true];
    return columns;
  }

  /** The plan of each row by a domain's `record`, or why it has none. */
  plansBy(domain: Domain): (Plan | string)[] {
    const columns = this.#reader(domain);
    return this.#inputs.map(({ fields }) => {
      try {
        return planOfRow(domain, fields, { columns }) ?? "the row has nothing to say";
      } catch (error) {
        if (isSyndetonError(error)) return error.message;
        throw error;
      }
    });
  }

  /** The facts of each row, before there is a domain to say them; or why it has none. */
  plans(): (Plan | string)[] {
    const theirs = this.#base?.record ? this.plansBy(this.#base) : [];
    return this.#inputs.map((_, row) => {
      const parts = [theirs[row], this.table.planOf(row, this.fresh)].filter((one) =>
        typeof one === "object"
      );
      return relate("infer", parts.flatMap((plan) => leavesOf(plan))) ?? theirs[row] ??
        "the row has nothing to say";
    });
  }

  /** Facts stand in the order that the texts say them. With no texts, what a thing is comes first. */
  record(read: Reading, entries: readonly DraftedEntry[]): RecordDraft {
    const lateness = latenessIn(read);
    const placeOf = ({ fact }: Column): number =>
      entries.some((entry) => entry.fact === fact && defines(entry)) ? -1 : lateness.get(fact) ?? 2;
    const ordered = this.fresh.map((column) => ({ column, place: placeOf(column) }))
      .sort((a, b) => a.place - b.place).map(({ column }) => column);
    const { definition } = this.#base ?? {};
    const old = isObject(definition) && typeof definition.record === "string"
      ? [definition.record.trim()]
      : [];
    const lines = [...old, ...this.table.linesOf(ordered)].map((line) =>
      line.replaceAll("\n", "\n  ")
    );
    return {
      record: ordered.length === 0
        ? undefined
        : lines.length > 1
        ? `infer(\n  ${lines.join(",\n  ")})\n`
        : lines[0],
      columns: new Map(ordered.flatMap(({ path, settings }) => settings ? [[path, settings]] : [])),
    };
  }
}
