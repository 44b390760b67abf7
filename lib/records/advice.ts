/** Recommendations and comparisons from ordered values, as in SPaRKy (Walker et al. 2007). */
import { memoizeWeakly } from "../diagnostics/cache.ts";
import { RecordError } from "../diagnostics/errors.ts";
import { groupBy } from "../diagnostics/grouping.ts";
import { LIMITS } from "../diagnostics/limits.ts";
import { didYouMean } from "../diagnostics/suggest.ts";
import { currencyIn } from "../plan/amounts.ts";
import { type DomainOf, type Entry, fold, type Scale, scaleOf } from "../plan/domain.ts";
import { selectEntry } from "../plan/entries.ts";
import { isList, type Leaf, leavesOf, type Plan, relate, textOf } from "../plan/plan.ts";
import { secondsOf, whyIncomparable } from "../values/compare.ts";
import { readMoment } from "../values/dates.ts";
import { isPlain } from "../values/numbers.ts";
import { readQuantity, type Value, withText } from "../values/value.ts";
import { Columns } from "./columns.ts";
import { winnersOf } from "./copeland.ts";
import { type LocateCell, planOfRow } from "./records.ts";

/** Where some rows stand, and how their table is read. Without `columns`, the rows are all of it. */
export interface Table {
  readonly places?: readonly LocateCell[];
  readonly columns?: Columns;
}

interface Standing {
  /** Higher is better. It compares only within one fact. */
  readonly worth: number;
  /** Whether it lies in the better half of a listed scale. Absent for a number. */
  readonly good?: boolean;
  /** The number, amount or date that it is worked out from. */
  readonly value?: Value;
}

/** A leaf of one of the rows. */
interface Finding {
  readonly leaf: Leaf;
  readonly row: number;
  readonly standing: Standing | undefined;
}

function measure(text: string, currency: string | undefined, sign: number): Standing | undefined {
  const size = isPlain(text) ? Number(text) : undefined;
  if (size !== undefined && !currency) return { worth: sign * size };
  const read = readQuantity(text) ?? readMoment(text);
  if (!read) return undefined;
  if (!("amount" in read)) return { worth: sign * secondsOf(read), value: withText(read, text) };
  const value: Value = currency && read.type === "number"
    ? { type: "money", amount: read.amount, currency, text: `${currency} ${text}` }
    : withText(read, text);
  return { worth: sign * (size ?? read.amount.toNumber()), value };
}

const scalesOf = memoizeWeakly((
  entry: Entry<unknown>,
  domain: DomainOf<unknown>,
): readonly (Scale | undefined)[] => entry.parameters.map((_, at) => scaleOf(domain, entry, at)));

/** Where a fact's value stands on its scale, if it has one. With `strict`, it must be on it. */
export function standingOf(
  domain: DomainOf<unknown>,
  leaf: Leaf,
  strict: boolean = false,
): Standing | undefined {
  if (domain.scales.size === 0 || !("fact" in leaf)) return undefined;
  const { fact, args, place } = leaf;
  const entry = selectEntry(domain, leaf);
  for (const [at, scale] of scalesOf(entry, domain).entries()) {
    if (!scale || isList(args[at])) continue;
    const [value, { format }] = [textOf(args[at]).trim(), entry.parameters[at]];
    if (typeof scale === "string") {
      // Only a currency that is a parameter can differ from row to row.
      const currency = typeof format?.currency === "number" ? currencyIn(leaf, format) : undefined;
      const standing = measure(value, currency, scale === "higher" ? 1 : -1);
      if (standing) return standing;
    } else {
      const worth = scale.indexOf(fold(value));
      if (worth >= 0) return { worth, good: 2 * worth >= scale.length - 2 && worth > 0 };
    }
    if (!strict) return undefined;
    const cause = typeof scale === "string"
      ? "a number"
      : `on its scale${didYouMean(value, scale)}`;
    throw new RecordError({ message: `"${value}" in ${fact} is not ${cause}`, ...place });
  }
  return undefined;
}

function factOf({ leaf }: Finding): string {
  return "fact" in leaf ? leaf.fact : leaf.sentence;
}

/** The leaves of some rows. It throws if the values of one fact have no order among them. */
function* survey(
  domain: DomainOf<unknown>,
  rows: readonly unknown[],
  { places = [], columns }: Table,
  chosen: Iterable<number> = rows.keys(),
): Generator<Finding> {
  if (domain.scales.size === 0) {
    throw new RecordError({
      message: 'the domain needs "scales", to tell which values are better',
    });
  }
  const firsts = new Map<string, Value>();
  for (const row of chosen) {
    const plan = planOfRow(domain, rows[row], { locate: places[row], columns });
    for (const leaf of plan ? leavesOf(plan) : []) {
      const finding = { leaf, row, standing: standingOf(domain, leaf, true) };
      const value = finding.standing?.value;
      if (value && value.type !== "number") {
        const first = firsts.get(factOf(finding)) ?? value;
        const obstacle = whyIncomparable(first, value);
        if (obstacle) {
          const message = `cannot compare "${first.text}" with "${value.text}": ${obstacle}`;
          throw new RecordError({ message, ...leaf.place });
        }
        firsts.set(factOf(finding), first);
      }
      yield finding;
    }
  }
}

/** How many of the other rows' values a value beats, less how many beat it. */
function lead({ standing, row }: Finding, worths: Float64Array): number {
  return worths.reduce(
    (sum, other, at) => sum + (at !== row && Math.sign(standing!.worth - other) || 0),
    0,
  );
}

function infer(findings: readonly Finding[]): Plan[] {
  const plan = relate("infer", findings.map(({ leaf }) => leaf));
  return plan ? [plan] : [];
}

export const NO_CLAIM = 'to recommend, the domain needs a "claim", such as best({name})';

/**
 * The domain's `claim` about the best of the rows, justified by its good values. Its other facts
 * follow. With no good value there is no claim.
 */
export function recommendation(
  domain: DomainOf<unknown>,
  rows: readonly unknown[],
  { places = [], columns = new Columns(domain, rows) }: Table = {},
): Plan | undefined {
  if (!domain.claim) throw new RecordError({ message: NO_CLAIM });
  const table = { places, columns };
  const worths = new Map<string, Float64Array>();
  let leaves = 0;
  for (const finding of survey(domain, rows, table)) {
    leaves++;
    const [fact, { row, standing }] = [factOf(finding), finding];
    if (!standing) continue;
    if (!worths.has(fact)) worths.set(fact, new Float64Array(rows.length).fill(NaN));
    const column = worths.get(fact)!;
    if (Number.isNaN(column[row])) column[row] = standing.worth;
  }
  const winners = winnersOf([...worths.values()], rows.length);
  if (winners.length !== 1) {
    // A comparison of a whole long table could not be said, so it is of the rows that tie.
    return contrastsOf(
      survey(domain, rows, table, leaves > LIMITS.facts.most ? winners : undefined),
    );
  }
  const [best] = winners;
  const [evidence, others]: Finding[][] = [[], []];
  for (const one of [...groupBy(survey(domain, rows, table, winners), factOf).values()].flat()) {
    const good = one.standing && (one.standing.good ?? lead(one, worths.get(factOf(one))!) > 0);
    (good ? evidence : others).push(one);
  }
  const claim = evidence.length > 0 &&
    planOfRow(domain, rows[best], { locate: places[best], columns }, domain.claim);
  if (!claim) return infer([...evidence, ...others])[0];
  return relate("elaboration", [relate("justify", [claim, ...infer(evidence)])!, ...infer(others)]);
}

/** What each row is, then each ordered fact in turn: the worse values against the best. */
export function comparison(
  domain: DomainOf<unknown>,
  rows: readonly unknown[],
  { places = [], columns = new Columns(domain, rows) }: Table = {},
): Plan | undefined {
  return contrastsOf(survey(domain, rows, { places, columns }));
}

function contrastsOf(findings: Iterable<Finding>): Plan | undefined {
  const facts = [...groupBy(findings, factOf).values()];
  const ordered = (all: readonly Finding[]): boolean =>
    all.every(({ standing }) => standing) && all.some(({ row }) => row !== all[0].row);
  const plain = facts.filter((all) => !ordered(all)).flat();
  const introductions = [...groupBy(plain, ({ row }) => row)].sort(([a], [b]) => a - b)
    .flatMap(([, findings]) => infer(findings));
  const contrasts = facts.filter(ordered).flatMap((all) => {
    const rising = [...all].sort((a, b) => a.standing!.worth - b.standing!.worth);
    const top = rising.findIndex(({ standing }) =>
      standing!.worth === rising.at(-1)!.standing!.worth
    );
    if (top === 0 && all.length === 2) return relate("similarity", all.map(({ leaf }) => leaf))!;
    return relate("contrast", [...infer(rising.slice(0, top)), ...infer(rising.slice(top))])!;
  });
  return relate("infer", [...introductions, ...contrasts]);
}
