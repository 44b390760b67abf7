/** A referring expression, as the refer stage chooses among them. */
import type { Node } from "../lf/form.ts";
import type { Tally } from "../rank/tally.ts";
import type { Rule } from "../rules/rule.ts";

/** One way to say a mention. */
export interface Expression {
  readonly sentence: number;
  /** The name, and what stands in its place. */
  readonly mention: Node;
  readonly node: Node;
  /** Absent where the name stays. */
  readonly rule: Rule | undefined;
  readonly reason: string;
  readonly tally: Tally;
}
