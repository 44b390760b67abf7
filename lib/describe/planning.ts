/** Chooses among insights, and makes a text plan of them. */
import { during, nameOfPeriod, seasonName } from "../english/tables/times.ts";
import { type Argument, type Plan, relate } from "../plan/plan.ts";
import type { Dialect } from "../values/format.ts";
import type { Insight, Term } from "./insight.ts";
import { printPercent, Rounding } from "./rounding.ts";
import type { Point } from "./series.ts";

/** What is less telling than this is not worth a reader's time, however much room there is. */
const LEAST_WEIGHT = 0.42;

export function nameOfTime({ series, key, start }: Point, dialect: Dialect): string {
  const { cut, topic: { timeline } } = series;
  const own = cut === timeline!.grain ? timeline!.label?.(series.members[start]) : undefined;
  return own ?? nameOfPeriod(cut === "all" ? timeline!.grain : cut, key, dialect);
}

function argumentOf(term: Term, rounding: Rounding, dialect: Dialect): Argument {
  if (typeof term !== "object") return term;
  if ("amount" in term) return rounding.amount(term.topic, term.amount);
  if ("change" in term) return rounding.change(...term.change);
  if ("share" in term) return printPercent(term.share);
  if ("season" in term) return seasonName(term.unit, term.season, dialect);
  if (!("time" in term)) return term;
  const [name, { cut }] = [nameOfTime(term.time, dialect), term.time.series];
  return term.adverbial && cut !== "all" ? during(cut, name) : name;
}

/** Its leaves are the insights' statements, in their order. */
export function planOf(insights: readonly Insight[], dialect: Dialect): Plan {
  const statements = insights.flatMap((one) => one.statements);
  const rounding = new Rounding(statements.flatMap(({ terms }) => terms));
  const children = insights.map(({ relation = "elaboration", statements }) =>
    relate(
      relation,
      statements.map(({ fact, terms }) => ({
        fact,
        args: terms.map((term) => argumentOf(term, rounding, dialect)),
      })),
    )!
  );
  return relate("elaboration", children)!;
}

/** The figures that an insight gives, each with what it is of. */
function figuresOf({ statements }: Insight): string[] {
  return statements.flatMap(({ terms, findings }) => {
    const amounts = terms.flatMap((term) =>
      typeof term === "object" && "amount" in term ? term.amount : []
    );
    return findings.flatMap(({ basis, shown = basis, claim }) =>
      claim.kind === "season"
        ? []
        : shown.length > 2
        ? []
        : shown.filter(({ value }) => amounts.includes(value))
          .map(({ series, key }) =>
            JSON.stringify([claim.measure, series.topic.where, series.cut, series.group, key])
          )
    );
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
  const [chosen, said] = [new Set<Insight>(), new Set<string>()];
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
    if (one.weight < LEAST_WEIGHT && chosen.size > 0) break;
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
