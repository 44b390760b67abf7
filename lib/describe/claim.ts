/** What a description claims, in a form that can be checked against its table. */

export interface Claim {
  /** Such as `latest`, `peak`, `change` or `share`. */
  readonly kind: string;
  /** The column, as its header spells it. */
  readonly measure?: string;
  /** The cells that pick the rows, if any do. */
  readonly where?: Readonly<Record<string, string>>;
  /** Where several rows make one value. */
  readonly aggregate?: "sum" | "mean" | "count";
  /** Times, as the table spells them, or in ISO form where it has no such cell. */
  readonly at?: string;
  readonly from?: string;
  readonly to?: string;
  /** The periods between those that are left out for being incomplete. */
  readonly except?: readonly string[];
  /** The column of categories, and the cell of the one that it is about. */
  readonly by?: string;
  readonly of?: string;
  /** The other measure of a correlation, or the category that was overtaken. */
  readonly with?: string;
  /** Unrounded: the value, the difference, or the share in percent. */
  readonly value: number;
  readonly percent?: number;
  /** The values at the two ends of a change. */
  readonly start?: number;
  readonly end?: number;
  /** How many periods, categories or rows it counts, and out of how many. */
  readonly count?: number;
  readonly total?: number;
  /** The unit of a season. In any other claim, it takes only the periods of the same season as `to`. */
  readonly cycle?: string;
  /** The highest and the lowest season, from 1; an hour from 0. */
  readonly high?: number;
  readonly low?: number;
  /** The rows that it rests on, counting data rows from 1. */
  readonly rows: readonly number[];
  /** Where the text says it. */
  readonly spans: readonly { readonly start: number; readonly end: number }[];
}
