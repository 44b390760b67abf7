/** Holds back a bounded number of rows, so that each is read in the light of those below it. */
import type { Fields } from "../diagnostics/objects.ts";
import { type Columns, LOOKAHEAD } from "./columns.ts";
import { isAside, isUnits, type Layout, mayBeNote, mayBeUnits } from "./annotations.ts";
import { mayBeTotal, Totals } from "./totals.ts";

/** An input. One that is not a row has no fields, and one that is not from a table has no layout. */
export interface Input {
  readonly fields?: Fields;
  readonly layout?: Layout;
}

export interface Judged<Item> {
  readonly item: Item;
  readonly isData: boolean;
  /** What a person should be told of it. */
  readonly remark?: string;
}

interface Held<Item> {
  readonly item: Item;
  /** Whether it may be a note or a row of units, and so is no evidence of how its columns are read. */
  readonly suspect: boolean;
  /** Whether it cannot be read without the rows below it. */
  readonly waits: boolean;
}

function quote({ cells }: Layout): string {
  const text = cells.map((cell) => String(cell ?? "").trim()).filter(Boolean).join(", ");
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 59)}…` : text);
}

export class Lookahead<Item extends Input> {
  readonly #columns: Columns;
  readonly #prompt: boolean;
  readonly #totals: Totals | undefined;
  readonly #held: Held<Item>[] = [];
  #added = 0;
  #given = 0;
  /** Whether the last row added may be a note below an empty row. */
  #inNotes = false;

  /**
   * With `prompt`, a row that needs no other is given at once, as a program on a pipe expects.
   * With `totals`, rows of totals are data.
   */
  constructor(columns: Columns, prompt: boolean, totals: boolean = false) {
    this.#totals = totals ? undefined : new Totals();
    this.#columns = columns;
    this.#prompt = prompt;
  }

  add(item: Item): void {
    const { fields, layout } = item;
    const apart = layout !== undefined && (layout.apart || this.#inNotes);
    const note = layout !== undefined && (isAside(layout) || mayBeNote(layout, apart));
    this.#inNotes = note && apart;
    const suspect = note || (layout !== undefined && this.#added === 0 && mayBeUnits(layout));
    if (!layout || !isAside(layout)) this.#added++;
    const depends = fields !== undefined && !suspect && this.#columns.observe(fields);
    // The first rows wait to show what the columns are like. Later ones wait only if they must.
    const opening = !this.#columns.complete && (this.#prompt ? layout : layout ?? fields);
    const totals = fields !== undefined && this.#totals !== undefined && mayBeTotal(fields);
    const waits = !!opening || suspect || depends || totals;
    this.#held.push({ item, suspect, waits });
  }

  /** The next input, if it can be judged yet. */
  take(ended: boolean): Judged<Item> | undefined {
    const full = ended || this.#held.length > LOOKAHEAD;
    if (this.#held.length === 0 || (!full && this.#held[0].waits)) return undefined;
    // Whether a row of a table is its last shows in the next.
    if (!full && this.#held.length === 1 && this.#held[0].item.layout) return undefined;
    this.#columns.complete ||= full;
    const { item, suspect } = this.#held.shift()!;
    const { fields, layout } = item;
    const annotation = suspect && this.#annotation(layout!, ended);
    if (annotation) {
      return { item, isData: false, remark: `left out ${annotation}: ${quote(layout!)}` };
    }
    this.#given++;
    if (!fields) return { item, isData: true };
    if (suspect) this.#columns.observe(fields);
    const next = this.#held[0];
    const last = next ? next.suspect || next.item.layout?.apart === true : ended;
    const below = (): Fields[] =>
      this.#held.flatMap((one) => !one.suspect && one.item.fields ? [one.item.fields] : []);
    const verdict = this.#totals?.judge(fields, last, below);
    if (!verdict) return { item, isData: true };
    const label = verdict.label && `: ${JSON.stringify(verdict.label)}`;
    const remark = verdict.isTotal
      ? `left out a row of totals${label}`
      : `took a row for data, as its numbers are not the sums of those above${label}`;
    return { item, isData: !verdict.isTotal, remark };
  }

  #annotation(layout: Layout, ended: boolean): string | undefined {
    if (isAside(layout)) return "a note";
    const data = this.#held.filter(({ suspect }) => !suspect);
    if (this.#given === 0 && mayBeUnits(layout)) {
      if (isUnits(layout, data.flatMap(({ item }) => item.layout ?? []))) return "a row of units";
    }
    return ended && this.#given > 0 && data.length === 0 ? "a note" : undefined;
  }
}
