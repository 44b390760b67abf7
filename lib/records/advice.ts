/** Recommendations and comparisons from ordered values, as in SPaRKy (Walker et al. 2007). */
import { RecordError } from "../diagnostics/errors.ts";
import { didYouMean } from "../diagnostics/suggest.ts";
import { type DomainOf, fold, type Scale, selectEntry } from "../plan/domain.ts";
import { isList, type Leaf, leavesOf, type Plan, relate, textOf } from "../plan/plan.ts";
import { amountOf, type LocateCell, planOfRow } from "./records.ts";

interface Standing {
  /** Higher is better. It compares only within one fact. */
  readonly worth: number;
  /** Whether it lies in the better half of a listed scale. Absent for a number. */
  readonly good?: boolean;
}

/** A leaf of one of the rows. */
interface Finding {
  readonly leaf: Leaf;
  readonly row: number;
  readonly standing: Standing | undefined;
}

/** Where a fact's value stands on its scale, if it has one. With `strict`, it must be on it. */
export function standingOf(
  domain: DomainOf<unknown>,
  leaf: Leaf,
  strict: boolean = false,
): Standing | undefined {
  if (domain.scales.size === 0 || !("fact" in leaf)) return undefined;
  const { fact, args, place } = leaf;
  for (const [at, { name, kind }] of selectEntry(domain, leaf).parameters.entries()) {
    const scale: Scale | undefined = domain.scales.get(`${fact}.${name}`) ??
      domain.scales.get(name ?? "") ??
      (at === args.length - 1 && !kind ? domain.scales.get(fact) : undefined);
    if (!scale || isList(args[at])) continue;
    const value = textOf(args[at]);
    const worth = typeof scale === "string" ? amountOf(value) : scale.indexOf(fold(value));
    if (typeof scale === "string" && worth !== undefined) {
      return { worth: scale === "higher" ? worth : -worth };
    }
    if (worth !== undefined && worth >= 0) {
      return { worth, good: 2 * worth >= scale.length - 2 && worth > 0 };
    }
    if (!strict) return undefined;
    const cause = typeof scale === "string"
      ? "a number"
      : `on its scale${didYouMean(value, scale)}`;
    throw new RecordError({ message: `"${value}" in ${fact} is not ${cause}`, ...place });
  }
  return undefined;
}

/** The leaves of all the rows, those of one fact together. */
function survey(
  domain: DomainOf<unknown>,
  rows: readonly unknown[],
  places: readonly LocateCell[],
): Finding[][] {
  if (domain.scales.size === 0) {
    throw new RecordError({
      message: 'the domain needs "scales", to tell which values are better',
    });
  }
  const byFact = new Map<string, Finding[]>();
  rows.forEach((fields, row) => {
    const plan = planOfRow(domain, fields, places[row]);
    for (const leaf of plan ? leavesOf(plan) : []) {
      const key = "fact" in leaf ? leaf.fact : leaf.sentence;
      const finding = { leaf, row, standing: standingOf(domain, leaf, true) };
      if (!byFact.get(key)?.push(finding)) byFact.set(key, [finding]);
    }
  });
  return [...byFact.values()];
}

/** From -1, worse than all the other rows' values, to 1, better than all. */
function lead({ standing, row }: Finding, all: readonly Finding[]): number {
  const others = all.flatMap((other) => other.row !== row && other.standing || []);
  const wins = others.reduce((sum, other) => sum + Math.sign(standing!.worth - other.worth), 0);
  return wins / (others.length || 1);
}

/** For each row, its wins less its losses against each other row, on the facts that both have. */
function headToHead(facts: readonly (readonly Finding[])[], count: number): number[] {
  const worths = facts.map((all) => {
    const byRow = new Array<number | undefined>(count);
    for (const { row, standing } of all) byRow[row] ??= standing?.worth;
    return byRow;
  });
  return Array.from({ length: count }, (_, row) => {
    let total = 0;
    for (let other = 0; other < count; other++) {
      let margin = 0;
      for (const { [row]: own, [other]: theirs } of worths) {
        if (own !== undefined && theirs !== undefined) margin += Math.sign(own - theirs);
      }
      total += Math.sign(margin);
    }
    return total;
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
  places: readonly LocateCell[] = [],
): Plan | undefined {
  if (!domain.claim) {
    throw new RecordError({
      message: 'to recommend, the domain needs a "claim", such as best({name})',
    });
  }
  const facts = survey(domain, rows, places);
  const totals = headToHead(facts, rows.length);
  const best = totals.reduce((top, total, row) => total > totals[top] ? row : top, 0);
  const [evidence, others]: Finding[][] = [[], []];
  for (const all of facts) {
    for (const one of all.filter(({ row }) => row === best)) {
      const good = one.standing && (one.standing.good ?? lead(one, all) > 0);
      (good ? evidence : others).push(one);
    }
  }
  const alone = totals.filter((total) => total === totals[best]).length === 1;
  const claim = evidence.length > 0 && alone &&
    planOfRow(domain, rows[best], places[best], domain.claim);
  if (!claim) return alone ? infer([...evidence, ...others])[0] : comparison(domain, rows, places);
  return relate("elaboration", [relate("justify", [claim, ...infer(evidence)])!, ...infer(others)]);
}

/** What each row is, then each ordered fact in turn: the worse values against the best. */
export function comparison(
  domain: DomainOf<unknown>,
  rows: readonly unknown[],
  places: readonly LocateCell[] = [],
): Plan | undefined {
  const facts = survey(domain, rows, places);
  const ordered = (all: readonly Finding[]): boolean =>
    all.every(({ standing }) => standing) && all.some(({ row }) => row !== all[0].row);
  const plain = facts.filter((all) => !ordered(all)).flat();
  const introductions = rows.flatMap((_, row) => infer(plain.filter((one) => one.row === row)));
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
