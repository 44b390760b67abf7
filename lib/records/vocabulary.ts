/** What a domain says of the tables that it reads. */
import { memoize, memoizeWeakly } from "../diagnostics/cache.ts";
import { type ColumnSettings, type DomainOf, fold } from "../plan/domain.ts";
import { cellsIn, partsOf } from "../plan/formula.ts";
import { cellsOf, formulasIn, type Template, templatesOf } from "../plan/template.ts";
import { withoutPositions } from "./fields.ts";

const MOST_PATHS = 1_000;

export interface Vocabulary {
  /** Each name in a path that the domain reads. */
  readonly names: ReadonlySet<string>;
  /** The values that it matches, orders or compares with, which are therefore not gaps. */
  readonly values: ReadonlySet<string>;
  readonly settings: ReadonlyMap<string, ColumnSettings>;
  /** The settings of the column at a path. */
  settingsOf(path: string): ColumnSettings;
}

export const vocabularyOf = memoizeWeakly((domain: DomainOf<unknown>): Vocabulary => {
  const templates = templatesOf(domain);
  const computed = [...domain.computed.values()].map(({ formula }) => formula);
  const cells = [
    ...templates.flatMap((one) => cellsOf(one)),
    ...computed.flatMap((one) => cellsIn(one)),
  ];
  const formulas = [...templates.flatMap(formulasIn), ...computed];
  const values = [
    ...formulas.flatMap(partsOf).flatMap((part) => "text" in part ? part.text : []),
    ...[...domain.scales.values()].filter((scale) => typeof scale !== "string").flat(),
    ...[...domain.entries.values()].flat().flatMap(({ parameters }) =>
      parameters.flatMap(({ matches }) => matches ?? [])
    ),
  ];
  const settings = new Map([...domain.columns].map(([name, settings]) => [fold(name), settings]));
  const settingsOf = memoize(MOST_PATHS, (given: string): ColumnSettings => {
    const path = fold(withoutPositions(given));
    return settings.get(fold(given)) ?? settings.get(path) ??
      settings.get(path.slice(path.lastIndexOf(".") + 1)) ?? settings.get(`rows.${path}`) ?? {};
  });
  return {
    names: new Set(cells.flatMap((cell) => [cell, ...cell.split(".")]).map(fold)),
    values: new Set(values.map(fold)),
    settings,
    settingsOf,
  };
});

/** The paths that a template reads of its rows, by itself or through the computed values that it uses. */
export function columnsOf(
  { computed }: DomainOf<unknown>,
  template: Template,
  ofItems: boolean = true,
): string[] {
  const [paths, columns] = [new Set(cellsOf(template, ofItems)), new Set<string>()];
  const grouping = [...computed.values()].map(({ formula }) => formula).concat(formulasIn(template))
    .flatMap(partsOf).some((part) => "call" in part && part.call === "group");
  for (const path of paths) {
    const names = computed.has(fold(path)) ? [path] : path.split(".");
    const used = names.flatMap((name) => computed.get(fold(name)) ?? []);
    for (const { formula } of used) cellsIn(formula, ofItems).forEach((cell) => paths.add(cell));
    const last = names.findLastIndex((name) => computed.has(fold(name)));
    const rest = last < 0 ? path : names.slice(last + 1).join(".").replace(/^\d+(\.|$)/, "");
    if (rest !== "" && (ofItems || last < 0) && !(grouping && fold(rest) === "key")) {
      columns.add(rest);
    }
  }
  return [...columns];
}
