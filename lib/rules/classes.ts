/** Classes of nodes, as a rule asks for them with `is` and `isnt`: the primitives, and tests made from declarations. */
import { ENGLISH_PRIMITIVES } from "../english/rules/primitives.ts";
import { featureOf, type Node } from "../lf/form.ts";
import { symbol } from "../lf/symbol.ts";
import type { Case, ClassDeclaration, Pattern } from "./rule.ts";

export type Test = (node: Node) => boolean;

/** What a pattern cannot say of a node. */
const STRUCTURAL: Readonly<Record<string, Test>> = {
  inflecting: ({ kind }) => kind === "word",
  entity: ({ referent }) => referent !== undefined,
  male: ({ referent }) => referent?.gender === "male",
  female: ({ referent }) => referent?.gender === "female",
  neutral: ({ referent }) => referent?.gender === "neutral",
  added: ({ hint }) => hint === undefined,
  moved: ({ hint }) => hint?.attachment === "",
  featureless: ({ features }) => features.length === 0,
  childless: ({ links }) => links.length === 0,
  uncompounded: ({ links }) => links.length === 1,
  "two-dependents": ({ links }) => links.length === 2,
  "three-dependents": ({ links }) => links.length === 3,
  "four-dependents": ({ links }) => links.length === 4,
};

/** No file can add to these. */
export const PRIMITIVES: ReadonlyMap<string, Test> = new Map(
  Object.entries({ ...STRUCTURAL, ...ENGLISH_PRIMITIVES }),
);

function all(tests: readonly Test[]): Test {
  if (tests.length === 1) return tests[0];
  return (node) => {
    for (let i = 0; i < tests.length; i++) if (!tests[i](node)) return false;
    return true;
  };
}

function any(tests: readonly Test[]): Test {
  if (tests.length === 1) return tests[0];
  return (node) => {
    for (let i = 0; i < tests.length; i++) if (tests[i](node)) return true;
    return false;
  };
}

/** Whether some child matches. `*` is any relation, and `!Arg0` any but that. */
function someChild(rel: string, matches: Test): Test {
  const named = symbol(rel.replace(/^!/, ""));
  const equal = rel !== "*" && named === rel;
  return ({ links }) => {
    for (let i = 0; i < links.length; i++) {
      if ((links[i].rel === named) === equal && matches(links[i].node)) return true;
    }
    return false;
  };
}

/** The classes that some rules can name. */
export class Classes {
  /** Those that files have declared or added to. */
  readonly declared: readonly ClassDeclaration[];
  readonly #builtin: (name: string) => ClassDeclaration | undefined;
  readonly #tests = new Map<string, Test>(PRIMITIVES);

  constructor(
    builtin: (name: string) => ClassDeclaration | undefined,
    declared: readonly ClassDeclaration[],
  ) {
    [this.#builtin, this.declared] = [builtin, declared];
  }

  /** The built-in cases of a class, and then those of the files. */
  casesOf(name: string): Case[] {
    return [this.#builtin(name), ...this.declared].flatMap((one) =>
      one?.name === name ? one.cases : []
    );
  }

  test(name: string): Test {
    let test = this.#tests.get(name);
    if (test) return test;
    // A class may name itself for a child, before its own test is made.
    this.#tests.set(name, (node) => test!(node));
    const cases = this.casesOf(name).map(({ pattern, where }) => this.#matcher(pattern, where));
    test = any(cases);
    this.#tests.set(name, test);
    return test;
  }

  #matcher({ name, preds, features, links }: Pattern, where: Case["where"]): Test {
    const words = new Set(preds);
    return all([
      ...words.size > 0 ? [({ pred }: Node) => words.has(pred)] : [],
      ...features.map(({ name, value }): Test =>
        value === "*"
          ? (node) => featureOf(node, name) !== undefined
          : (node) => (featureOf(node, name) ?? "-") === value
      ),
      ...links.map(({ rel, node }) => someChild(rel, this.#matcher(node, where))),
      ...where.filter((one) => one.name === name).flatMap(({ test, others }) =>
        others.map((other): Test => {
          const holds = this.test(other);
          return test === "is" ? holds : (node) => !holds(node);
        })
      ),
    ]);
  }
}
