/** What a domain says of the tables that it reads. */
import { memoizeWeakly } from "../diagnostics/cache.ts";
import { type ColumnSettings, type DomainOf, fold } from "../plan/domain.ts";
import { cellsOf, operandsIn } from "../plan/template.ts";

export interface Vocabulary {
  /** Each name in a path that the domain reads. */
  readonly names: ReadonlySet<string>;
  /** The values that it matches, orders or compares with, which are therefore not gaps. */
  readonly values: ReadonlySet<string>;
  readonly settings: ReadonlyMap<string, ColumnSettings>;
}

export const vocabularyOf = memoizeWeakly((domain: DomainOf<unknown>): Vocabulary => {
  const templates = [domain.record, domain.claim].filter((one) => one !== undefined);
  const cells = templates.flatMap((one) => cellsOf(one));
  const values = [
    ...templates.flatMap(operandsIn),
    ...[...domain.scales.values()].filter((scale) => typeof scale !== "string").flat(),
    ...[...domain.entries.values()].flat().flatMap(({ parameters }) =>
      parameters.flatMap(({ matches }) => matches ?? [])
    ),
  ];
  return {
    names: new Set(cells.flatMap((cell) => [cell, ...cell.split(".")]).map(fold)),
    values: new Set(values.map(fold)),
    settings: new Map([...domain.columns].map(([name, settings]) => [fold(name), settings])),
  };
});
