/** Chooses among insights, and makes a text plan of them. */
import { during, nameOfPeriod, seasonName, withoutYear, yearIn } from "../english/tables/times.ts";
import { type Argument, type Plan, relate } from "../plan/plan.ts";
import type { Dialect } from "../values/format.ts";
import type { Insight, Statement, Term } from "./insight.ts";
import { printPercent, Rounding } from "./rounding.ts";
import type { Point } from "./series.ts";

/** What is less telling than this is not worth a reader's time, however much room there is. */
const LEAST_WEIGHT = 0.42;
const MOST = 6;

export function nameOfTime({ series, key, start }: Point, dialect: Dialect): string {
  const { cut, topic: { timeline } } = series;
  const own = cut === timeline!.grain ? timeline!.label?.(series.members[start]) : undefined;
  return own ?? nameOfPeriod(cut === "all" ? timeline!.grain : cut, key, dialect);
}

/** The times that need not give their year, since a later one beside them does, or the text's only year is given. */
function yearless(statements: readonly Statement[], dialect: Dialect): Set<Term> {
  const all = statements.map(({ terms }) =>
    terms.filter((term) => typeof term === "object" && "time" in term)
  );
  const isOfOneYear = (times: (typeof all)[number]): boolean => {
    const years = new Set(times.map(({ time }) => yearIn(nameOfTime(time, dialect))));
    return years.size === 1 && !years.has(undefined);
  };
  const first = all.findIndex(({ length }) => length > 0);
  return new Set(all.flatMap((times, at) => {
    if (!isOfOneYear(times)) return [];
    if (at > first && isOfOneYear(all.flat())) return times;
    return times[0].time.key < times.at(-1)!.time.key ? times.slice(0, -1) : times.slice(1);
  }));
}

function argumentOf(term: Term, rounding: Rounding, dialect: Dialect, brief: boolean): Argument {
  if (typeof term !== "object") return term;
  if ("amount" in term) return rounding.amount(term.topic, term.amount);
  if ("change" in term) return rounding.change(...term.change);
  if ("share" in term) return printPercent(term.share);
  if ("season" in term) return seasonName(term.unit, term.season, dialect);
  if (!("time" in term)) return term;
  const [full, { cut }] = [nameOfTime(term.time, dialect), term.time.series];
  const name = brief ? withoutYear(full) : full;
  return term.adverbial && cut !== "all" ? during(cut, name) : name;
}

/** Its leaves are the insights' statements, in their order. */
export function planOf(insights: readonly Insight[], dialect: Dialect): Plan {
  const statements = insights.flatMap((one) => one.statements);
  const rounding = new Rounding(statements.flatMap(({ terms }) => terms));
  const brief = yearless(statements, dialect);
  const children = insights.map(({ relation = "elaboration", statements }) =>
    relate(
      relation,
      statements.map(({ fact, terms }) => ({
        fact,
        args: terms.map((term) => argumentOf(term, rounding, dialect, brief.has(term))),
      })),
    )!
  );
  return relate("elaboration", children)!;
}

/** The points whose values an insight gives. */
function figuresOf({ statements }: Insight): Point[] {
  return statements.flatMap(({ terms, findings }) => {
    const amounts = terms.flatMap((term) =>
      typeof term === "object" && "amount" in term ? term.amount : []
    );
    return findings.flatMap(({ basis, shown = basis }) => shown.length > 2 ? [] : shown)
      .filter(({ value }) => amounts.includes(value));
  });
}

/**
 * The most telling insights that fit, in their own order. No figure is given twice. If none fits,
 * it is the first alone.
 */
export function choose(
  groups: readonly (readonly Insight[])[],
  fits: (insights: readonly Insight[]) => boolean,
): Insight[] {
  const all = groups.flat();
  const [chosen, said] = [new Set<Insight>(), new Set<Point>()];
  const withCaveats = (one: Insight): Insight[] => {
    const caveats = groups.find((group) => group.includes(one))!.filter(({ caveat }) => caveat);
    // That a period is incomplete need be said only once.
    const fresh = caveats.filter(({ statements: [{ fact }] }) =>
      fact !== "incomplete" || ![...chosen].some(({ statements }) => statements[0].fact === fact)
    );
    return [one, ...fresh];
  };
  const inOrder = (more: readonly Insight[]): Insight[] => {
    const some = all.filter((one) => chosen.has(one) || more.includes(one));
    const last = some.filter(({ statements }) => statements[0].fact === "incomplete");
    return [...some.filter((one) => !last.includes(one)), ...last];
  };
  const ranked = all.filter(({ caveat }) => !caveat).sort((a, b) => b.weight - a.weight);
  for (const one of ranked) {
    if ((one.weight < LEAST_WEIGHT && chosen.size > 0) || chosen.size >= MOST) break;
    if (one.after && !chosen.has(one.after)) continue;
    const figures = figuresOf(one);
    if (figures.some((figure) => said.has(figure))) continue;
    const more = [withCaveats(one), ...chosen.size === 0 ? [[one]] : []].find((some) =>
      fits(inOrder(some))
    );
    if (!more) continue;
    for (const added of more) chosen.add(added);
    for (const figure of figures) said.add(figure);
  }
  return chosen.size > 0 ? inOrder([]) : ranked.slice(0, 1);
}
