/** What a table is taken to tell of: its measures, each with its times and categories. */
import type { CategoryName, Header, Nature } from "../english/tables/headers.ts";
import type { Timeline } from "./table/timeline.ts";

/** The categories that part a topic's observations. */
export interface Grouping {
  /** None, where the categories are the table's headers. */
  readonly column?: string;
  /** What one of them is: "region". */
  readonly noun: string;
  readonly labels: readonly string[];
  /** For each observation, the position of its label; -1 is a gap. */
  readonly codes: Int32Array;
  /** The categories that stand for others, such as "Total". The first stands for all. */
  readonly totals: readonly number[];
  name(code: number): CategoryName;
}

/** One measure. An observation is a row, or in a wide table one cell. */
export interface Topic {
  /** The header of the column that holds an observation. A count of rows has none. */
  column(observation: number): string | undefined;
  readonly header: Header;
  /** The cells that pick its rows. */
  readonly where: Readonly<Record<string, string>>;
  readonly nature: Nature;
  /** Whether a change may be given in percent. */
  readonly relative: boolean;
  /** NaN where there is none. */
  readonly values: Float64Array;
  /** How many rows the table has. Observation `n` is in row `n % rows`, from 0. */
  readonly rows: number;
  /** The observations that are gaps, as against those that belong to another topic. */
  readonly gaps: readonly number[];
  readonly timeline?: Timeline;
  readonly grouping?: Grouping;
}
