/**
 * The constraints of an induced rule. It needs some in order to be true, and an example that breaks
 * one of those gives no rule. Others only keep a sentence clear, and stay for as long as every
 * example bears them out.
 */
import { type Claim, claims } from "../english/combining_words.ts";
import { classTest } from "../rules/declarations.ts";
import { type Comparison, COMPARISONS } from "../rules/comparisons.ts";
import type { Constraint } from "../rules/rule.ts";
import type { Vertex } from "./align.ts";
import type { Edits } from "./edits.ts";

export class Guards {
  readonly required: Constraint[] = [];
  readonly observed: Constraint[] = [];
  /** The nodes whose very words the rule is true of. */
  readonly fixed: Vertex[] = [];
  /** Why the rule would not be safe. */
  fault: string | undefined;
  /** What the rule calls each node that it names. */
  readonly names: ReadonlyMap<Vertex, string>;
  readonly edits: Edits;
  /** The words that the rule adds. */
  readonly #added: readonly string[];

  constructor(edits: Edits, names: ReadonlyMap<Vertex, string>) {
    [this.edits, this.names] = [edits, names];
    this.#added = edits.inserted().map(({ node }) => node.pred);
  }

  /** Whether the rule adds a word that makes this claim. */
  adds(claim: Claim): boolean {
    return this.#added.some((word) => claims(word, claim));
  }

  /** Notes why the rule would not be safe, unless a reason is known already. */
  refuse(reason: string): void {
    this.fault ??= reason;
  }

  add(list: Constraint[], constraint: Constraint): void {
    const { test, name, others: [other] } = constraint;
    const mutual = /^(same|equiv|differ|alike)$/.test(test);
    if (mutual && other < name) constraint = { test, name: other, others: [name] };
    const same = ({ test, name, others }: Constraint): boolean =>
      test === constraint.test && name === constraint.name && others[0] === constraint.others[0];
    if (list === this.required && this.observed.some(same)) {
      this.observed.splice(this.observed.findIndex(same), 1);
    }
    if (!this.required.some(same) && !list.some(same)) list.push(constraint);
  }

  /** Adds each class that holds, or with `!` before it does not. Gives the first that fails. */
  classes(list: Constraint[], vertex: Vertex, classes: string): string | undefined {
    const name = this.names.get(vertex);
    return name && classes.split(" ").filter((given) => {
      const [test, one] = given[0] === "!"
        ? ["isnt", given.slice(1)] as const
        : ["is", given] as const;
      const holds = classTest(one)(vertex.node) === (test === "is");
      if (holds) this.add(list, { test, name, others: [one] });
      return !holds;
    })[0];
  }

  /** Requires some classes, and refuses the rule if its example lacks one. */
  need(vertex: Vertex, classes: string): void {
    const failed = this.classes(this.required, vertex, classes);
    if (!failed) return;
    const wanted = failed[0] === "!"
      ? `outside the class "${failed.slice(1)}"`
      : `of the class "${failed}"`;
    this.refuse(`it could mislead unless "${vertex.node.pred}" is known to be ${wanted}`);
  }

  /** Notes those of some classes that hold. */
  note(vertex: Vertex, classes: string): void {
    this.classes(this.observed, vertex, classes);
  }

  /** Adds a test of two nodes if it holds, and says whether it does. */
  compare(list: Constraint[], test: Comparison, a: Vertex, b: Vertex): boolean {
    const [name, other] = [this.names.get(a), this.names.get(b)];
    const holds = COMPARISONS[test](a.node, b.node);
    if (holds && name && other) this.add(list, { test, name, others: [other] });
    return holds;
  }

  /** Ties the rule to the word that a node has. */
  fix(vertex: Vertex): void {
    if (vertex.node.kind !== "word") this.refuse(`nothing is known of "${vertex.node.pred}"`);
    else if (!this.fixed.includes(vertex)) this.fixed.push(vertex);
  }
}
