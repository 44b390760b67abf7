/** Recommendations and comparisons from ordered values, as in SPaRKy (Walker et al. 2007). */
import { RecordError } from "../diagnostics/errors.ts";
import { groupBy } from "../diagnostics/grouping.ts";
import { LIMITS } from "../diagnostics/limits.ts";
import { didYouMean } from "../diagnostics/suggest.ts";
import { currencyIn } from "../plan/amounts.ts";
import { type DomainOf, fold, scaleOf, selectEntry } from "../plan/domain.ts";
import { isList, type Leaf, leavesOf, type Plan, relate, textOf } from "../plan/plan.ts";
import { obstacleBetween, secondsOf } from "../values/compare.ts";
import { readMoment } from "../values/dates.ts";
import { readQuantity, type Value } from "../values/value.ts";
import { Columns } from "./columns.ts";
import { winnersOf } from "./contest.ts";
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

function measure(
  text: string,
  currency: string | undefined,
  higher: boolean,
): Standing | undefined {
  const read = readQuantity(text.trim()) ?? readMoment(text.trim());
  if (!read) return undefined;
  const size = "amount" in read ? read.amount.toNumber() : secondsOf(read);
  const value: Value = currency && "amount" in read
    ? { type: "money", amount: read.amount, currency, text: `${currency} ${read.amount}` }
    : { ...read, text };
  return { worth: higher ? size : -size, value };
}

/** Where a fact's value stands on its scale, if it has one. With `strict`, it must be on it. */
export function standingOf(
  domain: DomainOf<unknown>,
  leaf: Leaf,
  strict: boolean = false,
): Standing | undefined {
  if (domain.scales.size === 0 || !("fact" in leaf)) return undefined;
  const { fact, args, place } = leaf;
  const entry = selectEntry(domain, leaf);
  for (const [at, { format }] of entry.parameters.entries()) {
    const scale = scaleOf(domain, entry, at);
    if (!scale || isList(args[at])) continue;
    const value = textOf(args[at]);
    if (typeof scale === "string") {
      const standing = measure(value, format && currencyIn(leaf, format), scale === "higher");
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

/** Throws if the values of one fact have no order, as amounts in two currencies have none. */
function checkComparable(findings: readonly Finding[]): void {
  let first: Value | undefined;
  for (const { standing, leaf } of findings) {
    const value = standing?.value;
    if (!value || value.type === "number") continue;
    const obstacle = obstacleBetween(first ??= value, value);
    if (!obstacle) continue;
    const message = `cannot compare "${first.text}" with "${value.text}": ${obstacle}`;
    throw new RecordError({ message, ...leaf.place });
  }
}

/** The leaves of all the rows, those of one fact together. */
function survey(
  domain: DomainOf<unknown>,
  rows: readonly unknown[],
  { places = [], columns }: Table,
): Finding[][] {
  if (domain.scales.size === 0) {
    throw new RecordError({
      message: 'the domain needs "scales", to tell which values are better',
    });
  }
  const byFact = new Map<string, Finding[]>();
  rows.forEach((fields, row) => {
    const plan = planOfRow(domain, fields, { locate: places[row], columns });
    for (const leaf of plan ? leavesOf(plan) : []) {
      const key = "fact" in leaf ? leaf.fact : leaf.sentence;
      const finding = { leaf, row, standing: standingOf(domain, leaf, true) };
      if (!byFact.get(key)?.push(finding)) byFact.set(key, [finding]);
    }
  });
  for (const findings of byFact.values()) checkComparable(findings);
  return [...byFact.values()];
}

/** From -1, worse than all the other rows' values, to 1, better than all. */
function lead({ standing, row }: Finding, all: readonly Finding[]): number {
  const others = all.flatMap((other) => other.row !== row && other.standing || []);
  const wins = others.reduce((sum, other) => sum + Math.sign(standing!.worth - other.worth), 0);
  return wins / (others.length || 1);
}

/** For each ordered fact, each row's worth, or NaN where the row lacks it. */
function worthsOf(facts: readonly (readonly Finding[])[], count: number): Float64Array[] {
  return facts.filter((all) => all.some(({ standing }) => standing)).map((all) => {
    const worths = new Float64Array(count).fill(NaN);
    for (const { row, standing } of all) {
      if (standing && Number.isNaN(worths[row])) worths[row] = standing.worth;
    }
    return worths;
  });
}

function infer(findings: readonly Finding[]): Plan[] {
  const plan = relate("infer", findings.map(({ leaf }) => leaf));
  return plan ? [plan] : [];
}

/**
 * The domain's `claim` about the best of the rows, justified by its good values. Its other facts
 * follow. With no good value there is no claim.
 */
export function recommendation(
  domain: DomainOf<unknown>,
  rows: readonly unknown[],
  { places = [], columns = new Columns(domain, rows) }: Table = {},
): Plan | undefined {
  if (!domain.claim) {
    throw new RecordError({
      message: 'to recommend, the domain needs a "claim", such as best({name})',
    });
  }
  const facts = survey(domain, rows, { places, columns });
  const winners = winnersOf(worthsOf(facts, rows.length), rows.length);
  if (winners.length !== 1) {
    // A comparison of a whole long table could not be said, so it is of those that tie.
    const long = facts.reduce((sum, { length }) => sum + length, 0) > LIMITS.facts.most;
    const tied = new Set(winners);
    return contrastsOf(long ? facts.map((all) => all.filter(({ row }) => tied.has(row))) : facts);
  }
  const [best] = winners;
  const [evidence, others]: Finding[][] = [[], []];
  for (const all of facts) {
    for (const one of all.filter(({ row }) => row === best)) {
      const good = one.standing && (one.standing.good ?? lead(one, all) > 0);
      (good ? evidence : others).push(one);
    }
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

function contrastsOf(facts: readonly (readonly Finding[])[]): Plan | undefined {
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
